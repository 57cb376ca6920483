/* How a grid spells its values. */
#pragma once

#include "engine/core/grid.h"

typedef struct {
    const char *text[MAX_SIZE + 1]; /* by value; a blank is "" */
    const char *alias;              /* may be typed for the last symbol; or NULL */
    const uint32_t *fills;          /* by value, where symbols are colours; or NULL */
} Symbols;

extern const Symbols symbols_numbers;      /* 1 to 16 */
extern const Symbols symbols_alphanumeric; /* 1 to 9, then A to G */
extern const Symbols symbols_hexadecimal;  /* 0 to F, where 0 is read as the sixteenth value */

/* The number that a cell should hold for a value, or 0 if its symbol is text. */
int symbols_number(const Symbols *symbols, int value);

/* Numbers, with `#` for a block. */
const Symbols *symbols_usual(Shape shape);

/* Stands between the clues of the program's own grids, by which the reader knows them. */
#define CLUE_CORNER "Σ"

/* Whether the letter case of what is typed could matter. */
bool symbols_have_letters(const Symbols *symbols, int count);

/* The characters of the longest symbol. */
long symbols_width(const Symbols *symbols, int count);
