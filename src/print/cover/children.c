/* The children's cover: sunbeams over green hills, letters of many colours, and a pencil who is glad to see them. */
#include "print/cover/back.h"
#include "print/cover/designs.h"
#include "print/cover/front.h"
#include "print/cover/playthings.h"

#include <math.h>

enum {
    SKY = 0x4fc3f0,
    NIGHT = 0x1d2b53,
    FAR_GRASS = 0x9ada5c,
    NEAR_GRASS = 0x5fc04c,
    SUN = 0xffd23c,
    BERRY = 0xd81e5b
};
enum { BEAMS = 18 };

#define MARGIN 6.0
#define SIGN_PADDING 3.6
#define SIGN_RADIUS 6.0
#define SHADOW 1.1
#define CARD_PADDING 2.6
#define CARD_RADIUS 3.0
#define TITLE_SIZE 14.0
#define SUBTITLE_SIZE 3.7
#define AUTHOR_SIZE 3.6
#define FLASH_SIZE 4.2
#define HEADING_GAP 3.0
#define HILL_HEIGHT 4.0
#define STAR_RADIUS 3.8
#define PICTURE_SHARE 0.8
#define CARD_DEGREES (-4)
#define PENCIL_DEGREES 7

static const Tints tints = {{0xfff2a8, 0xffd6e4, 0xd2f0ff, 0xd9f5c4}, .go_by_box = true};

/* Each is dark enough to be read on white. */
static const uint32_t letter_colours[] = {BERRY, 0xe56b00, 0x2b9134, 0x1778d2, 0x8440c4};

static void draw_beams(const Wrap *wrap, Box centre) {
    cairo_t *cairo = wrap->pdf->cairo;
    double reach = wrap->whole.width + wrap->whole.height;
    for (int beam = 0; beam < BEAMS; beam++) {
        double angle = 2 * G_PI * beam / BEAMS;
        cairo_move_to(cairo, centre.x, centre.y);
        cairo_arc(cairo, centre.x, centre.y, reach, angle, angle + G_PI / BEAMS);
        cairo_close_path(cairo);
    }
    pdf_set_colour(wrap->pdf, colour_tone(wrap->ground, 0.16));
    cairo_fill(cairo);
}

/* A wave of hills across the whole wrap, with a crest at `crest`. */
static void draw_hills(const Wrap *wrap, double crest, double top, uint32_t colour) {
    cairo_t *cairo = wrap->pdf->cairo;
    double half = wrap->front.width / 2;
    double levels[] = {top, top + 2 * HILL_HEIGHT * wrap->unit};
    double start = crest - 2 * half * ceil(crest / (2 * half));
    cairo_move_to(cairo, start, wrap->whole.height);
    cairo_line_to(cairo, start, top);
    int slope = 0;
    for (; start + slope * half < wrap->whole.width; slope++) {
        double x = start + slope * half;
        double to = levels[(slope + 1) % 2];
        cairo_curve_to(cairo, x + half * 2 / 5, levels[slope % 2], x + half * 3 / 5, to, x + half, to);
    }
    cairo_line_to(cairo, start + slope * half, wrap->whole.height);
    pdf_set_colour(wrap->pdf, colour);
    cairo_fill(cairo);
}

static void draw_sign(const Wrap *wrap, Box sign, double radius) {
    Box shadow = sign;
    shadow.y += SHADOW * wrap->unit;
    wrap_fill_rounded(wrap, box_inset(shadow, -SHADOW * wrap->unit / 2), (radius + SHADOW / 2) * wrap->unit, NIGHT);
    wrap_fill_rounded(wrap, box_inset(sign, -SHADOW * wrap->unit / 2), (radius + SHADOW / 2) * wrap->unit, NIGHT);
    wrap_fill_rounded(wrap, sign, radius * wrap->unit, PDF_WHITE);
}

static PangoAttribute *colour_attribute(uint32_t colour) {
    enum { TO_16_BITS = 0x101 };
    return pango_attr_foreground_new((guint16)((colour >> 16 & 0xff) * TO_16_BITS),
                                     (guint16)((colour >> 8 & 0xff) * TO_16_BITS),
                                     (guint16)((colour & 0xff) * TO_16_BITS));
}

/* A letter's accents have its colour. */
static void write_in_colours(const Wrap *wrap, const Lettering *title, Box room, double y) {
    g_autoptr(PangoLayout) layout = pdf_layout_text(wrap->pdf, title->text, title->style, title->width);
    g_autoptr(PangoAttrList) colours = pango_attr_list_copy(pango_layout_get_attributes(layout));
    const char *text = pango_layout_get_text(layout);
    size_t letters = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_isspace(character) || g_unichar_iszerowidth(character) || g_unichar_ismark(character))
            continue;
        PangoAttribute *colour = colour_attribute(letter_colours[letters++ % G_N_ELEMENTS(letter_colours)]);
        colour->start_index = (guint)(at - text);
        pango_attr_list_change(colours, colour);
    }
    pango_layout_set_attributes(layout, colours);
    pdf_show_layout(wrap->pdf, layout, lettering_left(title, room), y - title->rise);
}

