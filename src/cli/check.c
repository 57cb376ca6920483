/* `check`: judges puzzles and entries, and marks up a copy of their workbook. */
#include "batch/key_set.h"
#include "cli/console.h"
#include "cli/copies.h"
#include "cli/inputs.h"
#include "engine/kinds.h"
#include "report/findings.h"
#include "workbook/copy/annotate.h"

typedef struct {
    Job job;
    Verdict verdict;
    uint64_t repeat_key;
} CheckJob;

/* Where a puzzle first stood.  */
typedef struct {
    const char *file;
    long line;
    Range range;
    bool is_in_table;
    char sheet[];
} First;

typedef struct {
    Output output;
    Copies copies;
    bool names_files;
    GPtrArray *judged;      /* of the file in hand, if it gets a copy */
    GHashTable *first_seen; /* a repeat key to the First puzzle that had it */
    long count, bad;
} Checking;

static void judge(Job *job, const void *data) {
    (void)data;
    verdict_judge(kind_of(&job->found.givens), &job->found.givens, &job->found.cells, &((CheckJob *)job)->verdict);
    ((CheckJob *)job)->repeat_key = kind_repeat_key(kind_of(&job->found.givens), &job->found.givens);
}

/* Where the job's puzzle stood before, in this or another disguise; NULL if this is its first place. */
static const First *earlier_place(Checking *checking, const CheckJob *own) {
    const LocatedGrid *found = &own->job.found;
    const LocatedGrid *puzzle = found->sheet && found->of ? found->of : found;
    const char *sheet = puzzle->sheet ? puzzle->sheet->name : "";
    Range range = puzzle->sheet ? placement_range(&puzzle->placement) : (Range){0};
    const First *first = key_set_value(checking->first_seen, own->repeat_key);
    if (first)
        return first->file == own->job.file && first->line == puzzle->line && range_equal(first->range, range) &&
                       g_str_equal(first->sheet, sheet)
                   ? NULL
                   : first;
    First *place = g_malloc(sizeof *place + strlen(sheet) + 1);
    *place = (First){own->job.file, puzzle->line, range, puzzle->sheet != NULL};
    g_stpcpy(place->sheet, sheet);
    key_set_add(checking->first_seen, own->repeat_key, place);
    return NULL;
}

static json_t *place_record(const First *first) {
    json_t *record = first->is_in_table
                         ? json_pack("{s:s, s:s}", "sheet", first->sheet, "range", range_name(first->range).text)
                         : json_pack("{s:I}", "line", (json_int_t)first->line);
    record_set_text(record, "file", first->file);
    return record;
}

static char *with_repeat(char *sentence, const First *first, const char *file) {
    if (!first)
        return sentence;
    g_autofree char *verdict = sentence;
    g_autofree char *place = first->is_in_table ? sheet_range_name(&(Sheet){.name = (char *)first->sheet}, first->range)
                                                : g_strdup_printf("line %ld", first->line);
    return g_strdup_printf("%s; the puzzle repeats the one at %s%s%s", verdict, place,
                           first->file == file ? "" : " of ", first->file == file ? "" : first->file);
}

static bool tell(Job *job, void *data) {
    Checking *checking = data;
    const Verdict *verdict = &((CheckJob *)job)->verdict;
    checking->count++;
    if (findings_are_bad(&job->found, verdict)) {
        checking->bad++;
        console_raise(EXIT_FAULT);
    }
    if (checking->copies.target)
        g_ptr_array_add(checking->judged, g_memdup2(&(Judged){job->found, *verdict}, sizeof(Judged)));
    g_autofree char *place = located_place_name(&job_words, &job->found);
    const First *first = earlier_place(checking, (CheckJob *)job);
    g_autofree char *sentence = with_repeat(findings_sentence(&job_words, &job->found, verdict), first, job->file);
    g_autofree char *line = g_strdup_printf("%s%s%s: %s", checking->names_files ? job->file : "",
                                            checking->names_files ? ": " : "", place, sentence);
    bool is_sound = output_line(&checking->output, line);
    /* Unasked, only a grid with something to point at is worth the room. */
    Highlights highlights = {.givens = &job->found.givens, .faults = findings_all_squares(&job->found, verdict)};
    if (checking->output.is_pretty || set_count(&highlights.faults))
        is_sound &= output_drawing(&checking->output, &verdict->position, highlights);
    if (!output_wants_records(&checking->output))
        return is_sound;
    g_autoptr(json_t) record = record_new(job->found.cells.shape, job->file, &job->found);
    record_add_verdict(record, &job->found, verdict);
    json_object_set_new(record, "repeat_of", first ? place_record(first) : json_null());
    record_set_text(record, "text", sentence);
    return is_sound && output_record(&checking->output, record);
}

static bool write_copy(const char *file, const Source *source, void *data, GError **error) {
    Checking *checking = data;
    g_autoptr(GPtrArray) judged = checking->judged;
    checking->judged = g_ptr_array_new_with_free_func(g_free);
    g_auto(Copy) copy = {0};
    if (!checking->copies.target)
        return true;
    if (!copy_begin(&copy, &checking->copies, file, source, judged, error))
        return false;
    annotate_verdicts(copy.patch, &job_words, copy.table, copy.grids, judged);
    g_autofree char *contents = g_strdup_printf("%u grid%s checked and coloured, with a report on the last sheet",
                                                judged->len, plural(judged->len));
    return copy_commit(&copy, contents, error);
}

static bool run_with(Checking *checking, const Arguments *arguments, GError **error) {
    Visit visit = {sizeof(CheckJob), located_is_judged, judge, tell, write_copy, checking, .is_stepwise = false};
    if (!copies_open(&checking->copies, arguments, error) ||
        !output_open(&checking->output, arguments, checking->copies.other_paths, true, error) ||
        !inputs_visit(arguments, &visit, error))
        return false;
    g_autofree char *contents = g_strdup_printf("%ld grid%s checked, %ld with something wrong", checking->count,
                                                plural(checking->count), checking->bad);
    if (checking->count > 5 && !arguments->switches[OPT_JSON])
        console_say(EXIT_FINE, "%s.", contents);
    return !checking->count || output_commit(&checking->output, contents, error);
}

static bool run(const Arguments *arguments, GError **error) {
    Checking checking = {.names_files = arguments->operands[1] != NULL,
                         .judged = g_ptr_array_new_with_free_func(g_free),
                         .first_seen = key_set_new()};
    bool done = run_with(&checking, arguments, error);
    g_ptr_array_unref(checking.judged);
    g_hash_table_unref(checking.first_seen);
    output_clear(&checking.output);
    copies_clear(&checking.copies);
    return done;
}

const Command check_command = {
    .name = "check",
    .operands = MANY_OPERANDS,
    .operand_name = "FILE...",
    .summary = "Judge puzzles and what was typed into them.",
    EXAMPLES("check puzzle.xlsx", "check puzzle.xlsx -o checked.xlsx",
             "check puzzle.xlsx --range B2:J10 --entry L2:T10"),
    .options = READ_OPTIONS | OUTPUT_OPTIONS | WITH(OPT_JOBS) | WITH(OPT_PRETTY),
    .run = run,
};
