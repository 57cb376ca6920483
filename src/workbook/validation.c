#include "workbook/validation.h"

#include "model/board_cells.h"
#include "workbook/formula.h"
#include "workbook/legal_text.h"

enum { MOST_DROPDOWNS = 100 };

/* What one validation guards. The pool owns its texts. */
typedef struct {
    lxw_worksheet *sheet;
    const Symbols *symbols;
    int count; /* of those */
    StringPool *pool;
    const char *refusal;
} Guard;

static const char *joined_symbols(const Guard *guard, const char *separator) {
    const char *list = guard->symbols->text[1];
    for (int value = 2; value <= guard->count; value++)
        list = pool_printf(guard->pool, "%s%s%s", list, separator, guard->symbols->text[value]);
    return list;
}

static Guard guard_for(const Words *words, lxw_worksheet *sheet, Shape shape, const Symbols *symbols,
                       StringPool *pool) {
    Guard guard = {.sheet = sheet, .symbols = symbols, .count = shape_values(shape), .pool = pool};
    /* TRANSLATORS: the symbols that a square takes, such as "1 2 3 4". The whole is cut at 255 characters. */
    const char *message = pool_printf(pool, TR(words, "Type one of: %s"), joined_symbols(&guard, " "));
    g_autofree char *refusal = legal_shortened(message, LONGEST_VALIDATION_TEXT);
    guard.refusal = g_string_chunk_insert(pool, refusal);
    return guard;
}

static void add_number_range(const Guard *guard, Range range) {
    lxw_data_validation validation = {.validate = LXW_VALIDATION_TYPE_INTEGER,
                                      .criteria = LXW_VALIDATION_CRITERIA_BETWEEN,
                                      .minimum_number = 1,
                                      .maximum_number = guard->count,
                                      .error_message = (char *)guard->refusal};
    worksheet_data_validation_range(guard->sheet, OVER(range), &validation);
}

static void add_formula(const Guard *guard, Range range, uint8_t type, const char *formula) {
    lxw_data_validation validation = {
        .validate = type, .value_formula = (char *)formula, .error_message = (char *)guard->refusal};
    worksheet_data_validation_range(guard->sheet, OVER(range), &validation);
}

/* It is spelt out here, since libxlsxwriter 1.1.4 allows a list 255 characters but makes room for 255 bytes. */
static const char *dropdown_list(const Guard *guard) {
    const char *list = joined_symbols(guard, ",");
    if (guard->symbols->alias) {
        g_autofree char *alias = g_ascii_strdown(guard->symbols->alias, -1);
        list = pool_printf(guard->pool, "%s,%s", list, alias);
    }
    return formula_quoted(guard->pool, list);
}

/* A dropdown reads a choice such as 01 as a number, and then refuses the text. This compares texts. */
static const char *holds_symbol(const Guard *guard, Address cell) {
    return pool_printf(guard->pool, "ISNUMBER(FIND(UPPER(\"|\"&TRIM(%s)&\"|\"),UPPER(\"|%s|\")))",
                       address_name(cell).text, joined_symbols(guard, "|"));
}

static const char *holds_number(const Guard *guard, Address cell) {
    A1 name = address_name(cell);
    return pool_printf(guard->pool, "IF(ISNUMBER(%s),%s=MAX(1,MIN(INT(%s),%d)),FALSE)", name.text, name.text, name.text,
                       guard->count);
}

void validation_add(const Words *words, lxw_worksheet *sheet, Range range, Shape shape, const Symbols *symbols) {
    g_autoptr(StringPool) pool = pool_new();
    Guard guard = guard_for(words, sheet, shape, symbols, pool);
    if (symbols == &symbols_numbers)
        add_number_range(&guard, range);
    else
        add_formula(&guard, range, LXW_VALIDATION_TYPE_LIST_FORMULA, dropdown_list(&guard));
}

/*
 * LibreOffice takes milliseconds to load each validation, so one formula guards all the grids. A dropdown cannot skip
 * rows, so symbols that have one get it for each grid of a short book, and for all the rows of a long one.
 */
void validation_add_column(const Words *words, lxw_worksheet *sheet, Range column, int pitch, Shape shape,
                           const Symbols *symbols, guint grids_in_workbook) {
    g_autoptr(StringPool) pool = pool_new();
    Guard guard = guard_for(words, sheet, shape, symbols, pool);
    Placement board = board_placement(shape, range_corner(column));
    int rows = placement_length(&board, DOWN);
    if (symbols == &symbols_numbers || symbols_look_like_values(symbols, guard.count)) {
        /* It starts above the first square, whose move by cut and paste would drag its references along. */
        Range guarded = {column.top - 1, column.left, column.bottom, column.right};
        Address first = range_corner(guarded);
        const char *is_between_grids = pool_printf(pool, "MOD(ROW(%s)-ROW(%s)-1,%d)>=%d", address_name(first).text,
                                                   address_reference(first, FIXED).text, pitch, rows);
        const char *is_allowed = symbols->are_text ? holds_symbol(&guard, first) : holds_number(&guard, first);
        add_formula(&guard, guarded, LXW_VALIDATION_TYPE_CUSTOM_FORMULA,
                    pool_printf(pool, "IF(%s,TRUE,%s)", is_between_grids, is_allowed));
        return;
    }
    const char *list = dropdown_list(&guard);
    if (grids_in_workbook > MOST_DROPDOWNS) {
        add_formula(&guard, column, LXW_VALIDATION_TYPE_LIST_FORMULA, list);
        return;
    }
    for (int top = column.top; top <= column.bottom; top += pitch)
        add_formula(&guard, range_at((Address){top, column.left}, rows, range_columns(column)),
                    LXW_VALIDATION_TYPE_LIST_FORMULA, list);
}
