#include "report/doppelblock/explain.h"

#include "engine/core/bits.h"
#include "engine/doppelblock/ladder.h"

/* A longer list would be harder to read than to work out. */
enum { MOST_LISTED_CONSEQUENCES = 8, MOST_LISTED_SUMS = 6 };

static int largest_digit(Phrases phrases) {
    return shape_digits(phrases.located->cells.shape);
}

/* Every step but a square's only option is about one line. */
static const char *line_name(Phrases phrases, const Step *step, UnitRole role) {
    return phrase_unit(phrases, step->base[0], role);
}

static int line_clue(Phrases phrases, const Step *step) {
    const Grid *givens = &phrases.located->givens;
    Unit line = step->base[0];
    return grid_clue(givens, line.type == UNIT_ROW ? line.index : givens->shape.size + line.index);
}

/* The line's name for a sentence that begins "Row 4's clue is". */
static const char *clue_owner(Phrases phrases, const Step *step) {
    static const char *const names[] = {
        /* TRANSLATORS: it stands only in the sentences with "%s's clue is", so give it the form that they need. */
        [UNIT_ROW] = TR_CONTEXT_LATER("owner of a clue", "Row %d"),
        /* TRANSLATORS: it stands only in the sentences with "%s's clue is", so give it the form that they need. */
        [UNIT_COLUMN] = TR_CONTEXT_LATER("owner of a clue", "Column %d"),
    };
    Unit line = step->base[0];
    const char *name =
        pool_printf(phrases.pool, TR_CONTEXT(phrases.words, "owner of a clue", names[line.type]), line.index + 1);
    return phrase_unit_called(phrases, line, name);
}

static const char *explain_extreme_clue(Phrases phrases, const Step *step) {
    return pool_printf(
        phrases.pool,
        /* TRANSLATORS: a row or column; its clue; a square. */
        TR(phrases.words, "%s's clue is %d, the most possible, so its blocks are at both ends: %s is a block."),
        clue_owner(phrases, step), line_clue(phrases, step), phrase_square(phrases, step->place.square));
}

static const char *explain_only_option(Phrases phrases, const Step *step) {
    return pool_printf(phrases.pool,
                       /* TRANSLATORS: a square; "a 7" or "a block". */
                       TR(phrases.words, "%s can only be %s: its row and column rule out everything else."),
                       phrase_square(phrases, step->place.square), phrase_a_value(phrases, step->place.value));
}

static const char *explain_only_place(Phrases phrases, const Step *step) {
    const char *line = line_name(phrases, step, AFTER_OPENING_IN);
    const char *square = phrase_square(phrases, step->place.square);
    if (step->place.value == shape_block(phrases.located->cells.shape))
        return pool_printf(phrases.pool,
                           /* TRANSLATORS: a row or column; a square. */
                           TR(phrases.words, "In %s, just two squares can still be blocks, and %s is one of them."),
                           line, square);
    const char *a_value = phrase_a_value(phrases, step->place.value);
    /* TRANSLATORS: a row or column; a square; a digit with its article, "a 7". */
    return pool_printf(phrases.pool, TR(phrases.words, "In %s, only %s can hold %s."), line, square, a_value);
}

/* It takes the fewest digits to reach a sum when they are the largest. */
static int fewest_digits_for(int sum, int largest) {
    int count = 0;
    int reached = 0;
    while (reached < sum) {
        reached += largest - count;
        count++;
    }
    return count;
}

/* The most digits fit within a sum when they are 1, 2, 3 and so on. */
static int most_digits_for(int sum) {
    int count = 0;
    int reached = 0;
    while (reached + count + 1 <= sum) {
        count++;
        reached += count;
    }
    return count;
}

static const char *explain_block_distance(Phrases phrases, const Step *step) {
    const char *owner = clue_owner(phrases, step);
    int clue = line_clue(phrases, step);
    if (clue == 0)
        /* TRANSLATORS: a row or column; its clue, which is 0. */
        return pool_printf(phrases.pool, TR(phrases.words, "%s's clue is %d, so its blocks touch."), owner, clue);
    int fewest = fewest_digits_for(clue, largest_digit(phrases));
    int most = most_digits_for(clue);
    if (fewest == most)
        return pool_printf(phrases.pool,
                           /* TRANSLATORS: a row or column; its clue; a number of squares. */
                           TR_PLURAL(phrases.words, "%s's clue is %d, which takes %d square between the blocks.",
                                     "%s's clue is %d, which takes %d squares between the blocks.", most),
                           owner, clue, most);
    return pool_printf(
        phrases.pool,
        /* TRANSLATORS: a row or column; its clue; the fewest squares; the most, which choose the form. */
        TR_PLURAL(phrases.words, "%s's clue is %d, which takes %d to %d squares between the blocks.",
                  "%s's clue is %d, which takes %d to %d squares between the blocks.", most),
        owner, clue, fewest, most);
}

static int sum_of(unsigned digits) {
    int sum = 0;
    while (digits)
        sum += take_bit(&digits) + 1;
    return sum;
}

/* "1+2+3" */
static const char *written_sum(StringPool *pool, unsigned digits) {
    const char *text = pool_printf(pool, "%d", take_bit(&digits) + 1);
    while (digits)
        text = pool_printf(pool, "%s+%d", text, take_bit(&digits) + 1);
    return text;
}

