#include "classroom/roster/account.h"

#include "classroom/roster/words.h"
#include "model/remarks.h"

/* A longer run of rows that were left out for one reason takes one sentence. */
enum { LONGEST_LISTED_RUN = 40, LONGEST_LISTED_NAMELESS_RUN = 3, LONGEST_QUOTE = 60 /* characters */ };

/* Each follows "row 3". */
static const char *const fates[ENTRY_KINDS] = {
    [ENTRY_DOUBTFUL] = "was read as a pupil. If it is none, delete it.",
    [ENTRY_ABOVE_HEADER] = "stands above the header, and was read as a pupil. If it is none, delete it.",
    [ENTRY_HIDDEN] = "is hidden or filtered out, and was read as a pupil all the same. If it is none, delete it.",
    [ENTRY_NAMESAKE] = "has the name of an earlier row, and was read as another pupil. If it is the same, delete it.",
    [ENTRY_SHARED_ID] =
        "has the identifier of an earlier row, and was read as another pupil. If it is the same, delete it.",
    [ENTRY_SEVERAL_LINES] =
        "has several lines in one cell, which were read as one name. If they are several pupils, give each a row.",
    [ENTRY_PART_OF_NAME] = "has an error value for part of its name, and was read without that part.",
    [ENTRY_TITLE] = "was left out as a title. If it is a pupil, give it a level.",
    [ENTRY_PREAMBLE] = "was left out, since it stands above the header. If it is a pupil, move it below.",
    [ENTRY_HEADING] = "was left out as a heading.",
    [ENTRY_LEVEL_HEADING] = "was left out as a heading, and gave nobody that level. Put a level beside each name.",
    [ENTRY_NOTE] = "was left out as a note. If it is a pupil, give it a level.",
    [ENTRY_SUMMARY] = "was left out as a row of totals, points or dates.",
    [ENTRY_NAMELESS] = "was left out, since it has no pupil's name.",
    [ENTRY_ERROR] = "was left out, since it has an error value in place of a name.",
    [ENTRY_ADULT] = "was left out as staff or a parent.",
    [ENTRY_GONE] = "was left out as a pupil who has left or is not active.",
    [ENTRY_TEST] = "was left out as a test account.",
    [ENTRY_REPEAT] = "was left out, since an earlier row has the same name, with the same email or identifier.",
};

static void append_quoted(GString *sentence, const char *text) {
    bool is_long = g_utf8_strlen(text, -1) > LONGEST_QUOTE;
    g_autofree char *start = is_long ? g_utf8_substring(text, 0, LONGEST_QUOTE) : NULL;
    g_string_append_printf(sentence, " (\"%s%s\")", is_long ? start : text, is_long ? "…" : "");
}

static void append_column(GString *sentence, const RosterSection *section, int column) {
    g_string_append(sentence, column_name(column).text);
    const char *heading = section->header ? roster_cell(section->header, column) : NULL;
    if (heading)
        append_quoted(sentence, heading);
}

static void append_name_columns(GString *sentence, const RosterSection *section) {
    const RosterColumns *columns = &section->columns;
    g_string_append(sentence, columns->name_parts > 1 ? "names from columns " : "names from column ");
    for (int part = 0; part < columns->name_parts; part++) {
        if (part)
            g_string_append(sentence, part + 1 < columns->name_parts ? ", " : " and ");
        append_column(sentence, section, columns->names[part]);
    }
}

static void tell_columns_used(const RosterSection *section, GArray *remarks) {
    static const char *const uses[COLUMN_USES] = {[COLUMN_LEVEL] = "levels",
                                                  [COLUMN_EMAIL] = "emails",
                                                  [COLUMN_ID] = "identifiers",
                                                  [COLUMN_ROLE] = "roles",
                                                  [COLUMN_STATUS] = "statuses",
                                                  [COLUMN_ENABLED] = "who is active",
                                                  [COLUMN_FIRST_NEED + NEED_SIZE] = "sizes",
                                                  [COLUMN_FIRST_NEED + NEED_KIND] = "kinds",
                                                  [COLUMN_FIRST_NEED + NEED_COUNT] = "counts of puzzles",
                                                  [COLUMN_FIRST_NEED + NEED_LARGE_PRINT] = "large print"};
    g_autoptr(GString) sentence = g_string_new("");
    if (section->header)
        g_string_append_printf(sentence, "under the header in row %d, read ", section->header->number);
    else if (section->columns.name_parts > 1)
        g_string_append(sentence, "it has no header, so columns were joined as first and last names: read ");
    else
        g_string_append(sentence, "it has no header: read ");
    append_name_columns(sentence, section);
    for (ColumnUse use = 0; use < COLUMN_USES; use++) {
        if (section->columns.of[use] == NO_ROSTER_COLUMN)
            continue;
        g_string_append_printf(sentence, ", %s from ", uses[use]);
        append_column(sentence, section, section->columns.of[use]);
    }
    remarks_add(remarks, REMARK_CHOICE, "name-column", "%s; ‹name-column› picks other names.", sentence->str);
}

static char *column_in_words(const RosterSection *section, int column) {
    GString *words = g_string_new("column ");
    append_column(words, section, column);
    return g_string_free(words, FALSE);
}

