#include "workbook/copy/plain_formula.h"

#include "formats/xlsx/shift.h"
#include "formats/xlsx/survey/references.h"

#define TEXT "\"[^\"]*\""
#define SHEET "(?:(?:'[^']*')+!|\\w+!)?"
#define CELL "\\$?[A-Z]{1,3}\\$?[0-9]+"
#define TOTAL "(?:COUNT|SUM)\\(" SHEET CELL ":" CELL "\\)"
#define SINGLE_CELL SHEET CELL "(?![\\w(:])"

enum { MOST_CELLS = 1024 };

struct PlainFormulas {
    GRegex *grammar;
    GRegex *bare_sheet; /* a name without quotes, which calc/ does not read */
    FormulaShifter *shifter;
};

PlainFormulas *plain_formulas_new(void) {
    PlainFormulas *plain = g_new(PlainFormulas, 1);
    plain->grammar =
        g_regex_new("^(?:" TEXT "|IF\\(|" TOTAL "|" SINGLE_CELL "|[0-9.]+(?!\\w)|[-+*/&<=>(),])*+$", 0, 0, NULL);
    plain->bare_sheet = g_regex_new("(?:" TEXT "|'[^']*')(*SKIP)(*FAIL)|(\\w+)!", 0, 0, NULL);
    plain->shifter = formula_shifter_new();
    return plain;
}

void plain_formulas_free(PlainFormulas *plain) {
    g_regex_unref(plain->grammar);
    g_regex_unref(plain->bare_sheet);
    formula_shifter_free(plain->shifter);
    g_free(plain);
}

static bool has_only_small_ranges(const char *text) {
    g_autoptr(GArray) references = g_array_new(FALSE, FALSE, sizeof(Reference));
    references_scan(text, references);
    for (guint i = 0; i < references->len; i++) {
        Range range = reference_range(&g_array_index(references, Reference, i), (Range){0});
        if ((int64_t)range_rows(range) * range_columns(range) > MOST_CELLS)
            return false;
    }
    return true;
}

char *plain_formula_text(const PlainFormulas *plain, const Formula *formula) {
    if (!formula->text || !g_regex_match(plain->grammar, formula->text, 0, NULL))
        return NULL;
    Address cell = range_corner(formula->cells.range);
    g_autofree char *text = formula_shift(plain->shifter, formula->text, cell.row - formula->written_at.row,
                                          cell.column - formula->written_at.column);
    return has_only_small_ranges(text) ? g_regex_replace(plain->bare_sheet, text, -1, 0, "'\\1'!", 0, NULL) : NULL;
}
