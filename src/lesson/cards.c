#include "lesson/cards.h"

#include "print/design/ornaments.h"

#include <math.h>

enum { MOST_ON_PAGE = 12, MOST_ACROSS = 4 };

/* In sizes of the text. */
#define CARD_GAP 1.4
#define WIDEST_CARD_GAP 4.0
#define TEXT_GAP 0.45
#define BLANK_HEIGHT 1.9
#define NARROWEST_TEXT 13.0

/* Between the figures of a card, as a share of the width of one. */
#define FIGURE_GAP 0.1

/* Unless a figure needs more. One without labels is to be written in, or is for young eyes. */
#define LARGEST_SQUARE (26 * MILLIMETRE)
#define LARGEST_LABELLED_SQUARE (20 * MILLIMETRE)

/* A card that would be smaller than this share of its legible size waits for an empty page. */
#define WORST_FIT 0.8

#define NEGLIGIBLE_SHRINKAGE 0.95

/* The most of a page that its title and introduction usually take. */
#define HEAD_SHARE 0.25

/* A card that stands alone is so much larger than it must be, and takes about this share of the page's width. */
#define COMFORT 1.1
#define LEAST_WIDTH_SHARE 0.43
#define LARGEST_LONE_SQUARE 4.0 /* in sizes of the text */

/* The scale of a page's figures is found to within one part in 2 to this power. */
enum { HALVINGS = 8 };
#define LARGEST_SCALE 6.0

/* How some cards share a page. */
typedef struct {
    int across;
    bool has_text_beside;
    double figure_width; /* the most that any figure may take */
    double scale;        /* of each square, from its least legible size, as far as that width allows */
    double fit;          /* the least share of that size which any square then has; 0 if they do not fit at all */
    double mean_fit;
} CardLayout;

GArray *cards_new(void) {
    return g_array_new(FALSE, TRUE, sizeof(Card));
}

Card *cards_add(GArray *cards, const char *title, const char *text) {
    g_array_set_size(cards, cards->len + 1);
    Card *card = &g_array_index(cards, Card, cards->len - 1);
    card->figure_count = 1;
    card->title = title;
    card->text = text;
    return card;
}

/* ---- One card ---- */

/* In squares. */
static double figures_width(const Card *card) {
    return figure_width(&card->figures[0]) * (card->figure_count + (card->figure_count - 1) * FIGURE_GAP);
}

/* What no page is wide enough for must not keep a card from sharing one. */
static double least_square(const Handout *handout, const Card *card) {
    return MIN(figure_least_square(&card->figures[0], book_smallest_type(handout->options)),
               handout->room.width / figures_width(card));
}

static bool is_cramped(const Handout *handout, const Card *card, double square) {
    Figure figure = card->figures[0];
    figure.is_close_up = figure.is_puzzle = false;
    return square < figure_least_square(&figure, book_smallest_type(handout->options)) * NEGLIGIBLE_SHRINKAGE;
}

static TextStyle title_style(const Handout *handout) {
    TextStyle style = handout_text_style(handout);
    style.is_bold = true;
    return style;
}

static double title_height(Handout *handout, const Card *card, double width) {
    return card->title ? pdf_text_height(handout->pdf, card->title, title_style(handout), width) : 0;
}

static double text_height(Handout *handout, const Card *card, double width) {
    return card->text ? pdf_text_height(handout->pdf, card->text, handout_text_style(handout), width) : 0;
}

/* All but its figures, with the gaps above and below those. */
static double words_height(Handout *handout, const Card *card, double width) {
    double height = title_height(handout, card, width) + text_height(handout, card, width);
    for (int i = 0; i < MAX_BLANKS && card->blanks[i]; i++)
        height += handout->type * BLANK_HEIGHT;
    return height + handout->type * TEXT_GAP * (card->text || card->blanks[0] ? 2 : 1);
}

static void draw_title(Handout *handout, const Card *card, Box *box) {
    if (card->title)
        box->y += pdf_write_text(handout->pdf, card->title, title_style(handout), box->x, box->y, box->width);
    box->y += handout->type * TEXT_GAP;
}

static void draw_text(Handout *handout, const Card *card, Box box) {
    if (card->text)
        box.y += pdf_write_text(handout->pdf, card->text, handout_text_style(handout), box.x, box.y, box.width);
    for (int i = 0; i < MAX_BLANKS && card->blanks[i]; i++)
        handout_draw_blank(handout, card->blanks[i], box_take_top(&box, handout->type * BLANK_HEIGHT, 0));
}

