#include "classroom/marks/marks.h"

#include "base/joints.h"
#include "classroom/marks/picked_copies.h"
#include "classroom/returned/puzzle_copies.h"
#include "classroom/returned/solving_time.h"
#include "classroom/task_code.h"
#include "model/located_grid.h"

typedef struct {
    StrayFile *file;
    int pupil; /* to whom the key gives its code */
} WaitingStray;

void marks_init(Marks *marks, const ClassKey *key, const Words *words) {
    *marks = (Marks){.key = key,
                     .words = words,
                     .names = pupil_names_new(key),
                     .results = g_new(TaskResult, key->tasks->len),
                     .pupil_files = g_new0(GSList *, key->tasks->len),
                     .unmarked = g_ptr_array_new_with_free_func(g_free),
                     .misnamed = g_ptr_array_new_with_free_func(g_free),
                     .copies = picked_copies_new(),
                     .workbooks = picked_copies_new(),
                     .strays = g_array_new(FALSE, FALSE, sizeof(WaitingStray)),
                     .texts = pool_new()};
    marks->paths = path_names_new(marks->names);
    for (guint i = 0; i < key->tasks->len; i++)
        marks->results[i] = task_result_missing(&class_key_task(key, i)->analysis);
}

void marks_clear(Marks *marks) {
    for (guint i = 0; i < marks->key->tasks->len; i++)
        g_slist_free(marks->pupil_files[i]);
    path_names_free(marks->paths);
    pupil_names_free(marks->names);
    g_free(marks->results);
    g_free(marks->pupil_files);
    g_ptr_array_unref(marks->unmarked);
    g_ptr_array_unref(marks->misnamed);
    g_array_unref(marks->copies);
    g_array_unref(marks->workbooks);
    g_array_unref(marks->strays);
    g_string_chunk_free(marks->texts);
}

/* NULL stays NULL. */
static const char *keep_text(const Marks *marks, const char *text) {
    return text ? g_string_chunk_insert_const(marks->texts, text) : NULL;
}

static const char *name_of(const Marks *marks, guint pupil) {
    return class_key_task(marks->key, pupil)->pupil;
}

/* As the list in a class's one file has it. */
static const char *distinct_name_of(const Marks *marks, guint pupil) {
    if (!pupil_names_has_namesake(marks->names, pupil))
        return name_of(marks, pupil);
    return pool_printf(marks->texts, "%s (%s)", name_of(marks, pupil),
                       task_code_pupil(class_key_task(marks->key, pupil)->code).text);
}

/* Files that did not count. */

/* Makes a pupil's row point to a file. Namesakes, and a pupil of several weeks, are listed once. */
static void add_sender(const Marks *marks, StrayFile *file, guint pupil) {
    if (g_slist_find(marks->pupil_files[pupil], file))
        return;
    marks->pupil_files[pupil] = g_slist_append(marks->pupil_files[pupil], file);
    if (g_strcmp0(file->senders, name_of(marks, pupil)) != 0)
        file->senders = join_texts(marks->words, marks->texts, JOINT_OR, file->senders, name_of(marks, pupil));
}

static void add_senders(const Marks *marks, StrayFile *file, const GArray *pupils) {
    for (guint i = 0; i < pupils->len; i++)
        add_sender(marks, file, pupils_at(pupils, i));
    if (pupils->len == 1)
        file->senders = distinct_name_of(marks, pupils_at(pupils, 0));
}

/* A new array of guint: those whom its sheets and its path name. */
static GArray *likely_senders(const Marks *marks, const StrayFile *file) {
    GArray *pupils = file->name ? pupil_names_spelt_by(marks->names, file->name) : pupils_new();
    g_autoptr(GArray) in_path = path_names_senders(marks->paths, file->path);
    if (in_path->len == 1 && pupils_have(pupils, pupils_at(in_path, 0)))
        g_array_set_size(pupils, 0);
    return g_array_append_vals(pupils, in_path->data, in_path->len);
}

static StrayFile *add_unmarked(Marks *marks, const StrayFile *found) {
    StrayFile *file = g_memdup2(found, sizeof *found);
    file->week = marks->week;
    g_ptr_array_add(marks->unmarked, file);
    return file;
}

