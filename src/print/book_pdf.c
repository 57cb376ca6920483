#include "print/book_pdf.h"

#include "model/drawing.h"
#include "model/palette.h"
#include "print/grid.h"

#define INCH 72.0
#define OUTER_MARGIN (0.5 * INCH)
#define HEAD_TOP (0.45 * INCH)  /* of the running head */
#define TOP_MARGIN (0.8 * INCH) /* above the grids */
#define BOTTOM_MARGIN (0.7 * INCH)

typedef struct {
    PdfDocument pdf;
    const Book *book;
    double inner_margin, width, height; /* the last two of the room for grids */
} Sheets;

/* The gutter that the binding swallows, by Amazon KDP's table, and a quarter of an inch for the pencil. */
static double inner_margin_for(int pages) {
    return ((pages <= 150   ? 0.375
             : pages <= 300 ? 0.5
             : pages <= 500 ? 0.625
             : pages <= 700 ? 0.75
                            : 0.875) +
            0.25) *
           INCH;
}

/* Odd pages are right-hand ones, bound at their left. */
static double left_of(const Sheets *sheets, int page) {
    return page % 2 ? sheets->inner_margin : OUTER_MARGIN;
}

static void draw_front_matter(Sheets *sheets) {
    const GArray *paragraphs = sheets->book->front_matter;
    double y = TOP_MARGIN;
    for (guint i = 0; i < paragraphs->len; i++) {
        const Paragraph *paragraph = &g_array_index(paragraphs, Paragraph, i);
        Type type = {paragraph->size, paragraph->is_bold, 0,
                     paragraph->is_centred ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT, true};
        y += paragraph->space_before * sheets->height;
        y += pdf_write_text(&sheets->pdf, paragraph->text, type, left_of(sheets, paragraph->page), y, sheets->width);
        if (i + 1 == paragraphs->len || paragraph[1].page != paragraph->page) {
            cairo_show_page(sheets->pdf.cairo);
            y = TOP_MARGIN;
        }
    }
}

/* In the largest type that keeps it above the grids; cut short if none does. */
static void draw_name(PdfDocument *pdf, const char *name, double left, double width) {
    Type type = {.size = 15, .is_bold = true, .wraps = true};
    for (;; type.size--) {
        g_autoptr(PangoLayout) layout = pdf_layout_text(pdf, name, type, width);
        int height;
        pango_layout_get_size(layout, NULL, &height);
        type.wraps = height <= (TOP_MARGIN - HEAD_TOP) * PANGO_SCALE;
        if (type.wraps || type.size <= SMALLEST_TYPE)
            break;
        type.wraps = true;
    }
    pdf_write_text(pdf, name, type, left, HEAD_TOP, width);
}

static void draw_head_and_foot(Sheets *sheets, const Section *section, int page) {
    const BookOptions *options = sheets->book->options;
    PdfDocument *pdf = &sheets->pdf;
    double left = left_of(sheets, page);
    PangoAlignment outside = page % 2 ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT;
    if (options->captions) {
        double date_width = section->is_answers ? 0 : MIN(130, sheets->width / 3);
        draw_name(pdf, section->heading, left, sheets->width - date_width);
        if (!section->is_answers)
            pdf_write_text(pdf, DATE_LINE, (Type){.size = date_width / 12, .alignment = PANGO_ALIGN_RIGHT}, left,
                           HEAD_TOP + 4, sheets->width);
    } else if (page == section->first_page) {
        pdf_write_text(pdf, section->heading, (Type){.size = 18, .is_bold = true, .alignment = PANGO_ALIGN_CENTER},
                       left, HEAD_TOP - 4, sheets->width);
    } else {
        pdf_write_text(pdf, page % 2 || !options->title ? section->heading : options->title,
                       (Type){.size = 9, .ink = INK_MUTED, .alignment = outside}, left, HEAD_TOP, sheets->width);
    }
    if (section->footnote)
        pdf_write_text(
            pdf, section->footnote,
            (Type){.size = sheets->width > 400 ? 8 : SMALLEST_TYPE, .alignment = PANGO_ALIGN_CENTER, .wraps = true},
            left, TOP_MARGIN + sheets->height - FOOTNOTE_HEIGHT + 3, sheets->width);
    g_autofree char *number = g_strdup_printf("%d", page);
    pdf_write_text(pdf, number, (Type){.size = options->is_large_print ? 12 : 9, .alignment = outside}, left,
                   TOP_MARGIN + sheets->height + 4, sheets->width);
}

