#include "classroom/roster/account.h"

#include "base/joints.h"
#include "classroom/name_lists.h"
#include "classroom/roster/unknown_values.h"
#include "classroom/roster/words.h"
#include "model/remarks.h"

/* A longer run of rows that were left out for one reason takes one sentence. */
enum { LONGEST_LISTED_RUN = 40, LONGEST_LISTED_NAMELESS_RUN = 3, LONGEST_QUOTE = 60 /* characters */ };

/* Each takes such as "row 3". */
static const char *const fates[ENTRY_KINDS] = {
    [ENTRY_DOUBTFUL] =
        TR_CONTEXT_LATER("of one row, or of each row", "%s was read as a pupil. If it is none, delete it."),
    [ENTRY_ABOVE_HEADER] = TR_CONTEXT_LATER(
        "of one row, or of each row", "%s stands above the header, and was read as a pupil. If it is none, delete it."),
    [ENTRY_HIDDEN] = TR_CONTEXT_LATER(
        "of one row, or of each row",
        "%s is hidden or filtered out, and was read as a pupil all the same. If it is none, delete it."),
    [ENTRY_NAMESAKE] = TR_CONTEXT_LATER(
        "of one row, or of each row",
        "%s has the name of an earlier row, and was read as another pupil. If it is the same, delete it."),
    [ENTRY_SHARED_ID] = TR_CONTEXT_LATER(
        "of one row, or of each row",
        "%s has the identifier of an earlier row, and was read as another pupil. If it is the same, delete it."),
    [ENTRY_SEVERAL_LINES] = TR_CONTEXT_LATER(
        "of one row, or of each row",
        "%s has several lines in one cell, which were read as one name. If they are several pupils, give each a row."),
    [ENTRY_PART_OF_NAME] = TR_CONTEXT_LATER(
        "of one row, or of each row", "%s has an error value for part of its name, and was read without that part."),
    [ENTRY_TITLE] = TR_CONTEXT_LATER("of one row, or of each row",
                                     "%s was left out as a title. If it is a pupil, give it a level."),
    [ENTRY_PREAMBLE] =
        TR_CONTEXT_LATER("of one row, or of each row",
                         "%s was left out, since it stands above the header. If it is a pupil, move it below."),
    [ENTRY_HEADING] = TR_CONTEXT_LATER("of one row, or of each row", "%s was left out as a heading."),
    [ENTRY_LEVEL_HEADING] =
        TR_CONTEXT_LATER("of one row, or of each row",
                         "%s was left out as a heading, and gave nobody that level. Put a level beside each name."),
    [ENTRY_NOTE] =
        TR_CONTEXT_LATER("of one row, or of each row", "%s was left out as a note. If it is a pupil, give it a level."),
    [ENTRY_SUMMARY] =
        TR_CONTEXT_LATER("of one row, or of each row", "%s was left out as a row of totals, points or dates."),
    [ENTRY_NAMELESS] = TR_CONTEXT_LATER("of one row, or of each row", "%s was left out, since it has no pupil's name."),
    [ENTRY_ERROR] = TR_CONTEXT_LATER("of one row, or of each row",
                                     "%s was left out, since it has an error value in place of a name."),
    [ENTRY_ADULT] = TR_CONTEXT_LATER("of one row, or of each row", "%s was left out as staff or a parent."),
    [ENTRY_GONE] =
        TR_CONTEXT_LATER("of one row, or of each row", "%s was left out as a pupil who has left or is not active."),
    [ENTRY_TEST] = TR_CONTEXT_LATER("of one row, or of each row", "%s was left out as a test account."),
    [ENTRY_REPEAT] =
        TR_CONTEXT_LATER("of one row, or of each row",
                         "%s was left out, since an earlier row has the same name, with the same email or identifier."),
};

static const char *fate_of(EntryKind kind, const char *rows, StringPool *pool) {
    return pool_printf(pool, MSG_CONTEXT("of one row, or of each row", fates[kind]), rows);
}

