#include "workbook/play/index_sheet.h"

#include "model/palette.h"
#include "workbook/play/concatenation.h"
#include "workbook/play/controls.h"
#include "workbook/play/heading.h"
#include "workbook/play/status.h"

/* The last is hidden. It holds a GameState for the rules that colour the progress, which may look at no other sheet. */
typedef enum { INDEX_GUTTER, INDEX_PUZZLE, INDEX_LEVEL, INDEX_PROGRESS, INDEX_STATE } IndexColumn;

typedef enum { GAME_UNSTARTED = 1, GAME_BEGUN, GAME_FAULTY, GAME_DONE } GameState;

enum { FIRST_ENTRY_ROW = HEADING_ROWS + 1, ENTRY_HEIGHT = 18 };

static Address entry_cell(int position, IndexColumn column) {
    return (Address){FIRST_ENTRY_ROW + position, (int)column};
}

Address index_sheet_entry(int position) {
    return entry_cell(position, INDEX_PUZZLE);
}

static void write_column_heading(CanvasSheet *sheet, IndexColumn column, const char *heading) {
    CellFormat format = {.highlight = HIGHLIGHT_HEADING, .shrinks = true};
    if (column == INDEX_PUZZLE)
        format.alignment = ALIGN_CENTRE;
    canvas_put_text(sheet, entry_cell(-1, column), heading, format);
}

static void write_tally(CanvasSheet *sheet, int count) {
    const char *states = canvas_range_ref(sheet, range_at(entry_cell(0, INDEX_STATE), count, 1), sheet);
    const char *done = concat_value(sheet->pool, pool_printf(sheet->pool, "COUNTIF(%s,%d)", states, GAME_DONE));
    /* TRANSLATORS: two numbers of puzzles. The first changes as they are played, so the words must suit any. */
    const char *tally = concat_sentence(sheet->pool, TR(sheet->writer->words, "%s of %d done"), done, count);
    canvas_put_formula(sheet, address_plus(HEADING_TITLE_CELL, HEADING_ROWS - 1, 0), tally,
                       (CellFormat){.highlight.bold = true});
}

static void colour_progress(const CanvasSheet *sheet, int count) {
    A1 progress = range_name(range_at(entry_cell(0, INDEX_PROGRESS), count, 1));
    A1 state = address_name(entry_cell(0, INDEX_STATE));
    g_autoptr(GArray) rules = highlight_rules_new();
    highlight_rules_add(rules, progress.text, g_strdup_printf("%s=%d", state.text, GAME_DONE), HIGHLIGHT_SOLVED);
    highlight_rules_add(rules, progress.text, g_strdup_printf("%s=%d", state.text, GAME_FAULTY), HIGHLIGHT_FAULT);
    writer_add_rules(sheet->writer, sheet->worksheet, rules);
}

CanvasSheet *index_sheet_add(Canvas *canvas, const char *title, int count) {
    static const double widths[] = {
        [INDEX_GUTTER] = GUTTER_WIDTH, [INDEX_PUZZLE] = 90, [INDEX_LEVEL] = 80, [INDEX_PROGRESS] = 330};
    const Words *words = canvas_words(canvas);
    /* TRANSLATORS: the list of puzzles. A sheet's name: 31 characters at most, and none of \ / [ ] : * ? ! */
    CanvasSheet *sheet = canvas_add_sheet(canvas, TR_CONTEXT(words, "sheet name", "Index"));
    writer_turn_sheet(sheet->writer, sheet->worksheet);
    for (int column = INDEX_GUTTER; column <= INDEX_PROGRESS; column++)
        writer_set_columns(sheet->worksheet, column, column, widths[column]);
    heading_write(
        sheet, INDEX_PROGRESS, title ? title : TR(words, "Puzzles"),
        TR(words, "Click a puzzle to play it (Ctrl+click in LibreOffice). Saving the workbook saves every game."),
        NULL);
    write_tally(sheet, count);
    write_column_heading(sheet, INDEX_PUZZLE, TR_CONTEXT(words, "column heading", "Puzzle"));
    write_column_heading(sheet, INDEX_LEVEL, TR_CONTEXT(words, "column heading", "Level"));
    write_column_heading(sheet, INDEX_PROGRESS, TR_CONTEXT(words, "column heading", "Progress"));
    writer_hide_columns(sheet->worksheet, INDEX_STATE, INDEX_STATE);
    worksheet_fit_to_pages(sheet->worksheet, 1, 0);
    colour_progress(sheet, count);
    return sheet;
}

static const char *game_state(const PlaySheet *play, const CanvasSheet *from) {
    return pool_printf(play->pool, "IF(%s=1,%d,IF(%s>0,%d,IF(%s>0,%d,%d)))", play_solved_flag(play, from), GAME_DONE,
                       play_fault_count(play, from), GAME_FAULTY, play_filled_count(play, from), GAME_BEGUN,
                       GAME_UNSTARTED);
}

/* Signs tell the states apart without their colours. A faulty game's status speaks of what only its sheet shows. */
static const char *progress(const PlaySheet *play, const CanvasSheet *from, Address state) {
    const char *status = concat_value(play->pool, canvas_cell_ref(play->sheet, range_corner(play->status), from));
    const char *done = concat_value(play->pool, canvas_cell_ref(play->sheet, play->congratulations, from));
    return pool_printf(play->pool, "CHOOSE(%s,%s,%s,%s,%s)", address_name(state).text,
                       concat_sentence(play->pool, "%s", TR(play->words, "Not started")),
                       concat_sentence(play->pool, "%s %s", play->words->is_right_to_left ? "◄" : "►", status),
                       concat_sentence(play->pool, "✗ %s", TR(play->words, "Has a mistake")),
                       concat_sentence(play->pool, "✓ %s", done));
}

void index_sheet_add_entry(CanvasSheet *sheet, int position, const PlaySheet *play, const char *level) {
    Address link = index_sheet_entry(position);
    Address state = entry_cell(position, INDEX_STATE);
    writer_set_row(sheet->worksheet, link.row, ENTRY_HEIGHT);
    canvas_add_link(sheet, link, play->sheet, play_square(play, play->board, 0));
    /* LibreOffice follows a link only from its letters, so they stand where one aims. */
    CellFormat format = link_format();
    format.alignment = ALIGN_CENTRE;
    format.shrinks = true;
    canvas_put_text(sheet, link, play->sheet->name, format);
    canvas_put_text(sheet, entry_cell(position, INDEX_LEVEL), level, (CellFormat){.shrinks = true});
    canvas_put_formula(sheet, entry_cell(position, INDEX_PROGRESS), progress(play, sheet, state),
                       (CellFormat){.shrinks = true});
    canvas_put_formula(sheet, state, game_state(play, sheet), PLAIN_FORMAT);
}
