#include "read/text/other_kinds.h"

#include <glib.h>
#include <string.h>

static const char *const other_kinds[] = {"calcudoku", "diagonal", "futoshiki", "jigsaw", "killer", "samurai"};

const char *other_kind_in(const char *text) {
    for (const char *colon = strchr(text, ':'); colon; colon = strchr(colon + 1, ':')) {
        size_t digits = strspn(colon + 1, "0123456789");
        for (size_t i = 0; digits && colon[1 + digits] == ':' && i < G_N_ELEMENTS(other_kinds); i++) {
            size_t length = strlen(other_kinds[i]);
            if ((size_t)(colon - text) >= length && g_ascii_strncasecmp(colon - length, other_kinds[i], length) == 0)
                return other_kinds[i];
        }
    }
    return NULL;
}
