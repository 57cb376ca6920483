/* All that speaks for or against there being a Sudoku at one placement. */
#pragma once

#include "read/locate/digit_evidence.h"
#include "read/locate/square_contents.h"
#include "read/locate/style_evidence.h"

/* What is known of a placement from outside its window. */
typedef struct {
    bool is_named;       /* a defined name or the user gives its range */
    bool is_whole_sheet; /* the sheet has no digit outside it */
    bool boxes_are_set;  /* the user gave its boxes */
    bool follows[AXES];  /* a chosen grid ends just above it, and just to its left */
} PlacementContext;

typedef struct {
    SquareContents contents;
    DigitEvidence digits;
    StyleEvidence style;
    PlacementContext context;
    int size;
    bool is_boxed;    /* its boxes are drawn */
    bool is_enclosed; /* something bounds all four sides */
    bool is_framed;   /* a line does */
    bool is_apart;    /* boxed, and no part of a larger drawing */
    bool
        is_framed_puzzle; /* a frame of exactly nine by nine has a puzzle's worth of digits, with at most a few slips */
} Evidence;

void evidence_gather(const Window *window, PlacementContext context, Evidence *evidence);
