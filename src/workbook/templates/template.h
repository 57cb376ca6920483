/* Templates: workbooks that deal their own puzzles, by shuffling a hidden bank with formulas. */
#pragma once

#include "batch/analysis.h"
#include "workbook/play/play.h"

enum { BANK_DEPTH = 50, MOST_BANKS = 6 };

/* What a template is built from: BANK_DEPTH puzzles, as Analysis, for each of its requests in turn. */
typedef struct {
    Shape shape;
    const GArray *puzzles;
} Stock;

typedef struct {
    const char *name;
    KindId kind;
    int size;
    const int *sizes; /* that --size may choose; ended by 0 */
    int bank_count;
    Request banks[MOST_BANKS]; /* without their shape */
    void (*build)(Canvas *canvas, const Stock *stock);
} Template;

extern const Template puzzler_template, endless_template, mini_template, doppelblock_template;

/* Ended by NULL. */
extern const Template *const templates[];
