#include "workbook/play/play_book.h"

#include "model/palette.h"
#include "report/terms.h"
#include "workbook/play/controls.h"
#include "workbook/play/heading.h"
#include "workbook/play/play.h"
#include "workbook/play/status.h"

/* The last is hidden. It holds 1 or 0 for the rule that colours the progress, which may look at no other sheet. */
typedef enum { INDEX_GUTTER, INDEX_PUZZLE, INDEX_LEVEL, INDEX_PROGRESS, INDEX_SOLVED } IndexColumn;

enum { FIRST_ENTRY_ROW = HEADING_ROWS + 1, ENTRY_HEIGHT = 18 };

static void set_paper(const CanvasSheet *sheet, const BookOptions *options) {
    worksheet_set_paper(sheet->worksheet, (uint8_t)paper_for_workbook(options->paper).code);
}

static void write_column_heading(CanvasSheet *index_sheet, IndexColumn column, const char *heading) {
    canvas_put_text(index_sheet, (Address){FIRST_ENTRY_ROW - 1, (int)column}, heading,
                    (CellFormat){.highlight = HIGHLIGHT_HEADING});
}

static CanvasSheet *add_index(Canvas *canvas, const BookOptions *options) {
    static const double widths[] = {
        [INDEX_GUTTER] = GUTTER_WIDTH, [INDEX_PUZZLE] = 90, [INDEX_LEVEL] = 80, [INDEX_PROGRESS] = 330};
    const Words *words = options->words;
    CanvasSheet *sheet = canvas_add_sheet(canvas, TR_CONTEXT(words, "sheet name", "Index"));
    heading_write(sheet, options->title ? options->title : TR(words, "Puzzles"),
                  TR(words, "Click a puzzle to play it. Saving the workbook saves every game."), NULL);
    write_column_heading(sheet, INDEX_PUZZLE, TR_CONTEXT(words, "column heading", "Puzzle"));
    write_column_heading(sheet, INDEX_LEVEL, TR_CONTEXT(words, "column heading", "Level"));
    write_column_heading(sheet, INDEX_PROGRESS, TR_CONTEXT(words, "column heading", "Progress"));
    for (int column = INDEX_GUTTER; column <= INDEX_PROGRESS; column++)
        writer_set_columns(sheet->worksheet, column, column, widths[column]);
    worksheet_set_column_opt(sheet->worksheet, INDEX_SOLVED, INDEX_SOLVED, LXW_DEF_COL_WIDTH, NULL,
                             &(lxw_row_col_options){.hidden = true});
    worksheet_fit_to_pages(sheet->worksheet, 1, 0);
    set_paper(sheet, options);
    return sheet;
}

/* Writes a puzzle's row of the index, and the link back to it under the play sheet's controls. */
static void add_index_entry(CanvasSheet *index_sheet, int row, PlaySheet *play, const char *level) {
    Address link = {row, INDEX_PUZZLE};
    play_add_link(play, index_sheet, link, TR(play->words, "Back to the index"));
    canvas_add_link(index_sheet, link, play->sheet, play_square(play, play->board, 0));
    canvas_put_text(index_sheet, link, play->sheet->name, link_format());
    writer_set_row(index_sheet->worksheet, row, ENTRY_HEIGHT);
    canvas_put_text(index_sheet, (Address){row, INDEX_LEVEL}, level, PLAIN_FORMAT);
    canvas_put_formula(index_sheet, (Address){row, INDEX_PROGRESS},
                       canvas_cell_ref(play->sheet, play->status, index_sheet), PLAIN_FORMAT);
    canvas_put_formula(index_sheet, (Address){row, INDEX_SOLVED}, play_solved_flag(play, index_sheet), PLAIN_FORMAT);
}

/* The game of the book's puzzle at this place: a puzzle that stands twice has its first game first. May be NULL. */
static const Game *game_at(const GArray *puzzles, int place, const GArray *games) {
    const Grid *givens = &g_array_index(puzzles, Analysis, place).givens;
    int earlier = 0;
    for (int i = 0; i < place; i++)
        earlier += grid_equal(&g_array_index(puzzles, Analysis, i).givens, givens);
    for (guint i = 0; games && i < games->len; i++) {
        const Game *game = &g_array_index(games, Game, i);
        if (grid_equal(&game->givens, givens) && !earlier--)
            return game;
    }
    return NULL;
}

static void add_puzzle(CanvasSheet *index_sheet, const GArray *puzzles, int position, const BookOptions *options) {
    const Analysis *puzzle = &g_array_index(puzzles, Analysis, position);
    int number = options->start_number + position;
    const char *level = level_title(options->words, puzzle->grade.level);
    const char *name = pool_printf(index_sheet->pool, TR(options->words, "Puzzle %d"), number);
    /* TRANSLATORS: a puzzle's number, and its level. */
    const char *title = pool_printf(index_sheet->pool, TR(options->words, "Puzzle %d · %s"), number, level);
    const Game *game = game_at(puzzles, position, options->games);
    PlayStyle style = {.shape = puzzle->givens.shape,
                       .symbols = book_symbols(options, puzzle->givens.shape),
                       .most_help = options->has_answers ? HELP_WRONG : HELP_HINTS,
                       .givens = &puzzle->givens,
                       .solution = &puzzle->solution,
                       .position = game ? &game->position : NULL,
                       .has_local_names = puzzles->len > 1};
    PlaySheet play;
    play_begin(&play, canvas_add_sheet(index_sheet->canvas, name), style, title);
    play_finish(&play);
    set_paper(play.sheet, options);
    add_index_entry(index_sheet, FIRST_ENTRY_ROW + position, &play, level);
}

static void colour_solved_entries(const CanvasSheet *index_sheet, int count) {
    A1 progress = range_name(range_at((Address){FIRST_ENTRY_ROW, INDEX_PROGRESS}, count, 1));
    A1 flag = address_name((Address){FIRST_ENTRY_ROW, INDEX_SOLVED});
    g_autoptr(GArray) rules = highlight_rules_new();
    highlight_rules_add(rules, progress.text, g_strdup_printf("%s=1", flag.text), HIGHLIGHT_SOLVED);
    writer_add_rules(index_sheet->writer, index_sheet->worksheet, rules);
}

bool play_book_write(const GArray *puzzles, const BookOptions *options, AtomicFile *output, GError **error) {
    Canvas *canvas = canvas_begin(output, options->words, options->seed);
    CanvasSheet *index_sheet = add_index(canvas, options);
    int count = (int)puzzles->len;
    for (int position = 0; position < count; position++)
        add_puzzle(index_sheet, puzzles, position, options);
    colour_solved_entries(index_sheet, count);
    return canvas_finish(canvas, error);
}
