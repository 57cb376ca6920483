/* Who is given which puzzle, and under which code. */
#include "fixtures.h"

#include "classroom/assign.h"
#include "classroom/task_code.h"
#include "engine/kinds.h"

enum { SEED = 7 };

/* Pupils who take turns at two levels. */
static GArray *pupils_at(int count, Level one, Level other) {
    GArray *pupils = g_array_new(FALSE, FALSE, sizeof(Pupil));
    for (int i = 0; i < count; i++) {
        Pupil pupil = {.name = "Ada", .level = i % 2 ? other : one};
        g_array_append_val(pupils, pupil);
    }
    return pupils;
}

/* What every pupil is to get. */
typedef struct {
    int count;
    bool is_same;
    long need; /* receives how many puzzles that takes */
} Homework;

static ClassKey *assigned(Homework *homework, const GArray *pupils, KindId kind_id, int size) {
    const Kind *kind = kind_by_id(kind_id);
    g_autoptr(GArray) portions = g_array_new(FALSE, FALSE, sizeof(Portion));
    for (guint i = 0; i < pupils->len; i++) {
        Level level = g_array_index(pupils, Pupil, i).level;
        Portion portion = {
            i, {.shape = kind->shape(size), .level = level, .symmetry = SYMMETRY_DEFAULT}, homework->count};
        assert_int_equal(kind->resolve(&portion.request).reason, REQUEST_POSSIBLE);
        g_array_append_val(portions, portion);
    }
    Assignment assignment = {.portions = portions, .is_same = homework->is_same};
    homework->need = assignment_need(&assignment);
    g_auto(Generator) generator = {.seed = SEED, .threads = 1};
    generator_init(&generator);
    ClassKey *key = class_key_new();
    assert_int_equal(assign_puzzles(&assignment, pupils, &generator, key), MADE_ALL);
    return key;
}

static int different_puzzles(const ClassKey *key) {
    int count = 0;
    for (guint task = 0; task < key->tasks->len; task++) {
        guint first_equal = 0;
        while (!grid_equal(&class_key_task(key, first_equal)->analysis.givens,
                           &class_key_task(key, task)->analysis.givens))
            first_equal++;
        count += first_equal == task;
    }
    return count;
}

/* Worked out from the givens alone. */
static Analysis analysed(const ClassKey *key, guint task) {
    Analysis analysis = {.givens = class_key_task(key, task)->analysis.givens};
    analysis_complete(&analysis, ANALYSIS_LEVEL | ANALYSIS_ID);
    assert_true(grid_equal(&analysis.solution, &class_key_task(key, task)->analysis.solution));
    return analysis;
}

static void each_pupil_gets_puzzles_of_their_own_at_their_level(void **state) {
    g_autoptr(GArray) pupils = pupils_at(5, LEVEL_EASY, LEVEL_BEGINNER);
    Homework homework = {.count = 2};
    g_autoptr(ClassKey) key = assigned(&homework, pupils, KIND_SUDOKU, 6);
    assert_int_equal(homework.need, 10);
    assert_int_equal(key->tasks->len, 10);
    assert_int_equal(different_puzzles(key), 10);
    for (guint task = 0; task < key->tasks->len; task++)
        assert_int_equal(analysed(key, task).grade.level, g_array_index(pupils, Pupil, task / 2).level);
}

static void the_same_puzzles_are_shuffled_for_each_pupil_of_a_level(void **state) {
    g_autoptr(GArray) pupils = pupils_at(4, LEVEL_EASY, LEVEL_BEGINNER);
    Homework homework = {.count = 2, .is_same = true};
    g_autoptr(ClassKey) key = assigned(&homework, pupils, KIND_SUDOKU, 6);
    assert_int_equal(homework.need, 4);
    assert_int_equal(different_puzzles(key), 8);
    for (guint task = 0; task < 4; task++) {
        assert_int_equal(analysed(key, task).id, analysed(key, task + 4).id);
        assert_int_not_equal(analysed(key, task).id, analysed(key, task + 1).id);
    }
}

static void shuffles_that_run_out_are_handed_out_again(void **state) {
    g_autoptr(GArray) pupils = pupils_at(100, LEVEL_EASY, LEVEL_EASY);
    Homework homework = {.count = 1, .is_same = true};
    g_autoptr(ClassKey) key = assigned(&homework, pupils, KIND_DOPPELBLOCK, 6);
    /* A square has eight symmetries, and a Doppelblock's digits cannot be exchanged. */
    assert_int_equal(different_puzzles(key), 8);
}

