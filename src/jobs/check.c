/* `check`: judges puzzles and entries, and marks up a copy of their workbook. */
#include "batch/history.h"
#include "batch/key_set.h"
#include "engine/kinds.h"
#include "jobs/common/auditing.h"
#include "jobs/common/copies.h"
#include "jobs/common/events.h"
#include "jobs/common/inputs.h"
#include "jobs/job_table.h"
#include "report/cell_edits.h"
#include "report/drawing_record.h"
#include "report/findings.h"
#include "report/record.h"
#include "report/repeats.h"
#include "workbook/copy/annotate.h"

/* So many verdicts can be taken in without a summary. */
enum { FEW_VERDICTS = 5 };

typedef struct {
    InputGrid input;
    Verdict verdict;
    RepeatKeys keys;
} CheckedGrid;

typedef struct {
    Job *job;
    Copies *copies;
    GPtrArray *judged; /* of the file in hand, if it gets a copy */
    GHashTable *puzzle_places, *solution_places;
    long count, bad;
} Checking;

/* Where a grid's puzzle, and its solution, stood before. Either may be NULL. */
typedef struct {
    const FirstPlace *puzzle, *solution;
} EarlierPlaces;

static void judge(InputGrid *input, const void *data) {
    (void)data;
    CheckedGrid *grid = (CheckedGrid *)input;
    const LocatedGrid *located = &input->located;
    const Kind *kind = kind_of(&located->givens);
    verdict_judge(kind, &located->givens, &located->cells, &grid->verdict);
    /* A finished grid is an answer, and may well be that of a puzzle beside it. */
    bool has_own_solution = grid->verdict.solutions == SOLUTIONS_UNIQUE && grid->verdict.blanks;
    grid->keys = repeat_keys_of(&located->givens, has_own_solution ? &grid->verdict.solution : NULL);
}

static EarlierPlaces note_places(const Checking *checking, const CheckedGrid *grid) {
    const InputGrid *input = &grid->input;
    EarlierPlaces earlier = {repeats_note(checking->puzzle_places, grid->keys.puzzle, input->file, &input->located),
                             NULL};
    if (grid->keys.has_solution)
        earlier.solution = repeats_note(checking->solution_places, grid->keys.solution, input->file, &input->located);
    return earlier;
}

static char *verdict_sentence(const Words *words, const CheckedGrid *grid, EarlierPlaces earlier) {
    g_autofree char *verdict = findings_sentence(words, &grid->input.located, &grid->verdict);
    if (earlier.puzzle)
        return repeats_sentence(words, verdict, earlier.puzzle, grid->input.file);
    if (earlier.solution)
        return repeats_solution_sentence(words, verdict, earlier.solution, grid->input.file);
    return g_steal_pointer(&verdict);
}

/* Unasked, only a grid with something to point at is worth the room. */
static bool draw(Outputs *outputs, const CheckedGrid *grid) {
    if (!outputs_want_drawings(outputs))
        return true;
    const LocatedGrid *located = &grid->input.located;
    SquareSet faults = findings_all_squares(located, &grid->verdict);
    if (!outputs->is_pretty && !set_count(&faults))
        return true;
    Drawing drawing;
    drawing_init(&drawing, &located->givens, &grid->verdict.position, located->symbols);
    drawing_emphasise(&drawing, &faults, EMPHASIS_FAULT);
    return outputs_write_drawing(outputs, &drawing);
}

static bool write_record(Outputs *outputs, const CheckedGrid *grid, EarlierPlaces earlier, const char *sentence) {
    if (!outputs_want_records(outputs))
        return true;
    const LocatedGrid *located = &grid->input.located;
    g_autoptr(json_t) record = record_new(located->cells.shape, grid->input.file, located);
    record_add_verdict(record, located, &grid->verdict);
    json_object_set_new(record, "repeat_of", repeats_record(earlier.puzzle));
    record_set_text(record, "text", sentence);
    json_object_set_new(record, "shares_solution_with", repeats_record(earlier.solution));
    json_object_set_new(record, "faulty", json_boolean(findings_are_bad(located, &grid->verdict)));
    json_object_set_new(record, "grid", json_integer(grid->input.number));
    record_set_text(record, "role", role_names[located->role]);
    /* By now a reader of text has moved on from the grid's puzzle. */
    g_autofree char *puzzle_at = located->sheet && located->of ? located_place_name(&english_words, located->of) : NULL;
    record_set_text(record, "puzzle_at", puzzle_at);
    if (job_has(outputs->job, OPT_EDITS))
        record_add_play_edits(record, located, &grid->verdict);
    if (job_has(outputs->job, OPT_DRAWING)) {
        Drawing drawing;
        drawing_init(&drawing, &located->givens, &grid->verdict.position, located->symbols);
        record_add_drawing(record, located, &drawing);
    }
    return outputs_write_record(outputs, record);
}

