#include "classroom/roster/entry.h"

#include "classroom/roster/label.h"
#include "classroom/roster/levels.h"

#include <string.h>

static void clear_entry(void *entry) {
    g_free(((RosterEntry *)entry)->name);
}

GArray *roster_entries_new(void) {
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(RosterEntry));
    g_array_set_clear_func(entries, clear_entry);
    return entries;
}

static const char *if_not_too_long(const char *text) {
    return g_utf8_strlen(text, -1) <= LONGEST_NAME ? text : NULL;
}

const char *entry_email(const RosterEntry *entry) {
    const char *email = entry_cell(entry, COLUMN_EMAIL);
    return roster_is_email(email) ? if_not_too_long(email) : NULL;
}

const char *entry_id(const RosterEntry *entry) {
    const char *id = entry_cell(entry, COLUMN_ID);
    if (!id || roster_is_error_value(id) || !(roster_has_letter(id) || strpbrk(id, "123456789")))
        return NULL;
    return if_not_too_long(id);
}

/* A dash says that there is none. */
const char *entry_unknown_level(const RosterEntry *entry) {
    const char *level = entry_cell(entry, COLUMN_LEVEL);
    return level && !roster_is_level(level) && strcmp(level, "-") != 0 && strcmp(level, "–") != 0 ? level : NULL;
}

const char *entry_unknown_language(const RosterEntry *entry) {
    const char *language = entry_cell(entry, COLUMN_LANGUAGE);
    return *entry->language.text || roster_says_nothing(language) ? NULL : language;
}

int entry_need(const RosterEntry *entry, Need need) {
    const RosterSection *section = entry->section;
    const char *cell = entry_need_cell(entry, need);
    if (need == NEED_LARGE_PRINT && section->header &&
        roster_is_crossed_out(cell, roster_cell(section->header, section->columns.of[COLUMN_FIRST_NEED + need])))
        return PRINT_USUAL;
    return roster_need_of(need, cell);
}
