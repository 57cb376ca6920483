/* `mask`: finished grids into puzzles. */
#include "engine/kinds.h"
#include "jobs/common/events.h"
#include "jobs/common/puzzle_sink.h"
#include "jobs/common/refusals.h"
#include "jobs/job_table.h"
#include "report/names.h"
#include "report/terms.h"

#include <string.h>

typedef struct {
    InputGrid input;
    Grid finished; /* of the kind that is to be made */
    bool keeps_rules;
    Masking outcome;   /* if it keeps them, and the order suits its shape */
    Analysis analysis; /* likewise */
} MaskedGrid;

typedef struct {
    Job *job;
    PuzzleSink *sink;
    Seed seed;
    Order order; /* not resolved, since grids differ in shape */
} MaskRun;

/* Where a table has a puzzle and its answer, the answer is the finished grid. */
static bool is_finished_grid(const LocatedGrid *located) {
    return located->role != ROLE_CANDIDATES && grid_is_full(&located->cells);
}

/* The reader has applied ‹kind› to all but grids with further rules of their own. */
static KindId kind_wanted(const MaskRun *masking, const Grid *cells) {
    bool has_own_kind = shape_has(cells->shape, RULES_INSIDE_GRID);
    return (KindId)(has_own_kind ? job_choice(masking->job, OPT_KIND, cells->shape.kind) : cells->shape.kind);
}

/* A grid keeps its own marks, unless the user asks for another kind or for other operations. */
static Grid finished_grid_for(const MaskRun *masking, const Grid *cells) {
    const Kind *kind = kind_by_id(kind_wanted(masking, cells));
    bool is_other_kind = kind != kind_of(cells);
    if (!is_other_kind && !masking->order.request.operations)
        return *cells;
    if (!kind_has_size(kind, cells->shape.size))
        return *cells;
    Grid bare = grid_blank(is_other_kind ? kind->shape(cells->shape.size) : cells->shape);
    bool needs_more = shape_has(bare.shape, RULE_REGIONS | RULE_OUTSIDE_SUMS);
    if (needs_more || shape_squares(bare.shape) != shape_squares(cells->shape))
        return *cells;
    memcpy(bare.squares, cells->squares, sizeof bare.squares);
    return bare;
}

/* One solution may have no puzzle in its level's band of effort, and then any of that level will do. */
static Masking mask_within_band(const Kind *kind, Request request, Random *random, Puzzle *puzzle) {
    if (band_is_set(request.effort)) {
        Request hasty = request;
        hasty.is_hasty = true;
        Puzzle trial = *puzzle;
        if (kind->mask(&hasty, random, &trial) == MASKED) {
            *puzzle = trial;
            return MASKED;
        }
    }
    request.effort = (EffortBand){0};
    return kind->mask(&request, random, puzzle);
}

static void mask(InputGrid *input, const void *data) {
    const MaskRun *masking = data;
    MaskedGrid *grid = (MaskedGrid *)input;
    grid->finished = finished_grid_for(masking, &input->located.cells);
    Puzzle puzzle = {.solution = grid->finished};
    const Kind *kind = kind_of(&puzzle.solution);
    Order order = masking->order;
    grid->keeps_rules = kind->count_solutions(&puzzle.solution, 1, FULL_BUDGET, NULL) == 1;
    if (!grid->keeps_rules || !order_resolve(&order, puzzle.solution.shape, NULL))
        return;
    Random random = random_stream(request_seed(&order.request, masking->seed.number), input->index);
    grid->outcome = mask_within_band(kind, order.request, &random, &puzzle);
    grid->analysis = analysis_of(&puzzle);
    if (grid->outcome == MASKED)
        analysis_complete(&grid->analysis, puzzle_sink_wants(masking->sink));
    else if (grid->outcome == MASK_OTHER_LEVEL)
        analysis_complete(&grid->analysis, ANALYSIS_LEVEL);
}

static void report_additions(const MaskRun *masking, const MaskedGrid *grid) {
    SquareSet added = {{0}};
    for (int square = 0; square < MAX_SQUARES; square++)
        if (grid->analysis.givens.squares[square] && !set_has(&masking->order.request.pattern, square))
            set_add(&added, square);
    int count = set_count(&added);
    if (!count)
        return;
    g_autofree char *names = square_list(message_words(), &grid->input.located, &added, MAX_SQUARES);
    input_grid_say(masking->job, &grid->input, SHEETDOKU_NOTE_CHOICE, NULL,
                   /* TRANSLATORS: a number, and a list of squares. */
                   MSG_PLURAL("added %d given to the pattern: %s.", "added %d givens to the pattern: %s.", count),
                   count, names);
}

