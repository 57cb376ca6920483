#include "lesson/card_pages.h"

#include "model/drawing.h"

enum { MOST_ON_PAGE = 12, MOST_ACROSS = 4 };

/* In sizes of the text. */
#define WIDEST_CARD_GAP 4.0
#define GAP_BESIDE_SQUARES_APART 5.0

/* Unless a figure needs more. One without labels is to be written in, or is for young eyes. */
#define LARGEST_SQUARE (26 * MILLIMETRE)
#define LARGEST_LABELLED_SQUARE (20 * MILLIMETRE)

/* A card that would be smaller than this share of its legible size waits for an empty page. */
#define WORST_FIT 0.8

#define SHARE_WORTH_FILLING 0.35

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

typedef struct {
    Handout *handout;
    const Card *cards;
    int count;
    double height; /* of the page that they may take */
} CardPage;

/* With no labels between them, two grids whose squares stand apart would look like one. */
static double column_gap(const CardPage *page) {
    const Figure *figure = &page->cards[0].figures[0];
    bool would_merge = drawing_stands_apart(figure->shown.shape) && !figure->has_labels;
    return page->handout->type * (would_merge ? GAP_BESIDE_SQUARES_APART : CARD_GAP);
}

static double column_width(const CardPage *page, int across) {
    return (page->handout->room.width - (across - 1) * column_gap(page)) / across;
}

static int rows_of(const CardPage *page, int across) {
    return (page->count + across - 1) / across;
}

static double square_of(const CardPage *page, const Card *card, const CardLayout *layout) {
    double least = card_least_square(page->handout, card);
    double largest = MAX(least, card->figures[0].has_labels ? LARGEST_LABELLED_SQUARE : LARGEST_SQUARE);
    return MIN(MIN(largest, layout->scale * least), layout->figure_width / card_figures_width(card));
}

static double indent_of(const CardPage *page, const Card *card, const CardLayout *layout) {
    if (!layout->has_text_beside)
        return 0;
    return card_figures_width(card) * square_of(page, card, layout) + page->handout->type * CARD_GAP;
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
        double fit = square_of(page, card, &layout) / card_least_square(handout, card);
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
            Box box = {strip.x + column * (width + column_gap(page)), strip.y, width, strip.height};
            card_draw(handout, card, box, square_of(page, card, &layout), indent_of(page, card, &layout));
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
        if (layout.fit < WORST_FIT && handout_is_worth_turning(handout)) {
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

bool cards_can_follow(Handout *handout, const GArray *cards, double heading) {
    CardPage page = {handout, &g_array_index(cards, Card, 0), 1, handout->room.height - heading};
    return handout->room.height > handout->options->paper.height * SHARE_WORTH_FILLING && best_layout(&page).fit >= 1;
}
