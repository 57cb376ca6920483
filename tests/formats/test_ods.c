/* OpenDocument's values, repeats, styles and names, read from the least XML that holds them. */
#include "support/unit.h"

#include "formats/ods/ods.h"
#include "support/pack.h"

#include <string.h>

#define PARTS                                                                                                          \
    "\fstyles.xml\n<document-styles><styles><style name='Default' family='table-cell'/>"                               \
    "<style name='Given' family='table-cell' parent-style-name='Shaded'><text-properties font-weight='bold'/></style>" \
    "<style name='Shaded' family='table-cell'><table-cell-properties background-color='#cccccc'/></style>"             \
    "<number-style name='N'><text-properties color='#ff0000'/></number-style></styles></document-styles>"              \
    "\fmeta.xml\n<document-meta><user-defined name='sheetdoku format'> 1 </user-defined></document-meta>"              \
    "\fcontent.xml\n<document-content><automatic-styles>%s</automatic-styles>"                                         \
    "<body><spreadsheet>%s</spreadsheet></body></document-content>"

#define SEVEN "value-type='float' value='7'"

static Table *read_document(const char *styles, const char *sheets, GError **error) {
    g_autofree char *parts = g_strdup_printf(PARTS, styles, sheets);
    FILE *file = pack_parts(parts, strlen(parts));
    g_autoptr(Input) input = input_from_file(file);
    Package *package = package_open(input, NULL);
    assert_true(ods_is_in(package));
    Table *table = ods_read(package, error);
    package_free(package);
    fclose(file);
    return table;
}

static Table *read_sheet(const char *styles, const char *rows, GError **error) {
    g_autofree char *sheet = g_strdup_printf("<table name='One'>%s</table>", rows);
    return read_document(styles, sheet, error);
}

static const Style *style_of(const Table *table, int row, int column) {
    return table_style(table, table_style_number(table->sheets->pdata[0], (Address){row, column}));
}

static void assert_cell(const char *attributes, const char *content, CellType type, const char *text, double number) {
    g_autofree char *row =
        g_strdup_printf("<table-row><table-cell %s>%s</table-cell></table-row>", attributes, content);
    g_autoptr(Table) table = read_sheet("", row, NULL);
    const Cell *cell = sheet_cell(table->sheets->pdata[0], (Address){0, 0});
    assert_non_null(cell);
    assert_int_equal(cell->type, type);
    if (text)
        assert_string_equal(cell->text, text);
    else
        assert_true(cell->number == number);
}

static void test_values(void **state) {
    assert_cell(SEVEN, "<p>7.00</p>", CELL_NUMBER, NULL, 7);
    assert_cell("value-type='percentage' value='0.5'", "<p>50%</p>", CELL_NUMBER, NULL, 0.5);
    assert_cell("value-type='float' value='seven'", "<p>7</p>", CELL_TEXT, "7", 0);
    assert_cell("value-type='boolean' boolean-value='true'", "<p>TRUE</p>", CELL_OTHER, "TRUE", 0);
    assert_cell("value-type='date' date-value='2027-02-01'", "<p>1/2</p>", CELL_OTHER, "1/2", 0);
    assert_cell("value-type='string' string-value='a'", "<p>b<s/></p>", CELL_TEXT, "a", 0);
    assert_cell("", "<p>no type</p>", CELL_TEXT, "no type", 0);
}

static void test_text_is_what_the_cell_shows(void **state) {
    assert_cell("value-type='string'", "<p>1<s c='2'/><span>2</span><tab/>3</p> <p><a>4</a><line-break/>5</p>",
                CELL_TEXT, "1  2\t3\n4\n5", 0);
    assert_cell("value-type='string'", "<annotation><p>note</p></annotation><p>8</p><frame><p>box</p></frame>",
                CELL_TEXT, "8", 0);
}

static void test_formulas(void **state) {
    assert_cell("formula='of:=[.B1]' " SEVEN, "", CELL_NUMBER, NULL, 7);
    assert_cell("formula='of:=[.B1]'", "<p/>", CELL_TEXT, "", 0);
    assert_cell("formula='of:=[.B1]'", "", CELL_UNCALCULATED, NULL, 0);
    assert_cell("formula='of:=1/0' value-type='float' value='0'", "<p>#DIV/0!</p>", CELL_OTHER, "#DIV/0!", 0);
    assert_cell("formula='of:=A' value-type='string' string-value=''", "<p>Err:502</p>", CELL_OTHER, "Err:502", 0);
    assert_cell("formula='of:=[.B1]' value-type='string'", "<p>#</p>", CELL_TEXT, "#", 0);
    assert_cell("formula='of:=N(\"sheetdoku\")' value-type='string'", "<p>Done</p>", CELL_OWN, NULL, 0);
}

