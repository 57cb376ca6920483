#include "book/front_estimate.h"

#include "book/text_width.h"

#include <math.h>
#include <string.h>

/* Sizes of type. */
enum { BODY_SIZE = 11, NARROW_BODY_SIZE = 9, SMALLEST_TITLE_SIZE = 14, LARGEST_TITLE_SIZE = 40 };

#define NARROW_PAPER (5 * INCH)

enum {
    LONG_TITLE = 40,           /* characters */
    TITLE_SIZES_IN_WIDTH = 14, /* the paper's width, in sizes of the title's type */
    LONG_TITLE_SIZES_IN_WIDTH = 24,
};

/* A character's width and a line's height, in sizes of their type. */
#define CHARACTER_WIDTH 0.6
#define LINE_HEIGHT 1.25
#define PARAGRAPH_PADDING 3.0

/* Of a page's height: above the small print, and the most that one row takes. */
#define ABOVE_SMALL_PRINT 0.5
#define TALLEST_SHARE 0.5

/* A page that overflows is shrunk by these factors, at most so often. */
#define TYPE_SHRINKAGE 0.95
#define SPACE_SHRINKAGE 0.9
enum { MOST_SHRINKINGS = 19 };

static const struct {
    double space_before, above_body_size;
    bool is_bold, is_centred;
} looks[PARAGRAPH_ROLES] = {
    [PARAGRAPH_TITLE] = {0.25, 0, true, true},        [PARAGRAPH_SUBTITLE] = {0.03, 2, false, true},
    [PARAGRAPH_EDITION] = {0.01, 2, false, true},     [PARAGRAPH_AUTHOR] = {0.15, 4, false, true},
    [PARAGRAPH_SMALL_PRINT] = {0, -2, false, false},  [PARAGRAPH_HEADING] = {0.04, 7, true, false},
    [PARAGRAPH_SUBHEADING] = {0.025, 2, true, false}, [PARAGRAPH_BODY] = {0.01, 0, false, false},
    [PARAGRAPH_ITEM] = {0, 0, false, false},          [PARAGRAPH_QUOTE] = {0.01, 0, false, false},
    [PARAGRAPH_EXAMPLE] = {0.015, 0, false, false},
};

static double title_size(const BookOptions *options) {
    bool is_long = text_width_in_characters(options->title, CHARACTER_WIDTH) > LONG_TITLE;
    double size = options->paper.width / (is_long ? LONG_TITLE_SIZES_IN_WIDTH : TITLE_SIZES_IN_WIDTH);
    return floor(CLAMP(size, SMALLEST_TITLE_SIZE, LARGEST_TITLE_SIZE));
}

static void set_look(Paragraph *paragraph, bool begins_part, const BookOptions *options) {
    double usual = options->paper.width < NARROW_PAPER ? NARROW_BODY_SIZE : BODY_SIZE;
    double size = (options->is_large_print ? LARGE_PRINT_TYPE : usual) + looks[paragraph->role].above_body_size;
    paragraph->size = MAX(paragraph->role == PARAGRAPH_TITLE ? title_size(options) : size, book_smallest_type(options));
    paragraph->space_before = looks[paragraph->role].space_before;
    paragraph->is_bold = looks[paragraph->role].is_bold;
    paragraph->is_centred = looks[paragraph->role].is_centred;
    if (begins_part && paragraph->role == PARAGRAPH_SMALL_PRINT) {
        paragraph->space_before = ABOVE_SMALL_PRINT;
        paragraph->is_bold = true;
    }
}

static double characters_in_line(const Paragraph *paragraph, double width) {
    return width / (paragraph->size * CHARACTER_WIDTH);
}

double paragraph_height(const Paragraph *paragraph, double width) {
    double lines =
        ceil(text_width_in_characters(paragraph->text, CHARACTER_WIDTH) / characters_in_line(paragraph, width));
    return lines * paragraph->size * LINE_HEIGHT + PARAGRAPH_PADDING;
}

