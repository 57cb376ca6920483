#include "jobs/marking/overwriting.h"

#include "base/platform.h"
#include "classroom/gradebook/gradebook.h"
#include "classroom/key/key_sheet.h"
#include "read/source.h"

static char *place_of(const char *path) {
    g_autofree char *followed = platform_follow_links(path);
    return g_canonicalize_filename(followed, NULL);
}

/* Returns whether it was among them. */
static bool take_out(GPtrArray *paths, const char *path) {
    g_autofree char *place = place_of(path);
    guint count = paths->len;
    for (guint i = count; i-- > 0;) {
        g_autofree char *other = place_of(paths->pdata[i]);
        if (g_str_equal(place, other))
            g_ptr_array_remove_index(paths, i);
    }
    return paths->len < count;
}

static bool check_output(const Job *job, const char *path, GPtrArray *paths, GError **error) {
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return true;
    g_autoptr(Source) source = source_open(&job->storage, path, NULL, NULL);
    const Table *table = source ? source_table(source) : NULL;
    if (table && key_sheet_is_in(table))
        return fail_option(error, FAIL_USAGE, "output",
                           "%s: is a class's key, and is not replaced. Give ‹output› another name.", path);
    /* Marks in plain text bear no sign of being ours, but neither is such a file work that could be marked. */
    bool may_be_work =
        (source && (source->workbook || source->ods)) || path_ends_in(path, (const char *[]){"xlsx", NULL});
    if (!take_out(paths, path) || !may_be_work || (table && gradebook_is_in(table)))
        return true;
    return fail_option(error, FAIL_USAGE, "output",
                       "%s: is one of the files to mark, and is not replaced. Give ‹output› another name.", path);
}

bool overwriting_check(const Job *job, GPtrArray *paths, GError **error) {
    const GPtrArray *outputs = job->values[OPT_OUTPUT];
    /* A caller that takes files as bytes has nothing replaced. */
    for (guint i = 0; !job->storage.take_file && i < outputs->len; i++)
        if (!check_output(job, outputs->pdata[i], paths, error))
            return false;
    return true;
}
