#include "read/text/literal.h"

#include "model/shapes.h"
#include "read/glossary.h"
#include "read/text/line_type.h"
#include "read/text/literal_token.h"
#include "read/text/plain_line.h"
#include "read/thresholds.h"

#include <string.h>

enum { NOT_A_SQUARE = 0xfffd /* the replacement character */ };

/* What a key says of its grid, by any part of its name. */
static const struct {
    const char *part;
    Expectation expects;
} key_meanings[] = {
    {"unsolved", EXPECT_PUZZLE},  {"initial", EXPECT_PUZZLE},   {"mask", EXPECT_NO_PUZZLE},
    {"region", EXPECT_NO_PUZZLE}, {"cage", EXPECT_NO_PUZZLE},   {"candidate", EXPECT_NO_PUZZLE},
    {"notes", EXPECT_NO_PUZZLE},  {"pencil", EXPECT_NO_PUZZLE}, {"solution", EXPECT_SOLUTION},
    {"solved", EXPECT_SOLUTION},  {"answer", EXPECT_SOLUTION},  {"cells", EXPECT_POSITION},
    {"state", EXPECT_POSITION},   {"current", EXPECT_POSITION}, {"progress", EXPECT_POSITION},
    {"entries", EXPECT_POSITION},
};

/* Their strings can look like puzzles, or like parts of one. */
static const char *const ignored_keys[] = {"id", "uuid", "hash", "seed", "code", "file", "sheet", "text", "date", NULL};

static bool is_empty(const LiteralReader *reader) {
    return !reader->squares.row.count;
}

static void take_squares(LiteralReader *reader) {
    if (is_empty(reader))
        return;
    if (reader->squares.row.count >= SMALLEST_SUDOKU && !plain_line_read_row(reader->rows, &reader->squares))
        grid_rows_end(reader->rows);
    text_row_clear(&reader->squares.row);
}

static void leave_list(LiteralReader *reader) {
    take_squares(reader);
    reader->is_in_list = false;
}

static void set_heading(LiteralReader *reader, Heading heading) {
    grid_rows_end(reader->rows);
    reader->rows->collector->heading = heading;
    reader->is_ignored = false;
    reader->is_boxes = false;
}

/* In English, in small letters and without digits, so that `grid1` and `Grid2` are one key. The caller frees it. */
static char *name_of(const LiteralToken *key) {
    g_autofree char *written = g_strndup(key->text, key->length);
    g_autofree char *english = in_english(written);
    GString *name = g_string_new("");
    for (const char *at = english; *at; at++)
        if (g_ascii_isalpha(*at))
            g_string_append_c(name, *at);
    return g_string_free(name, FALSE);
}

static Expectation expectation_of(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(key_meanings); i++)
        if (strstr(name, key_meanings[i].part))
            return key_meanings[i].expects;
    return EXPECT_PUZZLE;
}

static void take_key(LiteralReader *reader, const LiteralToken *key) {
    leave_list(reader);
    g_autofree char *name = name_of(key);
    /* The rows of one grid may each have a key. */
    if (!*name || g_str_equal(name, "row"))
        return;
    set_heading(reader, (Heading){expectation_of(name), MAX(g_str_hash(name), 1),
                                  reader->objects[reader->depth % DEEPEST_OBJECT]});
    reader->key_depth = reader->depth;
    reader->is_ignored = g_strv_contains(ignored_keys, name);
    reader->is_boxes = g_str_equal(name, "box");
}

static void open_list(LiteralReader *reader) {
    if (reader->is_in_list)
        take_squares(reader);
    reader->depth++;
    reader->objects[reader->depth % DEEPEST_OBJECT] = ++reader->opened;
    reader->texts = 0;
    reader->is_in_list = true;
    reader->list_start = reader->squares.row.count;
}

/* A list too short for a row may be one box of a row, and waits for the others. One string may be a row too. */
static void close_list(LiteralReader *reader) {
    bool ends_rows = !reader->is_in_list && is_empty(reader) && reader->texts != 1;
    reader->texts = 0;
    if (!reader->is_in_list || reader->squares.row.count - reader->list_start >= SMALLEST_SUDOKU)
        take_squares(reader);
    reader->is_in_list = false;
    reader->depth = MAX(reader->depth - 1, 0);
    if (ends_rows && reader->rows->block.height > 1)
        grid_rows_end(reader->rows);
    if (ends_rows && reader->rows->collector->heading.key && reader->depth <= reader->key_depth)
        set_heading(reader, (Heading){0});
}

