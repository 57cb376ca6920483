#include "base/joints.h"

#define LEFT_TO_RIGHT_MARK "\u200e"
#define RIGHT_TO_LEFT_MARK "\u200f"

/* Neighbours such as B2 and C4 would otherwise be read as one run from left to right, against the rest of the list. */
static const char *set_apart(const Words *words, StringPool *pool, const char *text) {
    bool needs_mark = words->is_right_to_left && !g_str_has_prefix(text, RIGHT_TO_LEFT_MARK);
    return needs_mark ? pool_printf(pool, RIGHT_TO_LEFT_MARK "%s", text) : text;
}

const char *left_to_right(const Words *words, StringPool *pool, const char *text) {
    return words->is_right_to_left
               ? pool_printf(pool, LEFT_TO_RIGHT_MARK "%s" LEFT_TO_RIGHT_MARK RIGHT_TO_LEFT_MARK, text)
               : text;
}

const char *size_term(const Words *words, StringPool *pool, int size) {
    return left_to_right(words, pool, pool_printf(pool, "%dx%d", size, size));
}

const char *join_texts(const Words *words, StringPool *pool, Joint joint, const char *first, const char *second) {
    if (!first || !second)
        return first ? first : second;
    first = set_apart(words, pool, first);
    second = set_apart(words, pool, second);
    switch (joint) {
    case JOINT_COMMA:
        /* TRANSLATORS: a list so far, and its next item. */
        return pool_printf(pool, TR(words, "%s, %s"), first, second);
    case JOINT_AND:
        /* TRANSLATORS: a list so far, and its last item. */
        return pool_printf(pool, TR(words, "%s and %s"), first, second);
    case JOINT_OR:
        /* TRANSLATORS: a list of alternatives so far, and the last of them. */
        return pool_printf(pool, TR(words, "%s or %s"), first, second);
    case JOINT_CLAUSES:
        /* TRANSLATORS: joins clauses that could each stand alone, as in "solved; B2 cannot be read". */
        return pool_printf(pool, TR_CONTEXT(words, "two clauses", "%s; %s"), first, second);
    case JOINT_COLON:
        /* TRANSLATORS: a file, a place or a name, and what is said of it. */
        return pool_printf(pool, TR_CONTEXT(words, "name and statement", "%s: %s"), first, second);
    default:
        /* TRANSLATORS: joins whole sentences, each with its full stop. */
        return pool_printf(pool, TR_CONTEXT(words, "two sentences", "%s %s"), first, second);
    }
}

const char *join_list(const Words *words, StringPool *pool, Joint last, const char *const *items, int count) {
    const char *list = count ? items[0] : "";
    for (int i = 1; i < count; i++)
        list = join_texts(words, pool, i == count - 1 ? last : JOINT_COMMA, list, items[i]);
    return list;
}
