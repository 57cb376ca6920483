#include "formats/xlsx/patch_sheet.h"

#include "base/version.h"
#include "formats/xlsx/patch_rows.h"
#include "formats/xml/tree.h"

#include <libxml/xmlreader.h>
#include <string.h>

typedef struct {
    xmlTextReader *reader;
    xmlOutputBuffer *out;
    const SheetEdits *edits;
    RowPatcher rows;
    xmlNode *root, *sheet_data; /* the reader's, while it is inside them */
    bool rules_are_due;         /* the rows are done, and the new rules are not yet written */
    int dropped_rules;
} Patching;

static void write_text(const Patching *patching, const char *text) {
    xmlOutputBufferWriteString(patching->out, text);
}

static void write_node(const Patching *patching, xmlNode *node) {
    xmlNodeDumpOutput(patching->out, node->doc, node, 0, 0, "UTF-8");
}

static void write_name(const Patching *patching, const char *opening, const xmlNode *node) {
    write_text(patching, opening);
    if (node->ns && node->ns->prefix) {
        write_text(patching, (const char *)node->ns->prefix);
        write_text(patching, ":");
    }
    write_text(patching, (const char *)node->name);
}

static void write_start_tag(const Patching *patching, const xmlNode *node) {
    write_name(patching, "<", node);
    for (xmlNs *name_space = node->nsDef; name_space; name_space = name_space->next)
        xmlNodeDumpOutput(patching->out, node->doc, (xmlNode *)name_space, 0, 0, "UTF-8");
    for (xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
        xmlNodeDumpOutput(patching->out, node->doc, (xmlNode *)attribute, 0, 0, "UTF-8");
    write_text(patching, ">");
}

static void write_end_tag(const Patching *patching, const xmlNode *node) {
    write_name(patching, "</", node);
    write_text(patching, ">");
}

/* An element that stands apart from the reader's tree, in the namespace of the parent that it is meant for. */
static xmlNode *loose_element(const xmlNode *parent, const char *name) {
    return xmlNewDocNode(parent->doc, parent->ns, BAD_CAST name, NULL);
}

static void write_new_rows_before(Patching *patching, int row) {
    RowPatcher *rows = &patching->rows;
    while (rows->next != rows->end && rows->next->address.row < row) {
        xmlNode *node = loose_element(patching->sheet_data, "row");
        tree_set(node, "r", "%d", rows->next->address.row + 1);
        row_patcher_apply(rows, node, NULL);
        write_node(patching, node);
        xmlFreeNode(node);
    }
}

static void write_new_rules(Patching *patching) {
    patching->rules_are_due = false;
    for (guint i = 0; i < patching->edits->rules->len; i++) {
        const HighlightRule *rule = &g_array_index(patching->edits->rules, HighlightRule, i);
        xmlNode *block = loose_element(patching->root, "conditionalFormatting");
        tree_set(block, "sqref", "%s", rule->ranges);
        xmlNode *node = tree_add(block, "cfRule", NULL);
        tree_set(node, "type", "expression");
        tree_set(node, "dxfId", "%d", g_array_index(patching->edits->rule_styles, int, i));
        tree_set(node, "priority", "%u", i + 1);
        g_autofree char *formula = g_strdup_printf("AND(%s=0,%s)", OWN_FORMULA_MARK, rule->formula);
        tree_add(node, "formula", formula);
        write_node(patching, block);
        xmlFreeNode(block);
    }
}

/* Drops the rules of an earlier run, and ranks the user's after the new ones, which they would otherwise hide. */
static void revise_rules(Patching *patching, xmlNode *parent) {
    int added = (int)patching->edits->rules->len;
    for (xmlNode *node = parent->children, *next; node; node = next) {
        next = node->next;
        if (!tree_is(node, "cfRule")) {
            if (node->type == XML_ELEMENT_NODE)
                revise_rules(patching, node);
            continue;
        }
        g_autofree char *formula = tree_text(node);
        int priority = tree_number(node, "priority", -1);
        if (patching->edits->replaces_rules && strstr(formula, OWN_FORMULA_MARK)) {
            tree_remove(node);
            patching->dropped_rules++;
        } else if (priority >= 0) {
            tree_set(node, "priority", "%d", MAX(priority - patching->dropped_rules, 1) + added);
        }
    }
}

static void widen_dimension(const Patching *patching, xmlNode *dimension) {
    Range extent;
    if (!tree_get(dimension, "ref") || !range_parse(tree_get(dimension, "ref"), &extent))
        return;
    for (const CellEdit *edit = patching->rows.next; edit != patching->rows.end; edit++)
        extent = range_around(extent, edit->address);
    tree_set(dimension, "ref", "%s", range_name(extent).text);
}

/* A child of the root other than the rows. */
static void write_section(Patching *patching, xmlNode *node) {
    static const char *const before_rules[] = {
        "sheetCalcPr",     "sheetProtection",  "protectedRanges", "scenarios",  "autoFilter", "sortState",
        "dataConsolidate", "customSheetViews", "mergeCells",      "phoneticPr", NULL};
    if (patching->rules_are_due && !g_strv_contains(before_rules, (const char *)node->name))
        write_new_rules(patching);
    if (tree_is(node, "dimension"))
        widen_dimension(patching, node);
    if (tree_is(node, "conditionalFormatting") || tree_is(node, "extLst"))
        revise_rules(patching, node);
    if (!tree_is(node, "conditionalFormatting") || tree_child(node, "cfRule"))
        write_node(patching, node);
}

static void close_container(Patching *patching, xmlNode *node) {
    if (node == patching->sheet_data) {
        write_new_rows_before(patching, SHEET_ROWS);
        patching->sheet_data = NULL;
        patching->rules_are_due = true;
    } else if (patching->rules_are_due) {
        write_new_rules(patching);
    }
    write_end_tag(patching, node);
}

/* The root and the list of rows are entered; everything else is taken whole. Returns the reader's next status. */
static int visit_element(Patching *patching, xmlNode *node, GError **error) {
    int depth = xmlTextReaderDepth(patching->reader);
    if (depth == 0 || (depth == 1 && tree_is(node, "sheetData"))) {
        *(depth ? &patching->sheet_data : &patching->root) = node;
        write_start_tag(patching, node);
        if (xmlTextReaderIsEmptyElement(patching->reader))
            close_container(patching, node);
        return xmlTextReaderRead(patching->reader);
    }
    node = xmlTextReaderExpand(patching->reader);
    if (!node)
        return -1;
    if (depth == 1) {
        write_section(patching, node);
        return xmlTextReaderNext(patching->reader);
    }
    bool was_empty = !node->children;
    if (tree_is(node, "row")) {
        int row = row_patcher_number(&patching->rows, node);
        tree_set(node, "r", "%d", row + 1);
        write_new_rows_before(patching, row);
        if (!row_patcher_apply(&patching->rows, node, error))
            return -1;
    }
    write_node(patching, node);
    /* The reader would walk into the cells that were added to a `<row/>`. */
    while (was_empty && node->children)
        tree_remove(node->children);
    return xmlTextReaderNext(patching->reader);
}

bool patch_sheet(Package *package, const Entry *entry, const SheetEdits *edits, xmlOutputBuffer *out, GError **error) {
    if (!package_begin(package, entry, error))
        return false;
    Patching patching = {.out = out, .edits = edits};
    patching.reader = xmlReaderForIO(tree_read_bytes, NULL, package, NULL, NULL, XML_PARSE_NONET);
    row_patcher_init(&patching.rows, edits->cells);
    write_text(&patching, "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n");
    int status = xmlTextReaderRead(patching.reader);
    while (status == 1) {
        int type = xmlTextReaderNodeType(patching.reader);
        xmlNode *node = xmlTextReaderCurrentNode(patching.reader);
        g_assert(node);
        if (type == XML_READER_TYPE_END_ELEMENT)
            close_container(&patching, node);
        status = type == XML_READER_TYPE_ELEMENT ? visit_element(&patching, node, error)
                                                 : xmlTextReaderRead(patching.reader);
    }
    row_patcher_clear(&patching.rows);
    xmlFreeTextReader(patching.reader);
    return status == 0 || package_fail(entry->name, "is not well-formed XML", error);
}
