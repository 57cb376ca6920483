#include "lesson/card_column.h"

#include "print/design/ornaments.h"

/* A small grid's figure grows to this share of the page's width, or to squares of so many sizes of the text. */
#define LEAST_WIDTH_SHARE 0.33
#define LARGEST_SQUARE 3.6

/* A list's title is not left alone at the foot of a page: it needs so many sizes of the text. */
#define ROOM_FOR_LIST 7.0

static double square_for(const Handout *handout, const Card *card) {
    double filling = handout->room.width / card_figures_width(card);
    double grown = MIN(filling * LEAST_WIDTH_SHARE, handout->type * LARGEST_SQUARE);
    return MIN(filling, MAX(card_least_square(handout, card) * COMFORT, grown));
}

static double indent_for(const Handout *handout, const Card *card) {
    double indent = card_figures_width(card) * square_for(handout, card) + handout->type * CARD_GAP;
    return handout->room.width - indent < handout->type * NARROWEST_TEXT ? 0 : indent;
}

static void make_room(Handout *handout, double height) {
    double gap = handout->type * CARD_GAP;
    Box *room = &handout->room;
    if (height + gap > room->height && handout_is_worth_turning(handout)) {
        handout_new_page(handout);
    } else if (handout->has_cards) {
        ornament_line(handout->pdf, room->x, room->y + gap / 2, room->width, GREY_MIDDLE, 0);
        box_take_top(room, gap, 0);
    }
}

void card_column_add(Handout *handout, const Card *card) {
    Box *room = &handout->room;
    double square = square_for(handout, card);
    double indent = indent_for(handout, card);
    double height = card_height(handout, card, room->width, square, indent);
    make_room(handout, height);
    double for_words = indent > 0 ? 0 : card_height(handout, card, room->width, 0, 0);
    square = CLAMP((room->height - for_words) / figure_height(&card->figures[0]), 1, square);
    card_draw(handout, card, box_take_top(room, height, 0), square, indent);
}

/* As the card's text. Returns how many they are. */
static int put_items_beside(Handout *handout, Card *card, const char *const *items, int count) {
    double indent = indent_for(handout, card);
    double square = square_for(handout, card);
    double height = figure_height(&card->figures[0]) * square + handout->type;
    int taken = 0;
    for (; indent > 0 && taken < count; taken++) {
        const char *shorter = card->text;
        card->text = shorter ? pool_printf(handout->pool, "%s\n%s", shorter, items[taken]) : items[taken];
        if (card_height(handout, card, handout->room.width, square, indent) > height) {
            card->text = shorter;
            break;
        }
    }
    return taken;
}

/* Two columns of about one height, on this page. Returns how many items they hold. */
static int write_columns(Handout *handout, const char *const *items, int count) {
    TextStyle style = handout_text_style(handout);
    Box room = handout->room;
    double width = (room.width - handout->type * CARD_GAP) / 2;
    double total = 0;
    for (int i = 0; i < count; i++)
        total += pdf_text_height(handout->pdf, items[i], style, width);
    double heights[2] = {0, 0};
    int done = 0;
    for (int column = 0; column < 2; column++) {
        double x = column ? box_right(room) - width : room.x;
        while (done < count && (column || heights[0] < total / 2)) {
            /* What is too long even for an empty page must not hold up the rest. */
            bool must_go_here = !handout->has_cards && !done;
            if (!must_go_here &&
                heights[column] + pdf_text_height(handout->pdf, items[done], style, width) > room.height)
                break;
            heights[column] += pdf_write_text(handout->pdf, items[done++], style, x, room.y + heights[column], width);
        }
    }
    handout->has_cards = true;
    box_take_top(&handout->room, MAX(heights[0], heights[1]), 0);
    return done;
}

void card_column_add_list(Handout *handout, Card *card, const char *const *items, int count) {
    int done = 0;
    if (card->figure_count) {
        done = put_items_beside(handout, card, items, count);
        card_column_add(handout, card);
        box_take_top(&handout->room, done < count ? handout->type / 2 : 0, 0);
    } else {
        make_room(handout, handout->type * ROOM_FOR_LIST);
        card_draw(handout, card, box_take_top(&handout->room, card_height(handout, card, handout->room.width, 0, 0), 0),
                  0, 0);
    }
    done += write_columns(handout, items + done, count - done);
    while (done < count) {
        handout_new_page(handout);
        done += write_columns(handout, items + done, count - done);
    }
}
