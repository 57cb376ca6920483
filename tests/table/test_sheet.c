#include "support/unit.h"

#include "table/table.h"

static void add_number(Sheet *sheet, Address address, double number) {
    Cell *cell = sheet_add(sheet, address);
    cell->type = CELL_NUMBER;
    cell->number = number;
}

static void cells_are_ordered_and_the_later_twin_stays(void **state) {
    g_autoptr(Table) table = table_new();
    Sheet *sheet = table_add_sheet(table, "");
    assert_null(sheet_cell(sheet, (Address){0, 0}));
    add_number(sheet, (Address){SHEET_ROWS - 1, SHEET_COLUMNS - 1}, 1);
    add_number(sheet, (Address){2, 3}, 2);
    add_number(sheet, (Address){2, 1}, 3);
    add_number(sheet, (Address){2, 3}, 4);
    sheet_finish(sheet);
    assert_int_equal(sheet->cells->len, 3);
    assert_true(sheet_begin(sheet)->number == 3);
    assert_true(sheet_cell(sheet, (Address){2, 3})->number == 4);
    assert_true(sheet_seek(sheet, (Address){2, 4})->number == 1);
    assert_null(sheet_cell(sheet, (Address){2, 2}));
    assert_null(sheet_text(sheet, (Address){2, 3}));
}

static void a_cell_hides_its_rows_style_and_that_its_columns(void **state) {
    g_autoptr(Table) table = table_new();
    Sheet *sheet = table_add_sheet(table, "");
    g_array_append_vals(sheet->column_styles, (LineStyle[]){{8, SHEET_COLUMNS - 1, 1}, {2, 4, 2}}, 2);
    g_array_append_vals(sheet->row_styles, &(LineStyle){5, 5, 3}, 1);
    sheet_add(sheet, (Address){5, 3})->style = 4;
    sheet_finish(sheet);
    assert_int_equal(table_style_number(sheet, (Address){0, 9}), 1);
    assert_int_equal(table_style_number(sheet, (Address){0, 4}), 2);
    assert_int_equal(table_style_number(sheet, (Address){0, 5}), 0);
    assert_int_equal(table_style_number(sheet, (Address){5, 4}), 3);
    assert_int_equal(table_style_number(sheet, (Address){5, 3}), 4);
    assert_false(table_style(table, 4)->bold);
}

static void merges_of_every_height_are_found_by_their_corners(void **state) {
    for (int rows = 1; rows < 40; rows++) {
        g_autoptr(Table) table = table_new();
        Sheet *sheet = table_add_sheet(table, "");
        Range merges[] = {range_at((Address){2, 5}, rows, 2), {2, 1, 3, 2}};
        g_array_append_vals(sheet->merges, merges, 2);
        sheet_finish(sheet);
        for (int i = 0; i < 45 * 9; i++) {
            Address at = {i / 9, i % 9};
            assert_int_equal(sheet_merge_from(sheet, at) != NULL, at.row == 2 && (at.column == 1 || at.column == 5));
        }
    }
}

static void names_match_in_any_case(void **state) {
    g_autoptr(Table) table = table_new();
    Sheet *sheet = table_add_sheet(table, "Rätsel");
    g_array_append_vals(sheet->names, &(RangeName){"Puzzle", {1, 1, 9, 9}}, 1);
    assert_ptr_equal(table_sheet_named(table, "RÄTSEL"), sheet);
    assert_null(table_sheet_named(table, "Ratsel"));
    assert_int_equal(sheet_named_range(sheet, "PUZZLE")->bottom, 9);
    assert_null(sheet_named_range(sheet, "Entry"));
    g_autofree char *name = sheet_name_unquote("'Tom''s'!A1", 8);
    assert_string_equal(name, "Tom's");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_are_ordered_and_the_later_twin_stays),
        cmocka_unit_test(a_cell_hides_its_rows_style_and_that_its_columns),
        cmocka_unit_test(merges_of_every_height_are_found_by_their_corners),
        cmocka_unit_test(names_match_in_any_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
