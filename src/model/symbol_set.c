#include "model/symbol_set.h"

#include "model/markers.h"
#include "model/shapes.h"

#include <string.h>

/* Formulas and the legend use these themselves. */
#define RESERVED_CHARACTERS "|\"(),"

/*
 * A colour's symbol is the initial of its English name, in every language, so that it can be typed, and told apart in
 * grey or by the colour-blind.
 */
#define COLOUR_LETTERS "R,B,Y,G,O,P,T,S,M,L,I,C,V,A,F,K"

/* Solid and open by turns. None has another place among the old shapes, so a grid is never read in the wrong set. */
#define SHAPES "●,☐,▲,✩,✖,♡,➜,☾,☀,○,♪,△,☂,✿,▼,◐"

const Symbols symbols_old_shapes = {
    .text = {"", "●", "■", "▲", "◆", "★", "♥", "♣", "♠", "✚", "○", "□", "△", "◇", "☆", "▼", "◐"}, .are_text = true};

enum {
    LONGEST_SYMBOL = 8,
    LONGEST_PICTURE_NAME = 12,
    TEXT_SELECTOR = 0xfe0e,
    EMOJI_SELECTOR = 0xfe0f,
    LAST_ASCII = 0x7f,
    LAST_SINGLE_UNIT = 0xffff, /* of UTF-16: a formula would count a later character as two */
};

/* Both are by value. */
static const char *const colour_names[MAX_SIZE + 1] = {
    "",
    /* TRANSLATORS: a colour. Its symbol is the initial of the English name, in every language. */
    TR_CONTEXT_LATER("colour", "red"),
    TR_CONTEXT_LATER("colour", "blue"),
    TR_CONTEXT_LATER("colour", "yellow"),
    TR_CONTEXT_LATER("colour", "green"),
    TR_CONTEXT_LATER("colour", "orange"),
    TR_CONTEXT_LATER("colour", "purple"),
    TR_CONTEXT_LATER("colour", "teal"),
    TR_CONTEXT_LATER("colour", "silver"),
    TR_CONTEXT_LATER("colour", "mint"),
    TR_CONTEXT_LATER("colour", "lime"),
    TR_CONTEXT_LATER("colour", "indigo"),
    TR_CONTEXT_LATER("colour", "cream"),
    TR_CONTEXT_LATER("colour", "violet"),
    TR_CONTEXT_LATER("colour", "aqua"),
    TR_CONTEXT_LATER("colour", "fuchsia"),
    TR_CONTEXT_LATER("colour", "khaki"),
};
static const uint32_t colour_fills[MAX_SIZE + 1] = {0,        0xff7b72, 0x74aaff, 0xffe94d, 0x5cc46c, 0xffa53d,
                                                    0xb583e0, 0x3fb8b0, 0xc8c8c8, 0xbff5d6, 0xbef04a, 0x8c8cf0,
                                                    0xfff6d6, 0xe3bfff, 0x8ceaff, 0xff85d6, 0xc9b87a};

static const struct {
    const char *name, *list;
    const uint32_t *fills;
} named_sets[] = {
    {"letters", "A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P", NULL},
    {SYMBOLS_SHAPES, SHAPES, NULL},
    {SYMBOLS_OLD_SHAPES, "●,■,▲,◆,★,♥,♣,♠,✚,○,□,△,◇,☆,▼,◐", NULL},
    {"colours", COLOUR_LETTERS, colour_fills},
    {"colors", COLOUR_LETTERS, colour_fills},
    {"animals", PICTURES_OF_ANIMALS, NULL},
    {"fruit", PICTURES_OF_FRUIT, NULL},
    {"fruits", PICTURES_OF_FRUIT, NULL},
    {"vehicles", PICTURES_OF_VEHICLES, NULL},
};

static bool is_usable_character(gunichar character) {
    if (!g_unichar_isgraph(character) || g_unichar_isspace(character) || character > LAST_SINGLE_UNIT)
        return false;
    return character > LAST_ASCII || !strchr(RESERVED_CHARACTERS, (char)character);
}

/* Formulas count characters and match in capitals, so a symbol must be as long in capitals. */
static bool is_usable(const char *symbol, int longest) {
    for (const char *at = symbol; *at; at = g_utf8_next_char(at))
        if (!is_usable_character(g_utf8_get_char(at)))
            return false;
    long length = g_utf8_strlen(symbol, -1);
    g_autofree char *capitals = g_utf8_strup(symbol, -1);
    return length > 0 && length <= longest && g_utf8_strlen(capitals, -1) == length;
}

