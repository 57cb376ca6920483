/*
 * The list has the spellings in slots of one width, as "|1  |2  |3  ", round after round of all the values. Trimmed
 * text never has two spaces together, so the key "|" & text & "  " can only match a whole slot.
 */
#include "workbook/play/spellings.h"

#include "workbook/play/concatenation.h"

#include <string.h>

/* As a formula writes them. */
#define TAB "CHAR(9)"
#define NEW_LINE "CHAR(10)"
#define NO_BREAK_SPACE "\"\u00a0\""
#define IDEOGRAPHIC_SPACE "\"\u3000\""

/* The zeros of full-width, Arabic, Persian, Devanagari, Bengali and Thai digits. */
static const gunichar other_zeros[] = {0xff10, 0x660, 0x6f0, 0x966, 0x9e6, 0xe50};

/* What other programs put round a whole number when they turn it into text. */
static const struct {
    const char *before, *after;
} number_forms[] = {{"0", ""}, {"", ".0"}, {"", ",0"}, {"", ".00"}, {"", ",00"}};

static const char *const block_forms[] = {"X", "■", "█"};

static bool has_usual_symbols(const PlaySheet *play) {
    return play->style.symbols == symbols_usual(play->style.shape);
}

static const char *in_other_digits(StringPool *pool, const char *number, gunichar zero) {
    g_autoptr(GString) text = g_string_new("");
    for (const char *digit = number; *digit; digit++)
        g_string_append_unichar(text, zero + (gunichar)g_ascii_digit_value(*digit));
    return g_string_chunk_insert(pool, text->str);
}

static void add_number_spellings(StringPool *pool, int value, GPtrArray *spellings) {
    const char *number = symbols_numbers.text[value];
    for (size_t i = 0; i < G_N_ELEMENTS(number_forms); i++)
        g_ptr_array_add(spellings,
                        (char *)pool_printf(pool, "%s%s%s", number_forms[i].before, number, number_forms[i].after));
    for (size_t i = 0; i < G_N_ELEMENTS(other_zeros); i++)
        g_ptr_array_add(spellings, (char *)in_other_digits(pool, number, other_zeros[i]));
    if (!symbols_number(&symbols_alphanumeric, value))
        g_ptr_array_add(spellings, (char *)symbols_alphanumeric.text[value]);
}

/* An array of texts, the first of which is the value's symbol. */
static GPtrArray *spellings_of(const PlaySheet *play, int value) {
    GPtrArray *spellings = g_ptr_array_new();
    g_ptr_array_add(spellings, (char *)play->style.symbols->text[value]);
    if (!has_usual_symbols(play))
        return spellings;
    if (symbols_number(play->style.symbols, value))
        add_number_spellings(play->pool, value, spellings);
    else
        for (size_t i = 0; i < G_N_ELEMENTS(block_forms); i++)
            g_ptr_array_add(spellings, (char *)block_forms[i]);
    return spellings;
}

static int slot_width(const PlaySheet *play) {
    long added = has_usual_symbols(play) ? (long)strlen(".00") : 0;
    return (int)((long)strlen("|  ") + symbols_width(play->style.symbols, play->values) + added);
}

/* A value with fewer spellings than others fills its further slots with its symbol. */
static const char *list_spellings(const PlaySheet *play) {
    g_autoptr(GPtrArray) by_value = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    guint rounds = 0;
    for (int value = 1; value <= play->values; value++) {
        GPtrArray *spellings = spellings_of(play, value);
        rounds = MAX(rounds, spellings->len);
        g_ptr_array_add(by_value, spellings);
    }
    g_autoptr(GString) slots = g_string_new("");
    for (guint slot = 0; slot < rounds * by_value->len; slot++) {
        const GPtrArray *spellings = by_value->pdata[slot % by_value->len];
        guint round = slot / by_value->len;
        const char *text = spellings->pdata[round < spellings->len ? round : 0];
        g_string_append_printf(slots, "|%s%*s", text, slot_width(play) - 1 - (int)g_utf8_strlen(text, -1), "");
    }
    /* Spaces at the end of a stored result are lost when the file is opened. */
    return pool_printf(play->pool, "%s|", slots->str);
}

void play_write_spellings(PlaySheet *play) {
    play->spellings = play_take_helpers(play, 1);
    /* The program that makes capitals of what is typed must make those of the list too. */
    play_put_helper(play, play->spellings,
                    pool_printf(play->pool, "UPPER(%s)", concat_sentence(play->pool, "%s", list_spellings(play))));
}

/* Where in the list a cell's text is; an error if it is no spelling. */
static const char *find_spelling(const PlaySheet *play, const char *cell) {
    return pool_printf(play->pool, "FIND(\"|\"&UPPER(TRIM(%s))&\"  \",%s)", cell, play_cell_ref(play, play->spellings));
}

const char *play_value_in(const PlaySheet *play, const char *cell) {
    return pool_printf(play->pool, "IFERROR(MOD((%s-1)/%d,%d)+1,0)", find_spelling(play, cell), slot_width(play),
                       play->values);
}

static const char *with_plain_space(const PlaySheet *play, const char *text, const char *odd_space) {
    return pool_printf(play->pool, "SUBSTITUTE(%s,%s,\" \")", text, odd_space);
}

const char *play_value_typed_in(const PlaySheet *play, const char *cell) {
    cell = with_plain_space(play, with_plain_space(play, cell, TAB), NEW_LINE);
    /* Beside other symbols, the reader overlooks only the spaces of ASCII. */
    if (has_usual_symbols(play))
        cell = with_plain_space(play, with_plain_space(play, cell, NO_BREAK_SPACE), IDEOGRAPHIC_SPACE);
    return play_value_in(play, cell);
}

const char *play_spells_value(const PlaySheet *play, const char *cell) {
    return pool_printf(play->pool, "ISNUMBER(%s)", find_spelling(play, cell));
}
