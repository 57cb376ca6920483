#include "support/unit.h"

#include "engine/core/bits.h"
#include "engine/doppelblock/doppelblock.h"
#include "engine/doppelblock/ladder.h"
#include "engine/doppelblock/level.h"
#include "engine/doppelblock/solver.h"
#include "engine/kinds.h"
#include "engine/latin/latin_square.h"

#include <glib.h>
#include <string.h>

static const Kind *const kind = &doppelblock_kind;

static Grid without_squares(Grid grid) {
    memset(grid.squares, 0, sizeof grid.squares);
    return grid;
}

static int solutions_of(const Grid *puzzle, LineCache *cache) {
    return doppelblock_count_cached(puzzle, 2, FULL_BUDGET, NULL, cache);
}

typedef struct {
    long squares, by_logic, different_by_logic, unique, different, most_omitted;
} Table;

typedef struct {
    Table table;
    GHashTable *ids, *solution_keys;
    LineCache *cache;
    unsigned levels[2 * MAX_CLUED_SIZE + 1]; /* that occur, by the number of clues omitted */
} Census;

/* Grades every set of clues that leaves one solution. Only the parts of such a set can be another. */
static void omit_clues(Census *census, const Grid *puzzle) {
    int lines = 2 * puzzle->shape.size;
    bool is_unique[1 << 10];
    for (unsigned omitted = 0; omitted < 1U << lines; omitted++) {
        is_unique[omitted] = true;
        for (unsigned left = omitted; left && is_unique[omitted];)
            is_unique[omitted] = is_unique[omitted & ~(1U << take_bit(&left))];
        if (!is_unique[omitted])
            continue;
        Grid fewer = *puzzle;
        for (unsigned left = omitted; left;)
            grid_set_clue(&fewer, take_bit(&left), NO_CLUE);
        is_unique[omitted] = solutions_of(&fewer, census->cache) == 1;
        if (!is_unique[omitted])
            continue;
        unsigned *levels = &census->levels[bit_count(omitted)];
        if (*levels != (1U << LEVEL_EXTREME) - 1)
            *levels |= 1U << doppelblock_level(&fewer, LEVEL_EXPERT, census->cache);
        census->table.most_omitted = MAX(census->table.most_omitted, bit_count(omitted));
    }
}

static void count_square(Census *census, const Grid *latin) {
    Grid solution = doppelblock_finished(latin);
    g_hash_table_add(census->solution_keys, g_memdup2(&(uint64_t){kind->solution_key(&solution)}, sizeof(uint64_t)));
    Grid puzzle = without_squares(solution);
    Level level = doppelblock_level(&puzzle, LEVEL_MEDIUM, census->cache);
    bool is_unique = solutions_of(&puzzle, census->cache) == 1;
    assert_true(is_unique || level == LEVEL_EXTREME);
    census->table.squares++;
    census->table.by_logic += level != LEVEL_EXTREME;
    census->table.unique += is_unique;
    uint64_t id = kind->id(&puzzle);
    if (!is_unique || !g_hash_table_add(census->ids, g_memdup2(&id, sizeof id)))
        return;
    census->table.different++;
    census->table.different_by_logic += level != LEVEL_EXTREME;
    omit_clues(census, &puzzle);
}

static void count_squares(Census *census, Grid *latin, int square) {
    int size = latin->shape.size;
    if (square == size * size) {
        count_square(census, latin);
        return;
    }
    unsigned used = 0;
    for (int earlier = 0; earlier < square; earlier++)
        if (earlier / size == square / size || earlier % size == square % size)
            used |= value_bit(latin->squares[earlier]);
    for (int value = 1; value <= size; value++) {
        latin->squares[square] = (uint8_t)value;
        if (!(used & value_bit(value)))
            count_squares(census, latin, square + 1);
    }
}

static Refusal refusal_of(int size, Level level, int clues, long count) {
    return kind->resolve(&(Request){.shape = kind->shape(size), .level = level, .clues = clues, .count = count});
}

