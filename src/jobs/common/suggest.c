#include "jobs/common/suggest.h"

#include "base/words.h"

#include <glib.h>
#include <string.h>

enum {
    LONGEST = 32,
    SHORTEST_PREFIX = 3, /* a word cut short to this many letters counts as one slip */
    LETTERS_PER_SLIP = 3,
};

/* Letters added, dropped, changed or swapped with their neighbour. */
static int count_slips(const char *typed, const char *word) {
    int rows = (int)strnlen(typed, LONGEST);
    int columns = (int)strnlen(word, LONGEST);
    if (rows >= SHORTEST_PREFIX && g_str_has_prefix(word, typed))
        return 1;
    int cost[LONGEST + 1][LONGEST + 1] = {0};
    for (int i = 0; i <= rows; i++) {
        for (int k = 0; k <= columns; k++) {
            cost[i][k] = i + k;
            if (i && k) {
                int changed = cost[i - 1][k - 1] + (g_ascii_tolower(typed[i - 1]) != word[k - 1]);
                cost[i][k] = MIN(MIN(cost[i - 1][k], cost[i][k - 1]) + 1, changed);
            }
            if (i > 1 && k > 1 && typed[i - 1] == word[k - 2] && typed[i - 2] == word[k - 1])
                cost[i][k] = MIN(cost[i][k], cost[i - 2][k - 2] + 1);
        }
    }
    return cost[rows][columns];
}

const char *suggest_nearest(const char *typed, const char *const *words) {
    const char *nearest = NULL;
    int most_slips = (int)strnlen(typed, LONGEST) / LETTERS_PER_SLIP + 1;
    for (; *words; words++) {
        int slips = count_slips(typed, *words);
        if (slips <= most_slips && slips < (int)strlen(*words)) {
            nearest = *words;
            most_slips = slips - 1;
        }
    }
    return nearest;
}

char *suggest_choices(const char *typed, const char *const *words) {
    const char *nearest = suggest_nearest(typed, words);
    g_autofree char *list = g_strjoinv(", ", (char **)words);
    return nearest ? g_strdup_printf(MSG("Did you mean %s? Choose from: %s."), nearest, list)
                   : g_strdup_printf(MSG("Choose from: %s."), list);
}
