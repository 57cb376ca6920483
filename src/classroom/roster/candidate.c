#include "classroom/roster/candidate.h"

#include "classroom/roster/levels.h"

#include <string.h>

enum { LABEL_AND_VALUE = 2 /* cells */ };

static int count_name_parts(const RosterEntry *entry, bool (*counts)(const char *)) {
    int count = 0;
    for (int part = 0; part < entry->section->columns.name_parts; part++) {
        const char *text = roster_cell(entry->row, entry->section->columns.names[part]);
        count += text && counts(text);
    }
    return count;
}

static bool is_plain_word(const char *text) {
    return roster_has_letter(text) && !strpbrk(text, ":0123456789");
}

static bool has_first_and_last_name(const RosterEntry *entry) {
    return count_name_parts(entry, is_plain_word) > 1;
}

static bool has_lines_in_name(const RosterEntry *entry) {
    for (int part = 0; part < entry->section->columns.name_parts; part++)
        if (roster_cell_in_full(entry->row, entry->section->columns.names[part]).has_lines)
            return true;
    return false;
}

/* As "Easy:" is, above some pupils. */
static bool is_level_heading(const RosterEntry *entry) {
    return roster_row_filled(entry->row) == 1 && roster_is_level(entry->name) &&
           (!roster_typed_level(entry->name).may_be_name || g_str_has_suffix(entry->name, ":"));
}

static bool has_figures(const RosterEntry *entry) {
    const RosterColumns *columns = &entry->section->columns;
    for (int column = columns->names[0] + 1; column < entry->row->right; column++) {
        const char *cell = roster_cell(entry->row, column);
        if (cell && (g_ascii_isdigit(*cell) || !roster_has_letter(cell)) && !roster_column_is_used(columns, column))
            return true;
    }
    return false;
}

/* A level speaks for a pupil, and so does a list that has no "Student" among its roles. A plain role outweighs one. */
static bool has_adults_role(const RosterEntry *entry) {
    Role role = roster_role_of(entry_cell(entry, COLUMN_ROLE));
    bool has_level = roster_is_level(entry_cell(entry, COLUMN_LEVEL));
    if (entry->section->columns.roles_name_pupils)
        return role == ROLE_ADULT || (role == ROLE_JOB && !has_level);
    return role == ROLE_ADULT && !has_level;
}

static bool has_doubtful_role(const RosterEntry *entry) {
    const char *text = entry_cell(entry, COLUMN_ROLE);
    return text && roster_role_of(text) != ROLE_PUPIL;
}

/* ENTRY_PUPIL if no cell speaks against it. */
static EntryKind kind_by_cells(const RosterEntry *entry) {
    if (entry->row == entry->section->header)
        return ENTRY_HEADER;
    if (roster_repeats_header(entry->row, entry->section->header))
        return ENTRY_HEADING;
    if (!entry->name)
        return count_name_parts(entry, roster_is_error_value) ? ENTRY_ERROR : ENTRY_NAMELESS;
    if (is_level_heading(entry))
        return ENTRY_LEVEL_HEADING;
    if (has_adults_role(entry))
        return ENTRY_ADULT;
    if (roster_text_is(entry_cell(entry, COLUMN_STATUS), WORD_GONE) ||
        roster_text_is(entry_cell(entry, COLUMN_ENABLED), WORD_NO))
        return ENTRY_GONE;
    return ENTRY_PUPIL;
}

/* "Total" or "Teacher:" may stand to the left of the names, where the pupils have their numbers. */
static Label label_of_row(const RosterEntry *entry) {
    if (roster_is_header_of_adults(entry->row))
        return LABEL_ADULTS;
    if (entry->name && roster_column_is_used(&entry->section->columns, entry->row->left))
        return roster_label_of(entry->name);
    const char *first = roster_cell(entry->row, entry->row->left);
    Label label = roster_label_of(first);
    if (!entry->name)
        return label == LABEL_SUMMARY || label == LABEL_ADULTS || label == LABEL_TITLE ? label : LABEL_NAME;
    if ((label == LABEL_ADULTS || label == LABEL_ADULT) && roster_row_filled(entry->row) == LABEL_AND_VALUE &&
        !roster_text_is(entry->name, WORD_PUPIL))
        return LABEL_ADULT;
    return label == LABEL_SUMMARY && !has_first_and_last_name(entry) ? label : roster_label_of(entry->name);
}

/* A level or a pupil's role outweighs nearly any words. An address, or a name in two cells, outweighs some. */
static Label label_on_evidence(const Candidate *candidate) {
    const RosterEntry *entry = &candidate->entry;
    Label label = candidate->own_label;
    bool is_under_header = entry->section->header && !candidate->is_above_header;
    if (label == LABEL_TITLE && is_under_header && has_first_and_last_name(entry) &&
        strchr(entry->name, ' ') == strrchr(entry->name, ' '))
        label = LABEL_NAME_OR_TITLE;
    if (label == LABEL_SUMMARY) {
        bool is_vouched_for = candidate->has_full_name && (candidate->has_level || candidate->has_email);
        return is_vouched_for || has_first_and_last_name(entry) ? LABEL_NAME_OR_SUMMARY : label;
    }
    if (candidate->has_level || (label != LABEL_TEST && roster_role_of(entry_cell(entry, COLUMN_ROLE)) == ROLE_PUPIL))
        return LABEL_NAME;
    bool is_in_doubt = label_may_be_name(label) || label == LABEL_TITLE || label == LABEL_NUMBER;
    return is_in_doubt && candidate->has_email ? LABEL_NAME : label;
}

Candidate roster_candidate(const RosterSection *section, const RosterRow *row, bool is_above_header) {
    RosterEntry entry = {.row = row, .section = section, .name = roster_name_in(row, &section->columns)};
    entry.kind = kind_by_cells(&entry);
    Candidate candidate = {
        .entry = entry,
        .own_label = label_of_row(&entry),
        .is_above_header = is_above_header,
        .has_one_cell = roster_row_filled(row) == 1,
        .has_level = roster_is_level(entry_cell(&entry, COLUMN_LEVEL)),
        .has_email = entry_email(&entry) != NULL,
        .has_identity = entry_email(&entry) || entry_id(&entry),
        .has_figures = has_figures(&entry),
        .has_full_name = entry.name && strchr(entry.name, ' '),
        .lacks_part_of_name = section->columns.name_parts > 1 && !has_first_and_last_name(&entry),
        .has_error_in_name = count_name_parts(&entry, roster_is_error_value) > 0,
        .has_lines_in_name = has_lines_in_name(&entry),
        .has_doubtful_role = has_doubtful_role(&entry),
    };
    candidate.label = label_on_evidence(&candidate);
    return candidate;
}
