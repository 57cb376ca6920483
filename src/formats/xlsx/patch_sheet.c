#include "formats/xlsx/patch_sheet.h"

#include "base/version.h"
#include "formats/xlsx/patch_ignored.h"
#include "formats/xlsx/patch_rows.h"
#include "formats/xlsx/survey/elements.h"
#include "formats/xml/part_io.h"
#include "formats/xml/tree.h"

#include <libxml/xmlreader.h>

/* The depths of the root, and of its children: the list of rows, and the sections around it. */
enum { ROOT_DEPTH, SECTION_DEPTH };

typedef struct {
    xmlTextReader *reader;
    xmlOutputBuffer *out;
    const SheetEdits *edits;
    RowPatcher rows;
    xmlNode *root, *sheet_data; /* the reader's, while it is inside them */
    bool rules_are_due;         /* the rows are done, and the new rules are not yet written */
    bool ignored_are_due;       /* the same, for the cells that Excel is not to flag */
} SheetPatcher;

static void write_text(const SheetPatcher *patcher, const char *text) {
    xmlOutputBufferWriteString(patcher->out, text);
}

static void write_node(const SheetPatcher *patcher, xmlNode *node) {
    xmlNodeDumpOutput(patcher->out, node->doc, node, 0, 0, "UTF-8");
}

static void write_name(const SheetPatcher *patcher, const char *opening, const xmlNode *node) {
    write_text(patcher, opening);
    if (node->ns && node->ns->prefix) {
        write_text(patcher, (const char *)node->ns->prefix);
        write_text(patcher, ":");
    }
    write_text(patcher, (const char *)node->name);
}

