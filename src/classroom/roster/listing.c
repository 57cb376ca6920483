#include "classroom/roster/listing.h"

#include "base/joints.h"
#include "classroom/roster/account.h"
#include "classroom/roster/levels.h"
#include "engine/kinds.h"
#include "report/terms.h"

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

static const char *language_of(const RosterEntry *entry) {
    return *entry->language.text ? entry->language.text : NULL;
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
    record_set_text(record, "language", language_of(entry));
    record_set_text(record, "unknown_language", is_header ? NULL : entry_unknown_language(entry));
    return record;
}

typedef struct {
    StringPool *pool;
    const char *text;
} PupilLine;

static void add_clause(PupilLine *line, const char *clause) {
    line->text = join_texts(message_words(), line->pool, JOINT_CLAUSES, line->text, clause);
}

/* Unless `text` is NULL. */
static void add_detail(PupilLine *line, const char *format, const char *text) {
    if (text)
        add_clause(line, pool_printf(line->pool, format, text));
}

static void add_need(PupilLine *line, const RosterEntry *entry, Need need) {
    static const char *const unknown[NEEDS] = {
        [NEED_SIZE] = TR_CONTEXT_LATER("what a pupil's row has", "unknown size %s"),
        [NEED_KIND] = TR_CONTEXT_LATER("what a pupil's row has", "unknown kind %s"),
        [NEED_COUNT] = TR_CONTEXT_LATER("what a pupil's row has", "unknown count %s"),
        /* TRANSLATORS: %s stands under the heading for large print, and is neither yes nor no. */
        [NEED_LARGE_PRINT] = TR_CONTEXT_LATER("what a pupil's row has", "unknown large print %s"),
    };
    int value = entry_need(entry, need);
    if (value == NEED_AS_CLASS)
        return;
    if (value == NEED_UNKNOWN)
        add_detail(line, MSG_CONTEXT("what a pupil's row has", unknown[need]), entry_need_cell(entry, need));
    else if (need == NEED_KIND)
        add_detail(line, MSG_CONTEXT("what a pupil's row has", "kind %s"), kind_by_id(roster_needed_kind(value))->name);
    else if (need == NEED_SIZE)
        add_clause(line, pool_printf(line->pool, MSG_CONTEXT("what a pupil's row has", "size %d"), value));
    else if (need == NEED_COUNT)
        /* TRANSLATORS: the number of their puzzles. */
        add_clause(line, pool_printf(line->pool, MSG_CONTEXT("what a pupil's row has", "count %d"), value));
    else if (value == PRINT_LARGE)
        add_clause(line, MSG_CONTEXT("what a pupil's row has", "large print"));
    else
        add_clause(line, MSG_CONTEXT("what a pupil's row has", "usual print"));
}

char *roster_entry_line(const RosterEntry *entry) {
    if (entry->kind == ENTRY_HEADER)
        return g_strdup_printf(MSG("row %d is a header."), entry->row->number);
    if (!entry_is_pupil(entry->kind))
        return roster_account_of_entry(entry);
    g_autoptr(StringPool) pool = pool_new();
    /* TRANSLATORS: a row of a roster, and its pupil's name. */
    PupilLine line = {pool, pool_printf(pool, MSG("row %d: %s"), entry->row->number, entry->name)};
    Level level = roster_level_of(entry_cell(entry, COLUMN_LEVEL));
    if (level != LEVEL_ANY)
        add_detail(&line, MSG_CONTEXT("what a pupil's row has", "level %s"), level_term(message_words(), level));
    add_detail(&line, MSG_CONTEXT("what a pupil's row has", "unknown level %s"), entry_unknown_level(entry));
    for (Need need = 0; need < NEEDS; need++)
        add_need(&line, entry, need);
    add_detail(&line, MSG_CONTEXT("what a pupil's row has", "language %s"), language_of(entry));
    add_detail(&line, MSG_CONTEXT("what a pupil's row has", "unknown language %s"), entry_unknown_language(entry));
    add_detail(&line, MSG_CONTEXT("what a pupil's row has", "email %s"), entry_email(entry));
    add_detail(&line, MSG_CONTEXT("what a pupil's row has", "identifier %s"), entry_id(entry));
    return g_strdup(line.text);
}
