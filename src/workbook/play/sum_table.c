#include "workbook/play/sum_table.h"

#include "engine/core/bits.h"

/* A line of ten squares meets no clue in more ways than this. */
static const char way_names[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!#$%&(),./:;<=>@[]^{|}";
enum { MOST_WAYS = sizeof way_names - 1 };

enum { COLUMN_CLUES, COLUMN_SUPPORTERS, COLUMN_OBJECTORS };

typedef struct {
    int count;
    unsigned allowed[MOST_WAYS][MAX_CLUED_SIZE]; /* values, by way and position */
} Ways;

char sum_way_name(int way) {
    return way_names[way];
}

static int sum_of(unsigned digits) {
    int sum = 0;
    while (digits)
        sum += take_bit(&digits) + 1;
    return sum;
}

static unsigned all_digits(const PlaySheet *play) {
    return lowest_bits(play->values - 1);
}

static void add_way(const PlaySheet *play, Ways *ways, int first, int last, unsigned between) {
    unsigned *allowed = ways->allowed[ways->count++];
    for (int position = 0; position < play->size; position++)
        allowed[position] = position > first && position < last ? between : all_digits(play) & ~between;
    allowed[first] = allowed[last] = value_bit(play->values); /* the last value is the block */
}

static Ways ways_to_meet(const PlaySheet *play, int clue) {
    Ways ways = {0};
    for (unsigned between = 0; between <= all_digits(play); between++) {
        if (sum_of(between) != clue)
            continue;
        int distance = bit_count(between) + 1;
        for (int first = 0; first + distance < play->size; first++)
            add_way(play, &ways, first, first + distance, between);
    }
    return ways;
}

static bool is_listed(const PlaySheet *play, int clue) {
    if (!play->style.givens)
        return true;
    for (int line = 0; line < play_clue_count(play); line++)
        if (grid_clue(play->style.givens, line) == clue)
            return true;
    return false;
}

static void write_supporters(const PlaySheet *play, Address cell, const Ways *ways) {
    g_autoptr(GString) text = g_string_new("");
    for (int position = 0; position < play->size; position++) {
        for (int value = 1; value <= play->values; value++) {
            for (int way = 0; way < ways->count; way++)
                if (ways->allowed[way][position] & value_bit(value))
                    g_string_append_c(text, sum_way_name(way));
            g_string_append_c(text, value_to_char(value));
        }
    }
    canvas_put_text(play->sheet, cell, text->str, PLAIN_FORMAT);
}

static void write_objectors(const PlaySheet *play, Address cell, const Ways *ways, int position, int width) {
    g_autofree char *text = g_strnfill((gsize)width * (gsize)(play->values + 1), *SUM_FILLER);
    for (int value = 1; value <= play->values; value++)
        for (int way = 0; way < ways->count; way++)
            if (!(ways->allowed[way][position] & value_bit(value)))
                text[value * width + way] = sum_way_name(way);
    canvas_put_text(play->sheet, cell, text, PLAIN_FORMAT);
}

static void write_row(const PlaySheet *play, Address first, const Ways *ways, int width) {
    write_supporters(play, address_plus(first, 0, COLUMN_SUPPORTERS), ways);
    for (int position = 0; position < play->size; position++)
        write_objectors(play, address_plus(first, 0, COLUMN_OBJECTORS + position), ways, position, width);
}

static const char *column_ref(const PlaySheet *play, Address corner, int column, int rows) {
    return play_range_ref(play, range_at(address_plus(corner, 0, column), rows, 1));
}

SumTable play_write_sum_table(PlaySheet *play) {
    int largest_clue = sum_of(all_digits(play));
    SumTable table = {.ways = 1};
    for (int clue = 0; clue <= largest_clue; clue++)
        if (is_listed(play, clue))
            table.ways = MAX(table.ways, ways_to_meet(play, clue).count);

    Address corner = play_take_helpers(play, COLUMN_OBJECTORS + play->size);
    for (int clue = 0; clue <= largest_clue; clue++) {
        if (!is_listed(play, clue))
            continue;
        Address first = address_plus(corner, table.rows++, COLUMN_CLUES);
        Ways ways = ways_to_meet(play, clue);
        canvas_put_number(play->sheet, first, clue, PLAIN_FORMAT);
        write_row(play, first, &ways, table.ways);
    }
    write_row(play, address_plus(corner, table.rows++, 0), &(Ways){0}, table.ways);

    table.clues = column_ref(play, corner, COLUMN_CLUES, table.rows);
    table.supporters = column_ref(play, corner, COLUMN_SUPPORTERS, table.rows);
    for (int position = 0; position < play->size; position++)
        table.objectors[position] = column_ref(play, corner, COLUMN_OBJECTORS + position, table.rows);
    return table;
}
