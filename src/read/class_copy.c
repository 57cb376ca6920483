#include "read/class_copy.h"

#include "engine/kinds.h"
#include "model/board_cells.h"
#include "model/class_table.h"
#include "model/markers.h"
#include "read/legend.h"
#include "read/text/line.h"

#include <string.h>

/* What CLASS_SHEET_MARKER is followed by. */
typedef enum { MARKED_BOARD, MARKED_FRESH_BOARD, MARKED_GIVENS, MARKED_SHEET_NAME, MARKER_PARTS } MarkerPart;

/* A sheet, while its cells are set. */
typedef struct {
    const Table *table;
    const ClassSheet *puzzle;
    const Symbols *symbols;
} SheetFilling;

/* A marker stands in the first rows, which spares a search of every cell of every workbook. */
static const Cell *find_marker(const Sheet *sheet, const char *marker) {
    enum { MOST_ROWS = 10 };
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        if (cell->row > sheet_begin(sheet)->row + MOST_ROWS)
            break;
        if (cell->type == CELL_TEXT && !cell->is_formula && g_str_has_prefix(cell->text, marker))
            return cell;
    }
    return NULL;
}

/* A defined name follows its cells when lines are inserted, so it comes before the address that was written. */
static bool find_corner(const Sheet *sheet, const char *name, const char *written, Address *corner) {
    const Range *named = sheet_named_range(sheet, name);
    if (named)
        *corner = range_corner(*named);
    return named || address_parse(written, corner);
}

static bool find_table(ClassCopy *copy, const Table *table) {
    for (guint i = 0; i < table->sheets->len; i++) {
        copy->sheet = table->sheets->pdata[i];
        const Cell *marker = find_marker(copy->sheet, CLASS_TABLE_MARKER);
        if (marker && find_corner(copy->sheet, PUPIL_NAME, marker->text + strlen(CLASS_TABLE_MARKER), &copy->picker)) {
            copy->table = cell_address(marker);
            return true;
        }
    }
    return false;
}

static const char *listed(const ClassCopy *copy, int place, int column) {
    Address cell = address_plus(copy->table, 1 + place, column);
    return address_is_on_sheet(cell) ? sheet_text(copy->sheet, cell) : NULL;
}

const char *class_copy_listed_code(const ClassCopy *copy, int place) {
    return listed(copy, place, CLASS_COLUMN_CODE);
}

/* As the workbook's formulas compare it: in capitals, and without stray spaces. To be freed. */
static char *as_compared(const char *text) {
    g_autofree char *capitals = g_utf8_strup(text, -1);
    GString *tidy = g_string_new(g_strstrip(capitals));
    while (strstr(tidy->str, "  "))
        g_string_replace(tidy, "  ", " ", 0);
    return g_string_free(tidy, FALSE);
}

/* A name such as 17 may have been stored as a number. */
static const char *picked_text(const ClassCopy *copy, const Table *table) {
    const Cell *cell = sheet_cell(copy->sheet, copy->picker);
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    if (cell && cell->type == CELL_NUMBER)
        return g_string_chunk_insert(table->strings, g_ascii_dtostr(number, sizeof number, cell->number));
    bool has_text = cell && (cell->type == CELL_TEXT || cell->type == CELL_OTHER);
    return has_text && cell->text[strspn(cell->text, " ")] ? cell->text : NULL;
}

/* -1 if the list has no such entry. */
static int place_of_picked(const ClassCopy *copy) {
    g_autofree char *picked = as_compared(copy->picked);
    for (int place = 0; listed(copy, place, CLASS_COLUMN_ENTRY); place++) {
        g_autofree char *entry = as_compared(listed(copy, place, CLASS_COLUMN_ENTRY));
        if (g_str_equal(entry, picked))
            return place;
    }
    return -1;
}

static Cell *formula_at(const Sheet *sheet, Address address) {
    Cell *cell = address_is_on_sheet(address) ? (Cell *)sheet_cell(sheet, address) : NULL;
    return cell && cell->is_formula ? cell : NULL;
}

static void put_number(Cell *cell, int number) {
    *cell = (Cell){.row = cell->row, .column = cell->column, .style = cell->style, .type = CELL_NUMBER};
    cell->number = number;
}

/* "" leaves the cell empty. */
static void put_text(const Table *table, Cell *cell, const char *text) {
    *cell = (Cell){.row = cell->row, .column = cell->column, .style = cell->style};
    if (*text) {
        cell->type = CELL_TEXT;
        cell->text = g_string_chunk_insert_const(table->strings, text);
    }
}

static void put_value(const SheetFilling *filling, Cell *cell, int value) {
    if (value && symbols_number(filling->symbols, value))
        put_number(cell, value);
    else
        put_text(filling->table, cell, filling->symbols->text[value]);
}

/* The hidden givens are set whatever they hold, since a program may have kept their stale results alone. */
static void fill_grid(const SheetFilling *filling, Address corner, bool keeps_constants) {
    const ClassSheet *puzzle = filling->puzzle;
    Placement placement = board_placement(puzzle->givens.shape, corner);
    if (!range_is_on_sheet(placement_range(&placement)))
        return;
    for (int square = 0; square < shape_squares(placement.shape); square++) {
        Cell *cell = (Cell *)sheet_cell(puzzle->sheet, placement_square(&placement, square));
        if (cell && (cell->is_formula || !keeps_constants))
            put_value(filling, cell, puzzle->givens.squares[square]);
    }
}

