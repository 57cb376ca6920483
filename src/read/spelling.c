#include "read/spelling.h"

#include "base/words.h"
#include "engine/core/bits.h"
#include "model/shapes.h"
#include "model/symbol_set.h"
#include "read/quick_count.h"
#include "read/thresholds.h"

#include <stdlib.h>
#include <string.h>

/* One value may stand this much more often than the rules allow, and still be a value with slips. */
enum { MOST_SLIPS = 2 };

/* Of the digits of a 9x9 or larger with slips. */
static const Fraction MOST_IN_CONFLICT = {1, 4};

const Symbols symbols_letters = {
    .text = {"", "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P"}};

#define TO_EIGHT "", "1", "2", "3", "4", "5", "6", "7", "8"

static const Symbols *symbols_from_zero(int size, bool has_letters) {
    static const Symbols to_8 = {.text = {TO_EIGHT, "0", "", "", "", "", "", "", ""}};
    static const Symbols to_b = {.text = {TO_EIGHT, "9", "A", "B", "0", "", "", "", ""}};
    static const Symbols to_11 = {.text = {TO_EIGHT, "9", "10", "11", "0", "", "", "", ""}};
    static const Symbols to_15 = {.text = {TO_EIGHT, "9", "10", "11", "12", "13", "14", "15", "0"}};
    if (size == USUAL_SIZE)
        return &to_8;
    if (size == MAX_SIZE)
        return has_letters ? &symbols_hexadecimal : &to_15;
    return has_letters ? &to_b : &to_11;
}

static int squares_in_conflict(const Grid *grid) {
    SquareSet conflicts = kind_of(grid)->conflicts(grid);
    return set_count(&conflicts);
}

bool grid_keeps_rules(const Grid *grid) {
    int size = grid->shape.size;
    int filled = grid_filled(grid);
    unsigned values = 0;
    for (int square = 0; square < shape_squares(grid->shape); square++)
        values |= value_bit(grid->squares[square]);
    int most_in_conflict = size >= USUAL_SIZE ? fraction_of(MOST_IN_CONFLICT, filled) : 0;
    return filled >= fewest_telling_digits(size) && is_majority(bit_count(values), size) &&
           squares_in_conflict(grid) <= most_in_conflict;
}

static int count_of(const Glyph *glyphs, Shape shape, Glyph glyph) {
    int count = 0;
    for (int square = 0; square < shape_squares(shape); square++)
        count += glyphs[square] == glyph;
    return count;
}

static bool has_letter(const Glyph *glyphs, Shape shape) {
    for (int square = 0; square < shape_squares(shape); square++)
        if (glyph_value(glyphs[square]) > 0 && !glyph_is_number(glyphs[square]))
            return true;
    return false;
}

/* The highest value is missing, and there are no more zeros than it would have. */
static bool could_be_from_zero(const Glyph *glyphs, const Grid *grid) {
    int size = grid->shape.size;
    if (size < USUAL_SIZE || memchr(grid->squares, size, MAX_PLAIN_SQUARES))
        return false;
    int zeros = count_of(glyphs, grid->shape, GLYPH_ZERO);
    if (count_of(glyphs, grid->shape, GLYPH_BLANK))
        return zeros && zeros <= size + MOST_SLIPS;
    return size > USUAL_SIZE && zeros == size;
}

/* A 9x9 seldom counts from 0, so it has to prove it. A larger grid often does, so that has to be disproved. */
static bool zero_is_value(const Grid *as_blank, const Grid *as_value) {
    int solutions = quick_count(as_value, NULL);
    if (as_value->shape.size == USUAL_SIZE)
        return solutions == 1;
    if (solutions)
        return true;
    int more_in_conflict = squares_in_conflict(as_value) - squares_in_conflict(as_blank);
    return more_in_conflict <= 2 * MOST_SLIPS && quick_count(as_blank, NULL) != 1;
}

static void decide_on_zeros(const Glyph *glyphs, SpeltGrid *spelt) {
    Grid as_value = spelt->grid;
    Shape shape = as_value.shape;
    for (int square = 0; square < shape_squares(shape); square++)
        if (glyphs[square] == GLYPH_ZERO)
            as_value.squares[square] = shape.size;
    if (zero_is_value(&spelt->grid, &as_value))
        *spelt = (SpeltGrid){.grid = as_value,
                             .spelling = SPELT_FROM_ZERO,
                             .symbols = symbols_from_zero(shape.size, has_letter(glyphs, shape))};
    else if (shape.size > USUAL_SIZE)
        spelt->spelling = SPELT_WITH_ZEROS;
}

