#include "classroom/handouts/start_sheet.h"

#include "classroom/task_code.h"
#include "engine/kinds.h"
#include "model/palette.h"
#include "workbook/play/concatenation.h"
#include "workbook/play/controls.h"
#include "workbook/play/heading.h"
#include "workbook/play/status.h"

/* The rest are hidden. Each play sheet has a row in the last three before the table. */
typedef enum {
    START_GUTTER,
    START_LABEL,
    START_VALUE,
    START_STATUS = START_VALUE + 2,
    START_FILLED,
    START_MISFITS, /* entries that cannot have been made for the picked pupil's puzzles */
    START_TABLE,
} StartColumn;

typedef enum { ROW_INSTRUCTION = 1, ROW_NOTE = 4, ROW_FIRST_PUZZLE } StartRow;

/* In points. */
enum {
    LABEL_WIDTH = 170,
    VALUE_WIDTH = 480,
    TITLE_HEIGHT = 36,
    PICKER_HEIGHT = 39,
    TEXT_HEIGHT = 45,
    TEXT_TYPE_SIZE = 14,
    PICKER_TYPE_SIZE = 20,
    STATUS_TYPE_SIZE = 12,
    PUZZLE_HEIGHT = 33,
};

/* Above its heading, the table has the picked pupil's row again, and that row's number. */
enum { TABLE_PICKED_ROW, TABLE_HEADING_ROW, TABLE_FIRST_ROW };
#define PICKED_PLACE_CELL ((Address){TABLE_PICKED_ROW, START_TABLE + CLASS_COLUMN_IS_PICKED})

static const char *own_ref(const StartSheet *start, Address cell) {
    return canvas_cell_ref(start->sheet, cell, start->sheet);
}

static const char *fixed_text(const StartSheet *start, const char *text) {
    return concat_sentence(start->sheet->pool, "%s", text);
}

const char *start_sheet_picked(const StartSheet *start, int column, const CanvasSheet *from) {
    return canvas_cell_ref(start->sheet, (Address){TABLE_PICKED_ROW, START_TABLE + column}, from);
}

/* The table. */

static Range table_column(const StartSheet *start, int column) {
    return range_at((Address){TABLE_FIRST_ROW, START_TABLE + column}, (int)start->shared->pupils->len, 1);
}

static void put_in_table(const StartSheet *start, guint place, int column, const char *text) {
    canvas_put_text(start->sheet, (Address){TABLE_FIRST_ROW + (int)place, START_TABLE + column}, text,
                    (CellFormat){.number_format = TEXT_NUMBER_FORMAT});
}

static void write_puzzle(const StartSheet *start, guint place, int puzzle, const PlaySheet *play, const Grid *givens) {
    char line[MAX_LINE];
    grid_to_line(givens, line);
    g_autoptr(GString) squares = g_string_new("");
    for (int square = 0; square < play->squares; square++)
        g_string_append_c(squares, value_to_char(givens->squares[square]));
    for (int clue = 0; clue < play_clue_count(play); clue++)
        if (grid_clue(givens, clue) == NO_CLUE)
            g_string_append(squares, "xx");
        else
            g_string_append_printf(squares, "%02d", grid_clue(givens, clue));
    put_in_table(start, place, class_table_column(puzzle, PUZZLE_COLUMN_SHEET), play->sheet->name);
    put_in_table(start, place, class_table_column(puzzle, PUZZLE_COLUMN_LINE), line);
    put_in_table(start, place, class_table_column(puzzle, PUZZLE_COLUMN_SQUARES), squares->str);
}

static void write_pupil(const StartSheet *start, const PlaySheet *plays, guint place) {
    const ListedPupil *pupil = shared_pupil(start->shared, place);
    put_in_table(start, place, CLASS_COLUMN_ENTRY, canvas_choice(start->sheet, pupil->entry));
    put_in_table(start, place, CLASS_COLUMN_NAME, pupil->name);
    put_in_table(start, place, CLASS_COLUMN_CODE, task_code_pupil(class_key_task(start->key, pupil->first)->code).text);
    /* MATCH on the names themselves would take a * or ? in one for a wildcard. */
    Address entry = {TABLE_FIRST_ROW + (int)place, START_TABLE + CLASS_COLUMN_ENTRY};
    const char *is_picked = pool_printf(start->sheet->pool, "IF(EXACT(UPPER(TRIM(%s)),UPPER(TRIM(%s))),1,0)",
                                        own_ref(start, START_SHEET_PICKER), address_name(entry).text);
    canvas_put_formula(start->sheet, address_plus(entry, 0, CLASS_COLUMN_IS_PICKED), is_picked, PLAIN_FORMAT);
    for (guint task = pupil->first; task < class_key_next_pupil(start->key, pupil->first); task++)
        write_puzzle(start, place, (int)(task - pupil->first), &plays[start->shared->sheet_of_task[task]],
                     &class_key_task(start->key, task)->analysis.givens);
}

