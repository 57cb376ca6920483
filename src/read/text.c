#include "read/text.h"

#include <errno.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static bool read_bytes(Text *text, GError **error) {
    gsize kept = text->bytes->len;
    g_string_set_size(text->bytes, TEXT_PIECE);
    g_string_set_size(text->bytes, kept + fread(text->bytes->str + kept, 1, TEXT_PIECE - kept, text->file));
    return !ferror(text->file) || fail(error, "cannot be read: %s.", g_strerror(errno));
}

bool text_open(Text *text, FILE *file, const char *encoding, GError **error) {
    *text = (Text){
        .file = file, .encoding = encoding ? encoding : "UTF-8", .bytes = g_string_new(""), .text = g_string_new("")};
    GIConv converter = g_iconv_open("UTF-8", text->encoding);
    if ((gintptr)converter == -1)
        return fail(error, "--encoding %s is not known. Try windows-1252, ISO-8859-1 or UTF-16.", encoding);
    text->converter = converter;
    return read_bytes(text, error);
}

void text_clear(Text *text) {
    if (text->converter)
        g_iconv_close(text->converter);
    g_string_free(text->bytes, TRUE);
    g_string_free(text->text, TRUE);
}

bool text_read_more(Text *text, GError **error) {
    if (!read_bytes(text, error))
        return false;
    text->has_ended = feof(text->file);
    gsize used = 0;
    gsize length = 0;
    g_autofree char *piece =
        g_convert_with_iconv(text->bytes->str, (gssize)text->bytes->len, text->converter, &used, &length, NULL);
    if (!piece || !g_utf8_validate_len(piece, length, NULL) || (text->has_ended && used < text->bytes->len))
        return fail(error,
                    "it is not %s text. Name its encoding with --encoding, such as windows-1252 or UTF-16, or "
                    "save it as .xlsx.",
                    text->encoding);
    gsize mark = !text->converted && g_str_has_prefix(piece, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    g_string_append_len(text->text, piece + mark, (gssize)(length - mark));
    g_string_erase(text->bytes, 0, (gssize)used);
    text->converted += used;
    return true;
}
