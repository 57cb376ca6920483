/* How a grid spells its values. */
#pragma once

#include "engine/core/grid.h"

typedef struct SymbolPictures SymbolPictures;

typedef struct {
    const char *text[MAX_SIZE + 1]; /* by value; a blank is "" */
    const char *alias;              /* may be typed for the last symbol; or NULL */
    const uint32_t *fills;          /* by value, where symbols are colours; or NULL */
    const SymbolPictures *pictures; /* that are printed in place of the texts; or NULL */
    bool are_text;                  /* they stand in place of digits, and only their exact spelling counts */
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

/* Whether they are text, but a spreadsheet could take one for a number, a date, a truth value or a formula. */
bool symbols_look_like_values(const Symbols *symbols, int count);

/* The other way in which the reader lets these symbols be spelt: 10 for A, and A for 10. NULL if there is none. */
const Symbols *symbols_other_spelling(const Symbols *symbols, int count);

/* The characters of the longest symbol. */
long symbols_width(const Symbols *symbols, int count);
