/* The cage filter and the solver, against trying every filling. */
#include "support/unit.h"

#include "engine/core/conflicts.h"
#include "engine/kinds.h"
#include "engine/latin/cages/filter.h"
#include "engine/latin/cages/tables.h"
#include "engine/latin/cages/trades.h"
#include "engine/latin/latin_square.h"

#include <string.h>

/* Written out apart from the engine's arithmetic. */
static bool makes(CageClue clue, const uint8_t *digits, int count) {
    int largest = 0;
    for (int i = 1; i < count; i++)
        largest = digits[i] > digits[largest] ? i : largest;
    long others_sum = 0;
    long others_product = 1;
    for (int i = 0; i < count; i++) {
        others_sum += i == largest ? 0 : digits[i];
        others_product *= i == largest ? 1 : digits[i];
    }
    bool results[] = {digits[largest] + others_sum == clue.target, digits[largest] - others_sum == clue.target,
                      digits[largest] * others_product == clue.target, digits[largest] == clue.target * others_product};
    return clue.operation == OPERATION_HIDDEN ? results[0] || results[1] || results[2] || results[3]
                                              : results[clue.operation];
}

static void try_all(const Rules *rules, const CageDigits *open, uint8_t *filling, int position, CageDigits *kept) {
    const Cage *cage = &rules->cages[0];
    if (position == cage->length) {
        for (int i = 0; i < cage->length && makes(cage->clue, filling, cage->length); i++)
            kept->at[i] |= value_bit(filling[i]);
        return;
    }
    for (unsigned values = open->at[position]; values;) {
        filling[position] = take_bit(&values) + 1;
        bool repeats = false;
        for (int i = 0; i < position; i++)
            repeats |= filling[i] == filling[position] && rules_sees(rules, cage->squares[i], cage->squares[position]);
        if (!repeats)
            try_all(rules, open, filling, position + 1, kept);
    }
}

/* One cage among the first three rows and columns, with a clue that some digits make, or one next to it. */
static Grid grid_with_one_cage(KindId kind, int length, Random *random) {
    Grid grid = grid_blank(kind_by_id(kind)->shape(9));
    uint8_t order[9];
    uint8_t digits[9];
    random_order(random, order, 9);
    for (int i = 0; i < length; i++) {
        grid_set_group(&grid, order[i] / 3 * 9 + order[i] % 3, 0);
        digits[i] = 1 + random_below(random, i && random_below(random, 2) ? 2 : 9);
    }
    Operation operation = kind == KIND_KILLER ? OPERATION_ADD : random_below(random, OPERATION_HIDDEN);
    CageClue clue = cage_clue_for(operation, digits, length);
    clue.target = clue.target < 0 ? 1 : clue.target + (random_below(random, 8) == 0);
    if (kind != KIND_KILLER && random_below(random, 5) == 0)
        clue.operation = OPERATION_HIDDEN;
    grid_set_cage_clue(&grid, 0, clue);
    return grid;
}

static void a_filter_keeps_just_what_some_filling_has(void **state) {
    Random random = random_stream(1, 0);
    static Rules rules;
    static CageTables tables;
    int filled = 0;
    for (int round = 0; round < 6000; round++) {
        int length = 1 + round % 7;
        Grid grid = grid_with_one_cage(round % 3 ? KIND_CALCUDOKU : KIND_KILLER, length, &random);
        rules_init(&rules, &grid);
        if (round % 2)
            cage_tables_fill(&tables, &rules);
        CageDigits open = {{0}};
        for (int i = 0; i < length; i++)
            open.at[i] = 1 << random_below(&random, 9) | (random_next(&random) & 0777) |
                         (length < 5 ? random_next(&random) & 0777 : 0);
        CageDigits wanted = {{0}};
        try_all(&rules, &open, (uint8_t[9]){0}, 0, &wanted);
        CageDigits kept = open;
        bool has_filling = cage_filter(&rules, &rules.cages[0], &kept, NULL);
        /* A long cage may be filtered by bounds alone. */
        bool is_exact = length <= 5 || grid.shape.kind == KIND_KILLER;
        if (is_exact || wanted.at[0])
            assert_int_equal(has_filling, wanted.at[0] != 0);
        for (int i = 0; has_filling && i < length; i++) {
            assert_int_equal(is_exact ? kept.at[i] : kept.at[i] & wanted.at[i], wanted.at[i]);
            assert_int_equal(kept.at[i] & ~open.at[i], 0);
        }
        filled += has_filling;
    }
    assert_in_range(filled, 2000, 5500);
}

