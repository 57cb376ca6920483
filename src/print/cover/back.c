#include "print/cover/back.h"

#include "print/cover/blurb.h"
#include "print/logo.h"
#include "report/terms.h"

/* Where KDP prints the barcode: so far from the spine and the foot. IngramSpark's is smaller. */
#define BARCODE_WIDTH (2 * INCH)
#define BARCODE_HEIGHT (1.2 * INCH)
#define BARCODE_MARGIN (0.25 * INCH)
#define BARCODE_RIM 2.0
#define ISBN_SIZE 8.0
#define ISBN_HEIGHT 14.0
#define LOGO_PADDING 6.0

/* In the wrap's units. */
#define HEADING_SIZE 6.0
#define TEXT_SIZE 3.1
#define LARGE_PRINT_TEXT_SIZE 3.4
#define CAPTION_SIZE 2.1
#define CARD_PADDING 1.0
#define GAP 3.5

/* Shares of the room's height. */
#define HEADING_SHARE 0.2
#define LARGEST_SAMPLE_SHARE 0.45

/* In sizes of the text's type. */
#define PARAGRAPH_GAP 0.8
#define POINT_GAP 0.3
#define POINT_INDENT 1.2
#define BULLET_SIDE 0.42
#define CAPTION_LINE 1.9

#define TYPE_STEP 0.5
#define SMALLEST_TEXT_BESIDE_SAMPLES 10.0

/* A room so many times as wide as high has its sample beside the text. */
#define WIDE_ROOM 1.5

/* ---- The foot ---- */

/* A booklet is not for sale, unless it has an ISBN. */
static bool has_barcode(const Wrap *wrap) {
    return !wrap->options->printing.is_booklet || wrap->options->isbn;
}

/* With the line for the ISBN above it. */
static Box barcode_label(const Wrap *wrap) {
    double height = BARCODE_HEIGHT + (wrap->options->isbn ? ISBN_HEIGHT : 0);
    Box place = {box_right(wrap->back) - BARCODE_MARGIN - BARCODE_WIDTH,
                 box_bottom(wrap->back) - BARCODE_MARGIN - height, BARCODE_WIDTH, height};
    return box_inset(place, -BARCODE_RIM);
}

Box back_room(const Wrap *wrap, double margin) {
    Box room = box_inset(wrap->back, margin);
    if (has_barcode(wrap) || wrap->options->logo)
        room.height = barcode_label(wrap).y - GAP * wrap->unit - room.y;
    return room;
}

/* On white, for which most logos are made; or else on black. */
static void draw_logo(const Wrap *wrap, const Logo *logo) {
    LogoLook look = {.background = PDF_WHITE};
    if (!logo_shows(logo, look))
        look.background = PDF_BLACK;
    Box label = barcode_label(wrap);
    double left = wrap->back.x + COVER_MARGIN;
    double widest = MIN(label.x - GAP * wrap->unit - left, BARCODE_WIDTH) - 2 * LOGO_PADDING;
    double width = MIN(widest, (BARCODE_HEIGHT * 2 / 3) * logo_aspect(logo));
    double height = width / logo_aspect(logo);
    Box place = {left + LOGO_PADDING, box_bottom(label) - LOGO_PADDING - height, width, height};
    wrap_fill(wrap, box_inset(place, -LOGO_PADDING), look.background);
    pdf_save_unmirrored(wrap->pdf, place.x, width);
    logo_draw(logo, wrap->pdf->cairo, place.x, place.y, width, height, look);
    cairo_restore(wrap->pdf->cairo);
}

void back_draw_foot(Wrap *wrap) {
    const BookOptions *options = wrap->options;
    if (options->logo)
        draw_logo(wrap, options->logo);
    if (!has_barcode(wrap))
        return;
    Box label = barcode_label(wrap);
    wrap_fill(wrap, label, PDF_WHITE);
    if (options->isbn)
        wrap_write_within(wrap, pool_printf(wrap->pool, TR(options->words, "ISBN %s"), options->isbn),
                          (TextStyle){.size = ISBN_SIZE, .alignment = PANGO_ALIGN_CENTER},
                          (Box){label.x, label.y + BARCODE_RIM, label.width, ISBN_HEIGHT}, "isbn");
}

/* ---- The text ---- */

typedef struct {
    Wrap *wrap;
    const BackLook *look;
    const GArray *lines; /* of BlurbLine */
    TextStyle style;
} BackText;

