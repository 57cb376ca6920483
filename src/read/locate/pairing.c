#include "read/locate/pairing.h"

#include "base/words.h"
#include "model/remarks.h"
#include "read/locate/grid_table.h"
#include "read/locate/label_pairing.h"
#include "read/locate/likeness.h"
#include "read/locate/place_list.h"
#include "read/locate/row_pairing.h"
#include "read/locate/working_tables.h"
#include "read/quick_count.h"
#include "read/thresholds.h"

#include <string.h>

static bool may_be_puzzle(const PairingGrid *grid) {
    return grid->located.role == ROLE_PUZZLE && !grid->located.of && !grid->is_doubtful &&
           !grid_is_full(&grid->located.givens);
}

/* A key that two puzzles have says nothing, and maps to NULL. */
static void insert_if_unique(GHashTable *puzzles, void *key, PairingGrid *puzzle) {
    g_hash_table_insert(puzzles, key, g_hash_table_contains(puzzles, key) ? NULL : puzzle);
}

static void join_by_content(PairingGrid *grid, PairingGrid *puzzle) {
    if (is_working_table_for(grid, puzzle))
        set_aside(grid);
    else
        pairing_join(grid, puzzle);
}

typedef enum { AS_ENTRIES_ONLY, AS_COPY } LikenessType;

/* `is_earlier` is whether the puzzle comes before the grid. */
static int rate(LikenessType type, const PairingGrid *grid, const PairingGrid *puzzle, bool is_earlier) {
    const Grid *cells = &grid->located.cells;
    if (!shape_equal(puzzle->located.cells.shape, cells->shape) || !may_be_puzzle(puzzle) ||
        (!shape_is_plain(cells->shape) && !grid_rules_equal(&puzzle->located.cells, cells)))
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
        join_by_content(grid, best);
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

/* Of two grids with the same givens, the original has less in it, or else is not computed. */
static bool is_likelier_original(const PairingGrid *grid, const PairingGrid *other) {
    return grid_filled(&grid->located.cells) + grid->is_derived <
           grid_filled(&other->located.cells) + other->is_derived;
}

/* A grid with another's givens is an entry grid if it has more in it or merely shows them, and otherwise a repeat. */
static void pair_by_givens(GPtrArray *grids) {
    g_autoptr(GHashTable) originals = grid_table_new();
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
            join_by_content(grid, original);
    }
}

/* A finished grid that is exactly the solution of one puzzle, however far away. */
static void pair_by_solution(GPtrArray *grids) {
    g_autoptr(GHashTable) by_solution = grid_table_new();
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

static void report_dropped(const GPtrArray *grids, GArray *remarks) {
    g_autoptr(GPtrArray) dropped = g_ptr_array_new();
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        if (grid->is_doubtful && grid->scored.stands_out)
            g_ptr_array_add(dropped, grid);
    }
    if (!dropped->len)
        return;
    g_autofree char *list = place_list(dropped);
    remarks_add(
        remarks, REMARK_CHOICE, "range",
        /* TRANSLATORS: a list of ranges of cells. A working table holds a solver's calculations, not a puzzle. */
        MSG_PLURAL("%s was taken for a working table, and left out. To read a puzzle there, name it with ‹range›; to "
                   "read entries, with ‹entry›.",
                   "%s were taken for working tables, and left out. To read a puzzle there, name it with ‹range›; to "
                   "read entries, with ‹entry›.",
                   dropped->len),
        list);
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

/* For a grid that belongs to no other. Typed candidates are a puzzle if their single values make one. */
static void settle_role(PairingGrid *grid) {
    LocatedGrid *located = &grid->located;
    if (located->role == ROLE_PUZZLE && is_finished(&located->givens))
        located->role = ROLE_SOLUTION;
    else if (located->role == ROLE_CANDIDATES && !grid->is_derived && quick_count(&located->givens, NULL) == 1)
        located->role = ROLE_PUZZLE;
}

void pairing_run(GPtrArray *grids, bool is_own_format, GArray *remarks) {
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        grid->is_one_of_many = grids->len > 2;
        grid->solutions = grid->located.role == ROLE_PUZZLE ? quick_count(&grid->located.givens, &grid->solution) : 0;
    }
    pair_by_label(grids, is_own_format);
    pair_by_row(grids);
    set_aside_working_tables(grids);
    pair_by_likeness(grids, AS_ENTRIES_ONLY);
    pair_by_givens(grids);
    pair_by_solution(grids);
    pair_by_likeness(grids, AS_COPY);
    report_dropped(grids, remarks);
    drop_doubtful(grids);
    for (guint i = 0; i < grids->len; i++)
        settle_role(grids->pdata[i]);
}
