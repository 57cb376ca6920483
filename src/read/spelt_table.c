#include "read/spelt_table.h"

#include "model/markers.h"
#include "model/symbol_numbers.h"
#include "read/legend.h"
#include "read/locate/cell_reading.h"
#include "read/locate/label.h"
#include "read/spelling.h"
#include "read/symbol_trial.h"
#include "read/thresholds.h"

#include <string.h>

typedef struct {
    const Table *table;
    const Overrides *overrides;
    GPtrArray *legends;  /* of SymbolSet */
    GArray *remarks;     /* of Remark */
    GHashTable *symbols; /* from each Sheet or Cell that was turned into values, to the Symbols that it held */
    unsigned said;       /* a bit for each Spelling */
} SpeltTable;

static Cell *cell_of_square(const LocatedGrid *located, int square) {
    return (Cell *)sheet_cell(located->sheet, placement_square(&located->placement, square));
}

static void say_once(SpeltTable *spelt, Spelling spelling, const LocatedGrid *located) {
    if (spelt->said & 1U << spelling)
        return;
    spelt->said |= 1U << spelling;
    g_autofree char *place = located_place_name(message_words(), located);
    /* TRANSLATORS: the subject of a message. %s is a range of cells. */
    g_autofree char *grid = g_strdup_printf(MSG("the grid in %s"), place);
    remarks_add(spelt->remarks, REMARK_CHOICE, spelling_option(spelling), spelling_remark(spelling), grid);
}

/* On the board, a symbol's number and notes are left as they are. All other numbers are its formulas' own. */
static void apply_to_play_sheet(Sheet *sheet, Range board, const Symbols *symbols) {
    g_autoptr(GHashTable) values = legend_values(symbols);
    int count = (int)g_hash_table_size(values);
    for (int value = 1; value <= count && symbols_picture_name(symbols, value); value++)
        g_hash_table_insert(values, g_ascii_strup(symbols_picture_name(symbols, value), -1), GINT_TO_POINTER(value));
    bool takes_numbers = symbols_take_numbers(symbols, count);
    for (guint i = 0; i < sheet->cells->len; i++) {
        Cell *cell = &g_array_index(sheet->cells, Cell, i);
        bool is_on_board = range_holds(board, cell_address(cell));
        if (takes_numbers && is_on_board) {
            CellReading reading = cell_reading_of(cell, count);
            if (reading.type == READ_AS_NOTES || (reading.value && !reading.is_letter))
                continue;
        }
        Cell typed = *cell;
        legend_apply_to_cell(values, cell);
        if (is_on_board && cell->type == CELL_OTHER && cell_is_play_note(&typed))
            *cell = typed;
    }
}

static void apply_to_sheet(SpeltTable *spelt, Sheet *sheet, const Symbols *symbols) {
    const Range *board = sheet_named_range(sheet, BOARD_NAME);
    if (board) {
        apply_to_play_sheet(sheet, *board, symbols);
    } else {
        g_autoptr(GHashTable) values = legend_values_or_numbers(symbols);
        legend_apply_to_sheet(values, sheet);
    }
    g_hash_table_insert(spelt->symbols, sheet, (void *)symbols);
}

/* The chapters of a book may differ in their symbols. False if the sheet has no legend. */
static bool apply_own_legend(SpeltTable *spelt, Sheet *sheet) {
    SymbolSet *own = label_type_by_marker(sheet) == LABEL_NONE ? NULL : legend_read_of_sheet(sheet);
    if (!own)
        return false;
    g_ptr_array_add(spelt->legends, own);
    apply_to_sheet(spelt, sheet, &own->symbols);
    return true;
}

/* The user's symbols hold everywhere. A legend leaves alone a sheet of digits that was added to its book. */
static void apply_to_sheets(SpeltTable *spelt, const Symbols *symbols) {
    g_autoptr(GHashTable) values = legend_values(symbols);
    for (guint i = 0; i < spelt->table->sheets->len; i++) {
        Sheet *sheet = spelt->table->sheets->pdata[i];
        if (!spelt->overrides->symbols && (apply_own_legend(spelt, sheet) || !legend_suits_sheet(values, sheet)))
            continue;
        apply_to_sheet(spelt, sheet, symbols);
    }
}

static void apply_to_grid(SpeltTable *spelt, const LocatedGrid *located, const Symbols *symbols, GHashTable *values) {
    for (int square = 0; square < shape_squares(located->cells.shape); square++) {
        Cell *cell = cell_of_square(located, square);
        if (cell && g_hash_table_insert(spelt->symbols, cell, (void *)symbols))
            legend_apply_to_cell(values, cell);
    }
}

/* Turns only the grids that use the symbols into values. Takes the set; false if no grid uses it. */
static bool apply_where_used(SpeltTable *spelt, SymbolSet *set, Spelling spelling) {
    g_ptr_array_add(spelt->legends, set);
    g_autoptr(GPtrArray) grids = symbol_trial_run(spelt->table, spelt->overrides, set, spelling != SPELT_PLAINLY);
    if (!grids->len)
        return false;
    g_autoptr(GHashTable) values =
        (spelling == SPELT_PLAINLY ? legend_values_or_numbers : legend_values)(&set->symbols);
    for (guint i = 0; i < grids->len; i++)
        apply_to_grid(spelt, grids->pdata[i], &set->symbols, values);
    if (spelling != SPELT_PLAINLY)
        say_once(spelt, spelling, grids->pdata[0]);
    return true;
}

