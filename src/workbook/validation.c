#include "workbook/validation.h"

/* With a longer message, libxlsxwriter leaves the validation out. */
enum { LONGEST_REFUSAL = 255 };

static char *refusal(const Words *words, Shape shape, const Symbols *symbols) {
    g_autoptr(GString) list = g_string_new(symbols->text[1]);
    for (int value = 2; value <= shape_values(shape); value++)
        g_string_append_printf(list, " %s", symbols->text[value]);
    /* TRANSLATORS: the symbols that a square takes, such as "1 2 3 4". */
    g_autofree char *message = g_strdup_printf(TR(words, "Type one of: %s"), list->str);
    return writer_printable(message, LONGEST_REFUSAL);
}

static void add_number_range(lxw_worksheet *sheet, Range range, int count, char *message) {
    lxw_data_validation validation = {.validate = LXW_VALIDATION_TYPE_INTEGER,
                                      .criteria = LXW_VALIDATION_CRITERIA_BETWEEN,
                                      .minimum_number = 1,
                                      .maximum_number = count,
                                      .error_message = message};
    worksheet_data_validation_range(sheet, OVER(range), &validation);
}

static void add_dropdown(lxw_worksheet *sheet, Range range, const Symbols *symbols, int count, char *message) {
    const char *choices[MAX_SIZE + 2] = {0}; /* with room for the alias, and a NULL */
    for (int value = 1; value <= count; value++)
        choices[value - 1] = symbols->text[value];
    g_autofree char *alias = symbols->alias ? g_ascii_strdown(symbols->alias, -1) : NULL;
    choices[count] = alias;
    /* The list is `char **` in libxlsxwriter 1.1.4 and `const char **` from 1.1.6; a void pointer suits both. */
    lxw_data_validation validation = {
        .validate = LXW_VALIDATION_TYPE_LIST, .value_list = (void *)choices, .error_message = message};
    worksheet_data_validation_range(sheet, OVER(range), &validation);
}

void validation_add(const Words *words, lxw_worksheet *sheet, Range range, Shape shape, const Symbols *symbols) {
    g_autofree char *message = refusal(words, shape, symbols);
    if (symbols == &symbols_numbers)
        add_number_range(sheet, range, shape_values(shape), message);
    else
        add_dropdown(sheet, range, symbols, shape_values(shape), message);
}

/* True of anything in a row between the grids, and of a whole number in range. */
static char *column_formula(Address corner, int pitch, Shape shape) {
    A1 cell = address_name(corner);
    g_autofree char *is_between_grids = g_strdup_printf("MOD(ROW(%s)-ROW(%s),%d)>=%d", cell.text,
                                                        address_reference(corner, FIXED).text, pitch, shape.size);
    g_autofree char *is_in_range =
        g_strdup_printf("%s=MAX(1,MIN(INT(%s),%d))", cell.text, cell.text, shape_values(shape));
    return g_strdup_printf("IF(%s,TRUE,IF(ISNUMBER(%s),%s,FALSE))", is_between_grids, cell.text, is_in_range);
}

/*
 * LibreOffice takes milliseconds to load each validation, so one formula guards all the grids. A dropdown cannot skip
 * rows, so symbols other than numbers need one for each grid.
 */
void validation_add_column(const Words *words, lxw_worksheet *sheet, Range column, int pitch, Shape shape,
                           const Symbols *symbols) {
    g_autofree char *message = refusal(words, shape, symbols);
    if (symbols == &symbols_numbers) {
        g_autofree char *formula = column_formula(range_corner(column), pitch, shape);
        lxw_data_validation validation = {
            .validate = LXW_VALIDATION_TYPE_CUSTOM_FORMULA, .value_formula = formula, .error_message = message};
        worksheet_data_validation_range(sheet, OVER(column), &validation);
        return;
    }
    for (int top = column.top; top <= column.bottom; top += pitch) {
        Range grid = range_at((Address){top, column.left}, shape.size, shape.size);
        add_dropdown(sheet, grid, symbols, shape_values(shape), message);
    }
}
