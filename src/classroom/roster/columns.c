#include "classroom/roster/columns.h"

#include "classroom/roster/label.h"
#include "classroom/roster/profile.h"
#include "classroom/roster/pupil_language.h"

static Heading heading_at(const RosterHeader *header, int column) {
    return header ? header->headings[column] : (Heading){0};
}

static bool has_heading(const RosterHeader *header, int column) {
    return header && roster_cell(header->row, column);
}

/* The leftmost that holds anything. To the right of a parent's column, an address or a number may be the parent's. */
static int own_column_headed(const RosterHeader *header, RosterSpan body, WordKind kind) {
    bool has_names = false;
    bool is_past_parent = false;
    for (int column = 0; header && column < header->row->right; column++) {
        Heading heading = header->headings[column];
        is_past_parent = !heading.is_pupils && (is_past_parent || (has_names && heading.kind == WORD_FAMILY));
        has_names |= heading_is_of_names(heading);
        if (heading.kind != kind || is_past_parent)
            continue;
        ColumnProfile profile = roster_profile(body, column);
        if (kind == HEADING_EMAIL ? profile.emails : profile.filled)
            return column;
    }
    return NO_ROSTER_COLUMN;
}

static int id_column(const RosterHeader *header, RosterSpan body) {
    static const WordKind best_first[] = {HEADING_SCHOOL_ID, HEADING_ID, HEADING_USERNAME};
    int column = NO_ROSTER_COLUMN;
    for (size_t i = 0; i < G_N_ELEMENTS(best_first) && column == NO_ROSTER_COLUMN; i++)
        column = own_column_headed(header, body, best_first[i]);
    return column;
}

typedef struct {
    int of[ROLES];
} RoleCounts;

static RoleCounts count_roles(RosterSpan body, int column) {
    RoleCounts counts = {0};
    for (guint i = 0; i < body.count; i++) {
        const char *cell = roster_cell(&body.rows[i], column);
        if (cell)
            counts.of[roster_role_of(cell)]++;
    }
    return counts;
}

static bool holds_role(RosterSpan body, int column) {
    RoleCounts counts = count_roles(body, column);
    return counts.of[ROLE_PUPIL] || counts.of[ROLE_ADULT];
}

static bool calls_pupils_so(RosterSpan body, int column) {
    RoleCounts counts = count_roles(body, column);
    return counts.of[ROLE_PUPIL] && counts.of[ROLE_PUPIL] >= counts.of[ROLE_UNKNOWN];
}

/* COLUMN_USES if it has none. A status counts only where it leaves somebody out. */
static ColumnUse use_by_heading(WordKind kind, RosterSpan body, int column) {
    if (kind == HEADING_LEVEL)
        return COLUMN_LEVEL;
    if (kind == HEADING_ROLE && holds_role(body, column))
        return COLUMN_ROLE;
    if (kind == HEADING_STATUS && roster_holds_word(body, column, WORD_GONE))
        return COLUMN_STATUS;
    return kind == HEADING_ENABLED && roster_holds_word(body, column, WORD_NO) ? COLUMN_ENABLED : COLUMN_USES;
}

static ColumnUse use_by_content(const RosterHeader *header, RosterSpan body, int column) {
    Heading heading = heading_at(header, column);
    if (heading_is_of_names(heading) || heading.kind == HEADING_SCHOOLING)
        return COLUMN_USES;
    ColumnProfile profile = roster_profile(body, column);
    if (profile_is_of_levels(&profile, has_heading(header, column)) ||
        (heading.kind == HEADING_STAGE && profile.levels))
        return COLUMN_LEVEL;
    if (profile_is_of_emails(&profile) && (!has_heading(header, column) || heading.kind == HEADING_USERNAME))
        return COLUMN_EMAIL;
    /* In "Pupil", "A" it is a first name. */
    bool is_first = body.count && column == body.rows[0].left;
    return profile_is_of_roles(&profile) && (!is_first || profile.adult_roles) ? COLUMN_ROLE : COLUMN_USES;
}

