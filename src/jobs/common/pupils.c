#include "jobs/common/pupils.h"

#include "classroom/roster/account.h"
#include "jobs/common/events.h"

static Roster *read_roster(Job *job, const char *path, GError **error) {
    g_autoptr(GPtrArray) name_columns = g_ptr_array_new();
    g_ptr_array_extend(name_columns, job->values[OPT_NAME_COLUMN], NULL, NULL);
    g_ptr_array_add(name_columns, NULL);
    RosterChoices choices = {.sheet = job_text(job, OPT_SHEET)};
    if (job_has(job, OPT_NAME_COLUMN))
        choices.name_columns = (const char *const *)name_columns->pdata;
    g_autoptr(Source) source = source_open(&job->storage, path, job_text(job, OPT_ENCODING), error);
    return source ? roster_read(source, &choices, error) : NULL;
}

GArray *pupils_read(Job *job, Level usual_level, GError **error) {
    const char *path = job->inputs->pdata[0];
    g_autoptr(Roster) roster = read_roster(job, path, error);
    if (!roster) {
        g_prefix_error(error, "%s: ", path);
        return NULL;
    }
    g_autoptr(GArray) remarks = roster_account(roster);
    for (guint i = 0; i < remarks->len; i++)
        job_say_remark(job, path, remarks_at(remarks, i));
    for (guint i = 0; i < roster->pupils->len; i++)
        if (g_array_index(roster->pupils, Pupil, i).level == LEVEL_ANY)
            g_array_index(roster->pupils, Pupil, i).level = usual_level;
    return g_array_ref(roster->pupils);
}