static void tell_columns_passed_over(const RosterSection *section, GArray *remarks) {
    if (section->columns.other_names != NO_ROSTER_COLUMN) {
        g_autofree char *column = column_in_words(section, section->columns.other_names);
        remarks_add(remarks, REMARK_CHOICE, "name-column",
                    "%s may hold names too, and was not read. ‹name-column› picks it; a second list needs an empty "
                    "column before it, and \"Name\" above it.",
                    column);
    }
    if (section->columns.other_levels != NO_ROSTER_COLUMN) {
        g_autofree char *column = column_in_words(section, section->columns.other_levels);
        remarks_add(remarks, REMARK_CHOICE, NULL,
                    "%s was not read as levels. If it holds them, make it the only one with \"Level\" above it.",
                    column);
    }
}

static void tell_needs_passed_over(const RosterSection *section, GArray *remarks) {
    for (Need need = 0; need < NEEDS; need++) {
        int other = section->columns.other_needs[need];
        if (other == NO_ROSTER_COLUMN || roster_column_is_used(&section->columns, other))
            continue;
        g_autofree char *column = column_in_words(section, other);
        g_autofree char *choices = roster_need_choices(need);
        remarks_add(remarks, REMARK_CHOICE, NULL, "%s was not read as the puzzles' %s. That takes one column, with %s.",
                    column, roster_need_name(need), choices);
    }
}

static void tell_sections(const Roster *roster, GArray *remarks) {
    bool is_one_column = roster_span_right(roster_span_of(roster->source.rows)) == 1;
    const RosterSection *told = NULL;
    for (guint i = 0; i < roster->entries->len; i++) {
        const RosterSection *section = g_array_index(roster->entries, RosterEntry, i).section;
        if (section == told || (is_one_column && !section->header))
            continue;
        tell_columns_used(section, remarks);
        tell_columns_passed_over(section, remarks);
        tell_needs_passed_over(section, remarks);
        told = section;
    }
}

static void tell_source(const RosterSource *source, GArray *remarks) {
    for (guint i = 0; i < source->other_sheets->len; i++)
        remarks_add(remarks, REMARK_CHOICE, "sheet", "read the sheet \"%s\", not \"%s\"; ‹sheet› picks another.",
                    source->sheet, (char *)source->other_sheets->pdata[i]);
    if (source->has_unread_columns)
        remarks_add(remarks, REMARK_CHOICE, NULL, "the columns past %s were not read.",
                    column_name(ROSTER_COLUMNS - 1).text);
    if (source->has_joined_columns)
        remarks_add(remarks, REMARK_CHOICE, "name-column",
                    "it has no header, so the words between its tabs were joined as one name; ‹name-column› picks "
                    "some of them.");
}

/* What the teacher will know a row by: its name or else its first words, or NULL. */
static const char *text_to_quote(const RosterEntry *entry) {
    if (entry->name && roster_has_letter(entry->name))
        return entry->name;
    const char *in_place_of_name = roster_cell(entry->row, entry->section->columns.names[0]);
    if (entry->kind == ENTRY_ERROR && in_place_of_name)
        return in_place_of_name;
    const char *first = roster_cell(entry->row, entry->row->left);
    return roster_has_letter(first) ? first : entry->name;
}

char *roster_account_of_entry(const RosterEntry *entry) {
    if (!fates[entry->kind])
        return NULL;
    g_autoptr(GString) row = g_string_new("");
    g_string_printf(row, "row %d", entry->row->number);
    const char *text = text_to_quote(entry);
    if (text)
        append_quoted(row, text);
    return g_strdup_printf("%s %s", row->str, fates[entry->kind]);
}

/* How many entries from this one on are of its kind, in rows that follow one another. */
static guint length_of_run(const RosterEntry *first, guint most) {
    guint length = 1;
    while (length < most && first[length].kind == first->kind &&
           first[length].row->number == first->row->number + (int)length)
        length++;
    return length;
}

static void tell_run(const RosterEntry *first, guint length, GArray *remarks) {
    if (length > (first->kind == ENTRY_NAMELESS ? LONGEST_LISTED_NAMELESS_RUN : LONGEST_LISTED_RUN)) {
        remarks_add(remarks, REMARK_CHOICE, NULL, "each row from %d to %d %s", first->row->number,
                    first[length - 1].row->number, fates[first->kind]);
        return;
    }
    for (guint i = 0; i < length; i++) {
        g_autofree char *sentence = roster_account_of_entry(first + i);
        remarks_add(remarks, REMARK_CHOICE, NULL, "%s", sentence);
    }
}

GArray *roster_account_of_columns(const Roster *roster) {
    GArray *remarks = remarks_new();
    tell_source(&roster->source, remarks);
    tell_sections(roster, remarks);
    if (roster->row_like_names)
        remarks_add(remarks, REMARK_CHOICE, NULL,
                    "row %d was read as headings. If it holds the pupils, put their names down a column.",
                    roster->row_like_names);
    return remarks;
}

GArray *roster_account(const Roster *roster) {
    GArray *remarks = roster_account_of_columns(roster);
    for (guint i = 0, length; i < roster->entries->len; i += length) {
        const RosterEntry *entry = &g_array_index(roster->entries, RosterEntry, i);
        length = length_of_run(entry, roster->entries->len - i);
        if (fates[entry->kind])
            tell_run(entry, length, remarks);
    }
    return remarks;
}