/* Points stand flush with each other, even where the list as a whole is centred. */
static Box room_for_points(const BackText *text, Box room) {
    double indent = POINT_INDENT * text->style.size;
    int widest = 0;
    for (guint i = 0; i < text->lines->len; i++) {
        const BlurbLine *line = &g_array_index(text->lines, BlurbLine, i);
        if (!line->is_point)
            continue;
        g_autoptr(PangoLayout) layout = pdf_layout_text(text->wrap->pdf, line->text, text->style, room.width - indent);
        int width;
        pango_layout_get_size(layout, &width, NULL);
        widest = MAX(widest, width);
    }
    if (text->style.alignment == PANGO_ALIGN_CENTER)
        room = box_centred(room, MIN(room.width, indent + (double)widest / PANGO_SCALE + 1), room.height);
    return (Box){room.x + indent, room.y, room.width - indent, room.height};
}

static void draw_bullet(const BackText *text, TextStyle style, double left, double top) {
    g_autoptr(PangoLayout) layout = pdf_layout_text(text->wrap->pdf, "x", style, 0);
    double baseline = top + (double)pango_layout_get_baseline(layout) / PANGO_SCALE;
    double side = BULLET_SIDE * style.size;
    Box bullet = {left - POINT_INDENT * style.size, baseline - side * 5 / 4, side, side};
    wrap_fill_rounded(text->wrap, bullet, text->look->radius * text->wrap->unit, text->look->bullets);
}

/* Returns its height, as far as the first line that overflows. */
static double set_text(const BackText *text, Box room, bool draws) {
    PdfDocument *pdf = text->wrap->pdf;
    Box points = room_for_points(text, room);
    double y = room.y;
    for (guint i = 0; i < text->lines->len && y <= box_bottom(room); i++) {
        const BlurbLine *line = &g_array_index(text->lines, BlurbLine, i);
        TextStyle style = text->style;
        Box own = line->is_point ? points : room;
        if (line->is_point)
            style.alignment = PANGO_ALIGN_LEFT;
        else if (draws && style.alignment == PANGO_ALIGN_CENTER)
            own = box_centred(room, pdf_even_width(text->wrap->pdf, line->text, style, room.width), room.height);
        if (i)
            y += style.size * (line->is_point && line[-1].is_point ? POINT_GAP : PARAGRAPH_GAP);
        if (draws && line->is_point)
            draw_bullet(text, style, own.x, y);
        y += draws ? pdf_write_text(pdf, line->text, style, own.x, y, own.width)
                   : pdf_text_height(pdf, line->text, style, own.width);
    }
    return y - room.y;
}

/* Makes the type smaller until the text fits. */
static bool fit_text(BackText *text, Box room, double smallest) {
    const Wrap *wrap = text->wrap;
    double size = (wrap->options->is_large_print ? LARGE_PRINT_TEXT_SIZE : TEXT_SIZE) * wrap->unit;
    text->style.size = MAX(size, smallest);
    while (set_text(text, room, false) > room.height) {
        if (text->style.size <= smallest)
            return false;
        text->style.size = MAX(text->style.size - TYPE_STEP, smallest);
    }
    return true;
}

/* ---- Samples ---- */

typedef struct {
    Sample samples[MOST_BACK_SAMPLES];
    guint count;
    double side, caption_size; /* of each card */
} SampleRow;

static double row_height(const SampleRow *row) {
    return row->side + CAPTION_LINE * row->caption_size;
}

/* As many as can be read within that size, up to `most`. Of three, the middle one is the first to go. */
static SampleRow choose_samples(const Wrap *wrap, double width, double height, guint most) {
    Sample all[MOST_BACK_SAMPLES];
    guint available = samples_for_back(wrap->plan, all);
    SampleRow row = {.caption_size = MAX(SMALLEST_TYPE, CAPTION_SIZE * wrap->unit)};
    for (guint across = MIN(most, available); across > 0; across--) {
        double gaps = GAP * wrap->unit * (across - 1);
        row.side = MIN((width - gaps) / across, height - CAPTION_LINE * row.caption_size);
        row.count = 0;
        for (guint i = 0; i < available; i++)
            if (sample_is_legible(all[i], row.side - 2 * CARD_PADDING * wrap->unit))
                row.samples[row.count < across ? row.count++ : across - 1] = all[i];
        if (row.count == across)
            return row;
    }
    return (SampleRow){0};
}

