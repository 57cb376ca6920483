/* `convert`: the same puzzles in another form. */
#include "cli/inputs.h"
#include "cli/shelf.h"

typedef struct {
    Job job;
    Study study;
} ConvertJob;

static void study(Job *job, const void *shelf) {
    ConvertJob *own = (ConvertJob *)job;
    own->study = (Study){.givens = job->found.givens};
    study_complete(&own->study, shelf_wants(shelf) | STUDY_SOLUTION);
}

static bool shelve(Job *job, void *shelf) {
    const ConvertJob *own = (ConvertJob *)job;
    job_report_faults(job, own->study.solutions);
    return shelf_add(shelf, &own->study, job->file, &job->found);
}

static bool run(const Arguments *arguments, GError **error) {
    g_auto(Shelf) shelf = {0};
    Visit visit = {.makes_books = true,
                   .job_size = sizeof(ConvertJob),
                   .selects = found_is_puzzle,
                   .work = study,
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
