/* Colours and weight that the program lays over a cell's own, and rules that do so while a formula holds. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Colours are 0xRRGGBB; 0 leaves the cell's own. */
typedef struct {
    uint32_t ink, fill;
    bool bold;
} Highlight;

typedef struct {
    char *ranges;  /* separated by spaces */
    char *formula; /* without `=`, as it applies to the first cell of the first range */
    Highlight highlight;
} HighlightRule;

/* An array of HighlightRule, in order of priority, that frees their strings. */
GArray *highlight_rules_new(void);

/* Takes `formula`, and copies `ranges`. */
void highlight_rules_add(GArray *rules, const char *ranges, char *formula, Highlight highlight);
