/* Evidence from looks: box lines, shading, an outline, headers, and what stands around a window. */
#pragma once

#include "read/locate/window.h"

/* Levels of `boxes`. */
#define BOXES_VISIBLE 0.45
#define BOXES_CLEAR 0.7
#define BOXES_BEYOND_DOUBT 0.95

typedef struct {
    double boxes;      /* 0 to 1: how clearly lines, shading or spacers mark the boxes */
    double outline;    /* 0 to 1: how clearly something bounds its sides, on average */
    int closed_sides;  /* sides that something bounds */
    int free_sides;    /* those of them past which the drawing does not go on */
    int framed_sides;  /* those of them that a line bounds */
    int headed_sides;  /* those of them along which numbers count up */
    int stray_digits;  /* that touch a side which nothing bounds */
    bool begins[AXES]; /* neither drawing nor digits run on above it, and to its left */
    bool is_lopsided;  /* ruled along one side and not at all along the opposite one, so partly off its drawing */
    bool has_spacer_content;
} StyleEvidence;

StyleEvidence style_evidence_of(const Window *window);

/* Just how clearly a placement's boxes show. */
double style_of_boxes(const Table *table, const Sheet *sheet, const Placement *placement);
