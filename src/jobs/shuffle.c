/* `shuffle`: equivalent puzzles that look different. */
#include "batch/shuffler.h"
#include "engine/kinds.h"
#include "jobs/common/events.h"
#include "jobs/common/puzzle_sink.h"
#include "jobs/job_table.h"

/* Each shuffle of a puzzle is remembered until the next puzzle. */
enum { MOST_SHUFFLES = 10000000 };

typedef struct {
    Job *job;
    PuzzleSink *sink;
    Seed seed;
    unsigned moves;
    int count; /* for each puzzle */
} Shuffling;

static bool read_moves(const Job *job, unsigned *moves, GError **error) {
    *moves = ALL_MOVES;
    if (!job_has(job, OPT_ONLY))
        return true;
    *moves = 0;
    g_auto(GStrv) names = g_strsplit(job_text(job, OPT_ONLY), ",", 0);
    for (char **name = names; *name; name++) {
        int move = 0;
        if (!option_parse_choice(OPT_ONLY, g_strstrip(*name), &move, error))
            return false;
        *moves |= 1U << move;
    }
    /* TRANSLATORS: leave "rows,digits" in English: it is typed so. */
    return *moves || fail_option(error, FAIL_USAGE, "only", "‹only› needs a list, such as rows,digits.");
}

static bool read_count(const Job *job, int *count, GError **error) {
    *count = 1;
    return !job_has(job, OPT_COUNT) ||
           option_parse_number(OPT_COUNT, job_text(job, OPT_COUNT), MOST_SHUFFLES, count, error);
}

static bool shuffle(InputGrid *input, void *data) {
    const Shuffling *shuffling = data;
    Job *job = shuffling->job;
    const Kind *kind = kind_of(&input->located.givens);
    if (job_has(job, OPT_ONLY) && (shuffling->moves & ~kind->moves)) {
        input_grid_say(job, input, SHEETDOKU_ERROR_IMPOSSIBLE, "only",
                       kind->moves & MOVE_DIGITS
                           ? MSG("a %s can only be mirrored and rotated, and have its digits changed.")
                           : MSG("a %s can only be mirrored and rotated."),
                       MSG(kind->title));
        return true;
    }
    g_auto(Shuffler) shuffler;
    shuffler_init(&shuffler, &(Analysis){.givens = input->located.givens}, shuffling->moves,
                  random_stream(shuffling->seed.number, input->index));
    input_grid_report_faults(job, input, shuffler.original.solutions);
    for (int number = 1; number <= shuffling->count; number++) {
        Analysis analysis;
        bool is_new = shuffler_next(&shuffler, &analysis);
        if (!is_new && number < shuffling->count) {
            input_grid_say(job, input, SHEETDOKU_ERROR_IMPOSSIBLE, "count",
                           MSG_PLURAL("it has only %d different shuffle of that sort, itself included. Lower ‹count›.",
                                      "it has only %d different shuffles of that sort, itself included. Lower ‹count›.",
                                      number),
                           number);
            return true;
        }
        /* The puzzle itself is one of its shuffles, and the last to be handed out. */
        if (!is_new)
            analysis = shuffler.original;
        analysis_complete(&analysis, puzzle_sink_wants(shuffling->sink));
        if (!puzzle_sink_add(shuffling->sink, &analysis, input) || job_is_cancelled(job))
            return false;
    }
    return true;
}

static bool run(Job *job, GError **error) {
    g_auto(PuzzleSink) sink = {0};
    Shuffling shuffling = {.job = job, .sink = &sink};
    GridVisitor visitor = {
        .grid_size = sizeof(InputGrid), .selects = located_is_puzzle, .take = shuffle, .data = &shuffling};
    if (!read_moves(job, &shuffling.moves, error) || !read_count(job, &shuffling.count, error) ||
        !seed_read(job, &shuffling.seed, error))
        return false;
    return puzzle_sink_open(&sink, job, error) && puzzle_sink_visit(&sink, visitor, error) &&
           puzzle_sink_finish_seeded(&sink, &shuffling.seed, error);
}

const JobType shuffle_job = {
    .info = {.name = "shuffle",
             .summary = "Make equivalent puzzles that look different and are just as hard.",
             .input_count = SHEETDOKU_MANY_INPUTS,
             .input_label = "FILE..."},
    .options = OPTION_LIST(READ_OPTIONS, OUTPUT_OPTIONS, BOOK_OPTIONS, OPT_PRETTY, OPT_SKIP_FAULTY, OPT_COUNT, OPT_SEED,
                           OPT_ONLY),
    .run = run,
};
