#include "lesson/lesson.h"

#include "batch/batch.h"
#include "engine/teaching.h"
#include "lesson/ideas.h"
#include "report/hint_sentence.h"
#include "report/instructions.h"
#include "report/technique_terms.h"
#include "report/terms.h"

/* Positions of easy techniques cost little, so the lesson chooses among more. A search may find one twice. */
enum { CHOICE_OF_EASY = 12, MOST_SEARCHES = 20 };

/* What makes a position a worse example, in squares that a pupil has to look at. */
enum { COST_OF_ROW = 8, COST_OF_DEAD_END = 100, COST_OF_EARLIER_WORK = 30, COST_OF_TRIVIALITY = 200 };

static bool is_single(Shape shape, int technique) {
    Manner manner = idea_manner(shape, technique);
    return manner == SHOW_LAST_SQUARE || manner == SHOW_ONLY_PLACE || manner == SHOW_ONLY_VALUE;
}

/* Where digits are numbers, it is the first that uses the clues. */
int lesson_first_technique(Shape shape) {
    TechniqueList list = teaching_techniques(shape);
    for (int i = 0; shape_has(shape, RULES_OF_NUMBERS) && i < list.count; i++)
        if (!is_single(shape, list.techniques[i]))
            return list.techniques[i];
    return list.techniques[0];
}

bool lesson_is_for_youngest(const Lesson *lesson) {
    return lesson->is_about_rules && idea_manner(lesson->shape, lesson->technique) == SHOW_LAST_SQUARE;
}

static bool keep_first(const Step *step, void *first) {
    *(Step *)first = *step;
    return false;
}

bool moment_that_follows(const Moment *moment, Moment *next) {
    *next = *moment;
    moment_advance(next);
    next->step.place.value = 0;
    kind_of(&next->givens)->walk(&next->position, &next->struck, &next->givens, keep_first, &next->step);
    return next->step.place.value &&
           (next->step.rating <= moment->step.rating || is_single(next->givens.shape, next->step.technique));
}

LocatedGrid moment_located(const Moment *moment, const Symbols *symbols) {
    return (LocatedGrid){.cells = moment->position, .givens = moment->givens, .symbols = symbols};
}

/* A cage of one square shows next to nothing. Nor does a chain of one sign, or a single that earlier steps made. */
static bool is_trivial(const Moment *moment) {
    const Step *step = &moment->step;
    SquareSet area = hint_area(&moment->givens, step);
    return set_count(&area) == 1 || (step->reliance == RESTS_ON_LAST_LINK && step->chain_length == 2) ||
           (is_single(moment->givens.shape, step->technique) && moment_needs_pencil_marks(moment));
}

typedef struct {
    Moment at;
    int technique;
    bool is_found;
} Onward;

static bool stop_at_better(const Step *step, void *data) {
    Onward *onward = data;
    onward->at.step = *step;
    onward->is_found = step->technique == onward->technique && !is_trivial(&onward->at);
    if (!onward->is_found)
        moment_advance(&onward->at);
    return !onward->is_found;
}

/* Each step of a walk is the easiest there is, so a later use of the technique serves as well. */
static void pass_trivial_steps(Moment *moment) {
    Onward onward = {.at = *moment, .technique = moment->step.technique};
    kind_of(&moment->givens)->walk(&moment->position, &moment->struck, &moment->givens, stop_at_better, &onward);
    if (onward.is_found)
        *moment = onward.at;
}

/* A picture that is wide and low leaves room for the others on its page. */
static int cost_as_example(const Moment *moment) {
    Figure figure;
    step_figure(&figure, moment, NULL, STAGE_ANSWER);
    SquareSet marked = figure_marked_squares(&figure);
    Moment next;
    int of_next = moment_that_follows(moment, &next) ? COST_OF_ROW / 2 * moment_excerpt(&next).rows : COST_OF_DEAD_END;
    return set_count(&marked) + COST_OF_ROW * moment_excerpt(moment).rows + of_next +
           (moment_shows_earlier_work(moment, &figure) ? COST_OF_EARLIER_WORK : 0) +
           (is_trivial(moment) ? COST_OF_TRIVIALITY : 0);
}

/* Exercises stay as varied as they came, unless only a part of each is shown: then the low ones share a page. */
static int cost_as_exercise(const Moment *moment) {
    Shape shape = moment->givens.shape;
    bool is_cut = shape.size > MAX_CLUED_SIZE || shape_has(shape, RULES_OF_CAGES);
    return (is_trivial(moment) ? COST_OF_TRIVIALITY : 0) + (is_cut ? moment_excerpt(moment).rows : 0);
}

