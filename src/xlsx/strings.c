#include "xlsx/strings.h"

#include <string.h>

enum { ESCAPE_LENGTH = sizeof "_x000D_" - 1 };

typedef struct {
    Table *table;
    GPtrArray *strings;
} Reading;

static bool is_escape(const char *text) {
    return text[0] == '_' && text[1] == 'x' && g_ascii_isxdigit(text[2]) && g_ascii_isxdigit(text[3]) &&
           g_ascii_isxdigit(text[4]) && g_ascii_isxdigit(text[5]) && text[6] == '_';
}

static void unescape(GString *text) {
    char *out = text->str;
    for (const char *in = text->str; *in;) {
        if (!is_escape(in)) {
            *out++ = *in++;
            continue;
        }
        gunichar character = (gunichar)strtoul(in + 2, NULL, 16);
        in += ESCAPE_LENGTH;
        out += g_unichar_to_utf8(character && g_unichar_validate(character) ? character : 0xfffd, out);
    }
    g_string_truncate(text, (gsize)(out - text->str));
}

char *strings_escape(const char *text) {
    GString *escaped = g_string_new("");
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (is_escape(text) || (character < ' ' && character != '\n') || character == 0xfffe || character == 0xffff)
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
