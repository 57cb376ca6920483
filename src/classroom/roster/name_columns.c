#include "classroom/roster/name_columns.h"

#include "base/joints.h"
#include "classroom/roster/profile.h"
#include "table/address.h"

#include <string.h>

enum { MOST_COLUMN_LETTERS = 2, FIRST_AND_LAST = 2, YES_AND_NO = 2 };

#define SHARE_OF_ROWS_NAMED 0.5

/* The column under each heading that makes up a name. */
typedef struct {
    int whole, first, prefix, last, second_last;
    bool whole_is_full; /* so it is never joined to a part */
    bool is_pupils;     /* some heading says so */
} NameHeadings;

/* Of those from `left` to the one before `right`: the leftmost that is said to be the pupil's, or else the leftmost. */
static int column_headed(const RosterHeader *header, int left, int right, WordKind kind) {
    int leftmost = NO_ROSTER_COLUMN;
    for (int column = left; column < right; column++) {
        if (header->headings[column].kind != kind)
            continue;
        if (header->headings[column].is_pupils)
            return column;
        if (leftmost == NO_ROSTER_COLUMN)
            leftmost = column;
    }
    return leftmost;
}

static bool holds_names(RosterSpan body, int column) {
    ColumnProfile profile = roster_profile(body, column);
    return profile_is_of_names(&profile) && profile.names > profile.codes;
}

static int whole_name_column(const RosterHeader *header, RosterSpan body, int left, int right) {
    int full = column_headed(header, left, right, HEADING_FULL_NAME);
    int name = column_headed(header, left, right, HEADING_NAME);
    int pupil = column_headed(header, left, right, WORD_PUPIL);
    if (full != NO_ROSTER_COLUMN && (name == NO_ROSTER_COLUMN || full < name || header->headings[full].is_pupils))
        return full;
    if (name != NO_ROSTER_COLUMN)
        return name;
    return holds_names(body, pupil) ? pupil : NO_ROSTER_COLUMN;
}

static NameHeadings name_headings(const RosterHeader *header, RosterSpan body, int left, int right) {
    NameHeadings found = {.whole = whole_name_column(header, body, left, right),
                          .first = column_headed(header, left, right, HEADING_FIRST_NAME),
                          .prefix = column_headed(header, left, right, HEADING_PREFIX),
                          .last = column_headed(header, left, right, HEADING_LAST_NAME),
                          .second_last = column_headed(header, left, right, HEADING_SECOND_LAST_NAME)};
    if (found.first == NO_ROSTER_COLUMN && found.whole == NO_ROSTER_COLUMN)
        found.first = column_headed(header, left, right, HEADING_CALLED_NAME);
    found.whole_is_full = found.whole != NO_ROSTER_COLUMN && header->headings[found.whole].kind == HEADING_FULL_NAME;
    for (int column = left; column < right; column++)
        found.is_pupils |= heading_is_of_names(header->headings[column]) && header->headings[column].is_pupils;
    return found;
}

static bool has_both_parts(const NameHeadings *found) {
    return found->first != NO_ROSTER_COLUMN && found->last != NO_ROSTER_COLUMN;
}

/* The first column about an adult that has names to its left; or the column past the last. */
static int first_adults_column(const RosterHeader *header) {
    bool has_names = false;
    for (int column = header->row->left; column < header->row->right; column++) {
        if (has_names && heading_is_of_adults(header->headings[column]))
            return column;
        has_names |= heading_is_of_names(header->headings[column]);
    }
    return header->row->right;
}

/* A complete name to the right of "Parent" or "Teacher" is that person's, unless it says otherwise. */
static NameHeadings pupils_name_headings(const RosterHeader *header, RosterSpan body) {
    int adults = first_adults_column(header);
    NameHeadings beyond = name_headings(header, body, adults, header->row->right);
    bool is_adults = (has_both_parts(&beyond) || beyond.whole != NO_ROSTER_COLUMN) && !beyond.is_pupils;
    return name_headings(header, body, 0, is_adults ? adults : header->row->right);
}

