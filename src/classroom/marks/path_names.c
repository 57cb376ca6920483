#include "classroom/marks/path_names.h"

#include "base/platform.h"

enum { PATH_PARTS = 4 }; /* Teams puts a file three folders below the pupil's */

typedef struct {
    GPtrArray *parts;
    int pupil; /* by the parts that have been weighed, or else by its puzzles */
    bool is_placed_by_path;
} SeenFile;

/* Whose files have one pupil's name in a folder of one name, or in their own names. */
typedef struct {
    int other; /* the latest such pupil; or NO_PUPIL */
    bool has_own, has_named_other, has_several_others;
} Company;

struct PathNames {
    const PupilNames *names;
    GArray *files;         /* of SeenFile, until they are settled */
    GHashTable *companies; /* from company_key() to Company */
};

static void clear_file(void *file) {
    g_ptr_array_unref(((SeenFile *)file)->parts);
}

PathNames *path_names_new(const PupilNames *names) {
    PathNames *paths = g_new(PathNames, 1);
    *paths = (PathNames){names, g_array_new(FALSE, FALSE, sizeof(SeenFile)),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    g_array_set_clear_func(paths->files, clear_file);
    return paths;
}

void path_names_free(PathNames *paths) {
    g_array_unref(paths->files);
    g_hash_table_unref(paths->companies);
    g_free(paths);
}

/* From the file's name outwards. The home folder has the teacher's name, and is left out. */
static GPtrArray *parts_of(const char *path) {
    g_auto(GStrv) names = platform_names_in_path(path);
    GPtrArray *parts = g_ptr_array_new_with_free_func(g_free);
    for (guint left = g_strv_length(names); left > 0 && parts->len < PATH_PARTS; left--)
        g_ptr_array_add(parts, g_strdup(names[left - 1]));
    return parts;
}

void path_names_add(PathNames *paths, const char *path, int pupil) {
    SeenFile file = {.parts = parts_of(path), .pupil = pupil};
    g_array_append_val(paths->files, file);
}

static char *company_key(const GPtrArray *parts, guint depth, guint pupil) {
    return g_strdup_printf("%u/%s", pupil, depth ? (char *)parts->pdata[depth] : "");
}

/* One other pupil's puzzles are not enough: the folder's owner may have picked the wrong name in one version. */
static bool is_shared(const Company *company) {
    return company && (company->has_several_others || (company->has_own && company->has_named_other));
}

static GArray *without_shared(const PathNames *paths, const GPtrArray *parts, guint depth, GArray *pupils) {
    for (guint i = pupils->len; i-- > 0;) {
        g_autofree char *key = company_key(parts, depth, pupils_at(pupils, i));
        if (is_shared(g_hash_table_lookup(paths->companies, key)))
            g_array_remove_index(pupils, i);
    }
    return pupils;
}

static GArray *named_at(const PathNames *paths, const GPtrArray *parts, guint depth) {
    return without_shared(paths, parts, depth, pupil_names_in_text(paths->names, parts->pdata[depth]));
}

static bool has_long_name(const PathNames *paths, const GArray *pupils) {
    for (guint i = 0; i < pupils->len; i++)
        if (pupil_names_has_several_words(paths->names, pupils_at(pupils, i)))
            return true;
    return false;
}

/* A name of one word is no surer than a word of a longer one. */
static GArray *found_at(const PathNames *paths, const GPtrArray *parts, guint depth) {
    GArray *found = named_at(paths, parts, depth);
    if (has_long_name(paths, found))
        return found;
    g_autoptr(GArray) hinted =
        without_shared(paths, parts, depth, pupil_names_hinted_by_text(paths->names, parts->pdata[depth]));
    for (guint i = 0; i < hinted->len; i++)
        if (!pupils_have(found, pupils_at(hinted, i)))
            g_array_append_val(found, g_array_index(hinted, guint, i));
    return found;
}

/* In "Ada - 12 May", each name keeps the other company, whatever is in the file. */
static int pupil_beside(const PathNames *paths, const SeenFile *file, const GArray *found, guint named) {
    for (guint i = 0; !file->is_placed_by_path && i < found->len; i++)
        if (!pupil_names_are_namesakes(paths->names, named, pupils_at(found, i)))
            return (int)pupils_at(found, i);
    return file->pupil;
}

static void keep_company(const PathNames *paths, const SeenFile *file, guint depth, const GArray *found, guint named) {
    int pupil = pupil_beside(paths, file, found, named);
    if (pupil == NO_PUPIL)
        return;
    g_autofree char *key = company_key(file->parts, depth, named);
    Company *company = g_hash_table_lookup(paths->companies, key);
    if (!company) {
        company = g_memdup2(&(Company){.other = NO_PUPIL}, sizeof *company);
        g_hash_table_insert(paths->companies, g_steal_pointer(&key), company);
    }
    if (pupil_names_are_namesakes(paths->names, named, (guint)pupil)) {
        company->has_own = true;
        return;
    }
    company->has_several_others |= company->other != NO_PUPIL && company->other != pupil;
    company->has_named_other |= file->is_placed_by_path;
    company->other = pupil;
}

static void weigh_part(const PathNames *paths, SeenFile *file, guint depth) {
    g_autoptr(GArray) found = found_at(paths, file->parts, depth);
    for (guint i = 0; i < found->len; i++)
        keep_company(paths, file, depth, found, pupils_at(found, i));
}

static void place_by_part(const PathNames *paths, SeenFile *file, guint depth) {
    g_autoptr(GArray) found = found_at(paths, file->parts, depth);
    if (found->len == 1 && !file->is_placed_by_path) {
        file->pupil = (int)pupils_at(found, 0);
        file->is_placed_by_path = true;
    }
}

typedef void PartStep(const PathNames *paths, SeenFile *file, guint depth);

static void for_each_part(const PathNames *paths, guint depth, PartStep *step) {
    for (guint i = 0; i < paths->files->len; i++)
        if (depth < g_array_index(paths->files, SeenFile, i).parts->len)
            step(paths, &g_array_index(paths->files, SeenFile, i), depth);
}

void path_names_settle(PathNames *paths) {
    for (guint depth = 0; depth < PATH_PARTS; depth++) {
        for_each_part(paths, depth, weigh_part);
        for_each_part(paths, depth, place_by_part);
    }
    g_array_set_size(paths->files, 0);
}

/* `is_whole` gets whether they are named in full. A mere word of a name gives way to a long name further out. */
static GArray *senders_of(const PathNames *paths, const GPtrArray *parts, bool *is_whole) {
    g_autoptr(GArray) hinted = pupils_new();
    *is_whole = false;
    for (guint depth = 0; depth < parts->len; depth++) {
        g_autoptr(GArray) named = named_at(paths, parts, depth);
        if (named->len && (!hinted->len || has_long_name(paths, named))) {
            *is_whole = true;
            return found_at(paths, parts, depth);
        }
        if (!hinted->len) {
            g_array_unref(hinted);
            hinted = found_at(paths, parts, depth);
        }
    }
    return g_steal_pointer(&hinted);
}

GArray *path_names_senders(const PathNames *paths, const char *path) {
    g_autoptr(GPtrArray) parts = parts_of(path);
    bool is_whole;
    return senders_of(paths, parts, &is_whole);
}

GArray *path_names_others(const PathNames *paths, const char *path, guint pupil) {
    g_autoptr(GPtrArray) parts = parts_of(path);
    bool is_whole;
    GArray *others = senders_of(paths, parts, &is_whole);
    if (is_whole && !pupils_have(others, pupil))
        return others;
    g_array_set_size(others, 0);
    for (guint depth = 0; depth < parts->len; depth++) {
        g_autoptr(GArray) named = named_at(paths, parts, depth);
        for (guint i = 0; i < named->len; i++) {
            guint other = pupils_at(named, i);
            if (pupil_names_has_several_words(paths->names, other) && !pupils_have(others, other) &&
                !pupil_names_are_namesakes(paths->names, pupil, other))
                g_array_append_val(others, other);
        }
    }
    return others;
}
