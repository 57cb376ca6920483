#include "lesson/ideas.h"

#include "base/joints.h"
#include "engine/kinds.h"
#include "report/names.h"

/* What stands for %1$s in an idea. */
typedef enum { TERM_UNIT, TERM_TOTAL, TERM_PRODUCT } Term;

typedef struct {
    const char *technique;
    Manner manner;
    Term term;
    const char *text;
} Idea;

const char *const lesson_names[] = {RULES_LESSON,
                                    "last-square",
                                    "hidden-single",
                                    "naked-single",
                                    "pointing",
                                    "claiming",
                                    "naked-pair",
                                    "hidden-pair",
                                    "naked-triple",
                                    "hidden-triple",
                                    "naked-quad",
                                    "hidden-quad",
                                    "x-wing",
                                    "swordfish",
                                    "jellyfish",
                                    "skyscraper",
                                    "kite",
                                    "turbot-fish",
                                    "xy-wing",
                                    "xyz-wing",
                                    "w-wing",
                                    "unique-rectangle",
                                    "bug",
                                    "common-peer",
                                    "leftovers",
                                    "cage-last-square",
                                    "one-combination",
                                    "cage-combinations",
                                    "cage-pointing",
                                    "cage-claiming",
                                    "rule-of-45",
                                    "innies-and-outies",
                                    "line-sum",
                                    "line-product",
                                    "parity",
                                    "sign",
                                    "sign-chain",
                                    "sign-fork",
                                    "extreme-clue",
                                    "block-distance",
                                    "digit-sets",
                                    "block-pairs",
                                    "line-logic",
                                    "what-if",
                                    NULL};

