#include "classroom/feedback/recipients.h"

#include "classroom/pupil_file_names.h"
#include "engine/kinds.h"

enum { WORK_STAMP_DIGITS = 12 };

static void recipient_clear(void *data) {
    Recipient *recipient = data;
    g_array_unref(recipient->homework);
    g_free(recipient->file_name);
    g_ptr_array_unref(recipient->work_stamps);
}

/* It stays the same when a pupil is renamed or another is added. */
static char *work_stamp(const ClassKey *key, guint first) {
    g_autoptr(GString) work = g_string_new(key->title);
    for (guint task = first; task < class_key_next_pupil(key, first); task++) {
        char line[MAX_LINE + 1];
        g_string_append(work, class_key_task(key, task)->code);
        g_string_append_len(work, line, grid_to_line(&class_key_task(key, task)->analysis.givens, line));
    }
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, work->str, -1);
    return g_strndup(sum, WORK_STAMP_DIGITS);
}

/* `firsts` has one for each week. */
static void add_recipient(GArray *recipients, MarkedWeeks marked, const int *firsts) {
    Recipient recipient = {.homework = g_array_new(FALSE, FALSE, sizeof(Homework)),
                           .work_stamps = g_ptr_array_new_with_free_func(g_free)};
    for (guint week = 0; week < marked.week_count; week++) {
        if (firsts[week] == NO_TASK)
            continue;
        Homework homework = {marked.weeks[week], (guint)firsts[week]};
        recipient.task = class_key_task(homework.marks->key, homework.first);
        g_ptr_array_add(recipient.work_stamps, work_stamp(homework.marks->key, homework.first));
        if (homework.marks->results[homework.first].file)
            g_array_append_val(recipient.homework, homework);
    }
    g_array_append_val(recipients, recipient);
}

/*
 * Each is named as their workbook was. The file to print stands before them as one more pupil, so that a real one of
 * that name gets their code, as do pupils of different keys who had one name.
 */
static void name_files(GArray *recipients) {
    g_autoptr(GArray) tasks = g_array_new(FALSE, FALSE, sizeof(Task));
    Task stand_in = {.code = "00000-1", .pupil = "", .file = FEEDBACK_PRINT_STEM ".xlsx"};
    g_array_append_val(tasks, stand_in);
    for (guint i = 0; i < recipients->len; i++)
        g_array_append_vals(tasks, g_array_index(recipients, Recipient, i).task, 1);
    g_autoptr(StringPool) texts = pool_new();
    g_autoptr(GPtrArray) taken = g_ptr_array_new();
    ClassKey list = {.tasks = tasks, .texts = texts};
    pupil_files_name_newcomers(&list, 1, taken);
    for (guint i = 0; i < recipients->len; i++)
        g_array_index(recipients, Recipient, i).file_name =
            pupil_file_with_ending(class_key_task(&list, i + 1)->file, ".pdf");
}

GArray *recipients_of(MarkedWeeks marked) {
    GArray *recipients = g_array_new(FALSE, FALSE, sizeof(Recipient));
    g_array_set_clear_func(recipients, recipient_clear);
    const ClassKey *key = marked.weeks[0]->key;
    if (marked.first_tasks)
        for (gsize pupil = 0; pupil < marked.pupil_count; pupil++)
            add_recipient(recipients, marked, marked.first_tasks + pupil * marked.week_count);
    else
        for (guint first = 0; first < key->tasks->len; first = class_key_next_pupil(key, first))
            add_recipient(recipients, marked, &(int){(int)first});
    name_files(recipients);
    return recipients;
}
