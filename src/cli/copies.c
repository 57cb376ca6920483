#include "cli/copies.h"

#include "cli/arguments.h"
#include "cli/console.h"
#include "workbook/positions.h"

#include <errno.h>
#include <glib/gstdio.h>

static bool is_one_of(const char *path, const char *const *endings) {
    g_autofree char *ending = path_ending(path);
    return g_strv_contains(endings, ending);
}

static const char *const workbook_endings[] = {"xlsx", "xlsm", "xltx", "xltm", NULL};
static const char *const list_endings[] = {"txt", "csv", "json", "jsonl", NULL};

/* A copy keeps its macros, or is a template, so another ending would make Excel refuse it. */
static char *ending_for(const char *file) {
    return is_one_of(file, workbook_endings) ? path_ending(file) : g_strdup("xlsx");
}

static bool check_target(const Copies *copies, char **files, GError **error) {
    if (copies->is_folder)
        return !is_one_of(copies->target, workbook_endings) ||
               fail(error, FAIL_USAGE, "with several files -o names a folder for their copies, so it cannot be %s.",
                    copies->target);
    g_autofree char *wanted = ending_for(files[0]);
    g_autofree char *ending = path_ending(copies->target);
    if (!g_str_equal(ending, wanted) && (!g_str_equal(files[0], "-") || !is_one_of(copies->target, workbook_endings)))
        return fail(error, FAIL_USAGE,
                    "%s: a copy of %s must end in .%s; a list of the results may end in .txt, .csv or .jsonl.",
                    copies->target, files[0], wanted);
    g_autoptr(AtomicFile) trial = atomic_file_begin(&job_storage, copies->target, error);
    return trial != NULL;
}

bool copies_open(Copies *copies, const Arguments *arguments, GError **error) {
    *copies = (Copies){.replace = arguments->switches[OPT_FORCE],
                       .names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_autoptr(GStrvBuilder) others = g_strv_builder_new();
    for (char **path = arguments->values[OPT_OUTPUT]; path && *path; path++) {
        if (is_one_of(*path, list_endings))
            g_strv_builder_add(others, *path);
        else if (copies->target)
            return fail(error, FAIL_USAGE, "-o names two places for the copy, %s and %s. Keep one.", copies->target,
                        *path);
        else
            copies->target = *path;
    }
    copies->other_paths = g_strv_builder_end(others);
    if (!copies->target)
        return true;
    copies->is_folder = arguments->operands[1] || g_str_has_suffix(copies->target, "/") ||
                        g_file_test(copies->target, G_FILE_TEST_IS_DIR);
    return check_target(copies, arguments->operands, error);
}

void copies_clear(Copies *copies) {
    g_strfreev(copies->other_paths);
    if (copies->names)
        g_hash_table_unref(copies->names);
}

/* Inputs from different folders may share a name, and neither copy may replace the other. */
static char *path_in_folder(Copies *copies, const char *file) {
    g_autofree char *stem = g_path_get_basename(g_str_equal(file, "-") ? "input" : file);
    g_autofree char *ending = ending_for(file);
    if (strrchr(stem, '.'))
        *strrchr(stem, '.') = '\0';
    for (int number = 1;; number++) {
        g_autofree char *name =
            number == 1 ? g_strdup_printf("%s.%s", stem, ending) : g_strdup_printf("%s-%d.%s", stem, number, ending);
        if (g_hash_table_add(copies->names, g_ascii_strdown(name, -1)))
            return g_build_filename(copies->target, name, NULL);
    }
}

static bool draw_workbook(Copy *copy, GPtrArray *subjects, GError **error) {
    copy->drawn = atomic_file_begin(&job_storage, copy->draft->path, error);
    if (!copy->drawn || !positions_write(subjects, &job_words, copy->drawn, error))
        return false;
    copy->drawn_input = input_from_file(copy->drawn->stream);
    copy->drawn_workbook = workbook_read(copy->drawn_input, error);
    if (copy->drawn_workbook)
        positions_move(subjects, copy->drawn_workbook->table->sheets->pdata[0]);
    return copy->drawn_workbook != NULL;
}

bool copy_begin(Copy *copy, Copies *copies, const char *file, const Source *source, GPtrArray *subjects,
                GError **error) {
    *copy = (Copy){.file = file, .grids = source->workbook ? source->grids : subjects};
    if (copies->is_folder && g_mkdir_with_parents(copies->target, 0777) != 0)
        return fail(error, FAIL_USAGE, "%s: the folder cannot be made: %s.", copies->target, g_strerror(errno));
    g_autofree char *path = copies->is_folder ? path_in_folder(copies, file) : g_strdup(copies->target);
    copy->draft = atomic_file_begin(&job_storage, path, error);
    if (!copy->draft || (!source->workbook && !draw_workbook(copy, subjects, error)))
        return false;
    const Workbook *workbook = source->workbook ? source->workbook : copy->drawn_workbook;
    copy->table = workbook->table;
    copy->patch = patch_new(workbook, error);
    g_prefix_error(error, "%s: ", file);
    return copy->patch != NULL;
}

bool copy_commit(Copy *copy, const char *contents, GError **error) {
    if (!patch_write(copy->patch, copy->draft, error) || !atomic_file_commit(copy->draft, error)) {
        if (!g_str_has_prefix((*error)->message, copy->draft->path))
            g_prefix_error(error, "%s: ", copy->file);
        return false;
    }
    console_say(EXIT_FINE, "Wrote %s: %s.", copy->draft->path, contents);
    return true;
}

void copy_clear(Copy *copy) {
    patch_free(copy->patch);
    workbook_release(copy->drawn_workbook);
    input_free(copy->drawn_input);
    atomic_file_free(copy->drawn);
    atomic_file_free(copy->draft);
}
