/*
 * A program that does not calculate shows what is stored. So, unlike any other workbook of this program's, this one
 * stores none of its true results: its table is empty, and its verdict says that it is yet to be calculated.
 */
#include "workbook/self_test/self_test.h"

#include "base/joints.h"
#include "model/palette.h"
#include "workbook/formula.h"
#include "workbook/legal_text.h"
#include "workbook/menu.h"
#include "workbook/play/concatenation.h"
#include "workbook/self_test/shapes.h"
#include "workbook/self_test/trials.h"

#include <string.h>

enum {
    TITLE_ROW,
    VERDICT_ROW,
    PROGRAM_ROW,
    TRIALS_ROW = PROGRAM_ROW + 2,
    TABLE_ROW = TRIALS_ROW + TRIAL_ROWS + 1,
};

enum {
    TITLE_SIZE = 16,
    VERDICT_SIZE = 14,
    FORMULA_SIZE = 8,
    LINE_HEIGHT = 26,
    VERDICT_HEIGHT = 66,
    LONGEST_NAMING = 120, /* once the list of failures has so many characters, it goes on in numbers alone */
    LONGEST_SHOWN = 240,  /* of a formula's text */
    SHOWN_PER_LINE = 80,
    FORMULA_LINE_HEIGHT = 11,
};

static const double column_widths[HIDDEN_COLUMN] = {26, 250, 90, 90, 60, 380};

/* Every shape depends on this cell, so typing in it makes any program calculate them all. */
static const Address program_cell = {PROGRAM_ROW, EXPECTED_COLUMN};

static void write_constant(const SelfTestPage *page, Address cell, Constant constant, CellFormat format) {
    if (constant.text)
        writer_text(page->writer, page->sheet, cell, constant.text, format);
    else
        worksheet_write_number(page->sheet, AT(cell), constant.number, writer_format(page->writer, format));
}

static void write_examples(const SelfTestPage *first_page) {
    SelfTestPage page = *first_page;
    page.sheet = writer_add_sheet(page.writer, EXAMPLE_SHEET);
    CellFormat format = {.alignment = ALIGN_CENTRE, .is_left_to_right = true};
    for (int i = 0; i < example_cell_count; i++) {
        const ExampleCell *example = &example_cells[i];
        Address cell;
        address_parse(example->address, &cell);
        if (example->formula)
            writer_formula(page.writer, page.sheet, cell, example->formula, example->value.text, format);
        else
            write_constant(&page, cell, example->value, format);
    }
    worksheet_protect(page.sheet, NULL, NULL);
}

/* As long as this program lets a formula be. */
static FormulaShape long_shape(StringPool *pool) {
    static const char term[] = "+MID(Data!A1,1,1)*1";
    int terms = MAX_FORMULA_LENGTH / (int)strlen(term);
    g_autoptr(GString) formula = g_string_new("0");
    for (int i = 0; i < terms; i++)
        g_string_append(formula, term);
    return (FormulaShape){TR_LATER("A long formula"), g_string_chunk_insert(pool, formula->str), {NULL, terms}};
}

static const char *quoted_right(const SelfTestPage *page) {
    return formula_quoted(page->pool, page->right);
}

/* `=` tells a number from a text, and EXACT() one case from the other. */
static const char *outcome_formula(const SelfTestPage *page, int row) {
    A1 expected = address_name((Address){row, EXPECTED_COLUMN});
    A1 result = address_name((Address){row, RESULT_COLUMN});
    return pool_printf(page->pool, "IF(IFERROR(AND(%s=%s,EXACT(%s,%s)),FALSE),%s,%s)", result.text, expected.text,
                       result.text, expected.text, quoted_right(page), formula_quoted(page->pool, page->wrong));
}

/* The shapes that have failed, down to this row. */
static const char *failures_formula(const SelfTestPage *page, int row) {
    StringPool *pool = page->pool;
    A1 above = address_name((Address){row - 1, HIDDEN_COLUMN});
    const char *failure =
        pool_printf(pool, "%s&IF(LEN(%s)<%d,\" (\"&%s&\")\",\"\")", address_name((Address){row, NUMBER_COLUMN}).text,
                    above.text, LONGEST_NAMING, address_name((Address){row, NAME_COLUMN}).text);
    const char *list =
        join_texts(page->writer->words, pool, JOINT_COMMA, concat_value(pool, above.text), concat_value(pool, failure));
    return pool_printf(pool, "IF(%s=%s,%s&\"\",IF(%s=\"\",%s,%s))", address_name((Address){row, OUTCOME_COLUMN}).text,
                       quoted_right(page), above.text, above.text, failure, concat_sentence(pool, "%s", list));
}

