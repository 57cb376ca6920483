/* Reads class lists in text and CSV. The first byte picks the file's ending and the columns of names. */
#include "classroom/roster/account.h"
#include "fuzz/target.h"
#include "model/remarks.h"

static void check(const Roster *roster) {
    guint pupils = 0;
    for (guint i = 0; i < roster->entries->len; i++)
        pupils += entry_is_pupil(g_array_index(roster->entries, RosterEntry, i).kind);
    g_assert(pupils && pupils == roster->pupils->len);
    for (guint i = 0; i < pupils; i++) {
        const char *name = g_array_index(roster->pupils, Pupil, i).name;
        g_assert(*name && g_utf8_validate(name, -1, NULL));
    }
    g_autoptr(GArray) remarks = roster_account(roster);
    for (guint i = 0; i < remarks->len; i++)
        g_assert(g_utf8_validate(remarks_at(remarks, i)->sentence, -1, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const by_heading[] = {"Name", NULL};
    static const char *const by_letters[] = {"B", "A", NULL};
    static const char *const *const name_columns[] = {NULL, NULL, by_heading, by_letters};
    if (size < 2)
        return 0;
    RosterChoices choices = {.name_columns = name_columns[data[0] >> 1 & 3]};
    g_autoptr(GError) error = NULL;
    g_autoptr(Source) source =
        source_from_input(input_from_bytes(data + 1, size - 1), data[0] & 1 ? "a.csv" : "a.txt", NULL, &error);
    g_autoptr(Roster) roster = source ? roster_read(source, &choices, &error) : NULL;
    g_assert(!roster != !error);
    if (!roster)
        return 0;
    check(roster);
    /* Every row has an entry, unless the user has picked one list of several. */
    g_assert(choices.name_columns || roster->entries->len >= roster->source.rows->len);
    return 0;
}
