#include "jobs/common/pupils.h"

#include "classroom/roster/account.h"
#include "jobs/common/events.h"
#include "jobs/common/job_words.h"

typedef Roster *RosterReader(Source *source, const RosterChoices *choices, GError **error);

static bool adds_language(const char *code, void *job) {
    g_autofree char *known = job_words_code(job, code);
    return known != NULL;
}

static Roster *read_with(RosterReader *reader, Job *job, GError **error) {
    const char *path = job->inputs->pdata[0];
    g_autoptr(GPtrArray) name_columns = g_ptr_array_new();
    g_ptr_array_extend(name_columns, job->values[OPT_NAME_COLUMN], NULL, NULL);
    g_ptr_array_add(name_columns, NULL);
    RosterChoices choices = {.sheet = job_text(job, OPT_SHEET),
                             .takes_all_rows = job_has(job, OPT_ALL_ROWS),
                             .adds_language = adds_language,
                             .data = job};
    if (job_has(job, OPT_NAME_COLUMN))
        choices.name_columns = (const char *const *)name_columns->pdata;
    g_autoptr(Source) source = source_open(&job->storage, path, job_text(job, OPT_ENCODING), error);
    Roster *roster = source ? reader(source, &choices, error) : NULL;
    g_prefix_error(error, "%s: ", path);
    return roster;
}

Roster *pupils_read_roster(Job *job, GError **error) {
    return read_with(roster_read_unchecked, job, error);
}

void pupils_say_remarks(Job *job, const GArray *remarks) {
    for (guint i = 0; i < remarks->len; i++)
        job_say_remark(job, job->inputs->pdata[0], remarks_at(remarks, i));
}

GArray *pupils_read(Job *job, GError **error) {
    g_autoptr(Roster) roster = read_with(roster_read, job, error);
    if (!roster)
        return NULL;
    g_autoptr(GArray) remarks = roster_account(roster);
    pupils_say_remarks(job, remarks);
    return g_array_ref(roster->pupils);
}
