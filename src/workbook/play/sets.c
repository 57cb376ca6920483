#include "workbook/play/sets.h"

#include "workbook/play/concatenation.h"

#include <math.h>

static const int primes[] = {2, 3, 5, 7, 11, 13, 17, 19, 23};

enum {
    MOST_IN_ONE_PART = G_N_ELEMENTS(primes),
    MOST_IN_EACH_OF_TWO = MAX_SIZE / MOST_SET_PARTS,
    WIDEST_PLACED_SYMBOL = 2, /* characters */
};

/* The table has a row for each set of the values of one line. The primes stand in the column after it. */
typedef enum { TABLE_SET, TABLE_LIST, TABLE_LINE, TABLE_COLUMNS } TableColumn;

/* No program breaks a line at these, or leaves them out in centring it. */
#define NO_BREAK_SPACE "\u00a0"
#define DIGIT_SPACE "\u2007"
#define EM_SPACE "\u2003"

/* What a line of text needs in height, and a picture each way, in times the size of the type. */
#define LINE_ROOM 1.12
#define PICTURE_ROOM 1.4

static int values_per_part(const PlaySheet *play) {
    return play->values <= MOST_IN_ONE_PART ? MOST_IN_ONE_PART : MOST_IN_EACH_OF_TWO;
}

int set_part_of(const PlaySheet *play, int value) {
    return (value - 1) / values_per_part(play);
}

int set_parts(const PlaySheet *play) {
    return set_part_of(play, play->values) + 1;
}

int set_prime_of(const PlaySheet *play, int value) {
    return primes[(value - 1) % values_per_part(play)];
}

/* The set of so many values from `first` on, as far as the puzzle has them. */
static int product_of_run(const PlaySheet *play, int first, int count) {
    int product = 1;
    for (int value = first; value < first + count && value <= play->values; value++)
        product *= set_prime_of(play, value);
    return product;
}

int set_full(const PlaySheet *play, int part) {
    return product_of_run(play, part * values_per_part(play) + 1, values_per_part(play));
}

/* The tables. */

static int values_per_line(const PlaySheet *play) {
    int count = 1;
    while (count * count < play->values)
        count++;
    return count;
}

/* The rows about the line that begins with this value. */
static Range table_of_line(const PlaySheet *play, int first) {
    int places = values_per_line(play);
    int count = MIN(places, play->values - first + 1);
    return range_at(address_plus(play->set_table, (first - 1) / places << places, 0), 1 << count, TABLE_COLUMNS);
}

/* Of the values from `first` on. */
static Range column_of_primes(const PlaySheet *play, int first) {
    return range_at(address_plus(play->set_table, first - 1, TABLE_COLUMNS), play->values - first + 1, 1);
}

/* Shapes and emoji are about as wide as they are high, and need no space between them. */
static bool are_pictures(const PlaySheet *play) {
    return g_unichar_type(g_utf8_get_char(play->style.symbols->text[1])) == G_UNICODE_OTHER_SYMBOL;
}

/* A symbol, or "", made as wide as the widest. */
static void append_padded(const PlaySheet *play, GString *line, const char *symbol) {
    const Symbols *symbols = play->style.symbols;
    for (long width = g_utf8_strlen(symbol, -1); width < symbols_width(symbols, play->values); width++)
        g_string_append(line, are_pictures(play) ? EM_SPACE : DIGIT_SPACE);
    g_string_append(line, symbol);
}

/* `bits` has one for each place of the line that begins with the value `first`. */
static void write_table_row(const PlaySheet *play, int first, int bits) {
    g_autoptr(GString) list = g_string_new(" ");
    g_autoptr(GString) line = g_string_new("");
    int set = 1;
    for (int place = 0; place < values_per_line(play); place++) {
        const char *symbol = "";
        if (bits >> place & 1) {
            symbol = play->style.symbols->text[first + place];
            set *= set_prime_of(play, first + place);
            g_string_append_printf(list, "%s ", symbol);
        }
        if (place > 0 && !are_pictures(play))
            g_string_append(line, NO_BREAK_SPACE);
        append_padded(play, line, symbol);
    }
    Address row = address_plus(range_corner(table_of_line(play, first)), bits, 0);
    canvas_put_number(play->sheet, address_plus(row, 0, TABLE_SET), set, PLAIN_FORMAT);
    canvas_put_text(play->sheet, address_plus(row, 0, TABLE_LIST), list->str, PLAIN_FORMAT);
    canvas_put_text(play->sheet, address_plus(row, 0, TABLE_LINE), line->str, PLAIN_FORMAT);
}

