#include "engine/core/line.h"

#include <stdio.h>
#include <string.h>

static LineField stripped(LineField field) {
    while (field.length && field.text[0] == ' ')
        field = (LineField){field.text + 1, field.length - 1};
    while (field.length && field.text[field.length - 1] == ' ')
        field.length--;
    return field;
}

LineField line_take(LineField *list, char separator) {
    LineField item = *list;
    if (!item.text)
        return item;
    const char *end = memchr(item.text, separator, item.length);
    if (end)
        item.length = (size_t)(end - item.text);
    *list = end ? (LineField){end + 1, list->length - item.length - 1} : (LineField){0};
    return stripped(item);
}

int line_item_count(LineField list) {
    int count = 0;
    if (list.length)
        while (line_take(&list, ',').text)
            count++;
    return count;
}

bool line_take_number(LineField *field, int most, int *number) {
    size_t digits = 0;
    int64_t value = 0;
    for (; digits < field->length && field->text[digits] >= '0' && field->text[digits] <= '9'; digits++) {
        value = value * 10 + field->text[digits] - '0';
        if (value > most)
            return false;
    }
    if (!digits)
        return false;
    *number = (int)value;
    *field = stripped((LineField){field->text + digits, field->length - digits});
    return true;
}

bool line_number(LineField field, int most, int *number) {
    return line_take_number(&field, most, number) && !field.length;
}

bool line_field_is(LineField field, const char *text) {
    return field.length == strlen(text) && (!field.length || memcmp(field.text, text, field.length) == 0);
}

bool line_fail(LineParser *parser, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (parser->listener)
        parser->listener->hear((LineFault){.format = format}, arguments, parser->listener->data);
    va_end(arguments);
    return false;
}

bool line_fail_counted(LineParser *parser, long count, const char *one, const char *many, ...) {
    va_list arguments;
    va_start(arguments, many);
    if (parser->listener)
        parser->listener->hear((LineFault){one, many, count}, arguments, parser->listener->data);
    va_end(arguments);
    return false;
}

static bool fail_for_length(LineParser *parser, Shape shape, unsigned long length) {
    int squares = shape_squares(shape);
    if (shape.blocks)
        return line_fail_counted(parser, squares, "needs a digit, # or dot for its %d square, but has %lu",
                                 "needs a digit, # or dot for each of its %d squares, but has %lu", squares, length);
    return line_fail_counted(parser, squares, "needs a digit or dot for its %d square, but has %lu",
                             "needs a digit or dot for each of its %d squares, but has %lu", squares, length);
}

static bool fail_for_square(LineParser *parser, Shape shape, int square) {
    char highest = value_to_char(shape_digits(shape));
    if (shape.blocks)
        return line_fail(parser,
                         "needs a digit, # or dot for each square, none above %c, but square %d has something else",
                         highest, square + 1);
    return line_fail(parser, "needs a digit or dot for each square, none above %c, but square %d has something else",
                     highest, square + 1);
}

bool line_read_squares(LineParser *parser, Grid *grid, bool are_needed) {
    Shape shape = grid->shape;
    LineField field = line_next(parser);
    if (!field.length && !are_needed)
        return true;
    if (field.length != (size_t)shape_squares(shape))
        return fail_for_length(parser, shape, (unsigned long)field.length);
    for (int square = 0; square < shape_squares(shape); square++) {
        char character = field.text[square];
        int value = value_from_char(character);
        if (shape.blocks && character && strchr(BLOCK_CHARACTERS, character))
            value = shape_block(shape);
        else if (value < 0 || value > shape_digits(shape))
            return fail_for_square(parser, shape, square);
        grid->squares[square] = (uint8_t)value;
    }
    return true;
}

bool line_read_only_squares(LineParser *parser, Grid *grid) {
    return line_read_squares(parser, grid, true);
}

static char *write_digits(char *end, int number) {
    if (number >= 10)
        end = write_digits(end, number / 10);
    *end = (char)('0' + number % 10);
    return end + 1;
}

char *line_write_number(char *end, char separator, int number) {
    *end = separator;
    return write_digits(end + 1, number);
}

char *line_write_squares(char *end, const Grid *grid) {
    *end++ = ':';
    for (int square = 0; square < shape_squares(grid->shape); square++) {
        int value = grid->squares[square];
        *end++ = (char)(value == shape_block(grid->shape) ? BLOCK_CHARACTERS[0] : value_to_char(value));
    }
    return end;
}