/* By what tells the samples apart. */
static const char *caption_of(const Wrap *wrap, const SampleRow *row, Sample sample) {
    const Words *words = wrap->options->words;
    const Analysis *own = book_plan_puzzle(wrap->plan, sample.place);
    bool differ_in_kind = false;
    bool differ_in_level = false;
    for (guint i = 0; i < row->count; i++) {
        const Analysis *other = book_plan_puzzle(wrap->plan, row->samples[i].place);
        differ_in_kind |= other->givens.shape.kind != own->givens.shape.kind;
        differ_in_level |= other->grade.level != own->grade.level;
    }
    if (differ_in_kind)
        return kind_title(words, own->givens.shape);
    if (differ_in_level)
        return level_title(words, own->grade.level);
    return pool_printf(wrap->pool, TR(words, "Puzzle %d"), book_number(wrap->options, sample.place));
}

static void draw_samples(Wrap *wrap, const SampleRow *row, Box room, const BackLook *look) {
    double pitch = row->side + GAP * wrap->unit;
    Box all = box_centred(room, pitch * row->count - GAP * wrap->unit, row_height(row));
    TextStyle style = {.size = row->caption_size, .is_bold = true, .ink = look->ink};
    style.alignment = look->heading.alignment;
    double left = style.alignment == PANGO_ALIGN_CENTER ? all.x : room.x;
    for (guint i = 0; i < row->count; i++) {
        Box card = {left + i * pitch, all.y, row->side, row->side};
        wrap_fill_rounded(wrap, card, look->radius * wrap->unit, look->card);
        sample_draw(wrap, row->samples[i], box_inset(card, CARD_PADDING * wrap->unit), look->tints);
        Box caption = {card.x, box_bottom(card), card.width, row_height(row) - card.height};
        pdf_write_line(wrap->pdf, caption_of(wrap, row, row->samples[i]), style, caption, SMALLEST_TYPE);
    }
}

/* Cuts the samples' place off the room. */
static SampleRow place_samples(const Wrap *wrap, Box *room, Box *place) {
    double gap = GAP * wrap->unit;
    bool is_beside = room->width > room->height * WIDE_ROOM;
    SampleRow row = is_beside
                        ? choose_samples(wrap, room->width * LARGEST_SAMPLE_SHARE, room->height, 1)
                        : choose_samples(wrap, room->width, room->height * LARGEST_SAMPLE_SHARE, MOST_BACK_SAMPLES);
    if (row.count)
        *place = is_beside ? box_take_right(room, row.side, gap) : box_take_bottom(room, row_height(&row), gap);
    return row;
}

/* ---- All of it ---- */

static Lettering fit_heading(Wrap *wrap, Box room, const BackLook *look) {
    TextStyle style = look->heading;
    style.size = HEADING_SIZE * wrap->unit;
    room.height *= HEADING_SHARE;
    /* A title that is too long for this is on the front anyway. */
    Lettering heading = lettering_fit(wrap, wrap->options->title, style, room, NULL);
    return heading.height <= room.height ? heading : (Lettering){0};
}

static Box below(const Wrap *wrap, Box room, const Lettering *heading) {
    if (heading->text)
        box_take_top(&room, heading->height, GAP * wrap->unit);
    return room;
}

/* The samples give way to a long text. */
void back_write(Wrap *wrap, Box room, const BackLook *look) {
    g_autoptr(GArray) lines = blurb_new(wrap->plan, wrap->pool);
    BackText text = {wrap, look, lines, {.ink = look->ink, .alignment = look->heading.alignment, .wraps = true}};
    Box rest = room;
    Box place = {0};
    SampleRow row = place_samples(wrap, &rest, &place);
    Lettering heading = fit_heading(wrap, rest, look);
    if (fit_text(&text, below(wrap, rest, &heading), SMALLEST_TEXT_BESIDE_SAMPLES)) {
        draw_samples(wrap, &row, place, look);
    } else {
        rest = room;
        heading = fit_heading(wrap, rest, look);
        if (!fit_text(&text, below(wrap, rest, &heading), SMALLEST_TYPE) && !wrap->overflowing)
            wrap->overflowing = "back-text";
    }
    Box body = below(wrap, rest, &heading);
    double drop = look->heading.alignment == PANGO_ALIGN_CENTER ? (body.height - set_text(&text, body, false)) / 2 : 0;
    lettering_write(wrap, &heading, rest, rest.y + drop);
    body.y += drop;
    set_text(&text, body, true);
}