static void where_solutions_are_few_no_two_pupils_have_the_very_same_puzzle(void **state) {
    g_autoptr(GArray) pupils = pupils_at(100, LEVEL_EASY, LEVEL_EASY);
    for (int is_same = 0; is_same <= 1; is_same++) {
        Homework homework = {.count = 4, .is_same = is_same};
        g_autoptr(ClassKey) key = assigned(&homework, pupils, KIND_SUDOKU, 4);
        assert_int_equal(different_puzzles(key), 400);
    }
}

typedef struct {
    KindId kind;
    int size;
    bool is_same;
} Week;

static ClassKey *key_of(Week week, const Pupil *pupils, guint count) {
    g_autoptr(GArray) roster = g_array_new(FALSE, FALSE, sizeof(Pupil));
    g_array_append_vals(roster, pupils, count);
    return assigned(&(Homework){.count = 2, .is_same = week.is_same}, roster, week.kind, week.size);
}

/* Whether the pupils at these places have the same codes and puzzles. */
static bool have_same_tasks(const ClassKey *key, guint place, const ClassKey *other_key, guint other_place) {
    for (guint number = 0; number < 2; number++) {
        const Task *task = class_key_task(key, 2 * place + number);
        const Task *other = class_key_task(other_key, 2 * other_place + number);
        if (!g_str_equal(task->code, other->code) || !grid_equal(&task->analysis.givens, &other->analysis.givens))
            return false;
    }
    return true;
}

static void a_pupil_has_the_same_tasks_alone_as_in_a_class(void **state) {
    static const Pupil pupils[] = {
        {"Ada", LEVEL_EASY},
        {"Ben", LEVEL_BEGINNER},
        {"Cy", LEVEL_EASY, .id = "s1001"},
        {"Cy", LEVEL_EASY, .id = "s1002"},
        {"Dee", LEVEL_MEDIUM, .email = "dee@example.org"},
        {"Dee", LEVEL_MEDIUM, .email = "dee2@example.org"},
    };
    static const Week weeks[] = {{KIND_SUDOKU, 4}, {KIND_SUDOKU, 6}, {KIND_SUDOKU, 9}, {KIND_DOPPELBLOCK, 6}};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(weeks); i++) {
        Week week = weeks[i / 2];
        week.is_same = i % 2;
        g_autoptr(ClassKey) key = key_of(week, pupils, G_N_ELEMENTS(pupils));
        for (guint place = 0; place < G_N_ELEMENTS(pupils); place++) {
            g_autoptr(ClassKey) alone = key_of(week, &pupils[place], 1);
            assert_true(have_same_tasks(key, place, alone, 0));
            assert_int_equal(g_strcmp0(class_key_task(key, 2 * place + 1)->id, pupils[place].id), 0);
        }
    }
}

/* So many pupils draw many a 4x4 twice. */
static void collisions_are_resolved_alike_in_any_order(void **state) {
    enum { PUPILS = 2000 };
    g_autoptr(StringPool) pool = pool_new();
    static Pupil pupils[PUPILS];
    static Pupil reversed[PUPILS];
    for (int i = 0; i < PUPILS; i++)
        pupils[i] = reversed[PUPILS - 1 - i] = (Pupil){(char *)pool_printf(pool, "Pupil %d", i), (Level)(i % 3)};
    for (int is_same = 0; is_same <= 1; is_same++) {
        g_autoptr(ClassKey) key = key_of((Week){KIND_SUDOKU, 4, is_same}, pupils, PUPILS);
        g_autoptr(ClassKey) other = key_of((Week){KIND_SUDOKU, 4, is_same}, reversed, PUPILS);
        for (guint place = 0; place < PUPILS; place++)
            assert_true(have_same_tasks(key, place, other, PUPILS - 1 - place));
    }
}

static bool are_one_pupil(Pupil one, Pupil other) {
    g_autoptr(ClassKey) key = key_of((Week){KIND_SUDOKU, 6}, &one, 1);
    g_autoptr(ClassKey) other_key = key_of((Week){KIND_SUDOKU, 6}, &other, 1);
    return have_same_tasks(key, 0, other_key, 0);
}

static void a_name_may_be_typed_otherwise_and_rows_numbered_afresh(void **state) {
    assert_true(are_one_pupil((Pupil){"Zoë Sample"}, (Pupil){"ZOE\u0308 \u00a0sample "}));
    assert_true(are_one_pupil((Pupil){"Ada", .id = "7"}, (Pupil){"Ada", .id = "8"}));
    assert_false(are_one_pupil((Pupil){"Ada", .id = "1007"}, (Pupil){"Ada", .id = "1008"}));
    assert_false(are_one_pupil((Pupil){"Zoë"}, (Pupil){"Zoe"}));
}

