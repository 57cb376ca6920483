#include "workbook/copy/free_cells.h"

#include "read/locate/label_words.h"
#include "workbook/copy/cell_set.h"
#include "workbook/copy/input_cells.h"

/* A line that is any thinner is as good as hidden. Text runs on out of a narrow column, but is cut by a low row. */
#define LEAST_ROW_POINTS 8.0
#define LEAST_COLUMN_POINTS 2.0

enum {
    MESSAGE_COLUMNS = 4, /* that a message spills over */
    HINT_COLUMNS = 16,   /* that a line of a hint spills over */
    NEAR = 3,            /* to a grid, in cells: of an addition that is further, the user is told where it went */
    FURTHEST = 200,      /* from a grid, in cells: nobody would find an addition that is further */
    MOST_NOTES = 5,
};

typedef enum { ADD_MESSAGE, ADD_HINT, ADD_SOLUTION } Addition;

struct FreeCells {
    Patch *patch;
    CellSet *taken; /* by grids and by additions */
    Regions *grids;
    GHashTable *list_starts; /* a Sheet to the first LocatedGrid on it that is a row of a list */
    int far, left_out;       /* additions */
};

/* The search for one addition's place. */
typedef struct {
    FreeCells *free_cells;
    const LocatedGrid *grid;
    const Survey *survey;
    const SheetSurvey *sheet;
    Backdrop backdrop;
    int rows; /* that the addition needs */
    Addition addition;
} RoomSearch;

FreeCells *free_cells_new(Patch *patch, const GPtrArray *grids) {
    FreeCells *free_cells = g_new(FreeCells, 1);
    *free_cells = (FreeCells){
        .patch = patch, .taken = cell_set_new(), .grids = regions_new(), .list_starts = g_hash_table_new(NULL, NULL)};
    for (guint i = 0; i < grids->len; i++) {
        const LocatedGrid *located = grids->pdata[i];
        Range range = placement_range(&located->placement);
        cell_set_add(free_cells->taken, located->sheet, range);
        regions_add(free_cells->grids, region_on(survey_of(patch_survey(patch), located->sheet)->number, range), i);
        if (located->placement.layout != LAYOUT_GRID && !g_hash_table_contains(free_cells->list_starts, located->sheet))
            g_hash_table_insert(free_cells->list_starts, (void *)located->sheet, (void *)located);
    }
    regions_finish(free_cells->grids);
    return free_cells;
}

void free_cells_finish(FreeCells *free_cells) {
    if (free_cells->far + free_cells->left_out > MOST_NOTES)
        /* TRANSLATORS: the second number may be 0 or 1. */
        patch_note(free_cells->patch,
                   MSG_PLURAL("%d grid in all has no free cell near it, and for %d of those none was found.",
                              "%d grids in all have no free cell near them, and for %d of those none was found.",
                              free_cells->far + free_cells->left_out),
                   free_cells->far + free_cells->left_out, free_cells->left_out);
    g_hash_table_unref(free_cells->taken);
    regions_free(free_cells->grids);
    g_hash_table_unref(free_cells->list_starts);
    g_free(free_cells);
}

static RoomSearch search_near(FreeCells *free_cells, const LocatedGrid *grid, Addition addition) {
    const Survey *survey = patch_survey(free_cells->patch);
    return (RoomSearch){
        .free_cells = free_cells,
        .grid = grid,
        .survey = survey,
        .sheet = survey_of(survey, grid->sheet),
        .rows = 1,
        .addition = addition,
        .backdrop = backdrop_around(free_cells->patch, grid->sheet, placement_range(&grid->placement)),
    };
}

static bool is_taken(const RoomSearch *search, Address cell) {
    return cell_set_has(search->free_cells->taken, search->grid->sheet, cell);
}

static CellType type_at(const RoomSearch *search, Address address) {
    const Cell *cell = sheet_cell(search->grid->sheet, address);
    return cell ? cell->type : CELL_EMPTY;
}

/* Whether text may run over a cell. What an earlier run added does not count, because it is withdrawn. */
static bool is_clear(const RoomSearch *search, Address cell) {
    CellType type = type_at(search, cell);
    return (type == CELL_EMPTY || type == CELL_OWN) && !is_taken(search, cell) &&
           !backdrop_sets_apart(&search->backdrop, cell);
}