static bool take_verdict(InputGrid *input, void *data) {
    Checking *checking = data;
    const CheckedGrid *grid = (CheckedGrid *)input;
    checking->count++;
    if (findings_are_bad(&input->located, &grid->verdict)) {
        checking->bad++;
        job_count_fault(checking->job);
    }
    input_grid_suggest_kind(checking->job, input, grid->verdict.solutions);
    if (checking->copies->target)
        g_ptr_array_add(checking->judged, g_memdup2(&(JudgedGrid){input->located, grid->verdict}, sizeof(JudgedGrid)));
    EarlierPlaces earlier = note_places(checking, grid);
    g_autofree char *sentence = verdict_sentence(&checking->job->words, grid, earlier);
    g_autofree char *line = input_grid_line(checking->job, input, sentence);
    Outputs *outputs = &checking->copies->lists;
    return outputs_write_line(outputs, line) && draw(outputs, grid) && write_record(outputs, grid, earlier, sentence);
}

static void forget_grids(void *data) {
    const Checking *checking = data;
    g_ptr_array_set_size(checking->judged, 0);
}

static bool write_copy(const char *file, const Source *source, void *data, GError **error) {
    const Checking *checking = data;
    if (!checking->copies->target)
        return true;
    GPtrArray *judged = checking->judged;
    g_auto(Copy) copy = {0};
    if (!copy_begin(&copy, checking->copies, file, source, judged, error))
        return false;
    annotate_verdicts(copy.patch, &checking->job->words, copy.table, copy.grids, judged);
    g_autofree char *contents =
        g_strdup_printf(MSG_PLURAL("%u grid checked and coloured, with a report on the last sheet",
                                   "%u grids checked and coloured, with a report on the last sheet", (long)judged->len),
                        judged->len);
    return copy_commit(&copy, contents, error);
}

static bool run(Job *job, GError **error) {
    if (job_has(job, OPT_AUDIT))
        return auditing_run(job, error);
    g_auto(Copies) copies = {0};
    g_autoptr(GPtrArray) judged = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) puzzle_places = key_set_new();
    g_autoptr(GHashTable) solution_places = key_set_new();
    Checking checking = {.job = job,
                         .copies = &copies,
                         .judged = judged,
                         .puzzle_places = puzzle_places,
                         .solution_places = solution_places};
    GridVisitor visitor = {.grid_size = sizeof(CheckedGrid),
                           .selects = located_is_judged,
                           .work = judge,
                           .take = take_verdict,
                           .begin_file = forget_grids,
                           .finish_file = write_copy,
                           .data = &checking};
    if (!copies_open(&copies, job, RESULTS_ALWAYS, error))
        return false;
    if (!outputs_want_records(&copies.lists) &&
        !job_forbid(job, OPTION_LIST(OPT_DRAWING, OPT_EDITS), "‹%s› applies only with ‹json›.", error))
        return false;
    if (!inputs_visit(job, &visitor, error))
        return false;
    g_autofree char *contents =
        g_strdup_printf(MSG_PLURAL("%ld grid checked, %ld with something wrong",
                                   "%ld grids checked, %ld with something wrong", checking.count),
                        checking.count, checking.bad);
    if (checking.count > FEW_VERDICTS && !job_has(job, OPT_JSON))
        job_say(job, SHEETDOKU_NOTE_SUMMARY, NULL, "%s.", contents);
    return !checking.count || outputs_commit(&copies.lists, contents, error);
}

const JobType check_job = {
    .info = {.name = "check",
             .summary = "Judge puzzles and what was typed into them.",
             .input_count = SHEETDOKU_MANY_INPUTS,
             .input_label = "FILE..."},
    .options = OPTION_LIST(READ_OPTIONS, OUTPUT_OPTIONS, OPT_JOBS, OPT_PRETTY, OPT_DRAWING, OPT_EDITS, OPT_AUDIT),
    .run = run,
};
