#include "classroom/marks/term.h"

#include "base/joints.h"

/* A file as one week's key reads it. */
typedef struct {
    Week *week;
    ReturnedFile file;
} WeekReading;

void term_init(Term *term, GPtrArray *weeks, const Words *words) {
    *term = (Term){.words = words,
                   .weeks = weeks,
                   .unplaced = g_ptr_array_new_with_free_func(g_free),
                   .texts = pool_new(),
                   .unmarked = g_ptr_array_new()};
    weeks_name(weeks);
}

void term_clear(Term *term) {
    term_pupils_clear(&term->pupils);
    g_ptr_array_unref(term->unmarked);
    g_ptr_array_unref(term->weeks);
    g_ptr_array_unref(term->unplaced);
    g_string_chunk_free(term->texts);
}

/* The week of a file that is none's by its contents; or NULL. */
static Week *likely_week(const GPtrArray *weeks, const char *path) {
    return weeks->len == 1 ? weeks->pdata[0] : week_named_in_path(weeks, path);
}

static void add_stray(const Term *term, Week *week, const StrayFile *file) {
    if (week)
        marks_add_stray(&week->marks, file, NO_PUPIL);
    else
        g_ptr_array_add(term->unplaced, g_memdup2(file, sizeof *file));
}

void term_add_unreadable(Term *term, const char *path, const char *error) {
    StrayFile file = stray_file_unreadable(path, error, term->texts);
    add_stray(term, likely_week(term->weeks, path), &file);
}

static void clear_reading(void *reading) {
    returned_file_clear(&((WeekReading *)reading)->file);
}

static WeekReading *reading_at(const GArray *readings, guint index) {
    return &g_array_index(readings, WeekReading, index);
}

/* With `needs_code`, by only those keys that have a code in it. */
static void read_by_keys(const Term *term, const Table *table, bool needs_code, GArray *readings) {
    for (guint i = 0; i < term->weeks->len; i++) {
        WeekReading reading = {.week = term->weeks->pdata[i]};
        if (needs_code && !week_has_code_in(reading.week, table))
            continue;
        returned_file_read(&reading.file, reading.week->marks.key, reading.week->marks.names, table);
        g_array_append_val(readings, reading);
    }
}

typedef bool ReadingTest(const WeekReading *reading, const void *data);

/* Drops the readings that fail, unless all do. Returns whether any passes. */
static bool prefer(GArray *readings, ReadingTest *passes, const void *data) {
    bool any_passes = false;
    for (guint i = 0; i < readings->len; i++)
        any_passes |= passes(reading_at(readings, i), data);
    for (guint i = readings->len; any_passes && i-- > 0;)
        if (!passes(reading_at(readings, i), data))
            g_array_remove_index(readings, i);
    return any_passes;
}

static bool is_marked(const WeekReading *reading, const void *unused) {
    (void)unused;
    return reading->file.outcome == FILE_MARKED;
}

static bool is_known(const WeekReading *reading, const void *unused) {
    (void)unused;
    return reading->file.outcome != FILE_OF_NO_PUPIL;
}

static bool bears_title(const WeekReading *reading, const void *table) {
    return week_has_title_in(reading->week, table);
}

static bool is_of_week(const WeekReading *reading, const void *week) {
    return reading->week == week;
}

/* Whether two keys take one sheet for theirs. If not, the pupil has put several weeks' sheets into one workbook. */
static bool share_sheet(const GArray *readings) {
    g_autoptr(GHashTable) sheets = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < readings->len; i++) {
        const ReturnedFile *file = &reading_at(readings, i)->file;
        for (guint board = 0; board < file->boards->len; board++)
            if (g_hash_table_contains(sheets, returned_file_board(file, board)->sheet))
                return true;
        for (guint board = 0; board < file->boards->len; board++)
            g_hash_table_add(sheets, (void *)returned_file_board(file, board)->sheet);
    }
    return false;
}

