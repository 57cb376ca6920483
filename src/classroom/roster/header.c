#include "classroom/roster/header.h"

#include "classroom/roster/label.h"
#include "classroom/roster/levels.h"
#include "classroom/roster/profile.h"

#include <string.h>

enum {
    SEVERAL = 2,
    CAPTION_CELLS = 2, /* as in "Name:", "Mrs Hill" */
    CAPTION_ROWS = 8,  /* how far above the header such a row may stand */
};

/* "Student" is no heading where "Student" or "Teacher" stands next to it in its column. */
static bool is_among_roles(RosterSpan span, guint index, int column) {
    guint neighbour = index + 1 < span.count ? index + 1 : index - 1;
    if (neighbour >= span.count || roster_row_filled(&span.rows[index]) == 1)
        return false;
    const char *cell = roster_cell(&span.rows[neighbour], column);
    return roster_text_is(cell, WORD_PUPIL) || roster_text_is(cell, WORD_STAFF);
}

void roster_header_read(RosterSpan span, guint index, RosterHeader *header) {
    const RosterRow *row = &span.rows[index];
    *header = (RosterHeader){.row = row, .filled = roster_row_filled(row)};
    for (int column = row->left; column < row->right; column++) {
        Heading heading = roster_heading_of(roster_cell(row, column));
        if (heading.kind == WORD_UNKNOWN || (heading.kind == WORD_PUPIL && is_among_roles(span, index, column)))
            continue;
        header->headings[column] = heading;
        header->known++;
    }
}

static bool heads_pupils(Heading heading) {
    return heading_is_of_names(heading) || heading.kind == HEADING_USERNAME || heading.kind == HEADING_CALLED_NAME;
}

/* One that is neither a surname nor a role. */
static bool firmly_heads_pupils(Heading heading) {
    return heads_pupils(heading) && !heading.may_be_name && heading.kind != WORD_PUPIL;
}

static bool is_firm(Heading heading) {
    return heading.kind != WORD_UNKNOWN && !heading.may_be_name && !heading_is_of_adults(heading);
}

static int count_headings(const RosterHeader *header, bool (*counts)(Heading)) {
    int count = 0;
    for (int column = header->row->left; column < header->row->right; column++)
        count += counts(header->headings[column]);
    return count;
}

static bool holds_level_or_email(const RosterHeader *header) {
    for (int column = header->row->left; column < header->row->right; column++) {
        const char *cell = roster_cell(header->row, column);
        if (header->headings[column].kind == WORD_UNKNOWN && (roster_is_email(cell) || roster_is_level(cell)))
            return true;
    }
    return false;
}

/* A word such as "Child" is a heading in the first row, after an empty row or a title, or above a name of several
 * words. */
static bool stands_as_heading(RosterSpan span, guint index) {
    if (!index)
        return true;
    const RosterRow *row = &span.rows[index];
    const char *below = index + 1 < span.count ? roster_cell(row + 1, row->left) : NULL;
    return (below && strchr(below, ' ')) || roster_has_gap_between(row - 1, row) ||
           roster_label_of(roster_cell(row - 1, row[-1].left)) != LABEL_NAME;
}

static bool is_header(RosterSpan span, guint index, RosterHeader *header) {
    roster_header_read(span, index, header);
    if (count_headings(header, firmly_heads_pupils))
        return true;
    if (!count_headings(header, heads_pupils) || holds_level_or_email(header))
        return false;
    if (count_headings(header, is_firm))
        return true;
    if (count_headings(header, heads_pupils) >= SEVERAL)
        return true;
    return header->known >= MIN(header->filled, SEVERAL) && heads_pupils(header->headings[header->row->left]) &&
           stands_as_heading(span, index);
}

/* "Pupils", or "Students", "25", is no header when a fuller one follows. */
static bool is_caption(RosterSpan span, guint index, const RosterHeader *header) {
    bool is_label_and_value = header->filled == CAPTION_CELLS && header->known == 1;
    guint last = index + (is_label_and_value ? CAPTION_ROWS : 1);
    RosterHeader later;
    for (guint i = index + 1; i <= last && i < span.count; i++) {
        if (!is_header(span, i, &later) || holds_level_or_email(&later))
            continue;
        bool is_as_full = i == index + 1 && later.known == header->known && count_headings(&later, is_firm) &&
                          (header->filled == 1 || later.known == later.filled);
        if (is_as_full || later.known > header->known)
            return true;
    }
    return false;
}

