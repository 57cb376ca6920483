#include "read/locate/drawn/refusal.h"

#include "engine/kinds.h"
#include "read/message_parts.h"

enum { MOST_CELLS_NAMED = 12 };

static const char *cells_at_fault(const DrawnReading *reading, StringPool *pool) {
    const char *names[MOST_CELLS_NAMED];
    int named = 0;
    FOR_EACH_SQUARE (square, &reading->fault.squares)
        if (named < MOST_CELLS_NAMED)
            names[named++] =
                g_string_chunk_insert(pool, address_name(placement_square(&reading->placement, square)).text);
    if (!named)
        return g_string_chunk_insert(pool, address_name(reading->fault.cell).text);
    return list_of_first(pool, names, named, set_count(&reading->fault.squares));
}

static const char *sentence_on_cage_or_sign(DrawingFaultType type) {
    switch (type) {
    case CAGE_WITHOUT_CLUE:
        /* TRANSLATORS: a range of cells; a kind of puzzle; a list of cells. */
        return MSG("%s was not read as a %s, because the cage at %s has no clue.");
    case CAGE_WITH_SEVERAL_CLUES:
        /* TRANSLATORS: a range of cells; a kind of puzzle; a list of cells. */
        return MSG("%s was not read as a %s, because the cage at %s has more than one clue.");
    case CAGE_WITHOUT_SUM:
        /* TRANSLATORS: a range of cells; a kind of puzzle; a list of cells. */
        return MSG("%s was not read as a %s, because the cage at %s has a clue that is no sum.");
    case CAGE_WITH_IMPOSSIBLE_CLUE:
        /* TRANSLATORS: a range of cells; a kind of puzzle; a list of cells. */
        return MSG("%s was not read as a %s, because the cage at %s cannot make its clue.");
    case NO_SIGN_BETWEEN_ROWS:
        /* TRANSLATORS: a range of cells; a kind of puzzle; a cell. */
        return MSG("%s was not read as a %s, because %s is between two rows, and holds no ^ or v.");
    case NO_SIGN_BETWEEN_COLUMNS:
        /* TRANSLATORS: a range of cells; a kind of puzzle; a cell. */
        return MSG("%s was not read as a %s, because %s is between two columns, and holds no < or >.");
    default:
        /* TRANSLATORS: a range of cells; a kind of puzzle; a cell. */
        return MSG("%s was not read as a %s, because the sign in %s is not between two squares.");
    }
}

static const char *first_fault(const DrawnReading *reading, const char *place, StringPool *pool) {
    const char *title = MSG(kind_of(&reading->grid)->title);
    const char *cells = cells_at_fault(reading, pool);
    if (reading->fault.type != REGION_OF_WRONG_SIZE)
        return pool_printf(pool, sentence_on_cage_or_sign(reading->fault.type), place, title, cells);
    int count = set_count(&reading->fault.squares);
    return pool_printf(
        pool,
        /* TRANSLATORS: a range of cells; a kind of puzzle; a list of cells; their count; the right count. */
        MSG_PLURAL("%s was not read as a %s, because the region at %s has %d square, not %d.",
                   "%s was not read as a %s, because the region at %s has %d squares, not %d.", count),
        place, title, cells, count, reading->grid.shape.size);
}

char *drawing_refusal(const DrawnReading *reading, const char *place) {
    g_autoptr(StringPool) pool = pool_new();
    int more = reading->faults - 1;
    /* TRANSLATORS: follows a sentence on the first fault of a grid. */
    const char *others =
        pool_printf(pool, MSG_PLURAL("It has %d more such fault.", "It has %d more such faults.", more), more);
    return g_strdup(
        join_texts(message_words(), pool, JOINT_SENTENCES, first_fault(reading, place, pool), more ? others : NULL));
}
