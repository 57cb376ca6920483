/* `grade`: level, rating, effort and techniques. */
#include "engine/kinds.h"
#include "jobs/common/events.h"
#include "jobs/common/puzzle_sink.h"
#include "jobs/job_table.h"
#include "report/terms.h"

enum { LONGEST_BAR = 40 };

typedef struct {
    InputGrid input;
    Analysis analysis;
} GradedGrid;

typedef struct {
    Job *job;
    PuzzleSink *sink;
    long levels[LEVEL_COUNT]; /* how many puzzles have each */
} Grading;

static void analyse(InputGrid *input, const void *data) {
    const Grading *grading = data;
    GradedGrid *grid = (GradedGrid *)input;
    grid->analysis = (Analysis){.givens = input->located.givens};
    analysis_complete(&grid->analysis, puzzle_sink_wants(grading->sink) | ANALYSIS_EFFORT);
}

static int columns_of(const char *text) {
    int columns = 0;
    for (; *text; text = g_utf8_next_char(text))
        columns += !g_unichar_iszerowidth(g_utf8_get_char(text)) + g_unichar_iswide(g_utf8_get_char(text));
    return columns;
}

/* With spaces after it, to the width that the longest level has in a terminal. */
static char *level_in_column(const Words *words, Level level) {
    int widest = 0;
    for (Level each = 0; each < LEVEL_COUNT; each++)
        widest = MAX(widest, columns_of(level_term(words, each)));
    return g_strdup_printf("%s%*s", level_term(words, level), widest - columns_of(level_term(words, level)), "");
}

/* A row of a table. Techniques have the names that ‹technique› takes. */
static char *grade_line(const Words *words, const Analysis *analysis) {
    const Kind *kind = kind_of(&analysis->givens);
    char puzzle[MAX_LINE];
    grid_to_line(&analysis->givens, puzzle);
    if (analysis->solutions != SOLUTIONS_UNIQUE)
        return g_strdup_printf("%s  %s", puzzle, solutions_names[analysis->solutions]);
    GString *line = g_string_new("");
    g_autofree char *level = level_in_column(words, analysis->grade.level);
    /* TRANSLATORS: two measures in a row of a table: how hard a puzzle's hardest step is, and how much work it takes.
     */
    g_string_printf(line, "%s  %s  %s %.1f  %s %5.1f ", puzzle, level, TR_CONTEXT(words, "measure", "rating"),
                    analysis->grade.rating / 10.0, TR_CONTEXT(words, "measure", "effort"), analysis->effort);
    for (int technique = 0; kind->technique_names[technique]; technique++)
        if (analysis->grade.techniques >> technique & 1)
            g_string_append_printf(line, " %s", kind->technique_names[technique]);
    return g_string_free(line, FALSE);
}

static bool take_puzzle(InputGrid *input, void *data) {
    Grading *grading = data;
    const Analysis *analysis = &((GradedGrid *)input)->analysis;
    input_grid_report_faults(grading->job, input, analysis->solutions);
    if (analysis->solutions == SOLUTIONS_UNIQUE)
        grading->levels[analysis->grade.level]++;
    g_autofree char *line = grade_line(&grading->job->words, analysis);
    return outputs_write_line(&grading->sink->outputs, line) && puzzle_sink_add(grading->sink, analysis, input);
}

static void report_histogram(const Grading *grading) {
    long most = 1;
    for (int level = 0; level < LEVEL_COUNT; level++)
        most = MAX(most, grading->levels[level]);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        long count = grading->levels[level];
        g_autofree char *bar = g_strnfill((gsize)(((gint64)count * LONGEST_BAR + most - 1) / most), '#');
        g_autofree char *name = level_in_column(message_words(), (Level)level);
        g_autofree char *line = g_strdup_printf("%s %7ld %s", name, count, bar);
        job_say(grading->job, SHEETDOKU_NOTE_CHART, NULL, "%s", line);
    }
}

static bool run(Job *job, GError **error) {
    g_auto(PuzzleSink) sink = {0};
    if (!puzzle_sink_open(&sink, job, error))
        return false;
    sink.has_own_text = true;
    Grading grading = {.job = job, .sink = &sink};
    GridVisitor visitor = {.grid_size = sizeof(GradedGrid),
                           .selects = located_is_puzzle,
                           .work = analyse,
                           .take = take_puzzle,
                           .data = &grading};
    if (!puzzle_sink_visit(&sink, visitor, error) || !puzzle_sink_finish(&sink, error))
        return false;
    if (sink.count > 1)
        report_histogram(&grading);
    return true;
}

const JobType grade_job = {
    .info = {.name = "grade",
             .summary = "Give each puzzle's level, rating, effort and techniques.",
             .input_count = SHEETDOKU_MANY_INPUTS,
             .input_label = "FILE..."},
    .options = OPTION_LIST(READ_OPTIONS, OUTPUT_OPTIONS, BOOK_OPTIONS, OPT_JOBS, OPT_SKIP_FAULTY),
    .run = run,
};
