#include "engine/doppelblock/ladder.h"

#include "engine/core/bits.h"
#include "engine/doppelblock/candidate_grid.h"
#include "engine/doppelblock/level.h"
#include "engine/doppelblock/rules.h"

const char *const doppelblock_technique_names[] = {
    [EXTREME_CLUE] = "extreme-clue", [ONLY_CANDIDATE] = "naked-single",
    [ONLY_PLACE] = "hidden-single",  [BLOCK_DISTANCE] = "block-distance",
    [DIGIT_SETS] = "digit-sets",     [BLOCK_PAIRS] = "block-pairs",
    [LINE_LOGIC] = "line-logic",     [WHAT_IF] = "what-if",
    [LONG_WHAT_IF] = "long-what-if", [DOPPELBLOCK_TECHNIQUES] = NULL,
};

static const int ratings[DOPPELBLOCK_TECHNIQUES] = {
    [EXTREME_CLUE] = 10, [ONLY_CANDIDATE] = 12, [ONLY_PLACE] = 15, [BLOCK_DISTANCE] = 20, [DIGIT_SETS] = 25,
    [BLOCK_PAIRS] = 32,  [LINE_LOGIC] = 42,     [WHAT_IF] = 60,    [LONG_WHAT_IF] = 75,
};

static const DoppelblockTechnique technique_of_strength[] = {
    [STRENGTH_DISTANCE] = BLOCK_DISTANCE,
    [STRENGTH_SETS] = DIGIT_SETS,
    [STRENGTH_PAIRS] = BLOCK_PAIRS,
    [STRENGTH_COMPLETE] = LINE_LOGIC,
};

/* What-ifs are tried with these rounds in turn, so that the one found is among the quickest to see. */
static const int what_if_rounds[] = {SHORT_WHAT_IF_ROUNDS - 1, SHORT_WHAT_IF_ROUNDS, SHORT_WHAT_IF_ROUNDS + 1,
                                     ANY_ROUNDS};

/* How far a player has come. A square with one candidate left stays blank until a step writes it in. */
typedef struct {
    Grid written;
    CandidateGrid grid;
} PencilledGrid;

static int count_written(const Grid *written, int line, int value) {
    int size = written->shape.size;
    int count = 0;
    for (int position = 0; position < size; position++)
        count += written->squares[line_square(size, line, position)] == value;
    return count;
}

/* The squares of a line that hold the value, or still may. */
static int count_places(const PencilledGrid *pencilled, int line, int value) {
    int size = pencilled->written.shape.size;
    int count = 0;
    for (int position = 0; position < size; position++)
        count += (pencilled->grid.candidates[line_square(size, line, position)] & value_bit(value)) != 0;
    return count;
}

static void eliminate(PencilledGrid *pencilled, int square, int value) {
    pencilled->grid.candidates[square] &= (uint16_t)~value_bit(value);
}

static void eliminate_if_used_up(PencilledGrid *pencilled, int line, int value) {
    const Grid *written = &pencilled->written;
    int size = written->shape.size;
    if (count_written(written, line, value) < shape_copies(written->shape, value))
        return;
    for (int position = 0; position < size; position++) {
        int square = line_square(size, line, position);
        if (!written->squares[square])
            eliminate(pencilled, square, value);
    }
}

static void place(PencilledGrid *pencilled, int square, int value) {
    int size = pencilled->written.shape.size;
    pencilled->written.squares[square] = (uint8_t)value;
    pencilled->grid.candidates[square] = (uint16_t)value_bit(value);
    eliminate_if_used_up(pencilled, square / size, value);
    eliminate_if_used_up(pencilled, size + square % size, value);
}

static void pencilled_init(PencilledGrid *pencilled, const Grid *position, LineCache *cache) {
    pencilled->written = *position;
    candidate_grid_init(&pencilled->grid, position, cache);
    for (int square = 0; square < shape_squares(position->shape); square++)
        if (position->squares[square])
            place(pencilled, square, position->squares[square]);
}

/* `line` is where the step is seen, or NO_LINE. */
static void begin_step(Step *step, DoppelblockTechnique technique, Shape shape, int line) {
    step_begin(step, (int)technique, ratings[technique]);
    step->reliance = technique >= WHAT_IF ? RESTS_ON_ALL : RESTS_ON_USUAL;
    step->values = lowest_bits(shape_values(shape));
    if (line != NO_LINE)
        step_add_base(step, line_unit(shape.size, line));
}

