#include "read/text/collector.h"

#include "base/words.h"
#include "read/bare_grid.h"
#include "read/text/kinship.h"
#include "read/text/line.h"
#include "read/text/numbered_puzzles.h"

/* Remarks that are made once. Those on spellings come first. */
enum { ON_POSITION = SPELLINGS, ON_LONE_SOLUTION, ON_NO_PUZZLE, ON_COMMENT };

static void tell(const TextCollector *collector, RemarkWeight weight, const char *option, char *sentence) {
    collector->listener->remark(&(Remark){weight, option, sentence}, collector->listener->data);
}

void collector_report(const TextCollector *collector, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(MSG(format), arguments);
    va_end(arguments);
    tell(collector, REMARK_FAULT, NULL, sentence);
}

void collector_report_length(const TextCollector *collector, long line, int squares) {
    collector_report(collector,
                     /* TRANSLATORS: that is, no puzzle has so many squares. */
                     MSG_PLURAL("line %ld has %d square, which is no puzzle's number, so it was not read.",
                                "line %ld has %d squares, which is no puzzle's number, so it was not read.", squares),
                     line, squares);
}

static char *grid_from(long line) {
    /* TRANSLATORS: the subject of a message, on a grid that begins on this line of a text file. */
    return g_strdup_printf(MSG("the grid from line %ld"), line);
}

/* A list may hold millions of grids of one sort, so only the first is named, by the %s of `format`. */
static void say_once(TextCollector *collector, int topic, const char *option, long line, const char *format) {
    unsigned bit = 1U << topic;
    if (collector->said & bit)
        return;
    collector->said |= bit;
    g_autofree char *grid = grid_from(line);
    g_autofree char *sentence = g_strdup_printf(format, grid);
    tell(collector, REMARK_CHOICE, option, sentence);
}

void collector_say_commented_out(TextCollector *collector, long line) {
    say_once(collector, ON_COMMENT, NULL, line,
             /* TRANSLATORS: %s is such as "the grid in B2:J10" or "the grid from line 7". */
             MSG("%s, and any other like it, stands in a comment, so it was left out. To read it, take away the #."));
}

static void hand_over(TextCollector *collector, const LocatedGrid *located) {
    if (!collector->has_stopped)
        collector->has_stopped = !collector->listener->found(located, collector->listener->data);
}

static LocatedGrid dependant_of(const LocatedGrid *puzzle, Role role, const Grid *grid, long line) {
    LocatedGrid dependant = *puzzle;
    dependant.role = role;
    dependant.cells = *grid;
    dependant.of = puzzle;
    dependant.has_entry = false;
    dependant.line = line;
    return dependant;
}

static void hand_over_first_numbered(TextCollector *collector) {
    g_autofree NumberedPuzzle *first = g_queue_pop_head(&collector->numbered);
    hand_over(collector, &first->puzzle);
    if (!first->puzzle.has_entry)
        return;
    LocatedGrid solution = dependant_of(&first->puzzle, ROLE_SOLUTION, &first->solution, first->solution_line);
    hand_over(collector, &solution);
}

void collector_flush(TextCollector *collector) {
    while (collector->numbered.length)
        hand_over_first_numbered(collector);
    if (!collector->is_waiting)
        return;
    collector->is_waiting = false;
    bool is_lone_solution = collector->last_heading.expects == EXPECT_SOLUTION && collector->last.role == ROLE_SOLUTION;
    if (is_lone_solution && collector->has_seen_puzzle && !collector->overrides->is_for_audit)
        say_once(collector, ON_LONE_SOLUTION, NULL, collector->last.line,
                 /* TRANSLATORS: %s is such as "the grid in B2:J10" or "the grid from line 7". */
                 MSG("%s, and any other like it, is called a solution but does not stand beside its puzzle, so it was "
                     "left out."));
    else
        hand_over(collector, &collector->last);
}

static bool numbered_puzzle_waits(const TextCollector *collector) {
    return collector->is_waiting && collector->last_number && collector->last.role == ROLE_PUZZLE;
}