static bool check_symbols(const SymbolSet *set, int longest, GError **error) {
    if (!kind_has_size(plain_kind(), set->count))
        /* TRANSLATORS: the six words from "letters" to "vehicles" are typed, and stay English. */
        return fail_option(error, FAIL_USAGE, "symbols",
                           "‹symbols› takes letters, shapes, colours, animals, fruit, vehicles, a list with one for "
                           "each value, such as C,A,T,S, or PNG pictures: a list of files, or their folder.");
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int value = 1; value <= set->count; value++) {
        const char *symbol = set->symbols.text[value];
        if (!(set->symbols.pictures || is_usable(symbol, longest)) || !g_hash_table_add(seen, g_utf8_strup(symbol, -1)))
            return fail_option(error, FAIL_USAGE, "symbols",
                               "\"%s\" cannot be a symbol. Each must differ from the others, even in capitals, and "
                               "have 1 to %d characters, with no space, emoji, bracket, quotation mark or |.",
                               symbol, longest);
    }
    return true;
}

bool symbol_has_selectors(const char *text) {
    const char *first = strchr(text, *"\ufe0e"); /* every line of a list comes here, and few have this byte */
    return first && (strstr(first, "\ufe0e") || strstr(first, "\ufe0f"));
}

char *symbol_without_selectors(const char *text) {
    GString *plain = g_string_new("");
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        if (g_utf8_get_char(at) != TEXT_SELECTOR && g_utf8_get_char(at) != EMOJI_SELECTOR)
            g_string_append_len(plain, at, g_utf8_next_char(at) - at);
    return g_string_free(plain, FALSE);
}

/* A list is of pictures if each of its symbols is one of the named sets'. */
static void find_pictures(SymbolSet *set) {
    SymbolPictures pictures = {0};
    for (int value = 1; value <= MIN(set->count, MAX_SIZE); value++) {
        const char *text = set->symbols.text[value];
        pictures.names[value] = picture_name_of(g_utf8_get_char(text));
        if (!pictures.names[value] || *g_utf8_next_char(text))
            return;
    }
    set->pictures = pictures;
    set->symbols.pictures = &set->pictures;
}

/* Takes the texts, and checks nothing. */
static SymbolSet *symbol_set_new(GStrv texts) {
    SymbolSet *set = g_new0(SymbolSet, 1);
    set->texts = texts;
    set->count = (int)g_strv_length(set->texts);
    set->symbols.are_text = true;
    set->symbols.text[0] = "";
    for (int value = 1; value <= MAX_SIZE; value++)
        set->symbols.text[value] = value <= set->count ? g_strstrip(set->texts[value - 1]) : "";
    return set;
}

static SymbolSet *read_list(const char *list, const char *separator, int longest, GError **error) {
    g_autofree char *plain = symbol_without_selectors(list);
    g_autoptr(SymbolSet) set = symbol_set_new(g_strsplit(plain, separator, MAX_SIZE + 1));
    find_pictures(set);
    return check_symbols(set, longest, error) ? g_steal_pointer(&set) : NULL;
}

SymbolSet *symbol_set_from_list(const char *list, const char *separator, GError **error) {
    return read_list(list, separator, LONGEST_PICTURE_NAME, error);
}

SymbolSet *symbol_set_parse(const char *text, GError **error) {
    for (size_t i = 0; i < G_N_ELEMENTS(named_sets); i++) {
        if (g_ascii_strcasecmp(text, named_sets[i].name) != 0)
            continue;
        SymbolSet *set = read_list(named_sets[i].list, ",", LONGEST_SYMBOL, NULL);
        set->count = 0;
        set->symbols.fills = named_sets[i].fills;
        return set;
    }
    return read_list(text, ",", LONGEST_SYMBOL, error);
}

static SymbolSet *set_of_texts(const char *const *texts, int count) {
    GStrv copies = g_new0(char *, (gsize)count + 1);
    for (int i = 0; i < count; i++)
        copies[i] = g_strdup(texts[i]);
    return symbol_set_new(copies);
}

