#include "read/text/lines.h"

#include "formats/csv/delimited.h"
#include "read/text/line_reader.h"

#include <string.h>

enum { LONGEST_LINE = 1 << 20 };

typedef struct {
    LineReader reader;
    long line;    /* the number of the last whole line */
    bool is_json; /* the line in hand is so long that its start was read already */
} TextLines;

/* The length of the line break at `end`: 0 at the end of the text. */
static size_t break_length(const char *end) {
    if (end[0] == '\r' && end[1] == '\n')
        return 2;
    return end[0] != '\0';
}

static void read_line(TextLines *lines, const char *line) {
    lines->line++;
    if (lines->is_json)
        literal_read(&lines->reader.literal, line, lines->line);
    else
        line_reader_read(&lines->reader, line, lines->line);
    lines->is_json = false;
}

/* Reads the whole lines in hand, whichever way they end, and leaves the rest. */
static void read_lines_in_hand(TextLines *lines, Text *text) {
    char *line = text->text->str;
    while (*line && !lines->reader.collector.has_stopped) {
        char *end = line + strcspn(line, "\r\n" END_OF_FILE_MARK);
        bool could_go_on = !end[0] || (end[0] == '\r' && !end[1]);
        if (could_go_on && !text->has_ended)
            break;
        char *next = end + break_length(end);
        *end = '\0';
        read_line(lines, line);
        line = next;
    }
    g_string_erase(text->text, 0, line - text->text->str);
}

/* JSON is often written as one line. Reads it up to the last comma between two values; false if it is no JSON. */
static bool read_start_of_json(TextLines *lines, GString *text) {
    if (!lines->is_json && text->str[0] != '[' && text->str[0] != '{')
        return false;
    gsize comma = text->len - 1;
    while (comma && (text->str[comma] != ',' || !strchr("]}\"", text->str[comma - 1])))
        comma--;
    if (!comma)
        return false;
    text->str[comma] = '\0';
    literal_read(&lines->reader.literal, text->str, lines->line + 1);
    g_string_erase(text, 0, (gssize)comma + 1);
    lines->is_json = true;
    return true;
}

static bool read_all_lines(TextLines *lines, Text *text, GError **error) {
    read_lines_in_hand(lines, text);
    while (!text->has_ended && !lines->reader.collector.has_stopped) {
        if (text->text->len > LONGEST_LINE && !read_start_of_json(lines, text->text))
            return fail(error, FAIL_LIMIT, "line %ld is longer than the limit of 1 MiB. Put one puzzle on each line.",
                        lines->line + 1);
        if (!text_read_more(text, error))
            return false;
        read_lines_in_hand(lines, text);
    }
    return true;
}

bool lines_read(Text *text, const Overrides *overrides, const Listener *listener, GError **error) {
    TextLines lines = {0};
    line_reader_init(&lines.reader, overrides, listener);
    bool is_read = read_all_lines(&lines, text, error);
    line_reader_end(&lines.reader);
    return is_read;
}
