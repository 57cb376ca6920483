#include "lesson/lesson_pages.h"

#include "book/labels.h"
#include "book/scripts.h"
#include "book/tile_room.h"
#include "lesson/card_pages.h"
#include "lesson/rule_cards.h"
#include "lesson/step_cards.h"
#include "report/instructions.h"
#include "report/terms.h"

#define USUAL_TYPE 10.5
#define RULES_TYPE 11.5
#define BEGINNING_READERS_TYPE 15.0

/* Solutions share the answers' last page if they need no more than this share of one. */
#define SOLUTIONS_SHARE 0.45

typedef const char *CardAdder(GArray *cards, Handout *handout, const Lesson *lesson);

double lesson_type(const Lesson *lesson, const BookOptions *options) {
    if (!lesson->is_about_rules || !handout_paper_is_roomy(options))
        return USUAL_TYPE;
    return lesson_is_for_youngest(lesson) && lesson->shape.size <= LARGEST_SMALL_GRID ? BEGINNING_READERS_TYPE
                                                                                      : RULES_TYPE;
}

static void add_section(Handout *handout, const Lesson *lesson, const char *heading, CardAdder *add, double spare) {
    g_autoptr(GArray) cards = cards_new();
    const char *note = add(cards, handout, lesson);
    if (handout->has_cards && !cards_can_follow(handout, cards, handout_heading_height(handout, note)))
        handout_new_page(handout);
    handout_add_heading(handout, heading, note);
    cards_fill_pages(handout, cards, spare);
}

static const char *add_rules(GArray *cards, Handout *handout, const Lesson *lesson) {
    rule_cards_add(cards, handout, &lesson->positions[0].solution);
    return NULL;
}

static Figure *add_puzzle_card(GArray *cards, Handout *handout, const Analysis *puzzle, const Grid *shown) {
    const char *title = pool_printf(handout->pool, TR(handout->words, "Puzzle %d"), (int)cards->len + 1);
    Figure *figure = &cards_add(cards, title, NULL)->figures[0];
    figure_init(figure, &puzzle->givens, shown, book_symbols(handout->options, shown->shape));
    return figure;
}

static const char *add_practice(GArray *cards, Handout *handout, const Lesson *lesson) {
    const Analysis *puzzles = &g_array_index(lesson->practice, Analysis, 0);
    const Symbols *symbols = book_symbols(handout->options, lesson->shape);
    bool has_tiles = tiles_are_wanted(handout->options, lesson->shape, symbols);
    int tile_count = 0;
    for (guint i = 0; has_tiles && i < lesson->practice->len; i++)
        tile_count = MAX(tile_count, tiles_needed(&puzzles[i].givens));
    for (guint i = 0; i < lesson->practice->len; i++) {
        Figure *figure = add_puzzle_card(cards, handout, &puzzles[i], &puzzles[i].givens);
        figure->is_puzzle = true;
        figure->tile_count = tile_count;
    }
    if (lesson->is_about_rules)
        return instructions_for(handout->words, lesson->shape, symbols, has_tiles ? BY_PASTING : BY_WRITING,
                                handout->pool);
    return TR(handout->words,
              "Each of these needs the step that you have just learnt. When you are stuck, look for it.");
}

static void add_teachers_pages(Handout *handout, const Lesson *lesson) {
    const Words *words = handout->words;
    g_autoptr(GArray) solutions = cards_new();
    for (guint i = 0; i < lesson->practice->len; i++) {
        const Analysis *puzzle = &g_array_index(lesson->practice, Analysis, i);
        add_puzzle_card(solutions, handout, puzzle, &puzzle->solution)->is_solution = true;
    }
    double heading = handout_heading_height(handout, NULL);
    double needed = cards_least_height(handout, solutions, handout->room.height * SOLUTIONS_SHARE);
    add_section(handout, lesson, TR(words, "For the teacher: answers"), step_cards_add_answers,
                needed > 0 ? needed + heading + handout->type : 0);
    if (cards_least_height(handout, solutions, handout->room.height - heading) <= 0)
        handout_new_page(handout);
    handout_add_heading(handout, TR(words, "For the teacher: solutions"), NULL);
    cards_fill_pages(handout, solutions, 0);
}

static void add_head(Handout *handout, const Lesson *lesson) {
    const Words *words = handout->words;
    const char *title = lesson_title(words, lesson, handout->pool);
    const char *own = handout->options->title;
    int size = lesson->shape.size;
    /* TRANSLATORS: a size such as 9×9, and a kind of puzzle. */
    const char *kind = pool_printf(handout->pool, TR(words, "%d×%d %s"), size, size, kind_title(words, lesson->shape));
    handout->footer = pool_printf(handout->pool, label_pair_format(words),
                                  own ? script_isolate(words, own, handout->pool) : title, own ? title : kind);
    handout_add_name_line(handout);
    handout_add_title(handout, own ? own : title, own ? title : kind);
    handout_add_panel(handout, lesson_idea(lesson, handout->options, handout->pool));
}

int lesson_draw(Handout *handout, const Lesson *lesson) {
    const Words *words = handout->words;
    add_head(handout, lesson);
    if (lesson->is_about_rules)
        add_section(handout, lesson, TR(words, "The rules"), add_rules, 0);
    add_section(handout, lesson, lesson->is_about_rules ? TR(words, "How to start") : TR(words, "Worked example"),
                step_cards_add_example, 0);
    add_section(handout, lesson, TR(words, "Your turn"), step_cards_add_exercises, 0);
    /* Tiles are cut out of these pages, and the puzzles may be set as homework. */
    handout_new_page(handout);
    /* TRANSLATORS: the heading of whole puzzles to practise on. */
    add_section(handout, lesson, TR(words, "Practice"), add_practice, 0);
    int pupils_pages = handout->pages;
    if (handout->options->has_answers) {
        handout_new_page(handout);
        add_teachers_pages(handout, lesson);
    }
    return pupils_pages;
}
