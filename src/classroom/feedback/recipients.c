#include "classroom/feedback/recipients.h"

#include "classroom/pupil_file_names.h"

#include <string.h>

static void recipient_clear(void *data) {
    Recipient *recipient = data;
    g_array_unref(recipient->homework);
    g_free(recipient->file_name);
}

/* `firsts` has one for each week. */
static void add_recipient(GArray *recipients, MarkedWeeks marked, const int *firsts) {
    Recipient recipient = {.homework = g_array_new(FALSE, FALSE, sizeof(Homework))};
    for (guint week = 0; week < marked.week_count; week++) {
        if (firsts[week] == NO_TASK)
            continue;
        Homework homework = {marked.weeks[week], (guint)firsts[week]};
        recipient.task = class_key_task(homework.marks->key, homework.first);
        if (homework.marks->results[homework.first].file)
            g_array_append_val(recipient.homework, homework);
    }
    g_array_append_val(recipients, recipient);
}

static char *without_ending(const char *name) {
    return g_strndup(name, (gsize)(strrchr(name, '.') - name));
}

/* The file to print stands in the list as one more pupil, so that a real one of that name gets their code. */
static void name_files(GArray *recipients) {
    g_autoptr(GArray) tasks = g_array_new(FALSE, FALSE, sizeof(Task));
    for (guint i = 0; i < recipients->len; i++)
        g_array_append_vals(tasks, g_array_index(recipients, Recipient, i).task, 1);
    g_autofree char *reserved = without_ending(FEEDBACK_PRINT_NAME);
    Task stand_in = {.code = "00000-1", .pupil = reserved, .id = FEEDBACK_PRINT_NAME};
    g_array_append_val(tasks, stand_in);
    g_autoptr(GPtrArray) names = pupil_file_names(&(ClassKey){.tasks = tasks});
    for (guint i = 0; i < recipients->len; i++) {
        g_autofree char *stem = without_ending(names->pdata[i]);
        g_array_index(recipients, Recipient, i).file_name = g_strconcat(stem, ".pdf", NULL);
    }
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