/* The ways to make a line's clue: "1+2+3 or 2+4". Where there are many, just the total. */
static const char *what_blocks_enclose(Phrases phrases, const Step *step) {
    const char *owner = clue_owner(phrases, step);
    int clue = line_clue(phrases, step);
    unsigned all_digits = (1U << largest_digit(phrases)) - 1;
    const char *sums[MOST_LISTED_SUMS];
    int count = 0;
    for (unsigned digits = 1; digits <= all_digits; digits++) {
        if (sum_of(digits) != clue)
            continue;
        if (count == MOST_LISTED_SUMS)
            return pool_printf(
                phrases.pool,
                /* TRANSLATORS: a row or column; its clue. */
                TR(phrases.words, "%1$s's clue is %2$d, so its blocks enclose digits that add up to %2$d."), owner,
                clue);
        sums[count++] = left_to_right(phrases.words, phrases.pool, written_sum(phrases.pool, digits));
    }
    if (!count)
        /* TRANSLATORS: a row or column; its clue, which is 0. */
        return pool_printf(phrases.pool, TR(phrases.words, "%s's clue is %d, so its blocks enclose nothing."), owner,
                           clue);
    const char *list = join_list(phrases.words, phrases.pool, JOINT_OR, sums, count);
    /* TRANSLATORS: a row or column; its clue; the ways to make that, such as "1+2+3 or 2+4". */
    return pool_printf(phrases.pool, TR(phrases.words, "%s's clue is %d, so its blocks enclose %s."), owner, clue,
                       list);
}

static const char *what_to_try(Phrases phrases, const Step *step) {
    if (step->technique == DIGIT_SETS)
        return pool_printf(
            phrases.pool,
            /* TRANSLATORS: two squares, "B2 and E2". */
            TR(phrases.words, "The blocks are %s: see which digits fit between them, and which must go outside."),
            phrase_squares(phrases, &step->pattern));
    if (step->technique == BLOCK_PAIRS)
        return TR(phrases.words, "Try each pair of squares for the blocks, with the other digits outside them.");
    return TR(phrases.words, "Try each way to fill the whole line, with the options that are left.");
}

/* The techniques that narrow one line down. */
static const char *explain_line(Phrases phrases, const Step *step) {
    if (line_clue(phrases, step) == NO_CLUE)
        return pool_printf(
            phrases.pool,
            TR(phrases.words,
               /* TRANSLATORS: a row or column, after in. */
               "Try each way to fit two blocks and every digit into %s, with the options that are left."),
            line_name(phrases, step, AFTER_IN));
    if (step->technique == BLOCK_DISTANCE)
        return explain_block_distance(phrases, step);
    return phrase_join(phrases, JOINT_SENTENCES, what_blocks_enclose(phrases, step), what_to_try(phrases, step));
}

/* The squares that a supposition decides, which follow it in the chain; NULL if it decides none. */
static const char *what_if_consequences(Phrases phrases, const Step *step) {
    int count = step->chain_length - 1;
    if (!count)
        return NULL;
    int listed = MIN(count, MOST_LISTED_CONSEQUENCES);
    const char *items[MOST_LISTED_CONSEQUENCES];
    for (int i = 0; i < listed; i++) {
        const char *square = phrase_square(phrases, step->chain[i + 1].square);
        const char *a_value = phrase_a_value(phrases, step->chain[i + 1].value);
        items[i] = pool_printf(phrases.pool,
                               /* TRANSLATORS: a square and what it becomes, "B2 a 7", in the list after "then make". */
                               TR_CONTEXT(phrases.words, "square and its value", "%s %s"), square, a_value);
    }
    const char *list = join_list(phrases.words, phrases.pool, JOINT_AND, items, listed);
    if (listed < count)
        return pool_printf(
            phrases.pool,
            /* TRANSLATORS: a list such as "B2 a 7, C2 a block and D2 a 1". "Its" is the supposed square's. */
            TR(phrases.words, "Its row and column, and those that they affect, then make %s, and more."), list);
    return pool_printf(phrases.pool,
                       /* TRANSLATORS: "B2 a 7", or a list of such items. "Its" is the supposed square's. */
                       TR_PLURAL(phrases.words, "Its row and column, and those that they affect, then make %s.",
                                 "Its row and column, and those that they affect, then make %s.", listed),
                       list);
}

static const char *explain_what_if(Phrases phrases, const Step *step) {
    const char *square = phrase_square(phrases, step->chain[0].square);
    const char *a_value = phrase_a_value(phrases, step->chain[0].value);
    /* TRANSLATORS: a square; "a 7" or "a block". */
    const char *text = pool_printf(phrases.pool, TR_CONTEXT(phrases.words, "with an article", "Suppose that %s is %s."),
                                   square, a_value);
    text = phrase_join(phrases, JOINT_SENTENCES, text, what_if_consequences(phrases, step));
    const char *dead_end = pool_printf(phrases.pool,
                                       /* TRANSLATORS: a row or column. */
                                       TR(phrases.words, "Followed through, that leaves no way to fill %s."),
                                       line_name(phrases, step, AS_OBJECT));
    return phrase_join(phrases, JOINT_SENTENCES, text, dead_end);
}

const char *doppelblock_explain(Phrases phrases, const Step *step) {
    switch ((DoppelblockTechnique)step->technique) {
    case EXTREME_CLUE:
        return explain_extreme_clue(phrases, step);
    case ONLY_CANDIDATE:
        return explain_only_option(phrases, step);
    case ONLY_PLACE:
        return explain_only_place(phrases, step);
    case WHAT_IF:
    case LONG_WHAT_IF:
        return explain_what_if(phrases, step);
    default:
        return explain_line(phrases, step);
    }
}
