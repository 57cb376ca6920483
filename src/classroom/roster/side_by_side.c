#include "classroom/roster/side_by_side.h"

#include "classroom/roster/captions.h"
#include "classroom/roster/label.h"
#include "classroom/roster/layout.h"
#include "classroom/roster/profile.h"

enum { MOST_LISTS = 32, TOP_ROWS = 100 /* in which lists are told apart */ };

/* What shows that some columns are a list of their own. Two stand side by side if they show the same. */
typedef enum {
    SIGN_NONE,
    SIGN_FULL_NAMES,
    SIGN_FIRST_NAMES, /* under such a heading */
    SIGN_LAST_NAMES,
    SIGN_COMPLETE, /* a heading of whole names, a caption such as "Group A", or levels */
} ListSign;

static bool is_about_adults(const RosterRow *row, int left, int right) {
    for (int column = left; column < right; column++)
        if (heading_is_of_adults(roster_heading_of(roster_cell(row, column))))
            return true;
    return false;
}

static const RosterRow *row_above(const RosterSection *section) {
    return section->above.count ? &section->above.rows[section->above.count - 1] : NULL;
}

static bool is_group_caption(const char *cell) {
    Label label = cell ? roster_label_of(cell) : LABEL_NAME;
    return label == LABEL_TITLE || (label == LABEL_NUMBER && roster_has_letter(cell));
}

static bool has_caption(RosterSpan span, int column) {
    for (guint i = 0; i < span.count; i++)
        if (roster_cell(&span.rows[i], column))
            return is_group_caption(roster_cell(&span.rows[i], column));
    return false;
}

static ListSign sign_under_header(const RosterSection *section) {
    int names = section->columns.names[0];
    const RosterRow *above = row_above(section);
    bool has_adults_caption =
        above && roster_row_filled(above) == 1 && roster_is_caption_of_adults(roster_cell(above, above->left));
    if (has_adults_caption || is_about_adults(section->header, section->header->left, names))
        return SIGN_NONE;
    Heading heading = roster_heading_of(roster_cell(section->header, names));
    if (section->columns.name_parts == 1 && heading.kind == HEADING_FIRST_NAME)
        return SIGN_FIRST_NAMES;
    if (section->columns.name_parts == 1 && heading.kind == HEADING_LAST_NAME)
        return SIGN_LAST_NAMES;
    bool is_captioned = heading.kind == WORD_UNKNOWN && is_group_caption(roster_cell(section->header, names));
    return heading_is_of_names(heading) || is_captioned ? SIGN_COMPLETE : SIGN_NONE;
}

static ListSign sign_of(const RosterSection *section) {
    const RosterColumns *columns = &section->columns;
    ColumnProfile names = roster_profile(section->body, columns->names[0]);
    if (!profile_is_of_names(&names))
        return SIGN_NONE;
    if (section->header)
        return sign_under_header(section);
    if (columns->of[COLUMN_LEVEL] != NO_ROSTER_COLUMN || has_caption(section->body, columns->names[0]))
        return SIGN_COMPLETE;
    return columns->name_parts > 1 || profile_is_of_full_names(&names) ? SIGN_FULL_NAMES : SIGN_NONE;
}

/* The set of a section's names, each with its words in order of the alphabet. */
static GHashTable *names_in(const RosterSection *section) {
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < section->body.count; i++) {
        g_autofree char *name = roster_name_in(&section->body.rows[i], &section->columns);
        if (name)
            g_hash_table_add(names, roster_sorted_words_of(name));
    }
    return names;
}

/* As a table of scores beside the list does. */
static bool names_the_same_pupils(const RosterSection *left, const RosterSection *right) {
    g_autoptr(GHashTable) left_names = names_in(left);
    g_autoptr(GHashTable) right_names = names_in(right);
    GHashTableIter each;
    guint shared = 0;
    g_hash_table_iter_init(&each, right_names);
    for (void *name; g_hash_table_iter_next(&each, &name, NULL);)
        shared += g_hash_table_contains(left_names, name) ? 1 : 0;
    return shared > g_hash_table_size(right_names) - shared;
}

/* Some columns, read as a list. */
typedef struct {
    GArray *rows;
    GArray *sections; /* or NULL */
} TrialList;

static TrialList trial_list(RosterSpan span, int left, int right) {
    GArray *rows = roster_rows_between(span, left, right);
    return (TrialList){rows, roster_layout(roster_span_of(rows), NULL, NULL)};
}

