#include "formats/xlsx/styles.h"

#include "formats/xml/xml.h"

#include <math.h>
#include <string.h>

enum { BLACK = COLOUR_BLACK, WHITE = 2 };

/* Fonts, fills and borders are each read as a Style with only their own fields set; a cell format joins three. */
typedef enum { LIST_FONTS, LIST_FILLS, LIST_BORDERS, LIST_FORMATS, LISTS } List;

typedef struct {
    GArray *lists[LISTS];
    List list; /* being read, or LISTS */
    Side side; /* being read, or SIDES */
} Reading;

static int index_of(const char *name, const char *const *names, int count) {
    int index = 0;
    while (index < count && !g_str_equal(name, names[index]))
        index++;
    return index;
}

/* A number that is equal for equal colours, and knows the several ways to say black and white. */
static uint32_t read_colour(Xml *xml) {
    const char *tint = xml_attribute(xml, "tint");
    uint32_t shade = tint ? (uint32_t)(int)fmin(fmax(g_ascii_strtod(tint, NULL) * 100, -100), 100) & 0xff : 0;
    const char *rgb = xml_attribute(xml, "rgb");
    if (rgb) {
        uint32_t colour = (uint32_t)strtoul(rgb, NULL, 16) & 0xffffff;
        return colour == 0 ? BLACK : colour == 0xffffff ? WHITE : colour << 8 | 3;
    }
    int theme = xml_number(xml, "theme", -1);
    if (theme >= 0)
        return !shade && theme <= 1 ? (theme ? BLACK : WHITE) : ((uint32_t)theme << 8 | shade) << 8 | 4;
    int index = xml_number(xml, "indexed", 0);
    if (index == 1 || index == 9 || index == 65)
        return WHITE;
    return index == 0 || index == 8 || index >= 64 ? BLACK : (uint32_t)index << 8 | 5;
}

static uint16_t read_line(Xml *xml) {
    const char *style = xml_attribute(xml, "style");
    if (!style || g_str_equal(style, "none"))
        return 0;
    if (g_str_equal(style, "thick") || g_str_equal(style, "double"))
        return 4 << 8;
    return g_str_has_prefix(style, "medium") ? 3 << 8 : g_str_equal(style, "thin") ? 2 << 8 : 1 << 8;
}

static void read_font(Xml *xml, const char *name, Style *font) {
    if (g_str_equal(name, "b")) {
        font->bold = xml_flag(xml, "val", true);
    } else if (g_str_equal(name, "color")) {
        uint32_t colour = read_colour(xml);
        font->font_colour = colour == BLACK ? 0 : colour;
    }
}

static void read_fill(Xml *xml, const char *name, Style *fill) {
    if (g_str_equal(name, "patternFill")) {
        const char *pattern = xml_attribute(xml, "patternType");
        if (!pattern || g_str_equal(pattern, "none"))
            xml_skip(xml);
        else
            fill->fill = g_str_equal(pattern, "solid") ? BLACK : g_str_hash(pattern); /* unless a colour follows */
    } else if (g_str_equal(name, "fgColor") || g_str_equal(name, "color")) {
        uint32_t colour = read_colour(xml);
        fill->fill = colour == WHITE ? 0 : colour;
    }
}

static void read_border(Xml *xml, const char *name, Reading *reading, Style *border) {
    static const char *const sides[] = {"left", "right", "top", "bottom", "start", "end"};
    if (!g_str_equal(name, "color")) {
        int side = index_of(name, sides, G_N_ELEMENTS(sides));
        reading->side = side < (int)G_N_ELEMENTS(sides) ? (Side)(side % SIDES) : SIDES;
        if (reading->side != SIDES)
            border->borders[reading->side] = read_line(xml);
    } else if (reading->side != SIDES && border->borders[reading->side]) {
        /* Of two lines of one weight that share an edge, the black one is taken to show. */
        uint32_t colour = read_colour(xml);
        uint16_t *line = &border->borders[reading->side];
        if (colour != BLACK)
            *line = colour == WHITE ? 0 : (uint16_t)(*line - 1 - colour % 251);
    }
}

static Style component(const Reading *reading, List list, int index) {
    return (guint)index < reading->lists[list]->len ? g_array_index(reading->lists[list], Style, index) : (Style){0};
}

static void read_format(Xml *xml, const char *name, const Reading *reading, Style *format) {
    if (g_str_equal(name, "xf")) {
        Style font = component(reading, LIST_FONTS, xml_number(xml, "fontId", 0));
        *format = component(reading, LIST_BORDERS, xml_number(xml, "borderId", 0));
        format->fill = component(reading, LIST_FILLS, xml_number(xml, "fillId", 0)).fill;
        format->font_colour = font.font_colour;
        format->bold = font.bold;
    } else if (g_str_equal(name, "protection")) {
        format->unlocked = !xml_flag(xml, "locked", true);
    }
}

static const char *const list_names[LISTS] = {"fonts", "fills", "borders", "cellXfs"};

static void on_start(Xml *xml, const char *name, void *data) {
    static const char *const item_names[LISTS] = {"font", "fill", "border", "xf"};
    Reading *reading = data;
    if (reading->list == LISTS) {
        reading->list = (List)index_of(name, list_names, LISTS);
        return;
    }
    GArray *items = reading->lists[reading->list];
    if (g_str_equal(name, item_names[reading->list]) && items->len < MAX_STYLES)
        g_array_set_size(items, items->len + 1);
    if (!items->len)
        return;
    Style *item = &g_array_index(items, Style, items->len - 1);
    if (reading->list == LIST_FONTS)
        read_font(xml, name, item);
    else if (reading->list == LIST_FILLS)
        read_fill(xml, name, item);
    else if (reading->list == LIST_BORDERS)
        read_border(xml, name, reading, item);
    else
        read_format(xml, name, reading, item);
}

static void on_end(Xml *xml, const char *name, void *data) {
    (void)xml;
    Reading *reading = data;
    if (reading->list != LISTS && g_str_equal(name, list_names[reading->list]))
        reading->list = LISTS;
}

bool styles_read(Package *package, const char *part, Table *table, GError **error) {
    g_autoptr(GArray) fonts = g_array_new(FALSE, TRUE, sizeof(Style));
    g_autoptr(GArray) fills = g_array_new(FALSE, TRUE, sizeof(Style));
    g_autoptr(GArray) borders = g_array_new(FALSE, TRUE, sizeof(Style));
    Reading reading = {{fonts, fills, borders, table->styles}, LISTS, SIDES};
    return xml_parse(package, part, &(XmlHandler){on_start, on_end}, &reading, error);
}