static void fill_clues(const SheetFilling *filling, Address board) {
    const Grid *givens = &filling->puzzle->givens;
    for (int line = 0; shape_has(givens->shape, RULE_OUTSIDE_SUMS) && line < AXES * givens->shape.size; line++) {
        Cell *cell = formula_at(filling->puzzle->sheet, drawing_clue_cell(board, givens->shape.size, line));
        if (cell && grid_clue(givens, line) == NO_CLUE)
            put_text(filling->table, cell, "");
        else if (cell)
            put_number(cell, grid_clue(givens, line));
    }
}

static void fill_stored_puzzle(const SheetFilling *filling, Address board) {
    const Grid *givens = &filling->puzzle->givens;
    Cell *cell = formula_at(filling->puzzle->sheet, address_plus(board, -1, -1));
    if (!cell || !board_stores_puzzle(givens->shape))
        return;
    char line[MAX_LINE];
    grid_to_line(givens, line);
    g_autofree char *text = g_strconcat(STORED_PUZZLE, line, NULL);
    put_text(filling->table, cell, text);
}

static void fill_sheet(const Table *table, const ClassSheet *puzzle, GStrv parts) {
    g_autoptr(SymbolSet) legend = legend_read_of_sheet(puzzle->sheet);
    Shape shape = puzzle->givens.shape;
    bool has_legend = legend && legend->count >= shape_values(shape);
    SheetFilling filling = {table, puzzle, has_legend ? &legend->symbols : symbols_usual(shape)};
    fill_grid(&filling, puzzle->board, true);
    fill_clues(&filling, puzzle->board);
    fill_stored_puzzle(&filling, puzzle->board);
    Address corner;
    if (find_corner(puzzle->sheet, FRESH_BOARD_NAME, parts[MARKED_FRESH_BOARD], &corner))
        fill_grid(&filling, corner, true);
    if (find_corner(puzzle->sheet, GIVENS_NAME, parts[MARKED_GIVENS], &corner))
        fill_grid(&filling, corner, false);
}

/* Gives it the number and the givens of the pupil at this place. False unless they play on the sheet of that name. */
static bool take_puzzle(const ClassCopy *copy, int place, const char *sheet_name, ClassSheet *sheet) {
    const char *name;
    for (int index = 0; (name = listed(copy, place, class_table_column(index, PUZZLE_COLUMN_SHEET))); index++) {
        if (!g_str_equal(name, sheet_name))
            continue;
        const char *line = listed(copy, place, class_table_column(index, PUZZLE_COLUMN_LINE));
        sheet->number = index + 1;
        return line && line_read(line, strlen(line), (Shape){0}, &sheet->givens) == LINE_PUZZLE;
    }
    return false;
}

static void add_sheet(ClassCopy *copy, const Table *table, int picked_place, Sheet *sheet) {
    const Cell *marker = find_marker(sheet, CLASS_SHEET_MARKER);
    g_auto(GStrv) parts = g_strsplit(marker ? marker->text + strlen(CLASS_SHEET_MARKER) : "", " ", MARKER_PARTS);
    ClassSheet found = {.sheet = sheet};
    if (g_strv_length(parts) < MARKER_PARTS || !find_corner(sheet, BOARD_NAME, parts[MARKED_BOARD], &found.board))
        return;
    bool has_puzzle = found.is_picked = take_puzzle(copy, picked_place, parts[MARKED_SHEET_NAME], &found);
    for (int place = 0; !has_puzzle && listed(copy, place, CLASS_COLUMN_ENTRY); place++)
        has_puzzle = take_puzzle(copy, place, parts[MARKED_SHEET_NAME], &found);
    Placement board = has_puzzle ? board_placement(found.givens.shape, found.board) : (Placement){0};
    if (!has_puzzle || !range_is_on_sheet(placement_range(&board)))
        return;
    if (found.is_picked)
        fill_sheet(table, &found, parts);
    g_array_append_val(copy->sheets, found);
}

bool class_copy_read(ClassCopy *copy, const Table *table) {
    *copy = (ClassCopy){.sheets = g_array_new(FALSE, FALSE, sizeof(ClassSheet))};
    if (!find_table(copy, table))
        return false;
    copy->picked = picked_text(copy, table);
    int place = copy->picked ? place_of_picked(copy) : -1;
    if (place < 0 || !listed(copy, place, CLASS_COLUMN_CODE))
        return true;
    copy->name = listed(copy, place, CLASS_COLUMN_NAME);
    copy->code = listed(copy, place, CLASS_COLUMN_CODE);
    for (guint i = 0; i < table->sheets->len; i++)
        add_sheet(copy, table, place, table->sheets->pdata[i]);
    return true;
}

void class_copy_clear(ClassCopy *copy) {
    g_array_unref(copy->sheets);
}

static void empty_sheet(const Sheet *sheet) {
    g_array_set_size(sheet->cells, 0);
    g_array_set_size(sheet->names, 0);
}

bool class_copy_keep_picked(const Table *table, GError **error) {
    g_auto(ClassCopy) copy;
    if (!class_copy_read(&copy, table))
        return true;
    if (!copy.code)
        /* TRANSLATORS: a cell such as C4, and a sheet's name. */
        return fail(error, FAIL_CONTENT,
                    "it is a class's shared workbook, and shows no puzzle until a name of its list is picked. Pick one "
                    "in %s of the sheet \"%s\", and save it.",
                    address_name(copy.picker).text, copy.sheet->name);
    empty_sheet(copy.sheet);
    for (guint i = 0; i < copy.sheets->len; i++)
        if (!class_copy_sheet(&copy, i)->is_picked)
            empty_sheet(class_copy_sheet(&copy, i)->sheet);
    return true;
}