static bool whole_name_suffices(const NameHeadings *found, const RosterHeader *header, RosterSpan body) {
    if (found->whole == NO_ROSTER_COLUMN)
        return false;
    if (has_both_parts(found)) {
        bool is_only_one_of_pupil =
            header->headings[found->whole].is_pupils && !header->headings[found->first].is_pupils;
        ColumnProfile whole = roster_profile(body, found->whole);
        return is_only_one_of_pupil && profile_is_of_full_names(&whole) &&
               !roster_column_is_within(body, found->first, found->whole);
    }
    int part = MAX(found->first, found->last);
    return part == NO_ROSTER_COLUMN || found->whole_is_full || roster_column_is_within(body, part, found->whole);
}

/* A heading that was merged over two columns, or one typed above "Okafor, Ada" in a CSV file. */
static bool spills_into_next_column(const RosterHeader *header, RosterSpan body, int column) {
    if (roster_cell(header->row, column + 1))
        return false;
    ColumnProfile own = roster_profile(body, column);
    ColumnProfile next = roster_profile(body, column + 1);
    return profile_is_of_proper_names(&next) && next.proper_names >= own.names && !next.levels &&
           !profile_is_of_full_names(&own);
}

static void add_name_parts(NameHeadings found, const RosterHeader *header, RosterColumns *columns) {
    /* "Name" beside "Surname" is the first name, and beside "First name" the last. */
    if (found.first == NO_ROSTER_COLUMN)
        found.first = found.whole;
    else if (found.last == NO_ROSTER_COLUMN)
        found.last = found.whole;
    if (found.first == NO_ROSTER_COLUMN && found.last == NO_ROSTER_COLUMN)
        return;
    bool is_turned = roster_text_is(roster_cell(header->row, found.last), WORD_SURNAME_FIRST);
    roster_columns_add_name(columns, is_turned ? found.last : found.first);
    roster_columns_add_name(columns, found.prefix);
    roster_columns_add_name(columns, is_turned ? found.first : found.last);
    roster_columns_add_name(columns, found.second_last);
}

/* Whether a column holds the names of other people than those that were found. "Yes" and "No" are none. */
static bool holds_other_people(RosterSpan body, int column, const RosterColumns *columns) {
    ColumnProfile profile = roster_profile(body, column);
    bool may_be_answers =
        !profile.full_names && profile.distinct <= YES_AND_NO && roster_holds_word(body, column, WORD_NO);
    return holds_names(body, column) && profile_is_of_proper_names(&profile) && !profile.pupil_roles &&
           !may_be_answers && !roster_column_is_used(columns, column) &&
           !roster_repeats_a_name_column(columns, body, column);
}

/* A column that is said to be the pupils', where the names that were found are not; or NO_ROSTER_COLUMN. */
static int rival_column(const RosterHeader *header, RosterSpan body, const RosterColumns *columns) {
    for (int part = 0; part < columns->name_parts; part++)
        if (header->headings[columns->names[part]].is_pupils)
            return NO_ROSTER_COLUMN;
    for (int column = header->row->left; columns->name_parts && column < header->row->right; column++) {
        Heading heading = header->headings[column];
        if (heading.is_pupils && heading_is_of_names(heading) && holds_other_people(body, column, columns))
            return column;
    }
    return NO_ROSTER_COLUMN;
}

/* In a list of contacts, the name that is not said to be the pupil's is the contact's. */
static bool settle_rivalry(const RosterHeader *header, RosterSpan body, RosterColumns *columns, GError **error) {
    int rival = rival_column(header, body, columns);
    if (rival == NO_ROSTER_COLUMN)
        return true;
    WordKind kind = header->headings[rival].kind;
    if (kind == HEADING_FIRST_NAME || kind == HEADING_LAST_NAME ||
        column_headed(header, 0, header->row->right, WORD_FAMILY) == NO_ROSTER_COLUMN)
        return fail_option(error, FAIL_CONTENT, "name-column",
                           "columns %s (\"%s\") and %s (\"%s\") hold different names. Say which are the pupils' with "
                           "‹name-column›, twice for first and last names.",
                           column_name(columns->names[0]).text, roster_cell(header->row, columns->names[0]),
                           column_name(rival).text, roster_cell(header->row, rival));
    columns->name_parts = 0;
    roster_columns_add_name(columns, rival);
    return true;
}

