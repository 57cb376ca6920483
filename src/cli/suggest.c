#include "cli/suggest.h"

#include <glib.h>
#include <string.h>

enum { LONGEST = 32 };

/* Letters added, dropped, changed or swapped with their neighbour. */
static int distance(const char *a, const char *b) {
    int rows = (int)strnlen(a, LONGEST);
    int columns = (int)strnlen(b, LONGEST);
    int cost[LONGEST + 1][LONGEST + 1] = {0};
    for (int i = 0; i <= rows; i++) {
        for (int k = 0; k <= columns; k++) {
            cost[i][k] = i + k;
            if (i && k)
                cost[i][k] = MIN(MIN(cost[i - 1][k], cost[i][k - 1]) + 1,
                                 cost[i - 1][k - 1] + (g_ascii_tolower(a[i - 1]) != b[k - 1]));
            if (i > 1 && k > 1 && a[i - 1] == b[k - 2] && a[i - 2] == b[k - 1])
                cost[i][k] = MIN(cost[i][k], cost[i - 2][k - 2] + 1);
        }
    }
    return cost[rows][columns];
}

char *suggestion(const char *typed, const char *const *words, const char *prefix) {
    const char *best = NULL;
    int nearest = (int)strnlen(typed, LONGEST) / 3 + 2;
    for (; *words; words++) {
        int how_far = strlen(typed) >= 3 && g_str_has_prefix(*words, typed) ? 1 : distance(typed, *words);
        if (how_far < nearest && how_far < (int)strlen(*words)) {
            best = *words;
            nearest = how_far;
        }
    }
    return best ? g_strdup_printf(" Did you mean %s%s?", prefix, best) : g_strdup("");
}