static bool read_plainly(const Glyph *glyphs, Shape shape, SpeltGrid *spelt) {
    *spelt = (SpeltGrid){.grid = grid_blank(shape)};
    for (int square = 0; square < shape_squares(shape); square++) {
        int value = glyph_value(glyphs[square]);
        if (value < 0 || value > shape.size)
            return false;
        spelt->grid.squares[square] = (uint8_t)value;
    }
    if (could_be_from_zero(glyphs, &spelt->grid))
        decide_on_zeros(glyphs, spelt);
    return true;
}

/* The glyph of each value from 1 on. */
typedef struct {
    Glyph glyphs[MAX_SIZE];
    int count;
} Alphabet;

/* 0 if the alphabet lacks it. */
static int value_in(const Alphabet *alphabet, Glyph glyph) {
    for (int i = 0; i < alphabet->count && glyph != GLYPH_BLANK; i++)
        if (alphabet->glyphs[i] == glyph)
            return i + 1;
    return 0;
}

static bool is_blank_or_zero(Glyph glyph) {
    return glyph == GLYPH_BLANK || glyph == GLYPH_ZERO;
}

static bool read_in_alphabet(const Glyph *glyphs, Shape shape, const Alphabet *alphabet, Grid *grid) {
    *grid = grid_blank(shape);
    for (int square = 0; square < shape_squares(shape); square++) {
        grid->squares[square] = (uint8_t)value_in(alphabet, glyphs[square]);
        if (!grid->squares[square] && !is_blank_or_zero(glyphs[square]))
            return false;
    }
    return true;
}

/* Empty unless each value has a symbol that can stand in a square of text. */
static Alphabet alphabet_of(const Symbols *symbols, int size) {
    Alphabet alphabet = {.count = size};
    for (int value = 1; value <= size; value++) {
        const char *text = symbols->text[value];
        if (!*text || !glyph_of_word(text, strlen(text), &alphabet.glyphs[value - 1]))
            return (Alphabet){0};
    }
    return alphabet;
}

static bool read_in_symbols(const Glyph *glyphs, Shape shape, const Symbols *symbols, SpeltGrid *spelt) {
    Alphabet alphabet = alphabet_of(symbols, shape.size);
    *spelt = (SpeltGrid){.symbols = symbols};
    return alphabet.count && read_in_alphabet(glyphs, shape, &alphabet, &spelt->grid);
}

/* Only among pictures and shapes: beside letters, a number is more likely the first of 1 to 9 and A to G. */
static bool read_with_numbers(const Glyph *glyphs, Shape shape, const Symbols *symbols, SpeltGrid *spelt) {
    Alphabet alphabet = alphabet_of(symbols, shape.size);
    if (!alphabet.count || !(symbols->pictures || symbols_are_shapes(symbols)) || glyph_is_number(alphabet.glyphs[0]))
        return false;
    Glyph spelt_out[MAX_PLAIN_SQUARES];
    for (int square = 0; square < shape_squares(shape); square++) {
        int number = glyph_is_number(glyphs[square]) ? glyph_value(glyphs[square]) : 0;
        spelt_out[square] = number && number <= shape.size ? alphabet.glyphs[number - 1] : glyphs[square];
    }
    return read_in_symbols(spelt_out, shape, symbols, spelt);
}

static bool read_in_named(const Glyph *glyphs, Shape shape, const Symbols *named, SpeltGrid *spelt) {
    return read_in_symbols(glyphs, shape, named, spelt) || read_with_numbers(glyphs, shape, named, spelt) ||
           (symbols_are_shapes(named) && read_in_symbols(glyphs, shape, &symbols_old_shapes, spelt));
}

static bool read_from_a(const Glyph *glyphs, Shape shape, SpeltGrid *spelt) {
    if (!read_in_symbols(glyphs, shape, &symbols_letters, spelt))
        return false;
    spelt->spelling = SPELT_FROM_A;
    return grid_keeps_rules(&spelt->grid);
}

static int in_rising_order(const void *a, const void *b) {
    return (int)*(const Glyph *)a - (int)*(const Glyph *)b;
}

/* Any text can be spelt in its own characters, so only a proper puzzle is believed. */
static bool read_in_own_symbols(const Glyph *glyphs, Shape shape, SpeltGrid *spelt) {
    Alphabet alphabet = {0};
    for (int square = 0; square < shape_squares(shape); square++) {
        Glyph glyph = glyphs[square];
        if (is_blank_or_zero(glyph) || value_in(&alphabet, glyph))
            continue;
        if (glyph_is_number(glyph) || alphabet.count == shape.size)
            return false;
        alphabet.glyphs[alphabet.count++] = glyph;
    }
    qsort(alphabet.glyphs, (size_t)alphabet.count, sizeof(Glyph), in_rising_order);
    *spelt = (SpeltGrid){.spelling = SPELT_IN_SYMBOLS};
    return read_in_alphabet(glyphs, shape, &alphabet, &spelt->grid) && quick_count(&spelt->grid, NULL) == 1;
}

