/* `roster`: the pupils that `class` would read, and the rows that it would leave out. */
#include "classroom/roster/account.h"
#include "classroom/roster/listing.h"
#include "classroom/roster/unknown_values.h"
#include "jobs/common/events.h"
#include "jobs/common/lists.h"
#include "jobs/common/pupils.h"
#include "jobs/job_table.h"

static bool write_entry(const Roster *roster, const RosterEntry *entry, Outputs *outputs) {
    g_autofree char *line = roster_entry_line(entry);
    g_autoptr(json_t) record = roster_entry_record(entry, roster->source.sheet);
    return outputs_write_line(outputs, line) && outputs_write_record(outputs, record);
}

/* A pupil's line has no room for a doubt, as a record has. */
static void say_doubt(Job *job, const RosterEntry *entry) {
    g_autofree char *doubt = entry_is_pupil(entry->kind) ? roster_account_of_entry(entry) : NULL;
    if (doubt && !job_has(job, OPT_JSON))
        job_say_remark(job, job->inputs->pdata[0], &(Remark){.weight = REMARK_CHOICE, .sentence = doubt});
}

/* They would stop `class`, but here the list is what shows where they are. */
static void say_unknown_values(Job *job, const Roster *roster) {
    g_autoptr(GError) error = NULL;
    if (!roster_check_values(roster->entries, &error))
        job_say_remark(job, job->inputs->pdata[0], &(Remark){.weight = REMARK_FAULT, .sentence = error->message});
}

static bool run(Job *job, GError **error) {
    g_auto(Outputs) outputs = {0};
    if (!outputs_open_lists(&outputs, job, error))
        return false;
    g_autoptr(Roster) roster = pupils_read_roster(job, error);
    if (!roster)
        return false;
    g_autoptr(GArray) remarks = roster_account_of_columns(roster);
    pupils_say_remarks(job, remarks);
    for (guint i = 0; i < roster->entries->len; i++) {
        const RosterEntry *entry = &g_array_index(roster->entries, RosterEntry, i);
        if (!write_entry(roster, entry, &outputs))
            break;
        say_doubt(job, entry);
    }
    say_unknown_values(job, roster);
    long pupils = (long)roster->pupils->len;
    g_autofree char *contents = g_strdup_printf(MSG_PLURAL("%ld pupil", "%ld pupils", pupils), pupils);
    return outputs_commit(&outputs, contents, error);
}

const JobType roster_job = {
    .info = {.name = "roster",
             .summary = "List the pupils in a roster, and what each row is.",
             .input_count = SHEETDOKU_ONE_INPUT,
             .input_label = "ROSTER"},
    .options = OPTION_LIST(OPT_SHEET, OPT_NAME_COLUMN, OPT_ENCODING, OPT_ALL_ROWS, OUTPUT_OPTIONS),
    .run = run,
};
