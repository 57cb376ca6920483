/* Values, strings and styles, read from the least XML that holds them. */
#include "support/unit.h"

#include "formats/xlsx/strings.h"
#include "formats/xlsx/workbook.h"
#include "support/pack.h"

#include <string.h>

#define PARTS                                                                                                  \
    "\f_rels/.rels\n<Relationships><Relationship Id='a' Type='officeDocument' Target='book'/></Relationships>" \
    "\f_rels/book.rels\n<Relationships><Relationship Id='a' Type='worksheet' Target='sheet'/>"                 \
    "<Relationship Id='b' Type='styles' Target='styles'/>"                                                     \
    "<Relationship Id='c' Type='sharedStrings' Target='strings'/></Relationships>"                             \
    "\fbook\n<workbook><sheets><sheet name='One' id='a'/></sheets></workbook>"                                 \
    "\fstrings\n<sst><si><r><t>a</t></r><r><t>&amp;b</t></r><rPh><t>guide</t></rPh></si></sst>"                \
    "\fsheet\n<worksheet><sheetData>%s</sheetData></worksheet>\fstyles\n<styleSheet>%s</styleSheet>"

/* NULL if the workbook is refused. */
static Table *table_from(const char *rows, const char *styles) {
    g_autofree char *parts = g_strdup_printf(PARTS, rows, styles);
    FILE *file = pack_parts(parts, strlen(parts));
    g_autoptr(Input) input = input_from_file(file);
    Workbook *workbook = workbook_read(input, NULL);
    Table *table = workbook ? g_steal_pointer(&workbook->table) : NULL;
    workbook_release(workbook);
    fclose(file);
    return table;
}

static void assert_cell(const char *xml, CellType type, const char *text, double number) {
    g_autofree char *row = g_strdup_printf("<row>%s</row>", xml);
    g_autoptr(Table) table = table_from(row, "");
    assert_non_null(table);
    const Cell *cell = sheet_cell(table->sheets->pdata[0], (Address){0, 0});
    assert_non_null(cell);
    assert_int_equal(cell->type, type);
    if (text)
        assert_string_equal(cell->text, text);
    else
        assert_true(cell->number == number);
}

static void values_have_their_types(void **state) {
    assert_cell("<c><v> 5.0E0 </v></c>", CELL_NUMBER, NULL, 5);
    assert_cell("<c><v>NaN</v></c>", CELL_TEXT, "NaN", 0);
    assert_cell("<c><v>1e999</v></c>", CELL_TEXT, "1e999", 0);
    assert_cell("<c t='s'><v>0</v></c>", CELL_TEXT, "a&b", 0);
    assert_cell("<c t='b'><v>1</v></c>", CELL_OTHER, "1", 0);
    assert_cell("<c t='str'><f>B1</f><v/></c>", CELL_TEXT, "", 0);
    assert_cell("<c><f>B1</f><v/></c>", CELL_UNCALCULATED, NULL, 0);
    assert_cell("<c t='str'><f>T(N(\"sheetdoku\"))</f><v>a</v></c>", CELL_OWN, NULL, 0);
}

static void damaged_cells_are_refused(void **state) {
    assert_null(table_from("<row><c t='s'><v>1</v></c></row>", ""));
    assert_null(table_from("<row><c r='XFE1'/></row>", ""));
    assert_null(table_from("<row r='99999999999999999999999'><c/></row>", ""));
    assert_null(table_from("<row><c></row>", ""));
}

static void escapes_are_undone(void **state) {
    assert_cell("<c><is><t>a_x000D__x005F_x0041__x12_</t></is></c>", CELL_TEXT, "a\r_x0041__x12_", 0);
    assert_cell("<c><is><t>_xD83D__xDE00_</t></is></c>", CELL_TEXT, "\U0001F600", 0);
    assert_cell("<c><is><t>_xD83D__x0041__x0000_</t></is></c>", CELL_TEXT, "\uFFFDA\uFFFD", 0);
}

static void escaped_text_reads_back(void **state) {
    static const char *const texts[] = {"_x0041_",     "_x0041_x0042_",  "_x005F_",
                                        "a\r\n\t\x01", "\xef\xbf\xbf é", "_x0041\r"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autofree char *escaped = strings_escape(texts[i]);
        g_autofree char *xml = g_strdup_printf("<c><is><t>%s</t></is></c>", escaped);
        assert_cell(xml, CELL_TEXT, texts[i], 0);
    }
}

static void a_plain_cell_hides_its_rows_style(void **state) {
    g_autoptr(Table) table = table_from("<row s='3' customFormat='1'><c/></row>", "");
    assert_int_equal(table_style_number(table->sheets->pdata[0], (Address){0, 0}), 0);
    assert_int_equal(table_style_number(table->sheets->pdata[0], (Address){0, 1}), 3);
}

static void black_ink_and_white_paper_are_plain(void **state) {
    g_autoptr(Table) table = table_from(
        "", "<fonts><font><b val='0'/><color theme='1'/></font><font><color rgb='FF000000'/></font>"
            "<font><b/><color theme='4' tint='nan'/></font></fonts>"
            "<fills><fill><patternFill><fgColor rgb='FFFF0000'/></patternFill></fill>"
            "<fill><patternFill patternType='solid'><fgColor indexed='9'/></patternFill></fill>"
            "<fill><patternFill patternType='solid'><fgColor theme='0' tint='-0.15'/></patternFill></fill></fills>"
            "<cellStyleXfs><xf fontId='2'/></cellStyleXfs><cellXfs><xf/><xf fontId='1' fillId='1' borderId='7'/>"
            "<xf fontId='2' fillId='2'><protection locked='false'/></xf></cellXfs>");
    assert_int_equal(table->styles->len, 3);
    for (int i = 0; i < 3; i++) {
        const Style *style = table_style(table, i);
        assert_int_equal(style->bold + style->unlocked + !!style->fill + !!style->font_colour, i == 2 ? 4 : 0);
    }
}

static void heavier_borders_rank_higher(void **state) {
    g_autoptr(Table) table = table_from(
        "", "<borders><border><start style='hair'/><end style='thin'/><top style='medium'><color rgb='FF808080'/></top>"
            "<bottom style='thick'/><diagonal style='thin'><color theme='0'/></diagonal></border>"
            "<border><left style='thick'><color theme='0'/></left></border></borders>"
            "<cellXfs><xf/><xf borderId='1'/></cellXfs>");
    const uint16_t *lines = table_style(table, 0)->borders;
    for (Side side = 0; side < SIDES; side++)
        assert_true(lines[side] > (side ? lines[side - 1] : 0));
    assert_int_equal(table_style(table, 1)->borders[SIDE_LEFT], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_have_their_types),
        cmocka_unit_test(damaged_cells_are_refused),
        cmocka_unit_test(escapes_are_undone),
        cmocka_unit_test(escaped_text_reads_back),
        cmocka_unit_test(a_plain_cell_hides_its_rows_style),
        cmocka_unit_test(black_ink_and_white_paper_are_plain),
        cmocka_unit_test(heavier_borders_rank_higher),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
