/* A grid whose further rules a user drew on a sheet, as it reads at one placement. */
#pragma once

#include "read/locate/window.h"

typedef enum {
    DRAWING_IS_SOUND,
    CAGE_WITHOUT_CLUE,
    CAGE_WITH_SEVERAL_CLUES,
    CAGE_WITHOUT_SUM,
    CAGE_WITH_IMPOSSIBLE_CLUE,
    REGION_OF_WRONG_SIZE,
    NO_SIGN_BETWEEN_ROWS,
    NO_SIGN_BETWEEN_COLUMNS,
    SIGN_AT_CROSSING,
} DrawingFaultType;

typedef struct {
    DrawingFaultType type;
    SquareSet squares; /* of the cage or region */
    Address cell;      /* for a fault of signs */
} DrawingFault;

/* How much of a kind's drawing a placement shows. */
typedef enum {
    SHOWS_NOTHING, /* its squares are bare */
    SHOWS_SOME,    /* enough if the user names the kind */
    SHOWS_KIND,    /* enough in any case */
} Showing;

typedef struct {
    Placement placement;
    Grid grid;                                 /* with its marks, unless it shows nothing or has a fault */
    SquareSet unreadable, uncalculated, clued; /* as in a LocatedGrid */
    Showing showing;
    int faults;
    DrawingFault fault;    /* the first of them */
    bool has_guessed_clue; /* a cage has only small numbers, any of which could be its clue */
} DrawnReading;

/* Reads the squares of a window, with no marks. */
void reading_begin(DrawnReading *reading, const Window *window);

void reading_add_fault(DrawnReading *reading, DrawingFault fault);

/* Whether nearly all its squares can be read, and most of its digits keep its rules. */
bool reading_is_plausible(const DrawnReading *reading);