static void draw_figures(Handout *handout, const Card *card, double x, double y, double square) {
    handout->is_cramped |= is_cramped(handout, card, square);
    for (int i = 0; i < card->figure_count; i++)
        figure_draw(handout->pdf, &card->figures[i],
                    x + i * figure_width(&card->figures[0]) * (1 + FIGURE_GAP) * square, y, square,
                    book_smallest_type(handout->options));
}

/* `indent` is how far from the card's left edge its words begin, if they stand beside its figures; or else 0. */
static double card_height(Handout *handout, const Card *card, double width, double square, double indent) {
    double of_figure = figure_height(&card->figures[0]) * square;
    double of_words = words_height(handout, card, width - indent);
    return indent > 0 ? MAX(of_figure, of_words) : of_figure + of_words;
}

static void draw_card(Handout *handout, const Card *card, Box box, double square, double indent) {
    if (indent > 0) {
        draw_figures(handout, card, box.x, box.y, square);
        Box words = box_take_right(&box, box.width - indent, 0);
        draw_title(handout, card, &words);
        draw_text(handout, card, words);
        return;
    }
    double margin = (box.width - figures_width(card) * square) / 2;
    if (!card->text && title_height(handout, card, box.width - 2 * margin) <= title_height(handout, card, box.width))
        box = (Box){box.x + margin, box.y, box.width - 2 * margin, box.height};
    draw_title(handout, card, &box);
    draw_figures(handout, card, box.x, box.y, square);
    box.y += figure_height(&card->figures[0]) * square + handout->type * TEXT_GAP;
    draw_text(handout, card, box);
}

/* A page that has only its head would be left nearly empty. */
static bool is_worth_turning(const Handout *handout) {
    return handout->room.y > handout->options->paper.height * HEAD_SHARE;
}

void card_append(Handout *handout, const Card *card) {
    Box *room = &handout->room;
    double gap = handout->type * CARD_GAP;
    double square = MAX(least_square(handout, card) * COMFORT, room->width * LEAST_WIDTH_SHARE / figures_width(card));
    square = MIN(square, MIN(room->width / figures_width(card), LARGEST_LONE_SQUARE * handout->type));
    double indent = figures_width(card) * square + gap;
    if (room->width - indent < handout->type * NARROWEST_TEXT)
        indent = 0;
    double height = card_height(handout, card, room->width, square, indent);
    if (height > room->height && is_worth_turning(handout))
        handout_new_page(handout);
    else if (handout->has_cards)
        ornament_line(handout->pdf, room->x, room->y - gap / 2, room->width, GREY_MIDDLE, 0);
    double for_words = indent > 0 ? 0 : words_height(handout, card, room->width);
    square = CLAMP((room->height - for_words) / figure_height(&card->figures[0]), 1, square);
    draw_card(handout, card, box_take_top(room, height, gap), square, indent);
    handout->has_cards = true;
}

/* ---- Several on a page ---- */

typedef struct {
    Handout *handout;
    const Card *cards;
    int count;
    double height; /* of the page that they may take */
} CardPage;

static double column_width(const CardPage *page, int across) {
    return (page->handout->room.width - (across - 1) * page->handout->type * CARD_GAP) / across;
}

static int rows_of(const CardPage *page, int across) {
    return (page->count + across - 1) / across;
}

static double square_of(const CardPage *page, const Card *card, const CardLayout *layout) {
    double least = least_square(page->handout, card);
    double largest = MAX(least, card->figures[0].has_labels ? LARGEST_LABELLED_SQUARE : LARGEST_SQUARE);
    return MIN(MIN(largest, layout->scale * least), layout->figure_width / figures_width(card));
}

static double indent_of(const CardPage *page, const Card *card, const CardLayout *layout) {
    if (!layout->has_text_beside)
        return 0;
    return figures_width(card) * square_of(page, card, layout) + page->handout->type * CARD_GAP;
}

static double row_height(const CardPage *page, const CardLayout *layout, int row) {
    double height = 0;
    for (int i = row * layout->across; i < MIN(page->count, (row + 1) * layout->across); i++) {
        const Card *card = &page->cards[i];
        double of_card = card_height(page->handout, card, column_width(page, layout->across),
                                     square_of(page, card, layout), indent_of(page, card, layout));
        height = MAX(height, of_card);
    }
    return height;
}

/* Without the gaps between them. */
static double rows_height(const CardPage *page, const CardLayout *layout) {
    double height = 0;
    for (int row = 0; row < rows_of(page, layout->across); row++)
        height += row_height(page, layout, row);
    return height;
}

