/*
 * Finds n squares of a unit that hold just n options between them. Excel 2007 has no bit operations, so a set of
 * values is a product of primes: one set is inside another if it divides it, and meets it if they have a common factor.
 */
#include "engine/core/bits.h"
#include "report/phrases.h"
#include "workbook/play/parts.h"

enum { LARGEST_SIZE = 6, MOST_SETS = 1 << LARGEST_SIZE };

static const int primes[LARGEST_SIZE + 1] = {1, 2, 3, 5, 7, 11, 13};

/* A row for each unit, under a row with each set's product. */
typedef struct {
    Address products; /* of the unit's squares */
    Address bites;    /* 1 for each set that is tight there, and takes an option from another square */
    int set_count;
    unsigned sets[MOST_SETS];
} Subsets;

static int unit_square(const Play *play, int unit, int position) {
    int square = 0;
    while (!unit_holds(play_unit(play, unit), play->style.shape, square) || position--)
        square++;
    return square;
}

static const char *product_of(const Play *play, const char *codes) {
    const char *product = "1";
    for (int value = 1; value <= play->size; value++)
        product = FORMULA("%s*IF(%s,%d,1)", product, play_has(play, codes, value), primes[value]);
    return product;
}

static const char *set_bites(const Play *play, const Subsets *subsets, int unit, int set) {
    const char *whole = FORMULA("%s", address_reference(address_plus(subsets->bites, -1, set), FIXED_ROW).text);
    const char *inside = "0";
    const char *meeting = "0";
    for (int position = 0; position < play->size; position++) {
        const char *own =
            FORMULA("%s", address_reference(address_plus(subsets->products, unit, position), FIXED_COLUMN).text);
        inside = FORMULA("%s+(%s>1)*(MOD(%s,%s)=0)", inside, own, whole, own);
        meeting = FORMULA("%s+(GCD(%s,%s)>1)", meeting, whole, own);
    }
    int count = bit_count(subsets->sets[set]);
    return FORMULA("IF(%s,IF(%s=%d,IF(%s>%d,1,0),0),0)", play_helps(play, HELP_HINTS), inside, count, meeting, count);
}

/* The values of a product, as "1 3". */
static const char *spell_product(const Play *play, const char *product) {
    const char *text = "\"\"";
    for (int value = 1; value <= play->size; value++)
        text = FORMULA("%s&IF(MOD(%s,%d)=0,\"%d \",\"\")", text, product, primes[value], value);
    return FORMULA("TRIM(%s)", text);
}

/* Writes the product of the unit's first set that bites, or 0; and returns the sentence for it. */
static const char *unit_sentence(const Play *play, const Subsets *subsets, int unit, Address chosen) {
    const char *sets =
        page_range(play->page, range_at(address_plus(subsets->bites, -1, 0), 1, subsets->set_count), play->page);
    const char *bites =
        page_range(play->page, range_at(address_plus(subsets->bites, unit, 0), 1, subsets->set_count), play->page);
    page_formula(play->page, chosen, FORMULA("IFERROR(INDEX(%s,1,MATCH(1,%s,0)),0)", sets, bites), PLAIN_FORMAT);
    const char *set = play_cell(play, chosen);
    const char *holders = "\"\"";
    const char *losers = "\"\"";
    for (int position = 0; position < play->size; position++) {
        const char *own = play_cell(play, address_plus(subsets->products, unit, position));
        const char *square = play_at(play, play->board, unit_square(play, unit, position));
        holders = FORMULA("%s&IF(AND(%s>1,MOD(%s,%s)=0),\" %s\",\"\")", holders, own, set, own, square);
        losers = FORMULA("%s&IF(AND(MOD(%s,%s)>0,GCD(%s,%s)>1),\" Strike out \"&%s&\" in %s.\",\"\")", losers, set, own,
                         set, own, spell_product(play, FORMULA("GCD(%s,%s)", set, own)), square);
    }
    return FORMULA("IF(%s=0,\"\",\"In %s, the squares\"&%s&\" use up \"&%s&\".\"&%s)", set, play_unit_name(play, unit),
                   holders, spell_product(play, set), losers);
}

const char *play_write_subsets(Play *play) {
    Subsets subsets = {.products = play_take_helpers(play, play->size)};
    for (int count = 2; count < play->size; count++)
        for (unsigned set = 0; set < 1U << play->size; set++)
            if (bit_count(set) == count)
                subsets.sets[subsets.set_count++] = set;
    subsets.bites = play_take_helpers(play, subsets.set_count);
    Address sentences = play_take_helpers(play, 2);
    for (int set = 0; set < subsets.set_count; set++) {
        int product = 1;
        for (unsigned values = subsets.sets[set]; values;)
            product *= primes[take_bit(&values) + 1];
        page_number(play->page, address_plus(subsets.bites, -1, set), product, PLAIN_FORMAT);
    }
    const char *sentence = "\"\"";
    for (int unit = 0; unit < play_unit_count(play); unit++) {
        for (int position = 0; position < play->size; position++)
            page_formula(play->page, address_plus(subsets.products, unit, position),
                         product_of(play, play_at(play, play->options, unit_square(play, unit, position))),
                         PLAIN_FORMAT);
        for (int set = 0; set < subsets.set_count; set++)
            page_formula(play->page, address_plus(subsets.bites, unit, set), set_bites(play, &subsets, unit, set),
                         PLAIN_FORMAT);
        page_formula(play->page, address_plus(sentences, unit, 1),
                     FORMULA("IF(%s=\"\",%s,%s)", sentence,
                             unit_sentence(play, &subsets, unit, address_plus(sentences, unit, 0)), sentence),
                     PLAIN_FORMAT);
        sentence = play_cell(play, address_plus(sentences, unit, 1));
    }
    return sentence;
}
