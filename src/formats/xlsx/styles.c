#include "formats/xlsx/styles.h"

#include "formats/xml/parser.h"
#include "table/colour.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The first colours of a theme are white, black and a pale grey, or near enough, in every theme of note. */
static const uint8_t theme_greys[] = {0xff, 0x00, 0xe7};

/* The greys of the old palette. It has black and white twice, and ends with the system's text and background. */
static const struct {
    int index;
    uint8_t grey;
} palette_greys[] = {{0, 0x00},  {1, 0xff},  {8, 0x00},  {9, 0xff}, {22, 0xc0},
                     {23, 0x80}, {55, 0x96}, {63, 0x33}, {65, 0xff}};

enum { INDEX_SYSTEM_TEXT = 64 };

/* A colour as the part gives it. Greys are put into RGB, so that each is the same in every notation. */
typedef struct {
    uint32_t value, notation;
} Colour;

typedef enum { BORDER_NONE, BORDER_FAINT, BORDER_THIN, BORDER_MEDIUM, BORDER_THICK } BorderWeight;

/* Fonts, fills and borders are each read as a Style with only their own fields set; a cell format joins three. */
typedef enum { LIST_FONTS, LIST_FILLS, LIST_BORDERS, LIST_FORMATS, STYLE_LISTS } StyleList;

typedef struct {
    GArray *lists[STYLE_LISTS];
    StyleList list;      /* being read, or STYLE_LISTS */
    Side side;           /* being read, or SIDES */
    BorderWeight weight; /* of that side */
} StylesReader;

/* `count` if the name is not there. */
static int index_of(const char *name, const char *const *names, int count) {
    int index = 0;
    while (index < count && !g_str_equal(name, names[index]))
        index++;
    return index;
}

static Colour grey_colour(uint32_t grey) {
    return (Colour){grey << 16 | grey << 8 | grey, COLOUR_BY_RGB};
}

/* `tint_text` runs from -1 for darkest to 1 for lightest, and may be NULL. */
static Colour theme_colour(int theme, const char *tint_text) {
    double tint = tint_text ? fmin(fmax(g_ascii_strtod(tint_text, NULL), -1), 1) : 0;
    if (theme >= (int)G_N_ELEMENTS(theme_greys))
        return (Colour){(uint32_t)theme << 8 | (uint8_t)(int)(tint * 100), COLOUR_BY_THEME};
    double grey = theme_greys[theme];
    return grey_colour((uint32_t)lround(grey + tint * (tint < 0 ? grey : UINT8_MAX - grey)));
}

static Colour indexed_colour(int index) {
    for (size_t i = 0; i < G_N_ELEMENTS(palette_greys); i++)
        if (palette_greys[i].index == index)
            return grey_colour(palette_greys[i].grey);
    return index >= INDEX_SYSTEM_TEXT ? grey_colour(0) : (Colour){(uint32_t)index, COLOUR_BY_INDEX};
}

static Colour read_colour(XmlParser *xml) {
    const char *rgb = xml_attribute(xml, "rgb");
    /* The top byte is an opacity, which spreadsheets ignore. */
    if (rgb)
        return (Colour){(uint32_t)strtoull(rgb, NULL, 16) & RGB_WHITE, COLOUR_BY_RGB};
    int theme = xml_number(xml, "theme", -1);
    if (theme >= 0)
        return theme_colour(theme, xml_attribute(xml, "tint"));
    return indexed_colour(xml_number(xml, "indexed", 0));
}

/* The colour's number in a Style. `from_rgb` says which colours count as none. */
static uint32_t read_colour_number(XmlParser *xml, uint32_t (*from_rgb)(uint32_t rgb)) {
    Colour colour = read_colour(xml);
    return colour.notation == COLOUR_BY_RGB ? from_rgb(colour.value)
                                            : colour_in_notation(colour.value, colour.notation);
}

static BorderWeight read_line_weight(XmlParser *xml) {
    const char *style = xml_attribute(xml, "style");
    if (!style || g_str_equal(style, "none"))
        return BORDER_NONE;
    if (g_str_equal(style, "thick") || g_str_equal(style, "double"))
        return BORDER_THICK;
    if (g_str_has_prefix(style, "medium"))
        return BORDER_MEDIUM;
    return g_str_equal(style, "thin") ? BORDER_THIN : BORDER_FAINT;
}

static void read_font(XmlParser *xml, const char *name, Style *font) {
    if (g_str_equal(name, "b")) {
        font->bold = xml_flag(xml, "val", true);
    } else if (g_str_equal(name, "color")) {
        font->font_colour = read_colour_number(xml, font_colour_from_rgb);
    }
}

