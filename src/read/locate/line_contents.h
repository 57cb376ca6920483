/* What stands in one row or column of a would-be grid. */
#pragma once

#include "model/placement.h"
#include "table/table.h"

typedef struct {
    int digits, repeats;
    int typed_blanks; /* such as 0 or a dot */
    int empty, formulas;
    int odd;        /* cells that are neither values nor blanks */
    bool has_words; /* in one of those */
    bool is_sorted; /* its digits rise, as a header's do */
    bool is_ruled;  /* as the squares of a drawn grid are */
    unsigned values;
} LineContents;

/* `line` is a row if the axis is DOWN, and otherwise a column. Off the sheet it holds nothing. */
LineContents line_contents_of(const Table *table, const Sheet *sheet, Range line, Axis axis, int size);

static inline bool line_has_squares(const LineContents *contents) {
    return contents->digits || contents->typed_blanks;
}