bool roster_names_by_headings(const RosterHeader *header, RosterSpan body, RosterColumns *columns, GError **error) {
    NameHeadings found = pupils_name_headings(header, body);
    if (whole_name_suffices(&found, header, body)) {
        roster_columns_add_name(columns, found.whole);
        if (spills_into_next_column(header, body, found.whole))
            roster_columns_add_name(columns, found.whole + 1);
    } else {
        add_name_parts(found, header, columns);
        if (has_both_parts(&found) && roster_column_is_within(body, found.first, found.whole))
            columns->whole_names = found.whole;
    }
    if (!settle_rivalry(header, body, columns, error))
        return false;
    /* With no names to be had, pupils go by their user names or their numbers. */
    int pupil = column_headed(header, 0, header->row->right, WORD_PUPIL);
    if (!columns->name_parts)
        roster_columns_add_name(columns, column_headed(header, 0, header->row->right, HEADING_USERNAME));
    if (!columns->name_parts)
        roster_columns_add_name(columns, pupil);
    bool leads_the_names = columns->name_parts && pupil <= columns->names[0];
    if (columns->of[COLUMN_ID] == NO_ROSTER_COLUMN && leads_the_names && !holds_names(body, pupil))
        columns->of[COLUMN_ID] = pupil;
    return true;
}

typedef struct {
    int column;
    ColumnProfile profile;
} WordyColumn;

/* Of WordyColumn. To the right of the first, a lone letter is a group or a grade, and "S12" is a code. */
static GArray *wordy_columns(const RosterHeader *header, RosterSpan body, const RosterColumns *columns) {
    GArray *wordy = g_array_new(FALSE, FALSE, sizeof(WordyColumn));
    int right = roster_span_right(body);
    for (int column = 0; column < right; column++) {
        if (roster_column_is_used(columns, column) || (header && header->headings[column].kind != WORD_UNKNOWN))
            continue;
        WordyColumn found = {column, roster_profile(body, column)};
        bool is_sparse = found.profile.filled < SHARE_OF_ROWS_NAMED * body.count;
        bool has_only_codes = found.profile.names == found.profile.letters + found.profile.codes;
        if (profile_is_of_names(&found.profile) && !(wordy->len && (is_sparse || has_only_codes)))
            g_array_append_val(wordy, found);
    }
    return wordy;
}

static bool outweighs(const ColumnProfile *names, const ColumnProfile *other, guint rows) {
    if (other->names == other->codes || other->filled < SHARE_OF_ROWS_NAMED * rows)
        return true;
    bool holds_notes = other->filled < names->filled && other->proper_names < other->names - other->proper_names;
    if (holds_notes && profile_is_of_proper_names(names))
        return true;
    return profile_is_of_full_names(names) && !profile_is_of_proper_names(other);
}

/* Beside a column of names, drops those that hold codes, notes or classes. */
static void drop_outweighed(GArray *wordy, guint rows) {
    for (guint i = 0; i + 1 < wordy->len;) {
        const ColumnProfile *left = &g_array_index(wordy, WordyColumn, i).profile;
        const ColumnProfile *right = &g_array_index(wordy, WordyColumn, i + 1).profile;
        if (outweighs(left, right, rows))
            g_array_remove_index(wordy, i + 1);
        else if (outweighs(right, left, rows))
            g_array_remove_index(wordy, i);
        else
            i++;
    }
}

/* To the right of the names, one "easy" shows that the other words are unknown levels, and no surnames. */
static void take_last_for_levels(GArray *wordy, RosterColumns *columns) {
    if (wordy->len < FIRST_AND_LAST || columns->of[COLUMN_LEVEL] != NO_ROSTER_COLUMN)
        return;
    const WordyColumn *last = &g_array_index(wordy, WordyColumn, wordy->len - 1);
    if (!last->profile.sure_levels || !last->profile.english_levels)
        return;
    columns->of[COLUMN_LEVEL] = last->column;
    g_array_set_size(wordy, wordy->len - 1);
}

static bool are_first_and_last(const GArray *wordy) {
    return wordy->len == FIRST_AND_LAST && !(profile_is_of_full_names(&g_array_index(wordy, WordyColumn, 0).profile) &&
                                             profile_is_of_full_names(&g_array_index(wordy, WordyColumn, 1).profile));
}

