#include "read/locate/pairing.h"

#include "engine/kinds.h"
#include "read/locate/likeness.h"
#include "read/quick_count.h"

#include <string.h>

/* Exact answers are found anywhere. A grid that is half played or wrong is compared with this many on either side. */
enum { NEIGHBOURS = 200 };

static bool is_finished(const Grid *grid) {
    if (!grid_is_full(grid))
        return false;
    SquareSet conflicts = kind_of(grid)->conflicts(grid);
    return !set_count(&conflicts);
}

static bool holds_only_givens(const LocatedGrid *located) {
    return grid_equal(&located->cells, &located->givens) && !set_count(&located->unreadable);
}

void pairing_join(PairingGrid *grid, PairingGrid *puzzle) {
    bool is_labelled_answer = grid->label.type == LABEL_ANSWER;
    grid->located.of = &puzzle->located;
    grid->located.givens = puzzle->located.givens;
    grid->located.givens_style = NULL;
    grid->located.role = is_labelled_answer || is_finished(&grid->located.cells) ? ROLE_SOLUTION : ROLE_ENTRY;
    grid->is_doubtful = false;
    puzzle->has_dependants = true;
    /* A puzzle that has entries of its own, or only a printed answer, is still played where it stands. */
    if (!is_labelled_answer && holds_only_givens(&puzzle->located))
        puzzle->located.has_entry = true;
}

static bool may_be_puzzle(const PairingGrid *grid) {
    return grid->located.role == ROLE_PUZZLE && !grid->located.of && !grid->is_doubtful &&
           !grid_is_full(&grid->located.givens);
}

/* Whether it could still become an entry or answer to another grid. */
static bool may_belong(const PairingGrid *grid) {
    bool is_workings = grid->located.role == ROLE_CANDIDATES && grid->is_derived;
    return grid->located.role != ROLE_EMPTY && !is_workings && !grid->located.of && !grid->is_fixed &&
           !grid->has_dependants;
}

static bool is_in_list(const PairingGrid *grid) {
    return grid->located.placement.layout != LAYOUT_GRID;
}

/* A key that two puzzles have says nothing, and maps to NULL. */
static void insert_if_unique(GHashTable *puzzles, void *key, PairingGrid *puzzle) {
    g_hash_table_insert(puzzles, key, g_hash_table_contains(puzzles, key) ? NULL : puzzle);
}

static void *number_key(const PairingGrid *grid) {
    return GSIZE_TO_POINTER((gsize)grid->label.number);
}

static void pair_by_label(GPtrArray *grids, bool trust_labels) {
    g_autoptr(GHashTable) by_number = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        if (grid->label.type == LABEL_PUZZLE && !grid->is_doubtful && !grid->located.of)
            insert_if_unique(by_number, number_key(grid), grid);
    }
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        PairingGrid *puzzle = g_hash_table_lookup(by_number, number_key(grid));
        grid->is_fixed |= puzzle == grid;
        if (grid->label.type != LABEL_ANSWER || !puzzle || !may_belong(grid) ||
            !shape_equal(puzzle->located.cells.shape, grid->located.cells.shape))
            continue;
        if (trust_labels || could_be_answer(grid, puzzle))
            pairing_join(grid, puzzle);
    }
}

typedef enum { AS_ENTRIES_ONLY, AS_COPY } LikenessType;

/* `is_earlier` is whether the puzzle comes before the grid. */
static int rate(LikenessType type, const PairingGrid *grid, const PairingGrid *puzzle, bool is_earlier) {
    const Grid *cells = &grid->located.cells;
    if (!shape_equal(puzzle->located.cells.shape, cells->shape) || !may_be_puzzle(puzzle) ||
        memcmp(puzzle->located.cells.clues, cells->clues, sizeof cells->clues) != 0)
        return 0;
    if (type == AS_COPY)
        return rate_as_copy(grid, puzzle);
    /* If the entries are a puzzle too, the one that comes first is taken for the puzzle. */
    return grid->solutions != 1 || is_earlier ? rate_as_entries_only(grid, puzzle) : 0;
}

/* Of puzzles that suit it equally, the nearest wins, and then the earlier. */
static void join_best_neighbour(GPtrArray *grids, guint index, LikenessType type) {
    PairingGrid *grid = grids->pdata[index];
    PairingGrid *best = NULL;
    int best_rating = 0;
    for (int distance = 1; distance <= NEIGHBOURS; distance++) {
        for (int direction = -1; direction <= 1; direction += 2) {
            int64_t at = (int64_t)index + direction * distance;
            if (at < 0 || at >= grids->len)
                continue;
            int rating = rate(type, grid, grids->pdata[at], direction < 0);
            if (rating > best_rating) {
                best = grids->pdata[at];
                best_rating = rating;
            }
        }
    }
    if (best)
        pairing_join(grid, best);
}

