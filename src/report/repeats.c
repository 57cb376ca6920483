#include "report/repeats.h"

#include "batch/key_set.h"
#include "report/record.h"

#include <string.h>

/* It outlasts its file's tables, and there is one for each puzzle, so it keeps only what names a place. */
struct FirstPlace {
    const char *file;
    long line;
    Range range;
    bool is_in_table;
    char sheet[];
};

const FirstPlace *repeats_note(GHashTable *places, uint64_t key, const char *file, const LocatedGrid *located) {
    const LocatedGrid *puzzle = located->sheet && located->of ? located->of : located;
    const char *sheet = puzzle->sheet ? puzzle->sheet->name : "";
    Range range = puzzle->sheet ? placement_range(&puzzle->placement) : (Range){0};
    const FirstPlace *first = key_set_value(places, key);
    if (first) {
        /* A puzzle is met once for each of its entry grids and answers. */
        bool is_same_place = first->file == file && first->line == puzzle->line && range_equal(first->range, range) &&
                             g_str_equal(first->sheet, sheet);
        return is_same_place ? NULL : first;
    }
    FirstPlace *place = g_malloc(sizeof *place + strlen(sheet) + 1);
    *place = (FirstPlace){.file = file, .line = puzzle->line, .range = range, .is_in_table = puzzle->sheet != NULL};
    g_stpcpy(place->sheet, sheet);
    key_set_add(places, key, place);
    return NULL;
}

char *repeats_sentence(const Words *words, const char *verdict, const FirstPlace *first, const char *file) {
    g_autofree char *place = first->is_in_table ? sheet_range_name(&(Sheet){.name = (char *)first->sheet}, first->range)
                                                : g_strdup_printf(TR(words, "line %ld"), first->line);
    if (first->file == file) {
        /* TRANSLATORS: a verdict, and then a range of cells or "line 7". */
        return g_strdup_printf(TR(words, "%s; the puzzle repeats the one at %s"), verdict, place);
    }
    /* TRANSLATORS: a verdict; a range of cells or "line 7"; and a file's name. */
    return g_strdup_printf(TR(words, "%s; the puzzle repeats the one at %s of %s"), verdict, place, first->file);
}

json_t *repeats_record(const FirstPlace *first) {
    json_t *record = first->is_in_table
                         ? json_pack("{s:s, s:s}", "sheet", first->sheet, "range", range_name(first->range).text)
                         : json_pack("{s:I}", "line", (json_int_t)first->line);
    record_set_text(record, "file", first->file);
    return record;
}
