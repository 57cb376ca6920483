#include "print/pages.h"

#include "print/pages/contents.h"
#include "print/pages/display_pages.h"
#include "print/pages/grid_pages.h"
#include "print/pages/text_pages.h"

struct PrintedBook {
    PageCanvas canvas;
    const Section *section; /* that of the last page with grids, whose glyphs the next is likely to need */
    GlyphCache glyphs;
};

/* Whichever pages are drawn, a missing font is then found, and so is the option that needs it. */
static void try_users_texts(PdfDocument *pdf, const BookPlan *plan) {
    if (plan->front_matter) {
        pdf_try_text(pdf, plan->options->title, "title");
        pdf_try_text(pdf, plan->options->subtitle, "subtitle");
        pdf_try_text(pdf, plan->options->author, "author");
        for (guint i = 0; i < plan->front_matter->len; i++)
            if (paragraph_at(plan->front_matter, i)->part == FRONT_INTRODUCTION)
                pdf_try_text(pdf, paragraph_at(plan->front_matter, i)->text, "introduction");
    }
    if (plan->options->captions) {
        pdf_try_text(pdf, plan->options->title, "title");
        pdf_try_text(pdf, plan->options->instructions, "instructions");
    }
    g_autoptr(GHashTable) tried = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < plan->sections->len; i++) {
        const Section *section = book_plan_section(plan, i);
        if (section->has_legend && section->footnote && g_hash_table_add(tried, (char *)section->footnote))
            pdf_try_text(pdf, section->footnote, "symbols");
        if (plan->options->chapters)
            pdf_try_text(pdf, section->chapter->name, NULL);
    }
}

PrintedBook *printed_book_new(PdfDocument *pdf, const PrintPlan *print) {
    PrintedBook *book = g_new(PrintedBook, 1);
    *book = (PrintedBook){.canvas = page_canvas_new(pdf, print)};
    try_users_texts(pdf, print->plan);
    return book;
}

void printed_book_free(PrintedBook *book) {
    glyph_cache_clear(&book->glyphs);
    g_free(book);
}

static void draw_grids(PrintedBook *book, PageCanvas canvas, int page, PageGrids grids) {
    if (grids.section != book->section) {
        glyph_cache_clear(&book->glyphs);
        book->glyphs = glyph_cache_for(book->canvas.pdf, &grids.section->arrangement);
        book->section = grids.section;
    }
    if (grids.section->is_large_print)
        page_canvas_enlarge(&canvas);
    grid_pages_draw(&canvas, &book->glyphs, page, grids);
}

static void draw_page(PrintedBook *book, const PageCanvas *canvas, int page, PageGrids grids) {
    const Section *opened = book_plan_opened_on(canvas->plan, page);
    FrontPart part = print_plan_part_on(canvas->print, page);
    if (grids.section)
        draw_grids(book, *canvas, page, grids);
    else if (opened)
        display_draw_opener(canvas, opened);
    else if (part == FRONT_TITLE)
        display_draw_title(canvas);
    else if (part == FRONT_COPYRIGHT)
        display_draw_copyright(canvas);
    else if (part == FRONT_CONTENTS)
        contents_draw(canvas, page);
    else if (part != FRONT_PARTS)
        text_pages_draw(canvas, part, page);
}

void printed_book_draw_page(PrintedBook *book, int page) {
    PageCanvas canvas = book->canvas;
    PageGrids grids = book_plan_page(canvas.plan, page);
    BookOptions options = *canvas.options;
    if (grids.section)
        options.words = grids.section->words;
    canvas.options = &options;
    pdf_set_language(canvas.pdf, &options);
    cairo_save(canvas.pdf->cairo);
    pdf_mirror(canvas.pdf, options.paper.width);
    draw_page(book, &canvas, page, grids);
    cairo_restore(canvas.pdf->cairo);
}
