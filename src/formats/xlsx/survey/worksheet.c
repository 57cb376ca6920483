#include "formats/xlsx/survey/worksheet.h"

#include "formats/xlsx/survey/elements.h"
#include "formats/xml/part_io.h"
#include "formats/xml/tree.h"

#include <libxml/xmlreader.h>

/* Larger than any row or column can be. */
#define MOST_POINTS 1e4

typedef struct {
    Survey *survey;
    SheetSurvey *sheet;
    double shown_row_points; /* of a row that is listed, where those that are not may be hidden */
    Address at;              /* rows and cells that have no `r` follow the one before */
} WorksheetSurveyor;

/* `unit` is in points. */
static double read_size(const xmlNode *node, const char *attribute, double unit, double fallback) {
    const char *text = tree_get(node, attribute);
    double size = text ? g_ascii_strtod(text, NULL) * unit : fallback;
    return size >= 0 && size < MOST_POINTS ? size : fallback;
}

static bool is_hidden(const xmlNode *line) {
    return tree_flag(line, "hidden") || tree_flag(line, "collapsed");
}

static void read_usual_sizes(WorksheetSurveyor *surveyor, const xmlNode *format) {
    SheetSurvey *sheet = surveyor->sheet;
    /* Programs pass over a usual size of 0. */
    double height = read_size(format, "defaultRowHeight", 1, 0);
    double width = read_size(format, "defaultColWidth", CHARACTER_POINTS, 0);
    if (height > 0)
        surveyor->shown_row_points = height;
    if (width > 0)
        sheet->columns.usual = width;
    sheet->rows.usual = tree_flag(format, "zeroHeight") ? 0 : surveyor->shown_row_points;
}

static void read_columns(LineSizes *columns, xmlNode *list) {
    for (xmlNode *column = xmlFirstElementChild(list); column; column = xmlNextElementSibling(column)) {
        double width = is_hidden(column) ? 0 : read_size(column, "width", CHARACTER_POINTS, columns->usual);
        line_sizes_add(columns, tree_number(column, "min", 1) - 1, tree_number(column, "max", 1) - 1, width);
    }
}

/* A what-if table has no text. It works out the formulas along its top and left edges. */
static void add_data_table(Dependencies *dependencies, Region cells) {
    Range edges = cells.range;
    edges.top = MAX(edges.top - 1, 0);
    edges.left = MAX(edges.left - 1, 0);
    dependencies_add_array(dependencies, cells, range_name(edges).text);
}

static void read_formula(const WorksheetSurveyor *surveyor, const xmlNode *formula) {
    Dependencies *dependencies = surveyor->survey->dependencies;
    Region cell = region_of_cell(surveyor->sheet->number, surveyor->at);
    Region cells = cell;
    Range range;
    if (element_range(formula, &range))
        cells.range = range;
    g_autofree char *text = tree_text(formula);
    const char *type = tree_get(formula, "t");
    bool is_array = g_strcmp0(type, "array") == 0;
    bool is_data_table = g_strcmp0(type, "dataTable") == 0;
    if (is_array)
        dependencies_add_array(dependencies, cells, text);
    else if (is_data_table)
        add_data_table(dependencies, cells);
    else if (g_strcmp0(type, "shared") != 0)
        dependencies_add_formula(dependencies, cell, text);
    else if (*text)
        dependencies_begin_shared(dependencies, cell, tree_number(formula, "si", 0), text, cells.range);
    else
        dependencies_add_shared(dependencies, cell, tree_number(formula, "si", 0));
    if ((is_array || is_data_table) && !range_equal(cells.range, cell.range))
        survey_add_use(surveyor->survey, surveyor->sheet, USE_ARRAY, cells.range);
}

static void read_row(WorksheetSurveyor *surveyor, xmlNode *row) {
    int number = tree_number(row, "r", MIN(surveyor->at.row, SHEET_ROWS) + 2) - 1;
    double height = is_hidden(row) ? 0 : read_size(row, "ht", 1, surveyor->shown_row_points);
    line_sizes_add(&surveyor->sheet->rows, number, number, height);
    surveyor->at = (Address){number, -1};
    for (xmlNode *cell = xmlFirstElementChild(row); cell; cell = xmlNextElementSibling(cell)) {
        const char *name = tree_get(cell, "r");
        if (!name || !address_parse(name, &surveyor->at))
            surveyor->at.column++;
        const xmlNode *formula = tree_child(cell, "f");
        if (formula && address_is_on_sheet(surveyor->at))
            read_formula(surveyor, formula);
    }
}

static void read_section(WorksheetSurveyor *surveyor, xmlNode *node) {
    if (tree_is(node, "row"))
        read_row(surveyor, node);
    else if (tree_is(node, "sheetFormatPr"))
        read_usual_sizes(surveyor, node);
    else if (tree_is(node, "cols"))
        read_columns(&surveyor->sheet->columns, node);
    else
        elements_survey(surveyor->survey, surveyor->sheet, node);
}

/* The root and the list of rows are entered; everything else is taken whole. */
static XmlMove read_node(WorksheetSurveyor *surveyor, xmlTextReader *reader) {
    if (xmlTextReaderNodeType(reader) != XML_READER_TYPE_ELEMENT || xmlTextReaderDepth(reader) == 0 ||
        tree_is(xmlTextReaderCurrentNode(reader), "sheetData"))
        return xmlTextReaderRead(reader);
    xmlNode *whole = xmlTextReaderExpand(reader);
    if (!whole)
        return XML_MOVE_FAILED;
    read_section(surveyor, whole);
    return xmlTextReaderNext(reader);
}

bool worksheet_survey(Survey *survey, SheetSurvey *sheet, Package *package, GError **error) {
    if (!package_begin(package, package_find(package, sheet->sheet->part), error))
        return false;
    WorksheetSurveyor surveyor = {survey, sheet, sheet->rows.usual, {-1, -1}};
    xmlTextReader *reader =
        xmlReaderForIO(xml_input_read, NULL, package, NULL, NULL, XML_PARSE_NONET | XML_PARSE_COMPACT);
    XmlMove move = xmlTextReaderRead(reader);
    while (move == XML_MOVE_FOUND_NODE)
        move = read_node(&surveyor, reader);
    xmlFreeTextReader(reader);
    return move == XML_MOVE_ENDED || package_fail_for_xml(sheet->sheet->part, error);
}
