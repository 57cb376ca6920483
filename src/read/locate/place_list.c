#include "read/locate/place_list.h"

#include "read/locate/pairing_grid.h"

enum { MOST_PLACES_NAMED = 6 };

static char *list_of(const GPtrArray *grids, bool with_numbers) {
    GString *list = g_string_new("");
    for (guint i = 0; i < MIN(grids->len, MOST_PLACES_NAMED); i++) {
        const PairingGrid *grid = grids->pdata[i];
        g_autofree char *place = located_place_name(&english_words, &grid->located);
        if (i)
            g_string_append(list, i + 1 < grids->len ? ", " : " and ");
        if (with_numbers)
            g_string_append_printf(list, "%ld (%s)", grid->label.number, place);
        else
            g_string_append(list, place);
    }
    if (grids->len > MOST_PLACES_NAMED)
        g_string_append_printf(list, " and %u more", grids->len - MOST_PLACES_NAMED);
    return g_string_free(list, FALSE);
}

char *place_list(const GPtrArray *grids) {
    return list_of(grids, false);
}

char *numbered_place_list(const GPtrArray *grids) {
    return list_of(grids, true);
}