static void trial_list_clear(TrialList *trial) {
    g_clear_pointer(&trial->sections, g_array_unref);
    g_array_unref(trial->rows);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TrialList, trial_list_clear)

static const RosterSection *first_section(const TrialList *trial) {
    return &g_array_index(trial->sections, RosterSection, 0);
}

static ListSign sign_of_trial(const TrialList *trial) {
    return trial->sections ? sign_of(first_section(trial)) : SIGN_NONE;
}

static bool is_empty(RosterSpan span, int column) {
    for (guint i = 0; i < span.count; i++)
        if (roster_cell(&span.rows[i], column))
            return false;
    return true;
}

/* A list may begin after an empty column or, where there is no header, under a caption or after the levels. */
static bool may_begin_list(RosterSpan span, int column, bool has_header) {
    if (is_empty(span, column))
        return false;
    if (is_empty(span, column - 1))
        return true;
    ColumnProfile before = roster_profile(span, column - 1);
    return !has_header && (profile_is_of_levels(&before, false) || has_caption(span, column));
}

static int next_beginning(RosterSpan span, int column, int right, bool has_header) {
    do
        column++;
    while (column < right && !may_begin_list(span, column, has_header));
    return column;
}

/* The column at which the second of the parts that look like lists begins, if they are alike; or `right`. */
static int second_list_by_signs(RosterSpan span, int right, bool has_header) {
    for (int start = next_beginning(span, 0, right, has_header), end; start < right; start = end) {
        end = next_beginning(span, start, right, has_header);
        g_auto(TrialList) part = trial_list(span, start, end);
        ListSign sign = sign_of_trial(&part);
        if (sign == SIGN_NONE)
            continue;
        g_auto(TrialList) first = trial_list(span, 0, start);
        if (sign_of_trial(&first) == sign && !names_the_same_pupils(first_section(&first), first_section(&part)))
            return start;
        if (sign_of_trial(&first) != SIGN_NONE)
            break;
    }
    return right;
}

static bool have_same_key(const char *text, const char *other) {
    g_autofree char *key = roster_key_of(text ? text : "");
    g_autofree char *other_key = roster_key_of(other ? other : "");
    return g_str_equal(key, other_key);
}

/* Whether the headings before a column come again from there on. The last list may lack the later ones. */
static bool headings_recur_at(const RosterRow *header, int start) {
    int width = start - header->left;
    int end = width == 1 ? header->right : start + width;
    if (end > header->right && is_about_adults(header, header->left, start))
        return false;
    for (int column = start; column < MIN(end, header->right); column++)
        if (!have_same_key(roster_cell(header, column), roster_cell(header, column - width)))
            return false;
    return true;
}

/* As in "Name", "Level", "Name", "Level". The column at which the second begins, or `right`. */
static int second_list_by_headings(RosterSpan span, guint index, int right) {
    const RosterRow *header = &span.rows[index];
    int names = header->left;
    while (names < header->right && !heading_is_of_names(roster_heading_of(roster_cell(header, names))))
        names++;
    for (int again = names + 1; again < header->right; again++) {
        if (!have_same_key(roster_cell(header, again), roster_cell(header, names)))
            continue;
        int start = header->left + again - names;
        if (!headings_recur_at(header, start))
            break;
        g_auto(TrialList) first = trial_list(span, 0, start);
        g_auto(TrialList) second = trial_list(span, start, start + again - names);
        bool are_two = sign_of_trial(&first) != SIGN_NONE && sign_of_trial(&second) != SIGN_NONE &&
                       !names_the_same_pupils(first_section(&first), first_section(&second));
        return are_two ? start : right;
    }
    return right;
}

static int second_list(RosterSpan span, int right) {
    guint header = roster_find_header(span);
    int start = header < span.count ? second_list_by_headings(span, header, right) : right;
    return start < right ? start : second_list_by_signs(span, right, header < span.count);
}

GPtrArray *roster_lists_side_by_side(RosterSpan span) {
    GPtrArray *lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    RosterSpan top = roster_span_part(span, 0, MIN(span.count, TOP_ROWS));
    int right = roster_span_right(span);
    for (int left = 0, end; left < right; left = end) {
        g_autoptr(GArray) rest = roster_rows_between(top, left, right);
        end = lists->len + 1 < MOST_LISTS ? second_list(roster_span_of(rest), right) : right;
        g_ptr_array_add(lists, roster_rows_between(span, left, end));
    }
    return lists;
}
