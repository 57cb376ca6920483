/* The search of one sheet. Proposers offer placements; the survey weighs them, and keeps the best that do not overlap.
 */
#pragma once

#include "read/locate/candidate.h"

enum { MAX_SHAPES = 9, MAX_SPAN = 12 };

typedef struct {
    const Table *table;
    const Sheet *sheet;
    Shape shapes[MAX_SHAPES]; /* those to look for */
    int shape_count;
    bool boxes_are_set;
    Range digit_extent;        /* the smallest range that holds all the sheet's digits */
    long digits, loose_digits; /* on the sheet, and outside the chosen grids */
    uint8_t *values; /* for each stored cell: the value that it could be, or 0; TAKEN once a chosen grid has it */
    GArray *chosen;  /* of ScoredPlacement */
    GArray *pending; /* of ScoredPlacement: offered, and waiting for their rivals */
    GHashTable *map; /* a block of the sheet to the chosen grids that reach into it */
} Survey;

enum { TAKEN = 0xff };

/* `boxes`, if its size is not 0, is the one shape to look for. */
void survey_init(Survey *survey, const Table *table, const Sheet *sheet, Shape boxes);
void survey_clear(Survey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, survey_clear)

static inline int survey_value(const Survey *survey, const Cell *cell) {
    return survey->values[cell - sheet_begin(survey->sheet)];
}

bool survey_is_free(const Survey *survey, Range range);

/* Weighs a placement. One that is certain is chosen at once, and then the result is true. */
bool survey_offer(Survey *survey, const Placement *placement, bool is_named);

/* Chooses a placement whatever its evidence. */
void survey_choose(Survey *survey, const ScoredPlacement *candidate);

/* The placement that best explains a range as a whole; false if no grid has its dimensions. */
bool survey_fit(const Survey *survey, Range range, Placement *placement);

/* Chooses among what is pending, and adds a sentence to `ties` wherever two readings are equally good. */
void survey_decide(Survey *survey, GPtrArray *ties);

/* The proposers, each in a file of its own. */
void propose_frames(Survey *survey);
void propose_blocks(Survey *survey);
void propose_rows(Survey *survey, GPtrArray *problems);