void marks_add_stray(Marks *marks, const StrayFile *found, int pupil) {
    WaitingStray stray = {add_unmarked(marks, found), pupil};
    g_array_append_val(marks->strays, stray);
    path_names_add(marks->paths, found->path, pupil);
}

/* Names tell more than the pupil of the file's code, since that may be the very thing in doubt. */
static void settle_stray(const Marks *marks, const WaitingStray *stray) {
    g_autoptr(GArray) senders = likely_senders(marks, stray->file);
    add_senders(marks, stray->file, senders);
    if (!stray->file->senders && stray->pupil != NO_PUPIL)
        add_sender(marks, stray->file, (guint)stray->pupil);
}

void marks_suggest_file(Marks *marks, StrayFile *file) {
    g_autoptr(GArray) senders = likely_senders(marks, file);
    for (guint i = 0; i < senders->len; i++)
        if (!marks->results[g_array_index(senders, guint, i)].file)
            add_sender(marks, file, g_array_index(senders, guint, i));
}

StrayFile marks_stray_of(const Marks *marks, const ReturnedFile *file, const char *path) {
    return (StrayFile){.path = keep_text(marks, path),
                       .outcome = file->outcome,
                       .pupil = file->pupil == NO_PUPIL ? NULL : name_of(marks, (guint)file->pupil),
                       .name = keep_text(marks, file->name)};
}

/* Files that are marked. */

static void leave_out(const Marks *marks, FileDoubts *doubts, const char *sheet_name) {
    const char *name = keep_text(marks, sheet_name);
    doubts->sheets_left_out = join_texts(marks->words, marks->texts, JOINT_COMMA, doubts->sheets_left_out, name);
}

static bool has_picked_name(const Marks *marks, const ReturnedFile *file) {
    return file->is_class_copy || marks->key->is_one_file;
}

static FileDoubts doubts_about(const Marks *marks, const ReturnedFile *file) {
    FileDoubts doubts = {.has_no_name = !file->name,
                         .other_name = file->fit < NAME_SAME_WORDS ? keep_text(marks, file->name) : NULL};
    for (guint i = 0; i < file->left_out->len; i++) {
        const Sheet *sheet = file->left_out->pdata[i];
        leave_out(marks, &doubts, sheet->name);
    }
    return doubts;
}

static int squares_right(const TaskResult *results, guint count) {
    int correct = 0;
    for (guint i = 0; i < count; i++)
        correct += results[i].correct;
    return correct;
}

static bool shows_work(const TaskResult *results, guint count) {
    for (guint i = 0; i < count; i++)
        if (results[i].is_returned && !task_result_is_untouched(&results[i]))
            return true;
    return false;
}

/* More squares right count. A blank copy never takes the place of work, even if none of that is right. */
static bool is_better_work(const TaskResult *results, const TaskResult *kept, guint count) {
    int lead = squares_right(results, count) - squares_right(kept, count);
    return lead ? lead > 0 : shows_work(results, count) && !shows_work(kept, count);
}

/* Fills a result for each of the pupil's tasks. Of two sheets with one puzzle, the better counts. */
static void mark_boards(const Marks *marks, const ReturnedFile *file, const Table *table, TaskResult *results,
                        FileDoubts *doubts) {
    for (guint i = 0; i < file->boards->len; i++) {
        const FoundBoard *found = returned_file_board(file, i);
        TaskResult result = task_result_judged(&class_key_task(marks->key, found->task)->analysis, &found->board);
        result.sheet_name = keep_text(marks, found->sheet->name);
        result.seconds = solving_time_read(table, found->sheet);
        TaskResult *kept = &results[found->task - (guint)file->pupil];
        bool is_better = !kept->is_returned || is_better_work(&result, kept, 1);
        if (kept->is_returned)
            leave_out(marks, doubts, is_better ? kept->sheet_name : result.sheet_name);
        if (is_better)
            *kept = result;
    }
}

