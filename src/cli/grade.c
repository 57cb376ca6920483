/* `grade`: level, rating, effort and techniques. */
#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/shelf.h"
#include "engine/kinds.h"

#include <unistd.h>

enum { LONGEST_BAR = 40 };

typedef struct {
    Job job;
    Analysis analysis;
} GradeJob;

typedef struct {
    Shelf shelf;
    long levels[LEVEL_COUNT];
} Grading;

static void analysis(Job *job, const void *data) {
    GradeJob *own = (GradeJob *)job;
    own->analysis = (Analysis){.givens = job->found.givens};
    analysis_complete(&own->analysis, shelf_wants(&((const Grading *)data)->shelf) | ANALYSIS_EFFORT);
}

static char *describe(const Analysis *analysis) {
    const Kind *kind = kind_of(&analysis->givens);
    char line[MAX_LINE];
    kind->to_line(&analysis->givens, line);
    if (analysis->solutions != SOLUTIONS_UNIQUE)
        return g_strdup_printf("%s  %s", line, solutions_names[analysis->solutions]);
    GString *text = g_string_new("");
    g_string_printf(text, "%s  %-8s  rating %.1f  effort %5.1f ", line, level_names[analysis->grade.level],
                    analysis->grade.rating / 10.0, analysis->effort);
    for (int technique = 0; kind->technique_names[technique]; technique++)
        if (analysis->grade.techniques >> technique & 1)
            g_string_append_printf(text, " %s", kind->technique_names[technique]);
    return g_string_free(text, FALSE);
}

static bool tell(Job *job, void *data) {
    Grading *grading = data;
    const Analysis *analysis = &((GradeJob *)job)->analysis;
    job_report_faults(job, analysis->solutions);
    if (analysis->solutions == SOLUTIONS_UNIQUE)
        grading->levels[analysis->grade.level]++;
    g_autofree char *line = describe(analysis);
    return output_line(&grading->shelf.output, line) && shelf_add(&grading->shelf, analysis, job->file, &job->found);
}

static void print_histogram(const Grading *grading) {
    long most = 1;
    for (int level = 0; level < LEVEL_COUNT; level++)
        most = MAX(most, grading->levels[level]);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        g_autofree char *bar = g_strnfill((gsize)((grading->levels[level] * LONGEST_BAR + most - 1) / most), '#');
        console_say(EXIT_FINE, "%-8s %7ld %s", level_names[level], grading->levels[level], bar);
    }
}

static bool run(const Arguments *arguments, GError **error) {
    Grading grading = {0};
    Visit visit = {.makes_books = true,
                   .job_size = sizeof(GradeJob),
                   .selects = located_is_puzzle,
                   .work = analysis,
                   .take = tell,
                   .data = &grading};
    bool done = shelf_open(&grading.shelf, arguments, error);
    grading.shelf.prints_nothing = true;
    done = done && inputs_visit(arguments, &visit, error) && shelf_finish(&grading.shelf, error);
    if (done && grading.shelf.count > 1 && isatty(STDERR_FILENO))
        print_histogram(&grading);
    shelf_clear(&grading.shelf);
    return done;
}

const Command grade_command = {
    .name = "grade",
    .operands = MANY_OPERANDS,
    .operand_name = "FILE...",
    .summary = "Give each puzzle's level, rating, effort and techniques.",
    EXAMPLES("grade puzzles.txt", "grade book.xlsx -o grades.csv"),
    .options = READ_OPTIONS | (SHELF_OPTIONS & ~WITH(OPT_PRETTY)) | WITH(OPT_SKIP_FAULTY),
    .run = run,
};