static double layout_height(const CardPage *page, const CardLayout *layout) {
    return rows_height(page, layout) + (rows_of(page, layout->across) - 1) * page->handout->type * CARD_GAP;
}

static CardLayout try_layout(const CardPage *page, int across, bool has_text_beside) {
    Handout *handout = page->handout;
    double width = column_width(page, across);
    CardLayout layout = {.across = across, .has_text_beside = has_text_beside, .figure_width = width};
    if (has_text_beside)
        layout.figure_width -= handout->type * (NARROWEST_TEXT + CARD_GAP);
    if (layout.figure_width <= 0 || (page->cards[0].text && width < handout->type * NARROWEST_TEXT))
        return layout;
    for (int halving = 1; halving <= HALVINGS; halving++) {
        CardLayout larger = layout;
        larger.scale += LARGEST_SCALE / (1 << halving);
        if (layout_height(page, &larger) <= page->height)
            layout = larger;
    }
    layout.fit = LARGEST_SCALE;
    for (const Card *card = page->cards; card < page->cards + page->count; card++) {
        double fit = square_of(page, card, &layout) / least_square(handout, card);
        layout.fit = MIN(layout.fit, fit);
        layout.mean_fit += fit / page->count;
    }
    return layout;
}

static CardLayout best_layout(const CardPage *page) {
    CardLayout best = try_layout(page, 1, false);
    for (int across = page->cards[0].text ? 1 : 2; across <= MIN(page->count, MOST_ACROSS); across++) {
        CardLayout layout = try_layout(page, across, across == 1);
        bool are_legible = layout.fit >= 1 && best.fit >= 1;
        if (are_legible ? layout.fit + layout.mean_fit > best.fit + best.mean_fit : layout.fit > best.fit)
            best = layout;
    }
    return best;
}

static void draw_page(const CardPage *page, CardLayout layout) {
    Handout *handout = page->handout;
    layout.scale = MAX(layout.scale, LARGEST_SCALE / (1 << HALVINGS));
    int rows = rows_of(page, layout.across);
    double gap = CLAMP((page->height - rows_height(page, &layout)) / rows, handout->type * CARD_GAP,
                       handout->type * WIDEST_CARD_GAP);
    double width = column_width(page, layout.across);
    for (int row = 0; row < rows; row++) {
        Box strip = box_take_top(&handout->room, row_height(page, &layout, row), row + 1 < rows ? gap : handout->type);
        for (int column = 0; column < layout.across && row * layout.across + column < page->count; column++) {
            const Card *card = &page->cards[row * layout.across + column];
            Box box = {strip.x + column * (width + handout->type * CARD_GAP), strip.y, width, strip.height};
            draw_card(handout, card, box, square_of(page, card, &layout), indent_of(page, card, &layout));
        }
    }
}

/* As many as are legible, or fewer if that shares them out more evenly among the same number of pages. */
static int count_for_page(CardPage page) {
    int left = page.count;
    page.count = MIN(left, MOST_ON_PAGE);
    while (page.count > 1 && best_layout(&page).fit < 1)
        page.count--;
    int pages = (left + page.count - 1) / page.count;
    return (left + pages - 1) / pages;
}

void cards_fill_pages(Handout *handout, const GArray *cards, double spare) {
    int done = 0;
    while (done < (int)cards->len) {
        CardPage page = {handout, &g_array_index(cards, Card, done), (int)cards->len - done, handout->room.height};
        page.count = count_for_page(page);
        CardLayout layout = best_layout(&page);
        if (layout.fit < WORST_FIT && is_worth_turning(handout)) {
            handout_new_page(handout);
            continue;
        }
        done += page.count;
        CardPage shorter = page;
        shorter.height -= spare;
        if (spare > 0 && done == (int)cards->len && best_layout(&shorter).fit >= 1)
            draw_page(&shorter, best_layout(&shorter));
        else
            draw_page(&page, layout);
        if (done < (int)cards->len)
            handout_new_page(handout);
    }
}

double cards_least_height(Handout *handout, const GArray *cards, double most) {
    CardPage page = {handout, &g_array_index(cards, Card, 0), (int)cards->len, most};
    if (page.count > MOST_ON_PAGE)
        return 0;
    CardLayout layout = best_layout(&page);
    if (layout.fit < 1)
        return 0;
    layout.scale = MIN(layout.scale, COMFORT);
    return layout_height(&page, &layout);
}
