#include "read/prose.h"

#include "base/text.h"
#include "base/words.h"

#include <string.h>

static bool begins_with(GBytes *bytes, const char *start) {
    return g_bytes_get_size(bytes) >= strlen(start) && memcmp(g_bytes_get_data(bytes, NULL), start, strlen(start)) == 0;
}

static bool check_is_no_document(GBytes *bytes, GError **error) {
    const char *web_page = TR_LATER("it is a web page, not plain text. Save it as plain text (.txt), in UTF-8.");
    const char *picture = TR_LATER("it is a picture, not plain text. Save it as plain text (.txt), in UTF-8.");
    const struct {
        const char *start, *refusal;
    } documents[] = {
        {"PK\3\4",
         TR_LATER("it is a document such as Word's .docx, not plain text. Save it as plain text (.txt), in UTF-8.")},
        {"\xd0\xcf\x11\xe0",
         TR_LATER("it is a document such as Word's .doc, not plain text. Save it as plain text (.txt), in UTF-8.")},
        {"%PDF-", TR_LATER("it is a PDF, not plain text. Save it as plain text (.txt), in UTF-8.")},
        {"{\\rtf",
         TR_LATER("it is a document in rich text (.rtf), not plain text. Save it as plain text (.txt), in UTF-8.")},
        {"<!DOCTYPE", web_page},
        {"<!doctype", web_page},
        {"<html", web_page},
        {"\x89PNG", picture},
        {"\xff\xd8\xff", picture},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(documents); i++)
        if (begins_with(bytes, documents[i].start))
            return fail(error, FAIL_FILE_TYPE, "%s", MSG(documents[i].refusal));
    return true;
}

/* ‹encoding› may be meant for a list that the same job reads, so a text that shows its own encoding keeps that. */
static const char *encoding_of(GBytes *bytes, const char *given) {
    if (begins_with(bytes, "\xff\xfe"))
        return "UTF-16LE";
    if (begins_with(bytes, "\xfe\xff"))
        return "UTF-16BE";
    const char *text = g_bytes_get_data(bytes, NULL);
    size_t length = g_bytes_get_size(bytes);
    bool is_utf8 = g_utf8_validate_len(text, length, NULL) && !memchr(text, '\033', length);
    return is_utf8 ? NULL : given;
}

static bool convert_all(Text *text, GError **error) {
    while (!text->has_ended)
        if (!text_read_more(text, NULL))
            return fail_option(error, FAIL_ENCODING, "encoding",
                               "it is not %s text. Save it as UTF-8, or name its encoding with ‹encoding›, such as "
                               "windows-1252.",
                               text->encoding);
    return true;
}

/* Word saves a line break as a vertical tab, and a page break as a form feed. */
static bool append_lines(GString *lines, const char *text, GError **error) {
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (character == '\r' && text[1] == '\n')
            continue;
        if (character >= '\n' && character <= '\r')
            character = '\n';
        else if (character != '\t' && g_unichar_iscntrl(character))
            return fail(
                error, FAIL_FILE_TYPE,
                "it holds control characters, which plain text does not. Save it as plain text (.txt), in UTF-8.");
        g_string_append_unichar(lines, character);
    }
    return true;
}

static bool check_length(const char *text, GError **error) {
    if (!text[strspn(text, " \t\n")])
        return fail(error, FAIL_CONTENT, "it has no text. Check that it was saved.");
    long length = g_utf8_strlen(text, -1);
    return length <= LONGEST_PROSE ||
           fail(error, FAIL_LIMIT,
                MSG_PLURAL("it has %ld character, and the limit is %d. Shorten it.",
                           "it has %ld characters, and the limit is %d. Shorten it.", length),
                length, LONGEST_PROSE);
}

char *prose_read(GBytes *bytes, const char *encoding, GError **error) {
    if (!check_is_no_document(bytes, error))
        return NULL;
    g_autoptr(Input) input = input_from_bytes(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_auto(Text) text = {0};
    g_autoptr(GString) lines = g_string_new("");
    if (!text_open(&text, input, encoding_of(bytes, encoding), error) || !convert_all(&text, error) ||
        !append_lines(lines, text.text->str, error) || !check_length(lines->str, error))
        return NULL;
    return g_string_free(g_steal_pointer(&lines), FALSE);
}
