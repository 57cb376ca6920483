/*
 * The list has each spelling after its value's tag, as "1:|1  1:|01  2:|2  ". Trimmed text never has two spaces
 * together, so the key "|" & text & "  " can only match a whole spelling. Nothing rests on a symbol's length, since
 * programs count an emoji as one character or as two.
 */
#include "workbook/play/spellings.h"

#include "model/symbol_numbers.h"
#include "workbook/play/codes.h"
#include "workbook/play/concatenation.h"

#include <string.h>

/* As a formula writes them. */
#define TAB "CHAR(9)"
#define NEW_LINE "CHAR(10)"
#define NO_BREAK_SPACE "\"\u00a0\""
#define IDEOGRAPHIC_SPACE "\"\u3000\""

/* Keyboards put it after an emoji or a shape. */
#define EMOJI_SELECTOR "\ufe0f"

enum { TAG_LENGTH = 2, HIGHEST_DIGIT = 9 };

/* The zeros of full-width, Arabic, Persian, Devanagari, Bengali and Thai digits. */
static const gunichar other_zeros[] = {0xff10, 0x660, 0x6f0, 0x966, 0x9e6, 0xe50};

/* What other programs put round a whole number when they turn it into text. */
static const struct {
    const char *before, *after;
} number_forms[] = {{"0", ""}, {"", ".0"}, {"", ",0"}, {"", ".00"}, {"", ",00"}};

static const char *const block_forms[] = {"X", "■", "█", "＃", "Ｘ"};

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
}

static bool takes_numbers(const PlaySheet *play) {
    return symbols_take_numbers(play->style.symbols, play->values);
}

/* An array of texts. */
static GPtrArray *spellings_of(const PlaySheet *play, int value) {
    const char *symbol = play->style.symbols->text[value];
    GPtrArray *spellings = g_ptr_array_new();
    g_ptr_array_add(spellings, (char *)symbol);
    if (value == shape_block(play->style.shape)) {
        for (size_t i = 0; i < G_N_ELEMENTS(block_forms); i++)
            g_ptr_array_add(spellings, (char *)block_forms[i]);
        return spellings;
    }
    if (takes_numbers(play))
        add_number_spellings(play->pool, value, spellings);
    if (takes_numbers(play) && !symbols_number(play->style.symbols, value))
        g_ptr_array_add(spellings, (char *)symbols_numbers.text[value]);
    if (has_usual_symbols(play) && value > HIGHEST_DIGIT)
        g_ptr_array_add(spellings, (char *)symbols_alphanumeric.text[value]);
    if (symbols_picture_name(play->style.symbols, value))
        g_ptr_array_add(spellings, (char *)symbols_picture_name(play->style.symbols, value));
    if (!g_str_is_ascii(symbol))
        g_ptr_array_add(spellings, (char *)pool_printf(play->pool, "%s" EMOJI_SELECTOR, symbol));
    return spellings;
}

const char *play_tag_of(const PlaySheet *play, int value) {
    return pool_printf(play->pool, "%c:", value_to_char(value));
}

static const char *list_spellings(const PlaySheet *play) {
    g_autoptr(GString) list = g_string_new("");
    for (int value = 1; value <= play->values; value++) {
        g_autoptr(GPtrArray) spellings = spellings_of(play, value);
        for (guint i = 0; i < spellings->len; i++)
            g_string_append_printf(list, "%s|%s  ", play_tag_of(play, value), (char *)spellings->pdata[i]);
    }
    /* Spaces at the end of a stored result are lost when the file is opened. */
    return pool_printf(play->pool, "%s|", list->str);
}

static void write_symbols(PlaySheet *play) {
    Address top = play_take_helpers(play, 1);
    play->symbols = range_at(top, play->values, 1);
    for (int value = 1; value <= play->values; value++) {
        Address cell = address_plus(top, value - 1, 0);
        if (symbols_number(play->style.symbols, value))
            canvas_put_number(play->sheet, cell, value, PLAIN_FORMAT);
        else
            canvas_put_text(play->sheet, cell, canvas_choice(play->sheet, play->style.symbols->text[value]),
                            PLAIN_FORMAT);
    }
}

/* Each has a colon, as a tag does, so that no reader takes it for a square. */
static void write_note_digits(PlaySheet *play) {
    int digits = MIN(shape_digits(play->style.shape), HIGHEST_DIGIT);
    Address cell = play_take_helpers(play, 1);
    play->note_digits = range_at(cell, digits * (int)(1 + G_N_ELEMENTS(other_zeros)), 1);
    for (size_t script = 0; script <= G_N_ELEMENTS(other_zeros); script++) {
        gunichar zero = script < G_N_ELEMENTS(other_zeros) ? other_zeros[script] : '0';
        for (int value = 1; value <= digits; value++, cell.row++) {
            const char *digit = in_other_digits(play->pool, symbols_numbers.text[value], zero);
            canvas_put_text(play->sheet, cell, pool_printf(play->pool, "%s:", digit), PLAIN_FORMAT);
        }
    }
}

void play_write_spellings(PlaySheet *play) {
    play->spellings = play_take_helpers(play, 1);
    /* The program that makes capitals of what is typed must make those of the list too. */
    play_put_helper(play, play->spellings,
                    pool_printf(play->pool, "UPPER(%s)", concat_sentence(play->pool, "%s", list_spellings(play))));
    if (play_has_key(play))
        write_symbols(play);
    if (takes_numbers(play))
        write_note_digits(play);
}

static const char *tidied(const PlaySheet *play, const char *cell) {
    return pool_printf(play->pool, "UPPER(TRIM(%s))", cell);
}

