#include "book/labels.h"

#include "book/dates.h"
#include "report/terms.h"

char *label_of_answer(const BookOptions *options, guint puzzle) {
    /* TRANSLATORS: above the answer to the puzzle of this number. No other digit may come before the number. */
    return g_strdup_printf(TR(options->words, "Answer %d"), book_number(options, puzzle));
}

char *label_above_grid(const BookPlan *plan, const Section *section, guint puzzle, bool names_level) {
    const BookOptions *options = plan->options;
    if (options->captions)
        return g_strdup(options->captions[puzzle].label);
    if (section->is_answers)
        return label_of_answer(options, puzzle);
    int number = book_number(options, puzzle);
    if (!names_level)
        /* TRANSLATORS: above a grid, so keep it short. */
        return g_strdup_printf(TR(options->words, "Puzzle %d"), number);
    const char *level = level_title(options->words, book_plan_puzzle(plan, puzzle)->grade.level);
    /* TRANSLATORS: a puzzle's number and level. No other digit may come before the number. */
    return g_strdup_printf(TR(options->words, "Puzzle %d · %s"), number, level);
}

char *label_below_grid(const BookPlan *plan, const Section *section, guint puzzle) {
    const BookOptions *options = plan->options;
    if (options->captions)
        return g_strdup(options->captions[puzzle].note);
    if (section->is_answers || !options->has_answers)
        return NULL;
    /* TRANSLATORS: under a grid, so keep it short. */
    return g_strdup_printf(TR(options->words, "Answer: page %d"), plan->answer_pages[puzzle]);
}

const char *label_of_run(const BookOptions *options, guint first, guint count, StringPool *pool) {
    const Words *words = options->words;
    guint last = first + count - 1;
    if (count == 1 && !options->first_day)
        return TR(words, "One puzzle");
    if (!options->first_day)
        return pool_printf(pool, TR(words, "Puzzles %d to %d"), book_number(options, first),
                           book_number(options, last));
    g_autofree char *from = dates_name_briefly(options, first);
    if (count == 1)
        return g_string_chunk_insert(pool, from);
    g_autofree char *to = dates_name_briefly(options, last);
    /* TRANSLATORS: a chapter's days, such as "1 January to 31 January". */
    return pool_printf(pool, TR_CONTEXT(words, "two dates", "%s to %s"), from, to);
}

const char *label_of_opener(const Words *words, const Section *section) {
    return section->is_answers ? TR_CONTEXT(words, "heading", "Answers") : section->chapter->name;
}

const char *label_for_date(const Words *words) {
    return TR(words, "Date: ______________");
}

const char *label_pair_format(const Words *words) {
    /* TRANSLATORS: a title and a chapter, or "Puzzle 1" and a pupil's name. Keep them in this order. In Arabic use a
     * hyphen: LibreOffice may garble a line with a middle dot. */
    return TR_CONTEXT(words, "two labels", "%s · %s");
}
