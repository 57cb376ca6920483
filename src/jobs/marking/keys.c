#include "jobs/marking/keys.h"

#include "base/platform.h"
#include "classroom/handouts/handouts.h"
#include "classroom/key/key_sheet.h"
#include "classroom/marks/week.h"
#include "jobs/classes/class_language.h"
#include "jobs/common/events.h"
#include "read/source.h"

enum { MOST_KEYS = 200 };

static ClassKey *read_key(const Job *job, const char *path, GError **error) {
    g_autoptr(Source) source = source_open(&job->storage, path, NULL, error);
    ClassKey *key = source ? key_sheet_read(source_table(source), error) : NULL;
    g_prefix_error(error, "%s: ", path);
    return key;
}

/* One seed gives the same key twice, and then only the files' folders can show that there are two weeks. */
static bool has_own_files(Week *week, Week *twin, const GPtrArray *paths) {
    g_autoptr(GPtrArray) both = g_ptr_array_new();
    g_ptr_array_add(both, week);
    g_ptr_array_add(both, twin);
    for (guint i = 0; i < paths->len; i++)
        if (week_named_in_path(both, paths->pdata[i]) == week)
            return true;
    return false;
}

static bool is_repeat(Job *job, Week *week, const GPtrArray *earlier, const GPtrArray *paths) {
    for (guint i = 0; i < earlier->len; i++) {
        Week *other = earlier->pdata[i];
        if (!weeks_are_twins(week, other) || has_own_files(week, other, paths))
            continue;
        if (g_str_equal(week->key_path, other->key_path))
            job_say(job, SHEETDOKU_NOTE_CHOICE, "key", "‹key› %s is given twice, and counts once.", week->key_path);
        else
            job_say(job, SHEETDOKU_NOTE_CHOICE, "key",
                    "%s is the same key as %s, so the two count as one week. If they are two weeks with one seed, put "
                    "each week's files in a folder that is named as its key's is.",
                    week->key_path, other->key_path);
        return true;
    }
    return false;
}

static void report_shared_tasks(Job *job, const Week *week, const GPtrArray *earlier) {
    for (guint i = 0; i < earlier->len; i++) {
        const Week *other = earlier->pdata[i];
        long count = (long)week_shared_tasks(week, other);
        if (count) {
            job_say(job, SHEETDOKU_NOTE_CHOICE, "key",
                    /* TRANSLATORS: two keys' files. */
                    MSG_PLURAL("%s and %s share %ld puzzle and code, so only a title, or the name of a file or folder, "
                               "can tell whose week those are.",
                               "%s and %s share %ld puzzles and codes, so only a title, or the name of a file or "
                               "folder, can tell whose week those are.",
                               count),
                    other->key_path, week->key_path, count);
            return;
        }
    }
}

static bool check_key_count(guint count, GError **error) {
    if (!count)
        return fail_option(error, FAIL_USAGE, "key",
                           "marking needs the key.xlsx that was made with the puzzles. Choose it with ‹key›.");
    return count <= MOST_KEYS ||
           fail_option(error, FAIL_LIMIT, "key", "‹key› can be given at most %d times. Mark fewer weeks.", MOST_KEYS);
}

static void free_week(void *week) {
    week_free(week);
}

/* From the last week back, since the latest words for a language are the best. */
static bool choose_words(Job *job, const GPtrArray *weeks, const GPtrArray *keys, GError **error) {
    for (guint i = weeks->len; i-- > 0;) {
        const char *path = ((const Week *)weeks->pdata[i])->key_path;
        bool is_last = i + 1 == weeks->len;
        if (!(is_last ? class_language_for_marks : class_language_load)(job, keys->pdata[i], path, error))
            return false;
        class_language_give_feedback_words(job, keys->pdata[i]);
    }
    return true;
}

GPtrArray *keys_read(Job *job, const GPtrArray *paths, GPtrArray *keys, GError **error) {
    const GPtrArray *names = job->values[OPT_KEY];
    if (!check_key_count(names->len, error))
        return NULL;
    g_autoptr(GPtrArray) weeks = g_ptr_array_new_with_free_func(free_week);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *path =
            storage_is_folder(&job->storage, name) ? platform_join_path(name, KEY_FILE) : g_strdup(name);
        ClassKey *key = read_key(job, path, error);
        if (!key)
            return NULL;
        Week *week = week_new(key, path, &job->words);
        if (is_repeat(job, week, weeks, paths)) {
            week_free(week);
            class_key_free(key);
            continue;
        }
        report_shared_tasks(job, week, weeks);
        g_ptr_array_add(keys, key);
        g_ptr_array_add(weeks, week);
    }
    return choose_words(job, weeks, keys, error) ? g_steal_pointer(&weeks) : NULL;
}
