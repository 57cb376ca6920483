/* A PDF being drawn with pangocairo: text in embedded fonts, and every way in which that can fail. */
#pragma once

#include "base/draft.h"

#include <pango/pangocairo.h>

typedef struct {
    Draft *draft; /* borrowed */
    cairo_t *cairo;
    PangoContext *context;
    char *unprintable; /* the first text with a character that no font has */
} Press;

typedef struct {
    double size;
    bool is_bold;
    uint32_t ink;
    PangoAlignment alignment;
    bool wraps; /* otherwise what is too long ends in an ellipsis */
} Type;

/* `title` and `author` may be NULL. */
void press_begin(Press *press, Draft *draft, double width, double height, const char *title, const char *author);

/* Ends the file and frees everything. */
bool press_finish(Press *press, GError **error);

/* Text set to a width, or to its own if that is 0. The caller unrefs it. */
PangoLayout *press_set(Press *press, const char *text, Type type, double width);

/* Draws text from its top-left corner, and returns its height. */
double press_write(Press *press, const char *text, Type type, double x, double y, double width);

void press_colour(Press *press, uint32_t colour);
