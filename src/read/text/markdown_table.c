#include "read/text/markdown_table.h"

#include "read/text/line_type.h"
#include "read/text/text_row.h"

#include <string.h>

#define COLUMN_LABELS G_CSET_DIGITS G_CSET_A_2_Z "abcdefghi*| \t"

static const char *after_outer_bar(const char *line) {
    const char *start = line + strspn(line, " \t");
    return start + (*start == '|');
}

/* 0 if the line is no rule. */
static int columns_of_rule(const char *line) {
    int columns = 0;
    for (const char *cell = after_outer_bar(line); cell[strspn(cell, " \t")]; columns++) {
        size_t length = strcspn(cell, "|");
        if (strspn(cell, " \t:-") != length || !memchr(cell, '-', length))
            return 0;
        cell += length + (cell[length] == '|');
    }
    return columns;
}

static void take_header(MarkdownTable *table, const char *line) {
    const char *corner = after_outer_bar(line);
    table->may_be_header = !strchr(line, '-');
    const char *labels = corner + strcspn(corner, "|");
    table->has_corner = labels < corner + strcspn(corner, G_CSET_DIGITS) && !labels[strspn(labels, COLUMN_LABELS)];
}

bool markdown_table_take_rule(MarkdownTable *table, const char *line) {
    if (!strchr(line, '|')) {
        *table = (MarkdownTable){0};
        return false;
    }
    if (++table->lines == 1)
        take_header(table, line);
    int columns = table->lines == 2 && table->may_be_header ? columns_of_rule(line) : 0;
    table->is_labelled |= columns && table->has_corner && !is_row_length(columns) && is_row_length(columns - 1);
    return is_row_length(columns) || (columns && table->is_labelled);
}

const char *markdown_table_row(const MarkdownTable *table, const char *line) {
    if (!table->is_labelled)
        return line;
    const char *label = after_outer_bar(line);
    size_t length = strcspn(label, "|");
    return length < SHORTEST_PUZZLE_LINE ? label + length : line;
}
