#include "workbook/self_test/trials.h"

#include "model/palette.h"
#include "workbook/text_fit.h"
#include "workbook/validation.h"

enum { TRIAL_HEIGHT = 28, GIVEN = 3, TRIAL_SIZE = 4 };

static const CellFormat box_format = {.highlight = {.ink = INK_ENTRY, .fill = FILL_CONTROL},
                                      .alignment = ALIGN_CENTRE,
                                      .is_unlocked = true,
                                      .left = LINE_LIGHT,
                                      .right = LINE_LIGHT,
                                      .top = LINE_LIGHT,
                                      .bottom = LINE_LIGHT};

static void put_box(const SelfTestPage *page, Address box) {
    worksheet_write_blank(page->sheet, AT(box), writer_format(page->writer, box_format));
}

/* Of two rules that hold, the first must win. It finds its cell as a play sheet's rules do. */
static void try_rules(const SelfTestPage *page, Address box) {
    Address state = {box.row, HIDDEN_COLUMN};
    worksheet_write_number(page->sheet, AT(state), 1, NULL);
    worksheet_write_number(page->sheet, AT(box), 1,
                           writer_format(page->writer, (CellFormat){.alignment = ALIGN_CENTRE}));
    const char *holds = pool_printf(page->pool, "INDEX(%s,ROW()-%d,COLUMN()-%d)=1",
                                    range_reference(range_at(state, 1, 2), FIXED).text, box.row, box.column);
    writer_add_rule(page->writer, page->sheet, range_at(box, 1, 1), holds, HIGHLIGHT_SOLVED, "\"★\"");
    writer_add_rule(page->writer, page->sheet, range_at(box, 1, 1), holds, (Highlight){.fill = INK_FAULT}, NULL);
}

/* The rule is that of a book's grid. */
static void try_repeat(const SelfTestPage *page, Address box) {
    put_box(page, box);
    CellFormat given = {.highlight = HIGHLIGHT_GIVEN, .alignment = ALIGN_CENTRE};
    worksheet_write_number(page->sheet, AT(address_plus(box, 0, 1)), GIVEN, writer_format(page->writer, given));
    A1 own = address_name(box);
    A1 fixed = address_reference(box, FIXED);
    const char *repeats =
        pool_printf(page->pool, "SUMPRODUCT(--ISNUMBER(1/(TRIM(OFFSET(%s,ROWS(%s:%s)-1,0,1,2))=TRIM(%s))))>1",
                    fixed.text, fixed.text, own.text, own.text);
    writer_add_rule(page->writer, page->sheet, range_at(box, 1, 1), repeats, HIGHLIGHT_CONFLICT, NULL);
}

/* A formula, as in a book. */
static void try_validation(const SelfTestPage *page, Address box) {
    put_box(page, box);
    Shape shape = {.size = TRIAL_SIZE};
    validation_add_column(page->writer->words, page->sheet, range_at(box, 1, 1), TRIAL_SIZE + 1, shape,
                          symbols_usual(shape), 1);
}

/* As with a template's menus, the choices are the results of formulas in a hidden column. */
static void try_menu(const SelfTestPage *page, Address box) {
    put_box(page, box);
    Range choices = range_at((Address){box.row, HIDDEN_COLUMN}, 2, 1);
    writer_formula(page->writer, page->sheet, range_corner(choices), "\"A\"&1", "A1", (CellFormat){0});
    writer_formula(page->writer, page->sheet, (Address){choices.bottom, choices.left}, "\"B\"&2", "B2",
                   (CellFormat){0});
    A1 list = range_reference(choices, FIXED);
    lxw_data_validation validation = {.validate = LXW_VALIDATION_TYPE_LIST_FORMULA, .value_formula = list.text};
    worksheet_data_validation_cell(page->sheet, AT(box), &validation);
}

/* A fresh board's formulas are hidden. A program may paste them or their results, but must paste something. */
static void try_pasting(const SelfTestPage *page, Address box) {
    CellFormat hidden = box_format;
    hidden.hides_formula = true;
    worksheet_write_blank(page->sheet, AT(box), writer_format(page->writer, hidden));
    writer_formula(page->writer, page->sheet, address_plus(box, 0, 1), "(2+3)&\"\"", "5", hidden);
    worksheet_ignore_errors(page->sheet, LXW_IGNORE_FORMULA_UNLOCKED, range_name(range_at(box, 1, 2)).text);
}

static const struct {
    const char *instruction;
    void (*write)(const SelfTestPage *page, Address box);
} trials[TRIAL_ROWS - 1] = {
    {TR_LATER("This must be a star on green."), try_rules},
    {TR_LATER("Type 3 in the blue box. It must turn red."), try_repeat},
    {TR_LATER("Type 7 in the blue box. It must be refused, but 2 must stay."), try_validation},
    {TR_LATER("The blue box's dropdown must offer A1 and B2."), try_menu},
    {TR_LATER("Copy the 5 and paste it over the empty box, which must then show 5."), try_pasting},
};

void trials_write(const SelfTestPage *page, int top) {
    const Words *words = page->writer->words;
    for (int column = NUMBER_COLUMN; column <= FORMULA_COLUMN; column++)
        writer_text(page->writer, page->sheet, (Address){top, column},
                    column == NAME_COLUMN ? TR(words, "Look and try: no formula can see these") : "",
                    (CellFormat){.highlight = HIGHLIGHT_HEADING, .shrinks = true});
    for (int i = 0; i < (int)G_N_ELEMENTS(trials); i++) {
        int row = top + 1 + i;
        writer_set_row(page->sheet, row, TRIAL_HEIGHT);
        writer_text(page->writer, page->sheet, (Address){row, NUMBER_COLUMN}, pool_printf(page->pool, "%c", 'a' + i),
                    (CellFormat){.alignment = ALIGN_CENTRE});
        Address cell = {row, NAME_COLUMN};
        const char *instruction = TR(words, trials[i].instruction);
        CellFormat format = {.wraps = true};
        writer_text(page->writer, page->sheet, cell, instruction, format);
        fit_row(page->writer, page->sheet, range_at(cell, 1, 1), instruction, format);
        trials[i].write(page, (Address){row, EXPECTED_COLUMN});
    }
}