/* Where no square is blank, a character that stands more often than any value can is this author's blank. */
static bool blank_out_filler(const Glyph *glyphs, Shape shape, Glyph *blanked) {
    if (count_of(glyphs, shape, GLYPH_BLANK))
        return false;
    for (int first = 0; first < shape_squares(shape); first++) {
        Glyph filler = glyphs[first];
        if (filler == GLYPH_ZERO || glyph_is_number(filler) ||
            count_of(glyphs, shape, filler) <= shape.size + MOST_SLIPS)
            continue;
        for (int square = 0; square < shape_squares(shape); square++)
            blanked[square] = glyphs[square] == filler ? GLYPH_BLANK : glyphs[square];
        return true;
    }
    return false;
}

static bool read_with_blanks(const Glyph *glyphs, Shape shape, const Symbols *named, SpeltGrid *spelt) {
    return (named && read_in_named(glyphs, shape, named, spelt)) || read_plainly(glyphs, shape, spelt) ||
           read_from_a(glyphs, shape, spelt) || read_in_own_symbols(glyphs, shape, spelt);
}

/* X is a letter in a grid that has no digits, and writes its blanks in another way. */
static bool x_is_letter(const Glyph *glyphs, Shape shape) {
    bool has_other_blank = false;
    for (int square = 0; square < shape_squares(shape); square++) {
        if (glyph_is_number(glyphs[square]))
            return false;
        has_other_blank |= glyphs[square] != GLYPH_X && glyph_value(glyphs[square]) == 0;
    }
    return has_other_blank;
}

/* Turns each character that stands for a blank into GLYPH_BLANK, unless it is a symbol here. */
static void settle_blanks(const Glyph *written, Shape shape, const Symbols *named, Glyph *glyphs) {
    Alphabet symbols = named ? alphabet_of(named, shape.size) : (Alphabet){0};
    if (!symbols.count && x_is_letter(written, shape))
        symbols = (Alphabet){{GLYPH_X}, 1};
    for (int square = 0; square < shape_squares(shape); square++) {
        Glyph glyph = written[square];
        glyphs[square] = glyph_is_blank(glyph) && !value_in(&symbols, glyph) ? GLYPH_BLANK : glyph;
    }
}

bool spelling_read(const Glyph *written, Shape shape, const Symbols *named, SpeltGrid *spelt) {
    Glyph glyphs[MAX_PLAIN_SQUARES] = {0};
    settle_blanks(written, shape, named, glyphs);
    if (read_with_blanks(glyphs, shape, named, spelt))
        return true;
    Glyph blanked[MAX_PLAIN_SQUARES] = {0};
    return blank_out_filler(glyphs, shape, blanked) && read_with_blanks(blanked, shape, named, spelt) &&
           grid_keeps_rules(&spelt->grid);
}

const char *spelling_remark(Spelling spelling) {
    switch (spelling) {
    case SPELT_FROM_ZERO:
        /* TRANSLATORS: %s is such as "the grid in B2:J10" or "the grid from line 7". */
        return MSG("%s, and any other like it, counts from 0, so each 0 was read as the highest value and not as a "
                   "blank. ‹symbols› names the values, in order.");
    case SPELT_WITH_ZEROS:
        /* TRANSLATORS: %s is such as "the grid in B2:J10" or "the grid from line 7". */
        return MSG("%s, and any other like it, could count from 0, but would then have no solution, so each 0 was read "
                   "as a blank. ‹symbols› names the values, in order.");
    case SPELT_FROM_A:
        /* TRANSLATORS: %s is such as "the grid in B2:J10" or "the grid from line 7". */
        return MSG("%s, and any other like it, is in letters, so A was read as 1, B as 2 and so on. ‹symbols› names "
                   "the values, in order.");
    case SPELT_IN_SYMBOLS:
        /* TRANSLATORS: %s is such as "the grid in B2:J10" or "the grid from line 7". */
        return MSG("%s, and any other like it, has symbols of its own, which were numbered in alphabetical order. "
                   "‹symbols› names the values, in order.");
    default:
        /* TRANSLATORS: %s is such as "the grid in B2:J10" or "the grid from line 7". */
        return MSG("%s, and any other like it, holds pencil marks. A square with one digit was read as filled, and a "
                   "square with several as blank.");
    }
}

const char *spelling_option(Spelling spelling) {
    return spelling == SPELT_AS_CANDIDATES ? NULL : "symbols";
}
