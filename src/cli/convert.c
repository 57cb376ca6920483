/* `convert`: the same puzzles in another form. */
#include "cli/inputs.h"
#include "cli/shelf.h"

typedef struct {
    Job job;
    Analysis analysis;
} ConvertJob;

static void analysis(Job *job, const void *shelf) {
    ConvertJob *own = (ConvertJob *)job;
    own->analysis = (Analysis){.givens = job->found.givens};
    analysis_complete(&own->analysis, shelf_wants(shelf) | ANALYSIS_SOLUTION);
}

static bool shelve(Job *job, void *shelf) {
    const ConvertJob *own = (ConvertJob *)job;
    job_report_faults(job, own->analysis.solutions);
    return shelf_add(shelf, &own->analysis, job->file, &job->found);
}

static bool run(const Arguments *arguments, GError **error) {
    g_auto(Shelf) shelf = {0};
    Visit visit = {.makes_books = true,
                   .job_size = sizeof(ConvertJob),
                   .selects = located_is_puzzle,
                   .work = analysis,
                   .take = shelve,
                   .data = &shelf};
    return shelf_open(&shelf, arguments, error) && inputs_visit(arguments, &visit, error) &&
           shelf_finish(&shelf, error);
}

const Command convert_command = {
    .name = "convert",
    .operands = MANY_OPERANDS,
    .operand_name = "FILE...",
    .summary = "Turn a list into a book, or a workbook into lines.",
    EXAMPLES("convert puzzles.txt -o book.xlsx", "convert book.xlsx"),
    .options = READ_OPTIONS | SHELF_OPTIONS | WITH(OPT_SKIP_FAULTY),
    .run = run,
};
