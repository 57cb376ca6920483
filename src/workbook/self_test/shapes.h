/* A small example of each way in which this program's workbooks calculate, and the cells that the examples read. */
#pragma once

#include <stddef.h>

/* The sheet of those cells. The formulas spell its name, so it is not translated. */
#define EXAMPLE_SHEET "Data"

/* A text, or else a number. */
typedef struct {
    const char *text;
    double number;
} Constant;

typedef struct {
    const char *name; /* for TR() */
    const char *formula;
    Constant expected; /* never empty, and never a truth value, which programs spell in their own languages */
} FormulaShape;

typedef struct {
    const char *address;
    Constant value;
    const char *formula; /* that gives the value, which is then a text; or NULL */
} ExampleCell;

extern const FormulaShape formula_shapes[];
extern const int formula_shape_count;

extern const ExampleCell example_cells[];
extern const int example_cell_count;