static bool is_range_clear(const RoomSearch *search, Range range) {
    for (CellUse use = 0; use < USES; use++)
        if (survey_has_use(search->survey, search->sheet, use, range))
            return false;
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++)
            if (!is_clear(search, (Address){row, column}))
                return false;
    return true;
}

static bool is_hidden(const RoomSearch *search, Address cell) {
    return line_sizes_of(&search->sheet->rows, cell.row) < LEAST_ROW_POINTS ||
           line_sizes_of(&search->sheet->columns, cell.column) < LEAST_COLUMN_POINTS;
}

/* A table takes in what is typed against it, and a spilt array needs room to grow. */
static bool is_against_block(const RoomSearch *search, Address cell) {
    Range around = {cell.row - 1, cell.column - 1, cell.row + 1, cell.column + 1};
    return survey_has_use(search->survey, search->sheet, USE_BLOCK, around) ||
           survey_has_use(search->survey, search->sheet, USE_ARRAY, around);
}

/* The text in a grid's squares labels nothing. */
static bool is_users_label(const RoomSearch *search, const Cell *label) {
    return label && !is_taken(search, cell_address(label));
}

/* In a list, a heading labels its whole column. */
static bool is_labelled(const RoomSearch *search, Address cell) {
    const Sheet *sheet = search->grid->sheet;
    const LocatedGrid *list_start = g_hash_table_lookup(search->free_cells->list_starts, sheet);
    bool is_in_list = list_start && search->grid->placement.layout != LAYOUT_GRID;
    const Cell *heading =
        label_above(sheet, is_in_list ? (Address){list_start->placement.corner.row, cell.column} : cell);
    if (is_users_label(search, heading))
        return search->addition != ADD_SOLUTION || !text_names_answers(heading->text);
    return !is_in_list && is_users_label(search, label_to_left(search->sheet, cell));
}

static bool can_hold_text(const RoomSearch *search, Address cell) {
    if (is_hidden(search, cell) || is_against_block(search, cell))
        return false;
    if (!dependencies_refer_to(search->survey->dependencies, region_of_cell(search->sheet->number, cell)))
        return !is_labelled(search, cell);
    /* The user may have built on an earlier run's message, which must then stay where it is. */
    return type_at(search, cell) == CELL_OWN;
}

/* A message on the far side of another grid would be taken for that one's. */
static bool is_beyond_another_grid(const RoomSearch *search, Address cell) {
    Range grid = placement_range(&search->grid->placement);
    Address edge = {CLAMP(cell.row, grid.top - 1, grid.bottom + 1), CLAMP(cell.column, grid.left - 1, grid.right + 1)};
    Range between = range_around(range_at(cell, 1, 1), edge);
    return regions_find(search->free_cells->grids, region_on(search->sheet->number, between)) != NULL;
}

/* The range's first column is to hold text, and the rest is to be run over. */
static bool take_if_free(const RoomSearch *search, Range range, Address *taken) {
    if (search->addition == ADD_MESSAGE && is_beyond_another_grid(search, range_corner(range)))
        return false;
    if (!range_is_on_sheet(range) || !is_range_clear(search, range))
        return false;
    for (int row = range.top; row <= range.bottom; row++)
        if (!can_hold_text(search, (Address){row, range.left}))
            return false;
    cell_set_add(search->free_cells->taken, search->grid->sheet, range);
    *taken = range_corner(range);
    return true;
}

/* Tries for room at one distance from the grid. */
typedef bool RoomFinder(const RoomSearch *search, int distance, Address *taken);

static bool take_first_of(const RoomSearch *search, const Address *places, size_t count, int columns, Address *taken) {
    for (size_t i = 0; i < count; i++)
        if (take_if_free(search, range_at(places[i], search->rows, columns), taken))
            return true;
    return false;
}

/* In a list only the puzzle's own row is near it. */
static bool take_in_row(const RoomSearch *search, int distance, int columns, Address *taken) {
    Range grid = placement_range(&search->grid->placement);
    return take_if_free(search, range_at((Address){grid.bottom, grid.right + distance}, 1, columns), taken);
}

