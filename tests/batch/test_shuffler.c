/* Shuffles of one puzzle, until they run out. */
#include "support/unit.h"

#include "batch/key_set.h"
#include "batch/shuffler.h"
#include "engine/kinds.h"

#define HARD "3...75....1....2.4...9.16...7....8..5..7.8..1..4....3...13.7...6.3....9....86...5"
#define SMALL "2...41323421...3"

static Shuffler shuffler_of(const char *line, unsigned moves, uint64_t seed) {
    Shuffler shuffler;
    shuffler_init(&shuffler, &(Analysis){.givens = grid_from(line)}, moves, random_stream(seed, 0));
    return shuffler;
}

/* How many there are, or `most`. Each must be new, and be the same puzzle with its solution moved along. */
static int count_shuffles(const char *line, unsigned moves, int most) {
    g_auto(Shuffler) shuffler = shuffler_of(line, moves, 1);
    const Analysis *original = &shuffler.original;
    const Kind *kind = kind_of(&original->givens);
    g_autoptr(GHashTable) seen = key_set_new();
    key_set_add(seen, grid_hash(&original->givens));
    int count = 0;
    for (Analysis shuffled; count < most && shuffler_next(&shuffler, &shuffled); count++) {
        assert_true(key_set_add(seen, grid_hash(&shuffled.givens)));
        assert_int_equal(kind->id(&shuffled.givens), kind->id(&original->givens));
        assert_int_equal(shuffled.grade.level, original->grade.level);
        Grid solution;
        assert_int_equal(solutions_of(kind, &shuffled.givens, &solution), SOLUTIONS_UNIQUE);
        assert_memory_equal(shuffled.solution.squares, solution.squares, MAX_SQUARES);
    }
    return count;
}

static void shuffles_are_the_same_puzzle_in_new_forms(void **state) {
    assert_int_equal(count_shuffles(HARD, ALL_MOVES, 50), 50);
}

static void every_shuffle_turns_up_before_they_run_out(void **state) {
    assert_int_equal(count_shuffles(HARD, 0, 1000), 0);
    assert_int_equal(count_shuffles(HARD, MOVE_ROTATE, 1000), 4 - 1);
    assert_int_equal(count_shuffles(HARD, MOVE_BANDS | MOVE_STACKS, 1000), 6 * 6 - 1);
    assert_int_equal(count_shuffles(SMALL, MOVE_DIGITS, 1000), 24 - 1);
    assert_int_equal(count_shuffles("doppelblock:5:1,0,0,0,4:3,3,3,2,1", MOVE_MIRROR | MOVE_ROTATE, 1000), 8 - 1);
}

static Grid first_shuffle(uint64_t seed) {
    g_auto(Shuffler) shuffler = shuffler_of(HARD, ALL_MOVES, seed);
    Analysis shuffled;
    assert_true(shuffler_next(&shuffler, &shuffled));
    return shuffled.givens;
}

static void the_seed_decides_the_shuffle(void **state) {
    Grid first = first_shuffle(1);
    Grid again = first_shuffle(1);
    Grid other = first_shuffle(2);
    assert_true(grid_equal(&first, &again));
    assert_false(grid_equal(&first, &other));
}

static void a_puzzle_with_several_solutions_is_shuffled_too(void **state) {
    g_auto(Shuffler) shuffler = shuffler_of("1...............", ALL_MOVES, 1);
    int count = 0;
    for (Analysis shuffled; shuffler_next(&shuffler, &shuffled); count++) {
        assert_int_equal(shuffled.solutions, SOLUTIONS_MULTIPLE);
        assert_int_equal(grid_filled(&shuffled.givens), 1);
    }
    assert_int_equal(count, 16 * 4 - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shuffles_are_the_same_puzzle_in_new_forms),
        cmocka_unit_test(every_shuffle_turns_up_before_they_run_out),
        cmocka_unit_test(the_seed_decides_the_shuffle),
        cmocka_unit_test(a_puzzle_with_several_solutions_is_shuffled_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
