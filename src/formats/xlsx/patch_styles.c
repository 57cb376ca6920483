#include "formats/xlsx/patch_styles.h"

#include "formats/xml/tree.h"

/* A child of the root, made if need be in the place that the schema gives it. */
static xmlNode *section(xmlNode *root, const char *name) {
    static const char *const order[] = {"fonts", "fills",       "borders", "cellStyleXfs", "cellXfs", "cellStyles",
                                        "dxfs",  "tableStyles", "colors",  "extLst",       NULL};
    const char *const *later = order;
    while (!g_str_equal(*later, name))
        later++;
    return tree_ensure(root, name, later);
}

static char *serialise(xmlNode *node) {
    xmlBuffer *buffer = xmlBufferCreate();
    xmlNodeDump(buffer, node->doc, node, 0, 0);
    char *text = g_strdup((const char *)xmlBufferContent(buffer));
    xmlBufferFree(buffer);
    return text;
}

/* The number of a list's last element; or, if an earlier one is the same, of that one, and the last is dropped. */
static int merge_last(xmlNode *list) {
    xmlNode *last = xmlLastElementChild(list);
    g_autofree char *wanted = serialise(last);
    int index = 0;
    for (xmlNode *node = xmlFirstElementChild(list); node != last; node = xmlNextElementSibling(node)) {
        g_autofree char *text = serialise(node);
        if (g_str_equal(text, wanted)) {
            tree_remove(last);
            return index;
        }
        index++;
    }
    tree_set(list, "count", "%d", index + 1);
    return index;
}

/* Appends a copy of a list's element, or of its first if there is no such. */
static xmlNode *append_copy(xmlNode *list, int index) {
    xmlNode *node = xmlFirstElementChild(list);
    for (; node && index > 0; index--)
        node = xmlNextElementSibling(node);
    if (!node)
        node = xmlFirstElementChild(list);
    /* Of alternatives for newer and older programs, the fallback is the one in the plain format. */
    xmlNode *fallback = xmlFirstElementChild(tree_child(node, "Fallback"));
    if (fallback)
        node = fallback;
    xmlNode *copy = NULL;
    bool is_deep = true;
    xmlDOMWrapCloneNode(NULL, list->doc, node, &copy, list->doc, list, is_deep, 0);
    return xmlAddChild(list, copy);
}

static void set_colour(xmlNode *node, uint32_t colour) {
    tree_set(node, "rgb", "FF%06X", colour);
}

static void highlight_font(xmlNode *font, Highlight highlight) {
    static const char *const after_bold[] = {"i",      "strike", "condense",  "extend", "outline",
                                             "shadow", "u",      "vertAlign", "sz",     "color",
                                             "name",   "family", "charset",   "scheme", NULL};
    static const char *const after_colour[] = {"name", "family", "charset", "scheme", NULL};
    tree_remove(tree_child(font, "b"));
    if (highlight.bold)
        tree_ensure(font, "b", after_bold);
    if (highlight.ink) {
        tree_remove(tree_child(font, "color"));
        set_colour(tree_ensure(font, "color", after_colour), highlight.ink);
    }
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

void patch_styles_prepare(xmlNode *root) {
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

int patch_styles_cell(xmlNode *root, int base, Highlight highlight) {
    xmlNode *formats = section(root, "cellXfs");
    xmlNode *fonts = section(root, "fonts");
    xmlNode *format = append_copy(formats, base);
    highlight_font(append_copy(fonts, tree_number(format, "fontId", 0)), highlight);
    tree_set(format, "fontId", "%d", merge_last(fonts));
    tree_set(format, "applyFont", "1");
    if (highlight.fill) {
        xmlNode *fills = section(root, "fills");
        add_fill(fills, highlight.fill);
        tree_set(format, "fillId", "%d", merge_last(fills));
        tree_set(format, "applyFill", "1");
    }
    return merge_last(formats);
}

int patch_styles_rule(xmlNode *root, Highlight highlight) {
    xmlNode *formats = section(root, "dxfs");
    xmlNode *format = tree_add(formats, "dxf", NULL);
    if (highlight.ink || highlight.bold)
        highlight_font(tree_add(format, "font", NULL), highlight);
    if (highlight.fill)
        add_fill(format, highlight.fill);
    return merge_last(formats);
}