static void write_table(const StartSheet *start, const PlaySheet *plays) {
    CanvasSheet *sheet = start->sheet;
    canvas_put_text(sheet, (Address){TABLE_HEADING_ROW, START_TABLE},
                    pool_printf(sheet->pool, CLASS_TABLE_MARKER "%s", address_name(START_SHEET_PICKER).text),
                    PLAIN_FORMAT);
    for (guint place = 0; place < start->shared->pupils->len; place++)
        write_pupil(start, plays, place);
    int columns = class_table_column(start->shared->puzzles, 0);
    const char *place = own_ref(start, PICKED_PLACE_CELL);
    for (int column = 0; column < columns; column++) {
        const char *cells = canvas_range_ref(sheet, table_column(start, column), sheet);
        const char *formula = column == CLASS_COLUMN_IS_PICKED
                                  ? pool_printf(sheet->pool, "IFERROR(MATCH(1,%s,0),0)", cells)
                                  : pool_printf(sheet->pool, "IF(%s=0,\"\",INDEX(%s,%s,1)&\"\")", place, cells, place);
        canvas_put_formula(sheet, (Address){TABLE_PICKED_ROW, START_TABLE + column}, formula, PLAIN_FORMAT);
    }
    writer_hide_columns(sheet->worksheet, START_STATUS, START_TABLE + columns);
}

static void write_progress(const StartSheet *start, const PlaySheet *plays) {
    CanvasSheet *sheet = start->sheet;
    for (int row = 0; row < (int)start->shared->sheets->len; row++) {
        const PlaySheet *play = &plays[row];
        const char *is_closed = pool_printf(sheet->pool, "%s=0", canvas_cell_ref(play->sheet, play->open_flag, sheet));
        Address filled = {row, START_FILLED};
        canvas_put_formula(sheet, (Address){row, START_STATUS},
                           pool_printf(sheet->pool, "IF(%s,\"\",%s)", is_closed,
                                       canvas_cell_ref(play->sheet, range_corner(play->status), sheet)),
                           PLAIN_FORMAT);
        canvas_put_formula(sheet, filled, play_filled_count(play, sheet), PLAIN_FORMAT);
        canvas_put_formula(sheet, (Address){row, START_MISFITS},
                           pool_printf(sheet->pool, "IF(%s,%s,%s)", is_closed, own_ref(start, filled),
                                       play_altered_count(play, sheet)),
                           PLAIN_FORMAT);
    }
}

/* What is seen. */

static const char *has_any(const StartSheet *start, StartColumn column) {
    Range cells = range_at((Address){0, (int)column}, (int)start->shared->sheets->len, 1);
    return pool_printf(start->sheet->pool, "SUM(%s)>0", canvas_range_ref(start->sheet, cells, start->sheet));
}

static bool has_namesakes(const StartSheet *start) {
    for (guint place = 0; place < start->shared->pupils->len; place++)
        if (shared_pupil(start->shared, place)->entry != shared_pupil(start->shared, place)->name)
            return true;
    return false;
}

static void write_heading(const StartSheet *start, const BookOptions *options) {
    CanvasSheet *sheet = start->sheet;
    const Words *words = options->words;
    writer_set_row(sheet->worksheet, 0, TITLE_HEIGHT);
    canvas_put_text(sheet, HEADING_TITLE_CELL, options->title ? options->title : TR(words, "Puzzles"),
                    heading_title_format());
    const char *text = TR(words, "Click the blue box, then the arrow beside it, and pick your name.");
    if (has_namesakes(start))
        text = pool_printf(sheet->pool, "%s\n%s", text,
                           TR(words, "Is your name there twice? Pick the one with your code. Your teacher has it."));
    CellFormat format = {.size = TEXT_TYPE_SIZE, .wraps = true};
    Address cell = {ROW_INSTRUCTION, START_LABEL};
    writer_set_row(sheet->worksheet, cell.row, TEXT_HEIGHT);
    canvas_merge(sheet, range_at(cell, 1, 2), format);
    canvas_put_lines(sheet, cell, text, format);
    canvas_fit_row(sheet, range_at(cell, 1, 2), text, format);
}

static void write_picker(const StartSheet *start, const Words *words) {
    CanvasSheet *sheet = start->sheet;
    Address cell = START_SHEET_PICKER;
    writer_set_row(sheet->worksheet, cell.row, PICKER_HEIGHT);
    canvas_put_text(sheet, address_plus(cell, 0, -1), TR(words, "Your name"),
                    (CellFormat){.highlight = HIGHLIGHT_TITLE, .size = PICKER_TYPE_SIZE, .shrinks = true});
    /* As text, a name that looks like a number or a date stays as it is picked. */
    CellFormat format = control_format();
    format.size = PICKER_TYPE_SIZE;
    format.number_format = TEXT_NUMBER_FORMAT;
    format.left = format.right = format.top = format.bottom = LINE_HEAVY;
    format.shrinks = true;
    canvas_put_blank(sheet, cell, format);
    lxw_data_validation validation = {
        .validate = LXW_VALIDATION_TYPE_LIST_FORMULA,
        .value_formula = (char *)canvas_range_ref(sheet, table_column(start, CLASS_COLUMN_ENTRY), sheet),
        .error_message = canvas_validation_message(sheet, TR(words, "Pick your name from the list."))};
    worksheet_data_validation_cell(sheet->worksheet, AT(cell), &validation);
    canvas_define_name(sheet, PUPIL_NAME, range_at(cell, 1, 1), false);
    worksheet_set_selection(sheet->worksheet, AT(cell), AT(cell));
}

