#include "read/text/plain_line.h"

#include "base/words.h"
#include "read/level_words.h"
#include "read/text/kinship.h"
#include "read/text/line.h"
#include "read/text/link.h"
#include "read/text/named_line.h"
#include "read/text/puzzle_list.h"
#include "read/text/row_line.h"
#include "read/text/row_notes.h"
#include "read/text/spread_line.h"
#include "read/text/unknown_kind.h"
#include "read/thresholds.h"

#include <string.h>

enum {
    LONGEST_ROW = MAX_SIZE + MOST_MISCOUNTED_SQUARES,
    LONGEST_LEADING_NUMBER = 9, /* in digits */
    ROW_OF_25X25 = 25,
    BAND_OF_9X9 = 27,
    SHORTEST_DRAWN_ROW = USUAL_SIZE + 2, /* with something between its boxes */
};

/* What a line holds as a line of a list. */
typedef struct {
    bool has_puzzle;    /* which was collected or reported, so nothing is left to read */
    const char *almost; /* the last field that is almost a puzzle; or NULL */
    size_t almost_length;
} ListedLine;

static char *line_name(long number) {
    return located_place_name(message_words(), &(LocatedGrid){.line = number});
}

static void report_almost(GridRows *rows, const char *text, size_t length, long number) {
    grid_rows_end(rows);
    g_autofree char *place = line_name(number);
    g_autofree char *fault = line_fault(place, text, length);
    collector_report(rows->collector, "%s", fault);
}

static void add_whole_puzzle(GridRows *rows, const SpeltGrid *spelt, long number) {
    grid_rows_end(rows);
    collector_add(rows->collector, spelt, number);
}

/* As in "12: ", "12. " or "12,", but not a rating such as 7.2. */
static int leading_number(const char *line) {
    const char *start = line + strspn(line, " \t([\"");
    size_t digits = strspn(start, G_CSET_DIGITS);
    if (!digits || digits > LONGEST_LEADING_NUMBER || !start[digits] || !strchr(":.)],;|\" \t", start[digits]) ||
        (start[digits] == '.' && !g_ascii_isspace(start[digits + 1])))
        return 0;
    return (int)g_ascii_strtoll(start, NULL, 10);
}

/* The first puzzle on a line of a list takes the number and the level that stand with it. */
static void add_listed_puzzle(GridRows *rows, const char *line, const ListField *field, bool is_first, long number) {
    grid_rows_end(rows);
    PrintedLabel *label = &rows->collector->label;
    if (is_first && !label->number && field->text != line)
        label->number = leading_number(line);
    if (is_first && !label->has_level && rows->collector->overrides->is_for_audit)
        level_words_read(line, label);
    collector_add(rows->collector, &field->spelt, number);
}

/* Collects the first field before `end` that is the bare solution of the last puzzle, or a position in it. */
static bool read_squares_of_last(GridRows *rows, const char *text, const char *end, long number) {
    Shape shape = rows->collector->last.cells.shape;
    if (shape_is_plain(shape))
        return false;
    SpeltGrid spelt = {.grid = grid_blank(shape)};
    if (!list_find_squares(text, end, &spelt.grid) || !kinship_take_rules(rows->collector, &spelt.grid, number))
        return false;
    add_whole_puzzle(rows, &spelt, number);
    return true;
}

static void read_named_lines(GridRows *rows, const char *line, long number) {
    ListField field;
    bool is_first = true;
    for (const char *rest = line; list_next_named_line(&rest, &field); is_first = false) {
        if (field.type == LINE_PUZZLE) {
            add_listed_puzzle(rows, line, &field, is_first, number);
            read_squares_of_last(rows, rest, named_line_in(rest), number);
        } else {
            report_almost(rows, field.text, field.length, number);
        }
    }
}

static bool report_unknown_kind(GridRows *rows, const char *line, long number) {
    if (!has_unknown_kind(line))
        return false;
    grid_rows_end(rows);
    g_autofree char *place = line_name(number);
    g_autofree char *fault = unknown_kind_fault(place, line);
    collector_report(rows->collector, "%s", fault);
    return true;
}

/* `further` is what to expect of each grid after the first. */
static ListedLine read_fields(GridRows *rows, const char *line, long number, Expectation further) {
    ListedLine listed = {0};
    ListField field; /* too large to clear for each line of a long list */
    field.separator = NULL;
    for (const char *rest = line; list_next_field(&rest, rows->collector->overrides, &field);) {
        if (field.type == LINE_ALMOST) {
            listed.almost = field.text;
            listed.almost_length = field.length;
        }
        if (field.type != LINE_PUZZLE)
            continue;
        /* Sixteen squares alone on a line may be a row of a 16x16, which only the lines around them can tell. */
        if (field.length == MAX_SIZE && list_field_is_alone(line, &field))
            break;
        if (listed.has_puzzle && !rows->collector->heading.key)
            rows->collector->heading.expects = further;
        add_listed_puzzle(rows, line, &field, !listed.has_puzzle, number);
        listed.has_puzzle = true;
    }
    return listed;
}

/* A link may hold a position after its puzzle. False if it holds nothing like a puzzle. */
static bool read_links(GridRows *rows, const char *line, long number) {
    g_autofree char *parts = link_take_apart(line);
    ListedLine listed = read_fields(rows, parts, number, EXPECT_GAME);
    if (listed.almost)
        report_almost(rows, listed.almost, listed.almost_length, number);
    else if (!listed.has_puzzle && link_has_packed_part(line))
        collector_report(rows->collector,
                         "line %ld has a link that does not show its puzzle as digits, so it was not read.", number);
    else
        return listed.has_puzzle;
    return true;
}

