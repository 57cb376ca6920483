/* Begins with compact regions, and lets neighbouring ones swap squares for as long as both stay in one piece. */
#include "engine/jigsaw/regions.h"

#include "engine/core/bits.h"
#include "engine/core/marks.h"

enum {
    SWAPS_PER_REGION = 3,   /* to begin with */
    TRIES_PER_SQUARE = 20,  /* in all */
    SMALLEST_WITH_SLACK = 6 /* below this size every piece is within one square of a line or a box */
};

/* A bit for each of a region's squares in each row, with an empty row above and below. */
typedef struct {
    uint16_t rows[MAX_MARKED_SIZE + 2];
} Piece;

typedef struct {
    Grid *grid;
    int size;
    Piece pieces[MAX_MARKED_SIZE];
} Tiling;

static void toggle(Tiling *tiling, int region, int square) {
    tiling->pieces[region].rows[square / tiling->size + 1] ^= (uint16_t)(1U << square % tiling->size);
}

static unsigned around(const Piece *piece, int row) {
    unsigned own = piece->rows[row];
    return own | own << 1 | own >> 1 | piece->rows[row - 1] | piece->rows[row + 1];
}

static bool is_whole(const Piece *piece) {
    int top = 1;
    while (!piece->rows[top])
        top++;
    Piece reached = {{0}};
    reached.rows[top] = piece->rows[top] & (uint16_t)-piece->rows[top];
    for (;;) {
        unsigned grown = 0;
        unsigned missing = 0;
        for (int row = top; row <= MAX_MARKED_SIZE; row++) {
            unsigned next = around(&reached, row) & piece->rows[row];
            grown |= next ^ reached.rows[row];
            missing |= next ^ piece->rows[row];
            reached.rows[row] = (uint16_t)next;
        }
        if (!missing || !grown)
            return !missing;
    }
}

/* The most of a piece that a rectangle of its own area covers. */
static int most_in_rectangle(const Piece *piece, int size) {
    int most = 0;
    for (int height = 1; height <= size; height++) {
        int width = size / height;
        for (int left = 0; size % height == 0 && left + width <= size; left++) {
            for (int bottom = 1, count = 0; bottom <= size; bottom++) {
                count += bit_count(piece->rows[bottom] >> left & lowest_bits(width));
                if (bottom > height)
                    count -= bit_count(piece->rows[bottom - height] >> left & lowest_bits(width));
                most = count > most ? count : most;
            }
        }
    }
    return most;
}

/* A region that is a line or a box, or nearly so; or NO_GROUP. */
static int dull_region(const Tiling *tiling) {
    int too_many = tiling->size - (tiling->size >= SMALLEST_WITH_SLACK);
    for (int region = 0; region < tiling->size; region++)
        if (most_in_rectangle(&tiling->pieces[region], tiling->size) >= too_many)
            return region;
    return NO_GROUP;
}

/* Winds up and down through bands of rows, there and back, and begins a new region whenever one is full. */
static void lay_out(Tiling *tiling) {
    int size = tiling->size;
    int count = 0;
    for (int top = 0, band = 0; top < size; band++) {
        /* With an even size the winding would end at the top of its band, so there the regions are boxes. */
        int height = size % 2 && size > SMALLEST_WITH_SLACK ? 3 : 2;
        height = top + height > size ? size - top : height;
        for (int i = 0; i < height * size; i++) {
            int along = i / height;
            int row = top + (along % 2 ? height - 1 - i % height : i % height);
            int square = row * size + (band % 2 ? size - 1 - along : along);
            grid_set_group(tiling->grid, square, count / size);
            toggle(tiling, count++ / size, square);
        }
        top += height;
    }
}

/* A random square of one region that touches another; or NO_SQUARE. */
static int square_beside(const Tiling *tiling, int region, int other, Random *random) {
    int squares[MAX_MARKED_SIZE + 1];
    int count = 0;
    for (int row = 1; row <= tiling->size; row++)
        for (unsigned bits = tiling->pieces[region].rows[row] & around(&tiling->pieces[other], row); bits;)
            squares[count++] = (row - 1) * tiling->size + take_bit(&bits);
    return count ? squares[random_below(random, count)] : NO_SQUARE;
}

static void move_square(Tiling *tiling, int square, int from, int to) {
    toggle(tiling, from, square);
    toggle(tiling, to, square);
    grid_set_group(tiling->grid, square, to);
}

static bool try_swap(Tiling *tiling, int own, Random *random) {
    int other = (own + 1 + random_below(random, tiling->size - 1)) % tiling->size;
    int given = square_beside(tiling, own, other, random);
    if (given == NO_SQUARE)
        return false;
    move_square(tiling, given, own, other);
    int taken = square_beside(tiling, other, own, random);
    if (taken != NO_SQUARE && taken != given) {
        move_square(tiling, taken, other, own);
        if (is_whole(&tiling->pieces[own]) && is_whole(&tiling->pieces[other]))
            return true;
        move_square(tiling, taken, own, other);
    }
    move_square(tiling, given, other, own);
    return false;
}

bool regions_draw(Grid *grid, Random *random) {
    int size = grid->shape.size;
    Tiling tiling = {.grid = grid, .size = size};
    lay_out(&tiling);
    int tries = TRIES_PER_SQUARE * size * size;
    for (int swaps = SWAPS_PER_REGION * size; swaps && tries > 0; tries--)
        swaps -= try_swap(&tiling, random_below(random, size), random);
    int dull = dull_region(&tiling);
    for (; dull != NO_GROUP && tries > 0; tries--)
        if (try_swap(&tiling, dull, random))
            dull = dull_region(&tiling);
    grid_renumber_groups(grid);
    return dull == NO_GROUP;
}
