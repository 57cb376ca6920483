/* Follows the lines of a Markdown table, whose second line is a rule even if it looks like a row of blanks. */
#pragma once

#include <stdbool.h>

/* Begins as zeros. */
typedef struct {
    long lines;         /* in a row that have had bars */
    bool may_be_header; /* the first of them writes no blank as a dash */
    bool has_corner;    /* its first cell has no digit, and the others could label columns */
    bool is_labelled;   /* the table has one column more than a grid */
} MarkdownTable;

/* Takes each line of a text. True for the rule under a header. */
bool markdown_table_take_rule(MarkdownTable *table, const char *line);

/* The line that was last taken; in a labelled table, without its label. */
const char *markdown_table_row(const MarkdownTable *table, const char *line);
