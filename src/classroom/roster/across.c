#include "classroom/roster/across.h"

#include "classroom/roster/label.h"
#include "classroom/roster/levels.h"

#include <string.h>

enum { FEWEST_NAMES_ACROSS = 2, SAMPLE_ROWS = 100 };

/* How the texts of a row or a column read. Those with digits are neither names nor headings. */
typedef struct {
    int filled, names, full_names, headings;
} LineTally;

static void tally_text(const char *text, LineTally *tally) {
    if (!text)
        return;
    tally->filled++;
    if (roster_has_digit(text))
        return;
    Heading heading = roster_heading_of(text);
    Label label = roster_label_of(text);
    if ((heading.kind != WORD_UNKNOWN && !heading.may_be_name) || label == LABEL_TITLE) {
        tally->headings++;
    } else if (label == LABEL_NAME && !roster_begins_in_lower_case(text) && !roster_is_level(text)) {
        const char *last_space = strrchr(text, ' ');
        tally->names++;
        tally->full_names += last_space && !roster_begins_in_lower_case(last_space + 1);
    }
}

bool roster_check_names_run_down(RosterSpan span, int *doubtful, GError **error) {
    guint first = 0;
    while (first < span.count && roster_row_filled(&span.rows[first]) == 1)
        first++;
    if (first + 1 >= span.count)
        return true;
    const RosterRow *top = &span.rows[first];
    int side = MIN(top->left, top[1].left);
    if (roster_cell(top, side) && !heading_is_of_names(roster_heading_of(roster_cell(top, side))))
        return true;
    LineTally across = {0};
    LineTally down = {0};
    for (int column = side + 1; column < top->right; column++)
        tally_text(roster_cell(top, column), &across);
    for (guint i = first + 1; i < span.count && down.filled < SAMPLE_ROWS; i++)
        tally_text(roster_cell(&span.rows[i], side), &down);
    if (across.names < FEWEST_NAMES_ACROSS || across.names <= across.filled - across.names)
        return true;
    if (down.headings > down.filled - down.headings && (across.full_names || !down.full_names))
        return fail_option(error, FAIL_CONTENT, "name-column",
                           "its names seem to run along row %d. Put them down a column; or, if they are in one, name "
                           "it with ‹name-column›.",
                           top->number);
    if (across.full_names == across.names && down.full_names <= down.filled - down.full_names)
        *doubtful = top->number;
    return true;
}

static bool has_name_after_caption(const RosterEntry *entry) {
    const char *colon = strchr(roster_cell(entry->row, entry->row->left), ':');
    return colon && roster_has_letter(colon) && !roster_column_is_used(&entry->section->columns, entry->row->left);
}

bool roster_check_one_pupil_to_a_row(const GArray *entries, GError **error) {
    for (guint i = 0; i < entries->len; i++) {
        const RosterEntry *entry = &g_array_index(entries, RosterEntry, i);
        if (entry_is_pupil(entry->kind) && !entry->section->header && has_name_after_caption(entry))
            return fail_option(error, FAIL_CONTENT, "name-column",
                               "row %d seems to list several pupils. Give each a row; or, if it is one pupil, name the "
                               "column with ‹name-column›.",
                               entry->row->number);
    }
    return true;
}
