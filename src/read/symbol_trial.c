#include "read/symbol_trial.h"

#include "model/shapes.h"
#include "read/legend.h"
#include "read/locate/cell_reading.h"
#include "read/locate/locate.h"
#include "read/plain_typing.h"
#include "read/quick_count.h"
#include "read/spelling.h"
#include "read/thresholds.h"

#include <string.h>

enum { LETTERS = 'Z' - 'A' + 1, FEWEST_DIFFERENT_LETTERS = SMALLEST_SUDOKU - 1 };

/* Unreadable squares, beside the filled ones of a grid. */
static const Fraction MOST_UNREADABLE = {1, 4};

/* From 0 for A; or -1. An X is a blank. */
static int letter_in(const Cell *cell) {
    Glyph glyph = glyph_of_character(cell->type == CELL_TEXT ? lone_character(cell->text) : 0);
    return glyph >= 'A' && glyph <= 'Z' && !glyph_is_blank(glyph) ? (int)glyph - 'A' : -1;
}

/* Headers count up, and a column of grades has one letter to a row. Returns how many stand in other ways. */
static int count_letters(const Sheet *sheet, int counts[LETTERS]) {
    int unordered = 0;
    const Cell *previous = NULL;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        int letter = letter_in(cell);
        if (letter < 0)
            continue;
        counts[letter]++;
        bool shares_row = previous && previous->row == cell->row;
        unordered += shares_row && letter != letter_in(previous) + 1;
        previous = cell;
    }
    return unordered;
}

SymbolSet *symbol_trial_letters(const Table *table) {
    int counts[LETTERS] = {0};
    int unordered = 0;
    for (guint i = 0; i < table->sheets->len; i++)
        unordered += count_letters(table->sheets->pdata[i], counts);
    g_autoptr(GString) used = g_string_new("");
    int different = 0;
    int last = 0;
    for (int letter = 0; letter < LETTERS; letter++) {
        if (!counts[letter])
            continue;
        g_string_append_printf(used, "%s%c", different++ ? "," : "", 'A' + letter);
        last = letter;
    }
    if (different < FEWEST_DIFFERENT_LETTERS || !unordered)
        return NULL;
    bool is_word = last >= different && kind_has_size(plain_kind(), different);
    return symbol_set_parse(is_word ? used->str : "letters", NULL);
}

static GPtrArray *locate_as_if(const Table *table, const Overrides *overrides, const Symbols *symbols) {
    g_autoptr(GHashTable) values = legend_values(symbols);
    g_autoptr(GPtrArray) originals = g_ptr_array_new();
    for (guint i = 0; i < table->sheets->len; i++) {
        Sheet *sheet = table->sheets->pdata[i];
        g_ptr_array_add(originals, sheet->cells);
        sheet->cells = g_array_copy(sheet->cells);
        legend_apply_to_sheet(values, sheet);
    }
    g_autoptr(GArray) remarks = remarks_new();
    GPtrArray *grids = locate_grids(table, overrides, remarks, NULL);
    for (guint i = 0; i < table->sheets->len; i++) {
        Sheet *sheet = table->sheets->pdata[i];
        g_array_unref(sheet->cells);
        sheet->cells = originals->pdata[i];
    }
    return grids;
}

/* The trial takes all the digits of another grid for one filler. */
static int numbers_outside(const LocatedGrid *located) {
    int count = 0;
    for (int square = 0; square < shape_squares(located->cells.shape); square++) {
        const Cell *cell = sheet_cell(located->sheet, placement_square(&located->placement, square));
        count += !located->cells.squares[square] && cell_reading_of(cell, HIGHEST_DIGIT).type == READ_AS_VALUE;
    }
    return count;
}

static bool is_readable(const LocatedGrid *located, const SymbolSet *set) {
    Shape shape = located->cells.shape;
    if (located->placement.layout == LAYOUT_STRING || !shape_is_plain(shape) || (set->count && shape.size > set->count))
        return false;
    int foreign = MAX(set_count(&located->unreadable), numbers_outside(located));
    return is_at_most(foreign, MOST_UNREADABLE, grid_filled(&located->cells));
}

/* Diagrams of boxes and patterns for shuffling are drawn in letters too. */
static bool is_proof(const LocatedGrid *located, bool is_guess) {
    const Grid *givens = &located->givens;
    if (!located_is_puzzle(located) || !grid_keeps_rules(givens))
        return false;
    if (!is_guess)
        return true;
    if (grid_is_full(givens))
        return false;
    return givens->shape.size >= USUAL_SIZE || quick_count(givens, NULL) == 1;
}

GPtrArray *symbol_trial_run(const Table *table, const Overrides *overrides, const SymbolSet *set, bool is_guess) {
    GPtrArray *spelt = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) grids = locate_as_if(table, overrides, &set->symbols);
    bool is_proved = false;
    for (guint i = 0; grids && i < grids->len; i++) {
        const LocatedGrid *located = grids->pdata[i];
        if (!is_readable(located, set) && !(located->of && is_readable(located->of, set)))
            continue;
        is_proved |= is_proof(located, is_guess);
        LocatedGrid *copy = g_memdup2(located, sizeof *located);
        copy->of = NULL;
        copy->board = NULL;
        g_ptr_array_add(spelt, copy);
    }
    if (!is_proved)
        g_ptr_array_set_size(spelt, 0);
    return spelt;
}
