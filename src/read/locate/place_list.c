#include "read/locate/place_list.h"

#include "read/locate/pairing_grid.h"
#include "read/message_parts.h"

enum { MOST_PLACES_NAMED = 6 };

static char *list_of(const GPtrArray *grids, bool with_numbers) {
    g_autoptr(StringPool) pool = pool_new();
    const char *places[MOST_PLACES_NAMED];
    int count = (int)MIN(grids->len, MOST_PLACES_NAMED);
    for (int i = 0; i < count; i++) {
        const PairingGrid *grid = grids->pdata[i];
        g_autofree char *place = located_place_name(message_words(), &grid->located);
        if (with_numbers)
            /* TRANSLATORS: a puzzle's number, and its cells. */
            places[i] = pool_printf(pool, MSG_CONTEXT("number and place", "%ld (%s)"), grid->label.number, place);
        else
            places[i] = g_string_chunk_insert(pool, place);
    }
    return g_strdup(list_of_first(pool, places, count, (int)grids->len));
}

char *place_list(const GPtrArray *grids) {
    return list_of(grids, false);
}

char *numbered_place_list(const GPtrArray *grids) {
    return list_of(grids, true);
}
