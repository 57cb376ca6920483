/*
 * Excel 2007 has no bit operations, so a set of values is a product of primes: one set is inside another if it divides
 * it, and meets it if they have a common factor.
 */
#include "workbook/play/subsets.h"

#include "engine/core/bits.h"
#include "workbook/play/codes.h"
#include "workbook/play/concatenation.h"
#include "workbook/play/units.h"

/* Each set takes a column, so their number must stay small. */
enum { LARGEST_SIZE = 6, MOST_SETS = 1 << LARGEST_SIZE, SMALLEST_SET = 2 };

static const int prime_of_value[LARGEST_SIZE + 1] = {1, 2, 3, 5, 7, 11, 13};

/* Helper columns with a row for each unit. */
typedef struct {
    Address candidates; /* of each of the unit's squares, as a product */
    Address eliminates; /* for each set, 1 if squares of the unit use it up and another loses a candidate by that */
    Address sets;       /* the one row above that, with each set as a product */
    Address chosen;     /* the first set that eliminates, or 0 */
    Address hints;      /* the first hint of this unit and of all before it */
    int set_count;
    unsigned set_bits[MOST_SETS];
} SubsetTable;

static SubsetTable place_table(PlaySheet *play) {
    SubsetTable table = {0};
    for (int size = SMALLEST_SET; size < play->size; size++)
        for (unsigned bits = 0; bits < 1U << play->size; bits++)
            if (bit_count(bits) == size)
                table.set_bits[table.set_count++] = bits;
    table.candidates = play_take_helpers(play, play->size);
    table.eliminates = play_take_helpers(play, table.set_count);
    table.sets = address_plus(table.eliminates, -1, 0);
    table.chosen = play_take_helpers(play, 1);
    table.hints = play_take_helpers(play, 1);
    return table;
}

static int product_of_bits(unsigned bits) {
    int product = 1;
    while (bits)
        product *= prime_of_value[take_bit(&bits) + 1];
    return product;
}

static const char *product_of_codes(const PlaySheet *play, const char *codes) {
    const char *product = "1";
    for (int value = 1; value <= play->size; value++)
        product =
            pool_printf(play->pool, "%s*IF(%s,%d,1)", product, codes_hold(play, codes, value), prime_of_value[value]);
    return product;
}

/* The values of a product, such as "1 3". */
static const char *product_as_digits(const PlaySheet *play, const char *product) {
    g_autoptr(GString) digits = g_string_new("\"\"");
    for (int value = 1; value <= play->size; value++)
        concat_add(digits, "IF(MOD(%s,%d)=0,\"%d \",\"\")", product, prime_of_value[value], value);
    return pool_printf(play->pool, "TRIM(%s)", digits->str);
}

/* A set of n eliminates if the candidates of n squares lie inside it, and those of more than n meet it. */
static const char *elimination_flag(const PlaySheet *play, const SubsetTable *table, int unit, int index) {
    A1 set = address_reference(address_plus(table->sets, 0, index), FIXED_ROW);
    g_autoptr(GString) inside = g_string_new("0");
    g_autoptr(GString) meeting = g_string_new("0");
    for (int position = 0; position < play->size; position++) {
        A1 candidates = address_reference(address_plus(table->candidates, unit, position), FIXED_COLUMN);
        g_string_append_printf(inside, "+(%s>1)*(MOD(%s,%s)=0)", candidates.text, set.text, candidates.text);
        g_string_append_printf(meeting, "+(GCD(%s,%s)>1)", set.text, candidates.text);
    }
    int size = bit_count(table->set_bits[index]);
    return pool_printf(play->pool, "IF(%s,IF(%s=%d,IF(%s>%d,1,0),0),0)", play_help_is_on(play, HELP_HINTS), inside->str,
                       size, meeting->str, size);
}

static const char *first_eliminating_set(const PlaySheet *play, const SubsetTable *table, int unit) {
    Range sets = range_at(table->sets, 1, table->set_count);
    Range flags = range_at(address_plus(table->eliminates, unit, 0), 1, table->set_count);
    return pool_printf(play->pool, "IFERROR(INDEX(%s,1,MATCH(1,%s,0)),0)",
                       canvas_range_ref(play->sheet, sets, play->sheet),
                       canvas_range_ref(play->sheet, flags, play->sheet));
}

/* What to strike out in a square whose candidates meet the set but are not inside it; "" for any other. */
static const char *elimination_sentence(const PlaySheet *play, const char *set, const char *candidates,
                                        const char *square) {
    const char *common = pool_printf(play->pool, "GCD(%s,%s)", set, candidates);
    const char *digits = concat_value(play->pool, product_as_digits(play, common));
    /* TRANSLATORS: one or more digits, such as "1 3"; then a cell, such as "B5". */
    const char *sentence = pool_printf(play->pool, TR(play->words, "Strike out %s in %s."), digits, square);
    return pool_printf(play->pool, "IF(AND(MOD(%s,%s)>0,%s>1),%s,\"\")", set, candidates, common,
                       concat_sentence(play->pool, " %s", sentence));
}

static const char *hint_of_unit(const PlaySheet *play, const SubsetTable *table, int unit) {
    const char *set = play_cell_ref(play, address_plus(table->chosen, unit, 0));
    g_autoptr(GString) inside = g_string_new("\"\"");
    g_autoptr(GString) eliminations = g_string_new("\"\"");
    for (int position = 0; position < play->size; position++) {
        const char *candidates = play_cell_ref(play, address_plus(table->candidates, unit, position));
        const char *square = play_square_ref(play, play->board, play_unit_square(play, unit, position));
        concat_add(inside, "IF(AND(%s>1,MOD(%s,%s)=0),\" %s\",\"\")", candidates, set, candidates, square);
        concat_add(eliminations, "%s", elimination_sentence(play, set, candidates, square));
    }
    /* TRANSLATORS: a unit, such as "row 4"; cells that each bring a space before them, " B5 C5"; digits, "1 3". */
    const char *reason =
        concat_sentence(play->pool, TR(play->words, "In %s, the squares%s use up %s."), play_unit_name(play, unit),
                        concat_value(play->pool, inside->str), concat_value(play->pool, product_as_digits(play, set)));
    return pool_printf(play->pool, "IF(%s=0,\"\",%s&%s)", set, reason, eliminations->str);
}

static void write_search(const PlaySheet *play, const SubsetTable *table, int unit) {
    for (int position = 0; position < play->size; position++) {
        const char *codes = play_square_ref(play, play->candidates, play_unit_square(play, unit, position));
        play_put_helper(play, address_plus(table->candidates, unit, position), product_of_codes(play, codes));
    }
    for (int index = 0; index < table->set_count; index++)
        play_put_helper(play, address_plus(table->eliminates, unit, index), elimination_flag(play, table, unit, index));
    play_put_helper(play, address_plus(table->chosen, unit, 0), first_eliminating_set(play, table, unit));
}

const char *play_write_subsets(PlaySheet *play) {
    SubsetTable table = place_table(play);
    for (int index = 0; index < table.set_count; index++)
        canvas_put_number(play->sheet, address_plus(table.sets, 0, index), product_of_bits(table.set_bits[index]),
                          PLAIN_FORMAT);
    const char *earlier = "\"\"";
    for (int unit = 0; unit < play_unit_count(play); unit++) {
        write_search(play, &table, unit);
        Address hint = address_plus(table.hints, unit, 0);
        play_put_helper(
            play, hint,
            pool_printf(play->pool, "IF(%s=\"\",%s,%s)", earlier, hint_of_unit(play, &table, unit), earlier));
        earlier = play_cell_ref(play, hint);
    }
    return earlier;
}
