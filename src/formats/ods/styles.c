#include "formats/ods/styles.h"

#include "formats/ods/properties.h"

/* Real styles inherit a few levels deep. The limit also ends a circle. */
enum { MOST_ANCESTORS = 32, UNNUMBERED = -1 };

/* The style of cells that were never formatted. */
#define DEFAULT_STYLE "Default"

typedef struct {
    char *parent; /* or NULL */
    OdsProperties own;
    int number; /* in the table; or UNNUMBERED */
} NamedStyle;

struct OdsStyles {
    Table *table;
    GHashTable *of_cells; /* name to NamedStyle */
    GHashTable *of_hidden_sheets, *of_right_to_left_sheets;
    NamedStyle *cell_style; /* being read; or NULL */
    char *sheet_style;      /* the name of the one being read; or NULL */
};

static void free_named_style(void *data) {
    NamedStyle *style = data;
    g_free(style->parent);
    g_free(style);
}

OdsStyles *ods_styles_new(Table *table) {
    OdsStyles *styles = g_new0(OdsStyles, 1);
    styles->table = table;
    styles->of_cells = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_named_style);
    styles->of_hidden_sheets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    styles->of_right_to_left_sheets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_array_set_size(table->styles, 1);
    return styles;
}

void ods_styles_free(OdsStyles *styles) {
    if (!styles)
        return;
    g_hash_table_unref(styles->of_cells);
    g_hash_table_unref(styles->of_hidden_sheets);
    g_hash_table_unref(styles->of_right_to_left_sheets);
    g_free(styles->sheet_style);
    g_free(styles);
}

static void start_style(OdsStyles *styles, XmlParser *xml) {
    styles->cell_style = NULL;
    g_clear_pointer(&styles->sheet_style, g_free);
    g_autofree char *name = g_strdup(xml_attribute(xml, "name"));
    const char *family = xml_attribute(xml, "family");
    if (name && g_strcmp0(family, "table") == 0) {
        styles->sheet_style = g_steal_pointer(&name);
    } else if (name && g_strcmp0(family, "table-cell") == 0) {
        styles->cell_style = g_new(NamedStyle, 1);
        *styles->cell_style =
            (NamedStyle){.parent = g_strdup(xml_attribute(xml, "parent-style-name")), .number = UNNUMBERED};
        g_hash_table_insert(styles->of_cells, g_steal_pointer(&name), styles->cell_style);
    }
}

static void read_sheet_properties(OdsStyles *styles, XmlParser *xml) {
    if (!xml_flag(xml, "display", true))
        g_hash_table_add(styles->of_hidden_sheets, g_strdup(styles->sheet_style));
    const char *direction = xml_attribute(xml, "writing-mode");
    if (direction && g_str_has_prefix(direction, "rl"))
        g_hash_table_add(styles->of_right_to_left_sheets, g_strdup(styles->sheet_style));
}

void ods_styles_start(OdsStyles *styles, XmlParser *xml, const char *name) {
    if (g_str_equal(name, "style"))
        start_style(styles, xml);
    else if (styles->cell_style && g_str_equal(name, "table-cell-properties"))
        ods_properties_read_cell(&styles->cell_style->own, xml);
    else if (styles->cell_style && g_str_equal(name, "text-properties"))
        ods_properties_read_text(&styles->cell_style->own, xml);
    else if (styles->sheet_style && g_str_equal(name, "table-properties"))
        read_sheet_properties(styles, xml);
    else
        xml_skip(xml); /* Number formats have text properties too. */
}

static void on_start(XmlParser *xml, const char *name, void *styles) {
    if (!g_str_equal(name, "document-styles") && !g_str_equal(name, "styles"))
        ods_styles_start(styles, xml, name);
}

bool ods_styles_read(OdsStyles *styles, Package *package, const char *part, GError **error) {
    return xml_parse_mixed(package, part, &(XmlHandler){on_start, NULL}, styles, error);
}

static Style with_inherited(const OdsStyles *styles, const NamedStyle *style) {
    OdsProperties properties = style->own;
    for (int i = 0; i < MOST_ANCESTORS && style && style->parent; i++) {
        style = g_hash_table_lookup(styles->of_cells, style->parent);
        if (style)
            ods_properties_inherit(&properties, &style->own);
    }
    return ods_properties_style(&properties);
}

static int add_to_table(const OdsStyles *styles, const char *name, const NamedStyle *named) {
    GArray *numbered = styles->table->styles;
    Style style = with_inherited(styles, named);
    if (numbered->len == MAX_STYLES || (g_str_equal(name, DEFAULT_STYLE) && style_is_plain(&style)))
        return 0;
    g_array_append_val(numbered, style);
    return (int)numbered->len - 1;
}

int ods_styles_number(OdsStyles *styles, const char *name) {
    NamedStyle *named = g_hash_table_lookup(styles->of_cells, name);
    if (!named)
        return 0;
    if (named->number == UNNUMBERED)
        named->number = add_to_table(styles, name, named);
    return named->number;
}

void ods_styles_apply_to_sheet(const OdsStyles *styles, const char *name, Sheet *sheet) {
    sheet->hidden = name && g_hash_table_contains(styles->of_hidden_sheets, name);
    sheet->is_right_to_left = name && g_hash_table_contains(styles->of_right_to_left_sheets, name);
}
