#include "read/locate/pasted_text.h"

#include "read/locate/pairing.h"
#include "read/quick_count.h"
#include "read/text/line_reader.h"
#include "read/thresholds.h"

#include <math.h>

/* A spreadsheet takes a row of nine digits for a number, and drops its leading zeros. */
#define LARGEST_ROW_AS_NUMBER 999999999.0
#define ROW_AS_NUMBER "%09.0f"

/* A column with no grid among its first cells is a column of other data. */
enum { MOST_CELLS_BEFORE_GRID = 5000 };

typedef struct {
    Locator *locator;
    const Sheet *sheet;
    int column;
    long last_number_row; /* counted from 1; 0 before the first number */
    PairingGrid *puzzle;  /* the last that was taken; or NULL */
    bool has_found;
    GArray *remarks;
} PastedText;

/* A column may hold any words and figures. Figures make a sparse grid by chance, but no proper puzzle. */
static bool is_meant(const PastedText *pasted, const LocatedGrid *located) {
    if (!shape_is_plain(located->cells.shape))
        return true;
    bool has_numbers = pasted->last_number_row >= located->line && located->cells.shape.size == USUAL_SIZE;
    return grid_keeps_rules(&located->cells) && (!has_numbers || quick_count(&located->cells, NULL) == 1);
}

static PairingGrid *add_grid(PastedText *pasted, const LocatedGrid *located) {
    GPtrArray *grids = pasted->locator->grids;
    locator_add_line(pasted->locator, pasted->sheet, (Address){(int)located->line - 1, pasted->column},
                     &located->cells);
    PairingGrid *grid = grids->pdata[grids->len - 1];
    grid->located.symbols = located->symbols;
    grid->located.label = located->label;
    grid->is_pasted = located->label.number != 0;
    pasted->has_found = true;
    return grid;
}

static bool on_grid(const LocatedGrid *located, void *data) {
    PastedText *pasted = data;
    if (located->of) {
        if (pasted->puzzle && located->role != ROLE_CANDIDATES)
            pairing_join(add_grid(pasted, located), pasted->puzzle);
        return true;
    }
    pasted->puzzle = is_meant(pasted, located) ? add_grid(pasted, located) : NULL;
    if (!pasted->puzzle)
        remarks_add(pasted->remarks, REMARK_FAULT, NULL,
                    "the grid from line %ld is too far from a sound puzzle, so it was not read.", located->line);
    return true;
}

static void on_remark(const Remark *remark, void *data) {
    const PastedText *pasted = data;
    remarks_add(pasted->remarks, remark->weight, remark->option, "%s", remark->sentence);
}

static void read_number(PastedText *pasted, LineReader *reader, double number, long row) {
    bool could_be_row = number >= 0 && number <= LARGEST_ROW_AS_NUMBER && number == floor(number);
    if (!could_be_row)
        return;
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    pasted->last_number_row = row;
    line_reader_read(reader, g_ascii_formatd(digits, sizeof digits, ROW_AS_NUMBER, number), row);
}

static void read_cell(PastedText *pasted, LineReader *reader, const Cell *cell) {
    long row = (long)cell->row + 1;
    if (cell->type == CELL_NUMBER) {
        read_number(pasted, reader, cell->number, row);
        return;
    }
    g_auto(GStrv) lines = g_strsplit_set(cell->text, "\r\n", 0);
    for (char **line = lines; *line; line++)
        if (**line)
            line_reader_read(reader, *line, row);
}

static void pass_on_remarks(const PastedText *pasted) {
    const char *sheet_name = pasted->sheet->name;
    A1 column = column_name(pasted->column);
    for (guint i = 0; i < pasted->remarks->len; i++) {
        const Remark *remark = remarks_at(pasted->remarks, i);
        if (*sheet_name)
            remarks_add(pasted->locator->remarks, remark->weight, remark->option,
                        /* TRANSLATORS: a column's letter; a sheet's name; a whole message, with its full stop. */
                        "in the text in column %s of the sheet \"%s\", %s", column.text, sheet_name, remark->sentence);
        else
            remarks_add(pasted->locator->remarks, remark->weight, remark->option,
                        /* TRANSLATORS: a column's letter, and a whole message, with its full stop. */
                        "in the text in column %s, %s", column.text, remark->sentence);
    }
}

bool add_pasted_text(Locator *locator, const Sheet *sheet, const GPtrArray *cells) {
    g_autoptr(GArray) remarks = remarks_new();
    const Cell *previous = cells->pdata[0];
    PastedText pasted = {.locator = locator, .sheet = sheet, .column = (int)previous->column, .remarks = remarks};
    Listener listener = {on_grid, on_remark, &pasted};
    LineReader reader;
    line_reader_init(&reader, locator->overrides, &listener);
    for (guint i = 0; i < cells->len && (pasted.has_found || i < MOST_CELLS_BEFORE_GRID); i++) {
        const Cell *cell = cells->pdata[i];
        if ((int)cell->row > (int)previous->row + 1)
            line_reader_read(&reader, "", (long)cell->row);
        read_cell(&pasted, &reader, cell);
        previous = cell;
    }
    line_reader_end(&reader);
    if (pasted.has_found)
        pass_on_remarks(&pasted);
    return pasted.has_found;
}
