/*
 * A book's cover as one wrap, with bleed: back, spine and front, in the order in which its language runs. It is
 * designed from the book's own puzzles.
 */
#pragma once

#include "base/atomic_file.h"
#include "print/cover/samples.h"
#include "print/print_plan.h"

typedef struct {
    double width, height; /* with the bleed */
    double spine, bleed;  /* a booklet's cover has neither */
} CoverSize;

CoverSize cover_size(const PrintPlan *print);

/* Whether a book with these options can have a cover. The writers check it too. */
bool cover_check(const BookOptions *options, GError **error);

/* `has_spine_text` says whether the spine had room for the title. */
bool cover_pdf_write(const PrintPlan *print, AtomicFile *output, bool *has_spine_text, GError **error);

/* The same as an SVG picture. Of the puzzles, only those of cover_puzzles() need to be whole. */
bool cover_picture_write(const PrintPlan *print, AtomicFile *output, GError **error);
