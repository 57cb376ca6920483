#include "book/sheet_head.h"

#include "book/text_width.h"
#include "report/instructions.h"

#include <math.h>

/* Sizes of the instructions' type. Small grids are for young readers. */
#define USUAL_SIZE 13.0
#define YOUNG_SIZE 16.0
#define LARGE_PRINT_SIZE 18.0
#define TITLE_SIZES 1.3
enum { LARGEST_GRID_FOR_YOUNG = 4 };

#define LARGEST_SHARE_OF_PAGE 0.25

/* In sizes of the type. A line is seldom full, since words are not broken. */
#define USUAL_CHARACTER 0.48
#define WIDEST_CHARACTER 0.72 /* as in a font for dyslexia */
#define LINE_HEIGHT 1.25
#define SPACE_BELOW 0.4
#define BOLD_WIDENING 1.1
#define LONG_WORD 3.0

static double lines_of(const char *text, double line_width, double usual_width) {
    double lines = 0;
    double width = 0;
    for (const char *at = text;; at = g_utf8_next_char(at)) {
        if (*at && *at != '\n') {
            width += character_width(g_utf8_get_char(at), usual_width);
            continue;
        }
        lines += 1 + ceil(MAX(0, width - line_width) / MAX(1, line_width - LONG_WORD));
        width = 0;
        if (!*at)
            return lines;
    }
}

static void set_text(HeadText *text, double size, double usual_width, PageArea area) {
    text->size = size;
    if (!text->text)
        return;
    double lines = lines_of(text->text, area.width / size, usual_width);
    text->height = up_to_pixel(size * (lines * LINE_HEIGHT + SPACE_BELOW));
}

static void set_size(SheetHead *head, double size, PageArea area) {
    set_text(&head->title, floor(size * TITLE_SIZES), head->character_width * BOLD_WIDENING, area);
    set_text(&head->instructions, size, head->character_width, area);
}

bool sheet_head_shrink(SheetHead *head, PageArea area) {
    if (head->instructions.size <= SMALLEST_TYPE)
        return false;
    set_size(head, head->instructions.size - 1, area);
    return true;
}

SheetHead sheet_head_new(const BookOptions *options, Shape shape, bool has_tiles, PageArea area, StringPool *pool) {
    SheetHead head = {.title.text = options->title,
                      .character_width = options->font ? WIDEST_CHARACTER : USUAL_CHARACTER,
                      .instructions.text =
                          instructions_after(options->instructions, options->words, shape, book_symbols(options, shape),
                                             has_tiles ? BY_PASTING : BY_WRITING, pool)};
    bool is_for_young = shape.size <= LARGEST_GRID_FOR_YOUNG || has_tiles;
    set_size(&head, options->is_large_print ? LARGE_PRINT_SIZE : is_for_young ? YOUNG_SIZE : USUAL_SIZE, area);
    double smallest = book_smallest_type(options);
    while (sheet_head_height(&head) > area.height * LARGEST_SHARE_OF_PAGE && head.instructions.size > smallest)
        sheet_head_shrink(&head, area);
    return head;
}
