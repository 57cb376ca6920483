/*
 * Works out the formulas that this program writes, so that each can be stored with its true result: Protected View
 * and previewers never calculate, and LibreOffice does not on opening. It knows only what those formulas use, and
 * no arrays. Tests compare its results with LibreOffice's and Gnumeric's.
 */
#pragma once

#include "table/address.h"
#include "workbook/formula.h"

typedef enum { VALUE_EMPTY, VALUE_NUMBER, VALUE_TRUTH, VALUE_TEXT, VALUE_ERROR, VALUE_RANGE } ValueType;

typedef struct {
    ValueType type;
    double number;
    const char *text;
    void *sheet; /* of a range */
    Range range;
} Value;

/* Where a formula stands, and how it reaches other cells. Texts that it makes belong to `pool`. */
typedef struct {
    void *sheet;
    Address cell;
    Value (*value_at)(void *sheet, Address cell);
    void *(*sheet_named)(void *sheet, const char *name);
    StringPool *pool;
} Calc;

/* `formula` has no `=`. The result is never a range. */
Value calc_formula(const Calc *calc, const char *formula);

/* For the functions: */

#define CALC_ERROR ((Value){.type = VALUE_ERROR})

static inline Value calc_number(double number) {
    return (Value){.type = VALUE_NUMBER, .number = number};
}

static inline Value calc_truth(bool truth) {
    return (Value){.type = VALUE_TRUTH, .number = truth};
}

static inline Value calc_text(const char *text) {
    return (Value){.type = VALUE_TEXT, .text = text};
}

/* A value as `type`, a number or text; or as it is, with VALUE_EMPTY. A range gives its first cell. */
Value calc_as(const Calc *calc, Value value, ValueType type);

/* Negative, zero or positive. Numbers come before text, and text ignores letter case. */
int calc_compare(Value a, Value b);

Value calc_call(const Calc *calc, const char *name, size_t length, Value *arguments, int count);
