#include "jobs/marking/submissions.h"

#include "base/platform.h"
#include "classroom/pupil_file_names.h"
#include "formats/zip/archive.h"
#include "jobs/common/events.h"
#include "read/source.h"

enum {
    DEEPEST_FOLDER = 8, /* a download from Teams has six */
    DEEPEST_ZIP = 3,    /* a term's zip, of a platform's, with a pupil's own in it */
};

/* Hidden files, the lock files of open workbooks and what file managers leave behind are nobody's work. */
static bool is_clutter(const char *name) {
    static const char *const names[] = {"Thumbs.db", "desktop.ini", "__MACOSX", NULL};
    return name[0] == '.' || g_str_has_prefix(name, "~$") || g_strv_contains(names, name);
}

static bool is_clutter_in_zip(const char *path) {
    g_auto(GStrv) names = g_strsplit(path, "/", 0);
    for (char **name = names; *name; name++)
        if (is_clutter(*name) && !g_str_equal(*name, ".") && !g_str_equal(*name, ".."))
            return true;
    return false;
}

/* Pages that an earlier run wrote may lie among the returned files. */
static bool is_feedback_folder(const Job *job, const char *path) {
    if (!job_has(job, OPT_FEEDBACK))
        return false;
    g_autofree char *feedback = g_canonicalize_filename(job_text(job, OPT_FEEDBACK), NULL);
    g_autofree char *folder = g_canonicalize_filename(path, NULL);
    return g_str_equal(folder, feedback);
}

/* Learning platforms give each pupil a folder. */
static void add_files(const Job *job, const char *path, int depth, GPtrArray *files) {
    g_autoptr(GDir) folder = depth < DEEPEST_FOLDER ? g_dir_open(path, 0, NULL) : NULL;
    if (!folder) {
        g_ptr_array_add(files, g_strdup(path));
        return;
    }
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *inner = platform_join_path(path, name);
        if (!is_clutter(name) && !is_feedback_folder(job, inner))
            add_files(job, inner, depth + 1, files);
    }
}

static bool check_encoding(const char *encoding, GError **error) {
    g_autofree char *converted = encoding ? g_convert("", 0, "UTF-8", encoding, NULL, NULL, NULL) : NULL;
    return !encoding || converted ||
           fail_option(error, FAIL_USAGE, "encoding", "‹encoding› %s is not known. Try CP437, CP866, CP932 or GBK.",
                       encoding);
}

GPtrArray *submissions_list(const Job *job, GError **error) {
    if (!check_encoding(job_text(job, OPT_ENCODING), error))
        return NULL;
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < job->inputs->len; i++) {
        const char *name = job->inputs->pdata[i];
        if (storage_is_provided(&job->storage, name)) {
            g_ptr_array_add(files, g_strdup(name));
        } else if (g_file_test(name, G_FILE_TEST_EXISTS)) {
            add_files(job, name, 0, files);
        } else {
            error_set(error, FAIL_CANNOT_READ, "%s: there is no such folder or file.", name);
            return NULL;
        }
    }
    file_names_sort(files);
    return g_steal_pointer(&files);
}

typedef struct {
    Job *job;
    SubmissionTaker *take;
    void *data;
    uint64_t room; /* that is left for unpacking the outermost zip */
} SubmissionWalk;

/* How much of all the work is done before a file, and how much of it that file is. */
typedef struct {
    double start, length;
} WorkShare;

static WorkShare share_of(WorkShare whole, guint index, guint count) {
    return (WorkShare){whole.start + whole.length * index / count, whole.length / count};
}

/* Takes the source, or else the error. */
static void give_source(const SubmissionWalk *walk, const char *path, Source *source, GError *error) {
    bool is_workbook = source && (source->workbook || source->ods);
    /* Whatever is no workbook is tried as text, but no encoding would make it a pupil's file. */
    if (!is_workbook && (source || error->code == FAIL_ENCODING)) {
        g_clear_error(&error);
        error_set(&error, FAIL_FILE_TYPE, "it is no .xlsx or .ods workbook.");
    }
    walk->take(path, is_workbook ? source_table(source) : NULL, error, walk->data);
    source_free(source);
    g_clear_error(&error);
}