/* The largest clue needs every digit between the blocks, which puts them at the ends. */
static bool find_extreme_clue(const PencilledGrid *pencilled, Step *step) {
    const Grid *written = &pencilled->written;
    int size = written->shape.size;
    for (int line = 0; line < 2 * size; line++) {
        if (grid_clue(written, line) != largest_clue(size))
            continue;
        int first = line_square(size, line, 0);
        int end = written->squares[first] ? line_square(size, line, size - 1) : first;
        if (written->squares[end])
            continue;
        begin_step(step, EXTREME_CLUE, written->shape, line);
        step_place_single(step, end, shape_values(written->shape)); /* the last value is the block */
        return true;
    }
    return false;
}

static bool find_only_candidate(const PencilledGrid *pencilled, Step *step) {
    Shape shape = pencilled->written.shape;
    for (int square = 0; square < shape_squares(shape); square++) {
        unsigned candidates = pencilled->grid.candidates[square];
        if (pencilled->written.squares[square] || !is_one_bit(candidates))
            continue;
        begin_step(step, ONLY_CANDIDATE, shape, NO_LINE);
        step_place_single(step, square, lowest_value(candidates));
        return true;
    }
    return false;
}

/* The first blank square of a line that may hold the value, or NO_SQUARE. */
static int first_blank_place(const PencilledGrid *pencilled, int line, int value) {
    int size = pencilled->written.shape.size;
    for (int position = 0; position < size; position++) {
        int square = line_square(size, line, position);
        if (!pencilled->written.squares[square] && pencilled->grid.candidates[square] & value_bit(value))
            return square;
    }
    return NO_SQUARE;
}

static bool find_only_place(const PencilledGrid *pencilled, Step *step) {
    Shape shape = pencilled->written.shape;
    for (int line = 0; line < 2 * shape.size; line++) {
        for (int value = shape_values(shape); value >= 1; value--) {
            if (count_places(pencilled, line, value) != shape_copies(shape, value))
                continue;
            int square = first_blank_place(pencilled, line, value);
            if (square == NO_SQUARE)
                continue;
            begin_step(step, ONLY_PLACE, shape, line);
            step_place_single(step, square, value);
            return true;
        }
    }
    return false;
}

/* The pattern is the squares that may still be blocks. */
static bool find_in_lines(const PencilledGrid *pencilled, LineStrength strength, Step *step) {
    Shape shape = pencilled->written.shape;
    unsigned block = value_bit(shape_values(shape));
    for (int line = 0; line < 2 * shape.size; line++) {
        LineCandidates before = candidate_grid_line(&pencilled->grid, line);
        LineCandidates after = line_filter(&before, shape.size, grid_clue(&pencilled->written, line), strength);
        begin_step(step, technique_of_strength[strength], shape, line);
        for (int position = 0; position < shape.size; position++) {
            int square = line_square(shape.size, line, position);
            step_eliminate(step, square, before.at[position] & ~(unsigned)after.at[position]);
            if (after.at[position] & block)
                set_add(&step->pattern, square);
        }
        if (step->elimination_count)
            return true;
    }
    return false;
}

/* The chain is the supposed candidate, and the blank squares that it decided before the dead end. */
static void describe_what_if(const Grid *written, Candidate supposed, const CandidateGrid *outcome, Step *step) {
    step_link(step, supposed.square, supposed.value);
    for (int square = 0; square < shape_squares(written->shape) && step->chain_length < MAX_CHAIN; square++)
        if (square != supposed.square && !written->squares[square] && is_one_bit(outcome->candidates[square]))
            step_link(step, square, lowest_value(outcome->candidates[square]));
    step_eliminate(step, supposed.square, value_bit(supposed.value));
}

static DoppelblockTechnique what_if_of(int rounds) {
    return rounds <= SHORT_WHAT_IF_ROUNDS ? WHAT_IF : LONG_WHAT_IF;
}

