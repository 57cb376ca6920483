#include "read/message_parts.h"

Dimensions dimensions(int rows, int columns) {
    g_autoptr(StringPool) pool = pool_new();
    Dimensions term;
    g_strlcpy(term.text, left_to_right(message_words(), pool, pool_printf(pool, "%dx%d", rows, columns)),
              sizeof term.text);
    return term;
}

const char *rows_and_columns(StringPool *pool, Range range) {
    int rows = range_rows(range);
    int columns = range_columns(range);
    /* TRANSLATORS: of a sheet's cells, as in "B2:J11 has 10 rows and 9 columns". */
    const char *down = pool_printf(pool, MSG_PLURAL("%d row", "%d rows", rows), rows);
    /* TRANSLATORS: of a sheet's cells, as in "B2:J11 has 10 rows and 9 columns". */
    const char *across = pool_printf(pool, MSG_PLURAL("%d column", "%d columns", columns), columns);
    return join_texts(message_words(), pool, JOINT_AND, down, across);
}

const char *list_of_first(StringPool *pool, const char *const *items, int count, int total) {
    int others = total - count;
    const char *list = join_list(message_words(), pool, others ? JOINT_COMMA : JOINT_AND, items, count);
    return others ? pool_printf(pool, MSG_PLURAL("%s and %d more", "%s and %d more", others), list, others) : list;
}

const char *quoted(StringPool *pool, const char *name) {
    /* TRANSLATORS: a name, in the quotation marks of your language. */
    return pool_printf(pool, MSG("\"%s\""), name);
}
