/* What stands above the grids on each page of a pupil's: the class's title, and what to do. */
#pragma once

#include "base/string_pool.h"
#include "book/book.h"

/* A text with the room that it is given, which is 0 if it is NULL. */
typedef struct {
    const char *text;
    double size, height;
} HeadText;

typedef struct {
    HeadText title, instructions;
    double character_width; /* on average, in sizes of its type */
} SheetHead;

/* In the type that suits a reader of such puzzles, or smaller if it would take much of the page. */
SheetHead sheet_head_new(const BookOptions *options, Shape shape, bool has_tiles, PageArea area, StringPool *pool);

/* Sets it in the next smaller type. False if there is none. */
bool sheet_head_shrink(SheetHead *head, PageArea area);

static inline double sheet_head_height(const SheetHead *head) {
    return head->title.height + head->instructions.height;
}
