#include "classroom/roster/screening.h"

#include "classroom/roster/candidate.h"

#include <string.h>

enum {
    FEWEST_LATE_PUPILS = 2, /* since one name above a header is likelier the teacher's or the class's */
    MOST_TITLE_ROWS = 3,    /* that read like names, above a header */
    USUAL_RATIO = 2,        /* a label is how this list names its pupils, when it is so much commoner than names */
};

/* What the rows that are plainly pupils have in common. */
typedef struct {
    int count, with_full_name, with_identity, with_one_cell, with_initial;
    guint first, last; /* their indices */
    guint first_identified, last_identified;
} PlainPupils;

typedef struct {
    Candidate *rows;
    guint count;
    PlainPupils plain;
} Screening;

static bool follows_gap(const Screening *screening, guint index) {
    return index && roster_has_gap_between(screening->rows[index - 1].entry.row, screening->rows[index].entry.row);
}

/* Whether a row follows an empty one, in a list that does not have one after every row. */
static bool begins_block(const Screening *screening, guint index) {
    return follows_gap(screening, index) && !follows_gap(screening, index - 1);
}

static void add_candidates(GArray *candidates, const RosterSection *section, RosterSpan span, bool is_above_header) {
    for (guint i = 0; i < span.count; i++) {
        Candidate candidate = roster_candidate(section, &span.rows[i], is_above_header);
        g_array_append_val(candidates, candidate);
    }
}

/* How many of the open rows from `first` to the one before `end` have a label of their own, under the header. */
static int count_labelled(const Screening *screening, guint first, guint end, Label label) {
    int count = 0;
    for (const Candidate *row = screening->rows + first; row < screening->rows + end; row++)
        count += candidate_is_open(row) && !row->is_above_header && row->own_label == label;
    return count;
}

static int count_names(const Screening *screening, guint first, guint end) {
    return count_labelled(screening, first, end, LABEL_NAME) +
           count_labelled(screening, first, end, LABEL_NAME_OR_SUMMARY);
}

/* Pupils may go by numbers, as "Table 1", or as "Ms Okafor" in a class of adults. */
static void accept_usual_labels(Screening *screening) {
    static const Label labels[] = {LABEL_NUMBER, LABEL_HONORIFIC, LABEL_NAME_OR_TITLE, LABEL_TITLE};
    int names = count_names(screening, 0, screening->count);
    for (size_t k = 0; k < G_N_ELEMENTS(labels); k++) {
        int count = count_labelled(screening, 0, screening->count, labels[k]);
        if (count <= USUAL_RATIO * names || (labels[k] == LABEL_TITLE && names))
            continue;
        names += count;
        for (Candidate *row = screening->rows; row < screening->rows + screening->count; row++)
            if (row->own_label == labels[k] && !row->is_above_header)
                row->label = row->own_label = LABEL_NAME;
    }
}

/* Whether a row is a header that does not say whose names it has. */
static bool is_neutral_header(const Candidate *row) {
    bool is_header = row->entry.kind == ENTRY_HEADER || row->entry.kind == ENTRY_HEADING;
    return is_header && roster_role_of(row->entry.name) == ROLE_UNKNOWN;
}

/* The index past the rows that "Teachers" heads, up to an empty row or another heading. "Teacher:" heads one. */
static guint end_of_adults(const Screening *screening, guint heading) {
    guint first = heading + 1;
    const RosterRow *cells = screening->rows[heading].entry.row;
    if (first == screening->count)
        return first;
    if (screening->rows[heading].has_one_cell) {
        if (!roster_begins_with(roster_cell(cells, cells->left), WORD_ADULTS))
            return follows_gap(screening, first) ? first : first + 1;
        first += is_neutral_header(&screening->rows[first]);
    }
    for (guint end = first; end < screening->count; end++) {
        const Candidate *row = &screening->rows[end];
        if (row->entry.kind == ENTRY_HEADER || row->entry.kind == ENTRY_HEADING || row->label == LABEL_TITLE ||
            row->label == LABEL_ADULTS || (end > first && follows_gap(screening, end)))
            return end;
    }
    return screening->count;
}

