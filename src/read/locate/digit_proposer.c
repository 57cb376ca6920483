/* Proposes grids from their digits alone, by sliding a window of each shape over them. */
#include "read/locate/proposers.h"

#include "engine/core/bits.h"
#include "read/locate/tile.h"
#include "read/thresholds.h"

/* Among this many digits chance makes small, sparse and faulty grids everywhere, so only sound ones are tried. */
enum { DENSE_SHEET_DIGITS = 20000, MOST_FAULTS_IF_DENSE = 1 };

/* A window on such a sheet has digits in more than this share of its squares. */
static const Fraction SPARSE_IF_DENSE = {1, 5};

/* Of the size, though even a 4x4 may have two blank rows or columns. */
static const Fraction MOST_BLANK_LINES = {1, 3};
enum { FEWEST_BLANK_LINES_ALLOWED = 2 };

/* The two are added. */
static const Fraction FAULTS_PER_SIZE = {1, 3};
static const Fraction FAULTS_PER_DIGIT = {1, 6};

static bool spacers_are_clear(const Tile *tile, const Placement *window, int rows, int columns) {
    Address at = window->corner;
    int height = window->shape.box_rows;
    for (int row = height; window->gap[DOWN] && row < rows; row += height + 1)
        if (tile_digits_in(tile, at.row + row, at.column, 1, columns))
            return false;
    int width = window->shape.box_columns;
    for (int column = width; window->gap[ACROSS] && column < columns; column += width + 1)
        if (tile_digits_in(tile, at.row, at.column + column, rows, 1))
            return false;
    return true;
}

static int most_blank_lines(int size) {
    return MAX(fraction_of(MOST_BLANK_LINES, size), FEWEST_BLANK_LINES_ALLOWED);
}

typedef enum { ISOLATED, AMONG_DIGITS, AMONG_DENSE_DIGITS } Surroundings;

static int most_faults(int size, int digits, Surroundings surroundings) {
    if (surroundings == AMONG_DENSE_DIGITS)
        return MOST_FAULTS_IF_DENSE;
    /* Few large windows are isolated, so it costs little to score even the doubtful ones. */
    int for_size = surroundings == ISOLATED && size >= USUAL_SIZE ? size : fraction_of(FAULTS_PER_SIZE, size);
    return for_size + fraction_of(FAULTS_PER_DIGIT, digits);
}

/* A quick test that most windows fail within a few rows, so that few need to be scored. */
static bool looks_like_sudoku(const Tile *tile, const Placement *window, Surroundings surroundings) {
    int size = window->shape.size;
    int most_blank = most_blank_lines(size);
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
        if (faults > most_faults(size, digits, surroundings) || blank_rows > most_blank)
            return false;
    }
    int blank_columns = 0;
    for (int column = 0; column < size; column++)
        blank_columns += !in_column[column];
    bool has_high_value = in_grid >= value_bit(HIGHEST_DIGIT + 1);
    return blank_columns <= most_blank && is_majority(bit_count(in_grid), size) &&
           (size <= HIGHEST_DIGIT || has_high_value);
}

static bool is_worth_sliding(const SheetSearch *search, const Tile *tile, int size, Surroundings surroundings) {
    if (surroundings == AMONG_DENSE_DIGITS)
        return size >= USUAL_SIZE;
    /* A small grid that looks isolated may straddle larger ones that touch, so it waits for them if it can. */
    bool may_straddle = size <= LARGEST_CHANCE_SIZE && tile->highest > LARGEST_CHANCE_SIZE;
    return surroundings != ISOLATED || !may_straddle || search->loose_digits > DENSE_SHEET_DIGITS;
}

/* Returns whether a grid was chosen. `only_isolated` passes over the windows that a digit touches. */
static bool slide(SheetSearch *search, const Tile *tile, Placement window, bool only_isolated) {
    int size = window.shape.size;
    Surroundings surroundings = search->loose_digits > DENSE_SHEET_DIGITS ? AMONG_DENSE_DIGITS : AMONG_DIGITS;
    if (only_isolated)
        surroundings = ISOLATED;
    if (!is_worth_sliding(search, tile, size, surroundings))
        return false;
    int fewest = surroundings == AMONG_DENSE_DIGITS ? fraction_of(SPARSE_IF_DENSE, size * size) + 1
                                                    : fewest_telling_digits(size);
    int rows = placement_length(&window, DOWN);
    int columns = placement_length(&window, ACROSS);
    Range corners = tile_corners(tile, &window, most_blank_lines(size) + 1);
    bool has_chosen = false;
    for (int top = corners.top; top <= corners.bottom; top++) {
        for (int left = corners.left; left <= corners.right; left++) {
            int digits = tile_digits_in(tile, top, left, rows, columns);
            if (digits < fewest)
                continue;
            if (only_isolated && tile_digits_in(tile, top - 1, left - 1, rows + 2, columns + 2) != digits)
                continue;
            window.corner = (Address){top, left};
            if (!spacers_are_clear(tile, &window, rows, columns) || !looks_like_sudoku(tile, &window, surroundings))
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

static void search_tiles(SheetSearch *search, bool only_isolated) {
    g_autofree Tile *tile = g_new0(Tile, 1);
    g_autoptr(GArray) origins = tile_origins(search);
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
