/*
 * Proposes grids from their digits alone, by sliding a window of each shape over them. The sheet is taken in tiles,
 * and only those near a digit, so that the time follows the cells and not the empty space between them.
 */
#include "read/locate/proposers.h"

#include "engine/core/bits.h"
#include "read/locate/ranges.h"
#include "read/thresholds.h"

#include <string.h>

enum {
    MOST_SPACERS = 3,
    LONGEST_WINDOW = MAX_SIZE + MOST_SPACERS,
    TILE_CORNERS = 48,                              /* tried in a tile, each way */
    TILE_CELLS = TILE_CORNERS + LONGEST_WINDOW + 2, /* that those windows and their rings can cover, each way */
    FEWEST_LINES_WITH_DIGITS = 3,
};

/* Among this many digits chance makes small, sparse and faulty grids everywhere, so only sound ones are tried. */
enum { DENSE_SHEET_DIGITS = 20000, MOST_FAULTS_IF_DENSE = 1 };

/* A window on such a sheet has digits in more than this share of its squares. */
static const Fraction SPARSE_IF_DENSE = {1, 5};

/* Of the size. */
static const Fraction MOST_BLANK_LINES = {1, 3};

/* The two are added. */
static const Fraction FAULTS_PER_SIZE = {1, 3};
static const Fraction FAULTS_PER_DIGIT = {1, 6};

typedef struct {
    Address origin; /* of values[0][0]: one before the tile's first corner */
    uint8_t values[TILE_CELLS][TILE_CELLS];
    uint16_t sums[TILE_CELLS + 1][TILE_CELLS + 1]; /* digits above and to the left */
    Range extent;                                  /* of the digits, within the arrays */
    int highest;
} Tile;

static void tile_read_values(Tile *tile, const SheetSearch *search) {
    memset(tile->values, 0, sizeof tile->values);
    tile->extent = EMPTY_EXTENT;
    tile->highest = 0;
    for (int row = 0; row < TILE_CELLS; row++) {
        Range line = range_at(address_along(tile->origin, DOWN, row), 1, TILE_CELLS);
        const Cell *cell = sheet_seek(search->sheet, range_corner(line));
        for (; cell != sheet_end(search->sheet) && range_holds(line, cell_address(cell)); cell++) {
            if (!is_loose_digit(search, cell))
                continue;
            int column = (int)cell->column - tile->origin.column;
            tile->values[row][column] = (uint8_t)sheet_search_value(search, cell);
            tile->highest = MAX(tile->highest, tile->values[row][column]);
            tile->extent = range_around(tile->extent, (Address){row, column});
        }
    }
}

/* Reads the loose digits. False if they are too few for any grid. */
static bool tile_load(Tile *tile, const SheetSearch *search) {
    tile_read_values(tile, search);
    if (range_rows(tile->extent) < FEWEST_LINES_WITH_DIGITS || range_columns(tile->extent) < FEWEST_LINES_WITH_DIGITS)
        return false;
    for (int row = 0; row < TILE_CELLS; row++) {
        int in_row = 0;
        for (int column = 0; column < TILE_CELLS; column++) {
            in_row += tile->values[row][column] != 0;
            tile->sums[row + 1][column + 1] = (uint16_t)(tile->sums[row][column + 1] + in_row);
        }
    }
    return tile->sums[TILE_CELLS][TILE_CELLS] >= FEWEST_GIVENS;
}

static int digits_in(const Tile *tile, int top, int left, int rows, int columns) {
    return tile->sums[top + rows][left + columns] - tile->sums[top][left + columns] - tile->sums[top + rows][left] +
           tile->sums[top][left];
}

static bool spacers_are_clear(const Tile *tile, const Placement *window, int rows, int columns) {
    Address at = window->corner;
    int height = window->shape.box_rows;
    for (int row = height; window->gap[DOWN] && row < rows; row += height + 1)
        if (digits_in(tile, at.row + row, at.column, 1, columns))
            return false;
    int width = window->shape.box_columns;
    for (int column = width; window->gap[ACROSS] && column < columns; column += width + 1)
        if (digits_in(tile, at.row, at.column + column, rows, 1))
            return false;
    return true;
}

static int most_faults(int size, int digits, bool is_dense) {
    if (is_dense)
        return MOST_FAULTS_IF_DENSE;
    return fraction_of(FAULTS_PER_SIZE, size) + fraction_of(FAULTS_PER_DIGIT, digits);
}

