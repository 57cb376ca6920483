#include "jobs/plans/plan_file.h"

#include "jobs/common/events.h"

enum { MOST_SAID = 20 };

static void clear_mistake(void *mistake) {
    g_error_free(((PlanMistake *)mistake)->error);
}

PlanFile *plan_file_new(const char *path) {
    PlanFile *plan = g_new(PlanFile, 1);
    *plan = (PlanFile){.path = path,
                       .rows = g_array_new(FALSE, FALSE, sizeof(PlanRow)),
                       .settings = g_array_new(FALSE, FALSE, sizeof(PlanSetting)),
                       .remarks = remarks_new(),
                       .mistakes = g_array_new(FALSE, FALSE, sizeof(PlanMistake)),
                       .pool = pool_new()};
    g_array_set_clear_func(plan->mistakes, clear_mistake);
    return plan;
}

void plan_file_free(PlanFile *plan) {
    if (!plan)
        return;
    g_array_unref(plan->rows);
    g_array_unref(plan->settings);
    g_array_unref(plan->remarks);
    g_array_unref(plan->mistakes);
    g_string_chunk_free(plan->pool);
    g_free(plan);
}

const char *plan_cell_name(const PlanFile *plan, PlanCell cell) {
    if (cell.address.column == NO_COLUMN)
        return pool_printf(
            plan->pool, "%s%s%s", cell.sheet, *cell.sheet ? ", " : "",
            pool_printf(plan->pool, MSG_CONTEXT("a place before a colon", "row %d"), cell.address.row + 1));
    return pool_printf(plan->pool, "%s%s%s", cell.sheet, *cell.sheet ? "!" : "", address_name(cell.address).text);
}

void plan_file_remark(PlanFile *plan, PlanCell cell, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(MSG(format), arguments);
    va_end(arguments);
    remarks_add(plan->remarks, REMARK_CHOICE, NULL, "%s: %s", plan_cell_name(plan, cell), text);
}

void plan_file_blame(PlanFile *plan, PlanCell cell, const char *field, GError **error) {
    PlanMistake mistake = {cell, field, g_steal_pointer(error)};
    g_array_append_val(plan->mistakes, mistake);
}

void plan_file_refuse(PlanFile *plan, PlanCell cell, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(MSG(format), arguments);
    va_end(arguments);
    GError *error = NULL;
    error_set(&error, FAIL_CONTENT, "%s", text);
    plan_file_blame(plan, cell, NULL, &error);
}

void plan_file_blame_column(PlanFile *plan, const PlanRow *row, PlanColumn column, GError **error) {
    GString *text = g_string_new((*error)->message);
    for (PlanColumn each = 0; each < PLAN_COLUMNS; each++) {
        if (plan_headings[each].option == OPTIONS)
            continue;
        g_autofree char *option = g_strdup_printf("‹%s›", option_table[plan_headings[each].option].name);
        g_string_replace(text, option, MSG_CONTEXT("plan", plan_headings[each].heading), 0);
    }
    g_free((*error)->message);
    (*error)->message = g_string_free(text, FALSE);
    if (column == PLAN_COLUMNS)
        plan_file_blame(plan, plan_cell_row(row->cells[0]), NULL, error);
    else
        plan_file_blame(plan, row->cells[column], plan_headings[column].field, error);
}

void plan_file_blame_row(PlanFile *plan, const PlanRow *row, GError **error) {
    plan_file_blame_column(plan, row, plan_column_of_option(option_named(error_option(*error))), error);
}

void plan_file_say_remarks(PlanFile *plan, Job *job) {
    guint count = plan->remarks->len;
    for (guint i = 0; i < MIN(count, MOST_SAID); i++)
        job_say_remark(job, plan->path, remarks_at(plan->remarks, i));
    if (count > MOST_SAID)
        job_say(job, SHEETDOKU_NOTE_CHOICE, NULL, "%s: and %u more like those.", plan->path, count - MOST_SAID);
    g_array_set_size(plan->remarks, 0);
}

void plan_file_say_mistakes(const PlanFile *plan, Job *job) {
    guint count = plan->mistakes->len;
    for (guint i = 0; i < MIN(count, MOST_SAID); i++) {
        const PlanMistake *mistake = &g_array_index(plan->mistakes, PlanMistake, i);
        job_say(job, (SheetdokuCode)mistake->error->code, error_option(mistake->error), "%s: %s: %s", plan->path,
                plan_cell_name(plan, mistake->cell), mistake->error->message);
    }
    if (count > MOST_SAID)
        job_say(job, SHEETDOKU_ERROR_CONTENT, NULL,
                MSG_PLURAL("%s: and %u more mistake.", "%s: and %u more mistakes.", (long)(count - MOST_SAID)),
                plan->path, count - MOST_SAID);
}

const char *plan_file_path_of(const PlanFile *plan, const Storage *storage, const char *name) {
    /* A plan that was typed on Windows parts its folders in that way. */
    char *path = g_strdelimit(g_string_chunk_insert(plan->pool, name), "\\", G_DIR_SEPARATOR);
    g_autofree char *folder = g_path_get_dirname(plan->path);
    if (g_path_is_absolute(path) || storage_is_provided(storage, path))
        return path;
    g_autofree char *joined = g_str_equal(folder, ".") ? g_strdup(path) : g_build_filename(folder, path, NULL);
    return g_string_chunk_insert(plan->pool, joined);
}
