#include "lesson/lesson.h"

#include "book/tile_room.h"
#include "engine/teaching.h"
#include "lesson/ideas.h"
#include "report/instructions.h"
#include "report/technique_terms.h"
#include "report/terms.h"

/* Small grids have few positions, so a search may find one twice. */
enum { MOST_SEARCHES = 4 * LESSON_POSITIONS };

/* What makes a position a worse example, in squares that a pupil has to look at. */
enum { COST_OF_DEAD_END = 100, COST_OF_EARLIER_WORK = 30, COST_OF_LONE_SQUARE = 200 };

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
    next->step.rating = 0;
    kind_of(&next->givens)->walk(&next->position, &next->struck, &next->givens, keep_first, &next->step);
    return next->step.rating &&
           (next->step.rating <= moment->step.rating || is_single(next->givens.shape, next->step.technique));
}

LocatedGrid moment_located(const Moment *moment, const Symbols *symbols) {
    return (LocatedGrid){.cells = moment->position, .givens = moment->givens, .symbols = symbols};
}

static int cost_as_example(const Moment *moment) {
    Figure figure;
    step_figure(&figure, moment, NULL, STAGE_ANSWER);
    SquareSet marked = figure_marked_squares(&figure);
    Moment next;
    bool leads_on = moment->step.place.value || (moment_that_follows(moment, &next) && next.step.place.value);
    return set_count(&marked) + figure.excerpt.rows * figure.excerpt.columns + (leads_on ? 0 : COST_OF_DEAD_END) +
           (moment_shows_earlier_work(moment, &figure) ? COST_OF_EARLIER_WORK : 0) +
           (set_count(&figure.area) == 1 ? COST_OF_LONE_SQUARE : 0);
}

/* The clearest becomes the worked example. */
static void put_best_first(LessonPosition *positions) {
    int best = 0;
    int least = G_MAXINT;
    for (int i = 0; i < LESSON_POSITIONS; i++) {
        int cost = cost_as_example(&positions[i].moment);
        if (cost < least) {
            best = i;
            least = cost;
        }
    }
    LessonPosition first = positions[0];
    positions[0] = positions[best];
    positions[best] = first;
}

static bool is_among(const LessonPosition *positions, int count, const Grid *position) {
    for (int i = 0; i < count; i++)
        if (grid_equal(&positions[i].moment.position, position))
            return true;
    return false;
}

bool lesson_find_positions(Lesson *lesson, uint64_t seed) {
    int count = 0;
    for (int search = 0; search < MOST_SEARCHES && count < LESSON_POSITIONS; search++) {
        Random random = random_stream(seed, (uint64_t)search);
        TeachingPosition found;
        if (!teaching_position(lesson->shape, lesson->technique, &random, &found))
            return false;
        if (!is_among(lesson->positions, count, &found.position))
            lesson->positions[count++] = (LessonPosition){
                {found.puzzle.givens, found.position, found.struck, found.step}, found.puzzle.solution};
    }
    if (count < LESSON_POSITIONS)
        return false;
    put_best_first(lesson->positions);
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
    if (lesson->is_about_rules)
        return instructions_for(words, lesson->shape, symbols,
                                tiles_are_wanted(options, lesson->shape, symbols) ? BY_PASTING : BY_WRITING, pool);
    return join_texts(words, pool, JOINT_SENTENCES, idea_text(words, lesson->shape, lesson->technique, pool),
                      symbols->are_text ? TR(words, "These puzzles have symbols in place of numbers.") : NULL);
}