/* A quick test that most windows fail within a few rows, so that few need to be scored. */
static bool looks_like_sudoku(const Tile *tile, const Placement *window, bool is_dense) {
    int size = window->shape.size;
    int most_blank_lines = fraction_of(MOST_BLANK_LINES, size);
    unsigned in_column[MAX_SIZE] = {0};
    unsigned in_grid = 0;
    int digits = 0;
    int faults = 0;
    int blank_rows = 0;
    for (int row = 0; row < size; row++) {
        const uint8_t *values =
            &tile->values[window->corner.row + placement_offset(window, DOWN, row)][window->corner.column];
        unsigned in_row = 0;
        for (int column = 0; column < size; column++) {
            int value = values[placement_offset(window, ACROSS, column)];
            unsigned bit = value_bit(value);
            digits += value != 0;
            faults += value > size || (bit & (in_row | in_column[column]));
            in_row |= bit;
            in_column[column] |= bit;
        }
        in_grid |= in_row;
        blank_rows += !in_row;
        if (faults > most_faults(size, digits, is_dense) || blank_rows > most_blank_lines)
            return false;
    }
    int blank_columns = 0;
    for (int column = 0; column < size; column++)
        blank_columns += !in_column[column];
    bool has_high_value = in_grid >= value_bit(HIGHEST_DIGIT + 1);
    return blank_columns <= most_blank_lines && is_majority(bit_count(in_grid), size) &&
           (size <= HIGHEST_DIGIT || has_high_value);
}

/* The corners, within the tile's arrays, from which a window reaches no further past the digits than a grid may. */
static Range corners_to_try(const Tile *tile, const Placement *window) {
    int margin = fraction_of(MOST_BLANK_LINES, window->shape.size) + 1;
    int last_top = tile->extent.bottom + margin - placement_length(window, DOWN) + 1;
    int last_left = tile->extent.right + margin - placement_length(window, ACROSS) + 1;
    return (Range){MAX(1, tile->extent.top - margin), MAX(1, tile->extent.left - margin), MIN(TILE_CORNERS, last_top),
                   MIN(TILE_CORNERS, last_left)};
}

/* Returns whether a grid was chosen. `only_isolated` passes over the windows that a digit touches. */
static bool slide(SheetSearch *search, const Tile *tile, Placement window, bool only_isolated) {
    int size = window.shape.size;
    bool is_dense = !only_isolated && search->loose_digits > DENSE_SHEET_DIGITS;
    if (is_dense && size < USUAL_SIZE)
        return false;
    int fewest = is_dense ? fraction_of(SPARSE_IF_DENSE, size * size) + 1 : fewest_telling_digits(size);
    int rows = placement_length(&window, DOWN);
    int columns = placement_length(&window, ACROSS);
    Range corners = corners_to_try(tile, &window);
    bool has_chosen = false;
    for (int top = corners.top; top <= corners.bottom; top++) {
        for (int left = corners.left; left <= corners.right; left++) {
            int digits = digits_in(tile, top, left, rows, columns);
            if (digits < fewest)
                continue;
            if (only_isolated && digits_in(tile, top - 1, left - 1, rows + 2, columns + 2) != digits)
                continue;
            window.corner = (Address){top, left};
            if (!spacers_are_clear(tile, &window, rows, columns) || !looks_like_sudoku(tile, &window, is_dense))
                continue;
            window.corner = (Address){tile->origin.row + top, tile->origin.column + left};
            has_chosen |= sheet_search_offer(search, &window, false);
        }
    }
    return has_chosen;
}

static void search_tile(SheetSearch *search, Tile *tile, bool only_isolated) {
    if (!tile_load(tile, search))
        return;
    for (int i = 0; i < search->shape_count; i++) {
        Shape shape = search->shapes[i];
        for (int spacers = 0; spacers < SPACER_CHOICES; spacers++) {
            if (shape.size > HIGHEST_DIGIT && tile->highest <= HIGHEST_DIGIT)
                break;
            Placement window = placement_with_spacers(shape, (Address){0, 0}, spacers);
            if (slide(search, tile, window, only_isolated) && !tile_load(tile, search))
                return;
        }
    }
}

/* The origins of the tiles in which a window that holds a digit could have its corner, in reading order. */
static GArray *list_tiles(const SheetSearch *search) {
    GArray *origins = g_array_new(FALSE, FALSE, sizeof(Address));
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    for (const Cell *cell = sheet_begin(search->sheet); cell != sheet_end(search->sheet); cell++) {
        if (!is_loose_digit(search, cell))
            continue;
        Address last = cell_address(cell);
        Address first = {MAX(0, last.row - LONGEST_WINDOW), MAX(0, last.column - LONGEST_WINDOW)};
        for (int row = first.row / TILE_CORNERS; row <= last.row / TILE_CORNERS; row++) {
            for (int column = first.column / TILE_CORNERS; column <= last.column / TILE_CORNERS; column++) {
                Address origin = {row * TILE_CORNERS - 1, column * TILE_CORNERS - 1};
                if (g_hash_table_add(listed, GINT_TO_POINTER(row * SHEET_COLUMNS + column)))
                    g_array_append_val(origins, origin);
            }
        }
    }
    g_array_sort(origins, compare_addresses);
    return origins;
}

static void search_tiles(SheetSearch *search, bool only_isolated) {
    g_autofree Tile *tile = g_new0(Tile, 1);
    g_autoptr(GArray) origins = list_tiles(search);
    for (guint i = 0; i < origins->len; i++) {
        tile->origin = g_array_index(origins, Address, i);
        search_tile(search, tile, only_isolated);
    }
}

void propose_from_digits(SheetSearch *search) {
    /* Isolated grids go first: most are certain, and then their many shifted readings need no scoring. */
    search_tiles(search, true);
    search_tiles(search, false);
}
