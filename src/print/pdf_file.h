/* The file of a PDF: its pages' size, its properties and its bytes. */
#pragma once

#include "print/pdf_document.h"
#include "print/pdf_finishing.h"

typedef struct {
    PdfDocument pdf;
    GString *draft; /* as cairo writes it */
    double bleed;
    const Words *words;   /* of the whole, though a page may have others */
    PdfFindings findings; /* once it is finished */
} PdfFile;

/* Begins a document whose pages have this size, of which `bleed` will be cut from each side. */
void pdf_file_begin(PdfFile *file, AtomicFile *output, PaperSize paper, double bleed, const BookOptions *options);

/* Writes the file and frees everything, whether or not it succeeds. */
bool pdf_file_finish(PdfFile *file, GError **error);
