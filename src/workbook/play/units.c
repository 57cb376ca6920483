#include "workbook/play/units.h"

#include "engine/core/step.h"
#include "report/terms.h"

static Unit unit_numbered(const PlaySheet *play, int unit) {
    return (Unit){.type = (uint8_t)(unit / play->size), .index = (uint8_t)(unit % play->size)};
}

int play_units_per_square(const PlaySheet *play) {
    return shape_has_boxes(play->style.shape) ? UNIT_TYPES : UNIT_TYPES - 1;
}

int play_unit_count(const PlaySheet *play) {
    return play_units_per_square(play) * play->size;
}

bool play_unit_holds(const PlaySheet *play, int unit, int square) {
    return unit_holds(unit_numbered(play, unit), play->style.shape, square);
}

int play_unit_square(const PlaySheet *play, int unit, int position) {
    int square = -1;
    for (int passed = 0; passed <= position; passed++) {
        square++;
        while (!play_unit_holds(play, unit, square))
            square++;
    }
    return square;
}

const char *play_unit_name(const PlaySheet *play, int unit) {
    return unit_term(play->words, unit_numbered(play, unit), play->pool);
}

Address play_unit_cell(const PlaySheet *play, int unit, UnitFact fact) {
    return address_plus(play->unit_table, unit, (int)fact);
}

const char *play_unit_ref(const PlaySheet *play, int unit, UnitFact fact) {
    return g_string_chunk_insert(play->pool, address_name(play_unit_cell(play, unit, fact)).text);
}