static void assert_refusals_match(const Census *census, int size) {
    int fewest = 2 * size - (int)census->table.most_omitted;
    assert_int_equal(refusal_of(size, LEVEL_ANY, fewest - 1, 1).reason, REFUSED_CLUES);
    assert_int_equal(refusal_of(size, LEVEL_ANY, fewest - 1, 1).reason, REFUSED_CLUES);
    assert_int_equal(refusal_of(size, LEVEL_ANY, 0, census->table.different).reason, REQUEST_POSSIBLE);
    assert_int_equal(refusal_of(size, LEVEL_ANY, 0, census->table.different + 1).reason, REFUSED_COUNT);
    for (int clues = fewest; clues <= 2 * size; clues++)
        for (Level level = LEVEL_BEGINNER; level <= LEVEL_EXPERT; level++)
            assert_int_equal(refusal_of(size, level, clues, 1).reason,
                             census->levels[2 * size - clues] >> level & 1 ? REQUEST_POSSIBLE : REFUSED_LEVEL);
}

static void every_small_latin_square_gives_the_table(void **state) {
    static const Table tables[] = {
        {12, 8, 1, 8, 1, 4}, {576, 304, 19, 304, 19, 5}, {161280, 83184, 4234, 88032, 4491, 6}};
    for (int size = 3; size <= 5; size++) {
        Census census = {.ids = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
                         .solution_keys = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
                         .cache = line_cache_new(9)};
        Grid latin = grid_blank(kind->shape(size));
        count_squares(&census, &latin, 0);
        assert_int_equal(g_hash_table_size(census.solution_keys), kind->few_solutions[size]);
        g_hash_table_unref(census.solution_keys);
        g_hash_table_unref(census.ids);
        line_cache_free(census.cache);
        assert_memory_equal(&census.table, &tables[size - 3], sizeof(Table));
        assert_refusals_match(&census, size);
    }
}

/* Whether the squares of a line up to `last` can begin one that obeys the rules. It shares nothing with the engine. */
static bool line_can_hold(const uint8_t *line, int stride, int last, int size, int clue) {
    int blocks = 0;
    int sum = 0;
    for (int i = 0; i <= last; i++) {
        int value = line[i * stride];
        if (value != size - 1 && i < last && value == line[last * stride])
            return false;
        blocks += value == size - 1;
        sum += blocks == 1 && value != size - 1 ? value : 0;
    }
    return blocks <= 2 && (clue == NO_CLUE || (blocks == 2 ? sum == clue : sum <= clue));
}

static int brute_force(const Grid *puzzle, uint8_t *squares, int square, int limit) {
    int size = puzzle->shape.size;
    int row = square / size;
    int column = square % size;
    int count = row == size;
    for (int value = 1; row < size && value < size && count < limit; value++) {
        squares[square] = (uint8_t)value;
        if ((!puzzle->squares[square] || puzzle->squares[square] == value) &&
            line_can_hold(&squares[row * size], 1, column, size, grid_clue(puzzle, row)) &&
            line_can_hold(&squares[column], size, row, size, grid_clue(puzzle, size + column)))
            count += brute_force(puzzle, squares, square + 1, limit - count);
    }
    return count;
}

/* A finished grid, and a position of it with some clues omitted and some squares given. */
static Puzzle random_position(int size, Random *random) {
    Grid latin = latin_random(kind->shape(size), random);
    Puzzle puzzle = {.solution = doppelblock_finished(&latin)};
    puzzle.givens = without_squares(puzzle.solution);
    for (int left = random_below(random, size); left > 0; left--)
        grid_set_clue(&puzzle.givens, random_below(random, 2 * size), NO_CLUE);
    for (int left = random_below(random, size) + MAX(0, size - 6) * size; left > 0; left--) {
        int square = random_below(random, size * size);
        puzzle.givens.squares[square] = puzzle.solution.squares[square];
    }
    return puzzle;
}

