#include "formats/xlsx/patch_report.h"

#include "base/version.h"
#include "formats/xlsx/patch_rows.h"
#include "formats/xml/tree.h"

static int highest_sheet_id(xmlNode *sheets) {
    int highest = 0;
    for (xmlNode *sheet = xmlFirstElementChild(sheets); sheet; sheet = xmlNextElementSibling(sheet))
        highest = MAX(highest, tree_number(sheet, "sheetId", 0));
    return highest;
}

/* Returns the new part's root. */
static xmlNode *add_last_sheet(TreeParts *parts, const char *name) {
    g_autofree char *relation = NULL;
    xmlNode *root = parts_add(parts, "worksheet", "worksheet", &relation);
    xmlNode *sheets = tree_child(parts->workbook_root, "sheets");
    int id = highest_sheet_id(sheets) + 1;
    xmlNode *sheet = tree_add(sheets, "sheet", NULL);
    tree_set(sheet, "name", "%s", name);
    tree_set(sheet, "sheetId", "%d", id);
    const xmlChar *uri = BAD_CAST parts_relations_namespace(parts);
    xmlNs *name_space = xmlSearchNsByHref(sheet->doc, sheet, uri);
    if (!name_space)
        name_space = xmlNewNs(sheet, uri, BAD_CAST "r");
    xmlSetNsProp(sheet, name_space, BAD_CAST "id", BAD_CAST relation);
    return root;
}

static bool is_marker_of(const xmlNode *defined_name, int position) {
    const char *name = tree_get(defined_name, "name");
    return name && g_ascii_strcasecmp(name, REPORT_MARKER) == 0 &&
           tree_number(defined_name, "localSheetId", -1) == position;
}

void patch_report_mark(TreeParts *parts, const char *sheet_name, int position) {
    xmlNode *names = parts_workbook_section(parts, "definedNames");
    xmlNode *marker = xmlFirstElementChild(names);
    while (marker && !is_marker_of(marker, position))
        marker = xmlNextElementSibling(marker);
    if (!marker) {
        marker = tree_add(names, "definedName", NULL);
        tree_set(marker, "name", REPORT_MARKER);
        tree_set(marker, "localSheetId", "%d", position);
    }
    g_autoptr(GString) escaped = g_string_new(sheet_name);
    g_string_replace(escaped, "'", "''", 0);
    g_autofree char *reference = g_strdup_printf("'%s'!$A$1", escaped->str);
    xmlNodeSetContent(marker, NULL);
    xmlNodeAddContent(marker, BAD_CAST reference);
}

/* The sheet prints across one page's width, and on as many pages as it needs. Returns its list of rows. */
static xmlNode *lay_out(xmlNode *root, const int *widths, int columns, bool is_right_to_left) {
    xmlNode *properties = tree_add(root, "sheetPr", NULL);
    tree_set(tree_add(properties, "pageSetUpPr", NULL), "fitToPage", "1");
    if (is_right_to_left) {
        xmlNode *view = tree_add(tree_add(root, "sheetViews", NULL), "sheetView", NULL);
        tree_set(view, "rightToLeft", "1");
        tree_set(view, "workbookViewId", "0");
    }
    xmlNode *list = tree_add(root, "cols", NULL);
    for (int i = 0; i < columns; i++) {
        xmlNode *column = tree_add(list, "col", NULL);
        tree_set(column, "min", "%d", i + 1);
        tree_set(column, "max", "%d", i + 1);
        tree_set(column, "width", "%d", widths[i]);
        tree_set(column, "customWidth", "1");
    }
    xmlNode *rows = tree_add(root, "sheetData", NULL);
    xmlNode *page = tree_add(root, "pageSetup", NULL);
    tree_set(page, "fitToHeight", "0");
    tree_set(page, "orientation", "landscape");
    return rows;
}

xmlNode *patch_report_add(TreeParts *parts, const char *name, const int *widths, int columns, bool is_right_to_left) {
    return lay_out(add_last_sheet(parts, name), widths, columns, is_right_to_left);
}

void patch_report_fill(xmlNode *rows, GArray *edits) {
    RowPatcher patcher;
    row_patcher_init(&patcher, edits);
    for (xmlNode *row; (row = row_patcher_new_row(&patcher, rows, SHEET_ROWS));)
        xmlAddChild(rows, row);
    row_patcher_clear(&patcher);
}
