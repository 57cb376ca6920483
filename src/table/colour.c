#include "table/colour.h"

#include "table/table.h"

/* The palest grey of a spreadsheet's palette, f2f2f2, and its darkest but two, 595959, are chosen to be seen. */
enum { DARKEST_WHITE = 0xf8, LIGHTEST_BLACK = 0x4d, MOST_HUE_IN_BLACK = 0x20 };

/* Up to its grey 262626, nobody could mean a font to differ from black. */
enum { LIGHTEST_TRUE_BLACK = 0x26 };

typedef struct {
    int least, most;
} Channels;

static Channels channels_of(uint32_t rgb) {
    int red = (uint8_t)(rgb >> 16);
    int green = (uint8_t)(rgb >> 8);
    int blue = (uint8_t)rgb;
    return (Channels){MIN(red, MIN(green, blue)), MAX(red, MAX(green, blue))};
}

uint32_t fill_from_rgb(uint32_t rgb) {
    if (rgb == RGB_BLACK)
        return COLOUR_BLACK;
    return channels_of(rgb).least >= DARKEST_WHITE ? 0 : colour_in_notation(rgb, COLOUR_BY_RGB);
}

bool fill_to_rgb(uint32_t fill, uint32_t *rgb) {
    *rgb = fill >> 8;
    return fill == COLOUR_BLACK || (uint8_t)fill == COLOUR_BY_RGB;
}

uint32_t font_colour_from_rgb(uint32_t rgb) {
    Channels channels = channels_of(rgb);
    if (channels.most <= LIGHTEST_TRUE_BLACK)
        return 0;
    bool is_black = channels.most <= LIGHTEST_BLACK && channels.most - channels.least <= MOST_HUE_IN_BLACK;
    return colour_in_notation(rgb, is_black ? COLOUR_NEARLY_BLACK : COLOUR_BY_RGB);
}

/* Of two lines of one weight that share an edge, the black one is taken to show, so other colours rank lower. */
uint16_t border_in_colour(int weight, uint32_t colour) {
    /* The largest prime that fits between two weights, so that every byte of a colour counts. */
    enum { COLOUR_RANKS = 251 };
    if (!weight || !colour)
        return 0;
    unsigned black = (unsigned)weight << 8;
    return (uint16_t)(colour == COLOUR_BLACK ? black : black - 1U - colour % COLOUR_RANKS);
}
