#include "read/text/puzzle_list.h"

#include "read/text/doppelblock_line.h"
#include "read/text/line.h"

#include <string.h>

#define SEPARATORS " \t,;|\"'#\r\n"

bool list_next_field(const char **rest, Shape boxes, ListField *field) {
    field->text = *rest + strspn(*rest, SEPARATORS);
    if (!*field->text)
        return false;
    field->length = strcspn(field->text, SEPARATORS);
    field->type = LINE_OTHER;
    if (field->length >= SHORTEST_PUZZLE_LINE)
        field->type = line_read(field->text, field->length, boxes, &field->grid);
    *rest = field->text + field->length;
    return true;
}

bool list_next_doppelblock(const char **rest, ListField *field) {
    field->text = doppelblock_line_in(*rest);
    if (!field->text)
        return false;
    field->length = doppelblock_line_length(field->text);
    field->type = line_read(field->text, field->length, (Shape){0}, &field->grid);
    *rest = field->text + field->length;
    return true;
}

bool list_is_at_end(const char *rest) {
    return !rest[strspn(rest, SEPARATORS)];
}

bool list_has_separator(const char *line) {
    return strpbrk(line, SEPARATORS) != NULL;
}

bool list_has_puzzle(const char *text) {
    if (doppelblock_line_in(text))
        return true;
    ListField field;
    while (list_next_field(&text, (Shape){0}, &field))
        if (field.type == LINE_PUZZLE)
            return true;
    return false;
}
