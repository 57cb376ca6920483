#include "workbook/live/helper_row.h"

#include "workbook/live/broken_clues.h"

/* As in formula_value_of(), only a whole slot can match. Each begins at a multiple of its width. */
#define SLOT "|%d  "
#define BEFORE_SLOTS "..."
enum { SLOT_WIDTH = 4 };

#define HELPER_FORMAT ((CellFormat){0})

static void write_digits(WorkbookWriter *writer, lxw_worksheet *sheet, const LiveGrid *live) {
    g_autoptr(GString) slots = g_string_new(BEFORE_SLOTS);
    for (int digit = 1; digit <= live->placement.shape.size; digit++)
        g_string_append_printf(slots, SLOT, digit);
    writer_text(writer, sheet, helper_cell(live, HELPER_DIGITS), g_string_append_c(slots, '|')->str, HELPER_FORMAT);
}

static void write_values(WorkbookWriter *writer, lxw_worksheet *sheet, const LiveGrid *live, StringPool *pool) {
    A1 digits = address_name(helper_cell(live, HELPER_DIGITS));
    g_autoptr(GString) formula = g_string_new("");
    char givens[MAX_MARKED_SQUARES + 1] = "";
    for (int square = 0; square < shape_squares(live->placement.shape); square++) {
        g_string_append_printf(formula, "%sIFERROR(FIND(\"|\"&TRIM(%s)&\"  \",%s)/%d,0)", square ? "&" : "",
                               live_square(live, pool, square, RELATIVE), digits.text, SLOT_WIDTH);
        givens[square] = (char)('0' + live->givens->squares[square]);
    }
    writer_formula(writer, sheet, helper_cell(live, HELPER_VALUES), formula->str, givens, HELPER_FORMAT);
}

/* Each cell adds its part to the text of the next. */
static void write_broken(WorkbookWriter *writer, lxw_worksheet *sheet, const LiveGrid *live, StringPool *pool) {
    Rules rules;
    rules_init(&rules, live->givens);
    A1 all_values = address_name(helper_cell(live, HELPER_VALUES));
    const char *values[MAX_MARKED_SQUARES];
    for (int square = 0; square < rules.squares; square++)
        values[square] = pool_printf(pool, "MID(%s,%d,1)*1", all_values.text, square + 1);
    g_autoptr(GPtrArray) parts = broken_clues_formulas(pool, &rules, values);
    Address cell = helper_cell(live, HELPER_BROKEN);
    if (!parts->len)
        writer_text(writer, sheet, cell, NOTHING_BROKEN, HELPER_FORMAT);
    for (guint i = 0; i < parts->len; i++, cell.column++) {
        A1 next = address_name(address_plus(cell, 0, 1));
        const char *rest = i + 1 < parts->len ? next.text : "\"" NOTHING_BROKEN "\"";
        writer_formula(writer, sheet, cell, pool_printf(pool, "%s&%s", rest, (char *)parts->pdata[i]), NOTHING_BROKEN,
                       HELPER_FORMAT);
    }
}

void helper_row_write(WorkbookWriter *writer, lxw_worksheet *sheet, const LiveGrid *live) {
    g_autoptr(StringPool) pool = pool_new();
    if (shape_has(live->placement.shape, RULES_OF_DISTINCT_GROUPS))
        writer_text(writer, sheet, helper_cell(live, HELPER_GROUPS), group_letters(pool, live->givens), HELPER_FORMAT);
    if (!helper_row_has_values(live))
        return;
    write_digits(writer, sheet, live);
    write_values(writer, sheet, live, pool);
    write_broken(writer, sheet, live, pool);
}
