#include "workbook/play/status.h"

#include "model/palette.h"
#include "workbook/play/clues.h"
#include "workbook/play/concatenation.h"
#include "workbook/play/states.h"
#include "workbook/play/timer.h"

enum { STATUS_TYPE_SIZE = 11 };

/* The status is wider than the grid by so many columns. A compact sheet has its title in the next. */
enum { EXTRA_COLUMNS = 3, COMPACT_EXTRA_COLUMNS = 1 };

/* Expressions that count what the status rests on. */
typedef struct {
    const char *blanks;    /* squares that have no given */
    const char *filled;    /* of those */
    const char *empty;     /* squares that hold no value, and have no given */
    const char *conflicts; /* squares and clues that break a rule */
    const char *altered;   /* givens */
    const char *erased;    /* givens, which count as filled all the same */
    const char *is_solved; /* a condition, which assumes that no given is altered */
} BoardCounts;

static const char *count_of(const PlaySheet *play, int number, Range range, const CanvasSheet *from) {
    return pool_printf(play->pool, "COUNTIF(%s,%d)", canvas_range_ref(play->sheet, range, from), number);
}

static BoardCounts count_board(const PlaySheet *play, const CanvasSheet *from) {
    BoardCounts counts = {.conflicts = count_of(play, 1, play_grid(play, play->conflicts), from),
                          .altered = count_of(play, SQUARE_ALTERED, play_grid(play, play->states), from),
                          .erased = count_of(play, SQUARE_ERASED, play_grid(play, play->states), from)};
    counts.empty =
        pool_printf(play->pool, "(%s-%s)", count_of(play, 0, play_grid(play, play->typed), from), counts.erased);
    counts.blanks = count_of(play, SQUARE_PLAIN, play_grid(play, address_plus(play->states, play->pitch, 0)), from);
    counts.filled = pool_printf(play->pool, "(%s-%s)", counts.blanks, counts.empty);
    if (play->margin)
        counts.conflicts =
            pool_printf(play->pool, "%s+%s", counts.conflicts, count_of(play, CLUE_MISSED, play->clue_states, from));
    counts.is_solved = pool_printf(play->pool, "%s+%s=0", counts.empty, counts.conflicts);
    return counts;
}

static const char *fixed_text(const PlaySheet *play, const char *text) {
    return concat_sentence(play->pool, "%s", text);
}

static const char *trouble_remark(const PlaySheet *play, BoardCounts counts) {
    if (play_offers(play, HELP_CONFLICTS)) {
        /* TRANSLATORS: follows "3 of 45 filled". Red is the colour of the squares in question. */
        const char *remark = TR(play->words, "; red breaks a rule");
        return pool_printf(play->pool, "IF(%s>0,%s,\"\")", counts.conflicts, fixed_text(play, remark));
    }
    /* TRANSLATORS: follows "45 of 45 filled". */
    const char *remark = TR(play->words, ", but something is wrong");
    return pool_printf(play->pool, "IF(%s=0,%s,\"\")", counts.empty, fixed_text(play, remark));
}

static const char *progress(const PlaySheet *play, BoardCounts counts) {
    /* TRANSLATORS: two numbers of squares. They change as the game goes on, so the words must suit any. */
    const char *sentence =
        concat_sentence(play->pool, TR(play->words, "%s of %s filled"), concat_value(play->pool, counts.filled),
                        concat_value(play->pool, counts.blanks));
    /* TRANSLATORS: follows "3 of 45 filled". Purple is the colour of the squares in question. */
    const char *erased_remark = fixed_text(play, TR(play->words, "; purple has lost its given"));
    return pool_printf(play->pool, "%s&%s&IF(%s>0,%s,\"\")", sentence, trouble_remark(play, counts), counts.erased,
                       erased_remark);
}

static const char *altered_warning(const PlaySheet *play) {
    if (play->altered_status)
        return play->altered_status;
    if (play->style.is_compact)
        return TR(play->words, "A given is covered (purple). To reset, copy the source board over this one.");
    if (board_has_inner_cells(play->style.shape))
        return TR(play->words, "A given is covered (purple). Undo that, or type it again as the fresh board has it.");
    return TR(play->words, "A given is covered (purple). To reset, copy the fresh board over this one.");
}

void play_write_status(const PlaySheet *play) {
    BoardCounts counts = count_board(play, play->sheet);
    const char *done = fixed_text(play, TR(play->words, "Done! Congratulations"));
    if (play->done_remark)
        done = pool_printf(play->pool, "%s&%s", done, play->done_remark);
    const char *status = pool_printf(play->pool, "IF(%s,%s&%s,%s)", counts.is_solved, done, play_timer_remark(play),
                                     progress(play, counts));
    status = pool_printf(play->pool, "IF(%s>0,%s,%s)", counts.altered, fixed_text(play, altered_warning(play)), status);
    if (play->lacks_puzzle)
        status = pool_printf(play->pool, "IF(%s,%s,%s)", play->lacks_puzzle,
                             fixed_text(play, play->lacks_puzzle_status), status);
    if (play->is_closed) {
        status = pool_printf(play->pool, "IF(%s,%s,%s)", play->is_closed, play->closed_status, status);
        writer_add_rule(play->sheet->writer, play->sheet->worksheet, range_at(play->status, 1, 1),
                        pool_printf(play->pool, "OR(%s,%s>0)", play->is_closed, counts.altered), HIGHLIGHT_MISTAKE,
                        NULL);
    }

    CellFormat format = {.highlight = HIGHLIGHT_STATUS, .size = STATUS_TYPE_SIZE, .wraps = true};
    int columns = play->columns + (play->style.is_compact ? COMPACT_EXTRA_COLUMNS : EXTRA_COLUMNS) + play_has_key(play);
    canvas_merge(play->sheet, range_at(play->status, 1, columns), format);
    canvas_put_formula(play->sheet, play->status, status, format);
}

const char *play_solved_flag(const PlaySheet *play, const CanvasSheet *from) {
    BoardCounts counts = count_board(play, from);
    return pool_printf(play->pool, "IF(AND(%s=0,%s),1,0)", counts.altered, counts.is_solved);
}

const char *play_filled_count(const PlaySheet *play, const CanvasSheet *from) {
    return count_board(play, from).filled;
}

const char *play_altered_count(const PlaySheet *play, const CanvasSheet *from) {
    return count_board(play, from).altered;
}