static void brute_force_agrees_on_counts(void **state) {
    enum { LIMIT = 500 };
    Random random = random_stream(1, 0);
    int seen[3] = {0};
    for (int i = 0; i < 800; i++) {
        int size = 3 + i % 4;
        Grid puzzle = random_position(size, &random).givens;
        if (i % 5 == 0)
            grid_set_clue(&puzzle, random_below(&random, 2 * size), random_below(&random, largest_clue(size) + 1));
        if (i % 7 == 0)
            puzzle.squares[random_below(&random, size * size)] = (uint8_t)(1 + random_below(&random, size - 1));
        uint8_t squares[MAX_SQUARES];
        int count = brute_force(&puzzle, squares, 0, LIMIT);
        Grid first;
        assert_int_equal(kind->count_solutions(&puzzle, LIMIT, FULL_BUDGET, &first), count);
        assert_true(!count || (grid_is_full(&first) && brute_force(&first, squares, 0, LIMIT) == 1));
        seen[MIN(count, 2)]++;
    }
    assert_true(seen[0] > 100 && seen[1] > 100 && seen[2] > 100);
}

typedef struct {
    const Grid *solution;
    Grid position;
    unsigned techniques;
} Audit;

static bool audit_step(const Step *step, void *data) {
    Audit *audit = data;
    assert_true(step->place.value || step->elimination_count);
    if (step->place.value) {
        assert_int_equal(step->place.value, audit->solution->squares[step->place.square]);
        audit->position.squares[step->place.square] = step->place.value;
    }
    for (int i = 0; i < step->elimination_count; i++)
        assert_int_not_equal(step->eliminations[i].value, audit->solution->squares[step->eliminations[i].square]);
    audit->techniques |= 1U << step->technique;
    return true;
}

static Level level_of_techniques(unsigned used) {
    if (used >> LONG_WHAT_IF)
        return LEVEL_EXPERT;
    if (used >> WHAT_IF)
        return LEVEL_HARD;
    if (used >> LINE_LOGIC)
        return LEVEL_MEDIUM;
    return used >> BLOCK_PAIRS ? LEVEL_EASY : LEVEL_BEGINNER;
}

/* Returns the techniques that were used. */
static unsigned assert_walk_matches_grade(const Puzzle *puzzle) {
    Audit audit = {&puzzle->solution, puzzle->givens, 0};
    kind->walk(&puzzle->givens, NULL, NULL, audit_step, &audit);
    unsigned used = audit.techniques;
    Level needed = grid_is_full(&audit.position) ? level_of_techniques(used) : LEVEL_EXTREME;
    assert_int_equal(kind->grade(&puzzle->givens, false).level, needed);
    return used;
}

/* Positions with several solutions count too: a sound step keeps them all. */
static void steps_are_sound_and_finish_what_has_a_level(void **state) {
    Random random = random_stream(2, 0);
    unsigned used = 0;
    for (int i = 0; i < 800; i++) {
        Puzzle puzzle = random_position(i < 760 ? 3 + i % 5 : 8 + i % 3, &random);
        used |= assert_walk_matches_grade(&puzzle);
    }
    assert_int_equal(used, (1U << DOPPELBLOCK_TECHNIQUES) - 1);
}

static void all_eight_arrangements_share_an_id_and_a_level(void **state) {
    for (int i = 0; i < 20; i++) {
        Random random = random_stream(3, (uint64_t)i);
        Request request = {.shape = kind->shape(6 + i % 2), .level = (Level)(i % 5), .count = 1};
        Puzzle puzzle;
        assert_int_equal(kind->resolve(&request).reason, REQUEST_POSSIBLE);
        assert_true(kind->generate(&request, &random, &puzzle));
        g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (uint64_t draw = 0; draw < 100; draw++) {
            Puzzle turned = {kind->shuffle(&puzzle.givens, kind->moves, random_stream(4, draw)),
                             kind->shuffle(&puzzle.solution, kind->moves, random_stream(4, draw))};
            char line[MAX_LINE];
            grid_to_line(&turned.solution, line);
            if (!g_hash_table_add(seen, g_strdup(line)))
                continue;
            assert_int_equal(kind->id(&turned.givens), kind->id(&puzzle.givens));
            assert_int_equal(kind->grade(&turned.givens, false).level, request.level);
            assert_walk_matches_grade(&turned);
        }
        assert_int_equal(g_hash_table_size(seen), 8);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_latin_square_gives_the_table),
        cmocka_unit_test(brute_force_agrees_on_counts),
        cmocka_unit_test(steps_are_sound_and_finish_what_has_a_level),
        cmocka_unit_test(all_eight_arrangements_share_an_id_and_a_level),
    };
    return cmocka_run_group_tests_name("doppelblock", tests, NULL, NULL);
}
