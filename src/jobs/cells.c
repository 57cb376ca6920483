/* `cells`: lists the sheets and cells of a table, as every other job sees them. */
#include "jobs/common/events.h"
#include "jobs/common/lists.h"
#include "jobs/job_table.h"
#include "read/source.h"
#include "read/user_place.h"
#include "report/cell_record.h"

typedef struct {
    Job *job;
    Outputs *outputs;
    const char *file;
    const Table *table;
    UserRange window; /* on every sheet, if it names none */
    long count;
} Listing;

/* A line has no style to show, so an empty cell has none. */
static bool write_line(const Listing *listing, const Sheet *sheet, const Cell *cell) {
    if (cell->type == CELL_EMPTY || cell->type == CELL_OWN || !outputs_have(listing->outputs, OUTPUT_TEXT))
        return true;
    g_autofree char *place = sheet_range_name(sheet, range_at(cell_address(cell), 1, 1));
    g_autofree char *content = cell_content(cell);
    const char *shown =
        cell->type == CELL_UNCALCULATED ? TR(&listing->job->words, "(a formula with no stored result)") : content;
    g_autofree char *line = g_strconcat(place, ": ", shown, NULL);
    return outputs_write_line(listing->outputs, line);
}

static bool write_record(const Listing *listing, const Sheet *sheet, const Cell *cell) {
    if (!outputs_want_records(listing->outputs))
        return true;
    g_autoptr(json_t) record = cell_record(listing->file, listing->table, sheet, cell);
    return outputs_write_record(listing->outputs, record);
}

static bool list_sheet(Listing *listing, const Sheet *sheet) {
    /* The rows of a CSV file must all have the same fields, so it has the cells alone. */
    g_autoptr(json_t) record = sheet_record(listing->file, listing->table, sheet);
    if (!outputs_write_record_as(listing->outputs, OUTPUT_JSON, record))
        return false;
    Range window = listing->window.range;
    const Cell *cell = sheet_seek(sheet, range_corner(window));
    for (; cell != sheet_end(sheet) && (int)cell->row <= window.bottom; cell++) {
        if (!range_holds(window, cell_address(cell)) || !cell_is_visible(listing->table, sheet, cell))
            continue;
        listing->count++;
        if (!write_line(listing, sheet, cell) || !write_record(listing, sheet, cell))
            return false;
    }
    return true;
}

static bool find_window(Listing *listing, GError **error) {
    const char *range = job_text(listing->job, OPT_RANGE);
    UserRange *window = &listing->window;
    *window = (UserRange){.option = "range", .range = range_at((Address){0, 0}, SHEET_ROWS, SHEET_COLUMNS)};
    return user_sheet_find(listing->table, job_text(listing->job, OPT_SHEET), &window->sheet, error) &&
           (!range || user_range_parse(listing->table, range, window, error));
}

static bool list_file(Listing *listing, GError **error) {
    Job *job = listing->job;
    g_autoptr(Source) source = source_open(&job->storage, listing->file, job_text(job, OPT_ENCODING), error);
    if (!source)
        return false;
    listing->table = source_table(source);
    if (!listing->table)
        return fail(error, FAIL_CONTENT, "it is plain text, which has no cells.");
    if (!find_window(listing, error))
        return false;
    const GPtrArray *sheets = listing->table->sheets;
    const Sheet *only = listing->window.sheet;
    for (guint i = 0; i < sheets->len; i++)
        if ((!only || only == sheets->pdata[i]) && !list_sheet(listing, sheets->pdata[i]))
            break;
    return true;
}

static bool run(Job *job, GError **error) {
    g_auto(Outputs) outputs = {0};
    if (!outputs_open_lists(&outputs, job, error))
        return false;
    Listing listing = {.job = job, .outputs = &outputs, .file = job->inputs->pdata[0]};
    if (!list_file(&listing, error)) {
        g_prefix_error(error, "%s: ", listing.file);
        return false;
    }
    g_autofree char *contents = g_strdup_printf(MSG_PLURAL("%ld cell", "%ld cells", listing.count), listing.count);
    return outputs_commit(&outputs, contents, error);
}

const JobType cells_job = {
    .info = {.name = "cells",
             .summary = "List the cells of a file as they are read.",
             .input_count = SHEETDOKU_ONE_INPUT,
             .input_label = "FILE"},
    .options = OPTION_LIST(OPT_SHEET, OPT_RANGE, OPT_ENCODING, OUTPUT_OPTIONS),
    .run = run,
};
