#include "classroom/feedback/pupil_pages.h"

#include "classroom/feedback/reviewed_grid.h"
#include "classroom/feedback/tokens.h"
#include "classroom/task_code.h"
#include "model/palette.h"
#include "print/design/ornaments.h"
#include "print/printable.h"

#include <string.h>

/* A smaller page is set as if it were this large, and scaled down. */
#define SHORTEST_PAGE_SIDE 396.0
#define MARGIN 40.0

/* Type is larger where a pupil has only two small puzzles, or one. */
#define USUAL_TYPE 12.0
#define PAIR_TYPE 13.0
#define LONE_TYPE 15.0

/* In sizes of the type. */
#define NAME_SIZE 2.0
#define GREETING_SIZE 1.2
#define BADGE_SIZE 2.0
#define CODE_SIZE 0.75
#define TOKEN_SIZE 0.95
#define TOKEN_INDENT 1.7
#define COMMENT_GAP 0.45
#define PUZZLE_GAP 1.1

/* The most of a page's width that a grid takes when its comments are beside it. */
#define GRID_SHARE 0.56

/* On a page so many times as wide as high, a lone grid has its comments beside it too. */
#define WIDE_PAGE 1.3

enum { LARGEST_SMALL_GRID = 9, MOST_ON_PAGE = 4, MOST_HEADING_LINES = 2 };

/* A text at its place, with a token before it unless that is TOKEN_NONE. */
typedef struct {
    PangoLayout *layout;
    uint32_t ink;
    Token token;
    double x, y, size;
} PlacedText;

typedef struct {
    const Review *review;
    GridFit fit;
    double x, y;
} PlacedGrid;

typedef struct {
    guint text_end, grid_end; /* a page's own follow those of the page before */
    double rule_y;            /* below its heading */
} PageEnd;

struct PupilPages {
    BookOptions options;
    double scale, type_size;
    Box area; /* within the margins */
    const char *name, *title, *greeting;
    bool has_badge; /* a star beside the name, for solving all */
    Review *reviews;
    guint count; /* of those */
    GArray *texts, *grids, *ends;
    StringPool *pool;
    PdfDocument *pdf; /* borrowed while they are set */
};

static void placed_text_clear(void *text) {
    g_object_unref(((PlacedText *)text)->layout);
}

void pupil_pages_free(PupilPages *pages) {
    g_array_unref(pages->texts);
    g_array_unref(pages->grids);
    g_array_unref(pages->ends);
    g_string_chunk_free(pages->pool);
    g_free(pages->reviews);
    g_free(pages);
}

/* ---- Text ---- */

static TextStyle style_of(const PupilPages *pages, double size, bool is_bold) {
    return (TextStyle){
        .size = MAX(pages->type_size * size, book_smallest_type(&pages->options)), .is_bold = is_bold, .wraps = true};
}

static double place_layout(PupilPages *pages, PangoLayout *layout, TextStyle style, Token token, Box room) {
    PlacedText placed = {layout, style.ink, token, room.x, room.y, style.size};
    g_array_append_val(pages->texts, placed);
    return pdf_layout_height(layout);
}

static void embolden_heading(PangoLayout *layout) {
    const char *text = pango_layout_get_text(layout);
    const char *end = strchr(text, '\n');
    if (!end)
        return;
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
    bold->end_index = (guint)(end - text);
    pango_attr_list_insert(attributes, bold);
    pango_layout_set_attributes(layout, attributes);
}

/* Each of these returns the height that it takes. */
static double place_text(PupilPages *pages, const char *text, TextStyle style, Box room) {
    return place_layout(pages, pdf_layout_text(pages->pdf, text, style, room.width), style, TOKEN_NONE, room);
}

/* However long a name or title is, it leaves room for the rest. */
static double place_heading_text(PupilPages *pages, const char *text, TextStyle style, Box room) {
    style.wraps = false;
    PangoLayout *layout = pdf_layout_text(pages->pdf, text, style, room.width);
    pango_layout_set_height(layout, -MOST_HEADING_LINES);
    return place_layout(pages, layout, style, TOKEN_NONE, room);
}

