#include "classroom/feedback/review.h"

#include "base/joints.h"
#include "classroom/feedback/nudge.h"
#include "classroom/feedback/places.h"
#include "model/symbol_pictures.h"

/* More would be a wall of numbers, and the grid shows them all. */
enum { MOST_NAMED_SQUARES = 4 };

typedef struct {
    const Words *words;
    StringPool *pool;
    const Grid *givens;
    const TaskResult *result;
    Review *review;
} Reviewer;

static void add_comment(const Reviewer *reviewer, Token token, const char *text) {
    reviewer->review->comments[reviewer->review->comment_count++] = (ReviewLine){token, text};
}

static int count_of(const Reviewer *reviewer, Token token) {
    return set_count(&reviewer->review->squares[token]);
}

static const char *then(const Reviewer *reviewer, const char *first, const char *second) {
    return join_texts(reviewer->words, reviewer->pool, JOINT_SENTENCES, first, second);
}

static Token token_of_square(const Reviewer *reviewer, int square) {
    const TaskResult *result = reviewer->result;
    bool is_unreadable = set_has(&result->board.unreadable, square);
    if (reviewer->givens->squares[square])
        return is_unreadable || set_has(&result->verdict.altered, square) ? TOKEN_CHANGED : TOKEN_NONE;
    if (is_unreadable)
        return TOKEN_UNREADABLE;
    if (!reviewer->review->shown.squares[square])
        return TOKEN_EMPTY;
    return set_has(&result->verdict.mistakes, square) ? TOKEN_LOOK_AGAIN : TOKEN_RIGHT;
}

static void sort_squares(const Reviewer *reviewer) {
    Review *review = reviewer->review;
    review->shown = reviewer->result->is_returned ? reviewer->result->verdict.position : *reviewer->givens;
    for (int square = 0; square < shape_squares(reviewer->givens->shape); square++)
        set_add(&review->squares[token_of_square(reviewer, square)], square);
    FOR_EACH_SQUARE (square, &reviewer->result->board.unreadable)
        review->shown.squares[square] = 0;
    review->is_finished =
        count_of(reviewer, TOKEN_RIGHT) == reviewer->result->total && !count_of(reviewer, TOKEN_CHANGED);
}

/* "Find them at row 1, column 2; row 3, column 4." NULL if they are too many. */
static const char *where_to_find(const Reviewer *reviewer, Token token) {
    int count = count_of(reviewer, token);
    if (count > MOST_NAMED_SQUARES)
        return NULL;
    const char *list = NULL;
    FOR_EACH_SQUARE (square, &reviewer->review->squares[token])
        list = join_texts(reviewer->words, reviewer->pool, JOINT_CLAUSES, list,
                          place_of_square(reviewer->words, reviewer->givens->shape, square, reviewer->pool));
    /* TRANSLATORS: one or more squares, each such as "row 1, column 2". */
    return pool_printf(reviewer->pool, TR_PLURAL(reviewer->words, "It is at %s.", "They are at %s.", count), list);
}

static void say_what_is_right(const Reviewer *reviewer) {
    const Words *words = reviewer->words;
    int right = count_of(reviewer, TOKEN_RIGHT);
    if (!right)
        return;
    const char *format = right == reviewer->result->total && right > 1
                             /* TRANSLATORS: never said of just one square. */
                             ? TR_PLURAL(words, "You got all %d square right.", "You got all %d squares right.", right)
                             : TR_PLURAL(words, "You got %d square right.", "You got %d squares right.", right);
    add_comment(reviewer, TOKEN_RIGHT, pool_printf(reviewer->pool, format, right));
}

static void say_what_to_look_at(const Reviewer *reviewer) {
    int count = count_of(reviewer, TOKEN_LOOK_AGAIN);
    if (!count)
        return;
    const char *format =
        TR_PLURAL(reviewer->words, "Look again at %d square in a ring.", "Look again at %d squares in rings.", count);
    add_comment(reviewer, TOKEN_LOOK_AGAIN,
                then(reviewer, pool_printf(reviewer->pool, format, count), where_to_find(reviewer, TOKEN_LOOK_AGAIN)));
}

static const char *what_was_given(const Reviewer *reviewer, int square) {
    int value = reviewer->givens->squares[square];
    const char *place = place_of_square(reviewer->words, reviewer->givens->shape, square, reviewer->pool);
    if (value == shape_block(reviewer->givens->shape))
        /* TRANSLATORS: a square, such as "row 1, column 2". A block is a shaded square, which holds no digit. */
        return pool_printf(reviewer->pool, TR(reviewer->words, "Put the block back at %s."), place);
    /* TRANSLATORS: a digit, a letter or a picture's name, of any gender; and a square, such as "row 1, column 2". */
    return pool_printf(reviewer->pool, TR(reviewer->words, "Put the %s back at %s."),
                       symbols_word(reviewer->words, task_symbols(reviewer->review->task), value), place);
}

static void say_what_was_changed(const Reviewer *reviewer) {
    int count = count_of(reviewer, TOKEN_CHANGED);
    if (!count)
        return;
    const char *text = pool_printf(reviewer->pool,
                                   TR_PLURAL(reviewer->words, "%d square was filled in for you, and has changed.",
                                             "%d squares were filled in for you, and have changed.", count),
                                   count);
    if (count > MOST_NAMED_SQUARES)
        text = then(reviewer, text, TR(reviewer->words, "Ask your teacher for a fresh copy, and put them back."));
    else
        FOR_EACH_SQUARE (square, &reviewer->review->squares[TOKEN_CHANGED])
            text = then(reviewer, text, what_was_given(reviewer, square));
    add_comment(reviewer, TOKEN_CHANGED, text);
}

