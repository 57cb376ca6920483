#include "read/locate/bare_grids.h"

#include "base/words.h"
#include "model/shapes.h"
#include "read/bare_grid.h"
#include "read/locate/place_list.h"
#include "read/quick_count.h"
#include "read/thresholds.h"

#include <string.h>

/* Of a bare grid's digits, for it to be a position in a puzzle. */
static const Fraction FEWEST_RIGHT = {3, 4};

void bare_grid_adopt(PairingGrid *grid, const PairingGrid *puzzle) {
    LocatedGrid *located = &grid->located;
    Grid ruled = puzzle->located.cells;
    memcpy(ruled.squares, located->cells.squares, sizeof ruled.squares);
    located->cells = ruled;
    located->placement.shape = ruled.shape;
    grid->is_bare = false;
    grid->is_kind_guessed = false;
}

static bool is_bare(const PairingGrid *grid) {
    return grid->is_bare || shape_is_plain(grid->located.cells.shape);
}

static bool is_ruled_puzzle(const PairingGrid *grid) {
    const LocatedGrid *located = &grid->located;
    return !is_bare(grid) && !grid->is_refused && !located->cells.shape.blocks && located->role == ROLE_PUZZLE &&
           !located->of && !grid_is_full(&located->givens);
}

/* How many of a grid's digits are those of a puzzle's solution; 0 if too few. A label outranks that. */
static int rate(const PairingGrid *grid, const PairingGrid *puzzle) {
    const Grid *cells = &grid->located.cells;
    if (shape_squares(puzzle->located.cells.shape) != shape_squares(cells->shape) || puzzle->solutions != 1)
        return 0;
    int right = 0;
    for (int square = 0; square < shape_squares(cells->shape); square++)
        right += cells->squares[square] == puzzle->solution.squares[square];
    int digits = grid_filled(cells);
    bool is_answer = grid->label.type == LABEL_ANSWER && puzzle->label.number == grid->label.number;
    bool could_be_chance = cells->shape.size <= LARGEST_CHANCE_SIZE && !grid->is_bare && !is_answer;
    if (right < fewest_telling_digits(cells->shape.size) || (could_be_chance && right < digits))
        return 0;
    return is_at_least(right, is_answer ? ONE_HALF : FEWEST_RIGHT, digits) ? right + is_answer * MAX_SQUARES : 0;
}

/* In a list, only a finished grid answers a puzzle. The few digits of the smallest classic puzzles fit by chance. */
static bool may_be_position(const Locator *locator, const PairingGrid *grid) {
    const Grid *cells = &grid->located.cells;
    if (!is_bare(grid) || !may_belong(grid) || grid->label.type == LABEL_PUZZLE)
        return false;
    return grid_is_full(cells) ||
           (!is_in_list(grid) && (grid->is_bare || grid->located.cells.shape.size > SMALLEST_SUDOKU ||
                                  locator->overrides->kind != DEFAULT_KIND));
}

/* `puzzles` are in reading order, and `next` is the first of them after the grid. */
static void join_best_puzzle(PairingGrid *grid, const GPtrArray *puzzles, guint next) {
    PairingGrid *best = NULL;
    int best_rating = 0;
    for (guint i = next - MIN(next, NEIGHBOURS); i < MIN(puzzles->len, next + NEIGHBOURS); i++) {
        int rating = rate(grid, puzzles->pdata[i]);
        if (rating > best_rating) {
            best = puzzles->pdata[i];
            best_rating = rating;
        }
    }
    if (!best)
        return;
    bare_grid_adopt(grid, best);
    pairing_join(grid, best);
}

static void join_positions(const Locator *locator) {
    const GPtrArray *grids = locator->grids;
    g_autoptr(GPtrArray) puzzles = g_ptr_array_new();
    bool has_positions = false;
    for (guint i = 0; i < grids->len; i++) {
        has_positions |= may_be_position(locator, grids->pdata[i]);
        if (is_ruled_puzzle(grids->pdata[i]))
            g_ptr_array_add(puzzles, grids->pdata[i]);
    }
    if (!has_positions || !puzzles->len)
        return;
    for (guint i = 0; i < puzzles->len; i++) {
        PairingGrid *puzzle = puzzles->pdata[i];
        puzzle->solutions = quick_count(&puzzle->located.givens, &puzzle->solution);
    }
    for (guint i = 0, next = 0; i < grids->len; i++) {
        if (next < puzzles->len && grids->pdata[i] == puzzles->pdata[next])
            next++;
        else if (may_be_position(locator, grids->pdata[i]))
            join_best_puzzle(grids->pdata[i], puzzles, next);
    }
}