static LessonPosition take_cheapest(GArray *found, int (*cost_of)(const Moment *moment)) {
    guint best = 0;
    int least = G_MAXINT;
    for (guint i = 0; i < found->len; i++) {
        int cost = cost_of(&g_array_index(found, LessonPosition, i).moment);
        if (cost < least) {
            best = i;
            least = cost;
        }
    }
    LessonPosition position = g_array_index(found, LessonPosition, best);
    g_array_remove_index(found, best);
    return position;
}

static bool is_among(const GArray *found, const Grid *position) {
    for (guint i = 0; i < found->len; i++)
        if (grid_equal(&g_array_index(found, LessonPosition, i).moment.position, position))
            return true;
    return false;
}

typedef struct {
    const Lesson *lesson;
    const PositionSearch *search;
    GArray *found; /* of LessonPosition */
} Searches;

typedef struct {
    int number;
    bool has_found;
    LessonPosition position;
} Attempt;

static void make_attempt(void *item, const void *data) {
    Attempt *attempt = item;
    const Searches *searches = data;
    Random random = random_stream(searches->search->seed, (uint64_t)attempt->number);
    TeachingPosition at;
    attempt->has_found = teaching_position(searches->lesson->shape, searches->lesson->technique, &random, &at);
    if (!attempt->has_found)
        return;
    attempt->position = (LessonPosition){{at.puzzle.givens, at.position, at.struck, at.step}, at.puzzle.solution};
    pass_trivial_steps(&attempt->position.moment);
}

static bool take_attempt(void *item, void *data) {
    const Attempt *attempt = item;
    const Searches *searches = data;
    if (attempt->has_found && !is_among(searches->found, &attempt->position.moment.position))
        g_array_append_val(searches->found, attempt->position);
    const PositionSearch *search = searches->search;
    return search->progress(MIN(1, (double)searches->found->len / LESSON_POSITIONS), search->data);
}

static int positions_wanted(const Lesson *lesson) {
    bool is_cheap =
        teaching_level(lesson->shape, lesson->technique) <= LEVEL_EASY && shape_side(lesson->shape) <= MAX_CLUED_SIZE;
    return is_cheap ? CHOICE_OF_EASY : LESSON_POSITIONS;
}

bool lesson_find_positions(Lesson *lesson, const PositionSearch *search) {
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(LessonPosition));
    Searches searches = {lesson, search, found};
    g_autoptr(Batch) batch =
        batch_new((BatchWork){sizeof(Attempt), make_attempt, take_attempt, &searches}, search->threads);
    int begun = 0;
    for (int lacking = positions_wanted(lesson); lacking > 0 && begun < MOST_SEARCHES;
         lacking = LESSON_POSITIONS - (int)found->len) {
        for (Attempt *attempt; lacking > 0 && (attempt = batch_add(batch)); lacking--)
            attempt->number = begun++;
        if (!batch_drain(batch) || !found->len)
            return false;
    }
    if (found->len < LESSON_POSITIONS)
        return false;
    for (int i = 0; i < LESSON_POSITIONS; i++)
        lesson->positions[i] = take_cheapest(found, i ? cost_as_exercise : cost_as_example);
    return true;
}

const char *lesson_title(const Words *words, const Lesson *lesson, StringPool *pool) {
    if (!lesson->is_about_rules)
        return technique_title(words, lesson->shape, lesson->technique);
    /* TRANSLATORS: a kind of puzzle, such as "Sudoku". */
    return pool_printf(pool, TR(words, "How to play %s"), kind_title(words, lesson->shape));
}

const char *lesson_idea(const Lesson *lesson, const BookOptions *options, StringPool *pool) {
    const Words *words = options->words;
    const Symbols *symbols = book_symbols(options, lesson->shape);
    /* Told to cut pictures out, a child would begin with those on the first page. */
    if (lesson->is_about_rules && symbols->pictures)
        /* TRANSLATORS: "a row, column or box". */
        return pool_printf(pool, TR(words, "Every empty square needs a picture. No picture may be in %s twice."),
                           any_unit_term(words, lesson->shape));
    if (lesson->is_about_rules)
        return instructions_for(words, lesson->shape, symbols, BY_WRITING, pool);
    return join_texts(words, pool, JOINT_SENTENCES, idea_text(words, lesson->shape, lesson->technique, pool),
                      symbols->are_text ? TR(words, "These puzzles have symbols in place of numbers.") : NULL);
}
