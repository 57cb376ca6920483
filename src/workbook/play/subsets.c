/* One set of values is inside another if it divides it, and meets it unless it is inside its complement. */
#include "workbook/play/subsets.h"

#include "engine/core/bits.h"
#include "workbook/play/candidates.h"
#include "workbook/play/concatenation.h"
#include "workbook/play/next_hint.h"
#include "workbook/play/units.h"

#include <math.h>

enum { SMALLEST_SET = 2 };

/*
 * The columns of a list of all sets, with the smallest last. Each weighs twice as much as the one before, so a sum of
 * weights tells the last set that is in it. The first weights are fractions, so that none has more than 15 digits.
 */
typedef enum { LIST_SET, LIST_COMPLEMENT, LIST_SIZE, LIST_WEIGHT, LIST_COLUMNS } ListColumn;

enum { FIRST_WEIGHT_EXPONENT = -6 };

/* Helper cells about the hint, one under another. */
typedef enum {
    HINT_UNIT,
    HINT_IS_SOUGHT,
    HINT_SET,
    HINT_SENTENCE,
    HINT_CANDIDATES /* a cell for each square */
} HintFact;

typedef struct {
    Range sets;
    Address candidates; /* a row for each unit, with those of each of its squares */
    Address names;      /* likewise */
    Address weights;    /* for each unit, the sum of those of the sets that eliminate */
    Address hint;
} SubsetTables;

static const char *column_ref(const PlaySheet *play, Address top, int rows) {
    return play_range_ref(play, range_at(top, rows, 1));
}

static const char *list_ref(const PlaySheet *play, const SubsetTables *tables, ListColumn column) {
    return column_ref(play, address_plus(range_corner(tables->sets), 0, (int)column), range_rows(tables->sets));
}

static const char *hint_ref(const PlaySheet *play, const SubsetTables *tables, int fact) {
    return play_cell_ref(play, address_plus(tables->hint, fact, 0));
}

static Range write_list_of_sets(PlaySheet *play) {
    /* All but the empty set, the full one, and those of one value. */
    int count = (1 << play->size) - 2 - play->size;
    Range list = range_at(play_take_helpers(play, LIST_COLUMNS), count, LIST_COLUMNS);
    for (int size = SMALLEST_SET; size < play->size; size++) {
        for (unsigned bits = 0; bits < 1U << play->size; bits++) {
            if (bit_count(bits) != size)
                continue;
            int set = 1;
            for (unsigned rest = bits; rest;)
                set *= set_prime_of(play, take_bit(&rest) + 1);
            count--;
            int complement = set_full(play, 0) / set;
            double numbers[LIST_COLUMNS] = {set, complement, size, ldexp(1, FIRST_WEIGHT_EXPONENT + count)};
            for (int column = 0; column < LIST_COLUMNS; column++)
                canvas_put_number(play->sheet, address_plus(range_corner(list), count, column), numbers[column],
                                  PLAIN_FORMAT);
        }
    }
    return list;
}

/*
 * A set of n eliminates if the candidates of n squares lie inside it, and those of more than n meet it. A square that
 * has none is inside every set, and is not counted. A unit with too few others is not searched.
 */
static const char *weight_of_eliminations(const PlaySheet *play, const SubsetTables *tables, int unit) {
    Address first = address_plus(tables->candidates, unit, 0);
    g_autoptr(GString) inside = g_string_new("");
    g_autoptr(GString) meeting = g_string_new("");
    for (int position = 0; position < play->size; position++) {
        A1 candidates = address_name(address_plus(first, 0, position));
        g_string_append_printf(inside, "+(MOD(%s,%s)=0)", list_ref(play, tables, LIST_SET), candidates.text);
        g_string_append_printf(meeting, "+(MOD(%s,%s)>0)", list_ref(play, tables, LIST_COMPLEMENT), candidates.text);
    }
    const char *sizes = list_ref(play, tables, LIST_SIZE);
    const char *closed = pool_printf(play->pool, "COUNTIF(%s,1)", range_name(range_at(first, 1, play->size)).text);
    return pool_printf(play->pool, "IF(IF(%s=1,%s<%d,0),SUMPRODUCT((%s=%s+%s)*(%s>%s)*%s),0)",
                       hint_ref(play, tables, HINT_IS_SOUGHT), closed, play->size - SMALLEST_SET, inside->str + 1,
                       sizes, closed, meeting->str + 1, sizes, list_ref(play, tables, LIST_WEIGHT));
}

static void write_search(const PlaySheet *play, const SubsetTables *tables, int unit) {
    for (int position = 0; position < play->size; position++) {
        int square = play_unit_square(play, unit, position);
        play_put_helper(play, address_plus(tables->candidates, unit, position), play_candidates(play, square).parts[0]);
        canvas_put_text(play->sheet, address_plus(tables->names, unit, position),
                        play_square_ref(play, play->board, square), PLAIN_FORMAT);
    }
    play_put_helper(play, address_plus(tables->weights, unit, 0), weight_of_eliminations(play, tables, unit));
}

/* What a column with a row for each unit has for the hint's. */
static const char *of_hints_unit(const PlaySheet *play, const SubsetTables *tables, Address top) {
    return pool_printf(play->pool, "INDEX(%s,%s)", column_ref(play, top, play_unit_count(play)),
                       hint_ref(play, tables, HINT_UNIT));
}

/* For concat_sentence(). */
static const char *digits_of(const PlaySheet *play, const char *set) {
    return concat_value(play->pool, set_as_list(play, (ValueSet){{set}}));
}