/* Some pupils copy the puzzle, and play it there. */
static const char *find_fuller_copy(const Marks *marks, const Table *table, guint task, const TaskResult *result) {
    if (!result->is_returned || result->board.has_entries_below || result->verdict.entered == result->total)
        return NULL;
    for (guint i = 0; i < table->sheets->len; i++) {
        Range range;
        if (puzzle_copies_find_played(table->sheets->pdata[i], class_key_task(marks->key, task),
                                      result->verdict.entered, &range)) {
            g_autofree char *place = sheet_range_name(table->sheets->pdata[i], range);
            return keep_text(marks, place);
        }
    }
    return NULL;
}

/* A friend may have handed in a copy, so a file that is named after another pupil gives way to one that is not. */
static bool is_better_file(const TaskResult *results, const TaskResult *kept, guint count) {
    if (!results->doubts.other_senders != !kept->doubts.other_senders)
        return !results->doubts.other_senders;
    return is_better_work(results, kept, count);
}

/* Keeps one file's results, unless the pupil has sent one that is at least as good. */
static void keep_better_file(Marks *marks, guint first, const TaskResult *results, guint count) {
    TaskResult *kept = &marks->results[first];
    bool is_better = true;
    const char *other_files = NULL;
    if (kept->file) {
        is_better = is_better_file(results, kept, count);
        const char *passed_over = is_better ? kept->file : results->file;
        other_files = join_texts(marks->words, marks->texts, JOINT_COMMA, kept->other_files, passed_over);
    }
    for (guint i = 0; i < count; i++) {
        if (is_better)
            kept[i] = results[i];
        kept[i].other_files = other_files;
    }
}

void marks_add_file(Marks *marks, const ReturnedFile *file, const char *path, const Table *table, WeekProof proof) {
    guint first = (guint)file->pupil;
    guint count = class_key_pupil_tasks(marks->key, first);
    g_autofree TaskResult *results = g_new0(TaskResult, count);
    for (guint i = 0; i < count; i++)
        results[i] = task_result_missing(&class_key_task(marks->key, first + i)->analysis);
    FileDoubts doubts = doubts_about(marks, file);
    doubts.week_proof = proof;
    mark_boards(marks, file, table, results, &doubts);
    for (guint i = 0; i < count; i++) {
        results[i].file = keep_text(marks, path);
        results[i].doubts = doubts;
        results[i].fuller_copy = find_fuller_copy(marks, table, first + i, &results[i]);
    }
    PickedCopy copy = {.path = keep_text(marks, path), .pupil = first, .results = g_steal_pointer(&results)};
    g_array_append_val(has_picked_name(marks, file) ? marks->copies : marks->workbooks, copy);
    path_names_add(marks->paths, path, file->pupil);
}

FileOutcome marks_add(Marks *marks, const char *path, const Table *table) {
    g_auto(ReturnedFile) file;
    returned_file_read(&file, marks->key, marks->names, table);
    if (file.outcome == FILE_MARKED) {
        marks_add_file(marks, &file, path, table, WEEK_CERTAIN);
    } else {
        StrayFile stray = marks_stray_of(marks, &file, path);
        marks_add_stray(marks, &stray, file.pupil);
    }
    marks_finish(marks);
    return file.outcome;
}

/* What the paths say. */

/* Counts a file for its pupil. The rows of `others`, whom its path names, point to it. */
static void count_file(Marks *marks, const PickedCopy *file, const GArray *others) {
    guint count = class_key_pupil_tasks(marks->key, file->pupil);
    if (others->len) {
        StrayFile found = {.path = file->path, .pupil = distinct_name_of(marks, file->pupil)};
        StrayFile *stray = g_memdup2(&found, sizeof found);
        add_senders(marks, stray, others);
        g_ptr_array_add(marks->misnamed, stray);
        for (guint i = 0; i < count; i++)
            file->results[i].doubts.other_senders = stray->senders;
    }
    keep_better_file(marks, file->pupil, file->results, count);
}

