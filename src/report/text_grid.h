/* A drawing as text. If no square is emphasised, the program can read it back. */
#pragma once

#include "model/drawing.h"

/* Where a square's symbol stands in the text. One character follows it: ! for a fault, < for focus, or a space. */
typedef struct {
    size_t offset, length;
    const DrawnSquare *square;
} TextSquare;

/* Appends to `text`, and a TextSquare for each square to `squares`, which may be NULL. */
void text_grid_append(GString *text, const Drawing *drawing, GArray *squares);