static double place_comment(PupilPages *pages, ReviewLine comment, Box room) {
    TextStyle style = style_of(pages, 1, comment.token == TOKEN_STAR);
    room.x += style.size * TOKEN_INDENT;
    PangoLayout *layout = pdf_layout_text(pages->pdf, comment.text, style, room.width - style.size * TOKEN_INDENT);
    embolden_heading(layout);
    return place_layout(pages, layout, style, comment.token, room) + style.size * COMMENT_GAP;
}

/* The code is on the pupil's own sheet too, and tells namesakes apart. */
static double place_label(PupilPages *pages, const Review *review, Box room) {
    TextStyle style = style_of(pages, 1, true);
    TextStyle muted = style_of(pages, CODE_SIZE, false);
    muted.ink = INK_MUTED;
    muted.alignment = PANGO_ALIGN_RIGHT;
    const char *label = task_code_label(pages->options.words, review->task->code, pages->pool);
    const char *code = review->task->code;
    double height = place_text(pages, label, style, room);
    double needed = pdf_text_width(pages->pdf, label, style) + muted.size / 2 + pdf_text_width(pages->pdf, code, muted);
    bool shares_line = needed <= room.width;
    room.y += shares_line ? style.size - muted.size : height;
    double of_code = place_text(pages, code, muted, room);
    height += shares_line ? 0 : of_code;
    return height + style.size * COMMENT_GAP;
}

static void take_top(Box *room, double height) {
    box_take_top(room, height, 0);
}

/* ---- Pages ---- */

/* Every page bears the name, and only the first the greeting. Returns the room that is left. */
static Box begin_page(PupilPages *pages) {
    Box room = pages->area;
    double gap = pages->type_size * COMMENT_GAP;
    TextStyle muted = style_of(pages, 1, false);
    muted.ink = INK_MUTED;
    Box beside_badge = room;
    beside_badge.width -= pages->has_badge ? 2 * pages->type_size * BADGE_SIZE : 0;
    take_top(&room, place_heading_text(pages, pages->name, style_of(pages, NAME_SIZE, true), beside_badge));
    if (pages->title)
        take_top(&room, place_heading_text(pages, pages->title, muted, room));
    PageEnd end = {.rule_y = room.y + gap};
    g_array_append_val(pages->ends, end);
    take_top(&room, 3 * gap);
    if (pages->ends->len == 1)
        take_top(&room, place_text(pages, pages->greeting, style_of(pages, GREETING_SIZE, true), room) + 2 * gap);
    return room;
}

static void end_page(PupilPages *pages) {
    PageEnd *end = &g_array_index(pages->ends, PageEnd, pages->ends->len - 1);
    end->text_end = pages->texts->len;
    end->grid_end = pages->grids->len;
}

static GridFit fit_grid(const PupilPages *pages, const Review *review, double side) {
    BookOptions options = pages->options;
    options.symbols = review->task->symbols;
    return reviewed_grid_fit(&options, review->shown.shape, side);
}

static void place_grid(PupilPages *pages, const Review *review, GridFit fit, double x, double y) {
    PlacedGrid placed = {review, fit, x, y};
    g_array_append_val(pages->grids, placed);
}

/* Returns the height of the taller. */
static double place_side_by_side(PupilPages *pages, const Review *review, GridFit fit, Box room) {
    place_grid(pages, review, fit, room.x, room.y);
    double width = room.width - fit.side - pages->type_size * TOKEN_INDENT;
    Box beside = box_take_right(&room, width, 0);
    take_top(&beside, pages->type_size);
    take_top(&beside, place_label(pages, review, beside));
    for (int i = 0; i < review->comment_count; i++)
        take_top(&beside, place_comment(pages, review->comments[i], beside));
    return MAX(fit.side, beside.y - room.y);
}

