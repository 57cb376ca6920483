#include "book/survey.h"

#include "report/terms.h"

BookSurvey book_survey(const GArray *puzzles, guint first, guint count) {
    BookSurvey survey = {.lowest = LEVEL_EXTREME, .highest = LEVEL_BEGINNER};
    int first_size[KIND_COUNT] = {0};
    for (guint i = first; i < first + count; i++) {
        const Analysis *puzzle = &g_array_index(puzzles, Analysis, i);
        Shape shape = puzzle->givens.shape;
        survey.lowest = MIN(survey.lowest, puzzle->grade.level);
        survey.highest = MAX(survey.highest, puzzle->grade.level);
        if (!first_size[shape.kind]) {
            survey.first_of_kind[survey.kinds++] = shape;
            first_size[shape.kind] = shape.size;
        }
        survey.has_other_sizes[shape.kind] |= shape.size != first_size[shape.kind];
    }
    return survey;
}

const char *level_of_puzzles(const Words *words, Level level, int count) {
    static const char *const terms[LEVEL_COUNT] = {
        /* TRANSLATORS: as in "200 beginner puzzles" and "80 beginner": it agrees with your plural for puzzles. */
        [LEVEL_BEGINNER] = TR_CONTEXT_LATER("level of several puzzles", "beginner"),
        /* TRANSLATORS: as in "200 easy puzzles" and "80 easy": it agrees with your plural for puzzles. */
        [LEVEL_EASY] = TR_CONTEXT_LATER("level of several puzzles", "easy"),
        /* TRANSLATORS: as in "200 medium puzzles" and "80 medium": it agrees with your plural for puzzles. */
        [LEVEL_MEDIUM] = TR_CONTEXT_LATER("level of several puzzles", "medium"),
        /* TRANSLATORS: as in "200 hard puzzles" and "80 hard": it agrees with your plural for puzzles. */
        [LEVEL_HARD] = TR_CONTEXT_LATER("level of several puzzles", "hard"),
        /* TRANSLATORS: as in "200 expert puzzles" and "80 expert": it agrees with your plural for puzzles. */
        [LEVEL_EXPERT] = TR_CONTEXT_LATER("level of several puzzles", "expert"),
        /* TRANSLATORS: as in "200 extreme puzzles" and "80 extreme": it agrees with your plural for puzzles. */
        [LEVEL_EXTREME] = TR_CONTEXT_LATER("level of several puzzles", "extreme"),
    };
    return count == 1 ? level_term(words, level) : TR_CONTEXT(words, "level of several puzzles", terms[level]);
}

const char *book_subtitle(const GArray *puzzles, const BookOptions *options, StringPool *pool) {
    if (options->subtitle)
        return options->subtitle;
    const Words *words = options->words;
    BookSurvey survey = book_survey(puzzles, 0, puzzles->len);
    int count = (int)puzzles->len;
    const char *kind = kind_title(words, survey.first_of_kind[0]);
    const char *lowest = level_term(words, survey.lowest);
    const char *highest = level_term(words, survey.highest);
    const char *only_level = level_of_puzzles(words, survey.lowest, count);
    bool has_one_kind = survey.kinds == 1;
    bool has_one_level = survey.lowest == survey.highest;
    if (has_one_kind && has_one_level)
        /* TRANSLATORS: a subtitle, such as "200 easy Sudoku puzzles": a count; a "level of several puzzles", or for
         * one puzzle a "level"; and a kind. Reorder them freely, as in "%1$d grilles de %3$s %2$s". */
        return pool_printf(pool, TR_PLURAL(words, "%d %s %s puzzle", "%d %s %s puzzles", count), count, only_level,
                           kind);
    if (has_one_level)
        /* TRANSLATORS: a subtitle, such as "200 easy puzzles": a count; and a "level of several puzzles", or for one
         * puzzle a "level". */
        return pool_printf(pool, TR_PLURAL(words, "%d %s puzzle", "%d %s puzzles", count), count, only_level);
    if (has_one_kind)
        /* TRANSLATORS: a subtitle, such as "200 Sudoku puzzles, from easy to hard": a count, a kind, and two "level"s.
         */
        return pool_printf(pool, TR_PLURAL(words, "%d %s puzzle, from %s to %s", "%d %s puzzles, from %s to %s", count),
                           count, kind, lowest, highest);
    /* TRANSLATORS: a subtitle, such as "200 puzzles, from easy to hard": a count, and two "level"s. */
    return pool_printf(pool, TR_PLURAL(words, "%d puzzle, from %s to %s", "%d puzzles, from %s to %s", count), count,
                       lowest, highest);
}
