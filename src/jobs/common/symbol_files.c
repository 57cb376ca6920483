#include "jobs/common/symbol_files.h"

#include "jobs/common/asset_file.h"
#include "jobs/common/events.h"
#include "print/own_picture.h"

#include <string.h>

/* About 100 to the inch in the squares of a 4x4 puzzle. */
enum { FEWEST_PIXELS = 100, GOOD_PIXELS = 300 };

static const char *const png_ending[] = {"png", NULL};
static const char *const other_endings[] = {"jpg", "jpeg", "gif", "svg", "webp", "bmp", "heic", "tif", "tiff", NULL};

/* An empty item, as a last comma leaves, is no file. */
static GPtrArray *split_list(const char *list) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) items = g_strsplit(list, ",", 0);
    for (char **item = items; *item; item++)
        if (*g_strstrip(*item))
            g_ptr_array_add(paths, g_strdup(*item));
    return paths;
}

static bool names_folder(const Job *job) {
    const char *text = job_text(job, OPT_SYMBOLS);
    g_autoptr(SymbolSet) set = symbol_set_parse(text, NULL);
    return !set && (storage_is_folder(&job->storage, text) ||
                    (strpbrk(text, "/\\") && !strchr(text, ',') && !path_ends_in(text, png_ending)));
}

bool symbol_files_are_named(const Job *job) {
    g_autoptr(GPtrArray) items = split_list(job_text(job, OPT_SYMBOLS));
    for (guint i = 0; i < items->len; i++)
        if (path_ends_in(items->pdata[i], png_ending) || path_ends_in(items->pdata[i], other_endings))
            return true;
    return names_folder(job);
}

/* 2.png comes before 10.png, in any locale. */
static int by_name(const void *a, const void *b) {
    g_autofree char *first = g_path_get_basename(*(char *const *)a);
    g_autofree char *second = g_path_get_basename(*(char *const *)b);
    size_t digits[] = {strspn(first, G_CSET_DIGITS), strspn(second, G_CSET_DIGITS)};
    if (digits[0] && digits[1] && digits[0] != digits[1])
        return digits[0] < digits[1] ? -1 : 1;
    int order = g_ascii_strcasecmp(first, second);
    return order ? order : strcmp(first, second);
}

static GPtrArray *list_folder(Job *job, const char *path, GError **error) {
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    if (!folder) {
        error_set_option(error, FAIL_USAGE, "symbols", "‹symbols› %s: there is no such folder, or it cannot be opened.",
                         path);
        return NULL;
    }
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    int others = 0;
    for (const char *name; (name = g_dir_read_name(folder));) {
        if (*name != '.' && path_ends_in(name, png_ending))
            g_ptr_array_add(paths, g_build_filename(path, name, NULL));
        others += *name != '.' && path_ends_in(name, other_endings);
    }
    if (others)
        job_say(job, SHEETDOKU_NOTE_CHOICE, "symbols",
                MSG_PLURAL("‹symbols› %s: only PNG pictures are used, so %d other was left out.",
                           "‹symbols› %s: only PNG pictures are used, so %d others were left out.", others),
                path, others);
    g_ptr_array_sort(paths, by_name);
    return paths;
}

/* "pets/2 guinea pig.png" gives "guinea-pig". */
static char *name_of(const char *path) {
    g_autofree char *file = g_path_get_basename(path);
    g_autofree char *valid = g_utf8_make_valid(file, -1);
    g_autofree char *name = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    char *dot = strrchr(name, '.');
    if (dot)
        *dot = '\0';
    return g_strdelimit(g_strdup(name + strspn(name, G_CSET_DIGITS " ._-")), " ", '-');
}

static bool read_picture(const Job *job, const char *path, OwnPicture *picture, GError **error) {
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) bytes = asset_file_read(&job->storage, path, LARGEST_PICTURE_MIB, &cause);
    return (bytes && own_picture_init(picture, bytes, &cause)) ||
           fail_option(error, (FailureCode)cause->code, "symbols", "‹symbols› %s: %s", path, cause->message);
}

static void report_picture(Job *job, const GPtrArray *paths, const OwnPicture *pictures, guint index) {
    const char *path = paths->pdata[index];
    if (pictures[index].pixels < FEWEST_PIXELS)
        job_say(job, SHEETDOKU_NOTE_CHOICE, "symbols",
                "‹symbols› %s may print blurred: it is only %d pixels across. Use a picture of %d or more.", path,
                pictures[index].pixels, GOOD_PIXELS);
    guint other = 0;
    while (other < index && !own_pictures_look_alike(&pictures[other], &pictures[index]))
        other++;
    if (other < index)
        job_say(
            job, SHEETDOKU_NOTE_CHOICE, "symbols",
            g_bytes_equal(pictures[other].file, pictures[index].file)
                ? MSG("‹symbols› %s and %s are the same picture, so nobody could tell them apart. Change one of them.")
                : MSG("‹symbols› %s and %s look alike in black and white, so nobody could tell them apart. Change one "
                      "of them."),
            (const char *)paths->pdata[other], path);
}

static SymbolSet *read_pictures(Job *job, const GPtrArray *paths, GError **error) {
    if (!symbol_set_check_pictures((int)paths->len, error))
        return NULL;
    OwnPicture pictures[MAX_SIZE];
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (guint i = 0; i < paths->len; i++) {
        if (!read_picture(job, paths->pdata[i], &pictures[i], error))
            return NULL;
        g_ptr_array_add(files, pictures[i].file);
        g_ptr_array_add(names, name_of(paths->pdata[i]));
        report_picture(job, paths, pictures, i);
    }
    return symbol_set_from_pictures((const char *const *)names->pdata, (GBytes *const *)files->pdata, (int)files->len,
                                    error);
}

SymbolSet *symbol_files_read(Job *job, GError **error) {
    if (!job->is_decided[OPT_SYMBOLS]) {
        error_set_option(error, FAIL_USAGE, "symbols",
                         "a plan cannot name pictures' files. Leave them out here, and give them to the whole book "
                         "with ‹symbols›.");
        return NULL;
    }
    const char *text = job_text(job, OPT_SYMBOLS);
    g_autoptr(GPtrArray) paths = names_folder(job) ? list_folder(job, text, error) : split_list(text);
    return paths ? read_pictures(job, paths, error) : NULL;
}
