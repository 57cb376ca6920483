#include "read/text/lines.h"

#include "read/text/collector.h"
#include "read/text/doppelblock_line.h"
#include "read/text/grid_rows.h"
#include "read/text/latin_text.h"
#include "read/text/line.h"
#include "read/text/puzzle_list.h"
#include "read/text/spread_line.h"
#include "read/text/text_row.h"

#include <string.h>

enum {
    LONGEST_LINE = 1 << 20,
    LONGEST_ROW = MAX_SIZE + MOST_MISCOUNTED_SQUARES,
};

typedef struct {
    const Overrides *overrides;
    long line; /* the number of the line in hand */
    TextCollector collector;
    GridRows rows;
    LatinText latin;
} TextReader;

/* What a line holds as a line of a list. */
typedef struct {
    bool has_puzzle;
    const char *almost; /* the last field that is almost a puzzle; or NULL */
    size_t almost_length;
} ListedLine;

static void add_whole_puzzle(TextReader *reader, const Grid *grid) {
    grid_rows_end(&reader->rows);
    collector_add(&reader->collector, grid, reader->line);
}

static void report_almost(TextReader *reader, const char *text, size_t length) {
    grid_rows_end(&reader->rows);
    g_autofree char *fault = line_fault(text, length);
    collector_report(&reader->collector, "line %ld %s, so it was not read.", reader->line, fault);
}

static void read_as_doppelblocks(TextReader *reader, const char *line) {
    ListField field;
    while (list_next_doppelblock(&line, &field)) {
        if (field.type == LINE_PUZZLE)
            add_whole_puzzle(reader, &field.grid);
        else
            report_almost(reader, field.text, field.length);
    }
}

static void read_as_latin(TextReader *reader, const char *line) {
    if (latin_text_add(&reader->latin, line, reader->line))
        collector_add(&reader->collector, &reader->latin.grid, reader->latin.first_line);
}

static ListedLine read_as_list(TextReader *reader, const char *line) {
    ListedLine listed = {0};
    ListField field;
    while (list_next_field(&line, reader->overrides->boxes, &field)) {
        if (field.type == LINE_ALMOST) {
            listed.almost = field.text;
            listed.almost_length = field.length;
        }
        if (field.type != LINE_PUZZLE)
            continue;
        /* Sixteen squares alone on a line may be a row of a 16x16, which only the lines around them can tell. */
        if (field.length == MAX_SIZE && !listed.has_puzzle && list_is_at_end(line))
            break;
        add_whole_puzzle(reader, &field.grid);
        listed.has_puzzle = true;
    }
    return listed;
}

/* A rule, a row, or a whole puzzle with separators in it. False if the line is none of these. */
static bool read_as_squares(TextReader *reader, const char *line) {
    TextRow row;
    text_row_read(line, reader->rows.blank, &row);
    if (!row.count || grid_rows_add(&reader->rows, line, reader->line, &row))
        return true;
    Grid grid;
    LineType type = spread_line_read(line, &row, reader->overrides->boxes, &grid);
    if (type == LINE_PUZZLE)
        add_whole_puzzle(reader, &grid);
    else if (type == LINE_ALMOST)
        collector_report(&reader->collector,
                         "line %ld has %d squares, which is no puzzle's number, so it was not read.", reader->line,
                         row.count);
    return type != LINE_OTHER;
}

static void read_as_sudoku(TextReader *reader, const char *line) {
    ListedLine listed = read_as_list(reader, line);
    if (!listed.has_puzzle && listed.almost_length <= LONGEST_ROW && read_as_squares(reader, line))
        return;
    if (listed.almost)
        report_almost(reader, listed.almost, listed.almost_length);
    else
        grid_rows_end(&reader->rows);
}

static void read_line(TextReader *reader, const char *line) {
    char first = line[strspn(line, " \t")];
    /* A row of a finished Doppelblock may begin with `#` too. */
    bool could_be_comment = first == '#';
    if (!could_be_comment && doppelblock_line_in(line))
        read_as_doppelblocks(reader, line);
    else if (reader->overrides->kind == KIND_DOPPELBLOCK)
        read_as_latin(reader, line);
    else if (!first)
        grid_rows_add_empty_line(&reader->rows);
    else if (!could_be_comment)
        read_as_sudoku(reader, line);
}

/* The length of the line break at `end`: 0 at the end of the text. */
static size_t break_length(const char *end) {
    if (end[0] == '\r' && end[1] == '\n')
        return 2;
    return end[0] != '\0';
}

/* Reads the whole lines in hand, whichever way they end, and leaves the rest. */
static void read_lines_in_hand(TextReader *reader, Text *text) {
    char *line = text->text->str;
    while (*line && !reader->collector.has_stopped) {
        char *end = line + strcspn(line, "\r\n");
        bool could_go_on = !end[0] || (end[0] == '\r' && !end[1]);
        if (could_go_on && !text->has_ended)
            break;
        char *next = end + break_length(end);
        *end = '\0';
        reader->line++;
        read_line(reader, line);
        line = next;
    }
    g_string_erase(text->text, 0, line - text->text->str);
}

static bool read_all_lines(TextReader *reader, Text *text, GError **error) {
    read_lines_in_hand(reader, text);
    while (!text->has_ended && !reader->collector.has_stopped) {
        if (text->text->len > LONGEST_LINE)
            return fail(error, FAIL_LIMIT, "line %ld is longer than the limit of 1 MiB. Put one puzzle on each line.",
                        reader->line + 1);
        if (!text_read_more(text, error))
            return false;
        read_lines_in_hand(reader, text);
    }
    return true;
}

bool lines_read(Text *text, const Overrides *overrides, const Listener *listener, GError **error) {
    TextReader reader = {.overrides = overrides, .collector.listener = listener};
    reader.rows = (GridRows){.collector = &reader.collector, .boxes = overrides->boxes};
    bool is_read = read_all_lines(&reader, text, error);
    grid_rows_end(&reader.rows);
    collector_flush(&reader.collector);
    return is_read;
}