/* Where nothing ends such a list before the pupils begin, it is taken to have no rows. */
static void leave_out_lists_of_adults(Screening *screening) {
    int names = count_names(screening, 0, screening->count);
    for (guint heading = 0; heading < screening->count; heading++) {
        if (screening->rows[heading].label != LABEL_ADULTS || screening->rows[heading].entry.kind == ENTRY_HEADER)
            continue;
        guint end = end_of_adults(screening, heading);
        if (names && count_names(screening, heading, end) == names)
            continue;
        for (guint i = heading + 1; i < end; i++)
            if (candidate_is_open(&screening->rows[i]) && !screening->rows[i].has_level)
                screening->rows[i].entry.kind = ENTRY_ADULT;
    }
}

static void leave_out_by_labels(Screening *screening) {
    static const EntryKind kinds[LABELS] = {
        [LABEL_TITLE] = ENTRY_TITLE,     [LABEL_SUMMARY] = ENTRY_SUMMARY, [LABEL_SENTENCE] = ENTRY_NOTE,
        [LABEL_NUMBER] = ENTRY_NAMELESS, [LABEL_ERROR] = ENTRY_ERROR,     [LABEL_HONORIFIC] = ENTRY_ADULT,
        [LABEL_ADULT] = ENTRY_ADULT,     [LABEL_ADULTS] = ENTRY_HEADING,  [LABEL_GONE] = ENTRY_GONE,
        [LABEL_TEST] = ENTRY_TEST};
    for (guint i = 0; i < screening->count; i++) {
        Candidate *row = &screening->rows[i];
        if ((candidate_is_open(row) || row->entry.kind == ENTRY_NAMELESS) && !label_may_be_name(row->label))
            row->entry.kind = kinds[row->label];
        else if (row->entry.kind == ENTRY_NAMELESS && row->is_above_header)
            row->entry.kind = ENTRY_PREAMBLE;
    }
}

static bool begins_with_initial(const char *name) {
    return *g_utf8_next_char(name) == '.';
}

static bool may_be_monsieur(const char *name) {
    return g_str_has_prefix(name, "M. ") || g_str_has_prefix(name, "M ");
}

static PlainPupils plain_pupils(const Screening *screening) {
    PlainPupils plain = {0};
    for (guint i = 0; i < screening->count; i++) {
        const Candidate *row = &screening->rows[i];
        if (!candidate_is_open(row) || row->label != LABEL_NAME || row->is_above_header)
            continue;
        if (!plain.count++)
            plain.first = i;
        plain.last = i;
        plain.with_full_name += row->has_full_name;
        plain.with_one_cell += row->has_one_cell;
        plain.with_initial += begins_with_initial(row->entry.name) && !may_be_monsieur(row->entry.name);
        if (!row->has_identity)
            continue;
        if (!plain.with_identity++)
            plain.first_identified = i;
        plain.last_identified = i;
    }
    return plain;
}

static bool is_usual(const Screening *screening, int count) {
    return count > screening->plain.count - count;
}

static bool is_shaped_like_pupils(const Screening *screening, const Candidate *row) {
    const PlainPupils *plain = &screening->plain;
    if (!plain->count)
        return true;
    return (row->has_full_name || !is_usual(screening, plain->with_full_name)) &&
           (row->has_one_cell ? plain->with_one_cell > 0 : plain->with_one_cell < plain->count) &&
           (row->has_identity || !is_usual(screening, plain->with_identity));
}

static bool is_sure_pupil(const Candidate *row) {
    return row->has_level || row->has_email;
}

static bool is_plain_name(const Candidate *row) {
    return candidate_is_open(row) && row->label != LABEL_NAME_OR_TITLE;
}