/* 'B ("Name")', or just the place if `text` is NULL. */
static const char *with_quotation(const char *place, const char *text, StringPool *pool) {
    if (!text)
        return g_string_chunk_insert(pool, place);
    if (g_utf8_strlen(text, -1) > LONGEST_QUOTE) {
        g_autofree char *start = g_utf8_substring(text, 0, LONGEST_QUOTE);
        text = pool_printf(pool, "%s…", start);
    }
    /* TRANSLATORS: a column's letter or a row, and what stands there, in quotation marks. */
    return pool_printf(pool, MSG_CONTEXT("place and text", "%s (%s)"), place, quoted_name(text, pool));
}

static const char *column_in_words(const RosterSection *section, int column, StringPool *pool) {
    const char *heading = section->header ? roster_cell(section->header, column) : NULL;
    return with_quotation(column_name(column).text, heading, pool);
}

static const char *list_columns_used(const RosterSection *section, StringPool *pool) {
    static const char *const uses[COLUMN_USES] = {
        [COLUMN_LEVEL] = TR_CONTEXT_LATER("read from a column", "levels from %s"),
        [COLUMN_EMAIL] = TR_CONTEXT_LATER("read from a column", "emails from %s"),
        [COLUMN_ID] = TR_CONTEXT_LATER("read from a column", "identifiers from %s"),
        [COLUMN_ROLE] = TR_CONTEXT_LATER("read from a column", "roles from %s"),
        [COLUMN_STATUS] = TR_CONTEXT_LATER("read from a column", "statuses from %s"),
        [COLUMN_ENABLED] = TR_CONTEXT_LATER("read from a column", "who is active from %s"),
        [COLUMN_LANGUAGE] = TR_CONTEXT_LATER("read from a column", "languages from %s"),
        [COLUMN_FIRST_NEED + NEED_SIZE] = TR_CONTEXT_LATER("read from a column", "sizes from %s"),
        [COLUMN_FIRST_NEED + NEED_KIND] = TR_CONTEXT_LATER("read from a column", "kinds from %s"),
        [COLUMN_FIRST_NEED + NEED_COUNT] = TR_CONTEXT_LATER("read from a column", "counts of puzzles from %s"),
        [COLUMN_FIRST_NEED + NEED_LARGE_PRINT] = TR_CONTEXT_LATER("read from a column", "large print from %s"),
    };
    const RosterColumns *columns = &section->columns;
    const char *parts[MOST_NAME_PARTS];
    for (int part = 0; part < columns->name_parts; part++)
        parts[part] = column_in_words(section, columns->names[part], pool);
    /* TRANSLATORS: what was read from a roster. %s is a list of columns' letters and headings. */
    const char *format = MSG_PLURAL("names from column %s", "names from columns %s", columns->name_parts);
    const char *list =
        pool_printf(pool, format, join_list(message_words(), pool, JOINT_AND, parts, columns->name_parts));
    for (ColumnUse use = 0; use < COLUMN_USES; use++) {
        if (columns->of[use] == NO_ROSTER_COLUMN)
            continue;
        const char *column = column_in_words(section, columns->of[use], pool);
        const char *item = pool_printf(pool, MSG_CONTEXT("read from a column", uses[use]), column);
        list = join_texts(message_words(), pool, JOINT_COMMA, list, item);
    }
    return list;
}

static void tell_columns_used(const RosterSection *section, GArray *remarks) {
    g_autoptr(StringPool) pool = pool_new();
    const char *list = list_columns_used(section, pool);
    if (section->header)
        remarks_add(remarks, REMARK_CHOICE, "name-column",
                    /* TRANSLATORS: "read" is in the past. %s is a list such as "names from column A, levels from B". */
                    "under the header in row %d, read %s; ‹name-column› picks other names.", section->header->number,
                    list);
    else if (section->columns.name_parts > 1)
        remarks_add(
            remarks, REMARK_CHOICE, "name-column",
            /* TRANSLATORS: "read" is in the past. %s is a list such as "names from columns A and B, levels from C". */
            "it has no header, so columns were joined as first and last names: read %s; ‹name-column› picks "
            "other names.",
            list);
    else
        remarks_add(remarks, REMARK_CHOICE, "name-column",
                    /* TRANSLATORS: "read" is in the past. %s is a list such as "names from column A, levels from B". */
                    "it has no header: read %s; ‹name-column› picks other names.", list);
}

