/* What a run of characters proves to be, when it is read as a puzzle's text line. */
#pragma once

typedef enum {
    LINE_OTHER,
    LINE_PUZZLE,
    LINE_ALMOST, /* made of a puzzle's characters, but too many, too few or too high */
} LineType;

/* A 4x4 that lacks a square. Nothing shorter is even almost a puzzle. */
enum { SHORTEST_PUZZLE_LINE = 15 };