/* Whether the names in the rows before the header, which is at this index, are pupils and not titles. */
static bool is_header_late(const Screening *screening, guint header) {
    int alike = 0;
    int lone = 0;
    for (const Candidate *row = screening->rows; row < screening->rows + header; row++) {
        alike += is_plain_name(row) && (is_sure_pupil(row) || is_shaped_like_pupils(screening, row));
        lone += is_plain_name(row) && row->has_one_cell;
    }
    if (MAX(alike, lone) > MOST_TITLE_ROWS)
        return true;
    bool is_as_wide = screening->rows[header - 1].has_one_cell == screening->rows[header].has_one_cell;
    return alike >= FEWEST_LATE_PUPILS && alike > (int)header - alike &&
           (is_as_wide || !follows_gap(screening, header));
}

static void screen_above_header(Screening *screening) {
    guint header = 0;
    while (screening->rows[header].is_above_header)
        header++;
    bool is_late = header && is_header_late(screening, header);
    for (Candidate *row = screening->rows; row < screening->rows + header; row++) {
        bool is_pupil = is_sure_pupil(row) || (is_late && is_plain_name(row));
        if (candidate_is_open(row))
            row->entry.kind = is_pupil ? ENTRY_ABOVE_HEADER : ENTRY_PREAMBLE;
    }
}

static bool may_be_summary(const Screening *screening, guint index) {
    return index < screening->count &&
           (screening->rows[index].label == LABEL_SUMMARY || screening->rows[index].label == LABEL_NAME_OR_SUMMARY);
}

static bool is_beside_summary(const Screening *screening, guint index) {
    return may_be_summary(screening, index - 1) || may_be_summary(screening, index + 1);
}

/* `is_in_foot` says that a summary or an empty row has come since the last of the plain pupils. */
static EntryKind kind_of_name_or_summary(const Screening *screening, guint index, bool is_in_foot) {
    const Candidate *row = &screening->rows[index];
    const PlainPupils *plain = &screening->plain;
    if (!plain->count || (index > plain->first && index < plain->last) || !row->has_figures || row->has_identity ||
        row->has_level)
        return ENTRY_PUPIL;
    bool has_company = is_beside_summary(screening, index);
    bool is_unlike = !row->has_full_name && plain->with_full_name == plain->count;
    if (plain->with_identity == plain->count || (has_company && (is_in_foot || is_unlike)))
        return ENTRY_SUMMARY;
    return has_company || is_unlike || is_in_foot ? ENTRY_DOUBTFUL : ENTRY_PUPIL;
}

/* Whether an empty row follows this one, in a list that does not have one after every row. */
static bool is_set_apart(const Screening *screening, guint index) {
    return index + 2 < screening->count && follows_gap(screening, index + 1) && !follows_gap(screening, index + 2);
}

static EntryKind kind_of_name_or_title(const Screening *screening, guint index) {
    const Candidate *row = &screening->rows[index];
    if (!row->has_one_cell)
        return row->has_identity ? ENTRY_PUPIL : ENTRY_DOUBTFUL;
    bool is_at_top = !row->entry.section->header && (index < screening->plain.first || !screening->plain.count);
    return is_at_top || begins_block(screening, index) ? ENTRY_TITLE : ENTRY_DOUBTFUL;
}

/* As the lines of a quoted cell have, in a list of one column. */
static bool has_lone_quotation_mark(const char *name) {
    return strchr(name, '"') && strchr(name, '"') == strrchr(name, '"');
}

static bool may_hold_more_than_a_name(const char *name) {
    return has_lone_quotation_mark(name) || strpbrk(name, ";|:&") || strstr(name, " / ") || strstr(name, " + ") ||
           strchr(name, ',') != strrchr(name, ',');
}

/* Of the first name in a list without a header. */
static EntryKind kind_of_first_name(const Screening *screening, guint index) {
    const Candidate *row = &screening->rows[index];
    if (row->has_one_cell && is_set_apart(screening, index))
        return roster_has_digit(row->entry.name) || !row[1].has_one_cell ? ENTRY_TITLE : ENTRY_DOUBTFUL;
    bool is_only_single_word = !row->has_full_name && screening->plain.with_full_name == screening->plain.count - 1;
    return is_only_single_word && screening->plain.with_full_name > 1 ? ENTRY_DOUBTFUL : ENTRY_PUPIL;
}

