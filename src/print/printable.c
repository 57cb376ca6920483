#include "print/printable.h"

#include <pango/pangocairo.h>
#include <stdbool.h>
#include <string.h>

#define STAND_IN "?"

/* Pango falls back on every installed font, so the layout's own font makes no difference. */
static bool is_printable(PangoLayout *layout, const char *text, int length) {
    pango_layout_set_text(layout, text, length);
    return pango_layout_get_unknown_glyphs_count(layout) == 0;
}

/* A character goes or stays with its accents and modifiers. */
static void append_printable(GString *printable, PangoLayout *layout, const char *text) {
    int boundary_count = (int)g_utf8_strlen(text, -1) + 1;
    g_autofree PangoLogAttr *boundaries = g_new0(PangoLogAttr, (gsize)boundary_count);
    pango_get_log_attrs(text, (int)strlen(text), -1, NULL, boundaries, boundary_count);
    const char *start = text;
    const char *end = text;
    for (int boundary = 1; boundary < boundary_count; boundary++) {
        end = g_utf8_next_char(end);
        if (!boundaries[boundary].is_cursor_position)
            continue;
        if (*start == ' ' && g_str_has_suffix(printable->str, " "))
            g_string_truncate(printable, printable->len - 1);
        if (is_printable(layout, start, (int)(end - start)))
            g_string_append_len(printable, start, end - start);
        else if (g_unichar_isalnum(g_utf8_get_char(start)))
            g_string_append(printable, STAND_IN);
        start = end;
    }
}

char *printable_text(const char *text) {
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autoptr(PangoLayout) layout = pango_layout_new(context);
    g_object_unref(context);
    if (is_printable(layout, text, -1))
        return g_strdup(text);
    g_autoptr(GString) printable = g_string_new("");
    append_printable(printable, layout, text);
    const char *stripped = g_strstrip(printable->str);
    return g_strdup(*stripped ? stripped : STAND_IN);
}
