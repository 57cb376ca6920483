/* `convert`: the same puzzles in another form. */
#include "jobs/common/puzzle_sink.h"
#include "jobs/job_table.h"

typedef struct {
    InputGrid input;
    Analysis analysis;
} ConvertedGrid;

static void analyse(InputGrid *input, const void *sink) {
    ConvertedGrid *grid = (ConvertedGrid *)input;
    grid->analysis = (Analysis){.givens = input->located.givens};
    analysis_complete(&grid->analysis, puzzle_sink_wants(sink) | ANALYSIS_SOLUTION);
}

static bool take_puzzle(InputGrid *input, void *data) {
    PuzzleSink *sink = data;
    const ConvertedGrid *grid = (ConvertedGrid *)input;
    input_grid_report_faults(sink->outputs.job, input, grid->analysis.solutions);
    return puzzle_sink_add(sink, &grid->analysis, input);
}

static bool run(Job *job, GError **error) {
    g_auto(PuzzleSink) sink = {0};
    GridVisitor visitor = {.grid_size = sizeof(ConvertedGrid),
                           .selects = located_is_puzzle,
                           .work = analyse,
                           .take = take_puzzle,
                           .data = &sink};
    return puzzle_sink_open(&sink, job, error) && puzzle_sink_visit(&sink, visitor, error) &&
           puzzle_sink_finish(&sink, error);
}

const JobType convert_job = {
    .info = {.name = "convert",
             .summary = "Turn a list into a book, or a workbook into lines.",
             .input_count = SHEETDOKU_MANY_INPUTS,
             .input_label = "FILE..."},
    .options = OPTION_LIST(READ_OPTIONS, OUTPUT_OPTIONS, BOOK_OPTIONS, OPT_PRETTY, OPT_JOBS, OPT_SKIP_FAULTY),
    .run = run,
};