/* NULL without an error for a file that is no zip of files. A download may have no ending, or a workbook a zip's. */
static Archive *open_if_archive(const SubmissionWalk *walk, Input *input, const char *path, GError **error) {
    g_autofree char *ending = path_ending(path);
    bool is_named_zip = g_str_equal(ending, "zip");
    g_autoptr(GString) nothing_read = g_string_new("");
    if ((*ending && !is_named_zip) || !input_make_seekable(input, nothing_read, MAX_UNPACKED_BYTES, error))
        return NULL;
    g_autoptr(Archive) archive = NULL;
    if (is_named_zip || archive_begins(input))
        archive = archive_open(input, job_text(walk->job, OPT_ENCODING), error);
    if (archive && !archive_is_document(archive))
        return g_steal_pointer(&archive);
    input_seek(input, 0, SEEK_SET);
    return NULL;
}

static void read_input(SubmissionWalk *walk, Input *taken, const char *path, int depth, WorkShare share);

static void read_archive(SubmissionWalk *walk, Archive *archive, const char *path, int depth, WorkShare whole) {
    guint count = archive_file_count(archive);
    for (guint i = 0; i < count; i++) {
        WorkShare share = share_of(whole, i, count);
        if (!job_give_progress(walk->job, SHEETDOKU_WORKING, share.start))
            return;
        if (is_clutter_in_zip(archive_file_name(archive, i)))
            continue;
        GError *error = NULL;
        g_autofree char *inner = g_strconcat(path, "/", archive_file_name(archive, i), NULL);
        g_autoptr(GBytes) bytes = archive_unpack(archive, i, &walk->room, &error);
        if (bytes)
            read_input(walk, input_from_bytes(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)), inner, depth + 1,
                       share);
        else
            give_source(walk, inner, NULL, error);
    }
}

/* `depth` is the number of zips around it. */
static void read_input(SubmissionWalk *walk, Input *taken, const char *path, int depth, WorkShare share) {
    g_autoptr(Input) input = taken;
    input_stop_on(input, &walk->job->storage.is_cancelled);
    GError *error = NULL;
    g_autoptr(Archive) archive = open_if_archive(walk, input, path, &error);
    if (archive && depth < DEEPEST_ZIP) {
        read_archive(walk, archive, path, depth, share);
        return;
    }
    if (archive)
        error_set(&error, FAIL_LIMIT, "it is a zip within %d others. Unpack it, and mark its folder.", DEEPEST_ZIP);
    Source *source = error ? NULL : source_from_input(g_steal_pointer(&input), path, NULL, &error);
    give_source(walk, path, source, error);
}

static void read_file(SubmissionWalk *walk, const char *path, WorkShare share) {
    const Storage *storage = &walk->job->storage;
    GError *error = NULL;
    if (storage_is_folder(storage, path)) {
        Source *source = source_open(storage, path, NULL, &error);
        give_source(walk, path, source, error);
        return;
    }
    Input *input = storage_open(storage, path, &error);
    walk->room = MAX_UNPACKED_BYTES;
    if (input)
        read_input(walk, input, path, 0, share);
    else
        give_source(walk, path, NULL, error);
}

void submissions_read(Job *job, const GPtrArray *paths, SubmissionTaker *take, void *data) {
    SubmissionWalk walk = {.job = job, .take = take, .data = data};
    for (guint i = 0; i < paths->len; i++) {
        WorkShare share = share_of((WorkShare){0, 1}, i, paths->len);
        if (!job_give_progress(job, SHEETDOKU_WORKING, share.start))
            return;
        read_file(&walk, paths->pdata[i], share);
    }
}
