#include "report/repeats.h"

#include "batch/key_set.h"
#include "report/record.h"

#include <string.h>

/* It outlasts its file's tables, and there are two for each puzzle, so it keeps only what names a place. */
struct FirstPlace {
    uint64_t key;
    const char *file;
    union {
        long line;
        Range range; /* in a table */
    };
    bool is_in_table;
    char sheet[];
};

static bool is_place_of(const FirstPlace *place, const char *file, const LocatedGrid *puzzle) {
    if (place->file != file)
        return false;
    if (!puzzle->sheet)
        return place->line == puzzle->line;
    return range_equal(place->range, placement_range(&puzzle->placement)) &&
           g_str_equal(place->sheet, puzzle->sheet->name);
}

static FirstPlace *place_new(uint64_t key, const char *file, const LocatedGrid *puzzle) {
    const char *sheet = puzzle->sheet ? puzzle->sheet->name : "";
    FirstPlace *place = g_malloc(MAX(sizeof *place, offsetof(FirstPlace, sheet) + strlen(sheet) + 1));
    *place = (FirstPlace){.key = key, .file = file, .line = puzzle->line, .is_in_table = puzzle->sheet != NULL};
    if (puzzle->sheet)
        place->range = placement_range(&puzzle->placement);
    g_stpcpy(place->sheet, sheet);
    return place;
}

const FirstPlace *repeats_note(GHashTable *places, uint64_t key, const char *file, const LocatedGrid *located) {
    const LocatedGrid *puzzle = located->sheet && located->of ? located->of : located;
    const FirstPlace *first = (const FirstPlace *)key_set_find(places, key);
    if (!first) {
        key_set_adopt(places, &place_new(key, file, puzzle)->key);
        return NULL;
    }
    /* A puzzle is met once for each of its entry grids and answers. */
    return is_place_of(first, file, puzzle) ? NULL : first;
}

/* As it is named in a verdict on a grid of `file`. */
static char *place_name(const Words *words, const FirstPlace *first, const char *file) {
    g_autofree char *place = first->is_in_table ? sheet_range_name(&(Sheet){.name = (char *)first->sheet}, first->range)
                                                : g_strdup_printf(TR(words, "line %ld"), first->line);
    if (first->file == file)
        return g_steal_pointer(&place);
    /* TRANSLATORS: a range of cells or "line 7", and a file's name. */
    return g_strdup_printf(TR_CONTEXT(words, "place in a file", "%s of %s"), place, first->file);
}

char *repeats_sentence(const Words *words, const char *verdict, const FirstPlace *first, const char *file) {
    g_autofree char *place = place_name(words, first, file);
    /* TRANSLATORS: a verdict, and then a place such as a range of cells or "line 7". */
    return g_strdup_printf(TR(words, "%s; the puzzle repeats the one at %s"), verdict, place);
}

char *repeats_solution_sentence(const Words *words, const char *verdict, const FirstPlace *first, const char *file) {
    g_autofree char *place = place_name(words, first, file);
    /* TRANSLATORS: a verdict, and then a place such as a range of cells or "line 7". */
    return g_strdup_printf(TR(words, "%s; the puzzle shares its solution with the one at %s, perhaps shuffled"),
                           verdict, place);
}

json_t *repeats_record(const FirstPlace *first) {
    if (!first)
        return json_null();
    json_t *record = first->is_in_table
                         ? json_pack("{s:s, s:s}", "sheet", first->sheet, "range", range_name(first->range).text)
                         : json_pack("{s:I}", "line", (json_int_t)first->line);
    record_set_text(record, "file", first->file);
    return record;
}