static void offer(RosterColumns *columns, ColumnUse use, int column) {
    if (use != COLUMN_USES && columns->of[use] == NO_ROSTER_COLUMN)
        columns->of[use] = column;
}

static NeedColumn need_column(Need need, const RosterHeader *header, RosterSpan body, int column) {
    return roster_need_column(need, roster_cell(header->row, column), body, column);
}

/* In a list of contacts, the other names may be the parents'. */
static bool has_other_names(const RosterHeader *header, int column) {
    bool has_names = false;
    for (int other = header->row->left; other < header->row->right; other++) {
        if (header->headings[other].kind == WORD_FAMILY)
            return false;
        has_names |= other != column && heading_is_of_names(header->headings[other]);
    }
    return has_names;
}

static bool holds_need(Need need, RosterSpan body, int column) {
    for (guint i = 0; i < body.count; i++)
        if (roster_need_of(need, roster_cell(&body.rows[i], column)) > NEED_AS_CLASS)
            return true;
    return false;
}

void roster_columns_settle_headings(RosterHeader *header, RosterSpan body) {
    for (int column = header->row->left; column < header->row->right; column++)
        if (header->headings[column].kind == WORD_PUPIL &&
            need_column(NEED_KIND, header, body, column) == NEED_COLUMN_FOUND &&
            (has_other_names(header, column) || holds_need(NEED_KIND, body, column)))
            header->headings[column] = (Heading){.kind = HEADING_OTHER};
}

static void find_need(RosterColumns *columns, Need need, const RosterHeader *header, RosterSpan body) {
    columns->other_needs[need] = NO_ROSTER_COLUMN;
    for (int column = 0; header && column < header->row->right; column++) {
        NeedColumn found = need_column(need, header, body, column);
        if (found == NEED_COLUMN_NONE || roster_column_is_used(columns, column))
            continue;
        if (found == NEED_COLUMN_FOUND && header->headings[column].kind != WORD_PUPIL)
            offer(columns, (ColumnUse)(COLUMN_FIRST_NEED + need), column);
        if (!roster_column_is_used(columns, column))
            columns->other_needs[need] = column;
    }
}

static void find_languages(RosterColumns *columns, const RosterHeader *header, RosterSpan body) {
    columns->other_languages = NO_ROSTER_COLUMN;
    for (int column = 0; header && column < header->row->right; column++) {
        NeedColumn found = roster_language_column(roster_cell(header->row, column), body, column);
        if (found == NEED_COLUMN_NONE || roster_column_is_used(columns, column))
            continue;
        if (found == NEED_COLUMN_FOUND)
            offer(columns, COLUMN_LANGUAGE, column);
        if (!roster_column_is_used(columns, column))
            columns->other_languages = column;
    }
}

RosterColumns roster_columns_beside_names(const RosterHeader *header, RosterSpan body) {
    RosterColumns columns = {
        .whole_names = NO_ROSTER_COLUMN, .other_names = NO_ROSTER_COLUMN, .other_levels = NO_ROSTER_COLUMN};
    for (ColumnUse use = 0; use < COLUMN_USES; use++)
        columns.of[use] = NO_ROSTER_COLUMN;
    columns.of[COLUMN_EMAIL] = own_column_headed(header, body, HEADING_EMAIL);
    columns.of[COLUMN_ID] = id_column(header, body);
    for (int column = 0; header && column < header->row->right; column++)
        offer(&columns, use_by_heading(header->headings[column].kind, body, column), column);
    int right = roster_span_right(body);
    for (int column = 0; column < right; column++)
        offer(&columns, use_by_content(header, body, column), column);
    for (Need need = 0; need < NEEDS; need++)
        find_need(&columns, need, header, body);
    find_languages(&columns, header, body);
    columns.roles_name_pupils = calls_pupils_so(body, columns.of[COLUMN_ROLE]);
    return columns;
}