/* No formula can remember the name that was picked before, but it can see what was typed under it. */
static void write_note(const StartSheet *start, const Words *words) {
    CanvasSheet *sheet = start->sheet;
    const char *misfit = TR(words, "This file has work that does not fit this name. Is it still your name?");
    const char *begun = TR(words, "This file has work in it. Keep the name with which you began.");
    const char *ready = TR(words, "Is that you? Then click your first puzzle below.");
    const char *unlisted = TR(words, "That name is not in the list. Pick yours from the list.");
    const char *formula = pool_printf(
        sheet->pool, "IF(%s=0,IF(TRIM(%s)=\"\",\"\",%s),IF(%s,%s,IF(%s,%s,%s)))", own_ref(start, PICKED_PLACE_CELL),
        own_ref(start, START_SHEET_PICKER), fixed_text(start, unlisted), has_any(start, START_MISFITS),
        fixed_text(start, misfit), has_any(start, START_FILLED), fixed_text(start, begun), fixed_text(start, ready));
    Address cell = {ROW_NOTE, START_VALUE};
    writer_set_row(sheet->worksheet, cell.row, TEXT_HEIGHT);
    CellFormat format = {.size = TEXT_TYPE_SIZE, .alignment = ALIGN_CENTRE, .wraps = true};
    canvas_put_formula(sheet, cell, formula, format);
    const char *const notes[] = {misfit, begun, ready, unlisted};
    for (size_t i = 0; i < G_N_ELEMENTS(notes); i++)
        canvas_fit_row(sheet, range_at(cell, 1, 1), notes[i], format);
    writer_add_rule(sheet->writer, sheet->worksheet, range_at(cell, 1, 1), has_any(start, START_MISFITS),
                    HIGHLIGHT_CONFLICT_GIVEN, NULL);
}

static const char *status_of_puzzle(const StartSheet *start, int puzzle) {
    g_autoptr(GString) statuses = g_string_new("");
    for (guint i = 0; i < start->shared->sheets->len; i++)
        if (shared_sheet(start->shared, i)->puzzle == puzzle)
            concat_add(statuses, "%s", own_ref(start, (Address){(int)i, START_STATUS}));
    return g_string_chunk_insert(start->sheet->pool, statuses->str);
}

/* Every program follows a fixed link, so a formula's is used only where pupils differ in their sheets. */
static void write_puzzle_row(const StartSheet *start, const PlaySheet *plays, int puzzle) {
    CanvasSheet *sheet = start->sheet;
    Address cell = {ROW_FIRST_PUZZLE + puzzle, START_LABEL};
    const char *name = start_sheet_picked(start, class_table_column(puzzle, PUZZLE_COLUMN_SHEET), sheet);
    int only = shared_sheets_only_one(start->shared, puzzle);
    if (only >= 0)
        canvas_add_link(sheet, cell, plays[only].sheet, play_square(&plays[only], plays[only].board, 0));
    else
        name = pool_printf(sheet->pool, "IF(%s=\"\",\"\",HYPERLINK(\"#'\"&SUBSTITUTE(%s,\"'\",\"''\")&\"'!A1\",%s))",
                           name, name, name);
    CellFormat format = link_format();
    format.size = TEXT_TYPE_SIZE;
    format.shrinks = true;
    writer_set_row(sheet->worksheet, cell.row, PUZZLE_HEIGHT);
    canvas_put_formula(sheet, cell, name, format);
    canvas_put_formula(sheet, address_plus(cell, 0, 1), status_of_puzzle(start, puzzle),
                       (CellFormat){.highlight = HIGHLIGHT_STATUS, .size = STATUS_TYPE_SIZE, .wraps = true});
}

void start_sheet_write(const StartSheet *start, const PlaySheet *plays, const BookOptions *options) {
    lxw_worksheet *worksheet = start->sheet->worksheet;
    writer_turn_sheet(start->sheet->writer, worksheet);
    writer_set_columns(worksheet, START_GUTTER, START_GUTTER, GUTTER_WIDTH);
    writer_set_columns(worksheet, START_LABEL, START_LABEL, LABEL_WIDTH);
    writer_set_columns(worksheet, START_VALUE, START_VALUE, VALUE_WIDTH);
    write_table(start, plays);
    write_progress(start, plays);
    write_heading(start, options);
    write_picker(start, options->words);
    write_note(start, options->words);
    for (int puzzle = 0; puzzle < start->shared->puzzles; puzzle++)
        write_puzzle_row(start, plays, puzzle);
    Range printed = {.bottom = ROW_FIRST_PUZZLE + start->shared->puzzles - 1, .right = START_VALUE};
    worksheet_print_area(worksheet, OVER(printed));
    worksheet_fit_to_pages(worksheet, 1, 0);
    worksheet_set_paper(worksheet, (uint8_t)paper_for_workbook(options->paper).code);
    worksheet_protect(worksheet, NULL, NULL);
}