static int fewest_digits_first(const void *a, const void *b, void *grids) {
    const PairingGrid *first = ((GPtrArray *)grids)->pdata[*(const guint *)a];
    const PairingGrid *second = ((GPtrArray *)grids)->pdata[*(const guint *)b];
    return grid_filled(&first->located.cells) - grid_filled(&second->located.cells);
}

/* The emptiest go first, so that each stage of a solve has joined its puzzle before a later stage could join it. */
static void pair_by_likeness(GPtrArray *grids, LikenessType type) {
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < grids->len; i++) {
        const PairingGrid *grid = grids->pdata[i];
        /* In a list, only a finished grid answers another. */
        if (may_belong(grid) && (!is_in_list(grid) || grid_is_full(&grid->located.cells)))
            g_array_append_val(order, i);
    }
    g_array_sort_with_data(order, fewest_digits_first, grids);
    for (guint i = 0; i < order->len; i++) {
        guint index = g_array_index(order, guint, i);
        if (may_belong(grids->pdata[index]))
            join_best_neighbour(grids, index, type);
    }
}

static guint hash_grid(const void *grid) {
    return (guint)grid_hash(grid);
}

static gboolean equal_grids(const void *a, const void *b) {
    return grid_equal(a, b);
}

/* Of two grids with the same givens, the original has less in it, or else is not computed. */
static bool is_likelier_original(const PairingGrid *grid, const PairingGrid *other) {
    return grid_filled(&grid->located.cells) + grid->is_derived <
           grid_filled(&other->located.cells) + other->is_derived;
}

/* A grid with another's givens is an entry grid if it has more in it or merely shows them, and otherwise a repeat. */
static void pair_by_givens(GPtrArray *grids) {
    g_autoptr(GHashTable) originals = g_hash_table_new(hash_grid, equal_grids);
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        if (!may_be_puzzle(grid))
            continue;
        const PairingGrid *original = g_hash_table_lookup(originals, &grid->located.givens);
        if (!original || (!original->is_fixed && is_likelier_original(grid, original)))
            g_hash_table_replace(originals, &grid->located.givens, grid);
    }
    bool has_one_puzzle = g_hash_table_size(originals) == 1;
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        PairingGrid *original = g_hash_table_lookup(originals, &grid->located.givens);
        if (!original || original == grid || !may_belong(grid) || is_in_list(grid))
            continue;
        if (grid->is_derived || has_one_puzzle || !grid_equal(&grid->located.cells, &original->located.cells))
            pairing_join(grid, original);
    }
}

/* A finished grid that is exactly the solution of one puzzle, however far away. */
static void pair_by_solution(GPtrArray *grids) {
    g_autoptr(GHashTable) by_solution = g_hash_table_new(hash_grid, equal_grids);
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        if (may_be_puzzle(grid) && grid->solutions == 1)
            insert_if_unique(by_solution, &grid->solution, grid);
    }
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        PairingGrid *puzzle = g_hash_table_lookup(by_solution, &grid->located.cells);
        if (puzzle && puzzle != grid && may_belong(grid))
            pairing_join(grid, puzzle);
    }
}

/* Keeps the order of the rest. */
static void drop_doubtful(GPtrArray *grids) {
    guint kept = 0;
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        if (grid->is_doubtful)
            continue;
        grids->pdata[i] = grids->pdata[kept];
        grids->pdata[kept++] = grid;
    }
    g_ptr_array_set_size(grids, (gint)kept);
}

void pairing_run(GPtrArray *grids, bool trust_labels) {
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        grid->solutions = grid->located.role == ROLE_PUZZLE ? quick_count(&grid->located.givens, &grid->solution) : 0;
    }
    pair_by_label(grids, trust_labels);
    pair_by_likeness(grids, AS_ENTRIES_ONLY);
    pair_by_givens(grids);
    pair_by_solution(grids);
    pair_by_likeness(grids, AS_COPY);
    drop_doubtful(grids);
    for (guint i = 0; i < grids->len; i++) {
        LocatedGrid *located = grids->pdata[i];
        if (located->role == ROLE_PUZZLE && is_finished(&located->givens))
            located->role = ROLE_SOLUTION;
    }
}
