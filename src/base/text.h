/* A file's bytes as UTF-8 text, a piece at a time, so that a long list needs no more memory than a short one. */
#pragma once

#include "base/input.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { TEXT_PIECE = 1 << 16 };

typedef struct {
    Input *input; /* borrowed */
    const char *encoding;
    GIConv converter;
    GString *bytes;       /* read, and not yet converted */
    GString *text;        /* converted, without a byte-order mark; the caller erases what it has used */
    bool input_has_ended; /* so a terminal is not asked for more */
    bool has_ended;
    guint64 converted;
} Text;

/* Reads the first piece into `bytes`, and converts nothing yet. `encoding` is NULL for UTF-8. */
bool text_open(Text *text, Input *input, const char *encoding, GError **error);
void text_clear(Text *text);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Text, text_clear)

/* Appends the next piece to `text`, and sets `has_ended` after the last. */
bool text_read_more(Text *text, GError **error);
