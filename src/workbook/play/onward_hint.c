#include "workbook/play/onward_hint.h"

#include "engine/kinds.h"
#include "workbook/formula.h"
#include "workbook/play/concatenation.h"
#include "workbook/play/states.h"

#include <string.h>

/* An empty square's bid is its urgency times this, plus its own number; so the highest bid tells whose it is. */
enum { BID_SCALE = MAX_CLUED_SIZE * MAX_CLUED_SIZE, NO_BID = -1 };

typedef struct {
    int *urgencies;
    int next;
} Ranking;

static bool rank_placement(const Step *step, void *data) {
    Ranking *ranking = data;
    if (step->place.value)
        ranking->urgencies[step->place.square] = ranking->next--;
    return true;
}

static void urgencies_of_squares(const Grid *givens, int urgencies[MAX_PLAIN_SQUARES]) {
    int squares = shape_squares(givens->shape);
    memset(urgencies, 0, MAX_PLAIN_SQUARES * sizeof *urgencies);
    kind_of(givens)->walk(givens, NULL, NULL, rank_placement, &(Ranking){urgencies, squares - 1});
}

static char urgency_to_char(int urgency) {
    return (char)('0' + urgency);
}

const char *urgencies_as_text(StringPool *pool, const Grid *givens) {
    int urgencies[MAX_PLAIN_SQUARES];
    urgencies_of_squares(givens, urgencies);
    char text[MAX_PLAIN_SQUARES + 1] = "";
    for (int square = 0; square < shape_squares(givens->shape); square++)
        text[square] = urgency_to_char(urgencies[square]);
    return g_string_chunk_insert(pool, text);
}

const char *urgency_of_character(StringPool *pool, Shape shape, const char *character) {
    char all[MAX_PLAIN_SQUARES + 1] = "";
    for (int urgency = 0; urgency < shape_squares(shape); urgency++)
        all[urgency] = urgency_to_char(urgency);
    return pool_printf(pool, "(FIND(%s,\"%s\")-1)", character, all);
}

static void rank_fixed_puzzle(PlaySheet *play) {
    int urgencies[MAX_PLAIN_SQUARES];
    urgencies_of_squares(play->style.givens, urgencies);
    for (int square = 0; square < play->squares; square++)
        play->urgencies[square] = pool_printf(play->pool, "%d", urgencies[square]);
}

/* Returns an expression for the highest. Beside each row stand the number of its first square, and its best. */
static const char *write_bids(const PlaySheet *play, Address bids) {
    g_autoptr(GString) rows = g_string_new("0");
    for (int row = 0; row < play->size; row++) {
        Address first_number = address_plus(bids, row, play->size);
        canvas_put_number(play->sheet, first_number, row * play->size, PLAIN_FORMAT);
        g_autoptr(GString) in_row = g_string_new("0");
        for (int column = 0; column < play->size; column++) {
            int square = row * play->size + column;
            play_put_helper(play, play_square(play, bids, square),
                            pool_printf(play->pool, "IF(%s=\"\",%s*%d+%s+%d,0)",
                                        play_square_ref(play, play->codes, square), play->urgencies[square], BID_SCALE,
                                        address_name(first_number).text, column));
            g_string_append_printf(in_row, ",%s", play_square_ref(play, bids, square));
        }
        Address best = address_plus(first_number, 0, 1);
        play_put_helper(play, best, pool_printf(play->pool, "MAX(%s)", in_row->str));
        g_string_append_printf(rows, ",%s", address_name(best).text);
    }
    return pool_printf(play->pool, "MAX(%s)", rows->str);
}

/* Where the square stands that made a bid, counted from 1. */
static const char *row_of_bid(const PlaySheet *play, const char *bid) {
    return pool_printf(play->pool, "INT(MOD(%s,%d)/%d)+1", bid, BID_SCALE, play->size);
}

static const char *column_of_bid(const PlaySheet *play, const char *bid) {
    return pool_printf(play->pool, "MOD(MOD(%s,%d),%d)+1", bid, BID_SCALE, play->size);
}

static const char *announcement(const PlaySheet *play, const char *bid) {
    StringPool *pool = play->pool;
    const char *row = row_of_bid(play, bid);
    const char *column = column_of_bid(play, bid);
    g_autoptr(GString) letters = g_string_new("");
    for (int i = 0; i < play->size; i++)
        g_string_append_printf(letters, ",%s", formula_quoted(pool, column_name(play->board.column + i).text));
    const char *name = pool_printf(pool, "CHOOSE(%s%s)&(%s+%d)", column, letters->str, row, play->board.row);
    const char *value = pool_printf(pool, "INDEX(%s,%s,%s)", play_grid_ref(play, play->solution), row, column);
    /* TRANSLATORS: a digit or a block, and the cell to put it in, such as "B5". */
    const char *format =
        TR(play->words, "Next: %s in %s (orange). To see why, try the sums of its row and column with only the "
                        "options shown, and then those of other lines.");
    play_fit_advice(play, pool_printf(pool, format, "#", "B10"));
    return concat_sentence(pool, format, concat_value(pool, value), concat_value(pool, name));
}

/* A puzzle that the player typed in has neither a solution nor an order. */
static const char *point_onward_or(PlaySheet *play, const char *lacks_singles, const char *otherwise) {
    Address bids = play_take_helpers(play, play->size + 2);
    Address winner = play_take_helpers(play, 1);
    const char *highest = write_bids(play, bids);
    play_put_helper(play, winner,
                    pool_printf(play->pool, "IF(IF(%s,AND(%s,%s<>\"\",%s>=%d),0),%s,%d)",
                                play_help_is_on(play, HELP_HINTS), lacks_singles,
                                play_square_ref(play, play->solution, 0), highest, BID_SCALE, highest, NO_BID));
    const char *bid = play_cell_ref(play, winner);
    play->is_onward_hint.on_board = pool_printf(play->pool, "AND(%s<>%d,%s=%s,%s=%s)", bid, NO_BID, play_own_row(play),
                                                row_of_bid(play, bid), play_own_column(play), column_of_bid(play, bid));
    play->is_onward_hint.on_help_grid = pool_printf(play->pool, "%s=%s", play_square_ref(play, bids, 0), bid);
    return pool_printf(play->pool, "IF(%s=%d,%s,%s)", bid, NO_BID, otherwise, announcement(play, bid));
}

const char *play_write_onward_hint(PlaySheet *play, const char *on_singles) {
    if (!play->margin || !play_offers(play, HELP_HINTS))
        return on_singles;
    const char *lacks_singles =
        pool_printf(play->pool, "%s+%s=0", play_count_in_state(play, SQUARE_ONE_CANDIDATE, play->sheet),
                    play_count_in_state(play, SQUARE_ONE_PLACE, play->sheet));
    const char *stuck = concat_sentence(
        play->pool, "%s",
        play_fit_advice(play, TR(play->words,
                                 "No square has just one option, and no digit just one place. Try each line's sum with "
                                 "only the options shown, to rule out more.")));
    if (play_has_solution(play) && play->style.givens)
        rank_fixed_puzzle(play);
    if (play->urgencies[0])
        stuck = point_onward_or(play, lacks_singles, stuck);
    return pool_printf(play->pool, "IF(COUNTIF(%s,0)=0,\"\",IF(%s,%s,%s))", play_grid_ref(play, play->typed),
                       lacks_singles, stuck, on_singles);
}
