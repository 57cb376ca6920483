#include "read/text/line_reader.h"

#include "model/shapes.h"
#include "read/bare_grid.h"
#include "read/level_words.h"
#include "read/plain_typing.h"
#include "read/text/forum_line.h"
#include "read/text/link.h"
#include "read/text/literal_token.h"
#include "read/text/named_line.h"
#include "read/text/pencil_row.h"
#include "read/text/plain_line.h"
#include "read/text/puzzle_list.h"
#include "read/thresholds.h"

#include <string.h>

void line_reader_init(LineReader *reader, const Overrides *overrides, const Listener *listener) {
    *reader = (LineReader){.collector = {.listener = listener, .overrides = overrides}};
    reader->rows.collector = &reader->collector;
    reader->bare.collector = &reader->collector;
    reader->game.rows = &reader->rows;
    reader->literal.rows = &reader->rows;
}

static void read_as_latin(LineReader *reader, const char *line, long number) {
    /* A row with blocks may begin with `#`, as a comment does. */
    if (*line != '#' && named_line_in(line))
        plain_line_read(&reader->rows, line, number);
    else if (latin_text_add(&reader->latin, line, number))
        collector_add(&reader->collector, &(SpeltGrid){.grid = reader->latin.grid}, reader->latin.first_line);
}

/* Forums put brackets around pencil marks, and lists have notes in them. Neither is a literal. */
static void read_with_brackets(LineReader *reader, const char *line, long number) {
    TextRow row;
    const char *rest = line;
    bool begins_with_key = literal_token_next(&rest).type == TOKEN_KEY && !named_line_in(line) && !link_is_in(line);
    if (strchr(line, '|') && pencil_row_read(line, &row))
        plain_line_read(&reader->rows, line, number);
    else if (begins_with_key || !plain_line_read_list(&reader->rows, line, number))
        literal_read(&reader->literal, line, number);
}

static void read_as_sudoku(LineReader *reader, const char *line, const char *start, long number) {
    if (literal_goes_on(&reader->literal, start)) {
        literal_read(&reader->literal, start, number);
        return;
    }
    literal_break_off(&reader->literal);
    if (literal_is_in(start))
        read_with_brackets(reader, line, number);
    else
        plain_line_read(&reader->rows, line, number);
}

/* Some lists number their puzzles as `#12`. */
static void pass_over_comment(LineReader *reader, const char *line, long number) {
    if (strlen(line) > USUAL_SQUARES && list_has_puzzle(line))
        collector_say_commented_out(&reader->collector, number);
}

static void note_title(LineReader *reader, const char *line) {
    Title title;
    if (!title_read(line, &title))
        return;
    grid_rows_end(&reader->rows);
    reader->collector.title = title;
    reader->collector.label = (PrintedLabel){.number = title.number, .is_answer = title.names_solution};
    level_words_read(line, &reader->collector.label);
}

static void read_without_markup(LineReader *reader, const char *line, long number) {
    const char *start = line + strspn(line, " \t");
    note_title(reader, start);
    if (kind_has_rule(reader->collector.overrides->kind, RULE_OUTSIDE_SUMS)) {
        read_as_latin(reader, start, number);
        return;
    }
    bool may_be_bare = kind_takes_bare_grids(reader->collector.overrides->kind) && !reader->rows.block.height &&
                       *start != '#' && !reader->literal.is_in_list;
    if (may_be_bare && bare_rows_add(&reader->bare, start, number))
        return;
    if (saved_game_take(&reader->game, start, number))
        return;
    if (*start == '#')
        pass_over_comment(reader, start, number);
    else if (*start)
        read_as_sudoku(reader, line, start, number);
    else
        grid_rows_add_empty_line(&reader->rows);
}

static void read_forum_line(LineReader *reader, const char *line, long number) {
    g_auto(GStrv) pieces = forum_line_split(line);
    for (char **piece = pieces; *piece; piece++) {
        if (piece > pieces)
            grid_rows_end(&reader->rows);
        read_without_markup(reader, *piece, number);
    }
}

void line_reader_read(LineReader *reader, const char *line, long number) {
    g_autofree char *plain = g_str_is_ascii(line) ? NULL : plain_typing(line);
    if (plain)
        line = plain;
    if (markdown_table_take_rule(&reader->table, line))
        grid_rows_add_header_rule(&reader->rows, reader->table.is_labelled);
    else if (forum_line_has_tags(line))
        read_forum_line(reader, line, number);
    else
        read_without_markup(reader, markdown_table_row(&reader->table, line), number);
}

void line_reader_end(LineReader *reader) {
    literal_break_off(&reader->literal);
    grid_rows_end(&reader->rows);
    bare_rows_end(&reader->bare);
    saved_game_end(&reader->game);
    collector_flush(&reader->collector);
}
