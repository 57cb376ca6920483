/* What a kind's ladder tells about its techniques, so that puzzles can be made for one of them. */
#pragma once

#include "engine/core/kind.h"

/* A bit for each of a kind's techniques. */
typedef uint64_t TechniqueSet;

#define TECHNIQUE_BIT(technique) ((TechniqueSet)1 << (technique))

typedef struct {
    Level level;                /* LEVEL_EXTREME if the shape does not have it */
    int rating;                 /* within a level, the ladder tries the lower first */
    bool is_out_of_reach;       /* the ladder has it, but no puzzle of this shape is known to need it */
    bool presumes_one_solution; /* so finishing a puzzle with it does not prove that */
    TechniqueSet stand_ins;     /* harder ones of its level that always, or all but always, do its work too */
    TechniqueSet companions;    /* harder ones of its level without which it finishes nothing */
} TechniqueFacts;

/* How far some techniques have come. All zeros is the beginning. */
typedef struct {
    uint8_t values[MAX_SQUARES];
    StruckOut struck;
    int filled;
    int chains; /* how many of the steps were, where those take long to follow */
} Deduced;

/* A ladder at work on the givens of one finished grid. They may leave it several solutions. */
typedef struct Deducer Deducer;

struct Syllabus {
    TechniqueFacts (*facts)(Shape shape, int technique);

    /* It borrows the grid, and adds to `work` what each call costs. NULL if there is no memory. */
    Deducer *(*open)(const Grid *solution, int64_t *work);
    void (*close)(Deducer *deducer);

    /* Fills in any givens that are new, and takes steps of these techniques until they have none. */
    void (*advance)(Deducer *deducer, const Grid *givens, TechniqueSet techniques, Deduced *deduced);

    bool (*has_step)(Deducer *deducer, const Grid *givens, int technique, const Deduced *deduced);

    /*
     * Adds to an empty grid the givens that may set up a technique's pattern, beside what is `known` without any. False
     * if it has no way. May be NULL.
     */
    bool (*plant)(Deducer *deducer, int technique, const Deduced *known, Random *random, Grid *givens);

    /* Makes a finished grid's cages or signs say a little less. May be NULL. */
    void (*loosen)(const Request *request, Random *random, Grid *solution);
};
