#include "classroom/roster/all_rows.h"

static bool is_under_header(const RosterEntry *entry) {
    return !entry->section->header || entry->row->number > entry->section->header->number;
}

/* A pupil may be called Null. */
static char *name_like_an_error(const RosterEntry *entry) {
    const RosterColumns *columns = &entry->section->columns;
    GString *name = g_string_new("");
    for (int part = 0; part < columns->name_parts; part++) {
        const char *text = roster_cell(entry->row, columns->names[part]);
        if (text)
            g_string_append_printf(name, "%s%s", name->len ? " " : "", text);
    }
    return g_string_free(name, !name->len);
}

void roster_take_all_rows(GArray *entries) {
    for (guint i = 0; i < entries->len; i++) {
        RosterEntry *entry = &g_array_index(entries, RosterEntry, i);
        if (!is_under_header(entry) || (entry_is_pupil(entry->kind) && entry->kind != ENTRY_DOUBTFUL))
            continue;
        if (!entry->name)
            entry->name = name_like_an_error(entry);
        if (entry->name)
            entry->kind = entry->row->is_hidden ? ENTRY_HIDDEN : ENTRY_PUPIL;
    }
}
