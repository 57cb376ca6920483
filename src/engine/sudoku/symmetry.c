#include "engine/sudoku/symmetry.h"

#include <string.h>

static int image_of(int square, int size, Symmetry symmetry) {
    int row = square / size;
    int column = square % size;
    switch (symmetry) {
    case SYMMETRY_ROTATE180:
        return size * size - 1 - square;
    case SYMMETRY_ROTATE90:
        return column * size + size - 1 - row;
    case SYMMETRY_MIRROR:
        return row * size + size - 1 - column;
    case SYMMETRY_DIAGONAL:
        return column * size + row;
    default:
        return square;
    }
}

void orbits_init(Orbits *orbits, int size, Symmetry symmetry) {
    SquareSet taken = {{0}};
    orbits->count = 0;
    memset(orbits->of_length, 0, sizeof orbits->of_length);
    for (int first = 0; first < size * size; first++) {
        if (set_has(&taken, first))
            continue;
        Orbit *orbit = &orbits->list[orbits->count++];
        orbit->length = 0;
        for (int square = first; !set_has(&taken, square); square = image_of(square, size, symmetry)) {
            set_add(&taken, square);
            orbit->squares[orbit->length++] = (uint8_t)square;
        }
        orbits->of_length[orbit->length]++;
    }
}

bool orbits_can_total(const int of_length[MAX_ORBIT + 1], int squares) {
    /* Each length divides the next, so taking the longest first never spoils a total that can be made. */
    for (int length = MAX_ORBIT; length >= 1 && squares > 0; length /= 2) {
        int fitting = squares / length;
        int taken = fitting < of_length[length] ? fitting : of_length[length];
        squares -= length * taken;
    }
    return squares == 0;
}
