#include "report/instructions.h"

#include "base/joints.h"

typedef enum { NUMBERS, PICTURES, COLOURS, OTHER_SYMBOLS } Things;

static Things things_of(const Symbols *symbols) {
    if (symbols->pictures)
        return PICTURES;
    if (symbols->fills)
        return COLOURS;
    return symbols->are_text ? OTHER_SYMBOLS : NUMBERS;
}

static const char *task_of(const Words *words, Shape shape, Things things, Filling filling, StringPool *pool) {
    int highest = shape_digits(shape);
    if (shape.blocks)
        return pool_printf(pool,
                           filling == BY_TYPING
                               ? TR(words, "Type a number from 1 to %d in each square, or # for a block.")
                               : TR(words, "Write a number from 1 to %d in each square, or shade it as a block."),
                           highest);
    if (things == NUMBERS)
        return pool_printf(pool,
                           filling == BY_TYPING ? TR(words, "Type a number from 1 to %d in each empty square.")
                                                : TR(words, "Write a number from 1 to %d in each empty square."),
                           highest);
    if (filling == BY_PASTING)
        return TR(words, "Cut out the pictures. Stick one in each empty square.");
    if (filling == BY_TYPING)
        /* TRANSLATORS: the key is a legend that gives each symbol a number. */
        return TR(words, "Fill each empty square. Pick from its list, or type the number from the key.");
    if (things == PICTURES)
        return TR(words, "Draw a picture in each empty square.");
    return things == COLOURS ? TR(words, "Colour in each empty square.") : TR(words, "Fill each empty square.");
}

/* Whole sentences, so that each can be translated. */
static const char *const once_each[][OTHER_SYMBOLS + 1] = {
    {TR_LATER("Every row and column needs each number once."),
     TR_LATER("Every row and column needs each picture once."),
     TR_LATER("Every row and column needs each colour once."),
     TR_LATER("Every row and column needs each symbol once.")},
    {TR_LATER("Every row, column and box needs each number once."),
     TR_LATER("Every row, column and box needs each picture once."),
     TR_LATER("Every row, column and box needs each colour once."),
     TR_LATER("Every row, column and box needs each symbol once.")},
};

static const struct {
    unsigned rule;
    const char *sentence;
} further_rules[] = {
    /* TRANSLATORS: "Each" is each row and column, and a block is a black square. */
    {RULE_OUTSIDE_SUMS, TR_LATER("Each has two blocks too. The numbers between them add up to the clue outside.")},
    /* TRANSLATORS: it follows "Every row, column and box needs each number once." */
    {RULE_DIAGONALS, TR_LATER("So does each of the two shaded diagonals.")},
    /* TRANSLATORS: it follows "Every row and column needs each number once." */
    {RULE_REGIONS, TR_LATER("So does each shape with a thick outline.")},
    {RULE_SUM_CAGES, TR_LATER("The numbers in a dashed cage are all different, and add up to its small number.")},
    {RULE_ARITHMETIC_CAGES,
     TR_LATER("The numbers in a cage make its small number, using its sign. Start from the biggest.")},
    {RULE_SIGNS, TR_LATER("Each sign points to the smaller number.")},
    {RULE_OVERLAPS, TR_LATER("There are five big grids. A box that two of them share counts in both.")},
};

const char *instructions_for(const Words *words, Shape shape, const Symbols *symbols, Filling filling,
                             StringPool *pool) {
    Things things = shape.blocks ? NUMBERS : things_of(symbols);
    const char *text = join_texts(words, pool, JOINT_SENTENCES, task_of(words, shape, things, filling, pool),
                                  TR(words, once_each[shape_has_boxes(shape)][things]));
    for (size_t i = 0; i < G_N_ELEMENTS(further_rules); i++)
        if (shape_has(shape, further_rules[i].rule))
            text = join_texts(words, pool, JOINT_SENTENCES, text, TR(words, further_rules[i].sentence));
    return text;
}

const char *instructions_after(const char *own, const Words *words, Shape shape, const Symbols *symbols,
                               Filling filling, StringPool *pool) {
    if (own && shape_is_plain(shape))
        return own;
    const char *usual = instructions_for(words, shape, symbols, filling, pool);
    return own ? pool_printf(pool, "%s\n%s", own, usual) : usual;
}