static void say_what_is_unreadable(const Reviewer *reviewer) {
    int count = count_of(reviewer, TOKEN_UNREADABLE);
    if (!count)
        return;
    const char *format = TR_PLURAL(reviewer->words, "The computer could not read %d square, so fill it in again.",
                                   "The computer could not read %d squares, so fill them in again.", count);
    add_comment(reviewer, TOKEN_UNREADABLE,
                then(reviewer, pool_printf(reviewer->pool, format, count), where_to_find(reviewer, TOKEN_UNREADABLE)));
}

static void say_what_is_left(const Reviewer *reviewer) {
    const Words *words = reviewer->words;
    const TaskResult *result = reviewer->result;
    int count = count_of(reviewer, TOKEN_EMPTY);
    if (!result->is_returned)
        add_comment(reviewer, TOKEN_EMPTY, TR(words, "This puzzle was not found in your file. Here it is to try."));
    else if (count == result->total && !reviewer->review->has_pencil_marks)
        add_comment(reviewer, TOKEN_EMPTY, TR(words, "This puzzle is ready for you to start."));
    else if (count)
        add_comment(reviewer, TOKEN_EMPTY,
                    pool_printf(reviewer->pool,
                                TR_PLURAL(words, "%d square is still to fill.", "%d squares are still to fill.", count),
                                count));
}

/* Where the grid on the page is not all that the pupil did. */
static void say_what_is_not_shown(const Reviewer *reviewer) {
    const TaskResult *result = reviewer->result;
    if (reviewer->review->has_pencil_marks)
        add_comment(reviewer, TOKEN_NONE,
                    TR(reviewer->words, "Pencil marks are a good way to think. Yours are not printed here."));
    int erased = set_count(&result->board.erased);
    if (erased)
        add_comment(reviewer, TOKEN_NONE,
                    pool_printf(reviewer->pool,
                                TR_PLURAL(reviewer->words, "%d starting square was rubbed out. Here it is back again.",
                                          "%d starting squares were rubbed out. Here they are back again.", erased),
                                erased));
    if (result->board.has_entries_below || result->fuller_copy)
        add_comment(reviewer, TOKEN_NONE,
                    TR(reviewer->words, "You worked in another copy of the grid too. Show that one to your teacher."));
}

static void give_hint(const Reviewer *reviewer) {
    Review *review = reviewer->review;
    Grid mended = *reviewer->givens;
    FOR_EACH_SQUARE (square, &review->squares[TOKEN_RIGHT])
        mended.squares[square] = review->shown.squares[square];
    Nudge nudge = nudge_for(reviewer->words, &review->task->analysis, &mended, reviewer->pool);
    if (!nudge.text)
        return;
    int rings = count_of(reviewer, TOKEN_LOOK_AGAIN);
    const char *first = rings ? TR_PLURAL(reviewer->words, "First cross out what is in the ring.",
                                          "First cross out what is in the rings.", rings)
                              : NULL;
    review->squares[TOKEN_HINT] = nudge.area;
    const char *heading = nudge.technique
                              /* TRANSLATORS: the name of a technique. */
                              ? pool_printf(reviewer->pool, TR(reviewer->words, "Hint: %s"), nudge.technique)
                              : TR(reviewer->words, "Hint");
    add_comment(reviewer, TOKEN_HINT,
                pool_printf(reviewer->pool, "%s\n%s", heading, then(reviewer, first, nudge.text)));
}

Review review_of(const Words *words, const Task *task, const TaskResult *result, StringPool *pool) {
    Review review = {.task = task, .has_pencil_marks = set_count(&result->board.pencilled) > 0};
    Reviewer reviewer = {words, pool, &task->analysis.givens, result, &review};
    sort_squares(&reviewer);
    say_what_is_right(&reviewer);
    if (review.is_finished) {
        add_comment(&reviewer, TOKEN_STAR, TR(words, "You solved it!"));
        return review;
    }
    say_what_to_look_at(&reviewer);
    say_what_was_changed(&reviewer);
    say_what_is_unreadable(&reviewer);
    say_what_is_left(&reviewer);
    say_what_is_not_shown(&reviewer);
    give_hint(&reviewer);
    return review;
}

/* The share of the squares to fill from which a pupil is nearly there. */
#define NEARLY_THERE 0.8

const char *review_greeting(const Words *words, const Review *reviews, guint count, StringPool *pool) {
    int finished = 0, right = 0, tried = 0, empty = 0;
    bool has_begun = false;
    for (const Review *review = reviews; review < reviews + count; review++) {
        finished += review->is_finished;
        has_begun |= review->has_pencil_marks || set_count(&review->squares[TOKEN_CHANGED]);
        right += set_count(&review->squares[TOKEN_RIGHT]);
        tried += set_count(&review->squares[TOKEN_LOOK_AGAIN]) + set_count(&review->squares[TOKEN_UNREADABLE]);
        empty += set_count(&review->squares[TOKEN_EMPTY]);
    }
    if (finished == (int)count)
        return TR_PLURAL(words, "Well done! You solved your puzzle.", "Well done! You solved all your puzzles.",
                         finished);
    if (finished)
        return pool_printf(pool,
                           TR_PLURAL(words, "Good work! You solved %d puzzle. Keep going with the rest.",
                                     "Good work! You solved %d puzzles. Keep going with the rest.", finished),
                           finished);
    if (right >= NEARLY_THERE * (right + tried + empty))
        return TR(words, "Good work! You are nearly there.");
    if (right > tried)
        return TR(words, "You have made a good start. Keep going!");
    if (right || tried || has_begun)
        return TR(words, "Thank you for having a go. Take it one square at a time.");
    return TR(words, "Getting started is the hardest part. Here is some help.");
}
