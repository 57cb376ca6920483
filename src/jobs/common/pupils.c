#include "jobs/common/pupils.h"

#include "jobs/common/events.h"

GArray *pupils_read(Job *job, Level usual_level, GError **error) {
    const char *path = job->inputs->pdata[0];
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Source) source = source_open(&job->storage, path, job_text(job, OPT_ENCODING), error);
    GArray *pupils = source ? roster_read(source, job_text(job, OPT_SHEET), notes, error) : NULL;
    if (!pupils) {
        g_prefix_error(error, "%s: ", path);
        return NULL;
    }
    for (guint i = 0; i < notes->len; i++)
        job_say(job, SHEETDOKU_NOTE_CHOICE, NULL, "%s: %s", path, (char *)notes->pdata[i]);
    for (guint i = 0; i < pupils->len; i++)
        if (g_array_index(pupils, Pupil, i).level == LEVEL_ANY)
            g_array_index(pupils, Pupil, i).level = usual_level;
    return pupils;
}