static bool find_for_message(const RoomSearch *search, int distance, Address *taken) {
    if (search->grid->placement.layout != LAYOUT_GRID)
        return take_in_row(search, distance, MESSAGE_COLUMNS, taken);
    Range grid = placement_range(&search->grid->placement);
    int beside = grid.right + 1 + distance;
    Address places[] = {{grid.bottom + distance, grid.left},
                        {grid.top - distance, grid.left},
                        {grid.bottom, beside},
                        {grid.bottom + distance, beside}};
    return take_first_of(search, places, G_N_ELEMENTS(places), MESSAGE_COLUMNS, taken);
}

/* One line of cells stays empty between the grid and the text. */
static bool find_for_hint(const RoomSearch *search, int distance, Address *taken) {
    Range grid = placement_range(&search->grid->placement);
    int beside = grid.right + 1 + distance;
    int below = grid.bottom + 1 + distance;
    Address places[] = {{grid.top, beside}, {below, grid.left}, {below, beside}};
    return take_first_of(search, places, G_N_ELEMENTS(places), HINT_COLUMNS, taken);
}

static bool find_for_solution(const RoomSearch *search, int distance, Address *taken) {
    return take_in_row(search, distance, 1, taken);
}

/* `cell` is NULL if the addition is left out. */
static void note_lack_of_room(const RoomSearch *search, const Address *cell) {
    static const struct {
        const char *far, *left_out;
    } notes[] = {
        [ADD_MESSAGE] =
            {/* TRANSLATORS: a grid's cells, such as "B2:J10"; then one cell. */
             TR_LATER("no cell near %s is free, so its message is in %s."),
             TR_LATER("no cell near %s is free, so its message was left out.")},
        [ADD_HINT] =
            {/* TRANSLATORS: a grid's cells, such as "B2:J10"; then one cell. */
             TR_LATER("no cell near %s is free, so its hint is in %s."),
             TR_LATER("no cell near %s is free, so its hint was left out.")},
        [ADD_SOLUTION] =
            {/* TRANSLATORS: a grid's cells, such as "B2:J10"; then one cell. */
             TR_LATER("no cell near %s is free, so its solution is in %s."),
             TR_LATER("no cell near %s is free, so its solution was left out.")},
    };
    FreeCells *free_cells = search->free_cells;
    free_cells->far += cell != NULL;
    free_cells->left_out += cell == NULL;
    if (free_cells->far + free_cells->left_out > MOST_NOTES)
        return;
    g_autofree char *grid = located_place_name(message_words(), search->grid);
    if (cell)
        patch_note(free_cells->patch, notes[search->addition].far, grid, address_name(*cell).text);
    else
        patch_note(free_cells->patch, notes[search->addition].left_out, grid);
}

static bool take_within(const RoomSearch *search, RoomFinder *find, int nearest, int furthest, Address *taken) {
    for (int distance = nearest; distance <= furthest; distance++)
        if (find(search, distance, taken))
            return true;
    return false;
}

static bool take_nearest(const RoomSearch *search, RoomFinder *find, Address *taken) {
    if (take_within(search, find, 1, NEAR, taken))
        return true;
    bool is_found = take_within(search, find, NEAR + 1, FURTHEST, taken);
    note_lack_of_room(search, is_found ? taken : NULL);
    return is_found;
}

/* Under each puzzle of its books, the program has put such a message already. */
static bool has_message(const RoomSearch *search) {
    Range grid = placement_range(&search->grid->placement);
    const Cell *below = sheet_cell(search->grid->sheet, (Address){grid.bottom + 1, grid.left});
    return search->survey->is_own_format && below && below->is_formula && below->type != CELL_OWN;
}

bool free_cells_take_for_message(FreeCells *free_cells, const LocatedGrid *grid, Address *cell) {
    RoomSearch search = search_near(free_cells, grid, ADD_MESSAGE);
    if (has_message(&search))
        return take_within(&search, find_for_message, 1, NEAR, cell);
    return take_nearest(&search, find_for_message, cell);
}

bool free_cells_take_for_hint(FreeCells *free_cells, const LocatedGrid *grid, int rows, Address *top) {
    RoomSearch search = search_near(free_cells, grid, ADD_HINT);
    search.rows = rows;
    return take_nearest(&search, find_for_hint, top);
}

bool free_cells_take_for_solution(FreeCells *free_cells, const LocatedGrid *grid, Address *cell) {
    RoomSearch search = search_near(free_cells, grid, ADD_SOLUTION);
    return take_nearest(&search, find_for_solution, cell);
}
