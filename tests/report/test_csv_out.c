/* Records as rows of CSV. */
#include "support/unit.h"

#include "report/csv_out.h"

static void assert_csv(const char *records, const char *wanted) {
    g_autoptr(json_t) list = json_loads(records, 0, NULL);
    CsvOut out = {.stream = tmpfile()};
    for (size_t i = 0; i < json_array_size(list); i++)
        csv_out_row(&out, json_array_get(list, i));
    char text[256] = "";
    rewind(out.stream);
    assert_in_range(fread(text, 1, sizeof text - 1, out.stream), 1, sizeof text - 2);
    fclose(out.stream);
    json_decref(out.first);
    assert_string_equal(text, wanted);
}

static void the_first_record_gives_the_columns(void **state) {
    assert_csv("[{\"a\": null, \"b\": 2.5}, {\"c\": 3, \"a\": [\"B2\", {\"x\": 7}]}]", "a,b\r\n,2.5\r\nB2 7,\r\n");
}

static void text_stays_text(void **state) {
    assert_csv("[{\"a\": \"=1+1\", \"b\": \"x;\\\"y\", \"c\": \"@a,b\"}]", "a,b,c\r\n'=1+1,\"x;\"\"y\",\"'@a,b\"\r\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_first_record_gives_the_columns),
                                       cmocka_unit_test(text_stays_text)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