static bool fail_for_several(const GArray *wordy, GError **error) {
    g_autoptr(StringPool) pool = pool_new();
    const char *letters = NULL;
    for (guint i = 0; i < wordy->len; i++) {
        const char *letter = g_string_chunk_insert(pool, column_name(g_array_index(wordy, WordyColumn, i).column).text);
        letters = join_texts(message_words(), pool, i + 1 < wordy->len ? JOINT_COMMA : JOINT_AND, letters, letter);
    }
    return fail_option(
        error, FAIL_CONTENT, "name-column",
        /* TRANSLATORS: %s is a list such as "A and B". "Name" is a heading: use your language's usual word. */
        "it has several columns of words, %s, and no heading that says which holds the names. Name it "
        "with ‹name-column›, twice for first and last names; or put \"Name\" above each list.",
        letters);
}

bool roster_names_by_content(const RosterHeader *header, RosterSpan body, RosterColumns *columns, GError **error) {
    g_autoptr(GArray) wordy = wordy_columns(header, body, columns);
    if (!header)
        take_last_for_levels(wordy, columns);
    drop_outweighed(wordy, body.count);
    if (!wordy->len)
        return fail_option(error, FAIL_CONTENT, "name-column",
                           "it holds no names. Put \"Name\" above them, or name their column with ‹name-column›.");
    if (wordy->len > 1 && (header || !are_first_and_last(wordy)))
        return fail_for_several(wordy, error);
    for (guint i = 0; i < wordy->len; i++)
        roster_columns_add_name(columns, g_array_index(wordy, WordyColumn, i).column);
    return true;
}

static int column_lettered(const char *text) {
    g_autofree char *top_cell = g_strconcat(text, "1", NULL);
    Address address;
    bool is_letter =
        strlen(text) <= MOST_COLUMN_LETTERS && !roster_has_digit(text) && address_parse(top_cell, &address);
    return is_letter ? address.column : NO_ROSTER_COLUMN;
}

static int column_with_text(const RosterRow *row, const char *text) {
    g_autofree char *wanted = roster_key_of(text);
    for (int column = row->left; column < row->right; column++) {
        const char *cell = roster_cell(row, column);
        g_autofree char *key = cell && *wanted ? roster_key_of(cell) : NULL;
        if (!g_strcmp0(key, wanted) || !g_strcmp0(cell, text))
            return column;
    }
    return NO_ROSTER_COLUMN;
}

guint roster_find_chosen_header(const char *const *chosen, RosterSpan span) {
    while (*chosen && column_lettered(*chosen) != NO_ROSTER_COLUMN)
        chosen++;
    for (guint i = 0; *chosen && i < span.count; i++)
        if (column_with_text(&span.rows[i], *chosen) != NO_ROSTER_COLUMN)
            return i;
    return span.count;
}

/* "ID" is a heading if the header has it, but "A" is always a letter. */
static int column_chosen(const char *choice, const RosterRow *header) {
    int lettered = column_lettered(choice);
    if (!header || (lettered != NO_ROSTER_COLUMN && !choice[1]))
        return lettered;
    int headed = column_with_text(header, choice);
    return headed == NO_ROSTER_COLUMN ? lettered : headed;
}

bool roster_names_as_chosen(const char *const *chosen, const RosterRow *header, RosterSpan body, RosterColumns *columns,
                            GError **error) {
    RosterColumns with_names = *columns;
    for (; *chosen; chosen++) {
        if (with_names.name_parts == MOST_NAME_PARTS)
            return fail_option(error, FAIL_USAGE, "name-column", "‹name-column› joins at most %d columns.",
                               MOST_NAME_PARTS);
        int column = column_chosen(*chosen, header);
        if (column == NO_ROSTER_COLUMN)
            return fail_option(error, FAIL_CONTENT, "name-column",
                               "it has no column headed \"%s\". Give ‹name-column› a heading or a letter.", *chosen);
        if (!(header && roster_cell(header, column)) && !roster_profile(body, column).filled)
            return fail_option(error, FAIL_CONTENT, "name-column", "column %s holds no names for ‹name-column›.",
                               column_name(column).text);
        roster_columns_add_name(&with_names, column);
    }
    *columns = with_names;
    return true;
}
