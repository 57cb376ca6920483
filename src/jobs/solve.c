/* `solve`: gives solutions, or fills them into a copy of the workbook. */
#include "base/string_pool.h"
#include "engine/kinds.h"
#include "jobs/common/copies.h"
#include "jobs/common/events.h"
#include "jobs/common/inputs.h"
#include "jobs/job_table.h"
#include "report/record.h"
#include "workbook/copy/solution_copy.h"

typedef struct {
    InputGrid input;
    Solutions solutions;
    Grid solution;
} SolvedGrid;

typedef struct {
    Job *job;
    Copies *copies;
    GPtrArray *to_fill; /* of the file in hand, if it gets a copy */
    long count;
} Solving;

static void solve(InputGrid *input, const void *data) {
    (void)data;
    SolvedGrid *grid = (SolvedGrid *)input;
    grid->solutions = solutions_of(kind_of(&input->located.givens), &input->located.givens, &grid->solution);
}

static bool write_record(Outputs *outputs, const SolvedGrid *grid, const Grid *solution) {
    const LocatedGrid *located = &grid->input.located;
    g_autoptr(json_t) record = record_new(located->cells.shape, grid->input.file, located);
    record_set_grid(record, "puzzle", &located->givens);
    record_set_text(record, "solutions", solutions_names[grid->solutions]);
    record_set_grid(record, "solution", solution);
    return outputs_write_record(outputs, record);
}

static bool take_solution(InputGrid *input, void *data) {
    Solving *solving = data;
    const SolvedGrid *grid = (SolvedGrid *)input;
    const LocatedGrid *located = &input->located;
    Outputs *outputs = &solving->copies->lists;
    bool takes_any = grid->solutions == SOLUTIONS_MULTIPLE && job_has(solving->job, OPT_ANY);
    const Grid *solution = grid->solutions == SOLUTIONS_UNIQUE || takes_any ? &grid->solution : NULL;
    solving->count++;

    /* In a list of results, `none` or `multiple` in the solution's place is message enough. */
    bool result_tells_all = !located->sheet && !solving->copies->target && !takes_any;
    input_grid_report_faults(solving->job, input, result_tells_all ? SOLUTIONS_UNIQUE : grid->solutions);
    input_grid_suggest_kind(solving->job, input, grid->solutions);
    if (grid->solutions != SOLUTIONS_UNIQUE)
        job_count_fault(solving->job);

    if (solving->copies->target && solution) {
        GridToFill to_fill = {located->board ? *located->board : *located, *solution};
        g_ptr_array_add(solving->to_fill, g_memdup2(&to_fill, sizeof to_fill));
    }
    if (outputs_want_records(outputs) && !write_record(outputs, grid, solution))
        return false;
    return solution ? outputs_write_grid(outputs, solution, &located->givens)
                    : outputs_write_line(outputs, solutions_names[grid->solutions]);
}

static void forget_grids(void *data) {
    const Solving *solving = data;
    g_ptr_array_set_size(solving->to_fill, 0);
}

static bool write_copy(const char *file, const Source *source, void *data, GError **error) {
    const Solving *solving = data;
    if (!solving->copies->target)
        return true;
    if (!solving->to_fill->len) {
        job_say(solving->job, SHEETDOKU_FAULT_NOT_WRITTEN, NULL,
                "%s: no copy was written, because no puzzle has exactly one solution.", file);
        return true;
    }
    GPtrArray *to_fill = solving->to_fill;
    g_auto(Copy) copy = {0};
    if (!copy_begin(&copy, solving->copies, file, source, to_fill, error))
        return false;
    FillTotals totals = solutions_fill(copy.patch, copy.grids, to_fill);
    g_autoptr(StringPool) pool = pool_new();
    const char *contents = pool_printf(
        pool, MSG_PLURAL("%u puzzle filled in, in blue", "%u puzzles filled in, in blue", (long)totals.filled),
        totals.filled);
    if (totals.wrong)
        contents = pool_printf(pool,
                               /* TRANSLATORS: it begins with "3 puzzles filled in, in blue". */
                               MSG_PLURAL("%s, over %d wrong or unreadable square",
                                          "%s, over %d wrong or unreadable squares", totals.wrong),
                               contents, totals.wrong);
    return copy_commit(&copy, contents, error);
}

static bool run(Job *job, GError **error) {
    g_auto(Copies) copies = {0};
    g_autoptr(GPtrArray) to_fill = g_ptr_array_new_with_free_func(g_free);
    Solving solving = {.job = job, .copies = &copies, .to_fill = to_fill};
    GridVisitor visitor = {.grid_size = sizeof(SolvedGrid),
                           .selects = located_is_puzzle,
                           .work = solve,
                           .take = take_solution,
                           .begin_file = forget_grids,
                           .finish_file = write_copy,
                           .data = &solving};
    if (!copies_open(&copies, job, RESULTS_UNLESS_FILES, error) || !inputs_visit(job, &visitor, error))
        return false;
    g_autofree char *contents =
        g_strdup_printf(MSG_PLURAL("%ld solution", "%ld solutions", solving.count), solving.count);
    return !solving.count || outputs_commit(&copies.lists, contents, error);
}

const JobType solve_job = {
    .info = {.name = "solve",
             .summary = "Print solutions, or fill them into a copy of the workbook.",
             .input_count = SHEETDOKU_MANY_INPUTS,
             .input_label = "FILE..."},
    .options = OPTION_LIST(READ_OPTIONS, OUTPUT_OPTIONS, OPT_JOBS, OPT_ANY, OPT_PRETTY),
    .run = run,
};
