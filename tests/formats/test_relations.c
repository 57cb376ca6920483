#include "support/assertions.h"
#include "support/unit.h"

#include "formats/xlsx/relations.h"

static void a_target_is_found_from_the_folder_of_its_source(void **state) {
    assert_new_text(relations_resolve("xl/workbook.xml", "worksheets/sheet1.xml"), "xl/worksheets/sheet1.xml");
    assert_new_text(relations_resolve("xl/worksheets/sheet1.xml", "../drawings/./one.xml"), "xl/drawings/one.xml");
    assert_new_text(relations_resolve("xl/workbook.xml", "worksheets\\sheet1.xml"), "xl/worksheets/sheet1.xml");
    assert_new_text(relations_resolve("", "xl//workbook.xml"), "xl/workbook.xml");
}

static void a_rooted_target_is_found_from_the_root(void **state) {
    assert_new_text(relations_resolve("xl/workbook.xml", "/docProps/app.xml"), "docProps/app.xml");
    assert_new_text(relations_resolve("xl/workbook.xml", "\\xl\\styles.xml"), "xl/styles.xml");
}

static void no_target_leads_out_of_the_package(void **state) {
    assert_new_text(relations_resolve("xl/workbook.xml", "../../../styles.xml"), "styles.xml");
    assert_new_text(relations_resolve("xl/workbook.xml", "C:/styles.xml"), "xl/C:/styles.xml");
    assert_new_text(relations_resolve("xl/workbook.xml", ".."), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_target_is_found_from_the_folder_of_its_source),
        cmocka_unit_test(a_rooted_target_is_found_from_the_root),
        cmocka_unit_test(no_target_leads_out_of_the_package),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
