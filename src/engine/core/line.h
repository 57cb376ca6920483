/* What the kinds' text lines share: NAME:SIZE, then fields with colons between, and perhaps boxes such as :3x2. */
#pragma once

#include "engine/core/grid.h"

#include <stdarg.h>

enum { MAX_LINE = 768 }; /* with its terminator; it takes 81 cages with their clues and squares */

/* A stretch of a line, without spaces around it. */
typedef struct {
    const char *text;
    size_t length;
} LineField;

/* What is wrong with a line, as an English format that follows the words "line 7". The engine looks no words up. */
typedef struct {
    const char *format;
    const char *plural; /* or NULL */
    long count;         /* that decides between the two */
} LineFault;

typedef struct {
    void (*hear)(LineFault fault, va_list arguments, void *data);
    void *data;
} LineFaultListener;

typedef struct {
    LineField rest;                    /* its text is NULL after the last field */
    const LineFaultListener *listener; /* may be NULL */
} LineParser;

/* Takes what comes before the next separator out of `list`. Its text is NULL if the list was used up. */
LineField line_take(LineField *list, char separator);

static inline LineField line_next(LineParser *parser) {
    return line_take(&parser->rest, ':');
}

/* How many items a list with commas has. */
int line_item_count(LineField list);

/* Takes a whole number from the front of a field. False if there is none, or it is above `most`. */
bool line_take_number(LineField *field, int most, int *number);

/* The same for a field that holds nothing else. */
bool line_number(LineField field, int most, int *number);

bool line_field_is(LineField field, const char *text);

/* Both tell the parser's listener, and return false. Their formats are listed in the catalogue. */
bool line_fail(LineParser *parser, const char *format, ...) __attribute__((format(printf, 2, 3)));
bool line_fail_counted(LineParser *parser, long count, const char *one, const char *many, ...)
    __attribute__((format(printf, 4, 5)));

/* Reads the next field as the grid's squares. Unless they `are_needed`, it may be empty or missing. */
bool line_read_squares(LineParser *parser, Grid *grid, bool are_needed);

/* Each of these goes on from the `end` of a line, and returns its new end. */
char *line_write_number(char *end, char separator, int number);
char *line_write_squares(char *end, const Grid *grid);

/* As Kind.read_fields, for a line that has only its squares. */
bool line_read_only_squares(LineParser *parser, Grid *grid);

/* What may stand for a block in text. */
#define BLOCK_CHARACTERS "#xX"