static void write_formula_text(const SelfTestPage *page, int row, const char *formula) {
    g_autofree char *shown = g_utf8_substring(formula, 0, MIN(g_utf8_strlen(formula, -1), LONGEST_SHOWN));
    writer_text(page->writer, page->sheet, (Address){row, FORMULA_COLUMN},
                pool_printf(page->pool, "%s%s", shown, g_str_equal(shown, formula) ? "" : "…"),
                (CellFormat){.highlight.ink = INK_MUTED,
                             .size = FORMULA_SIZE,
                             .wraps = true,
                             .is_left_to_right = true,
                             .bottom = LINE_LIGHT});
    int lines = (int)g_utf8_strlen(shown, -1) / SHOWN_PER_LINE + 1;
    writer_set_row(page->sheet, row, (lines + 0.5) * FORMULA_LINE_HEIGHT);
}

static void write_shape(const SelfTestPage *page, int number, FormulaShape shape) {
    WorkbookWriter *writer = page->writer;
    int row = TABLE_ROW + number;
    CellFormat centred = {.alignment = ALIGN_CENTRE, .shrinks = true, .is_left_to_right = true, .bottom = LINE_LIGHT};
    write_constant(page, (Address){row, NUMBER_COLUMN}, (Constant){NULL, number}, centred);
    writer_text(writer, page->sheet, (Address){row, NAME_COLUMN}, TR(writer->words, shape.name),
                (CellFormat){.shrinks = true, .bottom = LINE_LIGHT});
    write_constant(page, (Address){row, EXPECTED_COLUMN}, shape.expected, centred);
    const char *result =
        pool_printf(page->pool, "IF(LEN(%s)<0,0,%s)", address_reference(program_cell, FIXED).text, shape.formula);
    writer_formula(writer, page->sheet, (Address){row, RESULT_COLUMN}, result, "", centred);
    writer_formula(writer, page->sheet, (Address){row, OUTCOME_COLUMN}, outcome_formula(page, row), "", centred);
    writer_formula(writer, page->sheet, (Address){row, HIDDEN_COLUMN}, failures_formula(page, row), "", centred);
    write_formula_text(page, row, shape.formula);
}

/* Returns the cells of the outcomes. */
static Range write_table(const SelfTestPage *page) {
    static const char *const headings[HIDDEN_COLUMN] = {
        /* TRANSLATORS: short for "number", above a column that holds 3 letters. */
        TR_CONTEXT_LATER("self-test", "No."),
        /* TRANSLATORS: one way of building a formula. */ TR_CONTEXT_LATER("self-test", "Formula shape"),
        TR_CONTEXT_LATER("self-test", "Expected"),
        TR_CONTEXT_LATER("self-test", "Calculated"),
        TR_CONTEXT_LATER("self-test", "Outcome"),
        TR_CONTEXT_LATER("self-test", "Formula")};
    for (int column = 0; column < HIDDEN_COLUMN; column++) {
        bool is_text = column == NAME_COLUMN || column == FORMULA_COLUMN;
        writer_text(page->writer, page->sheet, (Address){TABLE_ROW, column},
                    TR_CONTEXT(page->writer->words, "self-test", headings[column]),
                    (CellFormat){.highlight = HIGHLIGHT_HEADING,
                                 .alignment = is_text ? ALIGN_LEFT : ALIGN_CENTRE,
                                 .shrinks = true});
    }
    for (int i = 0; i < formula_shape_count; i++)
        write_shape(page, i + 1, formula_shapes[i]);
    write_shape(page, formula_shape_count + 1, long_shape(page->pool));
    Range outcomes = range_at((Address){TABLE_ROW + 1, OUTCOME_COLUMN}, formula_shape_count + 1, 1);
    A1 first = address_name(range_corner(outcomes));
    writer_add_rule(page->writer, page->sheet, outcomes,
                    pool_printf(page->pool, "AND(%s<>\"\",%s<>%s)", first.text, first.text, quoted_right(page)),
                    (Highlight){.ink = LXW_COLOR_WHITE, .fill = INK_FAULT, .bold = true}, NULL);
    return outcomes;
}

