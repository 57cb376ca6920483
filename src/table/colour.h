/*
 * The numbers that a Style has for colours. Text that was pasted from a web page brings colours that nobody could
 * tell from black or white, and those must not set a cell apart.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { RGB_BLACK = 0x000000, RGB_WHITE = 0xffffff };

/* A colour's number has its notation in the low byte, and its value in that notation above. */
enum { COLOUR_BY_RGB = 3, COLOUR_BY_THEME, COLOUR_BY_INDEX, COLOUR_NEARLY_BLACK };

static inline uint32_t colour_in_notation(uint32_t value, uint32_t notation) {
    return value << 8 | notation;
}

/* 0 for white, or nearly white. */
uint32_t fill_from_rgb(uint32_t rgb);

/* A fill as 0xRRGGBB. False for none, and for a colour of a theme or palette, whose value is not read. */
bool fill_to_rgb(uint32_t fill, uint32_t *rgb);

/* 0 for black, or what no eye tells from it. Any other near-black keeps its value, in a notation of its own. */
uint32_t font_colour_from_rgb(uint32_t rgb);

/* The same number, but 0 for nearly black too. */
static inline uint32_t font_colour_as_seen(uint32_t colour) {
    return (uint8_t)colour == COLOUR_NEARLY_BLACK ? 0 : colour;
}

/* A border of a weight from 0, for none, to 255. Its colour is numbered as a fill's. A white line does not show. */
uint16_t border_in_colour(int weight, uint32_t colour);

/* Of a border, without its colour. Rounded up, so that a black line weighs as much as a coloured one. */
static inline int line_weight(int line) {
    return (line + UINT8_MAX) / (UINT8_MAX + 1);
}
