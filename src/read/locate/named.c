/* Grids that need no search: those that the user names with --range and --entry, or a play sheet with `Board`. */
#include "engine/doppelblock/doppelblock.h"
#include "read/locate/cell_reading.h"
#include "read/locate/locator.h"
#include "read/locate/survey.h"

typedef struct {
    const Sheet *sheet; /* NULL if the text names none */
    Range range;
} Place;

static bool fit(const Locator *locator, const Sheet *sheet, Range range, Placement *placement) {
    if (locator->overrides->kind == KIND_DOPPELBLOCK || is_clue_corner(sheet, range_corner(range))) {
        *placement = placement_plain(LAYOUT_GRID, doppelblock_kind.shape(range_rows(range)), range_corner(range));
        return range_rows(range) == range_columns(range) && kind_has_size(&doppelblock_kind, range_rows(range));
    }
    g_auto(Survey) survey;
    survey_init(&survey, locator->table, sheet, locator->overrides->boxes);
    return survey_fit(&survey, range, placement);
}

static PairingGrid *add_fixed(Locator *locator, const Sheet *sheet, const Placement *placement) {
    PairingGrid *grid = locator_add(locator, sheet, placement);
    grid->found.role = ROLE_PUZZLE;
    grid->is_fixed = true;
    return grid;
}

/* With an entry grid of its own, all that a puzzle holds is given. */
static void join_fixed(PairingGrid *entry, PairingGrid *puzzle) {
    puzzle->found.givens = puzzle->found.cells;
    puzzle->found.givens_style = NULL;
    entry->label = LABEL_NONE;
    pairing_join(entry, puzzle);
}

bool locator_add_boards(Locator *locator, const Sheet *only) {
    for (guint i = 0; i < locator->table->sheets->len; i++) {
        const Sheet *sheet = locator->table->sheets->pdata[i];
        const Range *board = sheet_named_range(sheet, "Board");
        const Range *givens = sheet_named_range(sheet, "Givens");
        Placement played;
        if ((only && sheet != only) || !board || !givens || !fit(locator, sheet, *board, &played) ||
            range_rows(*givens) != range_rows(*board) || range_columns(*givens) != range_columns(*board))
            continue;
        Placement given = played;
        given.corner = range_corner(*givens);
        PairingGrid *puzzle = add_fixed(locator, sheet, &given);
        PairingGrid *entry = add_fixed(locator, sheet, &played);
        memcpy(puzzle->found.cells.clues, entry->found.cells.clues, sizeof entry->found.cells.clues);
        join_fixed(entry, puzzle);
        puzzle->found.board = &entry->found;
    }
    return locator->grids->len > 0;
}

static bool parse_place(const Locator *locator, const char *flag, const char *text, Place *place, GError **error) {
    const char *bang = strrchr(text, '!');
    if (!range_parse(bang ? bang + 1 : text, &place->range))
        return fail(error, FAIL_CONTENT, "%s %s is not a range. Write it like B2:J10, or Sheet1!B2:J10.", flag, text);
    if (!bang)
        return true;
    g_autofree char *name = sheet_name_unquote(text, (size_t)(bang - text));
    place->sheet = table_sheet_named(locator->table, name);
    return place->sheet || fail(error, FAIL_CONTENT, "%s names the sheet \"%s\", and there is none.", flag, name);
}

static bool holds_anything(const Sheet *sheet, Range range) {
    for (const Cell *cell = sheet_seek(sheet, range_corner(range));
         cell != sheet_end(sheet) && (int)cell->row <= range.bottom; cell++)
        if (range_holds(range, cell_address(cell)) &&
            (cell->type != CELL_TEXT
                 ? cell->type != CELL_EMPTY
                 : cell_reading_of(cell, MAX_SIZE).value || strspn(cell->text, ".0123456789") >= MAX_SIZE))
            return true;
    return false;
}

