/* The words of JSON, and of the lists and objects that Python, JavaScript, C and their like write in the same way. */
#pragma once

#include "read/glyph.h"

typedef enum {
    TOKEN_END, /* of the line, or the start of a comment */
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_KEY,    /* a name with `:` or `=` after it */
    TOKEN_SQUARE, /* a small number, a word for nothing, or a string of one such */
    TOKEN_STRING,
    TOKEN_WORD, /* anything else */
} TokenType;

typedef struct {
    TokenType type;
    const char *text; /* borrowed; without its quotation marks */
    size_t length;
    Glyph glyph; /* of a square */
} LiteralToken;

/* Reads the next token and moves `rest` past it. Separators are passed over. */
LiteralToken literal_token_next(const char **rest);
