#include "read/locate/pairing.h"

#include "engine/kinds.h"
#include "read/locate/candidate.h"

/* Exact answers are found anywhere. A grid that is half played or wrong is compared with this many on either side. */
enum { NEIGHBOURS = 200 };

typedef struct {
    int givens;  /* of the puzzle */
    int same;    /* of those, how many the grid repeats */
    int altered; /* and how many it contradicts */
    int added;   /* the grid's digits where the puzzle is blank */
    int right;   /* of those, how many agree with the puzzle's solution */
} Likeness;

static Likeness compare(const PairingGrid *puzzle, const Grid *grid) {
    Likeness likeness = {0};
    const uint8_t *givens = puzzle->found.givens.squares;
    /* Whole blocks of 16 squares let the compiler use vectors; squares past the grid's end are blank. */
    int squares = (shape_squares(grid->shape) + 15) & ~15;
    for (int square = 0; square < squares; square++) {
        int is_given = givens[square] != 0;
        int is_filled = grid->squares[square] != 0;
        int is_same = grid->squares[square] == givens[square];
        likeness.givens += is_given;
        likeness.same += is_given & is_same;
        likeness.altered += is_given & is_filled & !is_same;
        likeness.added += is_filled & !is_given;
        likeness.right += is_filled & !is_given & (grid->squares[square] == puzzle->solution.squares[square]);
    }
    return likeness;
}

void pairing_read_label(PairingGrid *grid) {
    GridLabel label = label_read(grid->found.sheet, &grid->found.placement);
    grid->label = label.type;
    grid->number = label.number;
}

static bool is_finished(const Grid *grid) {
    if (!grid_is_full(grid))
        return false;
    SquareSet conflicts = kind_of(grid)->conflicts(grid);
    return !set_count(&conflicts);
}

void pairing_join(PairingGrid *grid, PairingGrid *puzzle) {
    grid->found.of = &puzzle->found;
    grid->found.givens = puzzle->found.givens;
    grid->found.givens_style = NULL;
    grid->found.role = grid->label == LABEL_ANSWER || is_finished(&grid->found.cells) ? ROLE_SOLUTION : ROLE_ENTRY;
    grid->is_doubtful = false;
    puzzle->has_dependants = true;
    /* A puzzle that has entries of its own, or only a printed answer, is still played where it stands. */
    puzzle->found.has_entry |= grid->label != LABEL_ANSWER && grid_equal(&puzzle->found.cells, &puzzle->found.givens) &&
                               !set_count(&puzzle->found.unreadable);
}

static bool may_be_puzzle(const PairingGrid *grid) {
    return grid->found.role == ROLE_PUZZLE && !grid->found.of && !grid->is_doubtful &&
           !grid_is_full(&grid->found.givens);
}

static bool may_belong(const PairingGrid *grid) {
    bool is_workings = grid->found.role == ROLE_CANDIDATES && grid->is_derived;
    return grid->found.role != ROLE_EMPTY && !is_workings && !grid->found.of && !grid->is_fixed &&
           !grid->has_dependants;
}

/* A number that labels two puzzles says nothing, and maps to NULL. */
static void pair_by_label(GPtrArray *grids, bool trust_labels) {
    g_autoptr(GHashTable) numbered = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        void *key = GSIZE_TO_POINTER((gsize)grid->number);
        if (grid->label == LABEL_PUZZLE && !grid->is_doubtful && !grid->found.of)
            g_hash_table_insert(numbered, key, g_hash_table_contains(numbered, key) ? NULL : grid);
    }
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        PairingGrid *puzzle = g_hash_table_lookup(numbered, GSIZE_TO_POINTER((gsize)grid->number));
        grid->is_fixed |= puzzle == grid;
        if (grid->label != LABEL_ANSWER || !puzzle || !may_belong(grid) ||
            !shape_equal(puzzle->found.cells.shape, grid->found.cells.shape))
            continue;
        Likeness likeness = compare(puzzle, &grid->found.cells);
        if (trust_labels || likeness.same * 2 >= likeness.givens)
            pairing_join(grid, puzzle);
    }
}

