#include "engine/kinds.h"

#include "engine/calcudoku/calcudoku.h"
#include "engine/diagonal/diagonal.h"
#include "engine/doppelblock/doppelblock.h"
#include "engine/futoshiki/futoshiki.h"
#include "engine/jigsaw/jigsaw.h"
#include "engine/killer/killer.h"
#include "engine/samurai/samurai.h"
#include "engine/sudoku/sudoku.h"

#include <stdio.h>
#include <string.h>

enum { LOWER_CASE_BIT = 'a' - 'A', BOXES_LENGTH = sizeof ":3x2" - 1 };

static const Kind *const kinds[KIND_COUNT] = {
    [KIND_SUDOKU] = &sudoku_kind,       [KIND_DOPPELBLOCK] = &doppelblock_kind, [KIND_DIAGONAL] = &diagonal_kind,
    [KIND_JIGSAW] = &jigsaw_kind,       [KIND_KILLER] = &killer_kind,           [KIND_SAMURAI] = &samurai_kind,
    [KIND_CALCUDOKU] = &calcudoku_kind, [KIND_FUTOSHIKI] = &futoshiki_kind,
};

const Kind *kind_by_id(KindId id) {
    return kinds[id];
}

bool shape_set_boxes(Shape *shape, int box_rows, int box_columns) {
    bool is_turned = box_rows == shape->box_columns && box_columns == shape->box_rows;
    bool is_same = box_rows == shape->box_rows && box_columns == shape->box_columns;
    if (!shape_has_boxes(*shape) || !(is_turned || is_same))
        return false;
    shape->box_rows = (uint8_t)box_rows;
    shape->box_columns = (uint8_t)box_columns;
    return true;
}

int grid_to_line(const Grid *grid, char line[MAX_LINE]) {
    const Kind *kind = kind_of(grid);
    char *end = line;
    if (kind->read_fields) {
        size_t length = strlen(kind->name);
        end = line_write_number((char *)memcpy(line, kind->name, length) + length, ':', grid->shape.size);
    }
    end = kind->write_fields(end, grid);
    if (grid->shape.box_rows > grid->shape.box_columns)
        end = line_write_number(line_write_number(end, ':', grid->shape.box_rows), 'x', grid->shape.box_columns);
    *end = '\0';
    return (int)(end - line);
}

const Kind *kind_of_line(const char *text) {
    /* Every line of a long list comes this way, and most begin with a digit or a dot. */
    for (int id = 0; text[0] >= 'A' && id < KIND_COUNT; id++) {
        const char *name = kinds[id]->name;
        size_t length = 0;
        while (name[length] && (text[length] | LOWER_CASE_BIT) == name[length])
            length++;
        if (!name[length] && text[length] == ':' && kinds[id]->read_fields)
            return kinds[id];
    }
    return NULL;
}

static bool read_size(LineParser *parser, const Kind *kind, Grid *grid) {
    int size = 0;
    if (line_number(line_next(parser), MAX_SIZE, &size) && kind_has_size(kind, size)) {
        *grid = grid_blank(kind->shape(size));
        return true;
    }
    char smaller[MAX_SIZE * sizeof "16, "];
    int length = 0;
    const int *known = kind->sizes;
    for (; known[1]; known++)
        length += snprintf(smaller + length, sizeof smaller - (size_t)length, "%s%d", length ? ", " : "", *known);
    if (!length)
        /* TRANSLATORS: a kind's name, and the other fields of its lines, in English capitals. Keep the colons. */
        return line_fail(parser, "is not %s:SIZE:%s with a size of %d", kind->name, kind->line_fields, *known);
    /* TRANSLATORS: a kind's name; the other fields of its lines, in English capitals; such as "4, 6"; 9. */
    return line_fail(parser, "is not %s:SIZE:%s with a size of %s or %d", kind->name, kind->line_fields, smaller,
                     *known);
}

/* Takes boxes off the end of a line, if it states them. */
static bool read_boxes(LineParser *parser, Shape *shape) {
    if (!shape_has_boxes(*shape) || parser->rest.length < BOXES_LENGTH)
        return true;
    const char *boxes = parser->rest.text + parser->rest.length - BOXES_LENGTH;
    if (boxes[0] != ':' || (boxes[2] | LOWER_CASE_BIT) != 'x')
        return true;
    parser->rest.length -= BOXES_LENGTH;
    return shape_set_boxes(shape, boxes[1] - '0', boxes[3] - '0') ||
           line_fail(parser, "ends with boxes that do not fit its size of %d", shape->size);
}

static bool read_line(LineParser *parser, const Kind *kind, Grid *grid) {
    line_next(parser);
    if (!read_size(parser, kind, grid) || !read_boxes(parser, &grid->shape) || !kind->read_fields(parser, grid))
        return false;
    return !parser->rest.length || line_fail(parser, "has more fields than %s:SIZE:%s", kind->name, kind->line_fields);
}

bool grid_from_line(const char *text, size_t length, Grid *grid, const LineFaultListener *listener) {
    return read_line(&(LineParser){{text, length}, listener}, kind_of_line(text), grid);
}
