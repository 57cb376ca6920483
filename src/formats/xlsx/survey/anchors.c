#include "formats/xlsx/survey/anchors.h"

#include "formats/xml/parser.h"
#include "formats/xml/tree.h"

/* Drawings are measured in English Metric Units. */
#define UNITS_PER_POINT 12700.0

/* The old form of an anchor is a list of numbers, in which each column or row is followed by an offset. */
enum { OLD_LEFT = 0, OLD_TOP = 2, OLD_RIGHT = 4, OLD_BOTTOM = 6, OLD_NUMBERS = 8 };

/* In points, from the corner of the sheet. */
typedef struct {
    double across, down;
} SheetPoint;

static int number_within(const xmlNode *parent, const char *name) {
    const xmlNode *child = tree_child(parent, name);
    g_autofree char *text = child ? tree_text(child) : NULL;
    return xml_parse_number(text, 0);
}

/* A `from` or a `to`: a cell, and a distance into it. */
static SheetPoint marked_point(const SheetSurvey *sheet, const xmlNode *marker) {
    return (SheetPoint){
        line_sizes_start(&sheet->columns, number_within(marker, "col")) +
            number_within(marker, "colOff") / UNITS_PER_POINT,
        line_sizes_start(&sheet->rows, number_within(marker, "row")) +
            number_within(marker, "rowOff") / UNITS_PER_POINT,
    };
}

static SheetPoint point_plus(SheetPoint point, const xmlNode *distance, const char *across, const char *down) {
    return (SheetPoint){point.across + tree_number(distance, across, 0) / UNITS_PER_POINT,
                        point.down + tree_number(distance, down, 0) / UNITS_PER_POINT};
}

/* A cell that is only grazed, by less than a point, is not covered. */
static Range range_between(const SheetSurvey *sheet, SheetPoint near, SheetPoint far) {
    Address first = {line_sizes_reached(&sheet->rows, near.down + 1),
                     line_sizes_reached(&sheet->columns, near.across + 1)};
    Address last = {line_sizes_reached(&sheet->rows, far.down - 1),
                    line_sizes_reached(&sheet->columns, far.across - 1)};
    return range_around(range_at(first, 1, 1), last);
}

/* The box of a comment shows only while the pointer is on its cell, unless it is marked as visible. */
static bool old_anchor_range(const xmlNode *shape, Range *range) {
    const xmlNode *anchor = tree_child(shape, "Anchor");
    if (!anchor || (g_strcmp0(tree_get(shape, "ObjectType"), "Note") == 0 && !tree_child(shape, "Visible")))
        return false;
    g_autofree char *text = tree_text(anchor);
    g_auto(GStrv) fields = g_strsplit(text, ",", OLD_NUMBERS);
    int numbers[OLD_NUMBERS] = {0};
    for (int i = 0; fields[i]; i++)
        numbers[i] = xml_parse_number(g_strstrip(fields[i]), 0);
    *range = (Range){numbers[OLD_TOP], numbers[OLD_LEFT], numbers[OLD_BOTTOM], numbers[OLD_RIGHT]};
    return true;
}

bool anchor_range(const SheetSurvey *sheet, const xmlNode *element, Range *range) {
    if (tree_is(element, "ClientData"))
        return old_anchor_range(element, range);
    const xmlNode *from = tree_child(element, "from");
    const xmlNode *position = tree_is(element, "absoluteAnchor") ? tree_child(element, "pos") : NULL;
    if (!from && !position)
        return false;
    SheetPoint near = from ? marked_point(sheet, from) : point_plus((SheetPoint){0}, position, "x", "y");
    const xmlNode *to = tree_child(element, "to");
    SheetPoint far = to ? marked_point(sheet, to) : point_plus(near, tree_child(element, "ext"), "cx", "cy");
    *range = range_between(sheet, near, far);
    return true;
}
