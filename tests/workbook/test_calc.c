#include "support/unit.h"

#include "workbook/calc/calc.h"

static char this_sheet, other_sheet;

/* This sheet has 30, 10, 20 in A1:C1, and "5", "pear" and a blank in A2:C2. The other has 7 everywhere. */
static CalcValue value_at(void *sheet, Address cell) {
    static const double numbers[] = {30, 10, 20};
    static const char *const texts[] = {"5", "pear"};
    if (sheet == &other_sheet)
        return calc_number(7);
    if (cell.row == 0 && cell.column < 3)
        return calc_number(numbers[cell.column]);
    return cell.row == 1 && cell.column < 2 ? calc_text(texts[cell.column]) : (CalcValue){0};
}

static void *sheet_named(void *sheet, const char *name) {
    bool is_known = g_str_equal(name, "Bank") || g_str_equal(name, "My puzzle") || g_str_equal(name, "Tom's \"(own,");
    return is_known ? &other_sheet : NULL;
}

/* A number, a text in single quotes, TRUE, FALSE or #. */
static const char *spelt(StringPool *pool, CalcValue value) {
    switch (value.type) {
    case CALC_NUMBER:
        return pool_printf(pool, "%.15g", value.number);
    case CALC_TEXT:
        return pool_printf(pool, "'%s'", value.text);
    case CALC_TRUTH:
        return value.number ? "TRUE" : "FALSE";
    default:
        return "#";
    }
}

/* The formula stands in E9. */
static void gives(const char *formula, const char *wanted) {
    g_autoptr(StringPool) pool = pool_new();
    CalcContext context = {
        .sheet = &this_sheet, .cell = {8, 4}, .value_at = value_at, .sheet_named = sheet_named, .pool = pool};
    const char *got = spelt(pool, calc_formula(&context, formula));
    if (!g_str_equal(got, wanted))
        fail_msg("%s gives %s, not %s", formula, got, wanted);
}

static void operators_bind_as_in_a_spreadsheet(void **state) {
    gives("1+2*3", "7");
    gives("(1+2)*3", "9");
    gives("10-3-2", "5");
    gives("12/4/2", "1.5");
    gives("2*-A1", "-60");
    gives("1+2&3+4", "'37'");
    gives("1&2=\"12\"", "TRUE");
    gives("(2>1)*(3>=3)+(1<>1)+(2<=1)", "1");
}

static void types_convert_but_do_not_compare_equal(void **state) {
    gives("A2+1", "6");
    gives("A2=5", "FALSE");
    gives("99<A2", "TRUE");
    gives("B2=\"PEAR\"", "TRUE");
    gives("C2", "0");
    gives("C2&\"\"", "''");
    gives("AND(C2=0,C2=\"\")", "TRUE");
    gives("\"\"=0", "FALSE");
    gives("(A1>0)&\" so far\"", "#");
    gives("\"É\"=\"é\"", "TRUE");
    gives("1/10+2/10=3/10", "TRUE");
    gives("100000000000001=100000000000000", "FALSE");
}

static void references_reach_other_sheets(void **state) {
    gives("$B$1+'My puzzle'!$B$1", "17");
    gives("Bank!A1+ROW(Bank!$A3)+B1", "20");
    gives("Nil!A1", "#");
    gives("SUM('My puzzle'!A1:C3)", "63");
    gives("ROW()&COLUMN()&ROW($C$2)&COLUMN($C$2)", "'9523'");
}

static void a_sheets_name_may_hold_quotes_and_brackets(void **state) {
    gives("'Tom''s \"(own,'!A1+1", "8");
    gives("IF(0,'Tom''s \"(own,'!A1,\"it's\")", "'it's'");
    gives("IF(0,\"it's\",'Tom''s \"(own,'!A1)", "7");
}

static void branches_skip_quotes_and_brackets(void **state) {
    gives("IF(0,\"a,)\"\"(\",\"say \"\"b\"\"\")", "'say \"b\"'");
    gives("IF(1,2,MOD(1/0,(3)))+1", "3");
    gives("IF(OR(0,0),1,IF(AND(1,0),2,3))", "3");
    gives("CHOOSE(2,1/0,A1)", "30");
}