static void test_repeats_and_groups(void **state) {
    g_autoptr(Table) table = read_sheet(
        "",
        "<table-header-rows><table-row number-rows-repeated='999'><table-cell number-columns-repeated='1024'/>"
        "</table-row></table-header-rows><table-row-group><table-row number-rows-repeated='40' visibility='filter'>"
        "<table-cell number-columns-repeated='2'/><table-cell number-columns-repeated='50' " SEVEN "/>"
        "</table-row></table-row-group>",
        NULL);
    const Sheet *sheet = table->sheets->pdata[0];
    assert_int_equal(sheet->cells->len, 40 * 50);
    assert_string_equal(address_name(cell_address(sheet_begin(sheet))).text, "C1000");
    assert_string_equal(address_name(cell_address(sheet_end(sheet) - 1)).text, "AZ1039");
    assert_true(sheet_hides_row(sheet, 999) && sheet_hides_row(sheet, 1038));
    assert_false(sheet_hides_row(sheet, 998) || sheet_hides_row(sheet, 1039));
}

static void test_only_the_edges_of_a_background_are_stored(void **state) {
    g_autoptr(Table) table =
        read_sheet("",
                   "<table-row number-rows-repeated='99999999999'>"
                   "<table-cell style-name='Shaded' number-columns-repeated='99999999999'/></table-row>"
                   "<table-row><table-cell style-name='Shaded'/></table-row>",
                   NULL);
    assert_int_equal(((Sheet *)table->sheets->pdata[0])->cells->len, 32 * 32);
    assert_true(style_of(table, 15, 15)->fill);
    assert_true(style_of(table, SHEET_ROWS - 1, SHEET_COLUMNS - 16)->fill);
}

static void assert_past_limit(const char *rows, const char *phrase) {
    g_autoptr(GError) error = NULL;
    assert_null(read_sheet("", rows, &error));
    assert_int_equal(error->code, FAIL_LIMIT);
    assert_non_null(strstr(error->message, phrase));
}

static void test_repeats_count_towards_the_limits(void **state) {
    assert_past_limit("<table-row number-rows-repeated='1000001'><table-cell number-columns-repeated='10' " SEVEN
                      "/></table-row>",
                      "10,000,000 cells");
    assert_past_limit(
        "<table-row number-rows-repeated='40000'><table-cell><p><s c='32767'/></p></table-cell></table-row>", "1 GiB");
    assert_past_limit("<table-row><table-cell><p>a<s c='32767'/></p></table-cell></table-row>", "32,767 characters");
    assert_past_limit("<table-row><table-cell><p><s c='999999999'/></p></table-cell></table-row>", "32,767 characters");
    assert_past_limit("<table-row number-rows-repeated='1048576'/><table-row><table-cell " SEVEN "/></table-row>",
                      "1,048,576 rows");
    assert_past_limit("<table-row><table-cell number-columns-repeated='16385' " SEVEN "/></table-row>",
                      "16,384 columns");
}

static void test_a_cell_has_its_own_style_or_its_rows_or_its_columns(void **state) {
    g_autoptr(Table) table =
        read_sheet("",
                   "<table-column default-cell-style-name='Given'/><table-column default-cell-style-name='Shaded'/>"
                   "<table-row><table-cell number-columns-repeated='1024'/></table-row>"
                   "<table-row><table-cell style-name='Default'/><table-cell style-name='Given'/></table-row>"
                   "<table-row default-cell-style-name='Shaded'><table-cell/></table-row>",
                   NULL);
    assert_true(style_of(table, 0, 0)->bold);
    assert_true(style_of(table, 0, 1)->fill && !style_of(table, 0, 1)->bold);
    assert_true(style_is_plain(style_of(table, 0, 2)));
    assert_true(style_is_plain(style_of(table, 1, 0)));
    assert_true(style_of(table, 1, 1)->bold);
    assert_true(style_of(table, 2, 0)->fill && !style_of(table, 2, 0)->bold);
}

static Style style_from(const char *parent, const char *properties) {
    g_autofree char *style =
        g_strdup_printf("<style name='a' family='table-cell' parent-style-name='%s'>%s</style>", parent, properties);
    g_autoptr(Table) table = read_sheet(style, "<table-row><table-cell style-name='a'/></table-row>", NULL);
    return *style_of(table, 0, 0);
}

