#include "read/locate/drawn/drawn_grid.h"

#include "base/words.h"
#include "engine/kinds.h"
#include "read/locate/drawn/fit.h"
#include "read/locate/drawn/refusal.h"
#include "read/locate/givens.h"
#include "read/quick_count.h"
#include "table/colour.h"

static void report_faults(const Locator *locator, const LocatedGrid *located, const DrawnReading *reading) {
    g_autofree char *place = located_place_name(message_words(), located);
    g_autofree char *refusal = drawing_refusal(reading, place);
    remarks_add(locator->remarks, REMARK_FAULT, "kind", "%s", refusal);
}

static void report_guesses(const Locator *locator, const LocatedGrid *located, const DrawnReading *reading) {
    g_autofree char *place = located_place_name(message_words(), located);
    if (reading->has_guessed_clue)
        remarks_add(locator->remarks, REMARK_CHOICE, NULL,
                    /* TRANSLATORS: %s is a range of cells. */
                    "in %s, where a cage holds only small numbers, the first was read as its clue.", place);
    if (located->sheet->is_right_to_left && shape_has(reading->grid.shape, RULE_SIGNS))
        remarks_add(
            locator->remarks, REMARK_CHOICE, NULL,
            /* TRANSLATORS: %s is a range of cells. The signs are < and >. */
            "%s is on a sheet that runs from right to left, where programs differ on which way a sign points. The "
            "signs were read as they show once the sheet runs from left to right. Turn it so, and check them.",
            place);
}

/* Such a puzzle often has no givens, and then no style could mark them. */
static bool are_all_entries(const Locator *locator, const Window *window, const LocatedGrid *located) {
    const Grid *cells = &located->cells;
    Grid clues_alone = grid_emptied(cells);
    if (!shape_has(cells->shape, RULES_OF_NUMBERS) || !grid_filled(cells) || quick_count(&clues_alone, NULL) != 1)
        return false;
    bool are_bold = true;
    bool are_coloured = true;
    for (int square = 0; square < shape_squares(cells->shape); square++) {
        const Style *style = window_square(window, square).style;
        are_bold &= !cells->squares[square] || style->bold;
        are_coloured &= !cells->squares[square] || font_colour_as_seen(style->font_colour) || style->unlocked;
    }
    if (!are_coloured && (are_bold || quick_count(cells, NULL) != 0))
        return false;
    g_autofree char *place = located_place_name(message_words(), located);
    if (are_coloured)
        remarks_add(locator->remarks, REMARK_CHOICE, "all-given",
                    /* TRANSLATORS: %s is a range of cells. Entries are what a player wrote. */
                    "%s needs no givens, and its digits are coloured or unlocked, so they were read as entries. To "
                    "count every digit, add ‹all-given›.",
                    place);
    else
        remarks_add(locator->remarks, REMARK_CHOICE, "all-given",
                    /* TRANSLATORS: %s is a range of cells. Entries are what a player wrote. */
                    "%s needs no givens, and its digits do not fit its solution, so they were read as entries. To "
                    "count every digit, add ‹all-given›.",
                    place);
    return true;
}

static void split_givens(const Locator *locator, PairingGrid *grid) {
    LocatedGrid *located = &grid->located;
    g_auto(Window) window;
    window_init(&window, locator->table, located->sheet, &located->placement);
    grid->holds_puzzle = givens_split(&window, false, located);
    if (located->givens_style)
        return;
    if (are_all_entries(locator, &window, located))
        located->givens = grid_emptied(&located->cells);
    else
        located->may_hide_entries = could_have_been_played(grid);
}

void drawn_grid_read(const Locator *locator, PairingGrid *grid) {
    LocatedGrid *located = &grid->located;
    DrawnReading reading;
    drawn_read(&(DrawnSheet){locator->table, located->sheet, locator->overrides}, &located->placement, &reading);
    Shape shape = reading.grid.shape;
    located->cells = reading.grid;
    located->givens = reading.grid;
    located->symbols = symbols_usual(shape);
    located->unreadable = reading.unreadable;
    located->uncalculated = reading.uncalculated;
    located->clued = reading.clued;
    grid->is_bare = !reading.showing && shape_has(shape, RULES_OF_MARKS);
    grid->is_kind_guessed = locator->overrides->kind != shape.kind;
    /* Numbers and signs have too many other uses for their kinds to be read unasked. */
    grid->needs_kind_named = grid->is_kind_guessed && reading.showing && shape_has(shape, RULES_OF_NUMBERS);
    grid->is_refused = grid->needs_kind_named || reading.faults;
    if (reading.faults && !grid->needs_kind_named)
        report_faults(locator, located, &reading);
    if (grid->is_refused || grid->is_bare)
        return;
    report_guesses(locator, located, &reading);
    if (!locator->overrides->all_given)
        split_givens(locator, grid);
    if (!shape_has(shape, RULES_OF_NUMBERS) && !grid_filled(&located->cells) && !set_count(&located->unreadable))
        located->role = ROLE_EMPTY;
}
