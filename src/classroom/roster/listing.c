#include "classroom/roster/listing.h"

#include "classroom/roster/account.h"
#include "classroom/roster/levels.h"
#include "engine/kinds.h"

/* Fixed identifiers. */
static const char *const reasons[ENTRY_KINDS] = {
    [ENTRY_DOUBTFUL] = "doubtful",
    [ENTRY_ABOVE_HEADER] = "above-header",
    [ENTRY_HIDDEN] = "hidden",
    [ENTRY_NAMESAKE] = "namesake",
    [ENTRY_SHARED_ID] = "shared-id",
    [ENTRY_SEVERAL_LINES] = "several-lines",
    [ENTRY_PART_OF_NAME] = "part-of-name",
    [ENTRY_TITLE] = "title",
    [ENTRY_PREAMBLE] = "preamble",
    [ENTRY_HEADING] = "heading",
    [ENTRY_LEVEL_HEADING] = "level-heading",
    [ENTRY_NOTE] = "note",
    [ENTRY_SUMMARY] = "summary",
    [ENTRY_NAMELESS] = "nameless",
    [ENTRY_ERROR] = "error",
    [ENTRY_ADULT] = "adult",
    [ENTRY_GONE] = "inactive",
    [ENTRY_TEST] = "test-account",
    [ENTRY_REPEAT] = "repeat",
};

static const char *status_of(const RosterEntry *entry) {
    if (entry->kind == ENTRY_HEADER)
        return "header";
    return entry_is_pupil(entry->kind) ? "pupil" : "left-out";
}

static const char *level_of(const RosterEntry *entry) {
    Level level = roster_level_of(entry_cell(entry, COLUMN_LEVEL));
    return level == LEVEL_ANY ? NULL : level_names[level];
}

static json_t *name_columns_of(const RosterEntry *entry) {
    const RosterColumns *columns = &entry->section->columns;
    json_t *letters = json_array();
    for (int part = 0; part < columns->name_parts; part++)
        json_array_append_new(letters, json_string(column_name(columns->names[part]).text));
    return letters;
}

static json_t *need_value(Need need, int value) {
    if (value <= NEED_AS_CLASS)
        return json_null();
    if (need == NEED_KIND)
        return json_string(kind_by_id(roster_needed_kind(value))->name);
    return need == NEED_LARGE_PRINT ? json_boolean(value == PRINT_LARGE) : json_integer(value);
}

static void add_needs(json_t *record, const RosterEntry *entry) {
    static const char *const fields[NEEDS] = {
        [NEED_SIZE] = "size", [NEED_KIND] = "kind", [NEED_COUNT] = "count", [NEED_LARGE_PRINT] = "large_print"};
    for (Need need = 0; need < NEEDS; need++) {
        int value = entry->kind == ENTRY_HEADER ? NEED_AS_CLASS : entry_need(entry, need);
        g_autofree char *unknown = g_strconcat("unknown_", fields[need], NULL);
        json_object_set_new(record, fields[need], need_value(need, value));
        record_set_text(record, unknown, value == NEED_UNKNOWN ? entry_need_cell(entry, need) : NULL);
    }
}

json_t *roster_entry_record(const RosterEntry *entry, const char *sheet) {
    bool is_header = entry->kind == ENTRY_HEADER;
    g_autofree char *sentence = roster_account_of_entry(entry);
    json_t *record = json_object();
    record_set_text(record, "sheet", sheet);
    json_object_set_new(record, "row", json_integer(entry->row->number));
    record_set_text(record, "status", status_of(entry));
    record_set_text(record, "name", is_header ? NULL : entry->name);
    record_set_text(record, "level", level_of(entry));
    record_set_text(record, "email", entry_email(entry));
    record_set_text(record, "id", is_header ? NULL : entry_id(entry));
    record_set_text(record, "unknown_level", is_header ? NULL : entry_unknown_level(entry));
    json_object_set_new(record, "name_columns", name_columns_of(entry));
    record_set_text(record, "reason", reasons[entry->kind]);
    record_set_text(record, "text", sentence);
    add_needs(record, entry);
    return record;
}

/* Unless `text` is NULL. */
static void append_detail(GString *line, const char *label, const char *text) {
    if (text)
        g_string_append_printf(line, "; %s %s", label, text);
}

static void append_need(GString *line, const RosterEntry *entry, Need need) {
    int value = entry_need(entry, need);
    if (value == NEED_AS_CLASS)
        return;
    if (value == NEED_UNKNOWN)
        g_string_append_printf(line, "; unknown %s %s", roster_need_name(need), entry_need_cell(entry, need));
    else if (need == NEED_KIND)
        append_detail(line, roster_need_name(need), kind_by_id(roster_needed_kind(value))->name);
    else if (need == NEED_LARGE_PRINT)
        g_string_append(line, value == PRINT_LARGE ? "; large print" : "; usual print");
    else
        g_string_append_printf(line, "; %s %d", roster_need_name(need), value);
}

char *roster_entry_line(const RosterEntry *entry) {
    if (entry->kind == ENTRY_HEADER)
        return g_strdup_printf("row %d is a header.", entry->row->number);
    if (!entry_is_pupil(entry->kind))
        return roster_account_of_entry(entry);
    GString *line = g_string_new("");
    g_string_printf(line, "row %d: %s", entry->row->number, entry->name);
    append_detail(line, "level", level_of(entry));
    append_detail(line, "unknown level", entry_unknown_level(entry));
    for (Need need = 0; need < NEEDS; need++)
        append_need(line, entry, need);
    append_detail(line, "email", entry_email(entry));
    append_detail(line, "identifier", entry_id(entry));
    return g_string_free(line, FALSE);
}