guint roster_find_header(RosterSpan span) {
    RosterHeader header;
    for (guint i = 0; i < span.count; i++)
        if (is_header(span, i, &header) && !is_caption(span, i, &header))
            return i;
    return span.count;
}

bool roster_repeats_header(const RosterRow *row, const RosterRow *header) {
    if (roster_row_filled(row) == 1) {
        Heading heading = roster_heading_of(roster_cell(row, row->left));
        if (heads_pupils(heading) && !heading.may_be_name)
            return true;
    }
    if (!header)
        return false;
    for (int column = MIN(row->left, header->left); column < MAX(row->right, header->right); column++)
        if (g_strcmp0(roster_cell(row, column), roster_cell(header, column)) != 0)
            return false;
    return true;
}

/* Whether a row has nothing but headings where an earlier header has names under it. */
static bool has_headings_in_place_of_names(const RosterHeader *later, const RosterHeader *earlier) {
    int in_place = 0;
    for (int column = earlier->row->left; column < earlier->row->right; column++) {
        if (!heads_pupils(earlier->headings[column]) || !roster_cell(later->row, column))
            continue;
        if (later->headings[column].kind == WORD_UNKNOWN)
            return false;
        in_place++;
    }
    return in_place;
}

/* Among pupils it takes more to be a header, since a town may be called Nome. */
static bool is_later_header(RosterSpan span, guint index, const RosterHeader *earlier) {
    RosterHeader header;
    if (!is_header(span, index, &header) || header.filled == 1 || holds_level_or_email(&header) ||
        roster_repeats_header(header.row, earlier->row))
        return false;
    return (has_headings_in_place_of_names(&header, earlier) && count_headings(&header, is_firm)) ||
           (count_headings(&header, firmly_heads_pupils) && header.known > header.filled - header.known &&
            count_headings(&header, is_firm) >= SEVERAL);
}

guint roster_find_next_header(RosterSpan span, guint index) {
    RosterHeader earlier;
    roster_header_read(span, index, &earlier);
    guint next = index + 1;
    while (next < span.count && !is_later_header(span, next, &earlier))
        next++;
    return next;
}

/* Whether a word stands above e-mail addresses, or above the numbers that begin the rows. */
static bool is_unlike_rows_below(RosterSpan span, guint index) {
    const RosterRow *row = &span.rows[index];
    RosterSpan below = roster_span_part(span, index + 1, span.count);
    for (int column = row->left; column < row->right; column++) {
        const char *cell = roster_cell(row, column);
        if (!cell || roster_is_email(cell) || roster_label_of(cell) != LABEL_NAME)
            continue;
        ColumnProfile profile = roster_profile(below, column);
        int unlike = profile.emails + (column == row->left ? profile.numbers : 0);
        if (unlike >= SEVERAL && unlike == profile.sampled)
            return true;
    }
    return false;
}

/* "Active" and "No" are as often values. */
static bool is_firm_and_no_value(Heading heading) {
    return is_firm(heading) && heading.kind != HEADING_ENABLED && heading.kind != HEADING_NUMBER &&
           heading.kind != WORD_PUPIL;
}

guint roster_find_header_without_names(RosterSpan span) {
    for (guint i = 0; i + 1 < span.count && i < CAPTION_ROWS; i++) {
        RosterHeader header;
        roster_header_read(span, i, &header);
        if (header.filled == 1)
            continue;
        if (holds_level_or_email(&header))
            break;
        if (header.row->is_underlined)
            return i;
        const char *first = roster_cell(header.row, header.row->left);
        bool is_aside = !label_may_be_name(roster_label_of(first)) && roster_has_letter(first);
        if (is_aside && header.filled == CAPTION_CELLS && header.known < SEVERAL)
            continue;
        return count_headings(&header, is_firm_and_no_value) || is_unlike_rows_below(span, i) ? i : span.count;
    }
    return span.count;
}

bool roster_is_header_of_adults(const RosterRow *row) {
    if (roster_row_filled(row) == 1 || !heading_is_of_adults(roster_heading_of(roster_cell(row, row->left))))
        return false;
    RosterHeader header;
    roster_header_read((RosterSpan){row, 1}, 0, &header);
    return count_headings(&header, is_firm_and_no_value) && header.known > header.filled - header.known;
}
