#include "jobs/classes/pupil_notes.h"

#include "jobs/common/events.h"

enum { MOST_NAMES_LISTED = 40 };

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
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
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

char *pupil_name_list(const GPtrArray *names) {
    GString *list = g_string_new("");
    for (guint i = 0; i < MIN(names->len, MOST_NAMES_LISTED); i++) {
        if (i)
            g_string_append(list, i + 1 < names->len ? ", " : " and ");
        g_string_append_printf(list, "\"%s\"", (char *)names->pdata[i]);
    }
    if (names->len > MOST_NAMES_LISTED)
        g_string_append_printf(list, " and %u more", names->len - MOST_NAMES_LISTED);
    return g_string_free(list, FALSE);
}

void pupil_notes_say(Job *job, const GArray *notes) {
    for (guint i = 0; i < notes->len; i++) {
        const PupilNote *note = &g_array_index(notes, PupilNote, i);
        g_autofree char *names = pupil_name_list(note->names);
        job_say(job, SHEETDOKU_NOTE_CHOICE, note->option, "For %s: %s", names, note->sentence);
    }
}
