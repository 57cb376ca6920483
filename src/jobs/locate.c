/* `locate`: lists the grids of a file, and what each is. */
#include "jobs/common/events.h"
#include "jobs/common/inputs.h"
#include "jobs/common/lists.h"
#include "jobs/job_table.h"
#include "report/location.h"
#include "report/record.h"

typedef struct {
    Job *job;
    Outputs *outputs;
    long count;
} Locating;

static bool take_grid(InputGrid *input, void *data) {
    Locating *locating = data;
    Job *job = locating->job;
    const LocatedGrid *located = &input->located;
    locating->count++;
    if (set_count(&located->uncalculated))
        input_grid_say(job, input, SHEETDOKU_FAULT_UNREADABLE, NULL,
                       MSG_PLURAL("%d of its squares is a formula with no stored result. Open the workbook in a "
                                  "spreadsheet program, recalculate it and save it.",
                                  "%d of its squares are formulas with no stored result. Open the workbook in a "
                                  "spreadsheet program, recalculate it and save it.",
                                  set_count(&located->uncalculated)),
                       set_count(&located->uncalculated));
    g_autofree char *sentence = location_sentence(&job->words, located);
    g_autofree char *line = input_grid_line(job, input, sentence);
    g_autoptr(json_t) record = record_new(located->cells.shape, input->file, located);
    record_add_location(record, located);
    json_object_set_new(record, "grid", json_integer(input->number));
    json_object_set_new(record, "has_entry", json_boolean(located->sheet && located->has_entry));
    return outputs_write_line(locating->outputs, line) && outputs_write_record(locating->outputs, record);
}

static bool run(Job *job, GError **error) {
    g_auto(Outputs) outputs = {0};
    if (!outputs_open_lists(&outputs, job, error))
        return false;
    Locating locating = {.job = job, .outputs = &outputs};
    GridVisitor visitor = {.grid_size = sizeof(InputGrid), .take = take_grid, .data = &locating, .is_stepwise = true};
    if (!inputs_visit(job, &visitor, error))
        return false;
    g_autofree char *contents = g_strdup_printf(
        MSG_PLURAL("the places of %ld grid", "the places of %ld grids", locating.count), locating.count);
    return !locating.count || outputs_commit(&outputs, contents, error);
}

const JobType locate_job = {
    .info = {.name = "locate",
             .summary = "List the grids in a file, and what each is.",
             .input_count = SHEETDOKU_MANY_INPUTS,
             .input_label = "FILE..."},
    .options = OPTION_LIST(READ_OPTIONS, OUTPUT_OPTIONS),
    .run = run,
};
