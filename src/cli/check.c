/* `check`: judges puzzles and entries, and marks up a copy of their workbook. */
#include "cli/console.h"
#include "cli/copies.h"
#include "cli/inputs.h"
#include "engine/kinds.h"
#include "write/annotate.h"
#include "write/findings.h"

typedef struct {
    Job job;
    Verdict verdict;
} CheckJob;

typedef struct {
    Output output;
    Copies copies;
    bool names_files;
    GPtrArray *judged; /* of the file in hand, if it gets a copy */
    long count, bad;
} Checking;

static void judge(Job *job, const void *data) {
    (void)data;
    verdict_judge(kind_of(&job->found.givens), &job->found.givens, &job->found.cells, &((CheckJob *)job)->verdict);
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
    g_autofree char *place = found_place_name(&job->found);
    g_autofree char *sentence = findings_sentence(&job->found, verdict);
    g_autofree char *line = g_strdup_printf("%s%s%s: %s", checking->names_files ? job->file : "",
                                            checking->names_files ? ": " : "", place, sentence);
    if (!output_wants_records(&checking->output))
        return output_line(&checking->output, line);
    g_autoptr(json_t) record = record_new(job->found.cells.shape, job->file, &job->found);
    record_add_verdict(record, &job->found, verdict);
    record_set_text(record, "text", sentence);
    return output_line(&checking->output, line) && output_record(&checking->output, record);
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
    annotate_verdicts(copy.patch, copy.table, copy.grids, judged);
    g_autofree char *contents = g_strdup_printf("%u grid%s checked and coloured, with a report on the last sheet",
                                                judged->len, plural(judged->len));
    return copy_commit(&copy, contents, error);
}

static bool run_with(Checking *checking, const Arguments *arguments, GError **error) {
    Visit visit = {sizeof(CheckJob), found_is_judged, judge, tell, write_copy, checking, false};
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
                         .judged = g_ptr_array_new_with_free_func(g_free)};
    bool done = run_with(&checking, arguments, error);
    g_ptr_array_unref(checking.judged);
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
    .options = READ_OPTIONS | OUTPUT_OPTIONS | WITH(OPT_JOBS),
    .run = run,
};
