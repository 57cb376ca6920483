/* What to generate, and why it may be impossible. */
#pragma once

#include "engine/core/effort_band.h"
#include "engine/core/grid.h"
#include "engine/core/level.h"

typedef enum {
    SYMMETRY_NONE,
    SYMMETRY_ROTATE180,
    SYMMETRY_ROTATE90,
    SYMMETRY_MIRROR,
    SYMMETRY_DIAGONAL,
    SYMMETRY_COUNT,
    SYMMETRY_DEFAULT = SYMMETRY_COUNT /* a half turn where the rest of the request allows it */
} Symmetry;

typedef enum {
    CONTROL_SYMMETRY = 1 << 0,
    CONTROL_BALANCE = 1 << 1,
    CONTROL_PATTERN = 1 << 2,
    CONTROL_MINIMAL = 1 << 3,
    CONTROL_CLUES = 1 << 4,
    CONTROL_OPERATIONS = 1 << 5,
} Control;

typedef struct {
    Shape shape;
    Level level;
    bool level_is_default; /* so a kind may choose another */
    int64_t count;         /* of different puzzles that are wanted */
    bool is_minimal;       /* no clue could be left out */
    Symmetry symmetry;
    bool was_symmetry_default; /* before it was resolved */
    int clues;                 /* exactly this many, or 0 for the level's own number */
    bool is_balanced;          /* as many givens in every box */
    bool has_pattern;
    SquareSet pattern;   /* the squares to show */
    unsigned operations; /* a bit for each Operation that cages may have, or 0 for all */
    bool has_solution;   /* it is for masking */
    bool repairs;        /* in masking, givens may be added to the pattern */
    bool has_technique;  /* it is for teaching_generate(), in place of the kind's generator */
    int technique;       /* in the kind's own list */
    EffortBand effort;   /* see kind_resolve() */
    bool is_hasty;       /* the search gives up after a small share of its work */
} Request;

/* How much of a search's usual work, in any unit, the request allows. */
int64_t request_budget(const Request *request, int64_t usual);

/* A seed of a resolved request's own, so that requests that differ in more than their count draw different streams. */
uint64_t request_seed(const Request *request, uint64_t seed);

typedef enum {
    MASKED,
    MASK_AMBIGUOUS,   /* the pattern, or all the clues, leave several solutions */
    MASK_OTHER_LEVEL, /* the pattern makes a puzzle, but not of that level */
    MASK_TOO_RARE,
} Masking;

typedef enum {
    REQUEST_POSSIBLE,
    REFUSED_LEVEL,      /* the size has no such level; `nearest` is a Level */
    REFUSED_RARE_LEVEL, /* none is known, or too few to search for; likewise */
    REFUSED_CLUES,      /* no such puzzle has this many clues; see reach.h for a number that can be had */
    REFUSED_SYMMETRY,   /* the symmetry cannot have this many clues */
    REFUSED_BALANCE,    /* the boxes cannot share this many equally, or any number */
    REFUSED_PATTERN,    /* the pattern lacks the symmetry, balance or number of clues asked for */
    REFUSED_OPEN_LINES, /* the pattern leaves two lines empty that could then swap */
    REFUSED_COUNT,      /* fewer exist; `nearest` is how many */
} RefusalReason;

typedef struct {
    RefusalReason reason;
    int nearest;
} Refusal;

/* Refuses a level above the hardest that can be made, or lowers it if it is only the default. */
Refusal request_limit_level(Request *request, Level hardest);

/* A puzzle with its one solution. */
typedef struct {
    Grid givens, solution;
} Puzzle;