static void read_fill(XmlParser *xml, const char *name, Style *fill) {
    if (g_str_equal(name, "patternFill")) {
        const char *pattern = xml_attribute(xml, "patternType");
        /* A colour that follows takes the pattern's place. */
        if (!pattern || g_str_equal(pattern, "none"))
            xml_skip(xml);
        else
            fill->fill = g_str_equal(pattern, "solid") ? COLOUR_BLACK : g_str_hash(pattern);
    } else if (g_str_equal(name, "fgColor") || g_str_equal(name, "color")) {
        fill->fill = read_colour_number(xml, fill_from_rgb);
    }
}

/* SIDES for an element that is no side, such as a diagonal. */
static Side side_named(const char *name) {
    if (g_str_equal(name, "start"))
        return SIDE_LEFT;
    if (g_str_equal(name, "end"))
        return SIDE_RIGHT;
    return (Side)index_of(name, side_names, SIDES);
}

static void read_border(XmlParser *xml, const char *name, StylesReader *reader, Style *border) {
    bool is_colour = g_str_equal(name, "color");
    if (!is_colour)
        reader->side = side_named(name);
    if (reader->side == SIDES)
        return;
    if (!is_colour) {
        const char *style = xml_attribute(xml, "style");
        border->is_dashed[reader->side] =
            style && (strstr(style, "dash") || strstr(style, "Dash") || strstr(style, "dot"));
        reader->weight = read_line_weight(xml);
    }
    uint32_t colour = is_colour ? read_colour_number(xml, fill_from_rgb) : COLOUR_BLACK;
    border->borders[reader->side] = border_in_colour((int)reader->weight, colour);
}

/* The plain style for an item that the list lacks. */
static Style list_item(const StylesReader *reader, StyleList list, int index) {
    const GArray *items = reader->lists[list];
    return (guint)index < items->len ? g_array_index(items, Style, index) : (Style){0};
}

static void read_format(XmlParser *xml, const char *name, const StylesReader *reader, Style *format) {
    if (g_str_equal(name, "xf")) {
        Style font = list_item(reader, LIST_FONTS, xml_number(xml, "fontId", 0));
        *format = list_item(reader, LIST_BORDERS, xml_number(xml, "borderId", 0));
        format->fill = list_item(reader, LIST_FILLS, xml_number(xml, "fillId", 0)).fill;
        format->font_colour = font.font_colour;
        format->bold = font.bold;
    } else if (g_str_equal(name, "protection")) {
        format->unlocked = !xml_flag(xml, "locked", true);
    }
}

static const char *const list_names[STYLE_LISTS] = {"fonts", "fills", "borders", "cellXfs"};

static void on_start(XmlParser *xml, const char *name, void *data) {
    static const char *const item_names[STYLE_LISTS] = {"font", "fill", "border", "xf"};
    StylesReader *reader = data;
    if (reader->list == STYLE_LISTS) {
        reader->list = (StyleList)index_of(name, list_names, STYLE_LISTS);
        return;
    }
    GArray *items = reader->lists[reader->list];
    if (g_str_equal(name, item_names[reader->list]) && items->len < MAX_STYLES)
        g_array_set_size(items, items->len + 1);
    if (!items->len)
        return;
    Style *item = &g_array_index(items, Style, items->len - 1);
    if (reader->list == LIST_FONTS)
        read_font(xml, name, item);
    else if (reader->list == LIST_FILLS)
        read_fill(xml, name, item);
    else if (reader->list == LIST_BORDERS)
        read_border(xml, name, reader, item);
    else
        read_format(xml, name, reader, item);
}

static void on_end(XmlParser *xml, const char *name, void *data) {
    (void)xml;
    StylesReader *reader = data;
    if (reader->list != STYLE_LISTS && g_str_equal(name, list_names[reader->list]))
        reader->list = STYLE_LISTS;
}

bool styles_read(Package *package, const char *part, Table *table, GError **error) {
    g_autoptr(GArray) fonts = g_array_new(FALSE, TRUE, sizeof(Style));
    g_autoptr(GArray) fills = g_array_new(FALSE, TRUE, sizeof(Style));
    g_autoptr(GArray) borders = g_array_new(FALSE, TRUE, sizeof(Style));
    StylesReader reader = {.lists = {fonts, fills, borders, table->styles}, .list = STYLE_LISTS, .side = SIDES};
    return xml_parse(package, part, &(XmlHandler){on_start, on_end}, &reader, error);
}
