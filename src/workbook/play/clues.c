/* Clues on a play sheet: the sum between each line's two blocks, and the colour that it gives the line's clue. */
#include "engine/doppelblock/doppelblock.h"
#include "model/palette.h"
#include "model/placement.h"
#include "workbook/board.h"
#include "workbook/play/parts.h"

typedef enum { CLUE_LINE, CLUE_BETWEEN, CLUE_COLUMNS } ClueColumn;

Address play_clue(const Play *play, int line) {
    return board_clue_cell(play->board, play->size, line);
}

static void write_line(const Play *play, int line, Address row, Address state) {
    const char *block = FORMULA("\"%c\"", value_to_char(shape_block(play->style.shape)));
    const char *codes = "\"\"";
    for (int position = 0; position < play->size; position++)
        codes =
            FORMULA("%s&LEFT(%s&\".\",1)", codes, play_at(play, play->codes, line_square(play->size, line, position)));
    page_formula(play->page, address_plus(row, 0, CLUE_LINE), codes, PLAIN_FORMAT);
    codes = play_cell(play, address_plus(row, 0, CLUE_LINE));
    const char *first = FORMULA("FIND(%s,%s)", block, codes);
    page_formula(play->page, address_plus(row, 0, CLUE_BETWEEN),
                 FORMULA("IF(%s=2,MID(%s,%s+1,FIND(%s,%s,%s+1)-%s-1),\".\")", play_count_of(play, block, codes), codes,
                         first, block, codes, first, first),
                 PLAIN_FORMAT);
    const char *between = play_cell(play, address_plus(row, 0, CLUE_BETWEEN));
    const char *sum = "0";
    for (int digit = 1; digit <= play->size - 2; digit++)
        sum = FORMULA("%s+%d*(%s)", sum, digit, play_count_of(play, FORMULA("\"%d\"", digit), between));
    const char *clue = play_cell(play, play_clue(play, line));
    page_formula(play->page, state,
                 FORMULA("IF(OR(%s=\"\",ISNUMBER(FIND(\".\",%s))),0,IF(%s=%s,%d,%d))", clue, between, sum, clue,
                         CLUE_MET, CLUE_MISSED),
                 PLAIN_FORMAT);
}

void play_write_clues(Play *play) {
    Address table = play_take_helpers(play, CLUE_COLUMNS);
    /* The states stand around a corner of their own just as the clues stand around the board. */
    Address states = address_plus(play_take_helpers(play, play->size + 1), 0, 1);
    play->clue_states = range_at(address_plus(states, -1, -1), play->size + 1, play->size + 1);
    CellFormat cell_format = board_clue_format((CellFormat){.size = play_square_size(play->size) * 8 / 15});
    page_text(play->page, address_plus(play->board, -1, -1), CLUE_CORNER, board_corner_format(cell_format));
    for (int line = 0; line < 2 * play->size; line++) {
        if (play->style.givens && grid_clue(play->style.givens, line) != NO_CLUE)
            page_number(play->page, play_clue(play, line), grid_clue(play->style.givens, line), cell_format);
        write_line(play, line, address_plus(table, line, 0), board_clue_cell(states, play->size, line));
    }
    g_autoptr(GArray) rules = highlight_rules_new();
    for (Axis axis = DOWN; axis < AXES && play->style.most_help >= HELP_CONFLICTS; axis++) {
        int first = axis == DOWN ? 0 : play->size;
        A1 clues =
            range_name(range_at(play_clue(play, first), axis == DOWN ? play->size : 1, axis == DOWN ? 1 : play->size));
        A1 state = address_name(board_clue_cell(states, play->size, first));
        highlight_rules_add(rules, clues.text, g_strdup_printf("%s=%d", state.text, CLUE_MET), HIGHLIGHT_MET);
        highlight_rules_add(rules, clues.text, g_strdup_printf("%s=%d", state.text, CLUE_MISSED),
                            HIGHLIGHT_CONFLICT_GIVEN);
    }
    writer_add_rules(play->page->writer, play->page->sheet, rules);
}
