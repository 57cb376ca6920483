/*
 * Simulated players fill the grid. At each turn a player notices one of the hidden singles on the board; the more
 * there are, and the more they catch the eye, the sooner. With none, the player works out a square with few options.
 * docs/levels.md has the weights' reasons, and how well the result follows real players' times.
 */
#include "engine/sudoku/effort.h"

#include "engine/core/random.h"
#include "engine/sudoku/logic/board.h"

#include <math.h>

enum {
    PLAYERS = 128,
    IN_BOX = 840,          /* the weight of a single in a box; one in a line has twice this over the line's blanks */
    NAKED = 252,           /* a naked single has this over the blanks of its fullest unit, once nothing else is left */
    SAME_VALUE_FACTOR = 4, /* players stay with the value that they have just placed */
};

typedef struct {
    uint8_t unit, digit;
} Single;

typedef struct {
    Board board;
    uint8_t blanks[MAX_UNITS];
    int count;
    Single singles[MAX_UNITS * MAX_SIZE]; /* some may have been filled since */
} Player;

static inline void eliminate(Player *player, int square, int digit) {
    Board *board = &player->board;
    board_eliminate(board, square, digit + 1);
    for (int type = 0; type < UNIT_TYPES; type++) {
        uint8_t unit = board->geometry->unit_of[square][type];
        player->singles[player->count] = (Single){unit, (uint8_t)digit};
        player->count += is_one_bit(board->places[unit][digit]);
    }
}

static void place(Player *player, int square, int digit) {
    Board *board = &player->board;
    for (unsigned options = board->options[square]; options;)
        eliminate(player, square, take_bit(&options));
    for (int type = 0; type < UNIT_TYPES; type++) {
        int unit = board->geometry->unit_of[square][type];
        player->blanks[unit]--;
        while (board->places[unit][digit])
            eliminate(player, board->geometry->members[unit][lowest_bit(board->places[unit][digit])], digit);
    }
}

static int square_with_fewest_options(const Player *player, Random *random, int *weight) {
    const Board *board = &player->board;
    int best = 0;
    int fewest = MAX_SIZE;
    for (int square = 0, ties = 0; square < board->geometry->squares; square++) {
        int count = bit_count(board->options[square]);
        if (!count || count > fewest)
            continue;
        ties = count < fewest ? 1 : ties + 1;
        fewest = count;
        best = random_below(random, ties) ? best : square;
        int blanks = MAX_SIZE;
        for (int type = 0; count == 1 && type < UNIT_TYPES; type++) {
            int in_unit = player->blanks[board->geometry->unit_of[square][type]];
            blanks = in_unit < blanks ? in_unit : blanks;
        }
        *weight += count == 1 ? NAKED / blanks : 0;
    }
    return best;
}

/* Picks the next square. `weight` receives that of all the singles together. */
static int notice(Player *player, int last_digit, Random *random, int *weight) {
    static const int in_line[MAX_SIZE + 1] = {0,   1680, 840, 560, 420, 336, 280, 240, 210,
                                              187, 168,  153, 140, 129, 120, 112, 105};
    const Board *board = &player->board;
    int first_box = UNIT_BOX * board->geometry->size;
    int sums[MAX_UNITS * MAX_SIZE];
    int kept = 0;
    int sum = 0;
    for (int i = 0; i < player->count; i++) {
        Single single = player->singles[i];
        int is_open = board->places[single.unit][single.digit] != 0;
        sum += is_open * (single.unit >= first_box ? IN_BOX : in_line[player->blanks[single.unit]]) *
               (single.digit == last_digit ? SAME_VALUE_FACTOR : 1);
        sums[kept] = sum;
        player->singles[kept] = single;
        kept += is_open;
    }
    player->count = kept;
    *weight = sum;
    if (!kept)
        return square_with_fewest_options(player, random, weight);
    int chosen = 0;
    for (int drawn = random_below(random, sum); chosen < kept - 1 && sums[chosen] <= drawn;)
        chosen++;
    Single single = player->singles[chosen];
    return board->geometry->members[single.unit][lowest_bit(board->places[single.unit][single.digit])];
}

static void begin(Player *player, const Geometry *geometry, const Grid *givens) {
    board_init(&player->board, geometry, givens->squares);
    player->count = 0;
    for (uint8_t unit = 0; unit < geometry->units; unit++) {
        player->blanks[unit] = 0;
        for (uint8_t i = 0; i < geometry->size; i++) {
            if (!givens->squares[geometry->members[unit][i]])
                player->blanks[unit]++;
            if (is_one_bit(player->board.places[unit][i]))
                player->singles[player->count++] = (Single){unit, i};
        }
    }
}

/* Only square roots and the four operations are used, which give the same result on every machine. */
double sudoku_effort(const Grid *givens, const Grid *solution, int rating) {
    Geometry geometry;
    geometry_init(&geometry, givens->shape);
    Player start;
    begin(&start, &geometry, givens);
    int blanks = geometry.squares - grid_filled(givens);
    double waits[MAX_SQUARES + 1] = {0}; /* by the number of blanks left */
    Random random = random_stream(0, 0);
    for (int round = 0; round < PLAYERS; round++) {
        Player player = start;
        for (int left = blanks, digit = -1; left > 0; left--) {
            int weight;
            int square = notice(&player, digit, &random, &weight);
            digit = solution->squares[square] - 1;
            waits[left] += IN_BOX / (weight + IN_BOX / 2.0);
            place(&player, square, digit);
        }
    }
    /* A search takes longer among more blanks: by their number to the power 3/4. */
    double effort = 0;
    for (int left = 1; left <= blanks; left++)
        effort += waits[left] * sqrt(left * sqrt(left));
    return effort / PLAYERS * sqrt(sqrt(rating / 10.0));
}
