/* Forcing chains: suppose an option, and follow the singles. If that leaves a square or a value no way, it is false. */
#include "engine/sudoku/logic/techniques.h"

enum { BY_SQUARE = -1 };

/* A placement, or a dead end, with its reason: all other options of a square, or all other places in a unit, are gone.
 */
typedef struct {
    Candidate option;
    int unit; /* or BY_SQUARE */
} Link;

typedef struct {
    const Board *start;
    Board board;
    uint8_t cause[MAX_SQUARES][MAX_SIZE]; /* the placement that took each option away */
    SquareSet queued;
    Link links[MAX_SQUARES];
    int count;
    bool has_failed;
    Link dead_end;
} Trial;

static void expect(Trial *trial, int square, int digit, int unit) {
    if (set_has(&trial->queued, square))
        return;
    set_add(&trial->queued, square);
    trial->links[trial->count++] = (Link){candidate_at(square, digit + 1), unit};
}

static void dead_end(Trial *trial, int square, int digit, int unit) {
    if (!trial->has_failed)
        trial->dead_end = (Link){candidate_at(square, digit + 1), unit};
    trial->has_failed = true;
}

/* Takes away an option, other than the one being placed, and notes what that forces. */
static void strike(Trial *trial, int index, int square, int digit) {
    Board *board = &trial->board;
    const Geometry *geometry = board->geometry;
    Candidate placed = trial->links[index].option;
    board_eliminate(board, square, digit + 1);
    trial->cause[square][digit] = (uint8_t)index;
    if (square != placed.square && !board->options[square])
        dead_end(trial, square, -1, BY_SQUARE);
    else if (square != placed.square && is_one_bit(board->options[square]))
        expect(trial, square, lowest_bit(board->options[square]), BY_SQUARE);
    for (int type = 0; type < UNIT_TYPES; type++) {
        int unit = geometry->unit_of[square][type];
        unsigned places = board->places[unit][digit];
        if (!places)
            dead_end(trial, square, digit, unit);
        else if (is_one_bit(places))
            expect(trial, geometry->members[unit][lowest_bit(places)], digit, unit);
    }
}

/* A placed option stays on the trial's board, so that a square or a value with nothing left is always a dead end. */
static bool leads_to_dead_end(Trial *trial, int square, int digit) {
    Board *board = &trial->board;
    *board = *trial->start;
    trial->queued = (SquareSet){{0}};
    trial->count = 0;
    trial->has_failed = false;
    expect(trial, square, digit, BY_SQUARE);
    for (int index = 0; index < trial->count && !trial->has_failed; index++) {
        square = trial->links[index].option.square;
        digit = trial->links[index].option.value - 1;
        for (unsigned others = board->options[square] & ~(1U << digit); others;)
            strike(trial, index, square, take_bit(&others));
        for (int type = 0; type < UNIT_TYPES; type++) {
            int unit = board->geometry->unit_of[square][type];
            for (unsigned others = board->places[unit][digit] & ~(1U << board->geometry->position[square][type]);
                 others;)
                strike(trial, index, board->geometry->members[unit][take_bit(&others)], digit);
        }
    }
    return trial->has_failed;
}

static void mark_causes(const Trial *trial, Link link, bool is_dead_end, bool *is_needed) {
    int digit = link.option.value - 1;
    if (link.unit == BY_SQUARE) {
        for (unsigned gone = trial->start->options[link.option.square] & ~value_bit(link.option.value); gone;)
            is_needed[trial->cause[link.option.square][take_bit(&gone)]] = true;
        return;
    }
    for (unsigned gone = trial->start->places[link.unit][digit]; gone;) {
        int square = trial->start->geometry->members[link.unit][take_bit(&gone)];
        if (is_dead_end || square != link.option.square)
            is_needed[trial->cause[square][digit]] = true;
    }
}

/* Keeps only the placements that the dead end rests on. False if they are `too_many` or more. */
static bool describe(const Trial *trial, int too_many, Step *step) {
    bool is_needed[MAX_SQUARES] = {true};
    int count = 1;
    mark_causes(trial, trial->dead_end, true, is_needed);
    for (int index = trial->count - 1; index > 0; index--) {
        if (is_needed[index])
            mark_causes(trial, trial->links[index], false, is_needed);
        count += is_needed[index];
    }
    if (count >= too_many)
        return false;
    step_begin(step, step->technique, step->rating);
    for (int index = 0; index < trial->count; index++)
        if (is_needed[index])
            step_link(step, trial->links[index].option.square, trial->links[index].option.value);
    /* The chain ends with a square and no value if that square has no option; else the step names a unit and a value.
     */
    if (trial->dead_end.unit == BY_SQUARE)
        step_link(step, trial->dead_end.option.square, 0);
    else
        step->base[step->base_count++] = geometry_unit(trial->start->geometry, trial->dead_end.unit);
    step->values = value_bit(trial->dead_end.option.value);
    step_eliminate(step, step->chain[0].square, value_bit(step->chain[0].value));
    return true;
}

bool find_forcing_chain(const Board *board, int variant, Step *step) {
    (void)variant;
    Trial trial;
    trial.start = board;
    int too_many = MAX_CHAIN;
    for (int count = 2; count <= board->geometry->size; count++) {
        for (int square = 0; square < board->geometry->squares; square++) {
            for (unsigned options = bit_count(board->options[square]) == count ? board->options[square] : 0; options;) {
                if (!leads_to_dead_end(&trial, square, take_bit(&options)) || !describe(&trial, too_many, step))
                    continue;
                if (board->settles_for)
                    return true;
                too_many = step->chain_length - !step->base_count;
            }
        }
    }
    return too_many < MAX_CHAIN;
}
