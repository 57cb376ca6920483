#include "formats/xlsx/patch_styles.h"

#include "formats/xml/tree.h"

/* A list of fonts, fills or formats, indexed when it is first needed. */
typedef struct {
    xmlNode *node;
    GPtrArray *items;    /* of xmlNode */
    GHashTable *numbers; /* an item's XML to the number of the first that has it */
} StyleList;

struct StylePatcher {
    xmlNode *root;
    StyleList fonts, fills, cell_formats, rule_formats;
    GHashTable *general_formats; /* a set of the number formats that are only other numbers for the plain one */
};

/* A child, made if need be in its place in `order`, the schema's list of names. */
static xmlNode *ensure_in_order(xmlNode *parent, const char *name, const char *const *order) {
    while (!g_str_equal(*order, name))
        order++;
    return tree_ensure(parent, name, order);
}

static xmlNode *section(xmlNode *root, const char *name) {
    static const char *const order[] = {"fonts", "fills",       "borders", "cellStyleXfs", "cellXfs", "cellStyles",
                                        "dxfs",  "tableStyles", "colors",  "extLst",       NULL};
    return ensure_in_order(root, name, order);
}

static char *serialise(xmlNode *node) {
    xmlBuffer *buffer = xmlBufferCreate();
    xmlNodeDump(buffer, node->doc, node, 0, 0);
    char *text = g_strdup((const char *)xmlBufferContent(buffer));
    xmlBufferFree(buffer);
    return text;
}

static void index_item(StyleList *list, xmlNode *item) {
    int number = (int)list->items->len;
    g_ptr_array_add(list->items, item);
    g_autofree char *text = serialise(item);
    if (!g_hash_table_contains(list->numbers, text))
        g_hash_table_insert(list->numbers, g_steal_pointer(&text), g_memdup2(&number, sizeof number));
}

static StyleList *open_list(StyleList *list, xmlNode *root, const char *name) {
    if (list->node)
        return list;
    *list = (StyleList){section(root, name), g_ptr_array_new(),
                        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    for (xmlNode *item = xmlFirstElementChild(list->node); item; item = xmlNextElementSibling(item))
        index_item(list, item);
    return list;
}

static void clear_list(StyleList *list) {
    if (!list->node)
        return;
    g_ptr_array_unref(list->items);
    g_hash_table_unref(list->numbers);
}

/* The number of an element just appended; or, if an earlier one is the same, of that one, and the last is dropped. */
static int merge_last(StyleList *list) {
    xmlNode *last = xmlLastElementChild(list->node);
    g_autofree char *text = serialise(last);
    const int *earlier = g_hash_table_lookup(list->numbers, text);
    if (earlier) {
        tree_remove(last);
        return *earlier;
    }
    index_item(list, last);
    tree_set(list->node, "count", "%u", list->items->len);
    return (int)list->items->len - 1;
}

/* A list's element, or its first if there is no such. */
static xmlNode *item_at(const StyleList *list, int number) {
    return list->items->pdata[(guint)number < list->items->len ? number : 0];
}

static xmlNode *append_copy(const StyleList *list, int number) {
    xmlNode *node = item_at(list, number);
    /* Of alternatives for newer and older programs, the fallback is the one in the plain format. */
    xmlNode *fallback = xmlFirstElementChild(tree_child(node, "Fallback"));
    if (fallback)
        node = fallback;
    xmlNode *copy = NULL;
    bool is_deep = true;
    xmlDOMWrapCloneNode(NULL, node->doc, node, &copy, node->doc, list->node, is_deep, 0);
    return xmlAddChild(list->node, copy);
}

static void set_colour(xmlNode *node, uint32_t colour) {
    tree_set(node, "rgb", "FF%06X", colour);
}

/* An empty child in place of any that the font had, which might say `val="0"`. */
static xmlNode *renew_in_font(xmlNode *font, const char *name) {
    static const char *const order[] = {"b",         "i",  "strike", "condense", "extend", "outline", "shadow", "u",
                                        "vertAlign", "sz", "color",  "name",     "family", "charset", "scheme", NULL};
    tree_remove(tree_child(font, name));
    return ensure_in_order(font, name, order);
}

static void highlight_font(xmlNode *font, Highlight highlight) {
    if (highlight.bold)
        renew_in_font(font, "b");
    else
        tree_remove(tree_child(font, "b"));
    if (highlight.italic)
        renew_in_font(font, "i");
    if (highlight.struck)
        renew_in_font(font, "strike");
    if (highlight.underlined)
        renew_in_font(font, "u");
    if (highlight.ink)
        set_colour(renew_in_font(font, "color"), highlight.ink);
}

static xmlNode *add_pattern(xmlNode *parent, const char *type) {
    xmlNode *fill = tree_add(parent, "fill", NULL);
    xmlNode *pattern = tree_add(fill, "patternFill", NULL);
    tree_set(pattern, "patternType", "%s", type);
    return pattern;
}

/* Cell formats take a solid fill from the foreground colour, and differential ones from the background. */
static void add_fill(xmlNode *parent, uint32_t colour) {
    xmlNode *pattern = add_pattern(parent, "solid");
    set_colour(tree_add(pattern, "fgColor", NULL), colour);
    set_colour(tree_add(pattern, "bgColor", NULL), colour);
}

static void add_required_entries(xmlNode *root) {
    if (!xmlFirstElementChild(section(root, "fonts"))) {
        xmlNode *font = tree_add(section(root, "fonts"), "font", NULL);
        tree_set(tree_add(font, "sz", NULL), "val", "11");
        tree_set(tree_add(font, "name", NULL), "val", "Calibri");
    }
    /* Excel takes the first two fills to be these, whatever they say. */
    static const char *const patterns[] = {"none", "gray125"};
    xmlNode *fills = section(root, "fills");
    for (unsigned long i = xmlChildElementCount(fills); i < G_N_ELEMENTS(patterns); i++) {
        add_pattern(fills, patterns[i]);
        tree_set(fills, "count", "%lu", i + 1);
    }
    if (!xmlFirstElementChild(section(root, "borders")))
        tree_add(section(root, "borders"), "border", NULL);
    if (!xmlFirstElementChild(section(root, "cellXfs")))
        tree_add(section(root, "cellXfs"), "xf", NULL);
}

static GHashTable *find_general_formats(xmlNode *root) {
    GHashTable *numbers = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, NULL);
    for (xmlNode *node = xmlFirstElementChild(tree_child(root, "numFmts")); node; node = xmlNextElementSibling(node)) {
        int number = tree_number(node, "numFmtId", 0);
        const char *code = tree_get(node, "formatCode");
        if (code && g_ascii_strcasecmp(code, "General") == 0)
            g_hash_table_add(numbers, g_memdup2(&number, sizeof number));
    }
    return numbers;
}