static const Idea ideas[] = {
    {"last-square", SHOW_LAST_SQUARE, TERM_UNIT,
     /* TRANSLATORS: 1 is "a row, column or box". */
     TR_LATER("Look for %1$s with just one empty square. Go through the numbers in order until you come to the one "
              "that is missing. It goes in the empty square.")},
    {"hidden-single", SHOW_ONLY_PLACE, TERM_UNIT,
     /* TRANSLATORS: 1 is "a row, column or box". */
     TR_LATER("Pick %1$s, and a number that it still needs. Try that number in each of its empty squares, and rule out "
              "those where it would clash. If just one square is left, the number goes there.")},
    {"naked-single", SHOW_ONLY_VALUE, TERM_UNIT,
     /* TRANSLATORS: 1 is "a row, column or box". */
     TR_LATER("Pick an empty square, and try each number in it. Rule out every number that already shares %1$s with "
              "the square. If just one number is left, write it in.")},
    {"pointing", SHOW_VALUES, TERM_UNIT,
     TR_LATER(
         "Sometimes all the places for a number in one box lie in the same line. You cannot tell yet which of them it "
         "takes, but the line will get that number inside this box. So rule it out of the rest of the line.")},
    {"claiming", SHOW_VALUES, TERM_UNIT,
     TR_LATER("Sometimes all the places for a number in one line lie in the same box. The line must have that number, "
              "so it claims the one that the box has to give. Rule it out of the rest of the box.")},
    {"naked-pair", SHOW_VALUES, TERM_UNIT,
     /* TRANSLATORS: 1 is "a row, column or box". */
     TR_LATER("Look in %1$s for two squares that have the same two pencil marks and no others. One square will take "
              "one of those numbers, and the other square the other. Both are used up, so rule them out of the other "
              "squares there.")},
    {"hidden-pair", SHOW_VALUES, TERM_UNIT,
     /* TRANSLATORS: 1 is "a row, column or box". */
     TR_LATER("Look in %1$s for two numbers that fit only in the same two squares. The two numbers need both squares, "
              "which leaves no room for anything else. So cross out the other pencil marks in those two squares.")},
    {"naked-triple", SHOW_VALUES, TERM_UNIT,
     /* TRANSLATORS: 1 is "a row, column or box". */
     TR_LATER(
         "Look in %1$s for three squares that have only three different pencil marks between them; a square need not "
         "have all three. Those squares will use up the three numbers. So rule them out of the other squares there.")},
    {"hidden-triple", SHOW_VALUES, TERM_UNIT,
     /* TRANSLATORS: 1 is "a row, column or box". */
     TR_LATER(
         "Look in %1$s for three numbers that fit only in the same three squares; a number need not fit in all three. "
         "The three numbers need all three squares. So cross out the other pencil marks in those squares.")},
    {"naked-quad", SHOW_VALUES, TERM_UNIT,
     /* TRANSLATORS: 1 is "a row, column or box". */
     TR_LATER(
         "Look in %1$s for four squares that have only four different pencil marks between them; a square need not "
         "have all four. Those squares will use up the four numbers. So rule them out of the other squares there.")},
    {"hidden-quad", SHOW_VALUES, TERM_UNIT,
     /* TRANSLATORS: 1 is "a row, column or box". */
     TR_LATER("Look in %1$s for four numbers that fit only in the same four squares; a number need not fit in all "
              "four. The four numbers need all four squares. So cross out the other pencil marks in those squares.")},
    {"x-wing", SHOW_VALUES, TERM_UNIT,
     TR_LATER("Find two rows in which a number has just two places, in the same two columns, like the corners of a "
              "rectangle. The number will take two opposite corners, so both columns get it there, and you can rule it "
              "out of the rest of them. It works with rows and columns swapped, too.")},
    {"swordfish", SHOW_VALUES, TERM_UNIT,
     TR_LATER("Find three rows in which a number fits only in the same three columns. Each row must put it in a "
              "different one, so all three columns get it in those rows, and you can rule it out of the rest of them. "
              "It works with rows and columns swapped, too.")},
    {"jellyfish", SHOW_VALUES, TERM_UNIT,
     TR_LATER("Find four rows in which a number fits only in the same four columns. Each row must put it in a "
              "different one, so all four columns get it in those rows, and you can rule it out of the rest of them. "
              "It works with rows and columns swapped, too.")},
    {"skyscraper", SHOW_CHAIN, TERM_UNIT,
     /* TRANSLATORS: 1 is "a row, column or box". */
     TR_LATER("Find two rows, or two columns, that each have just two places for a number, like two towers that stand "
              "on the same ground. Their feet cannot both hold the number, so at least one of their tops does. Rule it "
              "out of any square that shares %1$s with each top.")},
    {"kite", SHOW_CHAIN, TERM_UNIT,
     /* TRANSLATORS: 1 is "a row, column or box". */
     TR_LATER("Find a row and a column that each have just two places for a number, like two strings with one end of "
              "each tied together. The tied ends would clash, so at least one of the loose ends holds the number. Rule "
              "it out of any square that shares %1$s with each loose end.")},
    {"turbot-fish", SHOW_CHAIN, TERM_UNIT,
     /* TRANSLATORS: 1 is "a row, column or box". */
     TR_LATER("Find %1$s with just two places for a number, and then another, where one place of the first clashes "
              "with one of the second. Those two cannot both hold the number, so at least one of the two far ends "
              "does. Rule it out of any square that would clash with each far end.")},
    {"xy-wing", SHOW_WING, TERM_UNIT,
     /* TRANSLATORS: 1 is "a row, column or box". */
     TR_LATER("Start from a square with two pencil marks. If one of them forces a number into a second square, and the "
              "other forces the same number into a third, one of those two wings holds it either way. Rule it out of "
              "any square that shares %1$s with each wing.")},
    {"xyz-wing", SHOW_WING, TERM_UNIT,
     /* TRANSLATORS: 1 is "a row, column or box". */
     TR_LATER("Start from a square with three pencil marks. If two of them each force the third number into a "
              "different square, then one of these three squares holds that number whatever happens. Rule it out of "
              "any square that shares %1$s with all three.")},
    {"w-wing", SHOW_LINKED_PAIRS, TERM_UNIT,
     /* TRANSLATORS: 1 is "a row, column or box". */
     TR_LATER("Find two squares, well apart, with the same two pencil marks. If they both took the first number, and "
              "that left it no place in %1$s, then at least one of them is the second number. Rule that one out of any "
              "square that would clash with each of them.")},
    {"unique-rectangle", SHOW_VALUES, TERM_UNIT,
     TR_LATER("A proper puzzle has just one answer. If four squares that began empty made a rectangle in two boxes, "
              "and held only two numbers, those numbers could swap and there would be two answers. So cross out any "
              "pencil mark that would lead to that.")},
    {"bug", SHOW_ALL_MARKS, TERM_UNIT,
     TR_LATER("Near the end, every empty square may have two pencil marks, except for one that has three. One of those "
              "three is pencilled three times in that square's row, and without it the puzzle could not have exactly "
              "one answer. So that is the number to write.")},
    {"common-peer", SHOW_VALUES, TERM_UNIT,
     /* TRANSLATORS: 1 is "a row, column or box". */
     TR_LATER("Find all the places where a number can go in one part of the grid. Then look for a square that shares "
              "%1$s with every one of them. Whichever place the number takes, it would clash with that square, so rule "
              "it out there.")},
    {"leftovers", SHOW_SQUARES, TERM_UNIT,
     TR_LATER("A few whole rows, or columns, hold the same numbers as that many regions. Lay the regions over the "
              "lines: the squares that stick out must hold the same numbers as the squares that are left uncovered. So "
              "a number that is impossible in one group is impossible in the other.")},
    {"cage-last-square", SHOW_SQUARES, TERM_UNIT,
     TR_LATER("When a cage has just one empty square, its small number tells you what is missing. Work out which "
              "number makes it, together with those that are in the cage already. A cage of one square simply holds "
              "its own number.")},
    {"one-combination", SHOW_CAGE_DIGITS, TERM_UNIT,
     TR_LATER("Some cages can be made with only one set of numbers: two squares that add up to 3 must hold 1 and 2. "
              "You may not know their order yet, but you know that nothing else goes there. Cross out the other pencil "
              "marks in the cage.")},
    {"cage-combinations", SHOW_CAGE_DIGITS, TERM_UNIT,
     TR_LATER("List the ways to make a cage's small number with the pencil marks that its squares still have. A pencil "
              "mark that is part of none of those ways cannot be right. Cross it out.")},
    {"cage-pointing", SHOW_VALUES, TERM_UNIT,
     TR_LATER("Sometimes every way to fill a cage puts a certain number in the same row, column or other part of the "
              "grid. You do not know its square yet, but the cage has used it up there. So rule it out of the squares "
              "there that are outside the cage.")},
    {"cage-claiming", SHOW_VALUES, TERM_UNIT,
     TR_LATER("Sometimes all the places for a number in one part of the grid lie in the same cage, so the cage must "
              "hold that number. Keep only the ways to fill the cage that use it. Cross out the pencil marks that are "
              "in none of those.")},
    {"rule-of-45", SHOW_SQUARES, TERM_TOTAL,
     /* TRANSLATORS: 1 is a number. */
     TR_LATER("Every row, column and box adds up to %1$s, because it has each number once. Add up the cages that fill "
              "one of them, all but a square, or with one square sticking out. The difference between the two totals "
              "is that square's number.")},
    {"innies-and-outies", SHOW_SQUARES, TERM_TOTAL,
     /* TRANSLATORS: 1 is a number. */
     TR_LATER("Every row, column and box adds up to %1$s. Compare that with the cages there, and the difference is the "
              "total of the squares that are left over inside (innies) or that stick out (outies). Treat those squares "
              "as a new cage with that total.")},
    {"line-sum", SHOW_SQUARES, TERM_TOTAL,
     /* TRANSLATORS: 1 is a number. */
     TR_LATER(
         "Every row and column adds up to %1$s, because it has each number once. Take away the cages whose totals you "
         "know, and what remains is the total of the other squares. Keep only the pencil marks that can make it.")},
    {"line-product", SHOW_SQUARES, TERM_PRODUCT,
     /* TRANSLATORS: 1 is a number. */
     TR_LATER("The numbers of every row and column multiply to %1$s, because it has each number once. Divide by the "
              "cages whose products you know, and what remains is the product of the other squares. Keep only the "
              "pencil marks that can make it.")},
    {"parity", SHOW_SQUARES, TERM_TOTAL,
     /* TRANSLATORS: 1 is a number. */
     TR_LATER("Every row and column adds up to %1$s. You can often tell whether a cage's total is odd or even without "
              "knowing its numbers: two numbers that differ by 1 always add up to an odd number. That tells you "
              "whether the squares that are left over are odd or even.")},
    {"sign", SHOW_BOUNDS, TERM_UNIT,
     TR_LATER(
         "A sign points to the smaller of two numbers. So the smaller square cannot hold the highest number, and the "
         "larger square cannot hold 1. Once one of the two is filled in, you can rule out still more from the other.")},
    {"sign-chain", SHOW_BOUNDS, TERM_UNIT,
     TR_LATER("Signs that follow one another make a staircase, on which each square is at least one higher than the "
              "one before. Start from the lowest or the highest number that one end can be, and count along the "
              "stairs. Cross out whatever is too low or too high.")},
    {"sign-fork", SHOW_BOUNDS, TERM_UNIT,
     TR_LATER("Look for a square that is larger than two neighbours in the same line, or smaller than both. Those two "
              "must differ, so they cannot both take the lowest, or the highest, number that they have. The square "
              "between them has to leave room for both.")},
    {"extreme-clue", SHOW_SQUARES, TERM_TOTAL,
     /* TRANSLATORS: 1 is a number. */
     TR_LATER("All the numbers of a line add up to %1$s. If that is its clue, every number must lie between the two "
              "blocks. So the blocks go at the two ends.")},
    {"block-distance", SHOW_BLOCKS, TERM_UNIT,
     TR_LATER("A clue tells you how far apart the two blocks can be: a small total needs few squares between them, and "
              "a large total needs many. Try a block in each square, and see whether the other one has a place at such "
              "a distance. If not, that square is no block.")},
    {"digit-sets", SHOW_SQUARES, TERM_UNIT,
     TR_LATER("Once you know where a line's two blocks are, list the ways to make its clue with the squares between "
              "them. A number that is in none of the ways cannot go between the blocks. A number that is in all of "
              "them cannot go outside.")},
    {"block-pairs", SHOW_BLOCKS, TERM_UNIT,
     TR_LATER(
         "Try each pair of squares where a line's two blocks could go. For each pair, see which numbers would make the "
         "clue between them, and which would be left for outside. Cross out any pencil mark that no pair allows.")},
    {"line-logic", SHOW_BLOCKS, TERM_UNIT,
     TR_LATER("Write out every way to fill one whole line that fits its clue and its pencil marks. There are often "
              "only a few. A pencil mark that is in none of them cannot be right, so cross it out.")},
    {"what-if", SHOW_SUPPOSITION, TERM_UNIT,
     TR_LATER("Pick a pencil mark, and suppose for a moment that it is right. Follow what that does to its row and "
              "column, and to the lines that they cross. If some line can then no longer be filled, the mark was "
              "wrong, so cross it out.")},
    {.technique = "x-chain", .manner = SHOW_CHAIN},
    {.technique = "xy-chain", .manner = SHOW_CHAIN},
    {.technique = "alternating-chain", .manner = SHOW_CHAIN},
    {.technique = "forcing-chain", .manner = SHOW_SUPPOSITION},
    {.technique = "long-what-if", .manner = SHOW_SUPPOSITION},
};

