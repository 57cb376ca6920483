#include "classroom/name_lists.h"

#include "base/joints.h"

enum { MOST_QUOTED = 40 };

const char *quoted_name(const char *name, StringPool *pool) {
    /* TRANSLATORS: a name, or what a cell holds, in your language's quotation marks. */
    return pool_printf(pool, MSG_CONTEXT("quotation", "\"%s\""), name);
}

static const char *list_of(const GPtrArray *names, guint most, Joint last, StringPool *pool) {
    const char *const *items = (const char *const *)names->pdata;
    if (names->len <= most)
        return join_list(message_words(), pool, last, items, (int)names->len);
    guint more = names->len - most;
    /* TRANSLATORS: a list of pupils or of files, and how many are left out of it. */
    const char *format = MSG_PLURAL("%s and %u more", "%s and %u more", more);
    return pool_printf(pool, format, join_list(message_words(), pool, JOINT_COMMA, items, (int)most), more);
}

const char *name_list(const GPtrArray *names, guint most, StringPool *pool) {
    return list_of(names, most, JOINT_COMMA, pool);
}

const char *quoted_name_list(const GPtrArray *names, StringPool *pool) {
    g_autoptr(GPtrArray) quoted = g_ptr_array_new();
    for (guint i = 0; i < names->len; i++)
        g_ptr_array_add(quoted, (char *)quoted_name(names->pdata[i], pool));
    return list_of(quoted, MOST_QUOTED, JOINT_AND, pool);
}
