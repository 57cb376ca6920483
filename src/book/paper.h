/* Sizes of paper and of type. Throughout book/, lengths are in points. */
#pragma once

#include <math.h>
#include <stdbool.h>

#define INCH 72.0
#define MILLIMETRE (INCH / 25.4)

/* A spreadsheet rounds heights to whole pixels, which are this long. */
#define PIXEL 0.75

static inline double up_to_pixel(double length) {
    return ceil(length / PIXEL) * PIXEL;
}

static inline double down_to_pixel(double length) {
    return floor(length / PIXEL) * PIXEL;
}

/* Type smaller than this does not survive print on demand. */
#define SMALLEST_TYPE 7.0

/* Nor do thinner lines. */
#define THINNEST_LINE 0.75

/* No type is smaller in large print. */
#define LARGE_PRINT_TYPE 16.0

/* No side of a paper is longer. */
#define LONGEST_PAPER_SIDE (48 * INCH)

typedef struct {
    const char *name;
    double width, height;
    int code; /* in a workbook's page set-up; 0 for a trim size, which only PDF can have */
} PaperSize;

/* What is left of a page within its margins. */
typedef struct {
    double width, height;
    bool is_typeset; /* as in a PDF. A workbook has only rows and columns to set things in */
} PageArea;

extern const PaperSize paper_a4, paper_letter;

/* Of "in", "cm" or "mm", in any letter case; 0 for what is no unit. */
double paper_points_in_unit(const char *name);

/* A name such as "a4", or a trim size such as "6x9in" or "148x210mm", which may be a named one's. The paper borrows
 * `text`. */
bool paper_parse(const char *text, PaperSize *paper);

/* The paper itself if a workbook can have it, else the nearest that it can. */
PaperSize paper_for_workbook(PaperSize paper);
