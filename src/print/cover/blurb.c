#include "print/cover/blurb.h"

#include "base/joints.h"
#include "report/terms.h"

#include <string.h>

static void add(GArray *lines, const char *text, bool is_point) {
    BlurbLine line = {text, is_point};
    g_array_append_val(lines, line);
}

/* A line that begins with a dash, a star or a bullet is a point. */
static void add_users_lines(GArray *lines, const char *text, StringPool *pool) {
    static const char *const bullets[] = {"- ", "* ", "• "};
    g_auto(GStrv) parts = g_strsplit_set(text, "\r\n", 0);
    for (char **part = parts; *part; part++) {
        const char *line = g_strstrip(*part);
        size_t bullet = 0;
        for (size_t i = 0; i < G_N_ELEMENTS(bullets); i++)
            if (g_str_has_prefix(line, bullets[i]))
                bullet = strlen(bullets[i]);
        if (*line)
            add(lines, pool_printf(pool, "%s", line + bullet), bullet > 0);
    }
}

typedef struct {
    int of_level[LEVEL_COUNT], of_kind[KIND_COUNT];
    const char *kinds; /* in the order in which they appear */
} Tally;

static Tally tally_of(const BookPlan *plan, StringPool *pool) {
    const Words *words = plan->options->words;
    Tally tally = {0};
    for (guint i = 0; i < plan->puzzles->len; i++) {
        const Analysis *puzzle = book_plan_puzzle(plan, i);
        tally.of_level[puzzle->grade.level]++;
        if (!tally.of_kind[puzzle->givens.shape.kind]++)
            tally.kinds = join_texts(words, pool, JOINT_COMMA, tally.kinds, kind_title(words, puzzle->givens.shape));
    }
    return tally;
}

static const char *count_levels(const BookPlan *plan, const Tally *tally, StringPool *pool) {
    const Words *words = plan->options->words;
    int count = (int)plan->puzzles->len;
    const char *list = NULL;
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        if (tally->of_level[level] == count)
            /* TRANSLATORS: on a cover, such as "200 puzzles at easy level". */
            return pool_printf(pool, TR_PLURAL(words, "%d puzzle at %s level", "%d puzzles at %s level", count), count,
                               level_term(words, level));
        if (tally->of_level[level])
            /* TRANSLATORS: how many puzzles have a level, such as "80 easy": a count; and a "level of several puzzles",
             * or for one puzzle a "level". */
            list = join_texts(words, pool, JOINT_COMMA, list,
                              pool_printf(pool, TR_CONTEXT(words, "count and level", "%d %s"), tally->of_level[level],
                                          level_of_puzzles(words, level, tally->of_level[level])));
    }
    /* TRANSLATORS: on a cover, such as "120 puzzles: 80 easy, 40 hard". */
    return pool_printf(pool, TR_PLURAL(words, "%d puzzle: %s", "%d puzzles: %s", count), count, list);
}

static void add_facts(GArray *lines, const BookPlan *plan, StringPool *pool) {
    static const char *const invitations[STYLES] = {
        [STYLE_CLASSIC] = TR_LATER("Find a quiet corner and a sharp pencil, and take all the time you like."),
        [STYLE_MODERN] = TR_LATER("Put the screen down. All you need is a pencil and a clear head."),
        [STYLE_CHILDREN] = TR_LATER("Grab a pencil and put on your thinking cap. How many can you solve?")};
    const BookOptions *options = plan->options;
    const Words *words = options->words;
    Tally tally = tally_of(plan, pool);
    add(lines, words_text(words, NULL, invitations[options->style]), false);
    add(lines, count_levels(plan, &tally, pool), true);
    if (tally.of_kind[book_plan_puzzle(plan, 0)->givens.shape.kind] < (int)plan->puzzles->len)
        add(lines, tally.kinds, true);
    if (options->first_day)
        add(lines, TR(words, "A new puzzle every day"), true);
    if (options->is_large_print)
        add(lines, TR(words, "Large print that is easy on the eyes"), true);
    add(lines,
        tally.of_level[LEVEL_EXTREME] ? TR(words, "Exactly one solution each")
                                      : TR(words, "One solution each, with no guessing"),
        true);
    add(lines, options->has_answers ? TR(words, "How to play, and all the answers") : TR(words, "How to play"), true);
}

GArray *blurb_new(const BookPlan *plan, StringPool *pool) {
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(BlurbLine));
    if (plan->options->printing.back_text)
        add_users_lines(lines, plan->options->printing.back_text, pool);
    else
        add_facts(lines, plan, pool);
    return lines;
}