/* Rows of points and averages, whatever they are called, stand above or below the pupils and have no identity. */
static bool stands_as_summary(const Screening *screening, guint index) {
    const PlainPupils *plain = &screening->plain;
    return plain->with_identity >= plain->count - plain->with_identity && screening->rows[index].has_figures &&
           (index < plain->first_identified || index > plain->last_identified);
}

/* Whether a lone cell stands between an empty row and a header, in a list whose pupils have more cells. */
static bool introduces_header(const Screening *screening, guint index) {
    const Candidate *row = &screening->rows[index];
    return index + 1 < screening->count && (row[1].entry.kind == ENTRY_HEADER || row[1].entry.kind == ENTRY_HEADING) &&
           row->has_one_cell && begins_block(screening, index) && !is_usual(screening, screening->plain.with_one_cell);
}

static EntryKind kind_of_name(const Screening *screening, guint index) {
    const Candidate *row = &screening->rows[index];
    if (row->has_error_in_name)
        return ENTRY_PART_OF_NAME;
    if (row->has_lines_in_name)
        return ENTRY_SEVERAL_LINES;
    if (row->has_doubtful_role || row->label == LABEL_NAME_OR_ADULT || may_hold_more_than_a_name(row->entry.name))
        return ENTRY_DOUBTFUL;
    if (row->has_level)
        return ENTRY_PUPIL;
    if (introduces_header(screening, index))
        return ENTRY_TITLE;
    if (may_be_monsieur(row->entry.name) && !screening->plain.with_initial)
        return ENTRY_DOUBTFUL;
    bool follows_pupil = index && entry_is_pupil(row[-1].entry.kind);
    if (index == screening->plain.first && !follows_pupil && !row->entry.section->header)
        return kind_of_first_name(screening, index);
    if (stands_as_summary(screening, index))
        return row->lacks_part_of_name && is_beside_summary(screening, index) ? ENTRY_SUMMARY : ENTRY_DOUBTFUL;
    return begins_block(screening, index) && !is_shaped_like_pupils(screening, row) ? ENTRY_DOUBTFUL : ENTRY_PUPIL;
}

static void screen_by_place(Screening *screening) {
    bool is_in_foot = false;
    for (guint i = 0; i < screening->count; i++) {
        Candidate *row = &screening->rows[i];
        if (i > screening->plain.last)
            is_in_foot |= row->entry.kind == ENTRY_SUMMARY || follows_gap(screening, i);
        if (!candidate_is_open(row))
            continue;
        if (row->label == LABEL_NAME_OR_SUMMARY)
            row->entry.kind = kind_of_name_or_summary(screening, i, is_in_foot);
        else if (row->label == LABEL_NAME_OR_TITLE)
            row->entry.kind = kind_of_name_or_title(screening, i);
        else
            row->entry.kind = kind_of_name(screening, i);
    }
}

void roster_screen(const GArray *sections, GArray *entries) {
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    for (guint i = 0; i < sections->len; i++) {
        const RosterSection *section = &g_array_index(sections, RosterSection, i);
        add_candidates(candidates, section, section->above, true);
        add_candidates(candidates, section, (RosterSpan){section->header, section->header ? 1 : 0}, false);
        add_candidates(candidates, section, section->body, false);
    }
    Screening screening = {.rows = (Candidate *)(void *)candidates->data, .count = candidates->len};
    accept_usual_labels(&screening);
    leave_out_lists_of_adults(&screening);
    leave_out_by_labels(&screening);
    screening.plain = plain_pupils(&screening);
    screen_above_header(&screening);
    screen_by_place(&screening);
    for (guint i = 0; i < screening.count; i++) {
        RosterEntry entry = screening.rows[i].entry;
        if (entry_is_pupil(entry.kind) && entry.row->is_hidden)
            entry.kind = ENTRY_HIDDEN;
        g_array_append_val(entries, entry);
    }
}
