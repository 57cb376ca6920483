/*
 * Proposes grids from their digits alone, by sliding a window of each shape over them. The sheet is taken in tiles,
 * and only those near a digit, so that the time follows the cells and not the empty space between them.
 */
#include "read/locate/survey.h"

#include "engine/core/bits.h"

enum {
    TILE = 48,              /* corners tried in a tile, each way */
    REACH = MAX_SIZE + 3,   /* the longest window: 16 squares and 3 spacers */
    AREA = TILE + REACH + 2 /* cells that those windows and their rings can cover */
};

/* Among this many digits chance makes small, sparse and faulty grids everywhere, so only sound ones are tried. */
enum { DENSE_SHEET_DIGITS = 20000 };

typedef struct {
    Address origin; /* of values[0][0]: one before the tile's first corner */
    uint8_t values[AREA][AREA];
    uint16_t sums[AREA + 1][AREA + 1]; /* digits above and to the left */
    Range extent;                      /* of the digits, within the arrays */
    int highest;
} Tile;

static bool is_loose_digit(const Survey *survey, const Cell *cell) {
    return survey_value(survey, cell) && survey_value(survey, cell) != TAKEN;
}

/* Returns the number of digits. */
static int tile_load(Tile *tile, const Survey *survey) {
    memset(tile->values, 0, sizeof tile->values);
    tile->extent = (Range){AREA, AREA, -1, -1};
    tile->highest = 0;
    for (int row = 0; row < AREA; row++) {
        Range line = range_at((Address){tile->origin.row + row, tile->origin.column}, 1, AREA);
        const Cell *cell = sheet_seek(survey->sheet, range_corner(line));
        for (; cell != sheet_end(survey->sheet) && range_holds(line, cell_address(cell)); cell++) {
            if (!is_loose_digit(survey, cell))
                continue;
            int column = (int)cell->column - tile->origin.column;
            tile->values[row][column] = (uint8_t)survey_value(survey, cell);
            tile->highest = MAX(tile->highest, tile->values[row][column]);
            tile->extent = range_around(tile->extent, (Address){row, column});
        }
    }
    if (range_rows(tile->extent) < 3 || range_columns(tile->extent) < 3)
        return 0;
    for (int row = 0; row < AREA; row++)
        for (int column = 0, run = 0; column < AREA; column++) {
            run += tile->values[row][column] != 0;
            tile->sums[row + 1][column + 1] = (uint16_t)(tile->sums[row][column + 1] + run);
        }
    return tile->sums[AREA][AREA];
}

static int digits_in(const Tile *tile, int top, int left, int rows, int columns) {
    return tile->sums[top + rows][left + columns] - tile->sums[top][left + columns] - tile->sums[top + rows][left] +
           tile->sums[top][left];
}

static bool spacers_are_clear(const Tile *tile, const Placement *window, int rows, int columns) {
    Address at = window->corner;
    for (int row = window->shape.box_rows; window->gap[DOWN] && row < rows; row += window->shape.box_rows + 1)
        if (digits_in(tile, at.row + row, at.column, 1, columns))
            return false;
    int width = window->shape.box_columns;
    for (int column = width; window->gap[ACROSS] && column < columns; column += width + 1)
        if (digits_in(tile, at.row, at.column + column, rows, 1))
            return false;
    return true;
}

/* A quick look that most windows fail within a few rows, so that few need to be weighed in full. */
static bool looks_like_sudoku(const Tile *tile, const Placement *window, bool is_strict) {
    int size = window->shape.size;
    unsigned in_column[MAX_SIZE] = {0};
    unsigned all = 0;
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
        all |= in_row;
        blank_rows += !in_row;
        if (faults > (is_strict ? 1 : size / 3 + digits / 6) || blank_rows > size / 3)
            return false;
    }
    int blank_columns = 0;
    for (int column = 0; column < size; column++)
        blank_columns += !in_column[column];
    return blank_columns <= size / 3 && bit_count(all) > size / 2 && (size <= 9 || all >> 9);
}

/* `apart` picks only the windows that no digit touches. */
static bool slide(Survey *survey, const Tile *tile, Placement window, bool apart) {
    int size = window.shape.size;
    int rows = placement_length(&window, DOWN);
    int columns = placement_length(&window, ACROSS);
    int margin = size / 3 + 1;
    bool is_strict = !apart && survey->loose_digits > DENSE_SHEET_DIGITS;
    if (is_strict && size < 9)
        return false;
    int fewest = is_strict ? size * size / 5 + 1 : MAX(4, size * size / 10);
    bool has_chosen = false;
    for (int top = MAX(1, tile->extent.top - margin); top <= MIN(TILE, tile->extent.bottom + margin - rows + 1);
         top++) {
        for (int left = MAX(1, tile->extent.left - margin);
             left <= MIN(TILE, tile->extent.right + margin - columns + 1); left++) {
            int digits = digits_in(tile, top, left, rows, columns);
            window.corner = (Address){top, left};
            if (digits < fewest || (apart && digits != digits_in(tile, top - 1, left - 1, rows + 2, columns + 2)) ||
                !spacers_are_clear(tile, &window, rows, columns) || !looks_like_sudoku(tile, &window, is_strict))
                continue;
            window.corner = (Address){tile->origin.row + top, tile->origin.column + left};
            has_chosen |= survey_offer(survey, &window, false);
        }
    }
    return has_chosen;
}

static void search_tile(Survey *survey, Tile *tile, bool apart) {
    int digits = tile_load(tile, survey);
    for (int i = 0; i < survey->shape_count; i++) {
        for (int gaps = 0; gaps < 4 && digits >= 4 && (survey->shapes[i].size <= 9 || tile->highest > 9); gaps++) {
            Placement window = {LAYOUT_GRID, survey->shapes[i], {0, 0}, {1, 1}, {gaps & 1, gaps >> 1}};
            if (slide(survey, tile, window, apart))
                digits = tile_load(tile, survey);
        }
    }
}

static int compare_addresses(const void *a, const void *b) {
    return address_compare(*(const Address *)a, *(const Address *)b);
}

/* The origins of the tiles in which a window that holds a digit could have its corner, in reading order. */
static GArray *list_tiles(const Survey *survey) {
    GArray *tiles = g_array_new(FALSE, FALSE, sizeof(Address));
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    for (const Cell *cell = sheet_begin(survey->sheet); cell != sheet_end(survey->sheet); cell++) {
        Address at = cell_address(cell);
        for (int row = MAX(0, at.row - REACH) / TILE; is_loose_digit(survey, cell) && row <= at.row / TILE; row++) {
            for (int column = MAX(0, at.column - REACH) / TILE; column <= at.column / TILE; column++) {
                Address origin = {row * TILE - 1, column * TILE - 1};
                if (g_hash_table_add(listed, GINT_TO_POINTER(row * SHEET_COLUMNS + column)))
                    g_array_append_val(tiles, origin);
            }
        }
    }
    g_array_sort(tiles, compare_addresses);
    return tiles;
}

void propose_blocks(Survey *survey) {
    g_autofree Tile *tile = g_new0(Tile, 1);
    /* Blocks that stand apart go first: most are certain, and then their many shifted readings need no weighing. */
    for (int pass = 0; pass < 2; pass++) {
        g_autoptr(GArray) tiles = list_tiles(survey);
        for (guint i = 0; i < tiles->len; i++) {
            tile->origin = g_array_index(tiles, Address, i);
            search_tile(survey, tile, pass == 0);
        }
    }
}