static void draw_slot(Sheets *sheets, const Section *section, GlyphCache *glyphs, guint index, int page) {
    const Arrangement *arrangement = &section->arrangement;
    const Analysis *puzzle = book_puzzle(sheets->book, section->first + index);
    int slot = (int)index % arrangement_count(arrangement);
    int band = slot / arrangement->across;
    double margin = drawing_margin(puzzle->givens.shape) * arrangement->square;
    double side = margin + puzzle->givens.shape.size * arrangement->square;
    double slot_width = (sheets->width + arrangement->gap) / arrangement->across;
    double slot_height = (sheets->height - (section->footnote ? FOOTNOTE_HEIGHT : 0)) / arrangement->down;
    double label_height = arrangement_label_height(arrangement);
    double x =
        left_of(sheets, page) + slot % arrangement->across * slot_width + (slot_width - arrangement->gap - side) / 2;
    double y = TOP_MARGIN + band * slot_height +
               (slot_height - label_height - side - arrangement_note_height(arrangement)) / 3;
    g_autofree char *label = book_label(sheets->book, section->first + index, section->is_answers);
    g_autofree char *note = book_note(sheets->book, section->first + index, section->is_answers);
    pdf_write_text(&sheets->pdf, label, (Type){.size = arrangement->label_size, .is_bold = true}, x, y + 1, side);
    pdf_draw_grid(glyphs, x + margin, y + label_height + margin, &puzzle->givens,
                  section->is_answers ? &puzzle->solution : &puzzle->givens);
    if (note)
        pdf_write_text(&sheets->pdf, note,
                       (Type){.size = MAX(SMALLEST_TYPE, arrangement->label_size - 3),
                              .ink = INK_MUTED,
                              .alignment = PANGO_ALIGN_RIGHT},
                       x, y + label_height + side + 2.5, side);
}

static void draw_section(Sheets *sheets, const Section *section) {
    g_auto(GlyphCache) glyphs = {
        .pdf = &sheets->pdf,
        .square = section->arrangement.square,
        .type_size = section->arrangement.digit_size,
        .symbols = book_symbols(sheets->book->options, book_puzzle(sheets->book, section->first)->givens.shape)};
    guint per_page = (guint)arrangement_count(&section->arrangement);
    for (guint first = 0; first < section->count; first += per_page) {
        int page = section->first_page + (int)(first / per_page);
        draw_head_and_foot(sheets, section, page);
        for (guint index = first; index < MIN(first + per_page, section->count); index++)
            draw_slot(sheets, section, &glyphs, index, page);
        cairo_show_page(sheets->pdf.cairo);
    }
}

bool book_pdf_write(const GArray *puzzles, const BookOptions *options, AtomicFile *output, GError **error) {
    g_auto(Book) book;
    Sheets sheets = {.book = &book,
                     .inner_margin = inner_margin_for(0),
                     .height = options->paper.height - TOP_MARGIN - BOTTOM_MARGIN};
    /* A wider gutter can mean more pages, and so a wider gutter again; the table has five rows. */
    for (;; book_clear(&book)) {
        sheets.width = options->paper.width - OUTER_MARGIN - sheets.inner_margin;
        if (!book_plan(&book, puzzles, options, sheets.width, sheets.height, error))
            return false;
        if (options->captions || inner_margin_for(book.pages) <= sheets.inner_margin)
            break;
        sheets.inner_margin = inner_margin_for(book.pages);
    }
    pdf_begin(&sheets.pdf, output, options->paper.width, options->paper.height, options->title, options->author);
    draw_front_matter(&sheets);
    for (guint i = 0; i < book.sections->len; i++)
        draw_section(&sheets, &g_array_index(book.sections, Section, i));
    return pdf_finish(&sheets.pdf, error);
}
