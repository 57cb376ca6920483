#include "workbook/legal_text.h"

#include <string.h>

enum {
    LEFT_TO_RIGHT_MARK = 0x200e,
    RIGHT_TO_LEFT_MARK = 0x200f,
    RIGHT_TO_LEFT_EMBEDDING = 0x202b,
    END_OF_EMBEDDING = 0x202c,
    DIRECTION_MARKS = 3
};

/* Bold on and off again. libxlsxwriter would take the letter after an escaped ampersand for the code of a picture. */
#define IDLE_HEADER_CODE "&B&B"

static bool is_printable(gunichar character) {
    bool is_barred_from_xml = character == 0xfffe || character == 0xffff;
    return !is_barred_from_xml && !g_unichar_iscntrl(character);
}

char *legal_text(const char *text, int longest) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *clean = g_string_new("");
    int units = 0;
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        units += utf16_units(character);
        if (units > longest)
            break;
        g_string_append_unichar(clean, is_printable(character) ? character : ' ');
    }
    return g_string_free(clean, FALSE);
}

char *legal_shortened(const char *text, int longest) {
    g_autofree char *kept = legal_text(text, longest);
    if (g_utf8_strlen(kept, -1) >= g_utf8_strlen(text, -1))
        return g_steal_pointer(&kept);
    g_autofree char *start = legal_text(text, longest - 1);
    return g_strconcat(start, "…", NULL);
}

char *legal_sheet_name(const char *text, int longest) {
    char *name = g_strdelimit(legal_text(text, longest), "[]:*?/\\", '_');
    g_strstrip(name);
    if (g_str_has_prefix(name, "'"))
        name[0] = '_';
    if (g_str_has_suffix(name, "'"))
        name[strlen(name) - 1] = '_';
    return name;
}

char *legal_header_text(const Words *words, const char *text, int longest) {
    longest -= words->is_right_to_left ? DIRECTION_MARKS : 0;
    for (int kept = longest;; kept--) {
        g_autofree char *start = legal_shortened(text, kept);
        g_autoptr(GString) spelt = g_string_new(start);
        g_string_replace(spelt, "&", "&&", 0);
        g_string_replace(spelt, "&G", "&" IDLE_HEADER_CODE "G", 0);
        g_string_replace(spelt, "&[", "&" IDLE_HEADER_CODE "[", 0);
        if (kept + (int)(spelt->len - strlen(start)) <= longest)
            return text_with_direction(words, spelt->str);
    }
}

/* A program aligns a cell by its first letter, for which `first_mark` counts. */
static char *embedded(const Words *words, gunichar first_mark, const char *text) {
    GString *marked = g_string_new(text);
    if (words->is_right_to_left) {
        g_string_prepend_unichar(g_string_prepend_unichar(marked, RIGHT_TO_LEFT_EMBEDDING), first_mark);
        g_string_append_unichar(marked, END_OF_EMBEDDING);
    }
    return g_string_free(marked, FALSE);
}

char *text_with_direction(const Words *words, const char *text) {
    return embedded(words, LEFT_TO_RIGHT_MARK, text);
}

char *text_for_turned_sheet(const Words *words, const char *text) {
    return embedded(words, RIGHT_TO_LEFT_MARK, text);
}
