/* ‹preview›: pictures of some of a PDF's pages in its place, and a record of what is on all of them. */
#pragma once

#include "jobs/common/outputs.h"
#include "print/book_pdf.h"

/* What stands in the pictures' grids. */
typedef enum {
    PREVIEW_EXACT,    /* the puzzles that the book has there */
    PREVIEW_EXAMPLES, /* puzzles of the same sort and level */
    PREVIEW_EMPTY,
} PreviewGrids;

typedef struct {
    Job *job;      /* borrowed */
    GArray *asked; /* of int: page numbers, and the negative ones that stand for words */
    long limit;    /* the most puzzles to work out */

    /* Once it is planned: */
    PrintPlan print;
    GArray *pages; /* of int, rising */
    bool has_cover;
    GArray *shown; /* of guint, rising: the places in the book of the puzzles on those pages */

    /* For whoever supplies those puzzles to set: */
    PreviewGrids grids;
    bool is_estimate; /* the chapters' lengths are guessed from a sample */
} Preview;

/* `preview` receives NULL if the job asks for none. */
bool preview_read(Job *job, Preview **preview, GError **error);
void preview_free(Preview *preview);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Preview, preview_free)

/* Borrows the puzzles, which need be only what print_plan_init() asks. Those shown must be whole by the writing. */
bool preview_plan(Preview *preview, const GArray *puzzles, const BookOptions *options, GError **error);

/* Writes the pictures, and gives the record. */
bool preview_write(const Preview *preview, Outputs *outputs, GError **error);
