#include "classroom/roster/needs.h"

#include "base/joints.h"
#include "classroom/roster/words.h"
#include "engine/kinds.h"
#include "read/plain_typing.h"

#include <string.h>

enum { MOST_DIGITS = 3 };

/* How surely a heading names a need. */
static const struct {
    WordKind sure, likely; /* one cell that is not understood is a slip, but under a likely one several are not */
    WordKind possible;     /* it counts only above a cell that is understood */
} headings[NEEDS] = {
    [NEED_SIZE] = {WORD_PUZZLE_SIZE, WORD_SIZE, WORD_ABOUT_PUZZLES},
    [NEED_KIND] = {WORD_PUZZLE_KIND, WORD_KIND, WORD_ABOUT_PUZZLES},
    [NEED_COUNT] = {WORD_PUZZLE_COUNT, WORD_COUNT, WORD_UNKNOWN},
    [NEED_LARGE_PRINT] = {WORD_LARGE_PRINT, WORD_UNKNOWN, WORD_UNKNOWN},
};

/* Of "6" and "6.0". Moves past it; 0 if there is none. */
static int take_number(const char **text) {
    size_t digits = strspn(*text, G_CSET_DIGITS);
    int number = digits <= MOST_DIGITS && digits ? (int)g_ascii_strtoll(*text, NULL, 10) : 0;
    *text += digits;
    if (g_str_equal(*text, ".0") || g_str_equal(*text, ",0"))
        *text += strlen(*text);
    return number;
}

static int size_of(const char *text) {
    static const char *const signs[] = {"x", "×", "*", "by"};
    int size = take_number(&text);
    for (size_t i = 0; i < G_N_ELEMENTS(signs) && size; i++) {
        if (!g_str_has_prefix(text, signs[i]))
            continue;
        text += strlen(signs[i]);
        size = take_number(&text) == size ? size : 0;
        break;
    }
    for (KindId kind = 0; kind < KIND_COUNT && !*text; kind++)
        if (kind_has_size(kind_by_id(kind), size))
            return size;
    return NEED_UNKNOWN;
}

/* Any spelling of a whole number, or one such as "3 puzzles". */
static int count_of(const char *text) {
    char *end;
    double number = g_ascii_strtod(text, &end);
    if (!*end && number >= 1 && number <= MOST_PER_PUPIL && number == (int)number)
        return (int)number;
    int count = take_number(&text);
    return count && count <= MOST_PER_PUPIL && (!*text || roster_text_is(text, WORD_COUNT)) ? count : NEED_UNKNOWN;
}

/* By its name alone, or with that of the usual kind before or after it. */
static int kind_of_text(const char *text) {
    g_autofree char *key = roster_key_of(text);
    const char *usual = kind_by_id(DEFAULT_KIND)->name;
    char *name = key;
    if (g_str_has_prefix(name, usual))
        name += strlen(usual);
    else if (g_str_has_suffix(name, usual))
        name[strlen(name) - strlen(usual)] = '\0';
    if (g_str_equal(key, usual) || roster_word_is(name, WORD_USUAL))
        return DEFAULT_KIND + 1;
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        if (g_str_equal(name, kind_by_id(kind)->name))
            return (int)kind + 1;
    return NEED_UNKNOWN;
}

static int print_of(const char *text) {
    static const char *const ticks[] = {"✓", "✔", "☑", "☒", "✅", "√", "×", "+", "○", "◯", "〇", NULL};
    if (g_strv_contains(ticks, text) || roster_text_is(text, WORD_YES) || roster_text_is(text, WORD_LARGE_PRINT))
        return PRINT_LARGE;
    bool is_no = g_str_equal(text, "☐") || roster_text_is(text, WORD_NO) || roster_text_is(text, WORD_USUAL);
    return is_no ? PRINT_USUAL : NEED_UNKNOWN;
}

/* In lower case and plain digits, with no spaces, and without the mark that makes a tick an emoji. */
static char *plain_text(const char *text) {
    g_autofree char *typed = plain_typing(text);
    g_autofree char *composed = g_utf8_normalize(typed, -1, G_NORMALIZE_NFKC);
    GString *plain = g_string_new("");
    for (const char *at = composed; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!g_unichar_isspace(character) && !g_unichar_ismark(character))
            g_string_append_unichar(plain, g_unichar_tolower(character));
    }
    return g_string_free(plain, FALSE);
}

bool roster_says_nothing(const char *text) {
    static const char *const nothings[] = {"", "-", "–", "—", "n/a", NULL};
    g_autofree char *plain = plain_text(text ? text : "");
    return g_strv_contains(nothings, plain);
}

bool roster_is_crossed_out(const char *text, const char *heading) {
    static const char *const crosses[] = {"x", "×", "✕", "✗", "☒", NULL};
    if (!text || !heading || !g_unichar_iswide(g_utf8_get_char(heading)))
        return false;
    g_autofree char *plain = plain_text(text);
    return g_strv_contains(crosses, plain);
}

int roster_need_of(Need need, const char *text) {
    static int (*const readers[NEEDS])(const char *) = {
        [NEED_SIZE] = size_of, [NEED_KIND] = kind_of_text, [NEED_COUNT] = count_of, [NEED_LARGE_PRINT] = print_of};
    if (roster_says_nothing(text))
        return NEED_AS_CLASS;
    g_autofree char *plain = plain_text(text);
    return readers[need](plain);
}

const char *roster_need_choices(Need need, StringPool *pool) {
    if (need == NEED_SIZE)
        /* TRANSLATORS: what a cell of a roster may hold. It follows "Use". */
        return MSG("a size such as 4, 6 or 9x9");
    if (need == NEED_COUNT)
        /* TRANSLATORS: what a cell of a roster may hold. It follows "Use". */
        return pool_printf(pool, MSG("a number from 1 to %d"), MOST_PER_PUPIL);
    if (need == NEED_LARGE_PRINT)
        /* TRANSLATORS: what a cell of a roster may hold. It follows "Use". Your language's words are understood. */
        return MSG_CONTEXT("in a roster", "yes or no");
    const char *kinds[KIND_COUNT];
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        kinds[kind] = kind_by_id(kind)->name;
    return join_list(message_words(), pool, JOINT_OR, kinds, KIND_COUNT);
}

NeedColumn roster_need_column(Need need, const char *heading, RosterSpan body, int column) {
    g_autofree char *key = roster_heading_key(heading ? heading : "");
    if (roster_word_is(key, headings[need].sure))
        return NEED_COLUMN_FOUND;
    bool is_likely = roster_word_is(key, headings[need].likely);
    if (!is_likely && !roster_word_is(key, headings[need].possible))
        return NEED_COLUMN_NONE;
    int unknown = 0;
    bool has_shirt = false;
    for (guint i = 0; i < body.count; i++) {
        const char *cell = roster_cell(&body.rows[i], column);
        int value = roster_need_of(need, cell);
        if (value > NEED_AS_CLASS && (is_likely || roster_has_letter(cell) || strstr(cell, "×")))
            return NEED_COLUMN_FOUND;
        unknown += value == NEED_UNKNOWN;
        has_shirt |= need == NEED_SIZE && roster_text_is(cell, WORD_SHIRT_SIZE);
    }
    if (!is_likely)
        return NEED_COLUMN_NONE;
    return unknown > 1 || has_shirt ? NEED_COLUMN_OTHER : NEED_COLUMN_FOUND;
}