static void namesakes_with_short_identifiers_may_change_places(void **state) {
    static const Pupil pupils[] = {{"Ada", .id = "1"}, {"Ada", .id = "2"}, {"Ada", .id = "1"}};
    g_autoptr(ClassKey) key = key_of((Week){KIND_SUDOKU, 6}, pupils, 2);
    g_autoptr(ClassKey) swapped = key_of((Week){KIND_SUDOKU, 6}, pupils + 1, 2);
    assert_true(have_same_tasks(key, 0, swapped, 1));
    assert_true(have_same_tasks(key, 1, swapped, 0));
}

static void namesakes_are_told_apart(void **state) {
    g_autoptr(ClassKey) key = key_for(NAMES("Ada", "Ada"), 3);
    assert_int_equal(class_key_pupil_tasks(key, 0), 3);
    assert_int_equal(class_key_next_pupil(key, 0), 3);
    assert_int_equal(class_key_next_pupil(key, 3), 6);
    assert_int_equal(class_key_first_task(key, 2), 0);
    assert_int_equal(class_key_first_task(key, 5), 3);
}

static void a_code_is_the_pupils_part_and_the_puzzles_number(void **state) {
    g_autoptr(ClassKey) key = key_for(NAMES("Ada"), 12);
    PupilCode pupil = task_code_pupil(class_key_task(key, 0)->code);
    assert_true(g_regex_match_simple("^[B-Z][B-Z2-9]{4}$", pupil.text, 0, 0));
    assert_null(strpbrk(pupil.text, "EIOU"));
    g_autofree char *last = g_strdup_printf("%s-12", pupil.text);
    assert_string_equal(class_key_task(key, 11)->code, last);
    assert_int_equal(task_code_number(last), 12);
    assert_true(task_code_is_well_formed(last));
    for (const char *const *text = NAMES("K7F2M-", "K7F2-1", "K7F2MM-1", "K7F2M-1a", "MARIE-1", ""); *text; text++)
        assert_false(task_code_is_well_formed(*text));
}

static void a_code_is_never_repeated_and_depends_on_the_puzzle(void **state) {
    g_autoptr(ClassKey) puzzles = key_for(NAMES("Ada", "Ben"), 1);
    g_autoptr(ClassKey) key = class_key_new();
    class_key_add_pupil(key, "Ada", &class_key_task(puzzles, 0)->analysis, 1, &(Random){SEED});
    class_key_add_pupil(key, "Ben", &class_key_task(puzzles, 0)->analysis, 1, &(Random){SEED});
    assert_int_equal(key->tasks->len, 2);
    assert_string_not_equal(class_key_task(key, 0)->code, class_key_task(key, 1)->code);
    g_autoptr(ClassKey) next_week = class_key_new();
    class_key_add_pupil(next_week, "Ada", &class_key_task(puzzles, 1)->analysis, 1, &(Random){SEED});
    assert_int_equal(class_key_find_code(key, class_key_task(next_week, 0)->code), NO_TASK);
}

static void a_code_is_found_within_a_text(void **state) {
    g_autoptr(ClassKey) key = class_key_new();
    assert_true(class_key_add_task(key, "Ada", "K7F2M-1", &(Analysis){0}));
    assert_true(class_key_add_task(key, NULL, "K7F2M-12", &(Analysis){0}));
    assert_false(class_key_add_task(key, "Ben", "K7F2M-1", &(Analysis){0}));
    assert_int_equal(class_key_find_code(key, "K7F2M-1"), 0);
    assert_int_equal(class_key_find_code(key, "re-done: k7f2m-12!"), 1);
    assert_int_equal(class_key_find_code(key, "K7F2M-123"), NO_TASK);
    assert_int_equal(class_key_find_code(key, "7F2M-1"), NO_TASK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pupil_gets_puzzles_of_their_own_at_their_level),
        cmocka_unit_test(the_same_puzzles_are_shuffled_for_each_pupil_of_a_level),
        cmocka_unit_test(shuffles_that_run_out_are_handed_out_again),
        cmocka_unit_test(namesakes_are_told_apart),
        cmocka_unit_test(a_code_is_the_pupils_part_and_the_puzzles_number),
        cmocka_unit_test(a_code_is_never_repeated_and_depends_on_the_puzzle),
        cmocka_unit_test(a_code_is_found_within_a_text),
        cmocka_unit_test(where_solutions_are_few_no_two_pupils_have_the_very_same_puzzle),
        cmocka_unit_test(a_pupil_has_the_same_tasks_alone_as_in_a_class),
        cmocka_unit_test(collisions_are_resolved_alike_in_any_order),
        cmocka_unit_test(a_name_may_be_typed_otherwise_and_rows_numbered_afresh),
        cmocka_unit_test(namesakes_with_short_identifiers_may_change_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