/* How well a grid suits a puzzle, or 0. */
typedef int Fit(const PairingGrid *grid, const PairingGrid *puzzle);

/* The grid holds only the player's digits. If it is a puzzle too, the one that comes first is taken for the puzzle. */
static int fit_entries_only(const PairingGrid *grid, const PairingGrid *puzzle) {
    if (puzzle->solutions != 1 || grid->found.role != ROLE_PUZZLE)
        return 0;
    Likeness likeness = compare(puzzle, &grid->found.cells);
    bool is_small = grid->found.cells.shape.size <= 6;
    bool is_puzzle_too = grid->solutions == 1;
    if (likeness.same + likeness.altered > (is_small ? 0 : 1) || !likeness.added ||
        (is_small && is_puzzle_too && likeness.added + likeness.givens < shape_squares(grid->found.cells.shape)))
        return 0;
    /* A few digits that fit none of the givens' squares could fit by chance, so they must be close at hand. */
    bool is_telling =
        likeness.right * 3 >= likeness.added * 2 && (likeness.right >= 3 || grid->found.sheet == puzzle->found.sheet);
    return is_telling || (!is_small && likeness.added >= 20 && likeness.right * 2 >= likeness.added) ? likeness.right
                                                                                                     : 0;
}

/* The grid repeats the puzzle's givens, all but a few. */
static int fit_copy(const PairingGrid *grid, const PairingGrid *puzzle) {
    Likeness likeness = compare(puzzle, &grid->found.cells);
    int squares = shape_squares(grid->found.cells.shape);
    int missing = likeness.givens - likeness.same - likeness.altered;
    if (likeness.givens < MAX(4, squares / 10) || likeness.altered > MAX(likeness.givens / 8, squares > 16) ||
        likeness.same * 4 < likeness.givens * 3 || likeness.added <= missing)
        return 0;
    /* Small puzzles contain each other by chance, so one with a solution of its own must be a faithful copy. */
    if (squares <= 36 && grid->solutions == 1 &&
        (missing || (likeness.altered && likeness.right * 4 < likeness.added * 3)))
        return 0;
    /* A few more digits that give a faulty puzzle its one solution are a correction, and so a puzzle of their own. */
    if (puzzle->solutions != 1 && grid->solutions == 1 && likeness.added <= 3 && !grid_is_full(&grid->found.cells))
        return 0;
    /* A grid whose style shows givens of its own belongs to no other puzzle than that. */
    if (grid->found.givens_style && grid->solutions == 1 && likeness.altered + missing > 0)
        return 0;
    return 1 + 4 * MAX_SQUARES + (puzzle->solutions == 1) * 8 + (grid->found.sheet == puzzle->found.sheet) * 4 -
           (likeness.altered + missing) * 16 + grid_equal(&grid->found.givens, &puzzle->found.givens) * 32;
}

static void join_best(GPtrArray *grids, guint index, Fit *fit) {
    PairingGrid *grid = grids->pdata[index];
    PairingGrid *best = NULL;
    int best_fit = 0;
    for (guint step = 1; step <= 2 * NEIGHBOURS; step++) {
        guint at = step % 2 ? index - (step + 1) / 2 : index + step / 2; /* the nearest first; wraps past the end */
        PairingGrid *puzzle = at < grids->len ? grids->pdata[at] : NULL;
        if (!puzzle || !shape_equal(puzzle->found.cells.shape, grid->found.cells.shape) || !may_be_puzzle(puzzle) ||
            memcmp(puzzle->found.cells.clues, grid->found.cells.clues, sizeof grid->found.cells.clues) != 0)
            continue;
        int how_well = fit(grid, puzzle);
        if (how_well > best_fit && (fit != fit_entries_only || grid->solutions != 1 || at < index)) {
            best = puzzle;
            best_fit = how_well;
        }
    }
    if (best)
        pairing_join(grid, best);
}

