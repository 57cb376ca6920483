#include "engine/sudoku/logic/board.h"

#include <string.h>

void board_init(Board *board, const Geometry *geometry, const uint8_t *values) {
    board->geometry = geometry;
    board->givens = NULL;
    board->settles_for = 0;
    memcpy(board->values, values, MAX_SQUARES);
    memset(board->places, 0, sizeof board->places[0] * (size_t)geometry->units);
    unsigned placed[MAX_UNITS] = {0};
    for (int square = 0; square < geometry->squares; square++)
        for (int type = 0; type < UNIT_TYPES; type++)
            placed[geometry->unit_of[square][type]] |= value_bit(values[square]);
    for (int square = 0; square < geometry->squares; square++) {
        const uint8_t *units = geometry->unit_of[square];
        unsigned options =
            values[square] ? 0 : geometry->all & ~(placed[units[0]] | placed[units[1]] | placed[units[2]]);
        board->options[square] = (uint16_t)options;
        while (options) {
            int digit = take_bit(&options);
            for (int type = 0; type < UNIT_TYPES; type++)
                board->places[units[type]][digit] |= (uint16_t)(1U << geometry->position[square][type]);
        }
    }
}

void board_place(Board *board, int square, int value) {
    board->values[square] = (uint8_t)value;
    for (unsigned options = board->options[square]; options;)
        board_eliminate(board, square, take_bit(&options) + 1);
    for (int type = 0; type < UNIT_TYPES; type++) {
        int unit = board->geometry->unit_of[square][type];
        for (unsigned places = board->places[unit][value - 1]; places;)
            board_eliminate(board, board->geometry->members[unit][take_bit(&places)], value);
    }
}

void board_apply(Board *board, const Step *step) {
    for (int i = 0; i < step->elimination_count; i++)
        board_eliminate(board, step->eliminations[i].square, step->eliminations[i].value);
    if (step->place.value)
        board_place(board, step->place.square, step->place.value);
}

void board_show(const Board *board, int unit, unsigned positions, Step *step) {
    while (positions)
        set_add(&step->pattern, board->geometry->members[unit][take_bit(&positions)]);
}

void board_strike(const Board *board, int unit, unsigned positions, unsigned values, Step *step) {
    while (positions) {
        int square = board->geometry->members[unit][take_bit(&positions)];
        step_eliminate(step, square, board->options[square] & values);
    }
}

bool board_strike_seen(const Board *board, const int *squares, int count, int digit, Step *step) {
    const Geometry *geometry = board->geometry;
    const uint8_t *units = geometry->unit_of[squares[0]];
    int before = step->elimination_count;
    uint64_t second = board_units(board, squares[count > 1]);
    for (int type = 0; type < UNIT_TYPES; type++) {
        for (unsigned places = board->places[units[type]][digit]; places;) {
            int square = geometry->members[units[type]][take_bit(&places)];
            if (!(board_units(board, square) & second))
                continue;
            const uint8_t *its = geometry->unit_of[square];
            bool is_seen = type == UNIT_BOX ? its[UNIT_ROW] != units[UNIT_ROW] && its[UNIT_COLUMN] != units[UNIT_COLUMN]
                                            : square != squares[0];
            for (int i = 1; is_seen && i < count; i++)
                is_seen = geometry_sees(geometry, square, squares[i]);
            if (is_seen)
                step_eliminate(step, square, 1U << digit);
        }
    }
    return step->elimination_count > before;
}

void board_pair(const Board *board, int unit, int digit, int squares[2]) {
    unsigned places = board->places[unit][digit];
    for (int i = 0; i < 2; i++)
        squares[i] = board->geometry->members[unit][take_bit(&places)];
}

bool board_place_hidden_singles(Board *board) {
    const Geometry *geometry = board->geometry;
    bool has_placed = false;
    for (int unit = 0, idle = 0; idle++ < geometry->units; unit = unit ? unit - 1 : geometry->units - 1) {
        for (unsigned singles; (singles = small_sets(board->places[unit], 1));) {
            int digit = lowest_bit(singles);
            board_place(board, geometry->members[unit][lowest_bit(board->places[unit][digit])], digit + 1);
            has_placed = true;
            idle = 0;
        }
    }
    return has_placed;
}
