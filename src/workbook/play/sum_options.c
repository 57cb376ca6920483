#include "workbook/play/sum_options.h"

#include "workbook/play/codes.h"
#include "workbook/play/concatenation.h"
#include "workbook/play/sum_table.h"
#include "workbook/play/units.h"

/* Excel nests 64 functions at most, so a line with more ways than this takes several cells. */
enum { WAYS_PER_CELL = 24 };

/* The table of lines, which has a row for each. Most of its formulas differ only by row, and so are quick to load. */
typedef enum {
    LINE_NAME,
    LINE_START,     /* for the rows: where this one's square begins in a column's LINE_RULED_OUT */
    LINE_CLUE_ROW,  /* in the SumTable; 0 if it has no clue, or while options are off */
    LINE_BROKEN,    /* the ways that its entries break */
    LINE_RULED_OUT, /* for each position and each value in turn: the code if no way allows it, or else a filler */
    LINE_FACTS
} LineFact;

static Address line_cell(const PlaySheet *play, int line, LineFact fact) {
    return address_plus(play->sum_lines, line, (int)fact);
}

static const char *line_ref(const PlaySheet *play, int line, LineFact fact) {
    return play_relative_ref(play, line_cell(play, line, fact));
}

static const char *column_ref(const PlaySheet *play, LineFact fact) {
    return play_range_ref(play, range_at(line_cell(play, 0, fact), play_clue_count(play), 1));
}

static const char *clue_row(const PlaySheet *play, const SumTable *table, const char *clue) {
    return pool_printf(play->pool, "IF(AND(%s,ISNUMBER(%s)),IFERROR(MATCH(%s,%s,0),%d),0)",
                       play_help_is_on(play, HELP_OPTIONS), clue, clue, table->clues, table->rows);
}

static void put_if_clued(const PlaySheet *play, int line, Address cell, const char *formula) {
    play_put_helper(play, cell,
                    pool_printf(play->pool, "IF(%s=0,\"\",%s)", line_ref(play, line, LINE_CLUE_ROW), formula));
}

static const char *broken_ways(const PlaySheet *play, const SumTable *table, int line, const char *codes) {
    g_autoptr(GString) ways = g_string_new("");
    for (int position = 0; position < play->size; position++)
        concat_add(ways, "MID(INDEX(%s,%s),%d*FIND(MID(%s,%d,1),\".%s\")-%d,%d)", table->objectors[position],
                   line_ref(play, line, LINE_CLUE_ROW), table->ways, codes, position + 1, codes_of_all_values(play),
                   table->ways - 1, table->ways);
    return g_string_chunk_insert(play->pool, ways->str);
}

/* The line's supporters, with each broken way taken out and each other turned into SUM_SUPPORT. */
static const char *sift_ways(const PlaySheet *play, const SumTable *table, int line, Address overflow) {
    const char *text = pool_printf(play->pool, "INDEX(%s,%s)", table->supporters, line_ref(play, line, LINE_CLUE_ROW));
    for (int way = 0; way < table->ways; way++) {
        if (way > 0 && way % WAYS_PER_CELL == 0) {
            Address cell = address_plus(overflow, line, way / WAYS_PER_CELL - 1);
            put_if_clued(play, line, cell, text);
            text = play_relative_ref(play, cell);
        }
        char name = sum_way_name(way);
        text = pool_printf(play->pool, "SUBSTITUTE(%s,\"%c\",IF(ISNUMBER(FIND(\"%c\",%s)),\"\",\"" SUM_SUPPORT "\"))",
                           text, name, name, line_ref(play, line, LINE_BROKEN));
    }
    return text;
}

static const char *unsupported_codes(const PlaySheet *play, const char *sifted) {
    for (int value = 1; value <= play->values; value++)
        sifted = pool_printf(play->pool, "SUBSTITUTE(%s,\"" SUM_SUPPORT "%c\",\"" SUM_FILLER "\")", sifted,
                             value_to_char(value));
    return pool_printf(play->pool, "SUBSTITUTE(%s,\"" SUM_SUPPORT "\",\"\")", sifted);
}

static const char *ruled_out_of(const PlaySheet *play, int square) {
    int row = square / play->size;
    int column = square % play->size;
    return pool_printf(play->pool, "MID(%s,%d,%d)&MID(%s,%s,%d)", line_ref(play, row, LINE_RULED_OUT),
                       column * play->values + 1, play->values,
                       play_cell_ref(play, line_cell(play, play->size + column, LINE_RULED_OUT)),
                       line_ref(play, row, LINE_START), play->values);
}

void play_place_sum_options(PlaySheet *play) {
    play->sum_lines = play_take_helpers(play, LINE_FACTS);
    play->ruled_out_by_sums = play_take_grid(play);
}

void play_write_sum_options(PlaySheet *play, Address codes, Address clues) {
    SumTable table = play_write_sum_table(play);
    Address overflow = play_take_helpers(play, (table.ways - 1) / WAYS_PER_CELL);
    for (int line = 0; line < play_clue_count(play); line++) {
        canvas_put_text(play->sheet, line_cell(play, line, LINE_NAME), play_unit_name(play, line), PLAIN_FORMAT);
        play_put_helper(play, line_cell(play, line, LINE_CLUE_ROW),
                        clue_row(play, &table, play_relative_ref(play, address_plus(clues, line, 0))));
        put_if_clued(play, line, line_cell(play, line, LINE_BROKEN),
                     broken_ways(play, &table, line, play_relative_ref(play, address_plus(codes, line, 0))));
        put_if_clued(play, line, line_cell(play, line, LINE_RULED_OUT),
                     unsupported_codes(play, sift_ways(play, &table, line, overflow)));
    }
    for (int row = 0; row < play->size; row++)
        canvas_put_number(play->sheet, line_cell(play, row, LINE_START), row * play->values + 1, PLAIN_FORMAT);
    for (int square = 0; square < play->squares; square++)
        play_put_helper(play, play_square(play, play->ruled_out_by_sums, square), ruled_out_of(play, square));
}

const char *play_sums_rule_out(const PlaySheet *play, int square, int value) {
    return codes_hold(play, play_square_ref(play, play->ruled_out_by_sums, square), value);
}

/* Such a line has no option left, so the warnings that would follow from that are left unsaid. */
const char *play_sum_warning_or(const PlaySheet *play, const char *warnings) {
    if (!play->margin)
        return warnings;
    g_autoptr(GString) everything = g_string_new("");
    for (int position = 0; position < play->size; position++)
        g_string_append(everything, codes_of_all_values(play));
    const char *line = pool_printf(play->pool, "MATCH(\"%s\",%s,0)", everything->str, column_ref(play, LINE_RULED_OUT));
    const char *name = pool_printf(play->pool, "INDEX(%s,%s)", column_ref(play, LINE_NAME), line);
    /* TRANSLATORS: a line of the grid, such as "row 4". */
    const char *format = TR(play->words, "The sum of %s can no longer be met.");
    Address cell = address_plus(play->sum_lines, play_clue_count(play), LINE_NAME);
    /* Univer makes 0 of an empty text that is only passed on. */
    play_put_helper(play, cell,
                    pool_printf(play->pool, "IF(AND(%s,ISNUMBER(%s)),%s,%s&\"\")", play_help_is_on(play, HELP_WARNINGS),
                                line, concat_sentence(play->pool, format, concat_value(play->pool, name)), warnings));
    return play_cell_ref(play, cell);
}