static void write_start_tag(const SheetPatcher *patcher, const xmlNode *node) {
    write_name(patcher, "<", node);
    for (xmlNs *name_space = node->nsDef; name_space; name_space = name_space->next)
        xmlNodeDumpOutput(patcher->out, node->doc, (xmlNode *)name_space, 0, 0, "UTF-8");
    for (xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
        xmlNodeDumpOutput(patcher->out, node->doc, (xmlNode *)attribute, 0, 0, "UTF-8");
    write_text(patcher, ">");
}

static void write_end_tag(const SheetPatcher *patcher, const xmlNode *node) {
    write_name(patcher, "</", node);
    write_text(patcher, ">");
}

static void write_new_rows_before(SheetPatcher *patcher, int row) {
    for (xmlNode *node; (node = row_patcher_new_row(&patcher->rows, patcher->sheet_data, row));) {
        write_node(patcher, node);
        xmlFreeNode(node);
    }
}

static void write_new_rules(SheetPatcher *patcher) {
    patcher->rules_are_due = false;
    for (guint i = 0; i < patcher->edits->rules->len; i++) {
        const HighlightRule *rule = &g_array_index(patcher->edits->rules, HighlightRule, i);
        xmlNode *block = tree_new_element(patcher->root, "conditionalFormatting");
        tree_set(block, "sqref", "%s", rule->ranges);
        xmlNode *node = tree_add(block, "cfRule", NULL);
        tree_set(node, "type", "expression");
        tree_set(node, "dxfId", "%d", g_array_index(patcher->edits->rule_styles, int, i));
        tree_set(node, "priority", "%u", i + 1);
        g_autofree char *formula = g_strdup_printf("AND(%s=0,%s)", OWN_FORMULA_MARK, rule->formula);
        tree_add(node, "formula", formula);
        write_node(patcher, block);
        xmlFreeNode(block);
    }
}

static void write_new_ignored_errors(SheetPatcher *patcher) {
    patcher->ignored_are_due = false;
    xmlNode *list = tree_new_element(patcher->root, "ignoredErrors");
    patch_ignore_errors(list, patcher->edits->cells);
    if (list->children)
        write_node(patcher, list);
    xmlFreeNode(list);
}

/* `node` is the next section. */
static void place_ignored_errors(SheetPatcher *patcher, xmlNode *node) {
    static const char *const later[] = {
        "smartTags", "drawing",         "legacyDrawing", "legacyDrawingHF", "drawingHF",        "picture", "oleObjects",
        "controls",  "webPublishItems", "tableParts",    "extLst",          "AlternateContent", NULL};
    if (tree_is(node, "ignoredErrors")) {
        patcher->ignored_are_due = false;
        patch_ignore_errors(node, patcher->edits->cells);
    } else if (g_strv_contains(later, (const char *)node->name)) {
        write_new_ignored_errors(patcher);
    }
}

/* Drops a rule of an earlier run, or ranks one of the user's after the new ones, which it would otherwise hide. */
static void revise_rule(const SheetEdits *edits, xmlNode *rule) {
    int priority = tree_number(rule, "priority", -1);
    if (element_is_own_rule(rule))
        tree_remove(rule);
    else if (priority >= 0)
        tree_set(rule, "priority", "%d", sheet_edits_priority(edits, priority));
}

static void revise_rules(const SheetEdits *edits, xmlNode *parent) {
    xmlNode *next;
    for (xmlNode *node = xmlFirstElementChild(parent); node; node = next) {
        next = xmlNextElementSibling(node);
        if (tree_is(node, "cfRule"))
            revise_rule(edits, node);
        else
            revise_rules(edits, node);
    }
}

static void widen_dimension(const SheetPatcher *patcher, xmlNode *dimension) {
    const char *reference = tree_get(dimension, "ref");
    Range extent;
    if (!reference || !range_parse(reference, &extent))
        return;
    for (const CellEdit *edit = patcher->rows.next; edit != patcher->rows.end; edit++)
        extent = range_around(extent, edit->address);
    tree_set(dimension, "ref", "%s", range_name(extent).text);
}

/* A child of the root other than the rows. */
static void write_section(SheetPatcher *patcher, xmlNode *node) {
    /* The sections that the schema puts between the rows and the rules. */
    static const char *const before_rules[] = {
        "sheetCalcPr",     "sheetProtection",  "protectedRanges", "scenarios",  "autoFilter", "sortState",
        "dataConsolidate", "customSheetViews", "mergeCells",      "phoneticPr", NULL};
    if (patcher->rules_are_due && !g_strv_contains(before_rules, (const char *)node->name))
        write_new_rules(patcher);
    if (patcher->ignored_are_due)
        place_ignored_errors(patcher, node);
    if (tree_is(node, "dimension"))
        widen_dimension(patcher, node);
    bool is_rule_block = tree_is(node, "conditionalFormatting");
    bool changes_rules = patcher->edits->replaces_rules || patcher->edits->rules->len;
    if (changes_rules && (is_rule_block || tree_is(node, "extLst")))
        revise_rules(patcher->edits, node);
    /* The schema allows no block without a rule. */
    if (!is_rule_block || tree_child(node, "cfRule"))
        write_node(patcher, node);
}

/* The containers are the root and the list of rows. They are entered; everything else is taken whole. */
static void close_container(SheetPatcher *patcher, xmlNode *node) {
    if (node == patcher->sheet_data) {
        write_new_rows_before(patcher, SHEET_ROWS);
        patcher->sheet_data = NULL;
        patcher->rules_are_due = patcher->ignored_are_due = true;
    } else {
        if (patcher->rules_are_due)
            write_new_rules(patcher);
        if (patcher->ignored_are_due)
            write_new_ignored_errors(patcher);
    }
    write_end_tag(patcher, node);
}

static XmlMove enter_container(SheetPatcher *patcher, xmlNode *node) {
    write_start_tag(patcher, node);
    if (xmlTextReaderIsEmptyElement(patcher->reader))
        close_container(patcher, node);
    return xmlTextReaderRead(patcher->reader);
}

/* A child of the list of rows, which is nearly always a row. */
static bool write_row(SheetPatcher *patcher, xmlNode *node, GError **error) {
    bool was_empty = !node->children;
    if (tree_is(node, "row")) {
        int row = row_patcher_number(&patcher->rows, node);
        /* New rows before it would change what a missing `r` means. */
        tree_set(node, "r", "%d", row + 1);
        write_new_rows_before(patcher, row);
        if (!row_patcher_apply(&patcher->rows, node, error))
            return false;
    }
    write_node(patcher, node);
    /* The reader would walk into the cells that were added to a `<row/>`. */
    while (was_empty && node->children)
        tree_remove(node->children);
    return true;
}

static XmlMove copy_element(SheetPatcher *patcher, xmlNode *node, GError **error) {
    int depth = xmlTextReaderDepth(patcher->reader);
    if (depth == ROOT_DEPTH) {
        patcher->root = node;
        return enter_container(patcher, node);
    }
    if (depth == SECTION_DEPTH && tree_is(node, "sheetData")) {
        patcher->sheet_data = node;
        return enter_container(patcher, node);
    }
    xmlNode *whole = xmlTextReaderExpand(patcher->reader);
    if (!whole)
        return XML_MOVE_FAILED;
    if (depth == SECTION_DEPTH)
        write_section(patcher, whole);
    else if (!write_row(patcher, whole, error))
        return XML_MOVE_FAILED;
    return xmlTextReaderNext(patcher->reader);
}

/* Copies what the reader stands at, and moves on. Spaces and comments between elements are left out. */
static XmlMove copy_node(SheetPatcher *patcher, GError **error) {
    int type = xmlTextReaderNodeType(patcher->reader);
    xmlNode *node = xmlTextReaderCurrentNode(patcher->reader);
    g_assert(node);
    if (type == XML_READER_TYPE_ELEMENT)
        return copy_element(patcher, node, error);
    if (type == XML_READER_TYPE_END_ELEMENT)
        close_container(patcher, node);
    return xmlTextReaderRead(patcher->reader);
}

bool patch_sheet(Package *package, const PackageEntry *entry, const SheetEdits *edits, xmlOutputBuffer *out,
                 GError **error) {
    if (!package_begin(package, entry, error))
        return false;
    SheetPatcher patcher = {.out = out, .edits = edits};
    patcher.reader = xmlReaderForIO(xml_input_read, NULL, package, NULL, NULL, XML_PARSE_NONET);
    row_patcher_init(&patcher.rows, edits->cells);
    write_text(&patcher, "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n");
    XmlMove move = xmlTextReaderRead(patcher.reader);
    while (move == XML_MOVE_FOUND_NODE)
        move = copy_node(&patcher, error);
    row_patcher_clear(&patcher.rows);
    xmlFreeTextReader(patcher.reader);
    return move == XML_MOVE_ENDED || package_fail_for_xml(entry->name, error);
}
