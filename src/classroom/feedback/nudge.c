#include "classroom/feedback/nudge.h"

#include "classroom/feedback/places.h"
#include "engine/kinds.h"
#include "report/hint_sentence.h"
#include "report/hint_steps.h"
#include "report/names.h"
#include "report/technique_terms.h"

/* A longer list of units is harder to follow than the highlight. */
enum { MOST_NAMED_UNITS = 2 };

/* By the names that `grade` gives, with a space on each side. Each sentence holds for every kind with that name. */
static const struct {
    const char *techniques, *sentence;
} methods[] = {
    {" last-square ", TR_LATER("Just one square there is left to fill. What is missing?")},
    {" hidden-single ",
     TR_LATER("What is still missing there? Try each one in the empty squares. One fits in only one place.")},
    {" pointing claiming common-peer ",
     TR_LATER("Something that is missing there has only a few places left. Whichever it takes, which squares "
              "elsewhere can it not go in?")},
    {" naked-pair ", TR_LATER("Pencil in what could go in each empty square there. Two squares have the same two "
                              "choices, so the others cannot use those.")},
    {" naked-triple naked-quad ", TR_LATER("Pencil in what could go in each empty square there. A few squares use up "
                                           "their choices between them, so the others cannot have those.")},
    {" hidden-pair ", TR_LATER("Pencil in what could go in each empty square there. Two choices fit only in the same "
                               "two squares, so nothing else can go in those.")},
    {" hidden-triple hidden-quad ", TR_LATER("Pencil in what could go in each empty square there. A few choices fit "
                                             "only in the same few squares, so nothing else can go in those.")},
    {" x-wing swordfish jellyfish ", TR_LATER("They all need the same thing, and its places in them line up. Where "
                                              "else can it then not go?")},
    {" cage-last-square ", TR_LATER("Just one square there is left to fill. What would make the cage's small number?")},
    {" one-combination ", TR_LATER("Which numbers could make the cage's small number? Only one set of them works.")},
    {" cage-combinations ",
     TR_LATER("List the ways to make the cage's small number. Then see what each square cannot be.")},
    {" cage-pointing ", TR_LATER("List the ways to make the cage's small number. They all use one same number. Which "
                                 "squares outside the cage can then not have it?")},
    {" cage-claiming ", TR_LATER("One missing number there fits only inside one cage. How can that cage use it?")},
    {" rule-of-45 innies-and-outies line-sum ",
     TR_LATER("What must all the numbers there add up to? Compare that with what the cages there add up to.")},
    {" line-product ",
     TR_LATER("What do all the numbers there make when you multiply them? Compare that with the cages there.")},
    {" parity ", TR_LATER("Is the total of all the numbers there odd or even? And the total of each cage?")},
    {" sign sign-chain sign-fork ",
     TR_LATER("Follow the signs there. Which numbers are too big or too small for each square?")},
    {" extreme-clue ", TR_LATER("How many numbers does it take to make its clue? What does that tell you?")},
    {" block-distance ", TR_LATER("How many numbers could add up to its clue? That tells you how far apart its blocks "
                                  "can be.")},
    {" digit-sets ", TR_LATER("Which numbers could go between its blocks, and which must stay outside?")},
    {" block-pairs line-logic ", TR_LATER("Try the ways to fit its two blocks and its numbers. What never works?")},
    {" what-if long-what-if forcing-chain ",
     TR_LATER("Pencil in what could go there. Try one choice lightly, and follow it to see what happens.")},
};

static const char *how_to_look(const Words *words, const char *technique, StringPool *pool) {
    const char *spaced = pool_printf(pool, " %s ", technique);
    for (size_t i = 0; i < G_N_ELEMENTS(methods); i++)
        if (g_strrstr(methods[i].techniques, spaced))
            return TR(words, methods[i].sentence);
    return TR(words, "Pencil in what could go in each empty square there. Together, they rule something out.");
}

static const char *look_at(const Words *words, const char *place, StringPool *pool) {
    /* TRANSLATORS: such as "row 4", or "the box that starts at row 1, column 4". */
    return pool_printf(pool, TR_CONTEXT(words, "for a child", "Look at %s."), place);
}

static Nudge nudge_at_square(const Words *words, const Grid *givens, int square, const char *how, StringPool *pool) {
    const char *where = look_at(words, place_of_square(words, givens->shape, square, pool), pool);
    Nudge nudge = {.text = join_texts(words, pool, JOINT_SENTENCES, where, how)};
    set_add(&nudge.area, square);
    return nudge;
}

static const char *where_to_look(const Words *words, const Grid *givens, const Step *step, const SquareSet *area,
                                 StringPool *pool) {
    if (set_count(area) == 1)
        return look_at(words, place_of_square(words, givens->shape, set_next(area, 0), pool), pool);
    if (!step->base_count || step->base_count > MOST_NAMED_UNITS || step->chain_length)
        return TR(words, "Look at the highlighted squares.");
    const char *places[MOST_NAMED_UNITS];
    for (int i = 0; i < step->base_count; i++)
        places[i] = place_of_unit(words, givens, step->base[i], pool);
    return look_at(words, join_list(words, pool, JOINT_AND, places, step->base_count), pool);
}

static Nudge nudge_of_step(const Words *words, const Grid *givens, const Step *step, StringPool *pool) {
    if (step->technique == TECHNIQUE_REVEAL)
        return nudge_at_square(words, givens, step->place.square, how_to_look(words, "what-if", pool), pool);
    const char *technique = kind_of(givens)->technique_names[step->technique];
    if (g_str_equal(technique, "naked-single")) {
        const char *how =
            /* TRANSLATORS: "its row, column and box". */
            pool_printf(pool, TR(words, "What can that square not be? Check %s. Only one choice is left."),
                        own_units_term(words, givens, step->place.square));
        return nudge_at_square(words, givens, step->place.square, how, pool);
    }
    /* A line has two blocks, so a block never has only one place. */
    bool is_for_block = g_str_equal(technique, "hidden-single") && step->place.value == shape_block(givens->shape);
    const char *how =
        is_for_block ? TR(words, "Which of its squares could still be blocks?") : how_to_look(words, technique, pool);
    Nudge nudge = {.area = hint_area(givens, step)};
    nudge.text = join_texts(words, pool, JOINT_SENTENCES, where_to_look(words, givens, step, &nudge.area, pool), how);
    return nudge;
}

/* Of the steps that lead to the next square, only the first holds without the others. */
Nudge nudge_for(const Words *words, const Analysis *puzzle, const Grid *position, StringPool *pool) {
    if (grid_is_full(position))
        return (Nudge){0};
    LocatedGrid located = {.cells = *position, .givens = puzzle->givens, .symbols = symbols_usual(position->shape)};
    Verdict verdict = {.solutions = SOLUTIONS_UNIQUE, .solution = puzzle->solution, .position = *position};
    g_autoptr(GArray) steps = hints_find(&located, &verdict, NULL, false);
    const Step *step = &g_array_index(steps, Step, 0);
    Nudge nudge = nudge_of_step(words, &puzzle->givens, step, pool);
    if (step->technique != TECHNIQUE_REVEAL)
        nudge.technique = technique_title(words, position->shape, step->technique);
    return nudge;
}