void play_write_set_tables(PlaySheet *play) {
    play->set_table = play_take_helpers(play, TABLE_COLUMNS + 1);
    for (int first = 1; first <= play->values; first += values_per_line(play))
        for (int bits = 0; bits < range_rows(table_of_line(play, first)); bits++)
            write_table_row(play, first, bits);
    for (int value = 1; value <= play->values; value++)
        canvas_put_number(play->sheet, range_corner(column_of_primes(play, value)), set_prime_of(play, value),
                          PLAIN_FORMAT);
}

/* Expressions. */

const char *set_without_code(const PlaySheet *play, int part, const char *code) {
    int first = part * values_per_part(play) + 1;
    char codes[MOST_IN_ONE_PART + 1] = "";
    for (int i = 0; i < values_per_part(play) && first + i <= shape_digits(play->style.shape); i++)
        codes[i] = value_to_char(first + i);
    return pool_printf(play->pool, "%d/IF(%s=\"\",1,IFERROR(INDEX(%s,FIND(%s,\"%s\")),1))", set_full(play, part), code,
                       play_range_ref(play, column_of_primes(play, first)), code, codes);
}

/* It has a prime factor for each value of the set. */
static const char *product_of_parts(const PlaySheet *play, ValueSet set) {
    return set_parts(play) == 1 ? set.parts[0] : pool_printf(play->pool, "%s*(%s)", set.parts[0], set.parts[1]);
}

const char *set_is_empty(const PlaySheet *play, ValueSet set) {
    return pool_printf(play->pool, "%s=1", product_of_parts(play, set));
}

const char *set_is_single(const PlaySheet *play, ValueSet set) {
    return pool_printf(play->pool, "ISNUMBER(MATCH(%s,%s,0))", product_of_parts(play, set),
                       play_range_ref(play, column_of_primes(play, 1)));
}

/* The text of each line, from one column of the table, with `between` as a further term of the join. */
static const char *looked_up(const PlaySheet *play, ValueSet set, TableColumn column, const char *between) {
    g_autoptr(GString) text = g_string_new("");
    for (int first = 1; first <= play->values; first += values_per_line(play)) {
        if (first > 1 && between)
            concat_add(text, "%s", between);
        concat_add(text, "VLOOKUP(GCD(%s,%d),%s,%d,0)", set.parts[set_part_of(play, first)],
                   product_of_run(play, first, values_per_line(play)), play_range_ref(play, table_of_line(play, first)),
                   column + 1);
    }
    return g_string_chunk_insert(play->pool, text->str);
}

const char *set_as_list(const PlaySheet *play, ValueSet set) {
    return pool_printf(play->pool, "TRIM(%s)", looked_up(play, set, TABLE_LIST, NULL));
}

const char *set_as_narrow_list(const PlaySheet *play, ValueSet set) {
    if (set_parts(play) > 1 || symbols_width(play->style.symbols, play->values) > 1 || are_pictures(play))
        return set_as_list(play, set);
    return looked_up(play, set, TABLE_LIST, "CHAR(10)");
}

const char *set_as_lines(const PlaySheet *play, ValueSet set) {
    if (symbols_width(play->style.symbols, play->values) > WIDEST_PLACED_SYMBOL)
        return set_as_list(play, set);
    return looked_up(play, set, TABLE_LINE, "CHAR(10)");
}

double set_lines_type_size(const PlaySheet *play) {
    int places = values_per_line(play);
    int lines = (play->values + places - 1) / places;
    double side = play_square_size(play) * play_square_scale(play) / play->sheet->type_scale;
    return floor(side / (are_pictures(play) ? places * PICTURE_ROOM : lines * LINE_ROOM));
}
