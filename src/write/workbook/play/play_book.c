#include "write/workbook/play/play_book.h"

#include "write/palette.h"

enum { FIRST_ROW = 4 };

static void begin_index(Page *index, const char *title) {
    static const char *const headings[] = {"Puzzle", "Level", "Progress"};
    static const double widths[] = {14, 90, 80, 330};
    write_heading(index, (Address){0, 1}, title ? title : "Puzzles",
                  "Click a puzzle to play it. Saving the workbook saves every game.", NULL);
    for (int column = 0; column < 4; column++)
        author_set_columns(index->sheet, column, column, widths[column]);
    worksheet_fit_to_pages(index->sheet, 1, 0);
    for (int i = 0; i < 3; i++)
        page_text(index, (Address){FIRST_ROW - 1, i + 1}, headings[i], (Dress){.look = LOOK_HEADING});
}

static void add_link(Page *from, Address cell, const Page *to, Address target, const char *text) {
    Dress dress = {.look.ink = INK_ENTRY, .is_link = true};
    worksheet_write_url(from->sheet, AT(cell),
                        piece(from->pieces, "internal:'%s'!%s", to->name, address_name(target).text), NULL);
    page_text(from, cell, text, dress);
}

bool play_book_write(const GArray *puzzles, const BookOptions *options, Draft *draft, GError **error) {
    Canvas *canvas = canvas_begin(draft, options->seed);
    Page *index = canvas_add_page(canvas, "Index");
    begin_index(index, options->title);
    worksheet_set_paper(index->sheet, (uint8_t)paper_for_workbook(options->paper).code);
    for (guint i = 0; i < puzzles->len; i++) {
        const Study *puzzle = &g_array_index(puzzles, Study, i);
        Page *page = canvas_add_page(canvas, piece(index->pieces, "Puzzle %d", options->start_number + (int)i));
        PlayStyle style = {puzzle->givens.shape,
                           book_symbols(options, puzzle->givens.shape),
                           options->has_answers ? HELP_WRONG : HELP_HINTS,
                           &puzzle->givens,
                           &puzzle->solution,
                           .has_local_names = puzzles->len > 1};
        Play play;
        play_begin(&play, page, style, piece(page->pieces, "%s · %s", page->name, level_title(puzzle->grade.level)));
        play_finish(&play);
        worksheet_set_paper(page->sheet, (uint8_t)paper_for_workbook(options->paper).code);
        Address row = {FIRST_ROW + (int)i, 1};
        add_link(page, address_plus(play.next_control, 0, 1), index, row, "Back to the index");
        add_link(index, row, page, play.board, page->name);
        author_set_row(index->sheet, row.row, 18);
        page_text(index, address_plus(row, 0, 1), level_title(puzzle->grade.level), NO_DRESS);
        page_formula(index, address_plus(row, 0, 2), page_cell(page, play.status, index), NO_DRESS);
    }
    g_autoptr(GArray) rules = rules_new();
    rules_add(rules, range_name(range_at((Address){FIRST_ROW, 3}, (int)puzzles->len, 1)).text,
              g_strdup_printf("LEFT(%s,4)=\"Done\"", address_name((Address){FIRST_ROW, 3}).text), LOOK_ONE_OPTION);
    author_add_rules(index->author, index->sheet, rules);
    return canvas_finish(canvas, error);
}