/* One below another, each with its comments beside it. If they do not fit, nothing is placed. */
static bool place_rows(PupilPages *pages, const Review *reviews, guint count, Box room, double grid_share) {
    double gap = pages->type_size * PUZZLE_GAP;
    double side = MIN((room.height + gap) / count - gap, room.width * grid_share);
    for (guint i = 0; i < count; i++)
        if (!fit_grid(pages, &reviews[i], side).is_comfortable)
            return false;
    guint texts = pages->texts->len, grids = pages->grids->len;
    double bottom = box_bottom(room);
    for (guint i = 0; i < count; i++)
        room.y += place_side_by_side(pages, &reviews[i], fit_grid(pages, &reviews[i], side), room) + gap;
    if (room.y - gap <= bottom + pages->type_size * COMMENT_GAP)
        return true;
    g_array_set_size(pages->texts, texts);
    g_array_set_size(pages->grids, grids);
    return false;
}

/* Smaller grids leave the comments longer lines, and so fewer. */
static bool place_shared(PupilPages *pages, const Review *reviews, guint count, Box room) {
    static const double grid_shares[] = {GRID_SHARE, 0.42, 0.3};
    for (size_t i = 0; i < G_N_ELEMENTS(grid_shares); i++)
        if (place_rows(pages, reviews, count, room, grid_shares[i]))
            return true;
    return false;
}

static double comments_height(PupilPages *pages, const Review *review, Box room) {
    guint texts = pages->texts->len;
    double height = 0;
    for (int i = 0; i < review->comment_count; i++)
        height += place_comment(pages, review->comments[i], room);
    g_array_set_size(pages->texts, texts);
    return height;
}

/* With its comments below it. Rather than make the grid too small, they run on to a further page. */
static void place_alone(PupilPages *pages, const Review *review, Box room) {
    double gap = pages->type_size * PUZZLE_GAP;
    take_top(&room, place_label(pages, review, room));
    double left = room.height - gap - comments_height(pages, review, room);
    GridFit fit = fit_grid(pages, review, MIN(room.width, left));
    if (!fit.is_comfortable)
        fit = fit_grid(pages, review, MIN(room.width, room.height));
    place_grid(pages, review, fit, box_middle_x(room) - fit.side / 2, room.y);
    take_top(&room, fit.side + gap);
    for (int i = 0; i < review->comment_count; i++) {
        double height = place_comment(pages, review->comments[i], room);
        if (height > room.height + gap) {
            g_array_set_size(pages->texts, pages->texts->len - 1);
            end_page(pages);
            room = begin_page(pages);
            height = place_comment(pages, review->comments[i], room);
        }
        take_top(&room, height);
    }
}

/* Returns how many it has placed: as many as fit, unless fewer need no more pages. */
static guint place_page(PupilPages *pages, const Review *reviews, guint left, Box room) {
    guint tried = 0;
    for (guint most = MOST_ON_PAGE; most > 0; most--) {
        guint sheets = (left + most - 1) / most;
        guint count = (left + sheets - 1) / sheets;
        bool suits_rows = count > 1 || room.width > room.height * WIDE_PAGE;
        if (count != tried && suits_rows && place_shared(pages, reviews, count, room))
            return count;
        tried = count;
    }
    place_alone(pages, reviews, room);
    return 1;
}

static const char *printable_in(StringPool *pool, const char *text) {
    g_autofree char *printable = text ? printable_text(text) : NULL;
    return printable ? g_string_chunk_insert(pool, printable) : NULL;
}

static void choose_sizes(PupilPages *pages, Shape shape) {
    PaperSize paper = pages->options.paper;
    pages->scale = MIN(1, MIN(paper.width, paper.height) / SHORTEST_PAGE_SIDE);
    pages->area = box_inset((Box){0, 0, paper.width / pages->scale, paper.height / pages->scale}, MARGIN);
    double type_size = USUAL_TYPE;
    if (pages->count <= 2 && shape_side(shape) <= LARGEST_SMALL_GRID && pages->area.width > SHORTEST_PAGE_SIDE)
        type_size = pages->count == 1 ? LONE_TYPE : PAIR_TYPE;
    pages->type_size = MAX(type_size, book_smallest_type(&pages->options));
}