/* For a grid that the order suits, and that still gave no puzzle. */
static void report_fault(Job *job, const MaskedGrid *grid, bool has_pattern) {
    const InputGrid *input = &grid->input;
    if (!grid->keeps_rules)
        input_grid_say(job, input, SHEETDOKU_FAULT_PUZZLE, NULL,
                       "the grid breaks a rule, so it cannot be masked. Checking it says where.");
    else if (grid->outcome == MASK_OTHER_LEVEL && grid_has_marks(&grid->finished))
        input_grid_say(job, input, SHEETDOKU_FAULT_PUZZLE, "level",
                       "its own clues make a puzzle of the level %s. Try another ‹level›, or give its squares alone, "
                       "with ‹kind›, for new ones.",
                       level_term(message_words(), grid->analysis.grade.level));
    else if (grid->outcome == MASK_OTHER_LEVEL)
        input_grid_say(job, input, SHEETDOKU_FAULT_PUZZLE, "level",
                       has_pattern ? MSG("that makes a puzzle of the level %s. Try ‹repair›, or another ‹level›.")
                                   : MSG("that makes a puzzle of the level %s. Try another ‹level›."),
                       level_term(message_words(), grid->analysis.grade.level));
    else if (has_pattern)
        input_grid_say(job, input, SHEETDOKU_FAULT_PUZZLE, "repair",
                       "this pattern leaves several solutions. ‹repair› adds as few givens as it can.");
    else
        input_grid_say(job, input, SHEETDOKU_FAULT_PUZZLE, "level",
                       /* TRANSLATORS: leave "beginner" as it is: it is typed so. */
                       "even all its clues leave several solutions. ‹level› beginner adds given squares.");
}

static bool take_puzzle(InputGrid *input, void *data) {
    const MaskRun *masking = data;
    const MaskedGrid *grid = (MaskedGrid *)input;
    g_autoptr(GError) error = NULL;
    Order order = masking->order;
    order.solution = grid->keeps_rules ? &grid->finished : NULL;
    KindId wanted = kind_wanted(masking, &input->located.cells);
    if (wanted != grid->finished.shape.kind) {
        input_grid_say(masking->job, input, SHEETDOKU_FAULT_PUZZLE, "kind",
                       "this %s cannot be made into a %s. Leave out ‹kind›.", MSG(kind_of(&grid->finished)->title),
                       MSG(kind_by_id(wanted)->title));
        return true;
    }
    if (order_resolve(&order, grid->finished.shape, &error) && grid->keeps_rules && grid->outcome == MASK_TOO_RARE)
        order_fail(&order, MADE_TOO_RARE, 0, &error);
    if (error) {
        input_grid_say(masking->job, input, (SheetdokuCode)error->code, error_option(error), "%s", error->message);
        return true;
    }
    if (!grid->keeps_rules || grid->outcome != MASKED) {
        report_fault(masking->job, grid, order.request.has_pattern);
        return true;
    }
    if (order.request.repairs)
        report_additions(masking, grid);
    return puzzle_sink_add(masking->sink, &grid->analysis, input);
}

static bool read_order(const Job *job, Order *order, GError **error) {
    g_autoptr(GArray) orders = orders_read(job, LEVEL_MEDIUM, error);
    if (!orders)
        return false;
    *order = g_array_index(orders, Order, 0);
    order->request.has_solution = true;
    order->request.repairs = job_has(job, OPT_REPAIR);
    if (orders->len > 1 || order->count > 1)
        return fail_option(error, FAIL_USAGE, "level",
                           "mask makes one puzzle from each grid, so ‹level› takes one level and no count.");
    return order->request.has_pattern ||
           job_forbid(job, OPTION_LIST(OPT_REPAIR), "‹%s› applies only with ‹pattern›.", error);
}

static bool run(Job *job, GError **error) {
    g_auto(PuzzleSink) sink = {0};
    MaskRun masking = {.job = job, .sink = &sink};
    GridVisitor visitor = {
        .grid_size = sizeof(MaskedGrid),
        .selects = is_finished_grid,
        .work = mask,
        .take = take_puzzle,
        .data = &masking,
        .none_selected = TR_LATER("it has no finished grid. To mask a puzzle's solution, solve the puzzle first.")};
    return read_order(job, &masking.order, error) && seed_read(job, &masking.seed, error) &&
           puzzle_sink_open(&sink, job, error) &&
           (outputs_want_records(&sink.outputs) ||
            job_forbid(job, OPTION_LIST(OPT_EDITS), "‹%s› applies only with ‹json›.", error)) &&
           puzzle_sink_visit(&sink, visitor, error) && puzzle_sink_finish_seeded(&sink, &masking.seed, error);
}

const JobType mask_job = {
    .info = {.name = "mask",
             .summary = "Turn finished grids into puzzles that have one solution.",
             .input_count = SHEETDOKU_MANY_INPUTS,
             .input_label = "FILE..."},
    .options = OPTION_LIST(READ_OPTIONS, MAKE_OPTIONS, OUTPUT_OPTIONS, BOOK_OPTIONS, OPT_PRETTY, OPT_JOBS,
                           OPT_SKIP_FAULTY, OPT_REPAIR, OPT_EDITS),
    .run = run,
};
