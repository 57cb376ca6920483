#include "report/joints.h"

const char *join_texts(const Words *words, StringPool *pool, Joint joint, const char *first, const char *second) {
    if (!first || !second)
        return first ? first : second;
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
