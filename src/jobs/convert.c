/* `convert`: the same puzzles in another form. */
#include "jobs/common/kept_games.h"
#include "jobs/common/puzzle_sink.h"
#include "jobs/job_table.h"

typedef struct {
    InputGrid input;
    Analysis analysis;
} ConvertedGrid;

typedef struct {
    PuzzleSink *sink;
    KeptGames *kept; /* NULL without ‹keep-entries› */
} Converting;

static bool is_part_of_game(const LocatedGrid *located) {
    return located_is_puzzle(located) || kept_games_is_text_entry(located);
}

static void analyse(InputGrid *input, const void *data) {
    const Converting *converting = data;
    ConvertedGrid *grid = (ConvertedGrid *)input;
    grid->analysis = (Analysis){.givens = input->located.givens};
    if (located_is_puzzle(&input->located))
        analysis_complete(&grid->analysis, puzzle_sink_wants(converting->sink) | ANALYSIS_SOLUTION);
}

static bool take_grid(InputGrid *input, void *data) {
    const Converting *converting = data;
    const ConvertedGrid *grid = (ConvertedGrid *)input;
    if (!located_is_puzzle(&input->located)) {
        kept_games_add_text_entry(converting->kept, input);
        return true;
    }
    if (converting->kept) {
        kept_games_add_puzzle(converting->kept, input);
        /* The digits in another style are kept as entries, so none is to be reported as left out. */
        input->located.givens_style = NULL;
    }
    input_grid_report_faults(converting->sink->outputs.job, input, grid->analysis.solutions);
    return puzzle_sink_add(converting->sink, &grid->analysis, input);
}

static void begin_games(void *data) {
    const Converting *converting = data;
    kept_games_begin_file(converting->kept);
}

static bool finish_games(const char *file, const Source *source, void *data, GError **error) {
    (void)error;
    const Converting *converting = data;
    kept_games_add_table_entries(converting->kept, file, source);
    return true;
}

static bool run(Job *job, GError **error) {
    g_auto(PuzzleSink) sink = {0};
    g_auto(KeptGames) kept = {0};
    Converting converting = {.sink = &sink};
    GridVisitor visitor = {.grid_size = sizeof(ConvertedGrid),
                           .selects = located_is_puzzle,
                           .work = analyse,
                           .take = take_grid,
                           .data = &converting};
    if (!puzzle_sink_open(&sink, job, error))
        return false;
    if (!sink.book.is_for_play && !job_forbid(job, OPTION_LIST(OPT_KEEP_ENTRIES), "with ‹layout› play", error))
        return false;
    if (job_has(job, OPT_KEEP_ENTRIES)) {
        kept_games_init(&kept, job);
        converting.kept = &kept;
        sink.book.games = kept.games;
        visitor.selects = is_part_of_game;
        visitor.begin_file = begin_games;
        visitor.finish_file = finish_games;
    }
    return puzzle_sink_visit(&sink, visitor, error) && puzzle_sink_finish(&sink, error);
}

const JobType convert_job = {
    .info = {.name = "convert",
             .summary = "Turn a list into a book, or a workbook into lines.",
             .input_count = SHEETDOKU_MANY_INPUTS,
             .input_label = "FILE..."},
    .options = OPTION_LIST(READ_OPTIONS, OUTPUT_OPTIONS, BOOK_OPTIONS, OPT_PRETTY, OPT_JOBS, OPT_SKIP_FAULTY,
                           OPT_KEEP_ENTRIES),
    .run = run,
};