/* A pass takes a count of the right outcomes, which a program that has skipped any cannot reach. */
static void write_verdict(const SelfTestPage *page, Range outcomes) {
    const Words *words = page->writer->words;
    Range verdict = {VERDICT_ROW, NUMBER_COLUMN, VERDICT_ROW, FORMULA_COLUMN};
    CellFormat format = {.highlight = {.fill = FILL_TINT, .bold = true}, .size = VERDICT_SIZE, .wraps = true};
    int count = range_rows(outcomes);
    A1 failures = address_reference((Address){outcomes.bottom, HIDDEN_COLUMN}, FIXED);
    const char *passed = concat_sentence(page->pool,
                                         TR_PLURAL(words, "Passed: %d formula shape gives the right result.",
                                                   "Passed: all %d formula shapes give the right result.", count),
                                         count);
    /* TRANSLATORS: a list of one or more tests follows. */
    const char *failed = concat_sentence(page->pool, TR(words, "FAILED. These shapes give a wrong result: %s"),
                                         concat_value(page->pool, failures.text));
    const char *formula = pool_printf(page->pool, "IF(COUNTIF(%s,%s)=%d,%s,%s)", range_reference(outcomes, FIXED).text,
                                      quoted_right(page), count, passed, failed);
    writer_set_row(page->sheet, VERDICT_ROW, VERDICT_HEIGHT);
    worksheet_merge_range(page->sheet, OVER(verdict), "", writer_format(page->writer, format));
    writer_formula(page->writer, page->sheet, range_corner(verdict), formula,
                   TR(words, "Not calculated yet. Enable editing, and type your program's name in the yellow box."),
                   format);
    writer_add_rule(page->writer, page->sheet, verdict,
                    pool_printf(page->pool, "%s=%s", address_reference(range_corner(verdict), FIXED).text, passed),
                    HIGHLIGHT_MET, NULL);
    writer_add_rule(page->writer, page->sheet, verdict, pool_printf(page->pool, "%s<>\"\"", failures.text),
                    (Highlight){.ink = LXW_COLOR_WHITE, .fill = INK_FAULT}, NULL);
    writer_add_marker(page->writer, page->sheet, range_corner(verdict), "Verdict");
}

static void write_head(const SelfTestPage *page) {
    WorkbookWriter *writer = page->writer;
    writer_set_row(page->sheet, TITLE_ROW, LINE_HEIGHT);
    writer_text(writer, page->sheet, (Address){TITLE_ROW, NUMBER_COLUMN},
                TR(writer->words, "Does this program calculate sheetdoku's workbooks?"),
                (CellFormat){.highlight = HIGHLIGHT_TITLE, .size = TITLE_SIZE});
    writer_set_row(page->sheet, PROGRAM_ROW, LINE_HEIGHT);
    writer_text(writer, page->sheet, (Address){PROGRAM_ROW, NAME_COLUMN},
                TR(writer->words, "Type your program's name and version:"), (CellFormat){.shrinks = true});
    CellFormat box = {.highlight = HIGHLIGHT_ONE_PLACE, .is_unlocked = true};
    worksheet_merge_range(page->sheet, OVER(range_at(program_cell, 1, 2)), "", writer_format(writer, box));
    worksheet_set_selection(page->sheet, OVER(range_at(program_cell, 1, 1)));
    writer_add_marker(writer, page->sheet, program_cell, "Program");
}

static void lay_out(lxw_worksheet *sheet) {
    for (int column = 0; column < HIDDEN_COLUMN; column++)
        writer_set_columns(sheet, column, column, column_widths[column]);
    writer_hide_columns(sheet, HIDDEN_COLUMN, HIDDEN_COLUMN);
    worksheet_set_landscape(sheet);
    worksheet_fit_to_pages(sheet, 1, 0);
    worksheet_protect(sheet, NULL, NULL);
}

/* The formulas spell the name of the examples' sheet, so no translation may take it. */
static const char *page_name(const Words *words) {
    /* TRANSLATORS: a sheet's name: 31 characters at most, and none of \ / [ ] : * ? ! */
    const char *name = TR_CONTEXT(words, "sheet name", "Self-test");
    g_autofree char *legal = legal_sheet_name(name, LONGEST_SHEET_NAME);
    return g_ascii_strcasecmp(legal, EXAMPLE_SHEET) == 0 ? "Self-test" : name;
}

bool self_test_write(AtomicFile *output, const Words *words, GError **error) {
    WorkbookWriter writer;
    writer_begin(&writer, output, words, false, NULL);
    g_autoptr(StringPool) pool = pool_new();
    /* TRANSLATORS: the outcome of a test, which is correct. It must differ from "WRONG". */
    const char *outcomes[] = {TR_CONTEXT(words, "self-test", "right"), TR_CONTEXT(words, "self-test", "WRONG"), NULL};
    menu_choices(pool, outcomes);
    SelfTestPage page = {&writer, writer_add_sheet(&writer, page_name(words)), pool, outcomes[0], outcomes[1]};
    writer_turn_sheet(&writer, page.sheet);
    lay_out(page.sheet);
    write_head(&page);
    trials_write(&page, TRIALS_ROW);
    write_verdict(&page, write_table(&page));
    write_examples(&page);
    return writer_finish(&writer, error);
}