static void settle_workbook(Marks *marks, const PickedCopy *file) {
    g_autoptr(GArray) others = path_names_others(marks->paths, file->path, file->pupil);
    g_autoptr(GArray) senders = path_names_senders(marks->paths, file->path);
    if (!file->results->doubts.has_no_name || !others->len || pupils_have(senders, file->pupil)) {
        count_file(marks, file, others);
        return;
    }
    StrayFile found = {
        .path = file->path, .outcome = FILE_OF_DOUBTFUL_PUPIL, .pupil = distinct_name_of(marks, file->pupil)};
    add_senders(marks, add_unmarked(marks, &found), others);
}

/* The copies of a class's one file. */

static const char *score_of(const Marks *marks, const PickedCopy *copy) {
    PupilSummary summary =
        pupil_summary_of("", copy->results, (int)class_key_pupil_tasks(marks->key, copy->pupil), NULL);
    /* TRANSLATORS: how many squares are right, out of how many. The count is the last. */
    const char *format = TR_PLURAL(marks->words, "%d of %d right", "%d of %d right", summary.total);
    return pool_printf(marks->texts, format, summary.correct, summary.total);
}

/* Its name may have a classmate's beside that of the pupil who is picked. */
static void count_copy(Marks *marks, const PickedCopy *copy) {
    g_autoptr(GArray) others = pupils_new();
    for (guint i = 0; i < copy->senders->len; i++)
        if (!pupil_names_are_namesakes(marks->names, copy->pupil, pupils_at(copy->senders, i)))
            g_array_append_val(others, g_array_index(copy->senders, guint, i));
    count_file(marks, copy, others);
}

static void refuse_copy(Marks *marks, const PickedCopy *copy) {
    StrayFile *file = add_unmarked(
        marks, &(StrayFile){.path = copy->path, .cause = copy->cause, .pupil = distinct_name_of(marks, copy->pupil)});
    TaskResult *picked = &marks->results[copy->pupil];
    add_senders(marks, file, copy->senders);
    if (copy->cause == STRAY_PICKED_BY_EITHER) {
        add_sender(marks, file, copy->pupil);
        file->detail = score_of(marks, copy);
        return;
    }
    file->detail = copy->cause == STRAY_PICKED_AGAIN ? picked->file : file->senders;
    if (!g_slist_find(marks->pupil_files[copy->pupil], file))
        picked->other_copies = join_texts(marks->words, marks->texts, JOINT_COMMA, picked->other_copies, copy->path);
}

void marks_finish(Marks *marks) {
    path_names_settle(marks->paths);
    for (guint i = 0; i < marks->strays->len; i++)
        settle_stray(marks, &g_array_index(marks->strays, WaitingStray, i));
    for (guint i = 0; i < marks->workbooks->len; i++)
        settle_workbook(marks, picked_copy_at(marks->workbooks, i));
    picked_copies_settle(marks->copies, marks->key, marks->paths);
    for (guint i = 0; i < marks->copies->len; i++)
        if (picked_copy_at(marks->copies, i)->cause == STRAY_BY_OUTCOME)
            count_copy(marks, picked_copy_at(marks->copies, i));
    for (guint i = 0; i < marks->copies->len; i++)
        if (picked_copy_at(marks->copies, i)->cause != STRAY_BY_OUTCOME)
            refuse_copy(marks, picked_copy_at(marks->copies, i));
    g_array_set_size(marks->copies, 0);
    g_array_set_size(marks->workbooks, 0);
    g_array_set_size(marks->strays, 0);
}

/* NULL for a pupil whose name is theirs alone. */
static const char *what_tells_apart(const Marks *marks, guint first) {
    const Task *task = class_key_task(marks->key, first);
    if (!pupil_names_has_namesake(marks->names, first))
        return NULL;
    return task_email_or_id(task) ? task_email_or_id(task) : keep_text(marks, task_code_pupil(task->code).text);
}

PupilSummary marks_summary(const Marks *marks, guint first) {
    PupilSummary summary = pupil_summary_of(name_of(marks, first), &marks->results[first],
                                            (int)class_key_pupil_tasks(marks->key, first), marks->pupil_files[first]);
    summary.distinction = what_tells_apart(marks, first);
    return summary;
}

bool marks_have_fault(const Marks *marks, guint first) {
    return marks_summary(marks, first).has_fault;
}
