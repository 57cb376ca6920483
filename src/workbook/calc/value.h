/* What a formula works with: values, how they convert and compare, and the way from a formula to other cells. */
#pragma once

#include "base/string_pool.h"
#include "table/address.h"

typedef enum { CALC_EMPTY, CALC_NUMBER, CALC_TRUTH, CALC_TEXT, CALC_ERROR, CALC_RANGE } CalcType;

/* All zeros is an empty cell. A value owns nothing. */
typedef struct {
    CalcType type;
    double number; /* 1 or 0 for a truth value, and 0 for all that is neither */
    const char *text;
    void *sheet; /* of a range */
    Range range;
} CalcValue;

/* Where a formula stands, and how it reaches other cells. Texts that it makes belong to `pool`. */
typedef struct {
    void *sheet;
    Address cell;
    CalcValue (*value_at)(void *sheet, Address cell);
    void *(*sheet_named)(void *sheet, const char *name); /* NULL if the workbook has none of that name */
    StringPool *pool;
} CalcContext;

static inline CalcValue calc_number(double number) {
    return (CalcValue){.type = CALC_NUMBER, .number = number};
}

static inline CalcValue calc_truth(bool truth) {
    return (CalcValue){.type = CALC_TRUTH, .number = truth};
}

static inline CalcValue calc_text(const char *text) {
    return (CalcValue){.type = CALC_TEXT, .text = text};
}

static inline CalcValue calc_error(void) {
    return (CalcValue){.type = CALC_ERROR};
}

/* The first cell of a range; any other value as it is. */
static inline CalcValue calc_as_single(const CalcContext *context, CalcValue value) {
    return value.type == CALC_RANGE ? context->value_at(value.sheet, range_corner(value.range)) : value;
}

/* These give that single value as a number or as text, or else an error. */
CalcValue calc_as_number(const CalcContext *context, CalcValue value);
CalcValue calc_as_text(const CalcContext *context, CalcValue value);

/* Negative, zero or positive. Numbers come before text, and text ignores the case of ASCII letters. */
int calc_compare(CalcValue a, CalcValue b);