/* These come first where a grid has regions in place of boxes. */
static const Idea ideas_for_regions[] = {
    {"pointing", SHOW_VALUES, TERM_UNIT,
     TR_LATER(
         "Sometimes all the places for a number in one region lie in the same line. You cannot tell yet which of them "
         "it takes, but the line will get that number inside this region. So rule it out of the rest of the line.")},
    {"claiming", SHOW_VALUES, TERM_UNIT,
     TR_LATER("Sometimes all the places for a number in one line lie in the same region. The line must have that "
              "number, so it claims the one that the region has to give. Rule it out of the rest of the region.")},
};

static const Idea *idea_of(Shape shape, int technique) {
    static const Idea unknown = {.manner = SHOW_VALUES};
    const char *name = kind_by_id((KindId)shape.kind)->technique_names[technique];
    for (size_t i = 0; shape_has(shape, RULE_REGIONS) && i < G_N_ELEMENTS(ideas_for_regions); i++)
        if (g_str_equal(ideas_for_regions[i].technique, name))
            return &ideas_for_regions[i];
    for (size_t i = 0; i < G_N_ELEMENTS(ideas); i++)
        if (g_str_equal(ideas[i].technique, name))
            return &ideas[i];
    return &unknown;
}

Manner idea_manner(Shape shape, int technique) {
    return idea_of(shape, technique)->manner;
}

static const char *term_text(const Words *words, Shape shape, Term term, StringPool *pool) {
    if (term == TERM_UNIT)
        return any_unit_term(words, shape);
    int result = 1;
    for (int digit = 2; digit <= shape_digits(shape); digit++)
        result = term == TERM_TOTAL ? result + digit : result * digit;
    return pool_printf(pool, "%d", result);
}

/* The rule of 45 is named for the total of the usual grid. */
static const char *remark_on_name(const Words *words, const Idea *idea, const char *term, StringPool *pool) {
    if (!g_str_equal(idea->technique, "rule-of-45") || g_str_equal(term, "45"))
        return NULL;
    /* TRANSLATORS: a number. */
    return pool_printf(pool, TR(words, "The name comes from the 9×9 grid, where the total is 45; here it is %s."),
                       term);
}

const char *idea_text(const Words *words, Shape shape, int technique, StringPool *pool) {
    const Idea *idea = idea_of(shape, technique);
    if (!idea->text)
        return NULL;
    const char *term = term_text(words, shape, idea->term, pool);
    return join_texts(words, pool, JOINT_SENTENCES, pool_printf(pool, TR(words, idea->text), term),
                      remark_on_name(words, idea, term, pool));
}
