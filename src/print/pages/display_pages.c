#include "print/pages/display_pages.h"

#include "book/front_estimate.h"
#include "book/labels.h"
#include "print/logo.h"
#include "print/pages/stack.h"
#include "report/wording.h"

/* Shares of the page's shorter side. */
#define TITLE_SHARE 0.115
#define CHAPTER_NAME_SHARE 0.09
#define NUMERAL_SHARE 0.24
#define LOGO_SHARE 0.16

/* Of the page's height, the title takes at most this. */
#define TALLEST_TITLE 0.33

/* Of its type's size, the subtitle and the author take at most this. */
#define SHARE_OF_TITLE 0.8

/* In sizes of the body's type. */
#define SUBTITLE_SIZES 1.35
#define AUTHOR_SIZES 1.45
#define SMALL_PRINT_SIZES 0.85
#define DIVIDER_SIZES 1.2
#define PIPS_SIZES 1.3

/* From one pip to the next, in their heights. */
#define PIP_PITCH 1.4

static double shorter_side(Box box) {
    return MIN(box.width, box.height);
}

/* Where a thing so wide begins, at the side of the box that the design has. */
static double aligned_x(const PageCanvas *canvas, Box box, double width) {
    return canvas->design->alignment == PANGO_ALIGN_LEFT ? box.x : box_middle_x(box) - width / 2;
}

static void draw_emblem(const PageCanvas *canvas, Box box, const void *data) {
    (void)data;
    canvas->design->emblem(canvas->pdf, box);
}

static void draw_divider(const PageCanvas *canvas, Box box, const void *data) {
    (void)data;
    canvas->design->divider(canvas->pdf, box);
}

static void draw_numeral(const PageCanvas *canvas, Box box, const void *number) {
    canvas->design->numeral(canvas->pdf, box, number);
}

static void draw_logo(const PageCanvas *canvas, Box box, const void *logo) {
    double width = MIN(MIN(box.width, LOGO_MOST_WIDTH), box.height * logo_aspect(logo));
    LogoLook look = {PDF_WHITE, .is_grey = true};
    double x = aligned_x(canvas, box, width);
    pdf_save_unmirrored(canvas->pdf, x, width);
    logo_draw(logo, canvas->pdf->cairo, x, box.y, width, box.height, look);
    cairo_restore(canvas->pdf->cairo);
}

static void draw_pips(const PageCanvas *canvas, Box box, const void *level) {
    double pitch = box.height * PIP_PITCH;
    double x = aligned_x(canvas, box, pitch * (int)LEVEL_EXPERT + box.height) + box.height / 2;
    for (Level each = LEVEL_BEGINNER; each <= LEVEL_EXPERT; each++)
        canvas->design->pip(canvas->pdf, x + pitch * (int)each, box_middle_y(box), box.height / 2,
                            each <= *(const Level *)level);
}

static TextStyle text_style(const PageCanvas *canvas, double body_sizes) {
    return (TextStyle){.size = canvas->body_size * body_sizes, .alignment = canvas->design->alignment};
}

static TextStyle subtitle_style(const PageCanvas *canvas) {
    TextStyle style = text_style(canvas, SUBTITLE_SIZES);
    style.is_italic = canvas->design->has_italics && !canvas->options->is_large_print;
    return style;
}

static TextStyle display_style(const PageCanvas *canvas, double size) {
    return (TextStyle){.face = FACE_DISPLAY, .size = size, .is_bold = true, .alignment = canvas->design->alignment};
}

/* With the divider under it. A long one is set smaller by itself. Returns the size that other type must stay within. */
static double add_title(const PageCanvas *canvas, Stack *stack, const char *text, double size, Box room) {
    double line = canvas->body_size;
    TextStyle style = display_style(canvas, MAX(size, line * AUTHOR_SIZES));
    style = pdf_fit_text(canvas->pdf, text, style, room.width, room.height * TALLEST_TITLE, line);
    stack_add_text(stack, text, style, 2 * line);
    stack_add(stack, (StackItem){.draw = draw_divider, .height = line * DIVIDER_SIZES, .gap = line});
    return style.size * SHARE_OF_TITLE;
}

static TextStyle no_larger(TextStyle style, double size) {
    style.size = MIN(style.size, size);
    return style;
}

/* Very long texts on small paper are better set under large print's size than refused. */
static bool fit_and_draw(const PageCanvas *canvas, Stack *stack, Box room) {
    if (!stack_fit(canvas, stack, room, canvas->smallest_size) && !stack_fit(canvas, stack, room, SMALLEST_TYPE))
        return false;
    stack_draw(canvas, stack, room);
    return true;
}