/* Without a sheet's name a range means the one sheet that has more there than words. */
static bool choose_sheet(const Table *table, Place *place, GError **error) {
    for (guint i = 0; i < table->sheets->len; i++) {
        const Sheet *sheet = table->sheets->pdata[i];
        if (!holds_anything(sheet, place->range))
            continue;
        if (place->sheet)
            return fail(error, FAIL_CONTENT, "both \"%s\" and \"%s\" have something in %s. Say which with ‹sheet›.",
                        place->sheet->name, sheet->name, range_name(place->range).text);
        place->sheet = sheet;
    }
    place->sheet = place->sheet ? place->sheet : table->sheets->pdata[0];
    return true;
}

static bool resolve(const Locator *locator, const char *flag, const char *text, const Sheet *usual, Place *place,
                    GError **error) {
    *place = (Place){.sheet = usual};
    return parse_place(locator, flag, text, place, error) &&
           (place->sheet || choose_sheet(locator->table, place, error));
}

static bool fail_to_fit(const char *flag, Range range, GError **error) {
    return fail(error, FAIL_CONTENT,
                "%s %s has %d rows and %d columns, which is no grid. Name the squares alone, without headers: 4, 6, 8, "
                "9, 12 or 16 each way.",
                flag, range_name(range).text, range_rows(range), range_columns(range));
}

static bool add_entry(Locator *locator, const Sheet *usual, PairingGrid *puzzle, GError **error) {
    Place place;
    Placement placement;
    if (!resolve(locator, "‹entry›", locator->overrides->entry, usual, &place, error))
        return false;
    if (!fit(locator, place.sheet, place.range, &placement))
        return fail_to_fit("‹entry›", place.range, error);
    if (placement.shape.size != puzzle->found.cells.shape.size)
        return fail(error, FAIL_CONTENT, "‹entry› %s is not the same size as its puzzle.", locator->overrides->entry);
    placement.shape = puzzle->found.cells.shape;
    join_fixed(add_fixed(locator, place.sheet, &placement), puzzle);
    return true;
}

/* A range that is no grid may still hold a list, or a row of 81 cells. */
static bool add_within(Locator *locator, Place place, GError **error) {
    locator_search(locator, place.sheet);
    for (guint i = locator->grids->len; i > 0; i--) {
        Range range = placement_range(&((LocatedGrid *)locator->grids->pdata[i - 1])->placement);
        if (!range_holds(place.range, range_corner(range)) ||
            !range_holds(place.range, (Address){range.bottom, range.right}))
            g_ptr_array_remove_index(locator->grids, i - 1);
    }
    return (locator->grids->len && !locator->overrides->entry) || fail_to_fit("‹range›", place.range, error);
}

bool locator_add_ranges(Locator *locator, const Sheet *only, GError **error) {
    Place place;
    Placement placement;
    if (!resolve(locator, "‹range›", locator->overrides->range, only, &place, error))
        return false;
    if (!fit(locator, place.sheet, place.range, &placement))
        return add_within(locator, place, error);
    PairingGrid *puzzle = add_fixed(locator, place.sheet, &placement);
    return !locator->overrides->entry || add_entry(locator, place.sheet, puzzle, error);
}

bool locator_add_lone_entry(Locator *locator, const Sheet *only, GError **error) {
    Place place;
    if (!resolve(locator, "‹entry›", locator->overrides->entry, only, &place, error))
        return false;
    /* The puzzle is the one that the entry grid was paired with, or else the only one. */
    PairingGrid *puzzle = NULL;
    int puzzles = 0;
    for (guint i = 0; i < locator->grids->len; i++) {
        LocatedGrid *found = locator->grids->pdata[i];
        bool is_entry = found->sheet == place.sheet && range_overlaps(placement_range(&found->placement), place.range);
        if (is_entry && found->of) {
            puzzle = (PairingGrid *)found->of;
            puzzles = 1;
            break;
        }
        if (!is_entry && found->role == ROLE_PUZZLE && !puzzles++)
            puzzle = (PairingGrid *)found;
    }
    if (puzzles != 1)
        return fail(error, FAIL_CONTENT, "it is not clear which puzzle ‹entry› %s belongs to. Name it with ‹range›.",
                    locator->overrides->entry);
    for (guint i = locator->grids->len; i > 0; i--)
        if (locator->grids->pdata[i - 1] != puzzle)
            g_ptr_array_remove_index(locator->grids, i - 1);
    return add_entry(locator, place.sheet, puzzle, error);
}
