#include "workbook/play/help.h"

#include "model/palette.h"
#include "workbook/play/candidates.h"
#include "workbook/play/concatenation.h"
#include "workbook/play/help_grid.h"
#include "workbook/play/next_hint.h"
#include "workbook/play/onward_hint.h"
#include "workbook/play/subsets.h"
#include "workbook/play/sum_options.h"

enum { MISSING_TYPE_SIZE = 8 };

static void put_missing(const PlaySheet *play, Range cells, const char *text, CellFormat format) {
    canvas_put_formula(play->sheet, play_merge(play, cells, format), play_unless_leftover(play, text, "\"\""), format);
}

/* To the right of each row, and under each column. */
static void write_missing_values(const PlaySheet *play) {
    CellFormat format = {.highlight.ink = INK_MUTED,
                         .size = MISSING_TYPE_SIZE,
                         .wraps = true,
                         .alignment = ALIGN_CENTRE,
                         .is_left_to_right = true};
    for (int line = 0; line < play->size; line++) {
        Range square = play_square_cells(play, play->board, line * play->size + line);
        Range beside = range_at((Address){square.top, play->missing_column}, range_rows(square), 1);
        Range under = range_at((Address){play->board.row + play->rows, square.left}, 1, range_columns(square));
        put_missing(play, beside, play_missing_text(play, line), format);
        put_missing(play, under, play_missing_text(play, play->size + line), format);
    }
    format.wraps = format.is_left_to_right = false;
    format.shrinks = true;
    /* TRANSLATORS: stands in a small square, where the lists of each row's and each column's missing digits meet. It
     * shrinks beyond about 7 letters. */
    const char *label = concat_sentence(play->pool, "%s", TR_CONTEXT(play->words, "label", "missing"));
    put_missing(play, range_at((Address){play->board.row + play->rows, play->missing_column}, 1, 1),
                pool_printf(play->pool, "IF(%s,%s,\"\")", play_help_is_on(play, HELP_MISSING), label), format);
}

/* A note for a player who asks for the solution of a puzzle that was typed in; else "". */
static const char *note_on_absent_solution(const PlaySheet *play) {
    const char *note = TR(play->words, "Your own puzzle comes with no solution to compare or reveal.");
    return pool_printf(play->pool, "IF(AND(%s=\"\",OR(%s,%s)),%s,\"\")", play_square_ref(play, play->solution, 0),
                       play_help_is_on(play, HELP_WRONG), play_reveals_any(play),
                       concat_sentence(play->pool, "%s ", play_fit_advice(play, note)));
}

/* The warnings, or if there are none then `hints`. */
static void write_advice(const PlaySheet *play, const char *hints) {
    const char *warnings = play_sum_warning_or(play, play_warnings(play));
    const char *advice = warnings;
    if (play_offers(play, HELP_HINTS))
        advice = pool_printf(play->pool, "IF(%s<>\"\",%s,IF(%s,%s,\"\"))", warnings, warnings,
                             play_help_is_on(play, HELP_HINTS), hints);
    if (play->lacks_puzzle)
        advice = pool_printf(play->pool, "%s&%s", note_on_absent_solution(play), advice);

    CellFormat format = play_advice_format();
    Address cell = play_merge(play, play->advice, format);
    canvas_put_formula(play->sheet, cell,
                       play_unless_leftover(play, pool_printf(play->pool, "TRIM(%s)", advice), "\"\""), format);
    play_define_name(play, "Advice", range_at(cell, 1, 1));
}

static void write_offered_help(PlaySheet *play, const NextHint *next, const char *hints) {
    if (play_offers(play, HELP_MISSING) && play_can_list_missing(play))
        write_missing_values(play);
    if (play_offers(play, HELP_OPTIONS))
        play_write_help_grid(play, next);
    if (play_offers(play, HELP_WARNINGS))
        write_advice(play, hints);
}

void play_write_help(PlaySheet *play) {
    if (play->style.can_strike_out) {
        NextHint next = play_write_next_hint(play);
        const char *subset = play_write_subsets(play);
        write_offered_help(play, &next, pool_printf(play->pool, "%s&%s", next.sentence, subset));
    } else {
        const char *colours = TR(
            play->words, "Green and bold: the square has one option. Yellow and slanted: a digit has only this place.");
        if (play_offers(play, HELP_HINTS))
            play_fit_advice(play, colours);
        write_offered_help(play, NULL, play_write_onward_hint(play, concat_sentence(play->pool, "%s", colours)));
    }
}
