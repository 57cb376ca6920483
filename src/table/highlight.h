/* Colours and styles of type that the program lays over a cell's own, and rules that do so while a formula holds. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Colours are 0xRRGGBB; 0 leaves the cell's own. */
typedef struct {
    uint32_t ink, fill;
    bool bold, italic, struck, underlined;
} Highlight;

/* All of a highlight but its colours, as one number below 16: 0 if it leaves the type as it is. */
static inline unsigned highlight_type_style(Highlight highlight) {
    return (highlight.bold ? 1U : 0) | (highlight.italic ? 2U : 0) | (highlight.struck ? 4U : 0) |
           (highlight.underlined ? 8U : 0);
}

typedef struct {
    char *ranges;  /* separated by spaces */
    char *formula; /* without `=`, as it applies to the first cell of the first range */
    Highlight highlight;
} HighlightRule;

/* An array of HighlightRule, in order of priority, that frees their strings. */
GArray *highlight_rules_new(void);

/* Takes `formula`, and copies `ranges`. */
void highlight_rules_add(GArray *rules, const char *ranges, char *formula, Highlight highlight);
