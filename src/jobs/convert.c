/* `convert`: the same puzzles in another form. */
#include "jobs/common/events.h"
#include "jobs/common/kept_games.h"
#include "jobs/common/puzzle_sink.h"
#include "jobs/common/source_book.h"
#include "jobs/common/stored_settings.h"
#include "jobs/job_table.h"
#include "read/stored_recipe.h"

typedef struct {
    InputGrid input;
    Analysis analysis;
} ConvertedGrid;

typedef struct {
    PuzzleSink *sink;
    KeptGames *kept; /* NULL without ‹keep-entries› */
    SourceBook *book;
    bool has_unused_recipe;
} Converting;

static bool is_part_of_game(const LocatedGrid *located) {
    return located_is_puzzle(located) || kept_games_is_text_entry(located);
}

static void analyse(InputGrid *input, const void *data) {
    const Converting *converting = data;
    ConvertedGrid *grid = (ConvertedGrid *)input;
    grid->analysis = (Analysis){.givens = input->located.givens};
    unsigned least = converting->book->is_own ? ANALYSIS_LEVEL : ANALYSIS_SOLUTION;
    if (located_is_puzzle(&input->located))
        analysis_complete(&grid->analysis, puzzle_sink_wants(converting->sink) | least);
}

static bool take_grid(InputGrid *input, void *data) {
    const Converting *converting = data;
    const ConvertedGrid *grid = (ConvertedGrid *)input;
    if (!located_is_puzzle(&input->located)) {
        kept_games_add_text_entry(converting->kept, input);
        return true;
    }
    if (source_book_leaves_out(converting->book, &input->located))
        return true;
    if (grid->analysis.solutions == SOLUTIONS_UNIQUE)
        source_book_add(converting->book, &input->located);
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

static bool note_recipe(const char *file, const Source *source, void *data, GError **error) {
    (void)file;
    (void)error;
    Converting *converting = data;
    converting->has_unused_recipe |= !converting->book->recipe && stored_recipe_sheet(source_table(source));
    return true;
}

static void report_unused_recipe(Job *job) {
    if (job->inputs->len > 1)
        job_say(job, SHEETDOKU_NOTE_CHOICE, NULL,
                "Several files make a new book, with numbers, chapters and settings of its own. A workbook's stored "
                "ones count only when it is converted alone.");
    else
        job_say(job, SHEETDOKU_NOTE_CHOICE, NULL,
                "A part of a book keeps its numbers and symbols, but not the book's title and other stored settings.");
}

static bool finish(Job *job, const Converting *converting, GError **error) {
    PuzzleSink *sink = converting->sink;
    if (converting->has_unused_recipe)
        report_unused_recipe(job);
    if (!job_has_had_trouble(job) || job_has(job, OPT_SKIP_FAULTY))
        source_book_restore(converting->book, sink->puzzles, &sink->book);
    return puzzle_sink_finish(sink, error);
}

static bool run(Job *job, GError **error) {
    if (job_has(job, OPT_SETTINGS))
        return stored_settings_list(job, error);
    g_auto(SourceBook) book = {0};
    g_auto(PuzzleSink) sink = {0};
    g_auto(KeptGames) kept = {0};
    Converting converting = {.sink = &sink, .book = &book};
    GridVisitor visitor = {.grid_size = sizeof(ConvertedGrid),
                           .selects = located_is_puzzle,
                           .work = analyse,
                           .take = take_grid,
                           .finish_file = source_book_is_wanted(job) ? note_recipe : NULL,
                           .data = &converting,
                           .opened = &book.source};
    if (!source_book_open(&book, job, error) || !puzzle_sink_open(&sink, job, error))
        return false;
    if (source_book_shares_out_symbols(&book)) {
        source_book_take_symbols(&book, g_steal_pointer(&sink.symbols));
        sink.book.symbols = NULL;
    }
    if (!sink.book.is_for_play &&
        !job_forbid(job, OPTION_LIST(OPT_KEEP_ENTRIES), "‹%s› applies only with ‹layout› play.", error))
        return false;
    if (job_has(job, OPT_KEEP_ENTRIES)) {
        kept_games_init(&kept, job);
        converting.kept = &kept;
        sink.book.games = kept.games;
        visitor.selects = is_part_of_game;
        visitor.begin_file = begin_games;
        visitor.finish_file = finish_games;
    }
    return puzzle_sink_visit(&sink, visitor, error) && finish(job, &converting, error);
}

const JobType convert_job = {
    .info = {.name = "convert",
             .summary = "Turn a list into a book or a workbook into lines, or make a book again.",
             .input_count = SHEETDOKU_MANY_INPUTS,
             .input_label = "FILE..."},
    .options = OPTION_LIST(READ_OPTIONS, OUTPUT_OPTIONS, BOOK_OPTIONS, OPT_PRETTY, OPT_JOBS, OPT_SKIP_FAULTY,
                           OPT_KEEP_ENTRIES, OPT_SETTINGS),
    .reads_settings = true,
    .run = run,
};
