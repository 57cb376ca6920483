/* Sizes of paper, in points. */
#pragma once

#include <stdbool.h>

typedef struct {
    const char *name;
    double width, height;
    int code; /* in a workbook's page set-up; 0 for a trim size, which only PDF can have */
} Paper;

/* A name such as "a4", or a trim size such as "6x9in" or "148x210mm". The paper borrows `text`. */
bool paper_parse(const char *text, Paper *paper);

/* The paper itself if a workbook can have it, else the nearest that it can. */
Paper paper_for_workbook(Paper paper);
