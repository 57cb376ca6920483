#include "classroom/roster.h"

#include "classroom/roster/across.h"
#include "classroom/roster/all_rows.h"
#include "classroom/roster/levels.h"
#include "classroom/roster/repeats.h"
#include "classroom/roster/screening.h"
#include "classroom/roster/side_by_side.h"
#include "classroom/roster/unknown_values.h"
#include "language/languages.h"

enum { MOST_PUPILS = 2000 };

static RosterEntry *entry_at(const Roster *roster, guint index) {
    return &g_array_index(roster->entries, RosterEntry, index);
}

static bool add_list(Roster *roster, const GArray *list, const char *const *name_columns, GError **error) {
    GArray *sections = roster_layout(roster_span_of(list), name_columns, error);
    if (!sections)
        return false;
    g_ptr_array_add(roster->layouts, sections);
    roster_screen(sections, roster->entries);
    return true;
}

/* Chosen columns pick the lists that have them. Where none has them all, the rows are one list after all. */
static bool add_lists(Roster *roster, const char *const *name_columns, GError **error) {
    if (!roster->source.rows->len)
        return fail(error, FAIL_CONTENT, "it holds no names.");
    if (!name_columns &&
        !roster_check_names_run_down(roster_span_of(roster->source.rows), &roster->row_like_names, error))
        return false;
    roster->lists = roster_lists_side_by_side(roster_span_of(roster->source.rows));
    for (guint i = 0; i < roster->lists->len; i++)
        if (!add_list(roster, roster->lists->pdata[i], name_columns, name_columns ? NULL : error) && !name_columns)
            return false;
    return roster->layouts->len || add_list(roster, roster->source.rows, name_columns, error);
}

static bool check_calculated(const RosterRow *row, int column, GError **error) {
    if (g_strcmp0(roster_cell(row, column), ROSTER_UNCALCULATED) != 0)
        return true;
    return fail(error, FAIL_CONTENT,
                /* TRANSLATORS: %s is a cell, such as A4. Keep the apostrophe, which is to be typed. */
                "%s is a formula with no stored result. If it is a name, type ' before it. Otherwise: Open the "
                "workbook in a spreadsheet program, recalculate it and save it.",
                address_name((Address){row->number - 1, column}).text);
}

/* Formulas matter only where a pupil's name, level or needs should be. */
static bool check_formulas(const Roster *roster, GError **error) {
    for (guint i = 0; i < roster->entries->len; i++) {
        const RosterEntry *entry = entry_at(roster, i);
        const RosterColumns *columns = &entry->section->columns;
        if (!entry_is_pupil(entry->kind) && entry->kind != ENTRY_NAMELESS)
            continue;
        for (int part = 0; part < columns->name_parts; part++)
            if (!check_calculated(entry->row, columns->names[part], error))
                return false;
        if (entry->name && !check_calculated(entry->row, columns->of[COLUMN_LEVEL], error))
            return false;
        for (ColumnUse use = COLUMN_FIRST_NEED; entry->name && use < COLUMN_USES; use++)
            if (!check_calculated(entry->row, columns->of[use], error))
                return false;
    }
    return true;
}

static void read_languages(const Roster *roster, const RosterChoices *choices) {
    for (guint i = 0; i < roster->entries->len; i++) {
        RosterEntry *entry = entry_at(roster, i);
        LanguageCode code = roster_language_of(entry_cell(entry, COLUMN_LANGUAGE));
        bool is_added = *code.text && choices->adds_language && choices->adds_language(code.text, choices->data);
        if (is_added || language_with_code(code.text))
            entry->language = code;
    }
}

static bool add_pupil(const RosterEntry *entry, GArray *pupils, GError **error) {
    if (pupils->len == MOST_PUPILS)
        return fail(error, FAIL_LIMIT, "it has more than the limit of 2,000 pupils. Split it into classes.");
    if (g_utf8_strlen(entry->name, -1) > LONGEST_NAME)
        return fail(error, FAIL_LIMIT, "row %d has a name of more than %d characters.", entry->row->number,
                    LONGEST_NAME);
    Pupil pupil = {.name = g_strdup(entry->name),
                   .level = roster_level_of(entry_cell(entry, COLUMN_LEVEL)),
                   .email = g_strdup(entry_email(entry)),
                   .id = g_strdup(entry_id(entry)),
                   .language = entry->language,
                   .row = entry->row->number};
    for (Need need = 0; need < NEEDS; need++)
        pupil.needs[need] = MAX(entry_need(entry, need), NEED_AS_CLASS);
    g_array_append_val(pupils, pupil);
    return true;
}

static bool add_pupils(Roster *roster, GError **error) {
    for (guint i = 0; i < roster->entries->len; i++)
        if (entry_is_pupil(entry_at(roster, i)->kind) && !add_pupil(entry_at(roster, i), roster->pupils, error))
            return false;
    if (roster->pupils->len)
        return true;
    const RosterSection *section = entry_at(roster, 0)->section;
    if (!section->body.count)
        return fail(error, FAIL_CONTENT, "it holds no names under its header.");
    return fail_option(error, FAIL_CONTENT, "name-column",
                       "it holds no pupils' names in column %s: its rows are staff, totals, errors or the like. If "
                       "the names are in another column, name it with ‹name-column›.",
                       column_name(section->columns.names[0]).text);
}

static void clear_pupil(void *data) {
    Pupil *pupil = data;
    g_free(pupil->name);
    g_free(pupil->email);
    g_free(pupil->id);
}

Roster *roster_read_unchecked(Source *source, const RosterChoices *choices, GError **error) {
    g_autoptr(Roster) roster = g_new0(Roster, 1);
    roster->pupils = g_array_new(FALSE, FALSE, sizeof(Pupil));
    g_array_set_clear_func(roster->pupils, clear_pupil);
    roster->entries = roster_entries_new();
    roster->layouts = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    if (!roster_source_read(source, choices, &roster->source, error) ||
        !add_lists(roster, choices->name_columns, error) ||
        (!choices->name_columns && !roster_check_one_pupil_to_a_row(roster->entries, error)))
        return NULL;
    if (choices->takes_all_rows)
        roster_take_all_rows(roster->entries);
    if (!check_formulas(roster, error))
        return NULL;
    roster_mark_repeats(roster->entries, choices->takes_all_rows ? ENTRY_NAMESAKE : ENTRY_REPEAT);
    read_languages(roster, choices);
    return add_pupils(roster, error) ? g_steal_pointer(&roster) : NULL;
}

Roster *roster_read(Source *source, const RosterChoices *choices, GError **error) {
    g_autoptr(Roster) roster = roster_read_unchecked(source, choices, error);
    return roster && roster_check_values(roster->entries, error) ? g_steal_pointer(&roster) : NULL;
}

void roster_free(Roster *roster) {
    if (!roster)
        return;
    g_array_unref(roster->pupils);
    g_array_unref(roster->entries);
    g_ptr_array_unref(roster->layouts);
    g_clear_pointer(&roster->lists, g_ptr_array_unref);
    roster_source_clear(&roster->source);
    g_free(roster);
}