static guint hash_grid(const void *grid) {
    return (guint)grid_hash(grid);
}

static gboolean equal_grids(const void *a, const void *b) {
    return grid_equal(a, b);
}

/* Grids with the same givens: an entry grid if it has more in it or merely shows them; otherwise a repeat. */
static void pair_twins(GPtrArray *grids) {
    g_autoptr(GHashTable) first_with = g_hash_table_new(hash_grid, equal_grids);
    guint puzzles = 0;
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        const PairingGrid *first = g_hash_table_lookup(first_with, &grid->found.givens);
        if (!may_be_puzzle(grid))
            continue;
        puzzles += !first;
        if (!first || (!first->is_fixed && (grid_filled(&grid->found.cells) + grid->is_derived <
                                            grid_filled(&first->found.cells) + first->is_derived)))
            g_hash_table_replace(first_with, &grid->found.givens, grid);
    }
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        PairingGrid *first = g_hash_table_lookup(first_with, &grid->found.givens);
        bool is_listed = grid->found.placement.layout != LAYOUT_GRID;
        if (first && first != grid && may_belong(grid) && !is_listed &&
            (grid->is_derived || puzzles == 1 || !grid_equal(&grid->found.cells, &first->found.cells)))
            pairing_join(grid, first);
    }
}

/* A finished grid that is exactly the solution of one puzzle, however far away. */
static void pair_answers(GPtrArray *grids) {
    g_autoptr(GHashTable) solved_by = g_hash_table_new(hash_grid, equal_grids);
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        if (may_be_puzzle(grid) && grid->solutions == 1)
            g_hash_table_insert(solved_by, &grid->solution,
                                g_hash_table_contains(solved_by, &grid->solution) ? NULL : grid);
    }
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        PairingGrid *puzzle = g_hash_table_lookup(solved_by, &grid->found.cells);
        if (puzzle && puzzle != grid && may_belong(grid))
            pairing_join(grid, puzzle);
    }
}

static int fewest_digits_first(const void *a, const void *b, void *grids) {
    const PairingGrid *mine = ((GPtrArray *)grids)->pdata[*(const guint *)a];
    const PairingGrid *yours = ((GPtrArray *)grids)->pdata[*(const guint *)b];
    return grid_filled(&mine->found.cells) - grid_filled(&yours->found.cells);
}

/* The emptiest go first, so that each stage of a solve has joined its puzzle before a later stage could join it. */
static void pair_by_likeness(GPtrArray *grids, Fit *fit) {
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < grids->len; i++) {
        const PairingGrid *grid = grids->pdata[i];
        /* In a list, only a finished grid answers another. */
        if (may_belong(grid) && (grid->found.placement.layout == LAYOUT_GRID || grid_is_full(&grid->found.cells)))
            g_array_append_val(order, i);
    }
    g_array_sort_with_data(order, fewest_digits_first, grids);
    for (guint i = 0; i < order->len; i++) {
        guint index = g_array_index(order, guint, i);
        const PairingGrid *grid = grids->pdata[index];
        if (may_belong(grid))
            join_best(grids, index, fit);
    }
}

void pairing_run(GPtrArray *grids, bool trust_labels) {
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        grid->solutions = grid->found.role == ROLE_PUZZLE ? quick_count(&grid->found.givens, &grid->solution) : 0;
    }
    pair_by_label(grids, trust_labels);
    pair_by_likeness(grids, fit_entries_only);
    pair_twins(grids);
    pair_answers(grids);
    pair_by_likeness(grids, fit_copy);
    guint kept = 0;
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        if (grid->found.role == ROLE_PUZZLE && is_finished(&grid->found.givens))
            grid->found.role = ROLE_SOLUTION;
        if (!grid->is_doubtful) {
            grids->pdata[i] = grids->pdata[kept];
            grids->pdata[kept++] = grid;
        }
    }
    g_ptr_array_set_size(grids, (gint)kept);
}
