#include "read/locate/label_pairing.h"

#include "base/words.h"
#include "model/remarks.h"
#include "model/shapes.h"
#include "read/locate/grid_table.h"
#include "read/locate/likeness.h"
#include "read/locate/place_list.h"
#include "read/thresholds.h"

/* The puzzles with one number. There are several where each chapter counts from 1. */
typedef struct {
    GPtrArray *puzzles; /* of PairingGrid, which it borrows */
    guint answers;      /* with that number, so far */
} Namesakes;

static void namesakes_free(void *data) {
    Namesakes *namesakes = data;
    g_ptr_array_unref(namesakes->puzzles);
    g_free(namesakes);
}

static void *number_key(const PairingGrid *grid) {
    return GSIZE_TO_POINTER((gsize)grid->label.number);
}

static bool is_labelled_puzzle(const PairingGrid *grid) {
    return grid->label.type == LABEL_PUZZLE && !grid->is_doubtful && !grid->located.of;
}

static bool is_labelled_answer(const PairingGrid *grid) {
    return grid->label.type == LABEL_ANSWER && grid->label.is_plain;
}

static bool is_numbered_on_answer_sheet(const PairingGrid *grid) {
    const LocatedGrid *located = &grid->located;
    return grid->label.is_plain && grid_is_full(&located->givens) && !located->of &&
           label_type_by_marker(located->sheet) == LABEL_NONE && text_names_answers(located->sheet->name);
}

/* A finished "Puzzle 2" or "#2" on a sheet of solutions is an answer. Answers make puzzles of the other numbers. */
static void settle_label_types(const GPtrArray *grids) {
    bool has_answers = false;
    bool has_puzzles = false;
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        if (is_numbered_on_answer_sheet(grid))
            grid->label.type = LABEL_ANSWER;
        has_answers |= is_labelled_answer(grid);
        has_puzzles |= is_labelled_puzzle(grid);
    }
    for (guint i = 0; has_answers && !has_puzzles && i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        if (grid->label.type == LABEL_NONE && grid->label.is_plain && !grid_is_full(&grid->located.givens))
            grid->label.type = LABEL_PUZZLE;
    }
}

static GHashTable *puzzles_by_number(const GPtrArray *grids) {
    GHashTable *by_number = g_hash_table_new_full(NULL, NULL, NULL, namesakes_free);
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        if (!is_labelled_puzzle(grid))
            continue;
        Namesakes *namesakes = g_hash_table_lookup(by_number, number_key(grid));
        if (!namesakes) {
            namesakes = g_new0(Namesakes, 1);
            namesakes->puzzles = g_ptr_array_new();
            g_hash_table_insert(by_number, number_key(grid), namesakes);
        }
        g_ptr_array_add(namesakes->puzzles, grid);
    }
    return by_number;
}

static bool has_same_shape(const PairingGrid *answer, const PairingGrid *puzzle) {
    return grids_have_same_marks(&answer->located.cells, &puzzle->located.cells);
}

/* Among those with its number, the one that it suits best; or NULL. The one whose turn it is wins a tie. */
static PairingGrid *puzzle_by_content(const PairingGrid *answer, const GPtrArray *puzzles, guint turn) {
    PairingGrid *best = NULL;
    for (guint i = 0; i < MIN(puzzles->len, NEIGHBOURS); i++) {
        PairingGrid *puzzle = puzzles->pdata[(turn + i) % puzzles->len];
        if (has_same_shape(answer, puzzle) && could_be_answer(answer, puzzle) &&
            (!best || is_likelier_puzzle_of(answer, puzzle, best)))
            best = puzzle;
    }
    return best;
}

static void join_namesake(PairingGrid *answer, Namesakes *namesakes, bool is_own_format) {
    guint turn = namesakes->answers++;
    const GPtrArray *puzzles = namesakes->puzzles;
    PairingGrid *puzzle = puzzle_by_content(answer, puzzles, turn);
    bool is_believed = is_own_format || (answer->label.is_plain && !answer->is_doubtful);
    if (!puzzle && is_believed && (puzzles->len == 1 || turn < puzzles->len))
        puzzle = puzzles->pdata[turn % puzzles->len];
    if (puzzle && has_same_shape(answer, puzzle) && may_belong(answer))
        pairing_join(answer, puzzle);
}

