#include "formats/xlsx/strings.h"

#include <stdlib.h>

/* An escape is `_x`, a unit of UTF-16 as four hexadecimal digits, and `_`. */
enum { ESCAPE_LENGTH = sizeof "_x000D_" - 1, ESCAPE_DIGITS_AT = sizeof "_x" - 1 };

enum {
    FIRST_HIGH_SURROGATE = 0xd800,
    FIRST_LOW_SURROGATE = 0xdc00,
    SURROGATE_BITS = 10,
    FIRST_PAIRED_CHARACTER = 0x10000,
    REPLACEMENT_CHARACTER = 0xfffd,
};

typedef struct {
    Table *table;
    GPtrArray *strings;
} SharedStringsReader;

static inline bool begins_like_escape(const char *text) {
    if (text[0] != '_' || text[1] != 'x')
        return false;
    for (int i = ESCAPE_DIGITS_AT; i < ESCAPE_LENGTH - 1; i++)
        if (!g_ascii_isxdigit(text[i]))
            return false;
    return true;
}

static inline bool is_escape(const char *text) {
    return begins_like_escape(text) && text[ESCAPE_LENGTH - 1] == '_';
}

static gunichar escaped_unit(const char *escape) {
    return (gunichar)strtoul(escape + ESCAPE_DIGITS_AT, NULL, 16);
}

static bool is_surrogate(gunichar unit, gunichar first_of_its_kind) {
    return unit >> SURROGATE_BITS == first_of_its_kind >> SURROGATE_BITS;
}

/* Reads one escape, or the two that stand for a character beyond 16 bits, and moves past them. */
static gunichar read_escape(const char **text) {
    gunichar first = escaped_unit(*text);
    *text += ESCAPE_LENGTH;
    gunichar second = is_escape(*text) ? escaped_unit(*text) : 0;
    if (!is_surrogate(first, FIRST_HIGH_SURROGATE) || !is_surrogate(second, FIRST_LOW_SURROGATE))
        return first && g_unichar_validate(first) ? first : REPLACEMENT_CHARACTER;
    *text += ESCAPE_LENGTH;
    return FIRST_PAIRED_CHARACTER + ((first - FIRST_HIGH_SURROGATE) << SURROGATE_BITS) + (second - FIRST_LOW_SURROGATE);
}

/* In place: no character is longer than its escape. */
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

/* XML forbids these, or a reader may change them. */
static bool is_unsafe_in_xml(gunichar character) {
    return (character < ' ' && character != '\n') || character == 0xfffe || character == 0xffff;
}

char *strings_escape(const char *text) {
    GString *escaped = g_string_new("");
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        /* The closing underscore may come from escaping the next character. */
        if (begins_like_escape(text) || is_unsafe_in_xml(character))
            g_string_append_printf(escaped, "_x%04X_", character);
        else
            g_string_append_unichar(escaped, character);
    }
    return g_string_free(escaped, FALSE);
}

void strings_start(XmlParser *xml, const char *name) {
    if (g_str_equal(name, "t"))
        xml_collect(xml);
    else if (g_str_equal(name, "rPh"))
        xml_skip(xml);
}

const char *strings_take(XmlParser *xml, Table *table) {
    unescape(xml_text(xml));
    return xml_take_cell_text(xml, table->strings);
}

static void on_start(XmlParser *xml, const char *name, void *data) {
    (void)data;
    strings_start(xml, name);
}

static void on_end(XmlParser *xml, const char *name, void *data) {
    const SharedStringsReader *reader = data;
    if (g_str_equal(name, "si"))
        g_ptr_array_add(reader->strings, (void *)strings_take(xml, reader->table));
}

bool strings_read(Package *package, const char *part, Table *table, GPtrArray *strings, GError **error) {
    return xml_parse(package, part, &(XmlHandler){on_start, on_end}, &(SharedStringsReader){table, strings}, error);
}
