#include "lesson/card.h"

#include "model/drawing.h"
#include "model/palette.h"
#include "print/design/ornaments.h"

/* In sizes of the text. */
#define TEXT_GAP 0.45
#define BLANK_HEIGHT 1.9

/* Between the figures of a card, as a share of the width of one. */
#define FIGURE_GAP 0.18
#define GAP_OF_SQUARES_APART 0.3

/* The dotted line in that gap, in points. */
#define DIVIDER_THICKNESS 1.4
#define DIVIDER_PERIOD 4.0

#define NEGLIGIBLE_SHRINKAGE 0.95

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

/* Two grids whose squares stand apart would look like one. */
static double figure_gap(const Card *card) {
    return drawing_stands_apart(card->figures[0].shown.shape) ? GAP_OF_SQUARES_APART : FIGURE_GAP;
}

double card_figures_width(const Card *card) {
    return figure_width(&card->figures[0]) * (card->figure_count + (card->figure_count - 1) * figure_gap(card));
}

double card_least_square(const Handout *handout, const Card *card) {
    return MIN(figure_least_square(&card->figures[0], book_smallest_type(handout->options)),
               handout->room.width / card_figures_width(card));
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
    handout->is_cramped |= card->figure_count && is_cramped(handout, card, square);
    for (int i = 0; i < card->figure_count; i++)
        figure_draw(handout->pdf, &card->figures[i],
                    x + i * figure_width(&card->figures[0]) * (1 + figure_gap(card)) * square, y, square,
                    book_smallest_type(handout->options));
    if (card->figure_count > 1) {
        cairo_move_to(handout->pdf->cairo, x + card_figures_width(card) * square / 2, y);
        cairo_rel_line_to(handout->pdf->cairo, 0, figure_height(&card->figures[0]) * square);
        ornament_dots(handout->pdf, INK_MUTED, DIVIDER_THICKNESS, DIVIDER_PERIOD);
    }
}

double card_height(Handout *handout, const Card *card, double width, double square, double indent) {
    double of_figure = figure_height(&card->figures[0]) * square;
    double of_words = words_height(handout, card, width - indent);
    return indent > 0 ? MAX(of_figure, of_words) : of_figure + of_words;
}

void card_draw(Handout *handout, const Card *card, Box box, double square, double indent) {
    handout->has_cards = true;
    if (indent > 0) {
        draw_figures(handout, card, box.x, box.y, square);
        Box words = box_take_right(&box, box.width - indent, 0);
        draw_title(handout, card, &words);
        draw_text(handout, card, words);
        return;
    }
    double margin = (box.width - card_figures_width(card) * square) / 2;
    if (card->figure_count && !card->text &&
        title_height(handout, card, box.width - 2 * margin) <= title_height(handout, card, box.width))
        box = (Box){box.x + margin, box.y, box.width - 2 * margin, box.height};
    draw_title(handout, card, &box);
    draw_figures(handout, card, box.x, box.y, square);
    box.y += figure_height(&card->figures[0]) * square + handout->type * TEXT_GAP;
    draw_text(handout, card, box);
}