static const char *advise_strike(const PlaySheet *play, const char *digits, const char *square) {
    /* TRANSLATORS: one or more digits, such as "1 3"; then a cell, such as "B5". */
    return pool_printf(play->pool, TR(play->words, "Strike out %s in %s."), digits, square);
}

static const char *give_reason(const PlaySheet *play, const char *unit, const char *squares, const char *digits) {
    /* TRANSLATORS: a unit, such as "row 4"; two or more cells, "B5 C5"; and as many digits, "1 3". */
    return pool_printf(play->pool, TR(play->words, "In %s, the squares %s use up %s."), unit, squares, digits);
}

/* A pair has the most to strike out. */
static void make_room(const PlaySheet *play) {
    const char *longest = pool_printf(play->pool, "%s %s", next_hint_sentence(play, "1", "B10"),
                                      give_reason(play, play_unit_name(play, play->size), "B10 C10", "1 2"));
    for (int other = SMALLEST_SET; other < play->size; other++)
        longest = pool_printf(play->pool, "%s %s", longest, advise_strike(play, "1 2", "B10"));
    play_fit_advice(play, longest);
}

/* What to strike out in a square whose candidates meet the set but are not inside it; "" for any other. */
static const char *elimination_sentence(const PlaySheet *play, const char *set, const char *candidates,
                                        const char *square) {
    const char *common = pool_printf(play->pool, "GCD(%s,%s)", set, candidates);
    const char *sentence = advise_strike(play, digits_of(play, common), concat_value(play->pool, square));
    return pool_printf(play->pool, "IF(AND(MOD(%s,%s)>0,%s>1),%s,\"\")", set, candidates, common,
                       concat_sentence(play->pool, " %s", sentence));
}

static const char *hint_sentence(const PlaySheet *play, const SubsetTables *tables) {
    const char *set = hint_ref(play, tables, HINT_SET);
    g_autoptr(GString) inside = g_string_new("");
    g_autoptr(GString) eliminations = g_string_new("");
    for (int position = 0; position < play->size; position++) {
        const char *candidates = hint_ref(play, tables, HINT_CANDIDATES + position);
        const char *square = of_hints_unit(play, tables, address_plus(tables->names, 0, position));
        concat_add(inside, "IF(AND(%s>1,MOD(%s,%s)=0),\" \"&%s,\"\")", candidates, set, candidates, square);
        concat_add(eliminations, "%s", elimination_sentence(play, set, candidates, square));
    }
    const char *unit = concat_value(play->pool, of_hints_unit(play, tables, play_unit_cell(play, 0, FACT_NAME)));
    const char *squares = concat_value(play->pool, pool_printf(play->pool, "TRIM(%s)", inside->str));
    const char *reason = concat_sentence(play->pool, "%s", give_reason(play, unit, squares, digits_of(play, set)));
    return pool_printf(play->pool, "%s&%s", reason, eliminations->str);
}

/* It is "" while no unit has a hint. */
static void put_hint_fact(const PlaySheet *play, const SubsetTables *tables, int fact, const char *formula) {
    play_put_helper(play, address_plus(tables->hint, fact, 0),
                    pool_printf(play->pool, "IF(%s=0,\"\",%s)", hint_ref(play, tables, HINT_UNIT), formula));
}

/* Gnumeric gives MOD one cell of a range, not each in turn. It gets no such hints, rather than false ones. */
static const char *is_sought(const PlaySheet *play, const SubsetTables *tables) {
    return pool_printf(play->pool, "IF(%s,IF(IFERROR(SUMPRODUCT(MOD(%s,1)+1),0)=%d,1,0),0)",
                       play_help_is_on(play, HELP_HINTS), list_ref(play, tables, LIST_SET), range_rows(tables->sets));
}

/* The hint is about the simplest set of any unit. */
static void write_hint(const PlaySheet *play, const SubsetTables *tables) {
    const char *weights = column_ref(play, tables->weights, play_unit_count(play));
    play_put_helper(play, tables->hint,
                    pool_printf(play->pool, "IF(SUM(%s)=0,0,MATCH(MAX(%s),%s,0))", weights, weights, weights));
    play_put_helper(play, address_plus(tables->hint, HINT_IS_SOUGHT, 0), is_sought(play, tables));
    put_hint_fact(play, tables, HINT_SET,
                  pool_printf(play->pool, "INDEX(%s,MATCH(MAX(%s),%s,1))", list_ref(play, tables, LIST_SET), weights,
                              list_ref(play, tables, LIST_WEIGHT)));
    for (int position = 0; position < play->size; position++)
        put_hint_fact(play, tables, HINT_CANDIDATES + position,
                      of_hints_unit(play, tables, address_plus(tables->candidates, 0, position)));
    put_hint_fact(play, tables, HINT_SENTENCE, hint_sentence(play, tables));
}

const char *play_write_subsets(PlaySheet *play) {
    SubsetTables tables = {.sets = write_list_of_sets(play)};
    tables.candidates = play_take_helpers(play, play->size);
    tables.names = play_take_helpers(play, play->size);
    tables.weights = play_take_helpers(play, 1);
    tables.hint = play_take_helpers(play, 1);
    for (int unit = 0; unit < play_unit_count(play); unit++)
        write_search(play, &tables, unit);
    write_hint(play, &tables);
    make_room(play);
    return hint_ref(play, &tables, HINT_SENTENCE);
}