static bool find_what_if(const PencilledGrid *pencilled, int rounds, Step *step) {
    Shape shape = pencilled->written.shape;
    for (int square = 0; square < shape_squares(shape); square++) {
        if (pencilled->written.squares[square])
            continue;
        for (unsigned untried = pencilled->grid.candidates[square]; untried;) {
            int value = take_bit(&untried) + 1;
            CandidateGrid outcome;
            int failed_line = candidate_grid_suppose(&pencilled->grid, square, value, rounds, &outcome);
            if (failed_line == NO_LINE)
                continue;
            begin_step(step, what_if_of(rounds), shape, failed_line);
            describe_what_if(&pencilled->written, candidate_at(square, value), &outcome, step);
            return true;
        }
    }
    return false;
}

static bool find_easiest_step(const PencilledGrid *pencilled, TechniqueSet techniques, Step *step) {
    if (grid_is_full(&pencilled->written))
        return false;
    if ((techniques >> EXTREME_CLUE & 1 && find_extreme_clue(pencilled, step)) ||
        (techniques >> ONLY_CANDIDATE & 1 && find_only_candidate(pencilled, step)) ||
        (techniques >> ONLY_PLACE & 1 && find_only_place(pencilled, step)))
        return true;
    for (LineStrength strength = STRENGTH_DISTANCE; strength <= STRENGTH_COMPLETE; strength++)
        if (techniques >> technique_of_strength[strength] & 1 && find_in_lines(pencilled, strength, step))
            return true;
    for (size_t i = 0; i < sizeof what_if_rounds / sizeof *what_if_rounds; i++)
        if (techniques >> what_if_of(what_if_rounds[i]) & 1 && find_what_if(pencilled, what_if_rounds[i], step))
            return true;
    return false;
}

static void strike_out(PencilledGrid *pencilled, const StruckOut *struck) {
    for (int square = 0; square < shape_squares(pencilled->written.shape); square++)
        if (!pencilled->written.squares[square])
            pencilled->grid.candidates[square] &= (uint16_t)~struck->of_square[square];
}

static void apply(PencilledGrid *pencilled, const Step *step) {
    for (int i = 0; i < step->elimination_count; i++)
        eliminate(pencilled, step->eliminations[i].square, step->eliminations[i].value);
    if (step->place.value)
        place(pencilled, step->place.square, step->place.value);
}

void doppelblock_walk(const Grid *position, const StruckOut *struck, const Grid *givens, StepListener *listener,
                      void *data) {
    (void)givens;
    LineCache *cache = line_cache_new(position->shape.size);
    PencilledGrid pencilled;
    pencilled_init(&pencilled, position, cache);
    if (struck)
        strike_out(&pencilled, struck);
    Step step;
    while (find_easiest_step(&pencilled, ~(TechniqueSet)0, &step) && listener(&step, data))
        apply(&pencilled, &step);
    line_cache_free(cache);
}

int doppelblock_take_steps(const Grid *givens, TechniqueSet techniques, int most, LineCache *cache, Deduced *deduced) {
    int squares = shape_squares(givens->shape);
    Grid position = *givens;
    for (int square = 0; square < squares; square++)
        if (deduced->values[square])
            position.squares[square] = deduced->values[square];
    PencilledGrid pencilled;
    pencilled_init(&pencilled, &position, cache);
    strike_out(&pencilled, &deduced->struck);
    int steps = 0;
    for (Step step; steps < most && find_easiest_step(&pencilled, techniques, &step); steps++)
        apply(&pencilled, &step);
    for (int square = 0; square < squares; square++) {
        deduced->values[square] = pencilled.written.squares[square];
        deduced->struck.of_square[square] = (uint16_t)~pencilled.grid.candidates[square];
    }
    deduced->filled = grid_filled(&pencilled.written);
    return steps;
}

void doppelblock_candidates(const Grid *position, Candidates *candidates) {
    Shape shape = position->shape;
    PencilledGrid pencilled;
    pencilled_init(&pencilled, position, NULL);
    *candidates = (Candidates){0};
    for (int square = 0; square < shape_squares(shape); square++)
        if (!position->squares[square])
            candidates->of_square[square] = pencilled.grid.candidates[square];
    for (int line = 0; line < 2 * shape.size; line++) {
        Unit unit = line_unit(shape.size, line);
        for (int value = 1; value <= shape_values(shape); value++)
            if (count_places(&pencilled, line, value) < shape_copies(shape, value))
                candidates->without_place[unit.type][unit.index] |= (uint16_t)value_bit(value);
    }
}