/* So many characters of the tag of a tidy text; an error if it is no spelling. */
static const char *find_tag(const PlaySheet *play, const char *text, int length) {
    const char *list = play_cell_ref(play, play->spellings);
    return pool_printf(play->pool, "MID(%s,FIND(\"|\"&%s&\"  \",%s)-%d,%d)", list, text, list, TAG_LENGTH, length);
}

const char *play_tag_in(const PlaySheet *play, const char *cell) {
    return pool_printf(play->pool, "IFERROR(%s,\"\")", find_tag(play, tidied(play, cell), TAG_LENGTH));
}

const char *play_value_of_entry(const PlaySheet *play, const char *entry) {
    return pool_printf(play->pool, "IFERROR(%s,0)", code_as_value(play, find_tag(play, entry, 1)));
}

const char *play_value_in(const PlaySheet *play, const char *cell) {
    return play_value_of_entry(play, tidied(play, cell));
}

static const char *with_replaced(const PlaySheet *play, const char *text, const char *old, const char *new) {
    return pool_printf(play->pool, "SUBSTITUTE(%s,%s,\"%s\")", text, old, new);
}

const char *play_entry_in(const PlaySheet *play, const char *cell) {
    cell = with_replaced(play, with_replaced(play, cell, TAB, " "), NEW_LINE, " ");
    /* Beside other symbols, the reader overlooks only the spaces of ASCII. */
    if (has_usual_symbols(play))
        cell = with_replaced(play, with_replaced(play, cell, NO_BREAK_SPACE, " "), IDEOGRAPHIC_SPACE, " ");
    return pool_printf(play->pool, "IFERROR(%s,\"!\")", tidied(play, cell));
}

/* Pencil marks. */

/* All that the reader takes between them, and those that can be typed: with a slash, they would become a date. */
#define NOTE_SEPARATORS " ,;/|"
#define TYPED_SEPARATORS " ,"

static const char *with_separators_as(const PlaySheet *play, const char *text, const char *separators,
                                      const char *new) {
    for (const char *separator = separators; *separator; separator++)
        if (*separator != *new)
            text = with_replaced(play, text, pool_printf(play->pool, "\"%c\"", *separator), new);
    return text;
}

const char *play_how_to_pencil(const PlaySheet *play) {
    if (!takes_numbers(play))
        return "";
    return play->values > HIGHEST_DIGIT ? TR(play->words, "Not sure? Type pencil marks with spaces, such as 1 12.")
                                        : TR(play->words, "Not sure? Type pencil marks, such as 12.");
}

const char *play_begins_as_strikes(const PlaySheet *play, const char *text) {
    return pool_printf(play->pool, "LEFT(%s,1)=\"-\"", text);
}

/* Univer takes a question mark after `=` for a wildcard. */
const char *play_is_question(const PlaySheet *play, const char *text) {
    return pool_printf(play->pool, "EXACT(%s,\"?\")", text);
}

/* Two or more different digits, and nothing else but separators. The minus of strikes counts as one of them. */
static const char *holds_digits(const PlaySheet *play, const char *text, const char *separators) {
    const char *minus =
        play->style.can_strike_out ? pool_printf(play->pool, "+(%s)", play_begins_as_strikes(play, text)) : "";
    return pool_printf(play->pool, "SUMPRODUCT(ISNUMBER(FIND(LEFT(%s,1),%s))*1)%s=MAX(2,LEN(%s))",
                       play_range_ref(play, play->note_digits), text, minus,
                       with_separators_as(play, text, separators, ""));
}

/* The same for whole numbers, which need separators. */
static const char *holds_numbers(const PlaySheet *play, const char *text) {
    const char *spaced = pool_printf(play->pool, "TRIM(%s)", with_separators_as(play, text, NOTE_SEPARATORS, " "));
    g_autoptr(GString) numbers = g_string_new("");
    for (int value = 1; value <= play->values; value++)
        g_string_append_printf(numbers, "%s\" %d \"", value > 1 ? "," : "", value);
    return pool_printf(play->pool, "SUMPRODUCT(ISNUMBER(FIND({%s},\" \"&%s&\" \"))*1)=MAX(2,LEN(%s)-LEN(%s)+1)",
                       numbers->str, spaced, spaced, with_replaced(play, spaced, "\" \"", ""));
}

const char *play_holds_notes(const PlaySheet *play, const char *entry) {
    const char *tests = play_is_question(play, entry);
    if (takes_numbers(play))
        tests = pool_printf(play->pool, "%s,%s", tests, holds_digits(play, entry, NOTE_SEPARATORS));
    if (takes_numbers(play) && play->values > HIGHEST_DIGIT)
        tests = pool_printf(play->pool, "%s,%s", tests, holds_numbers(play, entry));
    return pool_printf(play->pool, "OR(%s)", tests);
}

const char *play_may_be_typed(const PlaySheet *play, const char *cell, const char *given_tag) {
    const char *is_value = pool_printf(play->pool, "ISNUMBER(FIND(%s&\"|\"&%s&\"  \",%s))", given_tag,
                                       tidied(play, cell), play_cell_ref(play, play->spellings));
    const char *tests = play_is_question(play, cell);
    if (takes_numbers(play))
        tests = pool_printf(play->pool, "%s,%s", tests, holds_digits(play, cell, TYPED_SEPARATORS));
    /* A validation has no room for holds_numbers(), so it lets in any list, and the square's colour tells the rest. */
    if (takes_numbers(play) && play->values > HIGHEST_DIGIT)
        tests = pool_printf(play->pool, "%s,ISNUMBER(FIND(\" \",%s))", tests,
                            with_separators_as(play, cell, TYPED_SEPARATORS, " "));
    return pool_printf(play->pool, "OR(%s,AND(%s=\"\",OR(%s)))", is_value, given_tag, tests);
}
