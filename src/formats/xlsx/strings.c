#include "formats/xlsx/strings.h"

#include <string.h>

enum { ESCAPE_LENGTH = sizeof "_x000D_" - 1 };

typedef struct {
    Table *table;
    GPtrArray *strings;
} Reading;

static bool begins_like_escape(const char *text) {
    return text[0] == '_' && text[1] == 'x' && g_ascii_isxdigit(text[2]) && g_ascii_isxdigit(text[3]) &&
           g_ascii_isxdigit(text[4]) && g_ascii_isxdigit(text[5]);
}

static bool is_escape(const char *text) {
    return begins_like_escape(text) && text[6] == '_';
}

/* Reads one escape, or the two that stand for a character beyond 16 bits, and moves past them. */
static gunichar read_escape(const char **text) {
    gunichar first = (gunichar)strtoul(*text + 2, NULL, 16);
    *text += ESCAPE_LENGTH;
    gunichar second = is_escape(*text) ? (gunichar)strtoul(*text + 2, NULL, 16) : 0;
    if ((first & 0xfc00) != 0xd800 || (second & 0xfc00) != 0xdc00)
        return first && g_unichar_validate(first) ? first : 0xfffd;
    *text += ESCAPE_LENGTH;
    return 0x10000 + ((first & 0x3ff) << 10 | (second & 0x3ff));
}

static void unescape(GString *text) {
    char *out = text->str;
    for (const char *in = text->str; *in;) {
        if (is_escape(in))
            out += g_unichar_to_utf8(read_escape(&in), out);
        else
            *out++ = *in++;
    }
    g_string_truncate(text, (gsize)(out - text->str));
}

char *strings_escape(const char *text) {
    GString *escaped = g_string_new("");
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        /* The closing underscore may come from escaping the next character. */
        if (begins_like_escape(text) || (character < ' ' && character != '\n') || character == 0xfffe ||
            character == 0xffff)
            g_string_append_printf(escaped, "_x%04X_", character);
        else
            g_string_append_unichar(escaped, character);
    }
    return g_string_free(escaped, FALSE);
}

void strings_start(Xml *xml, const char *name) {
    if (g_str_equal(name, "t"))
        xml_collect(xml);
    else if (g_str_equal(name, "rPh"))
        xml_skip(xml);
}

const char *strings_take(Xml *xml, Table *table) {
    GString *text = xml_text(xml);
    unescape(text);
    if (text->len > MAX_CELL_CHARACTERS && g_utf8_strlen(text->str, -1) > MAX_CELL_CHARACTERS)
        xml_stop_for_length(xml);
    const char *kept = text->len ? g_string_chunk_insert_len(table->strings, text->str, (gssize)text->len) : "";
    g_string_truncate(text, 0);
    return kept;
}

static void on_start(Xml *xml, const char *name, void *data) {
    (void)data;
    strings_start(xml, name);
}

static void on_end(Xml *xml, const char *name, void *data) {
    const Reading *reading = data;
    if (g_str_equal(name, "si"))
        g_ptr_array_add(reading->strings, (void *)strings_take(xml, reading->table));
}

bool strings_read(Package *package, const char *part, Table *table, GPtrArray *strings, GError **error) {
    return xml_parse(package, part, &(XmlHandler){on_start, on_end}, &(Reading){table, strings}, error);
}
