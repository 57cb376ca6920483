#include "report/doppelblock/wording.h"

#include "engine/core/bits.h"
#include "engine/doppelblock/doppelblock.h"
#include "engine/doppelblock/ladder.h"
#include "report/findings.h"

#define SAY(...) pool_printf(phrases.pool, __VA_ARGS__)

enum { MOST_CONSEQUENCES = 8, MOST_SUMS = 6 };

static const char *rules(const Words *words, Shape shape, StringPool *pool) {
    return pool_printf(
        pool,
        TR(words,
           "Each row and column holds two blocks and 1 to %d once each. A clue is the sum between its line's blocks."),
        shape.size - 2);
}

/* "1 to 3 squares": how many digits can add up to a clue. */
static const char *lengths_for(Phrases phrases, int size, int clue) {
    int fewest = 0;
    int most = 0;
    for (int sum = 0; sum < clue; fewest++)
        sum += size - 2 - fewest;
    while ((most + 1) * (most + 2) / 2 <= clue)
        most++;
    return fewest == most ? SAY("%d square%s", most, most == 1 ? "" : "s") : SAY("%d to %d squares", fewest, most);
}

/* "1+2+3 or 2+4": the ways to make a clue. Where there are many, just the total. */
static const char *sums_for(Phrases phrases, int size, int clue) {
    const char *sums[MOST_SUMS];
    int count = 0;
    for (unsigned set = 1; set < 1U << (size - 2); set++) {
        int sum = 0;
        for (unsigned left = set; left;)
            sum += take_bit(&left) + 1;
        if (sum != clue)
            continue;
        if (count == MOST_SUMS)
            return SAY("digits that add up to %d", clue);
        sums[count] = "";
        for (unsigned left = set; left;)
            sums[count] = SAY("%s%s%d", sums[count], *sums[count] ? "+" : "", take_bit(&left) + 1);
        count++;
    }
    const char *text = count ? "" : "nothing";
    for (int i = 0; i < count; i++)
        text = SAY("%s%s%s", text, !i ? "" : i < count - 1 ? ", " : " or ", sums[i]);
    return text;
}

static const char *explain_what_if(Phrases phrases, const Step *step, const char *line) {
    const char *text = SAY("Suppose that %s is %s.", phrase_square(phrases, step->chain[0].square),
                           phrase_a_value(phrases, step->chain[0].value));
    int shown = MIN(step->chain_length - 1, MOST_CONSEQUENCES);
    for (int i = 0; i < shown; i++)
        text = SAY("%s%s%s %s%s", text,
                   i ? list_joint(i, shown) : " Its row and column, and those that they affect, then make ",
                   phrase_square(phrases, step->chain[i + 1].square), phrase_a_value(phrases, step->chain[i + 1].value),
                   i < shown - 1                    ? ""
                   : shown < step->chain_length - 1 ? ", and more."
                                                    : ".");
    return SAY("%s Followed through, that leaves no way to fill %s.", text, line);
}

static const char *explain(Phrases phrases, const Step *step) {
    int size = phrases.located->cells.shape.size;
    const char *line = step->base_count ? phrase_unit(phrases, step->base[0]) : "";
    int clue = step->base_count ? grid_clue(&phrases.located->givens, step->base[0].type * size + step->base[0].index)
                                : NO_CLUE;
    const char *square = phrase_square(phrases, step->place.square);
    const char *blocks = phrase_squares(phrases, &step->pattern);
    const char *opening = step->base_count ? SAY("%c%s's clue is %d", g_ascii_toupper(line[0]), line + 1, clue) : "";
    switch ((DoppelblockTechnique)step->technique) {
    case EXTREME_CLUE:
        return SAY("%s, the most possible, so its blocks are at both ends: %s is a block.", opening, square);
    case ONLY_OPTION:
        return SAY("%s can only be %s: its row and column rule out everything else.", square,
                   phrase_a_value(phrases, step->place.value));
    case ONLY_PLACE:
        return step->place.value == size - 1
                   ? SAY("In %s, just two squares can still be blocks, and %s is one of them.", line, square)
                   : SAY("In %s, only %s can hold %s.", line, square, phrase_a_value(phrases, step->place.value));
    case WHAT_IF:
    case LONG_WHAT_IF:
        return explain_what_if(phrases, step, line);
    default:
        break;
    }
    if (clue == NO_CLUE)
        return SAY("Try each way to fit two blocks and every digit into %s, with the options that are left.", line);
    if (step->technique == BLOCK_DISTANCE)
        return clue ? SAY("%s, which takes %s between the blocks.", opening, lengths_for(phrases, size, clue))
                    : SAY("%s, so its blocks touch.", opening);
    opening = SAY("%s, so its blocks enclose %s.", opening, sums_for(phrases, size, clue));
    if (step->technique == DIGIT_SETS)
        return SAY("%s The blocks are %s: see which digits fit between them, and which must go outside.", opening,
                   blocks);
    if (step->technique == BLOCK_PAIRS)
        return SAY("%s Try each pair of squares for the blocks, with the other digits outside them.", opening);
    return SAY("%s Try each way to fill the whole line, with the options that are left.", opening);
}

static char *conflict_words(const Words *words, const LocatedGrid *located, const Grid *position) {
    g_autoptr(StringPool) pool = pool_new();
    Phrases phrases = {words, located, pool};
    int size = position->shape.size;
    GString *text = g_string_new("");
    for (int line = 0; line < 2 * size; line++) {
        LineSpan span = line_span(position, line);
        int clue = grid_clue(position, line);
        const char *name = SAY("%s%s", text->len ? ", " : "", phrase_unit(phrases, line_unit(size, line)));
        if (span.blocks > 2)
            g_string_append_printf(text, "%s has a third block", name);
        else if (span.sum != NO_CLUE && clue != NO_CLUE && span.sum != clue)
            g_string_append_printf(text, "%s adds up to %d instead of %d", name, span.sum, clue);
    }
    g_string_append(text, text->len ? ": a rule is broken" : "a digit repeats in a row or column");
    return g_string_free(text, FALSE);
}

const KindWording doppelblock_wording = {
    .title = TR_LATER("Doppelblock"),
    .rules = rules,
    .advice =
        "Begin with the extremes: a clue of 0 means that the two blocks touch, and the largest clue puts them at the "
        "ends. For any other clue, ask how many digits could add up to it; that tells how far apart its blocks can be.",
    .explain = explain,
    .conflict_words = conflict_words,
};
