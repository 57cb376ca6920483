/* `mask`: finished grids into puzzles. */

#include "cli/arguments.h"
#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/orders.h"
#include "cli/shelf.h"
#include "engine/kinds.h"
#include "report/findings.h"

typedef struct {
    Job job;
    bool is_finished, is_possible;
    Masking outcome;
    Analysis analysis;
} MaskJob;

typedef struct {
    Shelf shelf;
    Seed seed;
    Order order;
} Masker;

/* Where a table has a puzzle and its answer, the answer is the finished grid. */
static bool is_subject(const LocatedGrid *found) {
    return found->role != ROLE_CANDIDATES && grid_is_full(&found->cells);
}

static void mask(Job *job, const void *data) {
    const Masker *masker = data;
    MaskJob *own = (MaskJob *)job;
    const Kind *kind = kind_of(&job->found.cells);
    Puzzle puzzle = {.solution = job->found.cells};
    Order order = masker->order;
    own->is_finished = kind->count_solutions(&job->found.cells, 1, FULL_BUDGET, NULL) == 1;
    own->is_possible = orders_settle(&order, job->found.cells.shape, NULL);
    if (!own->is_finished || !own->is_possible)
        return;
    Random random = random_stream(masker->seed.number, job->index);
    own->outcome = kind->mask(&order.request, &random, &puzzle);
    own->analysis = analysis_of(&puzzle);
    if (own->outcome == MASKED || own->outcome == MASK_OTHER_LEVEL)
        analysis_complete(&own->analysis, own->outcome == MASKED ? shelf_wants(&masker->shelf) : ANALYSIS_LEVEL);
}

static void tell_additions(const Masker *masker, const MaskJob *own) {
    SquareSet added = {{0}};
    for (int square = 0; square < MAX_SQUARES; square++)
        if (own->analysis.givens.squares[square] && !set_has(&masker->order.request.pattern, square))
            set_add(&added, square);
    g_autofree char *names = square_list(&job_words, &own->job.found, &added, MAX_SQUARES);
    if (set_count(&added))
        job_say(&own->job, EXIT_FINE, "added %d given%s to the pattern: %s.", set_count(&added),
                plural(set_count(&added)), names);
}

static bool tell(Job *job, void *data) {
    Masker *masker = data;
    const MaskJob *own = (MaskJob *)job;
    g_autoptr(GError) error = NULL;
    Order order = masker->order;
    if (orders_settle(&order, job->found.cells.shape, &error) && own->is_finished && own->outcome == MASK_TOO_RARE)
        orders_fail(&order, MADE_TOO_RARE, 0, &error);
    if (error)
        job_say(job, EXIT_UNDONE, "%s", error->message);
    else if (!own->is_finished)
        job_say(job, EXIT_FAULT, "the grid breaks a rule, so it cannot be masked. 'sheetdoku check' says where.");
    else if (own->outcome == MASK_AMBIGUOUS)
        job_say(job, EXIT_FAULT,
                order.request.has_pattern
                    ? "this pattern leaves several solutions. --repair adds as few givens as it can."
                    : "even all its clues leave several solutions. --level beginner adds given squares.");
    else if (own->outcome == MASK_OTHER_LEVEL)
        job_say(job, EXIT_FAULT, "that makes a puzzle of the level %s. Try %sanother --level.",
                level_names[own->analysis.grade.level], order.request.has_pattern ? "--repair, or " : "");

    else if (order.request.repairs)
        tell_additions(masker, own);
    bool is_masked = own->is_finished && own->is_possible && own->outcome == MASKED;
    return !is_masked || shelf_add(&masker->shelf, &own->analysis, job->file, &job->found);
}

static bool read_order(const Arguments *arguments, Order *order, GError **error) {
    g_autoptr(GArray) orders = orders_read(arguments, LEVEL_MEDIUM, error);
    if (!orders)
        return false;
    *order = g_array_index(orders, Order, 0);
    order->request.has_solution = true;
    order->request.repairs = arguments->switches[OPT_REPAIR];
    if (orders->len > 1 || order->count > 1)
        return fail(error, FAIL_USAGE,
                    "mask makes one puzzle from each grid, so --level takes one level and no count.");
    return order->request.has_pattern || arguments_forbid(arguments, WITH(OPT_REPAIR), "with --pattern", error);
}

static bool run(const Arguments *arguments, GError **error) {
    Masker masker = {0};
    Visit visit = {.makes_books = true,
                   .job_size = sizeof(MaskJob),
                   .selects = is_subject,
                   .work = mask,
                   .take = tell,
                   .data = &masker,
                   .lack = "it has no finished grid. To mask a puzzle's solution, pipe it from 'sheetdoku solve'."};
    bool done = read_order(arguments, &masker.order, error) && seed_read(arguments, &masker.seed, error) &&
                shelf_open(&masker.shelf, arguments, error) && inputs_visit(arguments, &visit, error) &&
                shelf_finish_seeded(&masker.shelf, arguments, &masker.seed, error);
    shelf_clear(&masker.shelf);
    return done;
}

const Command mask_command = {
    .name = "mask",
    .operands = MANY_OPERANDS,
    .operand_name = "FILE...",
    .summary = "Turn finished grids into puzzles that have one solution.",
    EXAMPLES("mask grids.txt --level hard", "mask grids.txt --clues 36 --balanced",
             "mask grids.txt --pattern heart.txt --repair"),
    .options = READ_OPTIONS | SHELF_OPTIONS | MAKE_OPTIONS | WITH(OPT_SKIP_FAULTY) | WITH(OPT_REPAIR),
    .run = run,
};
