#include "read/locate/printed_labels.h"

#include "model/markers.h"
#include "read/glossary.h"
#include "read/level_words.h"

#include <math.h>

/* A list's row may be as wide as a sheet, and hold many puzzles. */
enum { MOST_CELLS_BESIDE_PUZZLE = 32, MOST_CELLS_TO_HEADING = 128 };

static int as_printed_number(double number) {
    return number >= 1 && number <= HIGHEST_PRINTED_NUMBER && number == floor(number) ? (int)number : 0;
}

static int number_in_cell(const Cell *cell) {
    double number = cell && cell->type == CELL_NUMBER ? cell->number : 0;
    if (cell && cell->type == CELL_TEXT && !cell_parse_number(cell->text, &number))
        number = (double)label_in(cell->text, LABEL_NONE).number;
    return as_printed_number(number);
}

/* The heading over a list's numbers, or NULL. */
static const Cell *find_number_heading(const Sheet *sheet) {
    static const char *const headings[] = {
        "#",         "no",         "no.",           "nr",        "nr.",        "number",     "puzzle #",
        "puzzle no", "puzzle no.", "puzzle number", "sudoku no", "sudoku no.", "sudoku nr.", "sudoku number",
        NULL};
    for (guint i = 0; i < MIN(sheet->cells->len, MOST_CELLS_TO_HEADING); i++) {
        const Cell *cell = sheet_begin(sheet) + i;
        g_autofree char *heading = cell->type == CELL_TEXT ? in_english(cell->text) : NULL;
        if (heading && g_strv_contains(headings, heading))
            return cell;
    }
    return NULL;
}

/* Without a heading, only the first cell of its row can number a puzzle. Another may be its clues or its rating. */
static int number_in_list(const LocatedGrid *located, const Cell *heading) {
    Address corner = located->placement.corner;
    if (heading)
        return number_in_cell(sheet_cell(located->sheet, (Address){corner.row, (int)heading->column}));
    const Cell *cell = sheet_seek(located->sheet, (Address){corner.row, 0});
    for (; cell != sheet_end(located->sheet) && address_compare(cell_address(cell), corner) < 0; cell++)
        if (cell->type != CELL_EMPTY)
            return number_in_cell(cell);
    return 0;
}

static void read_level_in_list(const LocatedGrid *located, PrintedLabel *label) {
    Range own = placement_range(&located->placement);
    const Cell *cell = sheet_seek(located->sheet, (Address){own.top, 0});
    for (int seen = 0; seen < MOST_CELLS_BESIDE_PUZZLE && !label->has_level; cell++) {
        if (cell == sheet_end(located->sheet) || (int)cell->row != own.top)
            return;
        seen += !range_holds(own, cell_address(cell));
        /* A file's name, such as easy.txt, is no label. */
        g_autofree char *rest = cell->type == CELL_TEXT ? text_after_level(cell->text) : NULL;
        if (rest && !*rest)
            level_words_read(cell->text, label);
    }
}

/* "Easy 12" and "Hard #3" number a puzzle, though they are too little to pair it by. */
static int number_after_level(const GPtrArray *texts) {
    for (guint i = 0; i < texts->len; i++) {
        g_autofree char *rest = text_after_level(texts->pdata[i]);
        GridLabel label = rest ? label_in(rest, LABEL_NONE) : NO_GRID_LABEL;
        if (label.is_plain)
            return as_printed_number((double)label.number);
    }
    return 0;
}

static void read_above(const Locator *locator, const LocatedGrid *located, PrintedLabel *label) {
    g_autoptr(GPtrArray) texts = label_texts(located->sheet, &located->placement);
    if (!label->number)
        label->number = number_after_level(texts);
    for (guint i = 0; i < texts->len && locator->overrides->is_for_audit && !label->has_level; i++) {
        level_titles_read(texts->pdata[i], locator->overrides->level_titles, label);
        if (!label->has_level)
            level_words_read(texts->pdata[i], label);
    }
}

/* A play sheet's name has its puzzle's number, whatever its words. A template's numbers are those of sizes. */
static GridLabel label_of_play_sheet(const Locator *locator, const Sheet *sheet) {
    return locator->is_template ? label_of_sheet(sheet) : label_in(sheet->name, LABEL_PUZZLE);
}

static PrintedLabel printed_label_of(const Locator *locator, const PairingGrid *grid, const Cell *number_heading) {
    const LocatedGrid *located = &grid->located;
    /* A sheet whose board stores its puzzle is without its names just now. */
    bool has_board = (located->of ? located->of : located)->board || sheet_named_range(located->sheet, BOARD_NAME);
    bool is_on_play_sheet = locator->is_own_format && has_board;
    GridLabel found = is_on_play_sheet ? label_of_play_sheet(locator, located->sheet) : grid->label;
    bool is_own = locator->is_own_format || label_type_by_marker(located->sheet) != LABEL_NONE;
    PrintedLabel label = {.is_answer = found.type == LABEL_ANSWER, .is_own = is_own && found.type != LABEL_NONE};
    if (found.is_plain || found.type == LABEL_PUZZLE)
        label.number = as_printed_number((double)found.number);
    bool wants_level = locator->overrides->is_for_audit;
    if (!is_in_list(grid)) {
        if (!is_on_play_sheet && (wants_level || !label.number))
            read_above(locator, located, &label);
    } else if (!located->of) {
        label.number = number_in_list(located, number_heading);
        if (wants_level)
            read_level_in_list(located, &label);
    }
    /* A chapter of our own may have any name. */
    if (wants_level && !label.has_level && !is_own)
        level_words_read(located->sheet->name, &label);
    return label;
}

void printed_labels_read(const Locator *locator) {
    const Cell *number_heading = NULL;
    for (guint i = 0; i < locator->grids->len; i++) {
        PairingGrid *grid = locator->grids->pdata[i];
        const LocatedGrid *before = i ? locator->grids->pdata[i - 1] : NULL;
        if (!before || before->sheet != grid->located.sheet)
            number_heading = find_number_heading(grid->located.sheet);
        if (!grid->is_pasted)
            grid->located.label = printed_label_of(locator, grid, number_heading);
    }
}