/* Nothing more can stand beside the last grid. */
static void leave_last(TextCollector *collector) {
    if (numbered_puzzle_waits(collector)) {
        numbered_puzzles_add(&collector->numbered, collector->last_number, &collector->last);
        collector->is_waiting = false;
    } else if (collector->is_waiting) {
        collector_flush(collector);
    }
    while (numbered_puzzles_first_is_due(&collector->numbered))
        hand_over_first_numbered(collector);
}

static void begin_game(TextCollector *collector, const SpeltGrid *spelt, long line) {
    LocatedGrid *last = &collector->last;
    Role role = grid_is_full(&spelt->grid) ? ROLE_SOLUTION : ROLE_PUZZLE;
    collector->is_one_of_several =
        collector->is_waiting && last->role == role && collector->last_heading.object == collector->heading.object;
    leave_last(collector);
    last->role = role;
    last->cells = spelt->grid;
    last->givens = spelt->grid;
    last->symbols = spelt->symbols ? spelt->symbols : line_symbols(spelt->grid.shape);
    last->has_entry = false;
    last->line = line;
    last->label = collector->label;
    collector->last_heading = collector->heading;
    collector->last_number = collector->title.names_solution ? 0 : collector->title.number;
    collector->is_waiting = true;
    collector->has_position = false;
    collector->has_solution = false;
    collector->has_seen_puzzle |= last->role == ROLE_PUZZLE;
}

static void add_to_game(TextCollector *collector, Role role, const Grid *grid, long line) {
    LocatedGrid dependant = dependant_of(&collector->last, role, grid, line);
    dependant.is_named_position = collector->heading.expects == EXPECT_POSITION;
    collector->last.has_entry |= role != ROLE_CANDIDATES;
    collector->has_position |= role == ROLE_ENTRY;
    collector->has_solution |= role == ROLE_SOLUTION;
    collector_flush(collector);
    hand_over(collector, &dependant);
}

/* A position in which nothing was entered adds nothing to its puzzle. */
static void add_position(TextCollector *collector, const Grid *grid, long line) {
    if (grid_filled(grid) && !grid_equal(grid, &collector->last.cells))
        add_to_game(collector, grid_is_full(grid) ? ROLE_SOLUTION : ROLE_ENTRY, grid, line);
}

static void say_position(TextCollector *collector, long line) {
    say_once(collector, ON_POSITION, "all-given", line,
             /* TRANSLATORS: %s is such as "the grid in B2:J10" or "the grid from line 7". */
             MSG("%s, and any other like it, repeats the givens of the puzzle beside it, so it was read as a position "
                 "in that puzzle. ‹all-given› reads it as a puzzle of its own."));
}

/* A saved game ends with the pencil marks of its position, which has been read already. */
static void add_likely_position(TextCollector *collector, const SpeltGrid *spelt, long line) {
    bool is_in_saved_game = collector->has_position || collector->last_heading.expects == EXPECT_GAME;
    if (spelt->spelling == SPELT_AS_CANDIDATES && is_in_saved_game) {
        add_to_game(collector, ROLE_CANDIDATES, &spelt->grid, line);
        return;
    }
    if (!grid_equal(&spelt->grid, &collector->last.cells))
        say_position(collector, line);
    add_position(collector, &spelt->grid, line);
}

/* Our own records name the boxes after the puzzle alone. */
static SpeltGrid in_boxes_of_last(const TextCollector *collector, const SpeltGrid *spelt) {
    SpeltGrid boxed = *spelt;
    Shape shape = collector->last.cells.shape;
    if (shape.size == spelt->grid.shape.size && shape.kind == spelt->grid.shape.kind)
        boxed.grid.shape = shape;
    return boxed;
}

/* False if the grid has nothing to do with the last puzzle. */
static bool join_last_puzzle(TextCollector *collector, const SpeltGrid *spelt, long line) {
    SpeltGrid boxed;
    if (kinship_has_other_key(collector)) {
        boxed = in_boxes_of_last(collector, spelt);
        spelt = &boxed;
    }
    const Grid *grid = &spelt->grid;
    if (!kinship_is_possible(collector, grid))
        return false;
    bool takes_positions = !collector->overrides->all_given;
    if (kinship_is_solution(collector, grid, line) || (takes_positions && kinship_is_named_position(collector, grid)))
        add_position(collector, grid, line);
    else if (takes_positions && kinship_is_likely_position(collector, spelt))
        add_likely_position(collector, spelt, line);
    else
        return false;
    return true;
}