/* What follows a line break, or is more than a row holds, becomes the next paragraph: from a space if there is one. */
static void split_into_rows(GArray *paragraphs, guint index, PageArea area, StringPool *pool) {
    Paragraph *paragraph = paragraph_at(paragraphs, index);
    double room = MIN(TALLEST_ROW, area.height * TALLEST_SHARE) - PARAGRAPH_PADDING;
    double left =
        floor(MAX(1, floor(room / (paragraph->size * LINE_HEIGHT)) * characters_in_line(paragraph, area.width)));
    const char *end = paragraph->text;
    for (; *end && *end != '\n' && left > 0; end = g_utf8_next_char(end))
        left -= character_width(g_utf8_get_char(end), CHARACTER_WIDTH) / CHARACTER_WIDTH;
    if (!*end)
        return;
    const char *gap = *end == '\n' ? end : g_strrstr_len(paragraph->text, end - paragraph->text, " ");
    end = gap ? gap : end;
    Paragraph rest = {.part = paragraph->part, .role = PARAGRAPH_ITEM, .text = gap ? gap + 1 : end};
    paragraph->text = g_string_chunk_insert_len(pool, paragraph->text, end - paragraph->text);
    g_array_insert_val(paragraphs, index + 1, rest);
}

static double height_of(const GArray *paragraphs, guint first, guint end, PageArea area) {
    double height = 0;
    for (const Paragraph *each = paragraph_at(paragraphs, first); each < paragraph_at(paragraphs, end); each++)
        height += each->space_before * area.height + paragraph_height(each, area.width) +
                  (each->example ? example_height(each->example) : 0);
    return height;
}

/* Of the page that holds these paragraphs. */
static bool shrink_to_fit(GArray *paragraphs, guint first, guint end, PageArea area) {
    for (int shrinkings = 0; height_of(paragraphs, first, end, area) > area.height; shrinkings++) {
        if (shrinkings == MOST_SHRINKINGS)
            return false;
        for (Paragraph *each = paragraph_at(paragraphs, first); each < paragraph_at(paragraphs, end); each++) {
            each->size = MAX(SMALLEST_TYPE, floor(each->size * TYPE_SHRINKAGE));
            each->space_before *= SPACE_SHRINKAGE;
        }
    }
    return true;
}

/* The end of the page that begins with this paragraph. A subheading stays with what follows it. */
static guint end_of_page(const GArray *paragraphs, guint first, PageArea area) {
    FrontPart part = paragraph_at(paragraphs, first)->part;
    bool runs_on = part == FRONT_INTRODUCTION || part == FRONT_RULES;
    guint end = first + 1;
    while (end < paragraphs->len && paragraph_at(paragraphs, end)->part == part &&
           !(runs_on && height_of(paragraphs, first, end + 1, area) > area.height))
        end++;
    return end > first + 1 && paragraph_at(paragraphs, end - 1)->role == PARAGRAPH_SUBHEADING ? end - 1 : end;
}

bool front_fail_to_fit(const BookOptions *options, GError **error) {
    return fail_option(error, FAIL_DOES_NOT_FIT, "title",
                       "the front pages would need type under %g pt on %s. Use larger paper or a shorter title, "
                       "or leave out ‹title›.",
                       SMALLEST_TYPE, options->paper.name);
}

bool front_estimate_pages(GArray *paragraphs, const BookOptions *options, PageArea area, StringPool *pool, int *pages,
                          GError **error) {
    for (guint i = 0; i < paragraphs->len; i++) {
        Paragraph *paragraph = paragraph_at(paragraphs, i);
        set_look(paragraph, i == 0 || paragraph[-1].part != paragraph->part, options);
        if (paragraph->marker)
            paragraph->text = pool_printf(pool, "%s %s", paragraph->marker, paragraph->text);
        if (paragraph->part == FRONT_INTRODUCTION)
            split_into_rows(paragraphs, i, area, pool);
    }
    *pages = 0;
    for (guint first = 0; first < paragraphs->len;) {
        guint end = end_of_page(paragraphs, first, area);
        if (!shrink_to_fit(paragraphs, first, end, area))
            return front_fail_to_fit(options, error);
        for (++*pages; first < end; first++)
            paragraph_at(paragraphs, first)->page = *pages;
    }
    return true;
}
