/* Works out how a Sudoku spells its values. Where two spellings would fit, the rules of the puzzle decide. */
#pragma once

#include "model/symbols.h"
#include "read/glyph.h"

typedef enum {
    SPELT_PLAINLY,       /* 1 to 9, then A to G or 10 to 16; or as the user said */
    SPELT_FROM_ZERO,     /* 0 to F, or 0 to 15: the 0 is read as the highest value, and the others as usual */
    SPELT_WITH_ZEROS,    /* could have been that, but its zeros are blanks */
    SPELT_FROM_A,        /* A is 1 */
    SPELT_IN_SYMBOLS,    /* any other characters, in the order of the alphabet */
    SPELT_AS_CANDIDATES, /* pencil marks, of which only single ones are read */
    SPELLINGS,
} Spelling;

/* A grid with what its text says about it. */
typedef struct {
    Grid grid;
    Spelling spelling;
    const Symbols *symbols; /* NULL for those of a text line */
    SquareSet entered;      /* squares that it marks as a player's */
} SpeltGrid;

/* A to P. */
extern const Symbols symbols_letters;

/* Reads a glyph for each square of `shape`. `named` are the user's symbols, or NULL. False if no spelling fits. */
bool spelling_read(const Glyph *written, Shape shape, const Symbols *named, SpeltGrid *spelt);

/* What to tell the user of any but SPELT_PLAINLY, with %s for the grid. */
const char *spelling_remark(Spelling spelling);

/* The option that overrides it, or NULL. */
const char *spelling_option(Spelling spelling);

/* Whether a grid has enough different digits, and few enough repeats, not to be something else by chance. */
bool grid_keeps_rules(const Grid *grid);
