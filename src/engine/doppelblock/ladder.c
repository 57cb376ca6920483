#include "engine/doppelblock/ladder.h"

#include "engine/core/bits.h"
#include "engine/doppelblock/doppelblock.h"

#include <stdlib.h>

/* A what-if is short if its dead end shows within this many rounds of looking at rows and columns. */
enum { SHORT_ROUNDS = 3, EXTREME_RATING = 90 };

const char *const doppelblock_technique_names[] = {
    "extreme-clue", "naked-single", "hidden-single", "block-distance", "digit-sets",
    "block-pairs",  "line-logic",   "what-if",       "long-what-if",   NULL};

static const int ratings[DOPPELBLOCK_TECHNIQUES] = {10, 12, 15, 20, 25, 32, 42, 60, 75};

typedef struct {
    CandidateGrid field;
    Grid position;
} Player;

LineStrength sight_of(Level level) {
    return level == LEVEL_BEGINNER ? SEE_SETS : level == LEVEL_EASY ? SEE_PAIRS : SEE_ALL;
}

/* Supposes an option. Returns a line that then cannot be filled, or -1. */
static int suppose(const CandidateGrid *field, int square, int value, int rounds, CandidateGrid *outcome) {
    *outcome = *field;
    outcome->options[square] = (uint16_t)value_bit(value);
    return field_narrow(outcome, SEE_ALL, square, rounds);
}

static void narrow_by_what_if(CandidateGrid *field, int rounds) {
    int squares = shape_squares(field->puzzle->shape);
    for (int square = 0, idle = 0; idle++ < squares; square = (square + 1) % squares) {
        for (unsigned options = field->options[square]; options && !is_one_bit(field->options[square]);
             options &= field->options[square]) {
            CandidateGrid outcome;
            int value = take_bit(&options) + 1;
            if (suppose(field, square, value, rounds, &outcome) < 0)
                continue;
            field->options[square] &= (uint16_t)~value_bit(value);
            field_narrow(field, SEE_ALL, square, ANY_ROUNDS);
            idle = 0;
        }
    }
}

Level doppelblock_level(const Grid *puzzle, Level ceiling, Memo *memo) {
    CandidateGrid field;
    field_init(&field, puzzle, memo);
    for (Level level = LEVEL_BEGINNER; level <= ceiling && level <= LEVEL_EXPERT; level++) {
        if (level <= LEVEL_MEDIUM)
            field_narrow(&field, sight_of(level), ALL_LINES, ANY_ROUNDS);
        else
            narrow_by_what_if(&field, level == LEVEL_HARD ? SHORT_ROUNDS : ANY_ROUNDS);
        if (!field_surplus(&field))
            return level;
    }
    return LEVEL_EXTREME;
}

static int count_in_line(const Grid *position, int line, int value) {
    int count = 0;
    for (int i = 0; i < position->shape.size; i++)
        count += position->squares[line_square(position->shape.size, line, i)] == value;
    return count;
}

/* Writes a value in, and crosses it out along each line that now has all of it. */
static void place(Player *player, int square, int value) {
    int size = player->position.shape.size;
    player->position.squares[square] = (uint8_t)value;
    player->field.options[square] = (uint16_t)value_bit(value);
    int lines[] = {square / size, size + square % size};
    for (int k = 0; k < 2; k++) {
        bool is_used_up =
            count_in_line(&player->position, lines[k], value) >= shape_copies(player->position.shape, value);
        for (int i = 0; is_used_up && i < size; i++)
            if (!player->position.squares[line_square(size, lines[k], i)])
                player->field.options[line_square(size, lines[k], i)] &= (uint16_t)~value_bit(value);
    }
}

static void player_init(Player *player, const Grid *position, Memo *memo) {
    player->position = *position;
    field_init(&player->field, position, memo);
    for (int square = 0; square < shape_squares(position->shape); square++)
        if (position->squares[square])
            place(player, square, position->squares[square]);
}

static bool begin_step(Step *step, DoppelblockTechnique technique, int size, int line) {
    step_begin(step, (int)technique, ratings[technique]);
    step->rests_on_all = technique >= WHAT_IF;
    step->values = (1U << (size - 1)) - 1;
    if (line >= 0)
        step->base[step->base_count++] = line_unit(size, line);
    return true;
}

static bool place_step(Step *step, int square, int value) {
    step->place = candidate_at(square, value);
    step->values = value_bit(value);
    set_add(&step->pattern, square);
    return true;
}

static bool find_extreme_clue(const Player *player, Step *step) {
    int size = player->position.shape.size;
    for (int line = 0; line < 2 * size; line++)
        for (int end = 0; end < size && grid_clue(&player->position, line) == largest_clue(size); end += size - 1)
            if (!player->position.squares[line_square(size, line, end)])
                return begin_step(step, EXTREME_CLUE, size, line) &&
                       place_step(step, line_square(size, line, end), size - 1);
    return false;
}

static bool find_single(const Player *player, Step *step) {
    Shape shape = player->position.shape;
    for (int square = 0; square < shape_squares(shape); square++)
        if (!player->position.squares[square] && is_one_bit(player->field.options[square]))
            return begin_step(step, ONLY_OPTION, shape.size, -1) &&
                   place_step(step, square, lowest_value(player->field.options[square]));
    for (int line = 0; line < 2 * shape.size; line++) {
        for (int value = shape_values(shape); value >= 1; value--) {
            int places = 0;
            int open = -1;
            for (int i = shape.size - 1; i >= 0; i--) {
                int square = line_square(shape.size, line, i);
                bool has_it = player->field.options[square] & value_bit(value);
                places += has_it;
                open = has_it && !player->position.squares[square] ? square : open;
            }
            if (open >= 0 && places == shape_copies(shape, value))
                return begin_step(step, ONLY_PLACE, shape.size, line) && place_step(step, open, value);
        }
    }
    return false;
}

