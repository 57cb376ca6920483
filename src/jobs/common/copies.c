#include "jobs/common/copies.h"

#include "base/platform.h"
#include "jobs/common/events.h"
#include "workbook/positions.h"

#include <string.h>

#define NAMELESS_INPUT "-"

static const char *const workbook_endings[] = {"xlsx", "xlsm", "xltx", "xltm", NULL};
static const char *const page_endings[] = {"pdf", NULL};
static const char *const picture_endings[] = {"svg", "png", NULL};

/* A copy keeps its macros, or is a template, so another ending would make Excel refuse it. */
static char *ending_for(const char *original) {
    return path_ends_in(original, workbook_endings) ? path_ending(original) : g_strdup("xlsx");
}

static bool check_target(const Copies *copies, GError **error) {
    if (path_ends_in(copies->target, picture_endings) && !storage_has_folder(&copies->job->storage, copies->target))
        return outputs_refuse_picture(copies->target, error);
    bool names_workbook = path_ends_in(copies->target, workbook_endings);
    if (copies->is_folder)
        return !names_workbook ||
               fail_option(error, FAIL_USAGE, "output",
                           "with several files ‹output› names a folder for their copies, so it cannot be %s.",
                           copies->target);
    const char *original = copies->job->inputs->pdata[0];
    g_autofree char *wanted = ending_for(original);
    g_autofree char *ending = path_ending(copies->target);
    bool may_be_any_workbook = g_str_equal(original, NAMELESS_INPUT);
    if (!g_str_equal(ending, wanted) && !(may_be_any_workbook && names_workbook))
        return fail_option(error, FAIL_USAGE, "output",
                           "%s: a copy of %s must end in .%s; a list of the results may end in .txt, .csv or .jsonl.",
                           copies->target, original, wanted);
    /* A file that cannot be written is better known before the work. */
    g_autoptr(AtomicFile) trial = atomic_file_begin(&copies->job->storage, copies->target, error);
    return trial != NULL;
}

bool copies_open(Copies *copies, Job *job, ResultsRule rule, GError **error) {
    *copies = (Copies){.job = job, .names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_autoptr(GPtrArray) list_paths = g_ptr_array_new();
    bool draws_pages = option_is_in(OPT_PAPER, job->type->options);
    for (guint i = 0; i < job->values[OPT_OUTPUT]->len; i++) {
        char *path = job->values[OPT_OUTPUT]->pdata[i];
        if (outputs_is_list_name(path) || (draws_pages && path_ends_in(path, page_endings)))
            g_ptr_array_add(list_paths, path);
        else if (copies->target)
            return fail_option(error, FAIL_USAGE, "output",
                               "‹output› names two places for the copy, %s and %s. Keep one.", copies->target, path);
        else
            copies->target = path;
    }
    if (copies->target) {
        copies->is_folder = job->inputs->len > 1 || path_ends_in_separator(copies->target) ||
                            storage_has_folder(&job->storage, copies->target);
        if (!check_target(copies, error))
            return false;
    }
    return outputs_open(&copies->lists, job, list_paths, rule, error);
}

void copies_clear(Copies *copies) {
    outputs_clear(&copies->lists);
    if (copies->names)
        g_hash_table_unref(copies->names);
}

/* Inputs from different folders may share a name, and neither copy may replace the other. */
static char *path_in_folder(Copies *copies, const char *original) {
    g_autofree char *stem = g_path_get_basename(g_str_equal(original, NAMELESS_INPUT) ? "input" : original);
    g_autofree char *ending = ending_for(original);
    char *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';
    for (int number = 1;; number++) {
        g_autofree char *name =
            number == 1 ? g_strdup_printf("%s.%s", stem, ending) : g_strdup_printf("%s-%d.%s", stem, number, ending);
        if (g_hash_table_add(copies->names, g_ascii_strdown(name, -1)))
            return platform_join_path(copies->target, name);
    }
}

static const Workbook *draw_workbook(Copy *copy, GPtrArray *subjects, GError **error) {
    copy->drawn_file = atomic_file_begin(&copy->job->storage, copy->file->path, error);
    if (!copy->drawn_file || !positions_write(subjects, &copy->job->words, copy->drawn_file, error))
        return NULL;
    copy->drawn_input = input_from_file(copy->drawn_file->stream);
    copy->drawn_workbook = workbook_read(copy->drawn_input, error);
    if (copy->drawn_workbook)
        positions_move(subjects, copy->drawn_workbook->table->sheets->pdata[0]);
    return copy->drawn_workbook;
}

bool copy_begin(Copy *copy, Copies *copies, const char *original, const Source *source, GPtrArray *subjects,
                GError **error) {
    Storage *storage = &copies->job->storage;
    *copy = (Copy){.job = copies->job, .original = original, .grids = source->workbook ? source->grids : subjects};
    if (copies->is_folder && !storage_make_folder(storage, copies->target, error))
        return false;
    g_autofree char *path = copies->is_folder ? path_in_folder(copies, original) : g_strdup(copies->target);
    copy->file = atomic_file_begin(storage, path, error);
    if (!copy->file)
        return false;
    const Workbook *workbook = source->workbook ? source->workbook : draw_workbook(copy, subjects, error);
    if (!workbook)
        return false;
    copy->table = workbook->table;
    copy->patch = patch_new(workbook, error);
    g_prefix_error(error, "%s: ", original);
    return copy->patch != NULL;
}

bool copy_commit(Copy *copy, const char *contents, GError **error) {
    if (patch_write(copy->patch, copy->file, error) && storage_check_cancelled(&copy->job->storage, error) &&
        atomic_file_commit(copy->file, error)) {
        const GPtrArray *notes = patch_notes(copy->patch);
        for (guint i = 0; i < notes->len; i++)
            job_say(copy->job, SHEETDOKU_NOTE_CHOICE, NULL, "%s: %s", copy->file->path, (char *)notes->pdata[i]);
        job_say(copy->job, SHEETDOKU_NOTE_WROTE, NULL, "Wrote %s: %s.", copy->file->path, contents);
        return true;
    }
    /* A failure to write names the copy already; any other is the original's. */
    if ((*error)->code != FAIL_CANNOT_WRITE)
        g_prefix_error(error, "%s: ", copy->original);
    return false;
}

void copy_clear(Copy *copy) {
    patch_free(copy->patch);
    workbook_release(copy->drawn_workbook);
    input_free(copy->drawn_input);
    atomic_file_free(copy->drawn_file);
    atomic_file_free(copy->file);
}