static void take_users_kind(const Locator *locator, PairingGrid *grid) {
    LocatedGrid *located = &grid->located;
    KindId kind = locator->overrides->kind;
    if (bare_grid_convert(&located->cells, kind)) {
        /* Its givens, or its puzzle's, were those of a classic puzzle. */
        if (shape_has(located->cells.shape, RULES_OF_MARKS)) {
            located->givens = located->cells;
            located->givens_style = NULL;
            located->of = NULL;
        }
        located->givens.shape = located->placement.shape = located->cells.shape;
        return;
    }
    grid->is_refused = true;
    if (grid->is_doubtful || (located->role != ROLE_PUZZLE && !grid->is_fixed))
        return;
    g_autofree char *place = located_place_name(message_words(), located);
    g_autofree char *refusal = bare_grid_refusal(&located->cells, kind, place);
    remarks_add(locator->remarks, REMARK_FAULT, "kind", "%s", refusal);
}

/* What belongs to a refused puzzle goes with it. */
static void drop_refused(GPtrArray *grids) {
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        const PairingGrid *puzzle = (const PairingGrid *)grid->located.of;
        const PairingGrid *board = (const PairingGrid *)grid->located.board;
        grid->is_refused |= (puzzle && puzzle->is_refused) || (board && board->is_refused);
    }
    guint kept = 0;
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        if (grid->is_refused)
            continue;
        grids->pdata[i] = grids->pdata[kept];
        grids->pdata[kept++] = grid;
    }
    g_ptr_array_set_size(grids, (gint)kept);
}

/* Those that are read, or else those that are not until the user names the kind. */
static GPtrArray *guessed_as(const Locator *locator, KindId kind, bool are_read) {
    GPtrArray *guessed = g_ptr_array_new();
    for (guint i = 0; i < locator->grids->len; i++) {
        PairingGrid *grid = locator->grids->pdata[i];
        if (grid->is_kind_guessed && grid->located.cells.shape.kind == kind &&
            (are_read ? !grid->is_refused : grid->needs_kind_named))
            g_ptr_array_add(guessed, grid);
    }
    return guessed;
}

static void report_unasked(const Locator *locator, KindId id) {
    g_autoptr(GPtrArray) unasked = guessed_as(locator, id, false);
    if (!unasked->len)
        return;
    const Kind *kind = kind_by_id(id);
    g_autofree char *list = place_list(unasked);
    remarks_add(locator->remarks, REMARK_FAULT, "kind",
                /* TRANSLATORS: a list of ranges of cells; a kind of puzzle; the option's value for that kind. */
                MSG_PLURAL("%s looks like a %s, which is read only with ‹kind› %s.",
                           "%s each look like a %s, which is read only with ‹kind› %s.", unasked->len),
                list, MSG(kind->title), kind->name);
}

static const char *sentence_on_guesses(KindId kind, guint count) {
    if (kind_has_rule(kind, RULE_REGIONS))
        /* TRANSLATORS: a list of ranges of cells; a kind of puzzle; the option's value for classic Sudoku. */
        return MSG_PLURAL(
            "%s was read as a %s, to go by the borders or fills. For classic grids alone, add ‹kind› %s.",
            "%s were each read as a %s, to go by the borders or fills. For classic grids alone, add ‹kind› %s.", count);
    if (kind_has_rule(kind, RULE_DIAGONALS))
        /* TRANSLATORS: a list of ranges of cells; a kind of puzzle; the option's value for classic Sudoku. */
        return MSG_PLURAL(
            "%s was read as a %s, to go by the shaded diagonals. For classic grids alone, add ‹kind› %s.",
            "%s were each read as a %s, to go by the shaded diagonals. For classic grids alone, add ‹kind› %s.", count);
    /* TRANSLATORS: a list of ranges of cells; a kind of puzzle; the option's value for classic Sudoku. */
    return MSG_PLURAL("%s was read as a %s, to go by the outline. For classic grids alone, add ‹kind› %s.",
                      "%s were each read as a %s, to go by the outline. For classic grids alone, add ‹kind› %s.",
                      count);
}

static void report_guesses(const Locator *locator, KindId kind) {
    g_autoptr(GPtrArray) guessed = guessed_as(locator, kind, true);
    if (!guessed->len)
        return;
    g_autofree char *list = place_list(guessed);
    remarks_add(locator->remarks, REMARK_CHOICE, "kind", sentence_on_guesses(kind, guessed->len), list,
                MSG(kind_by_id(kind)->title), plain_kind()->name);
}

void settle_kinds(const Locator *locator) {
    join_positions(locator);
    bool has_guesses = false;
    for (guint i = 0; i < locator->grids->len; i++) {
        PairingGrid *grid = locator->grids->pdata[i];
        if (!grid->is_refused && is_bare(grid) && kind_takes_bare_grids(locator->overrides->kind))
            take_users_kind(locator, grid);
        has_guesses |= grid->is_kind_guessed;
    }
    for (KindId kind = DEFAULT_KIND; has_guesses && kind < KIND_COUNT; kind++) {
        report_unasked(locator, kind);
        report_guesses(locator, kind);
    }
    drop_refused(locator->grids);
}