static void tell_columns_passed_over(const RosterSection *section, GArray *remarks) {
    g_autoptr(StringPool) pool = pool_new();
    const RosterColumns *columns = &section->columns;
    if (columns->other_names != NO_ROSTER_COLUMN)
        remarks_add(remarks, REMARK_CHOICE, "name-column",
                    /* TRANSLATORS: "Name" is a heading: use your language's usual word. */
                    "column %s may hold names too, and was not read. ‹name-column› picks it; a second list needs an "
                    "empty column before it, and \"Name\" above it.",
                    column_in_words(section, columns->other_names, pool));
    if (columns->other_levels != NO_ROSTER_COLUMN)
        remarks_add(remarks, REMARK_CHOICE, NULL,
                    /* TRANSLATORS: "Level" is a heading that is to be typed. Keep it in English. */
                    "column %s was not read as levels. If it holds them, make it the only one with \"Level\" above it.",
                    column_in_words(section, columns->other_levels, pool));
    if (columns->other_languages != NO_ROSTER_COLUMN)
        remarks_add(
            remarks, REMARK_CHOICE, NULL,
            /* TRANSLATORS: "Language" is a heading that is to be typed. Keep it in English. */
            "column %s was not read as the pupils' languages. That takes one column, with \"Language\" above it "
            "and a language's name or code in each cell.",
            column_in_words(section, columns->other_languages, pool));
}

static void tell_needs_passed_over(const RosterSection *section, GArray *remarks) {
    static const char *const formats[NEEDS] = {
        /* TRANSLATORS: the second %s is what its cells may hold. */
        [NEED_SIZE] = TR_LATER("column %s was not read as the puzzles' size. That takes one column, with %s."),
        /* TRANSLATORS: the second %s is what its cells may hold. */
        [NEED_KIND] = TR_LATER("column %s was not read as the puzzles' kind. That takes one column, with %s."),
        /* TRANSLATORS: the second %s is what its cells may hold. */
        [NEED_COUNT] = TR_LATER("column %s was not read as the puzzles' count. That takes one column, with %s."),
        [NEED_LARGE_PRINT] =
            /* TRANSLATORS: the second %s is what its cells may hold. */
        TR_LATER("column %s was not read as the puzzles' large print. That takes one column, with %s."),
    };
    g_autoptr(StringPool) pool = pool_new();
    for (Need need = 0; need < NEEDS; need++) {
        int other = section->columns.other_needs[need];
        if (other != NO_ROSTER_COLUMN && !roster_column_is_used(&section->columns, other))
            remarks_add(remarks, REMARK_CHOICE, NULL, formats[need], column_in_words(section, other, pool),
                        roster_need_choices(need, pool));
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
        /* TRANSLATORS: "read" is in the past: the program did so. */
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
    g_autoptr(StringPool) pool = pool_new();
    /* TRANSLATORS: the subject of a sentence such as "row 3 was left out as a heading." */
    const char *row = pool_printf(pool, MSG_CONTEXT("of a roster", "row %d"), entry->row->number);
    return g_strdup(fate_of(entry->kind, with_quotation(row, text_to_quote(entry), pool), pool));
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
        g_autoptr(StringPool) pool = pool_new();
        const char *rows =
            /* TRANSLATORS: the subject of a sentence that is in the singular, such as "... was left out as a heading."
             */
            pool_printf(pool, MSG("each row from %d to %d"), first->row->number, first[length - 1].row->number);
        remarks_add(remarks, REMARK_CHOICE, NULL, "%s", fate_of(first->kind, rows, pool));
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
    roster_tell_unknown_languages(roster->entries, remarks);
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
