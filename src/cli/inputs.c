#include "cli/inputs.h"

#include "batch/batch.h"
#include "cli/arguments.h"
#include "cli/console.h"
#include "cli/progress.h"
#include "report/findings.h"

typedef struct {
    const Visit *visit;
    Overrides overrides;
    const char *encoding;
    int wanted_puzzle; /* 0 for all */
    Batch *batch;
    uint64_t jobs;
    guint files, files_done;

    /* Of the file in hand: */
    const char *file;
    Source *source;
    const LocatedGrid *chosen; /* the wanted puzzle, in a table */
    long grids, puzzles, selected, problems;
} Reading;

void job_say(const Job *job, int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *place = located_place_name(&job_words, &job->found);
    console_say((ExitStatus)status, "%s: %s: %s", job->file, place, message);
}

bool job_report_faults(const Job *job, Solutions solutions) {
    for (Fault fault = FAULT_UNREADABLE; fault <= FAULT_UNCALCULATED && set_count(&job->found.unreadable); fault++) {
        SquareSet squares = findings_squares(&job->found, NULL, fault);
        g_autofree char *words = set_count(&squares) ? findings_fault(&job_words, &job->found, fault, &squares) : NULL;
        if (words)
            job_say(job, EXIT_FAULT, "%s.", words);
    }
    if (solutions_fault(solutions))
        job_say(job, EXIT_FAULT, "the puzzle %s.%s", solutions_fault(solutions),
                solutions == SOLUTIONS_NONE ? " 'sheetdoku check' names the likely slips." : "");
    return solutions == SOLUTIONS_UNIQUE && !set_count(&job->found.unreadable);
}

/* In a table an entry may come before its puzzle, so the wanted one is looked up first. */
static bool is_wanted(Reading *reading, const LocatedGrid *found) {
    const GPtrArray *grids = reading->source->grids;
    if (!grids) {
        reading->puzzles += located_is_puzzle(found);
        return !reading->wanted_puzzle || reading->puzzles == reading->wanted_puzzle;
    }
    for (guint i = 0; reading->grids == 1 && i < grids->len; i++)
        if (located_is_puzzle(grids->pdata[i]) && ++reading->puzzles == reading->wanted_puzzle)
            reading->chosen = grids->pdata[i];
    return !reading->wanted_puzzle || (reading->chosen && (found == reading->chosen || found->of == reading->chosen));
}

static bool on_found(const LocatedGrid *found, void *data) {
    Reading *reading = data;
    reading->grids++;
    progress_set((reading->files_done + source_share(reading->source, reading->grids)) / reading->files);
    if (!is_wanted(reading, found) || (reading->visit->selects && !reading->visit->selects(found)))
        return true;
    reading->selected++;
    Job *job = batch_add(reading->batch);
    if (!job)
        return false;
    job->file = reading->file;
    job->found = *found;
    job->index = reading->jobs++;
    return !reading->visit->is_stepwise || batch_drain(reading->batch);
}

static void on_problem(const char *sentence, void *data) {
    Reading *reading = data;
    batch_drain(reading->batch);
    reading->problems++;
    console_say(EXIT_FAULT, "%s: %s", reading->file, sentence);
}

static void work(void *job, const void *data) {
    const Visit *visit = data;
    if (visit->work)
        visit->work(job, visit->data);
}

static bool take(void *job, void *data) {
    const Visit *visit = data;
    return visit->take(job, visit->data);
}

static void report_nothing(const Reading *reading) {
    if (reading->wanted_puzzle > reading->puzzles && reading->puzzles)
        console_say(EXIT_UNDONE, "%s: there is no puzzle %d; it has %ld.", reading->file, reading->wanted_puzzle,
                    reading->puzzles);
    else if (reading->grids && reading->visit->lack)
        console_say(EXIT_FAULT, "%s: %s", reading->file, reading->visit->lack);
    else if (reading->grids)
        console_say(EXIT_FAULT,
                    "%s: it has no puzzle, only empty frames or grids of candidates. To read one as a puzzle, name it "
                    "with --range.",
                    reading->file);
    else if (source_table(reading->source))
        console_say(EXIT_FAULT,
                    "%s: no puzzle found. Looked for squares of 4, 6, 8, 9, 12 or 16 cells each way, drawn with boxes "
                    "or holding "
                    "digits that mostly keep the rules, and for lists with a puzzle in each row. If there is one, name "
                    "it with --range, such as B2:J10.",
                    reading->file);
    else if (!reading->problems)
        console_say(
            EXIT_FAULT,
            "%s: no puzzle found. Looked for lines of 81 squares (or 16, 36, 64, 144, 256), and for grids with a row "
            "on each line, with . or 0 for a blank.",
            reading->file);
}

/* False if the run was stopped. */
static bool read_file(Reading *reading, const char *path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Source) source = source_open(&job_storage, path, reading->encoding, &error);
    reading->file = path;
    reading->source = source;
    reading->chosen = NULL;
    reading->grids = reading->puzzles = reading->selected = reading->problems = 0;
    bool was_read =
        source && source_read(source, &reading->overrides, &(Listener){on_found, on_problem, reading}, &error);
    if (!batch_drain(reading->batch))
        return false;
    if (!was_read)
        console_say(EXIT_UNDONE, "%s: %s", path, error->message);
    else if (!reading->selected)
        report_nothing(reading);
    else if (reading->visit->finish && !reading->visit->finish(path, source, reading->visit->data, &error))
        console_say(EXIT_UNDONE, "%s", error->message);
    return true;
}

bool inputs_visit(const Arguments *arguments, const Visit *visit, GError **error) {
    Reading reading = {.visit = visit,
                       .encoding = argument_text(arguments, OPT_ENCODING),
                       .overrides = {.sheet = argument_text(arguments, OPT_SHEET),
                                     .range = argument_text(arguments, OPT_RANGE),
                                     .entry = argument_text(arguments, OPT_ENTRY),
                                     .all_given = arguments->switches[OPT_ALL_GIVEN]}};
    int threads;
    int kind = KIND_SUDOKU;
    if (!argument_boxes(arguments, &reading.overrides.boxes, error) || !argument_threads(arguments, &threads, error) ||
        !argument_choice(arguments, OPT_KIND, &kind, error) ||
        !argument_number(arguments, OPT_PUZZLE, 1, G_MAXINT, &reading.wanted_puzzle, error))
        return false;
    /* For a command that makes books, --symbols is about those instead. */
    g_autoptr(SymbolSet) symbols = NULL;
    if (!visit->makes_books && !argument_symbols(arguments, &symbols, error))
        return false;
    reading.overrides.symbols = symbols ? &symbols->symbols : NULL;
    reading.overrides.kind = (KindId)kind;
    g_autoptr(Batch) batch =
        batch_new((BatchJob){visit->job_size, work, take, (void *)visit}, visit->is_stepwise ? 1 : threads);
    reading.batch = batch;
    reading.files = g_strv_length(arguments->operands);
    while (reading.files_done < reading.files && read_file(&reading, arguments->operands[reading.files_done]))
        reading.files_done++;
    return true;
}
