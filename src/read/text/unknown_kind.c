#include "read/text/unknown_kind.h"

#include "base/joints.h"
#include "model/shapes.h"
#include "read/quick_count.h"
#include "read/text/named_line.h"
#include "read/text/puzzle_list.h"

#include <string.h>

enum { SHORTEST_NAME = 4, LONGEST_NAME = 30, SMALLEST_SIZE = 3, LARGEST_SIZE = 25 };

/* A classic list may have a word and a number before each puzzle, as in easy:12:53..7.... */
static bool is_classic(const char *fields, long size) {
    ListField field = {0};
    while (list_next_field(&fields, &(Overrides){0}, &field))
        if (field.type == LINE_PUZZLE)
            return field.spelt.grid.shape.size != size || quick_count(&field.spelt.grid, NULL) == 1;
    return false;
}

static bool names_unknown_kind(const char *name, const char *colon) {
    size_t length = (size_t)(colon - name);
    if (length < SHORTEST_NAME || length > LONGEST_NAME || !g_ascii_isdigit(colon[1]) || kind_of_line(name))
        return false;
    char *end;
    long size = strtol(colon + 1, &end, 10);
    if (*end != ':' || size < SMALLEST_SIZE || size > LARGEST_SIZE || strcspn(end, " \t") <= (size_t)(size * size) ||
        strcspn(end, " \t") <= SHORTEST_PUZZLE_LINE)
        return false;
    bool is_plain_name = length == strlen(plain_kind()->name) && !g_ascii_strncasecmp(name, plain_kind()->name, length);
    return !is_plain_name && !is_classic(end + 1, size);
}

bool has_unknown_kind(const char *text) {
    const char *colon = strchr(text, ':');
    return colon && names_unknown_kind(word_before(text, colon), colon);
}

char *unknown_kind_fault(const char *place, const char *text) {
    const char *start = word_before(text, text + strcspn(text, ":"));
    g_autofree char *name = g_strndup(start, strcspn(start, ":"));
    const char *known[KIND_COUNT];
    for (KindId id = DEFAULT_KIND; id < KIND_COUNT; id++)
        known[id] = kind_by_id(id)->name;
    g_autoptr(StringPool) pool = pool_new();
    /* TRANSLATORS: a cell or "line 7"; a word; the list of the names of the kinds of puzzle. */
    return g_strdup_printf(MSG("%s names the kind \"%s\", which is none of %s, so it was not read."), place, name,
                           join_list(message_words(), pool, JOINT_AND, known, KIND_COUNT));
}