StylePatcher *style_patcher_new(xmlNode *root) {
    add_required_entries(root);
    StylePatcher *patcher = g_new0(StylePatcher, 1);
    patcher->root = root;
    patcher->general_formats = find_general_formats(root);
    open_list(&patcher->fonts, root, "fonts");
    open_list(&patcher->cell_formats, root, "cellXfs");
    return patcher;
}

void style_patcher_free(StylePatcher *patcher) {
    if (!patcher)
        return;
    clear_list(&patcher->fonts);
    clear_list(&patcher->fills);
    clear_list(&patcher->cell_formats);
    clear_list(&patcher->rule_formats);
    g_hash_table_unref(patcher->general_formats);
    g_free(patcher);
}

int style_patcher_number_format(const StylePatcher *patcher, int format) {
    int number = tree_number(item_at(&patcher->cell_formats, format), "numFmtId", 0);
    return g_hash_table_contains(patcher->general_formats, &number) ? 0 : number;
}

int style_patcher_cell(StylePatcher *patcher, int base, Highlight highlight) {
    xmlNode *format = append_copy(&patcher->cell_formats, base);
    highlight_font(append_copy(&patcher->fonts, tree_number(format, "fontId", 0)), highlight);
    tree_set(format, "fontId", "%d", merge_last(&patcher->fonts));
    tree_set(format, "applyFont", "1");
    if (highlight.fill) {
        StyleList *fills = open_list(&patcher->fills, patcher->root, "fills");
        add_fill(fills->node, highlight.fill);
        tree_set(format, "fillId", "%d", merge_last(fills));
        tree_set(format, "applyFill", "1");
    }
    return merge_last(&patcher->cell_formats);
}

int style_patcher_rule(StylePatcher *patcher, Highlight highlight) {
    StyleList *formats = open_list(&patcher->rule_formats, patcher->root, "dxfs");
    xmlNode *format = tree_add(formats->node, "dxf", NULL);
    if (highlight.ink || highlight_type_style(highlight))
        highlight_font(tree_add(format, "font", NULL), highlight);
    if (highlight.fill)
        add_fill(format, highlight.fill);
    return merge_last(formats);
}