bool symbol_set_check_pictures(int count, GError **error) {
    return kind_has_size(plain_kind(), count) ||
           fail_option(error, FAIL_USAGE, "symbols",
                       MSG_PLURAL("‹symbols› has %d PNG picture, but a puzzle needs one for each value: 4 for a 4x4 "
                                  "puzzle, 6 for a 6x6, 9 for a 9x9.",
                                  "‹symbols› has %d PNG pictures, but a puzzle needs one for each value: 4 for a 4x4 "
                                  "puzzle, 6 for a 6x6, 9 for a 9x9.",
                                  count),
                       count);
}

SymbolSet *symbol_set_from_pictures(const char *const *names, GBytes *const *files, int count, GError **error) {
    if (!symbol_set_check_pictures(count, error))
        return NULL;
    SymbolSet *set = set_of_texts(names, count);
    if (!check_symbols(set, LONGEST_PICTURE_NAME, NULL) || symbols_look_like_values(&set->symbols, count)) {
        symbol_set_free(set);
        set = set_of_texts(symbols_numbers.text + 1, count);
    }
    for (int value = 1; value <= count; value++)
        set->pictures.files[value] = g_bytes_ref(files[value - 1]);
    set->symbols.pictures = &set->pictures;
    return set;
}

int symbol_set_length(const SymbolSet *set) {
    return (int)g_strv_length(set->texts);
}

bool symbol_set_suits(const SymbolSet *set, int size) {
    return set->count ? set->count == size : size <= symbol_set_length(set);
}

void symbol_set_free(SymbolSet *set) {
    if (!set)
        return;
    for (int value = 1; value <= MAX_SIZE; value++)
        g_clear_pointer(&set->pictures.files[value], g_bytes_unref);
    g_strfreev(set->texts);
    g_free(set);
}

bool symbols_are_shapes(const Symbols *symbols) {
    const char *shape = SHAPES;
    for (int value = 1; value <= MAX_SIZE && *symbols->text[value]; value++) {
        size_t length = strcspn(shape, ",");
        if (strlen(symbols->text[value]) != length || !g_str_has_prefix(shape, symbols->text[value]))
            return false;
        shape += length + (shape[length] != '\0');
    }
    return true;
}

char *symbols_name(const Symbols *symbols, bool are_colours) {
    if (!symbols->are_text)
        return g_strdup(SYMBOLS_DIGITS);
    g_autoptr(GString) list = g_string_new("");
    for (int value = 1; value <= MAX_SIZE && *symbols->text[value]; value++)
        g_string_append_printf(list, "%s%s", value > 1 ? "," : "", symbols->text[value]);
    bool has_fills = are_colours && !symbols->pictures;
    for (size_t i = 0; i < G_N_ELEMENTS(named_sets); i++)
        if (g_str_has_prefix(named_sets[i].list, list->str) && has_fills == (named_sets[i].fills != NULL))
            return g_strdup(named_sets[i].name);
    return g_strdup(list->str);
}

static const char *name_of(const Words *words, const Symbols *symbols, int value) {
    return symbols->fills ? TR_CONTEXT(words, "colour", colour_names[value]) : symbols_word(words, symbols, value);
}

static char *list_names(const Words *words, const Symbols *symbols, int count) {
    char *list = g_strdup(name_of(words, symbols, 1));
    for (int value = 2; value <= count; value++) {
        g_autofree char *before = list;
        /* TRANSLATORS: a list so far, and its next item. */
        list = g_strdup_printf(TR(words, "%s, %s"), before, name_of(words, symbols, value));
    }
    return list;
}

/* A reader takes the legend apart at its colon, spaces and bracket, so those are the same in every language. */
char *symbols_legend(const Words *words, const Symbols *symbols, int count) {
    /* TRANSLATORS: a colon and the symbols of a puzzle are put after this label. It must have no colon or bracket. */
    g_autofree char *label = g_strdup(TR(words, "Symbols"));
    GString *legend = g_string_new(g_strstrip(g_strdelimit(label, ":()", ' ')));
    g_string_append(legend, LEGEND_COLON);
    for (int value = 1; value <= count; value++)
        g_string_append_printf(legend, "%s%s", value > 1 ? " " : "", symbols->text[value]);
    if (symbols->fills || (symbols->pictures && !symbols_are_own_pictures(symbols))) {
        g_autofree char *names = list_names(words, symbols, count);
        g_string_append_printf(legend, " (%s)", names);
    }
    return g_string_free(legend, FALSE);
}