static void test_styles_inherit(void **state) {
    Style style = style_from("Given", "<table-cell-properties cell-protect='none'/>");
    assert_true(style.bold && style.fill && style.unlocked && !style.font_colour);
    style = style_from("Given", "<table-cell-properties background-color='transparent' cell-protect='protected'/>"
                                "<text-properties font-weight='400' color='#0000ff'/>");
    assert_true(!style.bold && !style.fill && !style.unlocked && style.font_colour);
    style =
        style_from("Default", "<table-cell-properties background-color='#fefefe'/><text-properties color='#222222'/>");
    assert_true(style_is_plain(&style));
    assert_true(style_from("a", "<text-properties font-weight='700'/>").bold);
}

static int border_from(const char *text) {
    g_autofree char *properties = g_strdup_printf("<table-cell-properties border='9pt solid' border-top='%s'/>", text);
    Style style = style_from("Default", properties);
    assert_true(style.borders[SIDE_LEFT] > style.borders[SIDE_TOP]);
    return style.borders[SIDE_TOP];
}

static void test_a_heavier_line_has_a_higher_number(void **state) {
    static const char *const lines[] = {"none",
                                        "0.06pt solid #000000",
                                        "0.74pt dotted #000000",
                                        "0.74pt solid #808080",
                                        "thin solid #000000",
                                        "0.035cm solid #000000",
                                        "solid 0.0243in #000000",
                                        "thick solid #000000"};
    assert_int_equal(border_from(lines[0]), 0);
    assert_int_equal(border_from("2pt solid #ffffff"), 0);
    for (size_t i = 1; i < G_N_ELEMENTS(lines); i++)
        assert_true(border_from(lines[i]) > border_from(lines[i - 1]));
}

static void test_a_merged_range_shows_its_first_cells_style(void **state) {
    g_autoptr(Table) table = read_sheet(
        "",
        "<table-row><table-cell style-name='Given' number-rows-spanned='2' number-columns-spanned='3' " SEVEN "/>"
        "<covered-table-cell number-columns-repeated='2'/><table-cell " SEVEN "/></table-row>"
        "<table-row><covered-table-cell style-name='Shaded' number-columns-repeated='3'/></table-row>",
        NULL);
    const Sheet *sheet = table->sheets->pdata[0];
    assert_string_equal(range_name(*sheet_merge_from(sheet, (Address){0, 0})).text, "A1:C2");
    assert_int_equal(sheet_cell(sheet, (Address){0, 0})->type, CELL_NUMBER);
    assert_int_equal(sheet_cell(sheet, (Address){0, 3})->type, CELL_NUMBER);
    assert_true(style_of(table, 1, 2)->bold);
}

static void test_sheets_names_and_properties(void **state) {
    g_autoptr(Table) table = read_document(
        "<style name='out' family='table'><table-properties display='false'/></style>",
        "<tracked-changes><table name='Old'/></tracked-changes>"
        "<table name='One'><named-expressions><named-range name='Board' "
        "cell-range-address=\"$'Tom''s.a:b'.$B$2:.$J$10\"/>"
        "</named-expressions></table><table name=\"Tom's.a:b\" style-name='out'/><table name=\"'file:///a.ods'#One\"/>"
        "<named-expressions><named-expression name='Status' expression='[$One.$C$3]'/>"
        "<named-range name='Deep' cell-range-address='$One.$A$1:$Two.$B$2'/>"
        "<named-range name='Lost' cell-range-address='$One.#REF!'/></named-expressions>",
        NULL);
    assert_int_equal(table->sheets->len, 2);
    const Sheet *one = table->sheets->pdata[0];
    const Sheet *toms = table->sheets->pdata[1];
    assert_true(toms->hidden && !one->hidden);
    assert_string_equal(range_name(*sheet_named_range(toms, "Board")).text, "B2:J10");
    assert_string_equal(range_name(*sheet_named_range(one, "Status")).text, "C3");
    assert_int_equal(one->names->len, 1);
    assert_string_equal(g_hash_table_lookup(table->properties, "sheetdoku format"), "1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_values),
        cmocka_unit_test(test_text_is_what_the_cell_shows),
        cmocka_unit_test(test_formulas),
        cmocka_unit_test(test_repeats_and_groups),
        cmocka_unit_test(test_only_the_edges_of_a_background_are_stored),
        cmocka_unit_test(test_repeats_count_towards_the_limits),
        cmocka_unit_test(test_a_cell_has_its_own_style_or_its_rows_or_its_columns),
        cmocka_unit_test(test_styles_inherit),
        cmocka_unit_test(test_a_heavier_line_has_a_higher_number),
        cmocka_unit_test(test_a_merged_range_shows_its_first_cells_style),
        cmocka_unit_test(test_sheets_names_and_properties),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