void pair_by_label(const GPtrArray *grids, bool is_own_format) {
    settle_label_types(grids);
    g_autoptr(GHashTable) by_number = puzzles_by_number(grids);
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        Namesakes *namesakes = g_hash_table_lookup(by_number, number_key(grid));
        if (!namesakes)
            continue;
        if (grid->label.type == LABEL_ANSWER)
            join_namesake(grid, namesakes, is_own_format);
        else if (namesakes->puzzles->len == 1)
            grid->is_fixed |= namesakes->puzzles->pdata[0] == grid;
    }
}

static void report_unanswered(const GPtrArray *grids, GArray *remarks) {
    g_autoptr(GPtrArray) unanswered = g_ptr_array_new();
    bool has_answers = false;
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        has_answers |= is_labelled_answer(grid);
        if (is_labelled_puzzle(grid) && grid->located.role == ROLE_PUZZLE && !grid->has_answer)
            g_ptr_array_add(unanswered, grid);
    }
    if (!has_answers || !unanswered->len)
        return;
    g_autofree char *list = numbered_place_list(unanswered);
    remarks_add(remarks, REMARK_CHOICE, NULL,
                /* TRANSLATORS: a list of numbers, each with its cells: "3 (B2:J10) and 4 (L2:T10)". */
                MSG_PLURAL("the book has answers, but none for puzzle %s.",
                           "the book has answers, but none for puzzles %s.", unanswered->len),
                list);
}

static void report_astray(const PairingGrid *answer, const PairingGrid *solved, GArray *remarks) {
    g_autofree char *place = located_place_name(message_words(), &answer->located);
    g_autofree char *of_solved = located_place_name(message_words(), &solved->located);
    remarks_add(remarks, REMARK_CHOICE, "entry",
                /* TRANSLATORS: each %s is a range of cells. */
                "%s is labelled as the answer to puzzle %ld, but it solves puzzle %ld. The label was believed; to pair "
                "them otherwise, use ‹range› %s ‹entry› %s.",
                place, answer->label.number, solved->label.number, of_solved, place);
}

static void report_all_astray(const GPtrArray *grids, GArray *remarks) {
    g_autoptr(GHashTable) by_solution = grid_table_new();
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        if (is_labelled_puzzle(grid) && grid->solutions == 1)
            g_hash_table_insert(by_solution, &grid->solution, grid);
    }
    for (guint i = 0; i < grids->len; i++) {
        const PairingGrid *answer = grids->pdata[i];
        const PairingGrid *puzzle = (const PairingGrid *)answer->located.of;
        if (answer->label.type != LABEL_ANSWER || !puzzle || grid_equal(&answer->located.cells, &puzzle->solution))
            continue;
        const PairingGrid *solved = g_hash_table_lookup(by_solution, &answer->located.cells);
        if (solved)
            report_astray(answer, solved, remarks);
    }
}

static void report_other_number(const PairingGrid *grid, RemarkWeight weight, GArray *remarks) {
    const PairingGrid *puzzle = (const PairingGrid *)grid->located.of;
    g_autofree char *place = located_place_name(message_words(), &grid->located);
    g_autofree char *of_puzzle = located_place_name(message_words(), &puzzle->located);
    remarks_add(remarks, weight, "entry",
                /* TRANSLATORS: each %s is a range of cells. */
                "%s is numbered %ld, but its digits belong to puzzle %ld (%s), and it was paired with that. Mend the "
                "numbers, or name each pair with ‹range› and ‹entry›.",
                place, grid->label.number, puzzle->label.number, of_puzzle);
}

/* The stages of a solve may have numbers of their own, but not those of other puzzles. */
static void report_other_numbers(const GPtrArray *grids, GArray *remarks) {
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        if (grid->label.number && grid->located.role == ROLE_PUZZLE)
            g_hash_table_add(numbers, number_key(grid));
    }
    for (guint i = 0; i < grids->len; i++) {
        const PairingGrid *grid = grids->pdata[i];
        const PairingGrid *puzzle = (const PairingGrid *)grid->located.of;
        if (!puzzle || !grid->label.is_plain || !puzzle->label.number || puzzle->label.number == grid->label.number)
            continue;
        if (g_hash_table_contains(numbers, number_key(grid)))
            report_other_number(grid, REMARK_FAULT, remarks);
        else if (grid->located.role == ROLE_SOLUTION)
            report_other_number(grid, REMARK_CHOICE, remarks);
    }
}

void report_labels(const GPtrArray *grids, GArray *remarks) {
    report_other_numbers(grids, remarks);
    report_all_astray(grids, remarks);
    report_unanswered(grids, remarks);
}