static void take_square(LiteralReader *reader, Glyph glyph, long number) {
    if (!reader->is_in_list)
        return;
    if (is_empty(reader)) {
        reader->squares.text = "";
        reader->squares.number = number;
        reader->squares.label = NO_LABEL;
    }
    text_row_append(&reader->squares.row, glyph);
}

/* `locate` names the boxes after the squares. */
static void take_boxes(TextCollector *collector, const char *text) {
    Shape usual = collector->last.cells.shape;
    Shape shape;
    bool names_boxes =
        strlen(text) == strlen("3x2") && text[1] == 'x' && plain_shape_with_boxes(text[0] - '0', text[2] - '0', &shape);
    if (!names_boxes || !collector->is_waiting || !shape_is_plain(usual) || usual.size != shape.size)
        return;
    collector->last.cells.shape = shape;
    collector->last.givens.shape = shape;
}

static void take_text(LiteralReader *reader, const LiteralToken *token, long number) {
    /* Unlike a string, a word is a row only as a member of a list. */
    bool could_be_squares = token->type == TOKEN_STRING || reader->is_in_list || token->length >= SHORTEST_PUZZLE_LINE;
    leave_list(reader);
    if (!could_be_squares)
        return;
    reader->texts++;
    g_autofree char *text = g_strndup(token->text, token->length);
    if (reader->is_boxes)
        take_boxes(reader->rows->collector, text);
    if (reader->is_ignored && token->length < USUAL_SQUARES)
        return;
    g_auto(GStrv) lines = g_strsplit(text, "\\n", 0);
    for (char **line = lines; *line; line++) {
        if (g_str_has_suffix(*line, "\\r"))
            (*line)[strlen(*line) - strlen("\\r")] = '\0';
        if (**line)
            plain_line_read(reader->rows, *line, number);
    }
}

/* A word too short for a row keeps its place among squares, so that their list is reported whole. */
static bool is_slip_in_list(const LiteralReader *reader, const LiteralToken *token) {
    return reader->is_in_list && !is_empty(reader) && token->length < SMALLEST_SUDOKU;
}

void literal_read(LiteralReader *reader, const char *line, long number) {
    reader->rows->is_in_literal = true;
    for (LiteralToken token; (token = literal_token_next(&line)).type != TOKEN_END;) {
        if (token.type == TOKEN_OPEN)
            open_list(reader);
        else if (token.type == TOKEN_CLOSE)
            close_list(reader);
        else if (token.type == TOKEN_KEY)
            take_key(reader, &token);
        else if (token.type == TOKEN_SQUARE)
            take_square(reader, token.glyph, number);
        else if (is_slip_in_list(reader, &token))
            take_square(reader, NOT_A_SQUARE, number);
        else
            take_text(reader, &token, number);
    }
    if (!reader->is_in_list)
        take_squares(reader);
    reader->rows->is_in_literal = false;
}

void literal_break_off(LiteralReader *reader) {
    if (reader->is_in_list)
        leave_list(reader);
    if (reader->rows->collector->heading.key && reader->depth <= reader->key_depth && !reader->rows->block.height)
        set_heading(reader, (Heading){0});
}

/* Up to its first bracket. */
static bool holds_only_squares(const char *line) {
    LiteralToken token;
    do
        token = literal_token_next(&line);
    while (token.type == TOKEN_SQUARE);
    return token.type == TOKEN_END || token.type == TOKEN_OPEN || token.type == TOKEN_CLOSE;
}

bool literal_goes_on(const LiteralReader *reader, const char *line) {
    if (*line == '{' || (*line == '[' && strchr(line, '"')) || (*line == '"' && reader->depth))
        return true;
    const char *rest = line;
    bool begins_with_key = (*line == '"' || *line == '\'') && literal_token_next(&rest).type == TOKEN_KEY;
    return begins_with_key || (reader->is_in_list && holds_only_squares(line));
}

/* Brackets with no commas around single squares or boxes, as in `[5][3][ ]` or `[5 3 .] [. 7 .]`, are a drawing. */
bool literal_is_in(const char *line) {
    if (!strpbrk(line, "[]{}"))
        return strchr(line, '(') && strchr(line, ',');
    return strpbrk(line, ",\"'=") || strstr(line, "[[") || strstr(line, "]]") || !strpbrk(line, "[{") ||
           !strpbrk(line, "]}");
}