static bool prefer_week_in_path(GArray *readings, const char *path) {
    g_autoptr(GPtrArray) weeks = g_ptr_array_new();
    for (guint i = 0; i < readings->len; i++)
        g_ptr_array_add(weeks, reading_at(readings, i)->week);
    return prefer(readings, is_of_week, week_named_in_path(weeks, path));
}

static const char *weeks_of(const Term *term, const GArray *readings) {
    g_autofree const char **names = g_new(const char *, readings->len);
    for (guint i = 0; i < readings->len; i++)
        names[i] = reading_at(readings, i)->week->marks.week;
    return join_list(term->words, term->texts, JOINT_AND, names, (int)readings->len);
}

static StrayFile stray_of(const Term *term, const WeekReading *reading, const char *path) {
    StrayFile stray = marks_stray_of(&reading->week->marks, &reading->file, path);
    if (reading->file.outcome == FILE_OF_NO_PUPIL && term_has_several_weeks(term))
        stray.cause = STRAY_OF_NO_WEEK;
    return stray;
}

static void add_unmarked(const Term *term, GArray *readings, const char *path, const Table *table) {
    bool is_of_some_week = prefer(readings, is_known, NULL);
    prefer(readings, bears_title, table);
    if (readings->len > 1)
        prefer_week_in_path(readings, path);
    const WeekReading *reading = reading_at(readings, 0);
    StrayFile stray = stray_of(term, reading, path);
    if (is_of_some_week && readings->len == 1)
        marks_add_stray(&reading->week->marks, &stray, reading->file.pupil);
    else
        add_stray(term, likely_week(term->weeks, path), &stray);
}

static void add_marked(const Term *term, GArray *readings, const char *path, const Table *table) {
    if (share_sheet(readings))
        prefer(readings, bears_title, table);
    bool is_by_path = share_sheet(readings) && prefer_week_in_path(readings, path);
    if (share_sheet(readings)) {
        StrayFile stray = stray_of(term, reading_at(readings, 0), path);
        stray.cause = STRAY_OF_SEVERAL_WEEKS;
        stray.name = stray.pupil;
        stray.detail = weeks_of(term, readings);
        add_stray(term, NULL, &stray);
        return;
    }
    for (guint i = 0; i < readings->len; i++) {
        const WeekReading *reading = reading_at(readings, i);
        bool lacks_code = term_has_several_weeks(term) && !week_has_code_in(reading->week, table);
        WeekProof proof = lacks_code ? WEEK_BY_PUZZLES : WEEK_CERTAIN;
        marks_add_file(&reading->week->marks, &reading->file, path, table, is_by_path ? WEEK_BY_PATH : proof);
    }
}

void term_add(Term *term, const char *path, const Table *table) {
    g_autoptr(GArray) readings = g_array_new(FALSE, FALSE, sizeof(WeekReading));
    g_array_set_clear_func(readings, clear_reading);
    read_by_keys(term, table, term_has_several_weeks(term), readings);
    if (!readings->len)
        read_by_keys(term, table, false, readings);
    if (prefer(readings, is_marked, NULL))
        add_marked(term, readings, path, table);
    else
        add_unmarked(term, readings, path, table);
}

void term_finish(Term *term) {
    g_autofree const ClassKey **keys = g_new(const ClassKey *, term->weeks->len);
    for (guint i = 0; i < term->weeks->len; i++) {
        Marks *marks = &((Week *)term->weeks->pdata[i])->marks;
        marks_finish(marks);
        for (guint file = 0; file < term->unplaced->len; file++)
            marks_suggest_file(marks, term->unplaced->pdata[file]);
        g_ptr_array_extend(term->unmarked, marks->unmarked, NULL, NULL);
        keys[i] = marks->key;
    }
    g_ptr_array_extend(term->unmarked, term->unplaced, NULL, NULL);
    term_pupils_join(&term->pupils, keys, term->weeks->len);
}