/* False if the table names no symbols that it uses. */
static bool apply_legend(SpeltTable *spelt) {
    SymbolSet *marked = legend_read_marked(spelt->table);
    if (marked) {
        g_ptr_array_add(spelt->legends, marked);
        apply_to_sheets(spelt, &marked->symbols);
        return true;
    }
    g_autoptr(GPtrArray) unmarked = legends_read_unmarked(spelt->table);
    while (unmarked->len)
        if (apply_where_used(spelt, g_ptr_array_steal_index(unmarked, 0), SPELT_PLAINLY))
            return true;
    return false;
}

static void apply_letters(SpeltTable *spelt) {
    SymbolSet *letters = symbol_trial_letters(spelt->table);
    if (letters)
        apply_where_used(spelt, letters, letters->count ? SPELT_IN_SYMBOLS : SPELT_FROM_A);
}

/* NULL if none of its cells was turned into a value. */
static const Symbols *symbols_of(const SpeltTable *spelt, const LocatedGrid *located) {
    const Symbols *symbols = g_hash_table_lookup(spelt->symbols, located->sheet);
    int squares = located->placement.layout == LAYOUT_STRING ? 0 : shape_squares(located->cells.shape);
    for (int square = 0; square < squares && !symbols; square++)
        symbols = g_hash_table_lookup(spelt->symbols, cell_of_square(located, square));
    return symbols;
}

static Glyph glyph_of_square(const LocatedGrid *puzzle, int square) {
    CellReading reading = cell_reading_of(cell_of_square(puzzle, square), puzzle->cells.shape.size);
    if (reading.is_zero)
        return GLYPH_ZERO;
    if (!reading.value || !puzzle->givens.squares[square])
        return GLYPH_BLANK;
    return reading.is_letter ? (Glyph)value_to_char(reading.value) : glyph_of_number(reading.value);
}

/* False unless a puzzle's zeros could be a value. */
static bool read_zeros(const SpeltTable *spelt, const LocatedGrid *puzzle, SpeltGrid *read) {
    Shape shape = puzzle->cells.shape;
    bool has_highest =
        puzzle->symbols != &symbols_hexadecimal && memchr(puzzle->cells.squares, shape.size, MAX_PLAIN_SQUARES);
    if (puzzle->placement.layout == LAYOUT_STRING || !shape_is_plain(shape) || shape.size < USUAL_SIZE || has_highest ||
        symbols_of(spelt, puzzle))
        return false;
    Glyph glyphs[MAX_PLAIN_SQUARES];
    for (int square = 0; square < shape_squares(shape); square++)
        glyphs[square] = glyph_of_square(puzzle, square);
    return spelling_read(glyphs, shape, NULL, read) && read->spelling != SPELT_PLAINLY;
}

static void apply_to_zeros(const LocatedGrid *located, const SpeltGrid *puzzle, GHashTable *symbols) {
    int size = located->cells.shape.size;
    for (int square = 0; square < size * size && located->placement.layout != LAYOUT_STRING; square++) {
        Cell *cell = cell_of_square(located, square);
        if (!cell_reading_of(cell, size).is_zero)
            continue;
        cell->type = puzzle->spelling == SPELT_FROM_ZERO ? CELL_NUMBER : CELL_EMPTY;
        cell->number = size;
        g_hash_table_insert(symbols, cell, (void *)puzzle->symbols);
    }
}

/* Each grid follows its puzzle, so all puzzles are read before a cell is changed. False if none is. */
static bool decide_on_zeros(SpeltTable *spelt, const GPtrArray *grids) {
    g_autoptr(GHashTable) decided = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (guint i = 0; i < grids->len; i++) {
        LocatedGrid *located = grids->pdata[i];
        SpeltGrid read;
        if (!located_is_puzzle(located) || !read_zeros(spelt, located, &read))
            continue;
        g_hash_table_insert(decided, located, g_memdup2(&read, sizeof read));
        say_once(spelt, read.spelling, located);
    }
    for (guint i = 0; i < grids->len; i++) {
        const LocatedGrid *located = grids->pdata[i];
        const SpeltGrid *puzzle = g_hash_table_lookup(decided, located->of ? located->of : located);
        if (puzzle)
            apply_to_zeros(located, puzzle, spelt->symbols);
    }
    return g_hash_table_size(decided) > 0;
}

static GPtrArray *locate_with_zeros(SpeltTable *spelt, GError **error) {
    guint earlier_remarks = spelt->remarks->len;
    g_autoptr(GPtrArray) grids = locate_grids(spelt->table, spelt->overrides, spelt->remarks, error);
    guint own_remarks = spelt->remarks->len - earlier_remarks;
    if (!grids || !decide_on_zeros(spelt, grids))
        return g_steal_pointer(&grids);
    g_array_remove_range(spelt->remarks, earlier_remarks, own_remarks);
    return locate_grids(spelt->table, spelt->overrides, spelt->remarks, error);
}

GPtrArray *spelt_table_locate(const Table *table, const Overrides *overrides, GPtrArray *legends, GArray *remarks,
                              GError **error) {
    g_autoptr(GHashTable) symbols = g_hash_table_new(NULL, NULL);
    SpeltTable spelt = {table, overrides, legends, remarks, symbols, 0};
    if (overrides->symbols)
        apply_to_sheets(&spelt, legend_symbols_meant(table, overrides->symbols));
    else if (!apply_legend(&spelt) && overrides->kind == DEFAULT_KIND)
        apply_letters(&spelt);
    GPtrArray *grids = locate_with_zeros(&spelt, error);
    for (guint i = 0; grids && g_hash_table_size(symbols) && i < grids->len; i++) {
        LocatedGrid *located = grids->pdata[i];
        const Symbols *held = symbols_of(&spelt, located);
        if (!held && located->of)
            held = symbols_of(&spelt, located->of);
        if (held)
            located->symbols = held;
    }
    return grids;
}