static void text_is_counted_in_characters(void **state) {
    gives("LEN(\"é·x\")", "3");
    gives("MID(\"é·xy\",2,2)&LEFT(\"é·\",1)&MID(\"ab\",5,1)", "'·xé'");
    gives("FIND(\"x\",\"é·x\")&FIND(\"a\",\"aba\",2)", "'33'");
    gives("TRIM(\"  a    b \")", "'a b'");
    gives("CHAR(65)&CHAR(10)", "'A\n'");
    gives("SUBSTITUTE(\"1213\",1,\"\")&SUBSTITUTE(\"a\",\"\",\"b\")&UPPER(\"é\")", "'23aÉ'");
}

static void numbers_are_exact(void **state) {
    gives("MOD(9999990*9999990+1234567,9999991)", "1234568");
    gives("MOD(-1,11)", "10");
    gives("N(A1)&N(A2)&N(C2)", "'3000'");
    gives("INT(-2.5)", "-3");
    gives("GCD(30,42)&GCD(0,5)", "'65'");
    gives("MAX(2,7,3)*MAX(-1)", "-7");
    gives("GCD(30000000000,12000000000)", "6000000000");
    gives("MOD(-4,2)&-0", "'00'");
}

static void ranges_are_searched(void **state) {
    gives("INDEX(A1:C2,2,2)&INDEX(A1:C1,1,3)&INDEX(A1:A2,2)", "'pear205'");
    gives("MATCH(20,A1:C1,0)&MATCH(\"Pear\",A2:C2,0)", "'32'");
    gives("RANK(C1,A1:C1,1)", "2");
    gives("COUNT(A1:C2)&COUNTIF(A1:C2,10)&COUNTIF(A1:C2,0)", "'310'");
}

static void errors_spread_until_they_are_caught(void **state) {
    static const char *const faulty[] = {"1/0",
                                         "B2+1",
                                         "\"\"+1",
                                         "MOD(1,0)",
                                         "FIND(\"A\",\"a\")",
                                         "MID(\"a\",0,1)",
                                         "INDEX(A1:C2,3,1)",
                                         "MATCH(5,A1:C2,0)",
                                         "CHOOSE(3,1,2)",
                                         "IF(1/0,1,2)",
                                         "LEN(1/0)&1"};
    for (size_t i = 0; i < G_N_ELEMENTS(faulty); i++) {
        g_autofree char *caught = g_strdup_printf("IFERROR(%s,4)&ISNUMBER(%s)*1", faulty[i], faulty[i]);
        gives(faulty[i], "#");
        gives(caught, "'40'");
    }
}

static void what_is_not_understood_is_an_error(void **state) {
    static const char *const formulas[] = {"",       "1+",          "(1",          "1)",         "2^3",    "SUM(1)",
                                           "LEN(1",  "TEXTJOIN(1)", "'Nil'!A1",    "'My puzzle", "\"open", "LEN()",
                                           "MID(1)", "IF(1,2,3",    "IF(1,2,3,4)", "AND()",      "NOW(1)"};
    for (size_t i = 0; i < G_N_ELEMENTS(formulas); i++)
        gives(formulas[i], "#");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(operators_bind_as_in_a_spreadsheet),
        cmocka_unit_test(types_convert_but_do_not_compare_equal),
        cmocka_unit_test(references_reach_other_sheets),
        cmocka_unit_test(a_sheets_name_may_hold_quotes_and_brackets),
        cmocka_unit_test(branches_skip_quotes_and_brackets),
        cmocka_unit_test(text_is_counted_in_characters),
        cmocka_unit_test(numbers_are_exact),
        cmocka_unit_test(ranges_are_searched),
        cmocka_unit_test(errors_spread_until_they_are_caught),
        cmocka_unit_test(what_is_not_understood_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
