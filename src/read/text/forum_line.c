#include "read/text/forum_line.h"

#include <glib.h>
#include <string.h>

#define BLOCK_TAG "\\[/?(?:code|pre|quote|spoiler|hidden)(?:[=:][^][]*)?\\]"
/* `[b]` may be a square of a drawing or an index in a program, so it is a tag only if one is closed soon after it. */
#define STYLE_TAG "\\[/?(?:tt|color|font|size)(?:[=:][^][]*)?\\]|\\[/[biu]\\]|\\[[biu]\\](?=.{0,200}\\[/)"

typedef struct {
    GRegex *any, *block, *style;
} Tags;

static GRegex *compile(const char *pattern) {
    return g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
}

static const Tags *tags(void) {
    static Tags compiled;
    static gsize is_compiled;
    if (g_once_init_enter(&is_compiled)) {
        compiled = (Tags){compile(BLOCK_TAG "|" STYLE_TAG), compile(BLOCK_TAG), compile(STYLE_TAG)};
        g_once_init_leave(&is_compiled, 1);
    }
    return &compiled;
}

static bool begins_as_json(const char *line) {
    char first = line[strspn(line, " \t[")];
    return first == '{' || first == '"';
}

bool forum_line_has_tags(const char *line) {
    return strchr(line, '[') && !begins_as_json(line) && g_regex_match(tags()->any, line, 0, NULL);
}

char **forum_line_split(const char *line) {
    g_autofree char *plain = g_regex_replace_literal(tags()->style, line, -1, 0, "", 0, NULL);
    return g_regex_split(tags()->block, plain ? plain : line, 0);
}
