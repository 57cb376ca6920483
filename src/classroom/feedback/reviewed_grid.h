/* A pupil's grid on their page: with numbered rows and columns, ticks and rings, and the hint's highlight. */
#pragma once

#include "book/arrangement.h"
#include "classroom/feedback/review.h"
#include "print/pdf_document.h"

typedef struct {
    Arrangement sizes;
    double label_size; /* of the numbers along its sides */
    double side;       /* of the room that it takes with those */
    bool is_comfortable;
} GridFit;

/* As large as is of use within that side. The options have the task's symbols and print size. */
GridFit reviewed_grid_fit(const BookOptions *options, Shape shape, double side);

void reviewed_grid_draw(PdfDocument *pdf, const Words *words, const Review *review, const GridFit *fit, double x,
                        double y);