/* NULL if the title page has none. */
static const char *front_text(const PageCanvas *canvas, ParagraphRole role) {
    const GArray *paragraphs = canvas->plan->front_matter;
    for (guint i = 0; paragraph_at(paragraphs, i)->part == FRONT_TITLE; i++)
        if (paragraph_at(paragraphs, i)->role == role)
            return paragraph_at(paragraphs, i)->text;
    return NULL;
}

bool display_draw_title(const PageCanvas *canvas) {
    const Logo *logo = canvas->options->logo;
    Box page = page_whole_area(canvas, 1);
    Box room = canvas->design->frame(canvas->pdf, page);
    double line = canvas->body_size;
    double side = shorter_side(page);
    TextStyle edition = text_style(canvas, 1);
    edition.is_bold = true;
    Stack stack = {0};
    stack_add_spring(&stack, 2);
    stack_add(&stack, (StackItem){.draw = draw_emblem, .height = side * canvas->design->emblem_share});
    double largest = add_title(canvas, &stack, canvas->options->title, side * TITLE_SHARE, room);
    stack_add_text(&stack, front_text(canvas, PARAGRAPH_SUBTITLE), no_larger(subtitle_style(canvas), largest), line);
    stack_add_text(&stack, front_text(canvas, PARAGRAPH_EDITION), edition, line);
    stack_add_spring(&stack, 4);
    stack_add_text(&stack, canvas->options->author, no_larger(display_style(canvas, line * AUTHOR_SIZES), largest),
                   line);
    if (logo)
        stack_add(&stack, (StackItem){.draw = draw_logo,
                                      .data = logo,
                                      .height = MIN(LOGO_MOST_HEIGHT, side * LOGO_SHARE),
                                      .gap = line});
    stack_add_spring(&stack, 0.5);
    return fit_and_draw(canvas, &stack, room);
}

bool display_draw_copyright(const PageCanvas *canvas) {
    const GArray *paragraphs = canvas->plan->front_matter;
    Stack stack = {0};
    stack_add_spring(&stack, 1);
    for (guint i = 0; i < paragraphs->len; i++) {
        TextStyle style = text_style(canvas, SMALL_PRINT_SIZES);
        style.is_bold = !stack.count;
        if (paragraph_at(paragraphs, i)->part == FRONT_COPYRIGHT)
            stack_add_text(&stack, paragraph_at(paragraphs, i)->text, style, canvas->body_size / 3);
    }
    return fit_and_draw(canvas, &stack, page_area(canvas, 2));
}

static void add_about_chapter(const PageCanvas *canvas, Stack *stack, const Section *section, StringPool *pool) {
    const PlannedChapter *chapter = section->chapter;
    double line = canvas->body_size;
    TextStyle style = text_style(canvas, 1);
    stack_add_text(stack, chapters_describe(canvas->options->words, &canvas->plan->survey, chapter, pool),
                   subtitle_style(canvas), line);
    if (chapter->survey.lowest == chapter->survey.highest)
        stack_add(
            stack,
            (StackItem){.draw = draw_pips, .data = &chapter->survey.lowest, .height = line * PIPS_SIZES, .gap = line});
    stack_add_text(stack, label_of_run(canvas->options, chapter->first, chapter->count, pool), style, line);
    stack_add_spring(stack, 3);
    if (!chapters_mix_shapes(&chapter->survey))
        stack_add_text(stack, wording_rules(canvas->options->words, section->shape, section->symbols, pool), style,
                       2 * line);
}

bool display_draw_opener(const PageCanvas *canvas, const Section *section) {
    g_autoptr(StringPool) pool = pool_new();
    Box page = page_whole_area(canvas, 1);
    Box room = canvas->design->frame(canvas->pdf, page);
    double side = shorter_side(page);
    const char *number = section->is_answers ? NULL : pool_printf(pool, "%u", section->chapter->number);
    Stack stack = {0};
    stack_add_spring(&stack, 2);
    stack_add(&stack, (StackItem){.draw = draw_numeral, .data = number, .height = side * NUMERAL_SHARE});
    add_title(canvas, &stack, label_of_opener(canvas->options->words, section), side * CHAPTER_NAME_SHARE, room);
    if (section->is_answers)
        stack_add_spring(&stack, 3);
    else
        add_about_chapter(canvas, &stack, section, pool);
    stack_add_spring(&stack, 1);
    return fit_and_draw(canvas, &stack, room);
}

bool display_pages_fit(const PageCanvas *canvas, GError **error) {
    bool fits = display_draw_title(canvas) && display_draw_copyright(canvas);
    for (guint i = 0; fits && i < canvas->plan->sections->len; i++) {
        const Section *section = book_plan_section(canvas->plan, i);
        fits = !section->opener_page || display_draw_opener(canvas, section);
    }
    return fits || front_fail_to_fit(canvas->options, error);
}