static bool find_in_lines(const Player *player, LineStrength sight, Step *step) {
    int size = player->position.shape.size;
    for (int line = 0; line < 2 * size; line++) {
        Line before = field_line(&player->field, line);
        Line after = line_filter(&before, size, grid_clue(&player->position, line), sight);
        begin_step(step, (DoppelblockTechnique)(BLOCK_DISTANCE + (int)sight), size, line);
        for (int i = 0; i < size; i++) {
            step_eliminate(step, line_square(size, line, i), before.options[i] & ~(unsigned)after.options[i]);
            if (after.options[i] & value_bit(size - 1))
                set_add(&step->pattern, line_square(size, line, i));
        }
        if (step->elimination_count)
            return true;
    }
    return false;
}

/* The chain is the supposed option, and the squares that were settled before the dead end. */
static bool find_what_if(const Player *player, int rounds, Step *step) {
    Shape shape = player->position.shape;
    for (int square = 0; square < shape_squares(shape); square++) {
        for (unsigned options = player->position.squares[square] ? 0 : player->field.options[square]; options;) {
            CandidateGrid outcome;
            int value = take_bit(&options) + 1;
            int line = suppose(&player->field, square, value, rounds, &outcome);
            if (line < 0)
                continue;
            begin_step(step, rounds <= SHORT_ROUNDS ? WHAT_IF : LONG_WHAT_IF, shape.size, line);
            step_link(step, square, value);
            for (int other = 0; other < shape_squares(shape) && step->chain_length < MAX_CHAIN; other++)
                if (other != square && !player->position.squares[other] && is_one_bit(outcome.options[other]))
                    step_link(step, other, lowest_value(outcome.options[other]));
            step_eliminate(step, square, value_bit(value));
            return true;
        }
    }
    return false;
}

static bool next_step(const Player *player, Step *step) {
    if (grid_is_full(&player->position))
        return false;
    bool was_found = find_extreme_clue(player, step) || find_single(player, step);
    for (LineStrength sight = SEE_DISTANCE; !was_found && sight <= SEE_ALL; sight++)
        was_found = find_in_lines(player, sight, step);
    for (int rounds = 2; !was_found && rounds <= SHORT_ROUNDS + 2; rounds++)
        was_found = find_what_if(player, rounds <= SHORT_ROUNDS + 1 ? rounds : ANY_ROUNDS, step);
    return was_found;
}

void doppelblock_walk(const Grid *position, const Grid *givens, StepListener *listener, void *data) {
    (void)givens;
    Memo *memo = memo_new(position->shape.size);
    Player player;
    player_init(&player, position, memo);
    Step step;
    while (next_step(&player, &step) && listener(&step, data)) {
        for (int i = 0; i < step.elimination_count; i++)
            player.field.options[step.eliminations[i].square] &= (uint16_t)~value_bit(step.eliminations[i].value);
        if (step.place.value)
            place(&player, step.place.square, step.place.value);
    }
    free(memo);
}

void doppelblock_options(const Grid *position, Candidates *options) {
    Shape shape = position->shape;
    Player player;
    player_init(&player, position, NULL);
    *options = (Candidates){0};
    for (int square = 0; square < shape_squares(shape); square++)
        options->of_square[square] = position->squares[square] ? 0 : player.field.options[square];
    for (int line = 0; line < 2 * shape.size; line++) {
        for (int value = 1; value <= shape_values(shape); value++) {
            int places = 0;
            for (int i = 0; i < shape.size; i++)
                places += (player.field.options[line_square(shape.size, line, i)] & value_bit(value)) != 0;
            if (places < shape_copies(shape, value))
                options->homeless[line / shape.size][line % shape.size] |= (uint16_t)value_bit(value);
        }
    }
}

typedef struct {
    Grade grade;
    double effort;
} Tally;

static bool tally_step(const Step *step, void *data) {
    Tally *tally = data;
    tally->grade.rating = step->rating > tally->grade.rating ? step->rating : tally->grade.rating;
    tally->grade.techniques |= 1U << step->technique;
    tally->effort += step->rating * step->rating / 100.0;
    return true;
}

Grade doppelblock_grade(const Grid *givens, bool with_rating) {
    Tally tally = {.grade.rating = ratings[0]};
    Memo *memo = memo_new(givens->shape.size);
    tally.grade.level = doppelblock_level(givens, LEVEL_EXPERT, memo);
    free(memo);
    if (with_rating)
        doppelblock_walk(givens, givens, tally_step, &tally);
    tally.grade.rating = tally.grade.level == LEVEL_EXTREME ? EXTREME_RATING : tally.grade.rating;
    return tally.grade;
}

/* The squares of the steps' ratings, added up. No players' times exist to test it against. */
double doppelblock_effort(const Grid *givens, const Grid *solution, int rating) {
    (void)solution, (void)rating;
    Tally tally = {0};
    doppelblock_walk(givens, givens, tally_step, &tally);
    return tally.effort;
}
