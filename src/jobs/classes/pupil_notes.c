#include "jobs/classes/pupil_notes.h"

#include "classroom/name_lists.h"
#include "jobs/common/events.h"

typedef struct {
    char *sentence;
    const char *option;
    GPtrArray *names;
} PupilNote;

static void clear_note(void *data) {
    PupilNote *note = data;
    g_free(note->sentence);
    g_ptr_array_unref(note->names);
}

GArray *pupil_notes_new(void) {
    GArray *notes = g_array_new(FALSE, FALSE, sizeof(PupilNote));
    g_array_set_clear_func(notes, clear_note);
    return notes;
}

void pupil_notes_add(GArray *notes, const char *name, const char *option, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(MSG(format), arguments);
    va_end(arguments);
    guint index = 0;
    while (index < notes->len && !g_str_equal(g_array_index(notes, PupilNote, index).sentence, sentence))
        index++;
    if (index == notes->len)
        g_array_append_vals(notes, &(PupilNote){g_steal_pointer(&sentence), option, g_ptr_array_new()}, 1);
    GPtrArray *names = g_array_index(notes, PupilNote, index).names;
    if (!names->len || names->pdata[names->len - 1] != name)
        g_ptr_array_add(names, (char *)name);
}

void pupil_notes_say(Job *job, const GArray *notes) {
    for (guint i = 0; i < notes->len; i++) {
        const PupilNote *note = &g_array_index(notes, PupilNote, i);
        g_autoptr(StringPool) pool = pool_new();
        const char *names = quoted_name_list(note->names, pool);
        /* TRANSLATORS: one pupil's name or a list of them, and a sentence about what they were given. */
        job_say(job, SHEETDOKU_NOTE_CHOICE, note->option, "For %s: %s", names, note->sentence);
    }
}
