#include "workbook/play/play_book.h"

#include "model/palette.h"
#include "report/terms.h"

enum { FIRST_ROW = 4 };

static void begin_index(Page *index, const char *title) {
    static const char *const headings[] = {"Puzzle", "Level", "Progress"};
    static const double widths[] = {14, 90, 80, 330};
    write_heading(index, (Address){0, 1}, title ? title : "Puzzles",
                  "Click a puzzle to play it. Saving the workbook saves every game.", NULL);
    for (int column = 0; column < 4; column++)
        writer_set_columns(index->sheet, column, column, widths[column]);
    worksheet_fit_to_pages(index->sheet, 1, 0);
    for (int i = 0; i < 3; i++)
        page_text(index, (Address){FIRST_ROW - 1, i + 1}, headings[i], (CellFormat){.highlight = HIGHLIGHT_HEADING});
}

static void add_link(Page *from, Address cell, const Page *to, Address target, const char *text) {
    CellFormat cell_format = {.highlight.ink = INK_ENTRY, .is_link = true};
    worksheet_write_url(from->sheet, AT(cell),
                        pool_printf(from->pool, "internal:'%s'!%s", to->name, address_name(target).text), NULL);
    page_text(from, cell, text, cell_format);
}

bool play_book_write(const GArray *puzzles, const BookOptions *options, AtomicFile *output, GError **error) {
    Canvas *canvas = canvas_begin(output, options->words, options->seed);
    Page *index = canvas_add_page(canvas, "Index");
    begin_index(index, options->title);
    worksheet_set_paper(index->sheet, (uint8_t)paper_for_workbook(options->paper).code);
    for (guint i = 0; i < puzzles->len; i++) {
        const Analysis *puzzle = &g_array_index(puzzles, Analysis, i);
        Page *page = canvas_add_page(canvas, pool_printf(index->pool, "Puzzle %d", options->start_number + (int)i));
        PlayStyle style = {puzzle->givens.shape,
                           book_symbols(options, puzzle->givens.shape),
                           options->has_answers ? HELP_WRONG : HELP_HINTS,
                           &puzzle->givens,
                           &puzzle->solution,
                           .has_local_names = puzzles->len > 1};
        Play play;
        play_begin(&play, page, style,
                   pool_printf(page->pool, "%s · %s", page->name, level_title(options->words, puzzle->grade.level)));
        play_finish(&play);
        worksheet_set_paper(page->sheet, (uint8_t)paper_for_workbook(options->paper).code);
        Address row = {FIRST_ROW + (int)i, 1};
        add_link(page, address_plus(play.next_control, 0, 1), index, row, "Back to the index");
        add_link(index, row, page, play.board, page->name);
        writer_set_row(index->sheet, row.row, 18);
        page_text(index, address_plus(row, 0, 1), level_title(options->words, puzzle->grade.level), PLAIN_FORMAT);
        page_formula(index, address_plus(row, 0, 2), page_cell(page, play.status, index), PLAIN_FORMAT);
    }
    g_autoptr(GArray) rules = highlight_rules_new();
    highlight_rules_add(rules, range_name(range_at((Address){FIRST_ROW, 3}, (int)puzzles->len, 1)).text,
                        g_strdup_printf("LEFT(%s,4)=\"Done\"", address_name((Address){FIRST_ROW, 3}).text),
                        HIGHLIGHT_ONE_OPTION);
    writer_add_rules(index->writer, index->sheet, rules);
    return canvas_finish(canvas, error);
}
