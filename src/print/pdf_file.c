#include "print/pdf_file.h"

#include "base/version.h"

#include <cairo-pdf.h>

static cairo_status_t append_bytes(void *draft, const unsigned char *bytes, unsigned length) {
    g_string_append_len(draft, (const char *)bytes, (gssize)length);
    return CAIRO_STATUS_SUCCESS;
}

void pdf_file_begin(PdfFile *file, AtomicFile *output, PaperSize paper, double bleed, const BookOptions *options) {
    *file = (PdfFile){.draft = g_string_new(""), .bleed = bleed, .words = options->words};
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append_bytes, file->draft, paper.width, paper.height);
    /* In later versions cairo 1.18 packs the pages' dictionaries into streams. */
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
    /* A fixed date makes equal books equal to the byte. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "sheetdoku " SHEETDOKU_VERSION);
    if (options->title)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, options->title);
    if (options->author)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_AUTHOR, options->author);
    pdf_begin_on(&file->pdf, output, surface, options);
}

bool pdf_file_finish(PdfFile *file, GError **error) {
    AtomicFile *output = file->pdf.output;
    g_autoptr(GString) draft = g_steal_pointer(&file->draft);
    if (!pdf_finish(&file->pdf, error) || !storage_check_cancelled(output->storage, error))
        return false;
    return pdf_finishing_write(draft, file->bleed, file->words, output->stream, &file->findings) ||
           fail(error, FAIL_INTERNAL, "%s: cairo %s wrote a PDF of a form that sheetdoku does not know.", output->path,
                cairo_version_string());
}