static TextStyle rounded(const Wrap *wrap, double size, uint32_t ink) {
    return (TextStyle){
        .face = FACE_DISPLAY, .size = size * wrap->unit, .is_bold = true, .ink = ink, .alignment = PANGO_ALIGN_CENTER};
}

static void write_heading(Wrap *wrap, Box room) {
    double padding = SIGN_PADDING * wrap->unit;
    Box inside = box_inset(room, padding);
    FrontHeading heading = front_fit_heading(wrap, inside, rounded(wrap, TITLE_SIZE, NIGHT),
                                             rounded(wrap, SUBTITLE_SIZE, NIGHT), HEADING_GAP * wrap->unit);
    inside = box_centred(inside, inside.width, heading.height);
    Box sign = box_inset(inside, -padding);
    draw_sign(wrap, sign, SIGN_RADIUS);
    write_in_colours(wrap, &heading.title, inside, inside.y);
    lettering_write(wrap, &heading.subtitle, inside, inside.y + heading.title.height + heading.gap);
    playthings_draw_star(wrap, sign.x + padding / 4, sign.y + padding / 4, STAR_RADIUS * wrap->unit, SUN, NIGHT);
}

/* The pencil stands at the card's right, and the two share the picture's place. */
static void draw_picture(const Wrap *wrap, Box picture) {
    double unit = wrap->unit;
    double pencil_width = picture.width / 6;
    Box card = box_inset(picture, front_is_wide(wrap) ? pencil_width * 2 / 3 : 2 * unit);
    card.x -= pencil_width / 2;
    wrap_save_and_turn(wrap, card, CARD_DEGREES);
    draw_sign(wrap, card, CARD_RADIUS);
    sample_draw(wrap, sample_for_front(wrap->plan), box_inset(card, CARD_PADDING * unit), &tints);
    cairo_restore(wrap->pdf->cairo);
    Box pencil = {box_right(card) + 2 * unit, card.y + card.height / 5, pencil_width, card.height * 3 / 4};
    wrap_save_and_turn(wrap, pencil, PENCIL_DEGREES);
    playthings_draw_pencil(wrap, pencil, NIGHT);
    cairo_restore(wrap->pdf->cairo);
    playthings_draw_star(wrap, box_right(pencil) - unit, card.y + card.height / 12, STAR_RADIUS * unit, SUN, NIGHT);
}

static void write_author(Wrap *wrap, Box room) {
    double padding = room.height / 2;
    Box inside = box_centred(room, room.width - 2 * padding, room.height - wrap->unit);
    Lettering author =
        lettering_fit(wrap, wrap->options->author, rounded(wrap, AUTHOR_SIZE, PDF_WHITE), inside, "author");
    if (!author.text)
        return;
    wrap_fill_rounded(wrap, box_centred(room, author.width + 2 * padding, room.height), padding, NIGHT);
    lettering_write(wrap, &author, inside, box_centred(room, 0, author.height).y);
}

static void draw_landscape(Wrap *wrap, Box picture) {
    double unit = wrap->unit;
    draw_beams(wrap, box_centred(picture, 0, 0));
    double horizon = box_bottom(wrap->front) - wrap->front.height / 4;
    playthings_draw_cloud(wrap, wrap->front.x + 9 * unit, picture.y + 12 * unit, 16 * unit);
    playthings_draw_cloud(wrap, box_right(wrap->front) - 2 * unit, wrap->front.y + 7 * unit, 22 * unit);
    playthings_draw_cloud(wrap, wrap->back.x + 4 * unit, wrap->back.y + 6 * unit, 22 * unit);
    draw_hills(wrap, wrap->front.x + wrap->front.width / 8, horizon, FAR_GRASS);
    draw_hills(wrap, wrap->front.x + wrap->front.width * 3 / 4, horizon + 2 * HILL_HEIGHT * unit, NEAR_GRASS);
    /* The spine's ink suits the sky, and may not suit the grass. */
    wrap->spine.height = horizon + COVER_MARGIN - wrap->spine.y;
}

static void draw(Wrap *wrap) {
    double margin = MAX(COVER_MARGIN, MARGIN * wrap->unit);
    FrontLayout layout = front_lay_out(wrap, box_inset(wrap->front, margin), PICTURE_SHARE);
    draw_landscape(wrap, layout.picture);
    front_write_flash(wrap, layout.flash, rounded(wrap, FLASH_SIZE, PDF_WHITE), BERRY, layout.flash.height / 2);
    write_heading(wrap, layout.heading);
    draw_picture(wrap, layout.picture);
    write_author(wrap, layout.author);
    Box sign = back_room(wrap, margin);
    draw_sign(wrap, sign, SIGN_RADIUS);
    BackLook look = {.heading = rounded(wrap, 0, BERRY),
                     .ink = NIGHT,
                     .bullets = BERRY,
                     .card = PDF_WHITE,
                     .radius = CARD_RADIUS,
                     .tints = &tints};
    back_write(wrap, box_inset(sign, SIGN_PADDING * wrap->unit), &look);
}

const CoverDesign childrens_cover = {SKY, draw};
