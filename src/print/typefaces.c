#include "print/typefaces.h"

#include "print/user_font.h"

#include <pango/pangocairo.h>

/* For a class's sheets, and for what a style's own typefaces lack. */
#define PLAIN_FAMILIES "Liberation Sans,Arial,DejaVu Sans,"

/* Chinese and Japanese share characters, but draw many of them differently. */
#define JAPANESE_FAMILIES "IPAexGothic,Yu Gothic,Hiragino Sans,"
#define LAST_FAMILIES "WenQuanYi Micro Hei,Sans"

#define JAPANESE_LINE_GAP 0.25

static const Typeface caladea = {"Caladea", "fonts-crosextra-caladea"};
static const Typeface clear_sans = {"Clear Sans", "fonts-clear-sans"};
static const Typeface league_spartan = {"League Spartan", "fonts-league-spartan"};
static const Typeface andika = {"Andika New Basic", "fonts-sil-andikanewbasic"};
static const Typeface quicksand = {"Quicksand", "fonts-quicksand"};

const Typeface typeface_of_pictures = {"Symbola", "fonts-symbola"};
const Typeface typeface_for_dyslexia = {"OpenDyslexic", "fonts-opendyslexic"};

static const Typeface *const style_typefaces[STYLES][FACES] = {
    [STYLE_CLASSIC] = {&caladea, &caladea, &caladea},
    [STYLE_MODERN] = {&clear_sans, &league_spartan, &clear_sans},
    [STYLE_CHILDREN] = {&andika, &quicksand, &andika},
};

static bool is_japanese(const Words *words) {
    return g_str_equal(words_language(words), "ja");
}

double typefaces_line_gap(const Words *words) {
    return is_japanese(words) ? JAPANESE_LINE_GAP : 0;
}

char *typefaces_families(const BookOptions *options, Face face) {
    GString *families = g_string_new("");
    const Typeface *const *own = style_typefaces[options->style];
    if (options->font)
        g_string_append_printf(families, "%s,", user_font_family(options->font));
    if (!options->captions)
        g_string_append_printf(families, "%s,%s,", own[face]->family, own[FACE_TEXT]->family);
    g_string_append(families, PLAIN_FAMILIES);
    if (is_japanese(options->words))
        g_string_append(families, JAPANESE_FAMILIES);
    return g_string_free(g_string_append(families, LAST_FAMILIES), FALSE);
}

PangoFontMap *typefaces_font_map(const BookOptions *options) {
    return options->font ? user_font_map(options->font) : pango_cairo_font_map_get_default();
}

bool typefaces_have(const Typeface *typeface) {
    return pango_font_map_get_family(pango_cairo_font_map_get_default(), typeface->family) != NULL;
}

const Typeface *typefaces_missing(BookStyle style, Face face) {
    const Typeface *typeface = style_typefaces[style][face];
    return typefaces_have(typeface) ? NULL : typeface;
}
