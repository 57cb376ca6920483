#include "workbook/play/clues.h"

#include "model/palette.h"
#include "workbook/board.h"
#include "workbook/play/codes.h"
#include "workbook/play/concatenation.h"
#include "workbook/play/sum_options.h"
#include "workbook/play/units.h"

/* Of a table with a row for each line. */
enum { COLUMN_CODES, COLUMN_CLUE, COLUMN_BETWEEN, COLUMN_STATE, COLUMNS };

/* The codes of a line, with a dot for each empty square. */
static const char *codes_of_line(const PlaySheet *play, int line) {
    g_autoptr(GString) codes = g_string_new("\"\"");
    for (int position = 0; position < play->size; position++)
        concat_add(codes, "LEFT(%s&\".\",1)",
                   play_square_ref(play, play->codes, play_unit_square(play, line, position)));
    return g_string_chunk_insert(play->pool, codes->str);
}

/* Those between its blocks; a dot unless it has just two. */
static const char *codes_between_blocks(const PlaySheet *play, const char *codes) {
    const char *block = code_of_value(play, shape_block(play->style.shape));
    const char *first = pool_printf(play->pool, "FIND(%s,%s)", block, codes);
    const char *second = pool_printf(play->pool, "FIND(%s,%s,%s+1)", block, codes, first);
    return pool_printf(play->pool, "IF(%s=2,MID(%s,%s+1,%s-%s-1),\".\")", codes_count(play, codes, block), codes, first,
                       second, first);
}

static const char *clue_state(const PlaySheet *play, const char *clue, const char *between) {
    g_autoptr(GString) sum = g_string_new("0");
    for (int digit = 1; digit < shape_block(play->style.shape); digit++)
        g_string_append_printf(sum, "+%d*(%s)", digit, codes_count(play, between, code_of_value(play, digit)));
    return pool_printf(play->pool, "IF(OR(%s=\"\",ISNUMBER(FIND(\".\",%s))),%d,IF(%s=%s,%d,%d))", clue, between,
                       CLUE_OPEN, sum->str, clue, CLUE_MET, CLUE_MISSED);
}

/* An omitted clue is an empty cell or an empty text. Programs differ on which equals 0, but neither is a number. */
static const char *clue_or_nothing(const PlaySheet *play, int line) {
    A1 clue = address_name(drawing_clue_cell(play->board, play->size, line));
    return pool_printf(play->pool, "IF(ISNUMBER(%s),%s,\"\")", clue.text, clue.text);
}

/* The long formulas stand one under another and differ only by row, which makes them quick to load. */
static Address write_line_state(const PlaySheet *play, Address table, int line) {
    Address codes = address_plus(table, line, COLUMN_CODES);
    Address clue = address_plus(table, line, COLUMN_CLUE);
    Address between = address_plus(table, line, COLUMN_BETWEEN);
    Address state = address_plus(table, line, COLUMN_STATE);
    play_put_helper(play, codes, codes_of_line(play, line));
    play_put_helper(play, clue, clue_or_nothing(play, line));
    play_put_helper(play, between, codes_between_blocks(play, address_name(codes).text));
    play_put_helper(play, state, clue_state(play, address_name(clue).text, address_name(between).text));
    return state;
}

/* Returns the corner around which the states stand, just as the clues stand around the board. */
static Address write_states(PlaySheet *play, Address table) {
    Address states = address_plus(play_take_helpers(play, play->margin + play->size), 0, play->margin);
    play->clue_states = play_grid_with_clues(play, states);
    for (int line = 0; line < play_clue_count(play); line++)
        play_put_helper(play, drawing_clue_cell(states, play->size, line),
                        play_cell_ref(play, write_line_state(play, table, line)));
    return states;
}

/* Colours the clues of the rows, or of the columns, which begin with that of `first_line`. */
static void colour_side(const PlaySheet *play, Address states, int first_line) {
    Address first = drawing_clue_cell(play->board, play->size, first_line);
    Address last = drawing_clue_cell(play->board, play->size, first_line + play->size - 1);
    A1 clues = range_name(range_around(range_at(first, 1, 1), last));
    A1 own_state = address_name(drawing_clue_cell(states, play->size, first_line));
    const char *state = play_unless_leftover(play, own_state.text, pool_printf(play->pool, "%d", CLUE_OPEN));
    g_autoptr(GArray) rules = highlight_rules_new();
    highlight_rules_add(rules, clues.text, g_strdup_printf("%s=%d", state, CLUE_MET), HIGHLIGHT_MET);
    highlight_rules_add(rules, clues.text, g_strdup_printf("%s=%d", state, CLUE_MISSED), HIGHLIGHT_CONFLICT_GIVEN);
    writer_add_rules(play->sheet->writer, play->sheet->worksheet, rules);
}

static void write_fixed_clues(const PlaySheet *play) {
    for (int line = 0; line < play_clue_count(play); line++) {
        int clue = grid_clue(play->style.givens, line);
        if (clue != NO_CLUE)
            canvas_put_number(play->sheet, drawing_clue_cell(play->board, play->size, line), clue,
                              play_clue_format(play));
    }
}

void play_write_clues(PlaySheet *play) {
    canvas_put_text(play->sheet, range_corner(play_grid_with_clues(play, play->board)), CLUE_CORNER,
                    board_corner_format(play_clue_format(play)));
    if (play->style.givens)
        write_fixed_clues(play);
    Address table = play_take_helpers(play, COLUMNS);
    Address states = write_states(play, table);
    if (play_offers(play, HELP_OPTIONS))
        play_write_sum_options(play, address_plus(table, 0, COLUMN_CODES), address_plus(table, 0, COLUMN_CLUE));
    if (play_offers(play, HELP_CONFLICTS)) {
        colour_side(play, states, 0);
        colour_side(play, states, play->size);
    }
}