void roster_columns_add_name(RosterColumns *columns, int column) {
    if (column != NO_ROSTER_COLUMN)
        columns->names[columns->name_parts++] = column;
}

static bool is_name_column(const RosterColumns *columns, int column) {
    for (int part = 0; part < columns->name_parts; part++)
        if (columns->names[part] == column)
            return true;
    return false;
}

bool roster_column_is_used(const RosterColumns *columns, int column) {
    for (ColumnUse use = 0; use < COLUMN_USES; use++)
        if (columns->of[use] == column)
            return true;
    return is_name_column(columns, column);
}

bool roster_repeats_a_name_column(const RosterColumns *columns, RosterSpan body, int column) {
    for (int part = 0; part < columns->name_parts; part++)
        if (roster_column_is_within(body, column, columns->names[part]) ||
            roster_column_is_within(body, columns->names[part], column))
            return true;
    return false;
}

/* It has no heading, or an unknown one that stands apart from the rest or beside nothing better than user names. */
static bool is_unexplained(const RosterColumns *columns, const RosterHeader *header, RosterSpan body, int column) {
    if (!has_heading(header, column))
        return true;
    /* A comma in each name pushes the rest of a row of CSV along. */
    if (column == columns->names[0] + 1 && roster_span_right(body) == header->row->right + 1)
        return true;
    return header->headings[column].kind == WORD_UNKNOWN &&
           ((column && !has_heading(header, column - 1)) || columns->names[0] == columns->of[COLUMN_ID]);
}

static void note_if_passed_over(RosterColumns *columns, const RosterHeader *header, RosterSpan body, int column) {
    Heading heading = heading_at(header, column);
    ColumnProfile profile = roster_profile(body, column);
    bool may_hold_levels = profile.sure_levels || (heading.kind == HEADING_STAGE && profile.filled);
    if (may_hold_levels && columns->other_levels == NO_ROSTER_COLUMN)
        columns->other_levels = column;
    bool may_hold_names = heading_is_of_names(heading) ||
                          (is_unexplained(columns, header, body, column) && profile_is_of_proper_names(&profile));
    if (may_hold_names && columns->other_names == NO_ROSTER_COLUMN && profile_is_of_names(&profile) &&
        !roster_repeats_a_name_column(columns, body, column))
        columns->other_names = column;
}

void roster_columns_finish(RosterColumns *columns, const RosterHeader *header, RosterSpan body) {
    /* A user name or an address may well be the name too. */
    for (ColumnUse use = 0; use < COLUMN_USES; use++)
        if (use != COLUMN_EMAIL && use != COLUMN_ID && is_name_column(columns, columns->of[use]))
            columns->of[use] = NO_ROSTER_COLUMN;
    int right = roster_span_right(body);
    for (int column = 0; column < right; column++)
        if (!roster_column_is_used(columns, column))
            note_if_passed_over(columns, header, body, column);
}

/* Siblings may share a merged surname, but a name that is merged as a whole is one pupil's. */
static bool has_own_part_of_name(const RosterRow *row, const RosterColumns *columns) {
    for (int part = 0; part < columns->name_parts; part++)
        if (roster_cell(row, columns->names[part]))
            return true;
    return false;
}

char *roster_name_in(const RosterRow *row, const RosterColumns *columns) {
    GString *name = g_string_new("");
    bool is_begun_here = has_own_part_of_name(row, columns);
    for (int part = 0; is_begun_here && part < columns->name_parts; part++) {
        const char *text = roster_cell_or_merged(row, columns->names[part]);
        if (text && !roster_is_error_value(text))
            g_string_append_printf(name, "%s%s", name->len ? " " : "", text);
    }
    const char *whole = roster_cell(row, columns->whole_names);
    if (!name->len && whole && roster_has_letter(whole) && !roster_is_error_value(whole))
        g_string_assign(name, whole);
    return g_string_free(name, !name->len);
}
