#include "workbook/play/states.h"

#include "workbook/play/candidates.h"
#include "workbook/play/logic.h"
#include "workbook/play/spellings.h"

/* `state`, unless the square is a block. */
static const char *block_or(const PlaySheet *play, int square, SquareState state, SquareState of_block) {
    if (!play->style.shape.blocks)
        return pool_printf(play->pool, "%d", state);
    return pool_printf(play->pool, "IF(%s=%d,%d,%d)", play_square_ref(play, play->typed, square),
                       shape_block(play->style.shape), of_block, state);
}

static const char *shows_conflict(const PlaySheet *play, int square) {
    if (!play_offers(play, HELP_CONFLICTS))
        return "0";
    return pool_printf(play->pool, "%s=1", play_square_ref(play, play->conflicts, square));
}

static const char *state_of_given(const PlaySheet *play, int square) {
    const char *typed = play_square_ref(play, play->typed, square);
    return pool_printf(play->pool, "IF(%s=0,%d,IF(%s<>%s,%d,IF(%s,%d,%s)))", typed, SQUARE_ERASED,
                       play_square_ref(play, play->codes, square), play_given_code(play, square), SQUARE_ALTERED,
                       shows_conflict(play, square), SQUARE_CONFLICTING_GIVEN,
                       block_or(play, square, SQUARE_GIVEN, SQUARE_GIVEN_BLOCK));
}

static const char *state_of_entry(const PlaySheet *play, int square) {
    const char *state = block_or(play, square, SQUARE_PLAIN, SQUARE_BLOCK);
    if (play_has_solution(play)) {
        const char *answer = play_square_ref(play, play->solution, square);
        bool is_number = play->style.symbols == &symbols_numbers;
        const char *is_wrong =
            pool_printf(play->pool, "AND(%s<>\"\",%s<>%s)", answer, play_square_ref(play, play->typed, square),
                        is_number ? answer : play_value_in(play, answer));
        state = pool_printf(play->pool, "IF(IF(%s,%s,0),%d,%s)", play_help_is_on(play, HELP_WRONG), is_wrong,
                            SQUARE_WRONG, state);
    }
    return pool_printf(play->pool, "IF(%s,%d,%s)", shows_conflict(play, square), SQUARE_CONFLICTING, state);
}

/* For a square that holds no value: it is empty, has pencil marks, or is unreadable. */
static const char *state_of_blank(const PlaySheet *play, int square) {
    const char *entry = play_square_ref(play, play->entries, square);
    const char *state = pool_printf(play->pool, "IF(%s=\"\",%d,%d)", entry, SQUARE_PLAIN, SQUARE_NOTES);
    if (play_offers(play, HELP_HINTS))
        state = pool_printf(play->pool, "IF(IF(%s,%s,0),%d,IF(%s,%d,%s))", play_help_is_on(play, HELP_HINTS),
                            play_has_one_candidate(play, square), SQUARE_ONE_CANDIDATE,
                            play_has_hidden_single(play, square), SQUARE_ONE_PLACE, state);
    if (play_offers(play, HELP_WARNINGS))
        state = pool_printf(play->pool, "IF(AND(%s,%s),%d,%s)", play_help_is_on(play, HELP_WARNINGS),
                            play_has_no_candidate(play, square), SQUARE_NO_CANDIDATE, state);
    state = pool_printf(play->pool, "IF(IF(%s=\"\",1,%s),%s,%d)", entry, play_holds_notes(play, entry), state,
                        SQUARE_UNREADABLE);
    if (!play_has_solution(play))
        return state;
    return pool_printf(play->pool, "IF(%s,%d,%s)", play_is_question(play, entry), SQUARE_ASKED, state);
}

static const char *state_of(const PlaySheet *play, int square) {
    return pool_printf(play->pool, "IF(%s<>\"\",%s,IF(%s=0,%s,%s))", play_square_ref(play, play->givens, square),
                       state_of_given(play, square), play_square_ref(play, play->typed, square),
                       state_of_blank(play, square), state_of_entry(play, square));
}

/* Helper cells, one under another, since several formulas would otherwise count the same at each entry. */
typedef enum { COUNT_ALTERED, COUNT_ERASED, COUNT_GIVENS } StateCount;

static Address count_cell(const PlaySheet *play, StateCount count) {
    return address_plus(play->state_counts, (int)count, 0);
}

static const char *counted(const PlaySheet *play, SquareState state, const CanvasSheet *from) {
    return pool_printf(play->pool, "COUNTIF(%s,%d)", canvas_range_ref(play->sheet, play_grid(play, play->states), from),
                       state);
}

static const char *sum_of_givens(const PlaySheet *play) {
    const char *count = play_count_in_state(play, SQUARE_ALTERED, play->sheet);
    for (SquareState state = SQUARE_ALTERED + 1; state <= SQUARE_GIVEN; state++)
        if (state != SQUARE_GIVEN_BLOCK || play->style.shape.blocks)
            count = pool_printf(play->pool, "%s+%s", count, play_count_in_state(play, state, play->sheet));
    return count;
}

void play_write_states(PlaySheet *play) {
    for (int square = 0; square < play->squares; square++)
        play_put_helper(play, play_square(play, play->states, square), state_of(play, square));
    play->state_counts = play_take_helpers(play, 1);
    play_put_helper(play, count_cell(play, COUNT_ALTERED), counted(play, SQUARE_ALTERED, play->sheet));
    play_put_helper(play, count_cell(play, COUNT_ERASED), counted(play, SQUARE_ERASED, play->sheet));
    play_put_helper(play, count_cell(play, COUNT_GIVENS), sum_of_givens(play));
}

const char *play_count_in_state(const PlaySheet *play, SquareState state, const CanvasSheet *from) {
    if (state != SQUARE_ALTERED && state != SQUARE_ERASED)
        return counted(play, state, from);
    return canvas_cell_ref(play->sheet, count_cell(play, state == SQUARE_ALTERED ? COUNT_ALTERED : COUNT_ERASED), from);
}

const char *play_count_givens(const PlaySheet *play, const CanvasSheet *from) {
    return canvas_cell_ref(play->sheet, count_cell(play, COUNT_GIVENS), from);
}