static Grid read_line(const char *line) {
    Grid grid;
    if (!grid_from_line(line, strlen(line), &grid, NULL))
        fail_msg("%s is not sound", line);
    return grid;
}

static void a_cage_of_the_whole_grid_is_solved_within_its_budget(void **state) {
    Grid grid = grid_blank(kind_by_id(KIND_CALCUDOKU)->shape(9));
    memset(grid.marks, 1, sizeof grid.marks);
    grid_set_cage_clue(&grid, 0, (CageClue){OPERATION_ADD, 9 * 45});
    assert_int_equal(kind_of(&grid)->count_solutions(&grid, 2, QUICK_BUDGET, NULL), 2);
    grid_set_cage_clue(&grid, 0, (CageClue){OPERATION_ADD, 9 * 45 + 1});
    assert_int_not_equal(kind_of(&grid)->count_solutions(&grid, 2, 1000, NULL), 1);
    grid_set_cage_clue(&grid, 0, (CageClue){OPERATION_MULTIPLY, MAX_TARGET});
    assert_int_equal(kind_of(&grid)->count_solutions(&grid, 2, QUICK_BUDGET, NULL), 0);
}

static void conflicts_are_the_filled_squares_of_broken_rules(void **state) {
    static const char *const cases[][2] = {
        {"calcudoku:3:1,1,1,2,2,3,.,.,3:6+,2/,2*:12.2.1...", "........."},
        {"calcudoku:3:1,1,1,2,2,3,.,.,3:5+,2/,2*:32.......", "xx......."},
        {"calcudoku:3:1,1,1,2,2,3,.,.,3:6+,2/,2*:...13....", "...xx...."},
        {"calcudoku:3:1,1,1,2,2,3,.,.,3:6+,2/,2*:.....3...", ".....x..."},
        {"calcudoku:3:1,1,.,.,1,.,.,.,.:5+:21..2....", "........."},
        {"calcudoku:3:1,1,.,.,.,.,.,.,.:2:31.......", "........."},
        {"calcudoku:3:1,1,.,.,.,.,.,.,.:4:21.......", "xx......."},
        {"killer:4:.,1,1,.,.,.,1,.,.,.,.,.,.,.,.,.:7:.2....2.........", ".x....x........."},
        {"futoshiki:3:<.....:..>...:213.....1", "xx......."},
        {"futoshiki:3:<.....:..>...:..1..2...", "..x..x..."},
        {"jigsaw:4:1112312233423444:1....1..........", "x....x.........."},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Grid grid = read_line(cases[i][0]);
        SquareSet conflicts = conflicts_of(&grid);
        char found[MAX_SQUARES + 1] = "";
        for (int square = 0; square < shape_squares(grid.shape); square++)
            found[square] = set_has(&conflicts, square) ? 'x' : '.';
        assert_string_equal(found, cases[i][1]);
    }
}

static void an_open_trade_is_a_second_solution(void **state) {
    Random random = random_stream(2, 0);
    static Rules rules;
    static Trades trades;
    int open = 0;
    for (int round = 0; round < 300; round++) {
        Grid grid = latin_random(kind_by_id(KIND_CALCUDOKU)->shape(4), &random);
        for (int square = 0; square < 16; square++) {
            grid_set_group(&grid, square, square / 2);
            if (square % 2)
                grid_set_cage_clue(&grid, square / 2,
                                   cage_clue_for(random_below(&random, 3), grid.squares + square - 1, 2));
        }
        rules_init(&rules, &grid);
        trades_list(&trades, &rules, grid.squares);
        if (!trades_find_open(&trades, &rules, grid.squares))
            continue;
        Grid puzzle = grid_emptied(&grid);
        assert_int_equal(kind_of(&grid)->count_solutions(&puzzle, 2, FULL_BUDGET, NULL), 2);
        open++;
    }
    assert_true(open > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_filter_keeps_just_what_some_filling_has),
                                       cmocka_unit_test(a_cage_of_the_whole_grid_is_solved_within_its_budget),
                                       cmocka_unit_test(conflicts_are_the_filled_squares_of_broken_rules),
                                       cmocka_unit_test(an_open_trade_is_a_second_solution)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
