#include "base/text.h"

#include <string.h>

static bool read_bytes(Text *text, GError **error) {
    gsize kept = text->bytes->len;
    if (text->input_has_ended)
        return true;
    g_string_set_size(text->bytes, TEXT_PIECE);
    g_string_set_size(text->bytes, kept + input_read(text->input, text->bytes->str + kept, TEXT_PIECE - kept));
    text->input_has_ended = text->bytes->len < TEXT_PIECE;
    return input_check(text->input, error);
}

bool text_open(Text *text, Input *input, const char *encoding, GError **error) {
    *text = (Text){
        .input = input, .encoding = encoding ? encoding : "UTF-8", .bytes = g_string_new(""), .text = g_string_new("")};
    GIConv converter = g_iconv_open("UTF-8", text->encoding);
    if ((gintptr)converter == -1)
        return fail_option(error, FAIL_USAGE, "encoding",
                           "‹encoding› %s is not known. Try windows-1252, ISO-8859-1 or UTF-16.", encoding);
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
    text->has_ended = text->input_has_ended;
    gsize used = 0;
    gsize length = 0;
    g_autofree char *piece =
        g_convert_with_iconv(text->bytes->str, (gssize)text->bytes->len, text->converter, &used, &length, NULL);
    if (!piece || !g_utf8_validate_len(piece, length, NULL) || (text->has_ended && used < text->bytes->len))
        return fail_option(error, FAIL_ENCODING, "encoding",
                           "it is not %s text. Name its encoding with ‹encoding›, such as windows-1252 or UTF-16, or "
                           "save it as .xlsx.",
                           text->encoding);
    gsize mark = !text->converted && g_str_has_prefix(piece, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    g_string_append_len(text->text, piece + mark, (gssize)(length - mark));
    g_string_erase(text->bytes, 0, (gssize)used);
    text->converted += used;
    return true;
}