PupilPages *pupil_pages_new(PdfDocument *pdf, const BookOptions *options, const Marks *marks, guint first) {
    const Task *tasks = class_key_task(marks->key, first);
    PupilPages *pages = g_new(PupilPages, 1);
    *pages = (PupilPages){.options = *options,
                          .count = class_key_pupil_tasks(marks->key, first),
                          .texts = g_array_new(FALSE, FALSE, sizeof(PlacedText)),
                          .grids = g_array_new(FALSE, FALSE, sizeof(PlacedGrid)),
                          .ends = g_array_new(FALSE, FALSE, sizeof(PageEnd)),
                          .pool = pool_new(),
                          .pdf = pdf};
    g_array_set_clear_func(pages->texts, placed_text_clear);
    pages->options.is_large_print |= tasks->is_large_print;
    if (tasks->words)
        pages->options.words = tasks->words;
    pdf_set_language(pdf, &pages->options);
    choose_sizes(pages, tasks->analysis.givens.shape);
    pages->reviews = g_new(Review, pages->count);
    pages->has_badge = true;
    for (guint i = 0; i < pages->count; i++) {
        pages->reviews[i] = review_of(pages->options.words, &tasks[i], &marks->results[first + i], pages->pool);
        pages->has_badge &= pages->reviews[i].is_finished;
    }
    pages->name = printable_in(pages->pool, tasks->pupil);
    pages->title = printable_in(pages->pool, marks->key->title);
    pages->greeting = review_greeting(pages->options.words, pages->reviews, pages->count, pages->pool);
    for (guint placed = 0; placed < pages->count; end_page(pages))
        placed += place_page(pages, pages->reviews + placed, pages->count - placed, begin_page(pages));
    return pages;
}

/* ---- Drawing ---- */

/* A token stands level with the capitals of the first line. */
static void draw_text(PdfDocument *pdf, const PlacedText *text) {
    double side = text->size * TOKEN_SIZE;
    double baseline = text->y + (double)pango_layout_get_baseline(text->layout) / PANGO_SCALE;
    double top = baseline - (text->size * CAPITAL_HEIGHT + side) / 2;
    token_draw(pdf, text->token, (Box){text->x - text->size * TOKEN_INDENT, top, side, side});
    pdf_set_colour(pdf, text->ink);
    pdf_show_layout(pdf, text->layout, text->x, text->y);
}

static void draw_badge(const PupilPages *pages, PdfDocument *pdf) {
    double side = pages->type_size * BADGE_SIZE;
    token_draw(pdf, TOKEN_STAR, (Box){box_right(pages->area) - side - pages->type_size / 2, pages->area.y, side, side});
}

void pupil_pages_draw(const PupilPages *pages, PdfDocument *pdf) {
    guint text = 0, grid = 0;
    pdf_set_language(pdf, &pages->options);
    for (guint page = 0; page < pages->ends->len; page++) {
        const PageEnd *end = &g_array_index(pages->ends, PageEnd, page);
        cairo_save(pdf->cairo);
        pdf_mirror(pdf, pages->options.paper.width);
        cairo_scale(pdf->cairo, pages->scale, pages->scale);
        ornament_line(pdf, pages->area.x, end->rule_y, pages->area.width, INK_THIN_LINE, THINNEST_LINE);
        if (pages->has_badge)
            draw_badge(pages, pdf);
        for (; text < end->text_end; text++)
            draw_text(pdf, &g_array_index(pages->texts, PlacedText, text));
        for (; grid < end->grid_end; grid++) {
            const PlacedGrid *placed = &g_array_index(pages->grids, PlacedGrid, grid);
            reviewed_grid_draw(pdf, pages->options.words, placed->review, &placed->fit, placed->x, placed->y);
        }
        cairo_new_path(pdf->cairo);
        cairo_restore(pdf->cairo);
        cairo_show_page(pdf->cairo);
    }
}
