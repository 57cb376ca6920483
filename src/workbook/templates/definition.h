/* What each template tells of itself, and what it is built from. */
#pragma once

#include "batch/analysis.h"
#include "engine/core/request.h"
#include "workbook/canvas.h"

/* A bank is the puzzles for one choice in a template's menus, such as one level. */
enum { BANK_DEPTH = 50, MOST_BANKS = 6 };

/* The puzzles of all a template's banks. */
typedef struct {
    Shape shape;
    const GArray *puzzles; /* of Analysis: BANK_DEPTH for each bank in turn; borrowed */
} Banks;

typedef struct {
    const char *name;
    KindId kind;
    int size;         /* unless another is chosen */
    const int *sizes; /* that may be chosen; ended by 0 */
    int bank_count;
    Request banks[MOST_BANKS]; /* without their shape */
    void (*build)(Canvas *canvas, const Banks *banks);
} Template;
