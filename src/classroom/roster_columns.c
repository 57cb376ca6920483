#include "classroom/roster_columns.h"

#include "classroom/roster_words.h"

#include <string.h>

/* A column holds names, or levels, when this share of it does. The rest may be gaps, totals or mistypings. */
#define SHARE_OF_NAMES 0.5
#define SHARE_OF_LEVELS 0.5

/* Beside unknown words, it takes so many headings to show that "Child" or "Last" is no surname. */
enum { HEADINGS_TO_OUTWEIGH_SURNAME = 2 };

/* `headed` has the column under each RosterHeading. */
static RosterColumns columns_by_headings(const int *headed) {
    RosterColumns columns = {.name = headed[ROSTER_HEADING_FIRST_NAME],
                             .surname = headed[ROSTER_HEADING_LAST_NAME],
                             .level = headed[ROSTER_HEADING_LEVEL]};
    int whole_name = headed[ROSTER_HEADING_NAME];
    if (whole_name == NO_ROSTER_COLUMN)
        whole_name = headed[ROSTER_HEADING_PERSON];
    /* "Name" beside "Surname" is the first name, and beside "First name" the last. */
    if (columns.name == NO_ROSTER_COLUMN)
        columns.name = whole_name;
    else if (columns.surname == NO_ROSTER_COLUMN)
        columns.surname = whole_name;
    return columns;
}

/* Of two columns with the same heading, the left one counts. */
static bool read_header(const RosterRow *row, RosterColumns *columns) {
    int headed[ROSTER_HEADINGS];
    for (int heading = 0; heading < ROSTER_HEADINGS; heading++)
        headed[heading] = NO_ROSTER_COLUMN;
    int known = 0;
    bool may_hold_surname = false;
    for (int column = 0; column < ROSTER_COLUMNS; column++) {
        const char *cell = row->cells[column];
        if (!cell)
            continue;
        if (roster_is_level(cell))
            return false;
        RosterHeading heading = roster_heading_of(cell);
        if (headed[heading] == NO_ROSTER_COLUMN)
            headed[heading] = column;
        known += heading != ROSTER_HEADING_UNKNOWN;
        may_hold_surname |= roster_heading_may_be_surname(cell);
    }
    if (may_hold_surname && known < row->filled && known < HEADINGS_TO_OUTWEIGH_SURNAME)
        return false;
    *columns = columns_by_headings(headed);
    return columns->name != NO_ROSTER_COLUMN || columns->surname != NO_ROSTER_COLUMN;
}

/* A title such as "Pupils" is no header when the real one follows. */
static bool is_title_of_header(const GArray *rows, guint index) {
    RosterColumns unused;
    return roster_row(rows, index)->filled == 1 && index + 1 < rows->len &&
           read_header(roster_row(rows, index + 1), &unused);
}

guint roster_find_header(const GArray *rows, RosterColumns *columns) {
    for (guint i = 0; i < rows->len; i++)
        if (read_header(roster_row(rows, i), columns) && !is_title_of_header(rows, i))
            return i;
    return rows->len;
}

int roster_find_level_column(const GArray *rows, guint first) {
    for (int column = 0; column < ROSTER_COLUMNS; column++) {
        int filled = 0;
        int levels = 0;
        for (guint i = first; i < rows->len; i++) {
            const char *cell = roster_row(rows, i)->cells[column];
            filled += cell != NULL;
            levels += roster_is_level(cell);
        }
        if (levels && levels >= SHARE_OF_LEVELS * filled)
            return column;
    }
    return NO_ROSTER_COLUMN;
}

static const char *first_text_of(const RosterRow *row) {
    int column = 0;
    while (!row->cells[column])
        column++;
    return row->cells[column];
}

/* Whether an empty row follows this one, in a list that does not have one after every row. */
static bool is_set_apart(const GArray *rows, guint index) {
    if (index + 2 >= rows->len)
        return false;
    int own = roster_row(rows, index)->number;
    int next = roster_row(rows, index + 1)->number;
    int after_next = roster_row(rows, index + 2)->number;
    return next > own + 1 && after_next == next + 1;
}

bool roster_row_is_title(const GArray *rows, guint index) {
    const RosterRow *row = roster_row(rows, index);
    if (row->filled > 1 || index + 1 >= rows->len)
        return false;
    const char *text = first_text_of(row);
    if (roster_reads_like_title(text))
        return true;
    bool is_unlike_pupils = strpbrk(text, "0123456789") || roster_row(rows, index + 1)->filled > 1;
    return is_unlike_pupils && is_set_apart(rows, index);
}

/* Numbers, dates and e-mail addresses are no names. To the right of the names, a lone letter is a group or a grade. */
static bool may_be_name(const char *cell, bool is_right_of_names) {
    if (!cell || g_ascii_isdigit(cell[0]) || strchr(cell, '@'))
        return false;
    return strlen(cell) > 1 || !is_right_of_names;
}

bool roster_guess_columns(const GArray *rows, guint first, RosterColumns *columns, GError **error) {
    *columns = (RosterColumns){.name = NO_ROSTER_COLUMN, .surname = NO_ROSTER_COLUMN, .level = NO_ROSTER_COLUMN};
    guint pupils = rows->len - first;
    for (int column = 0; column < ROSTER_COLUMNS; column++) {
        bool is_right_of_names = columns->name != NO_ROSTER_COLUMN;
        int names = 0;
        int levels = 0;
        for (guint i = first; i < rows->len; i++) {
            const char *cell = roster_row(rows, i)->cells[column];
            names += may_be_name(cell, is_right_of_names);
            levels += roster_is_level(cell);
        }
        /* Until the names are found, a stray level may be somebody's name. */
        bool holds_levels = is_right_of_names ? levels > 0 : levels > SHARE_OF_LEVELS * pupils;
        if (holds_levels)
            columns->level = column;
        else if (names < SHARE_OF_NAMES * pupils)
            continue;
        else if (!is_right_of_names)
            columns->name = column;
        else if (columns->surname == NO_ROSTER_COLUMN)
            columns->surname = column;
        else
            return fail(error, FAIL_CONTENT,
                        "it has several columns of words and no header. Put \"Name\" above the names.");
    }
    if (columns->name == NO_ROSTER_COLUMN)
        return fail(error, FAIL_CONTENT, "it holds no names. Put \"Name\" above them.");
    return true;
}
