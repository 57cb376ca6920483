#include "workbook/play/status.h"

#include "base/joints.h"
#include "model/palette.h"
#include "workbook/play/clues.h"
#include "workbook/play/concatenation.h"
#include "workbook/play/states.h"
#include "workbook/play/timer.h"

/* What the status says, which gives it its look. */
typedef enum { MOOD_PLAYING, MOOD_FAULT, MOOD_WAITING, MOOD_DONE, MOODS } Mood;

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
                          .altered = play_count_in_state(play, SQUARE_ALTERED, from),
                          .erased = play_count_in_state(play, SQUARE_ERASED, from)};
    counts.empty =
        pool_printf(play->pool, "(%s-%s)", count_of(play, 0, play_grid(play, play->typed), from), counts.erased);
    counts.blanks = pool_printf(play->pool, "(%d-%s)", play->squares, play_count_givens(play, from));
    counts.filled = pool_printf(play->pool, "(%s-%s)", counts.blanks, counts.empty);
    if (play->margin)
        counts.conflicts =
            pool_printf(play->pool, "%s+%s", counts.conflicts, count_of(play, CLUE_MISSED, play->clue_states, from));
    counts.is_solved = pool_printf(play->pool, "%s+%s=0", counts.empty, counts.conflicts);
    return counts;
}

static const char *fixed_text(const PlaySheet *play, const char *text) {
    return concat_sentence(play->pool, "%s", play_fit_status(play, text));
}

/* A formula for a sentence, with a further clause while some givens are erased. */
static const char *noting_erased(const PlaySheet *play, BoardCounts counts, const char *sentence) {
    StringPool *pool = play->pool;
    /* TRANSLATORS: a clause after "3 of 45 filled". Purple is the colour of squares whose given digit was erased. */
    const char *clause = TR(play->words, "purple has lost its given");
    return pool_printf(pool, "IF(%s>0,%s,%s)", counts.erased,
                       concat_sentence(pool, "%s", join_texts(play->words, pool, JOINT_CLAUSES, sentence, clause)),
                       concat_sentence(pool, "%s", sentence));
}

static const char *progress(const PlaySheet *play, BoardCounts counts) {
    StringPool *pool = play->pool;
    const char *filled = concat_value(pool, counts.filled);
    const char *blanks = concat_value(pool, counts.blanks);
    /* TRANSLATORS: two numbers of squares. They change as the game goes on, so the words must suit any. */
    const char *sound = pool_printf(pool, TR(play->words, "%s of %s filled"), filled, blanks);
    const char *is_faulty;
    const char *faulty;
    if (play_offers(play, HELP_CONFLICTS)) {
        is_faulty = pool_printf(pool, "%s>0", counts.conflicts);
        /* TRANSLATORS: a clause after "3 of 45 filled". Red is the colour of the squares in question. */
        faulty = join_texts(play->words, pool, JOINT_CLAUSES, sound, TR(play->words, "red breaks a rule"));
    } else {
        is_faulty = pool_printf(pool, "%s=0", counts.empty);
        /* TRANSLATORS: two equal numbers of squares. The words must suit any. */
        faulty = pool_printf(pool, TR(play->words, "%s of %s filled, but something is wrong"), filled, blanks);
    }
    return pool_printf(pool, "IF(%s,%s,%s)", is_faulty, noting_erased(play, counts, faulty),
                       noting_erased(play, counts, sound));
}

static const char *altered_warning(const PlaySheet *play) {
    if (play->altered_status)
        return play->altered_status;
    if (board_has_inner_cells(play->style.shape))
        return TR(play->words, "A given is covered (purple). Undo that, or type it again as the fresh board has it.");
    return TR(play->words, "A given is covered (purple). Undo that, or copy the fresh board over this one.");
}

/* Without givens, the last game cannot be told for sure from one that has gone badly wrong. */
static const char *how_to_restart(const PlaySheet *play) {
    if (play->margin)
        return TR(play->words,
                  "Most sums do not fit. For a new game, copy the fresh board and paste it over your board.");
    return TR(play->words, "To start this game, copy the fresh board and paste it over your board.");
}

/* Two formulas that are built together, from the last case to the first. */
typedef struct {
    const char *text, *mood;
} StatusFormulas;

static void put_first(const PlaySheet *play, StatusFormulas *status, const char *condition, const char *text,
                      Mood mood) {
    status->text = pool_printf(play->pool, "IF(%s,%s,%s)", condition, text, status->text);
    status->mood = pool_printf(play->pool, "IF(%s,%d,%s)", condition, mood, status->mood);
}

static StatusFormulas status_of(const PlaySheet *play) {
    StringPool *pool = play->pool;
    BoardCounts counts = count_board(play, play->sheet);
    StatusFormulas status = {
        progress(play, counts),
        pool_printf(pool, "IF(%s>0,%d,%d)", play_fault_count(play, play->sheet), MOOD_FAULT, MOOD_PLAYING)};
    const char *done = play->done_status ? play->done_status : play_cell_ref(play, play->congratulations);
    play_fit_status(play, play_longest_congratulations(play));
    put_first(play, &status, counts.is_solved, done, MOOD_DONE);
    put_first(play, &status, pool_printf(pool, "%s>0", counts.altered), fixed_text(play, altered_warning(play)),
              MOOD_FAULT);
    if (play->style.deals_games)
        put_first(play, &status, pool_printf(pool, "%s=1", play_cell_ref(play, play->leftover)),
                  fixed_text(play, how_to_restart(play)), MOOD_WAITING);
    if (play->lacks_puzzle)
        put_first(play, &status, play->lacks_puzzle, fixed_text(play, play->lacks_puzzle_status), MOOD_WAITING);
    if (play->is_closed)
        put_first(play, &status, play->is_closed, play->closed_status, MOOD_FAULT);
    return status;
}

void play_write_status(PlaySheet *play) {
    const Highlight looks[MOODS] = {
        [MOOD_FAULT] = HIGHLIGHT_FAULT, [MOOD_WAITING] = HIGHLIGHT_FOCUS, [MOOD_DONE] = HIGHLIGHT_MET};
    StatusFormulas status = status_of(play);
    Address mood = play_take_helpers(play, 1);
    play_put_helper(play, mood, status.mood);
    for (Mood each = MOOD_FAULT; each < MOODS; each++)
        writer_add_rule(play->sheet->writer, play->sheet->worksheet, play->status,
                        pool_printf(play->pool, "%s=%d", play_cell_ref(play, mood), each), looks[each], NULL);
    CellFormat format = play_status_format();
    canvas_put_formula(play->sheet, play_merge(play, play->status, format), status.text, format);
}

const char *play_done_status(const PlaySheet *play, const char *format, const char *detail) {
    StringPool *pool = play->pool;
    play_fit_status(play, pool_printf(pool, format, play_longest_congratulations(play), play->sheet->name));
    return concat_sentence(pool, format, concat_value(pool, play_cell_ref(play, play->congratulations)), detail);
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

const char *play_fault_count(const PlaySheet *play, const CanvasSheet *from) {
    BoardCounts counts = count_board(play, from);
    const char *shown = counts.conflicts;
    if (!play_offers(play, HELP_CONFLICTS))
        shown = pool_printf(play->pool, "IF(%s=0,%s,0)", counts.empty, shown);
    return pool_printf(play->pool, "(%s+%s+%s)", shown, counts.altered, counts.erased);
}