static void add_before_last(TextCollector *collector, const SpeltGrid *spelt, long line) {
    LocatedGrid earlier = collector->last;
    Expectation named = collector->last_heading.expects;
    if (earlier.role != ROLE_SOLUTION && named != EXPECT_POSITION && named != EXPECT_SOLUTION)
        say_position(collector, earlier.line);
    collector->is_waiting = false;
    begin_game(collector, spelt, line);
    add_position(collector, &earlier.cells, earlier.line);
}

static void add_puzzle(TextCollector *collector, const SpeltGrid *spelt, long line) {
    if (kinship_is_puzzle_of_last(collector, &spelt->grid, line))
        add_before_last(collector, spelt, line);
    else
        begin_game(collector, spelt, line);
}

static void add_marked_game(TextCollector *collector, const SpeltGrid *spelt, long line) {
    SpeltGrid puzzle = *spelt;
    FOR_EACH_SQUARE (square, &spelt->entered)
        puzzle.grid.squares[square] = 0;
    begin_game(collector, &puzzle, line);
    add_position(collector, &spelt->grid, line);
}

/* False unless the grid is the solution of a numbered puzzle in a run of several. */
static bool answer_by_number(TextCollector *collector, const Grid *grid, long line) {
    const Title *title = &collector->title;
    if (!title->names_solution || !collector->numbered.length || !grid_is_full(grid))
        return false;
    if (numbered_puzzle_waits(collector) && title->number == collector->last_number) {
        leave_last(collector);
        collector->last = (LocatedGrid){0};
    }
    return numbered_puzzles_answer(&collector->numbered, title->number, grid, line);
}

/* False, with a report, if a bare grid cannot be of the kind that the user named. */
static bool take_kind(const TextCollector *collector, Grid *grid, long line) {
    KindId kind = collector->overrides->kind;
    if (!kind_takes_bare_grids(kind) || bare_grid_convert(grid, kind))
        return true;
    g_autofree char *place = grid_from(line);
    g_autofree char *sentence = bare_grid_refusal(grid, kind, place);
    tell(collector, REMARK_FAULT, "kind", sentence);
    return false;
}

static void add_grid(TextCollector *collector, const SpeltGrid *spelt, long line) {
    if (spelt->spelling != SPELT_PLAINLY)
        say_once(collector, (int)spelt->spelling, spelling_option(spelt->spelling), line,
                 spelling_remark(spelt->spelling));
    if (collector->heading.expects == EXPECT_NO_PUZZLE)
        say_once(collector, ON_NO_PUZZLE, NULL, line,
                 /* TRANSLATORS: %s is such as "the grid in B2:J10" or "the grid from line 7". */
                 MSG("%s, and any other like it, is no puzzle, to go by its name, so it was left out."));
    else if (set_count(&spelt->entered) && !collector->overrides->all_given)
        add_marked_game(collector, spelt, line);
    else if (!answer_by_number(collector, &spelt->grid, line) && !join_last_puzzle(collector, spelt, line))
        add_puzzle(collector, spelt, line);
}

static void add_bare_grid(TextCollector *collector, const SpeltGrid *bare, long line) {
    SpeltGrid spelt = *bare;
    if (kinship_take_rules(collector, &spelt.grid, line) || take_kind(collector, &spelt.grid, line))
        add_grid(collector, &spelt, line);
}

void collector_add(TextCollector *collector, const SpeltGrid *spelt, long line) {
    bool may_take_rules =
        kind_takes_bare_grids(collector->overrides->kind) || !shape_is_plain(collector->last.cells.shape);
    if (may_take_rules && shape_is_plain(spelt->grid.shape) && collector->heading.expects != EXPECT_NO_PUZZLE)
        add_bare_grid(collector, spelt, line);
    else
        add_grid(collector, spelt, line);
    if (!collector->heading.key)
        collector->heading.expects = EXPECT_PUZZLE;
    collector->title = (Title){0};
    collector->label = (PrintedLabel){0};
}
