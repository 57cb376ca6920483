/* The effort that a level's new puzzles have, so that each level is a step up from the one below. */
#pragma once

#include <stdbool.h>

/* An end of 0 is open. */
typedef struct {
    float least, most;
} EffortBand;

static inline bool band_is_set(EffortBand band) {
    return band.least > 0 || band.most > 0;
}

/* How far an effort is under the band, as a negative number, or over it; 0 within it. */
static inline double band_miss(EffortBand band, double effort) {
    if (effort < band.least)
        return effort - band.least;
    return band.most > 0 && effort > band.most ? effort - band.most : 0;
}

/* A little wider at each end. */
static inline EffortBand band_widened(EffortBand band) {
    const float growth = 1.0625F;
    return (EffortBand){band.least / growth, band.most * growth};
}