/* Reports what is almost a puzzle only if the line has a puzzle too. Otherwise it may yet be a row. */
static ListedLine read_list(GridRows *rows, const char *line, long number) {
    if (named_line_in(line)) {
        read_named_lines(rows, line, number);
        return (ListedLine){.has_puzzle = true};
    }
    if (report_unknown_kind(rows, line, number) || read_squares_of_last(rows, line, NULL, number))
        return (ListedLine){.has_puzzle = true};
    if (link_is_in(line) && read_links(rows, line, number))
        return (ListedLine){.has_puzzle = true};
    ListedLine listed = read_fields(rows, line, number, EXPECT_PUZZLE);
    if (listed.has_puzzle && listed.almost)
        report_almost(rows, listed.almost, listed.almost_length, number);
    return listed;
}

bool plain_line_read_list(GridRows *rows, const char *line, long number) {
    return read_list(rows, line, number).has_puzzle;
}

static bool collect_spread(GridRows *rows, const TextRow *row, long number) {
    SpeltGrid grids[MOST_SPREAD_GRIDS];
    int count = spread_line_read(row, rows->collector->overrides, grids);
    for (int i = 0; i < count; i++)
        add_whole_puzzle(rows, &grids[i], number);
    return count > 0;
}

/* What is neither a row nor a puzzle may still be a row of grids side by side, or worth a report. */
static bool read_leftover(GridRows *rows, const RowLine *line) {
    bool is_almost = spread_line_is_almost(&line->row);
    if (grid_rows_add_other_length(rows, line, is_almost))
        return true;
    if (is_almost) {
        grid_rows_end(rows);
        spread_line_report(&line->row, line->number, rows->collector);
    }
    return is_almost;
}

bool plain_line_read_row(GridRows *rows, const RowLine *line) {
    return grid_rows_add(rows, line) || collect_spread(rows, &line->row, line->number) || read_leftover(rows, line);
}

/* A figure with a word after it may be as long as a row, so digits that touch have to go on a grid in hand. */
static void read_before_note(const GridRows *rows, RowLine *line) {
    size_t length = line->row.strange || !is_row_length(line->row.count) ? row_note_start(line->text) : 0;
    if (!length || line->row.count >= USUAL_SQUARES)
        return;
    g_autofree char *before = g_strstrip(g_strndup(line->text, length));
    TextRow row;
    row_line_read(before, &row);
    bool is_drawn = strlen(before) >= SHORTEST_DRAWN_ROW && row.numbers && row.blanks + row.zeros;
    bool is_row =
        row.count == USUAL_SIZE && !row_foreign_squares(&row) && (is_drawn || rows->block.width == USUAL_SIZE);
    bool is_inner_rule = !row.count && strchr(before, '+');
    if (is_row || is_inner_rule)
        line->row = row;
}

/* A line's first word is a label if the rest is a row, and the whole is a worse one. */
static void read_squares(const GridRows *rows, RowLine *line) {
    if (spread_line_read_spaces(line->text, &line->row))
        return;
    row_line_read(line->text, &line->row);
    if (!line->row.count && rows->blank && strlen(line->text) == rows->line_length)
        row_line_read_as_blanks(line->text, rows->blank, rows->block.width, &line->row);
    read_before_note(rows, line);
    TextRow rest;
    int label = row_line_read_labelled(line->text, &rest);
    if (label == NO_LABEL || !is_row_length(rest.count))
        return;
    bool whole_is_row = is_row_length(line->row.count) && line->row.count >= rest.count;
    if (rows->is_labelled || (label <= 1 && !whole_is_row)) {
        line->label = label;
        line->row = rest;
    }
}

/* A spread puzzle may have a name or a number before it. */
static bool collect_spread_after_name(GridRows *rows, const RowLine *line) {
    const char *after_name = strpbrk(line->text, ":=");
    if (!after_name || line->row.count < USUAL_SQUARES)
        return false;
    TextRow row;
    row_line_read(after_name + 1, &row);
    return collect_spread(rows, &row, line->number);
}

/* A field that is almost a whole puzzle is a row only of a few widths. */
static bool read_almost_as_row(GridRows *rows, const RowLine *line, size_t length) {
    int count = line->row.count;
    if ((length <= LONGEST_ROW || count == rows->block.width) && grid_rows_add(rows, line))
        return true;
    if (length <= BAND_OF_9X9 && collect_spread(rows, &line->row, line->number))
        return true;
    bool is_part_of_line = length <= LONGEST_ROW && (size_t)count > length;
    return (count == ROW_OF_25X25 || count == BAND_OF_9X9 || is_part_of_line) &&
           grid_rows_add_other_length(rows, line, true);
}

void plain_line_read(GridRows *rows, const char *text, long number) {
    ListedLine listed = read_list(rows, text, number);
    if (listed.has_puzzle)
        return;
    g_autofree char *squares = row_without_notes(text);
    RowLine line = {.text = squares, .number = number, .label = NO_LABEL};
    read_squares(rows, &line);
    if (listed.almost) {
        if (!read_almost_as_row(rows, &line, listed.almost_length))
            report_almost(rows, listed.almost, listed.almost_length, number);
    } else if (!collect_spread_after_name(rows, &line) && !plain_line_read_row(rows, &line)) {
        grid_rows_end(rows);
    }
}
