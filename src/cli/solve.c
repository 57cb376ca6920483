/* `solve`: prints solutions, or fills them into a copy of the workbook. */
#include "cli/console.h"
#include "cli/copies.h"
#include "cli/inputs.h"
#include "cli/shelf.h"
#include "engine/kinds.h"
#include "workbook/copy/annotate.h"

typedef struct {
    Job job;
    Solutions solutions;
    Grid solution;
} SolveJob;

typedef struct {
    LocatedGrid found; /* first, so that it is also a LocatedGrid */
    Grid solution;
} Solved;

typedef struct {
    Output output;
    Copies copies;
    const Arguments *arguments;
    GPtrArray *solved; /* of the file in hand, if it gets a copy */
    long count;
} Solving;

static void solve(Job *job, const void *data) {
    (void)data;
    SolveJob *own = (SolveJob *)job;
    own->solutions = solutions_of(kind_of(&job->found.givens), &job->found.givens, &own->solution);
}

static bool write_record(Solving *solving, const SolveJob *own, const Grid *solution) {
    g_autoptr(json_t) record = record_new(own->job.found.cells.shape, own->job.file, &own->job.found);
    record_set_grid(record, "puzzle", &own->job.found.givens);
    record_set_text(record, "solutions", solutions_names[own->solutions]);
    record_set_grid(record, "solution", solution);
    return output_record(&solving->output, record);
}

static bool tell(Job *job, void *data) {
    Solving *solving = data;
    const SolveJob *own = (SolveJob *)job;
    bool takes_any = own->solutions == SOLUTIONS_MULTIPLE && solving->arguments->switches[OPT_ANY];
    const Grid *solution = own->solutions == SOLUTIONS_UNIQUE || takes_any ? &own->solution : NULL;
    solving->count++;
    /* In a list of results, `none` or `multiple` in the solution's place is message enough. */
    job_report_faults(job, job->found.sheet || solving->copies.target || takes_any ? own->solutions : SOLUTIONS_UNIQUE);
    console_raise(own->solutions == SOLUTIONS_UNIQUE ? EXIT_FINE : EXIT_FAULT);
    if (solving->copies.target && solution)
        g_ptr_array_add(
            solving->solved,
            g_memdup2(&(Solved){job->found.board ? *job->found.board : job->found, *solution}, sizeof(Solved)));
    if (output_wants_records(&solving->output) && !write_record(solving, own, solution))
        return false;
    return solution ? shelf_print(&solving->output, solution, &job->found.givens)
                    : output_line(&solving->output, solutions_names[own->solutions]);
}

static bool write_copy(const char *file, const Source *source, void *data, GError **error) {
    Solving *solving = data;
    g_autoptr(GPtrArray) solved = solving->solved;
    solving->solved = g_ptr_array_new_with_free_func(g_free);
    g_auto(Copy) copy = {0};
    if (solving->copies.target && !solved->len)
        console_say(EXIT_FAULT, "%s: no copy was written, because no puzzle has exactly one solution.", file);
    if (!solved->len)
        return true;
    if (!copy_begin(&copy, &solving->copies, file, source, solved, error))
        return false;
    int replaced = 0;
    for (guint i = 0; i < solved->len; i++)
        replaced += annotate_solution(copy.patch, solved->pdata[i], &((Solved *)solved->pdata[i])->solution);
    g_autoptr(GString) contents = g_string_new("");
    g_string_printf(contents, "%u puzzle%s filled in, in blue", solved->len, plural(solved->len));
    if (replaced)
        g_string_append_printf(contents, ", over %d wrong or unreadable square%s", replaced, plural(replaced));
    return copy_commit(&copy, contents->str, error);
}

static bool run(const Arguments *arguments, GError **error) {
    Solving solving = {.arguments = arguments, .solved = g_ptr_array_new_with_free_func(g_free)};
    Visit visit = {sizeof(SolveJob), located_is_puzzle, solve, tell, write_copy, &solving, .is_stepwise = false};
    bool done = copies_open(&solving.copies, arguments, error) &&
                output_open(&solving.output, arguments, solving.copies.other_paths, false, error) &&
                inputs_visit(arguments, &visit, error);
    g_autofree char *contents = g_strdup_printf("%ld solution%s", solving.count, plural(solving.count));
    done = done && (!solving.count || output_commit(&solving.output, contents, error));
    g_ptr_array_unref(solving.solved);
    output_clear(&solving.output);
    copies_clear(&solving.copies);
    return done;
}

const Command solve_command = {
    .name = "solve",
    .operands = MANY_OPERANDS,
    .operand_name = "FILE...",
    .summary = "Print solutions, or fill them into a copy of the workbook.",
    EXAMPLES("solve puzzles.txt", "solve puzzle.xlsx --pretty", "solve puzzle.xlsx -o solved.xlsx"),
    .options = READ_OPTIONS | OUTPUT_OPTIONS | WITH(OPT_JOBS) | WITH(OPT_ANY) | WITH(OPT_PRETTY),
    .run = run,
};
