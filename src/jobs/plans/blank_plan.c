#include "jobs/plans/blank_plan.h"

#include "engine/kinds.h"
#include "formats/csv/field_out.h"
#include "jobs/plans/headings.h"
#include "language/languages.h"
#include "model/palette.h"
#include "workbook/canvas.h"

/* A translated heading has its English after it, and its help may be longer, so they get a second line. */
enum { TRANSLATED_ROW_HEIGHT = 34, TRANSLATED_WIDENING = 45, LONGEST_HELP = 255 };

enum { FORM_ROWS = 24, TYPE_SIZE = 11, ROW_HEIGHT = 21, TALL_ROW_HEIGHT = 63, NOTES_WIDTH = 330 };

/* The kind is told by its rules; each example has a note on one more thing that a row can say. */
static const struct {
    const char *name;
    unsigned rules;
    const char *size, *level, *count, *per_page, *note;
} examples[] = {
    /* TRANSLATORS: this and the next three names are examples of chapters in a book of puzzles. */
    {TR_LATER("Warming up"), 0, "6", "easy", "12", NULL,
     TR_LATER("A row is a chapter. Change these, and add your own.")},
    {TR_LATER("Into your stride"), 0, "9", "medium", "24", "4",
     TR_LATER("Only Count is needed: a blank cell takes the usual value.")},
    {TR_LATER("Odd shapes"), RULE_REGIONS, "9", "medium", "12", NULL,
     TR_LATER("For your own puzzles, give their File in place of a Count.")},
    {TR_LATER("The real test"), 0, "9", "hard", "12", "2",
     TR_LATER("The title, paper and printer are among the settings.")},
};

static const struct {
    double width;
    const char *help;
} columns[PLAN_FILE + 1] = {
    [PLAN_CHAPTER] = {150, TR_LATER("The chapter's name. Left blank, it is named after its puzzles.")},
    [PLAN_KIND] = {85, TR_LATER("Left blank, it is ordinary Sudoku.")},
    [PLAN_SIZE] = {50, TR_LATER("Squares along a side. Left blank, it is the kind's usual size.")},
    /* TRANSLATORS: leave "medium" in English: it is a value in the column. */
    [PLAN_LEVEL] = {75, TR_LATER("Left blank, it is medium.")},
    [PLAN_COUNT] = {55, TR_LATER("How many puzzles the chapter has.")},
    [PLAN_PER_PAGE] = {65, TR_LATER("Left blank, as many as are comfortable to write in.")},
    /* TRANSLATORS: leave letters, shapes and colours in English: they are typed so. At most 255 characters. */
    [PLAN_SYMBOLS] = {80, TR_LATER("In place of digits: letters, shapes, colours, or your own, such as C,A,T,S.")},
    [PLAN_FILE] = {130,
                   TR_LATER(
                       "A file of your own puzzles, in the folder of this plan. Kind, Size, Level and Count then pick "
                       "among them.")},
};

static const struct {
    OptionId option;
    const char *name, *value, *help;
} settings[] = {
    {OPT_TITLE, TR_CONTEXT_LATER("plan", "Title"), TR_LATER("My Puzzle Book"),
     TR_LATER("Gives the book a title page, contents and how to play")},
    {OPT_SUBTITLE, TR_CONTEXT_LATER("plan", "Subtitle"), NULL,
     TR_LATER("The line under the title (default: how many puzzles, and how hard)")},
    {OPT_AUTHOR, TR_CONTEXT_LATER("plan", "Author"), NULL, TR_LATER("The book's author; gives it a copyright page")},
    {OPT_ISBN, TR_CONTEXT_LATER("plan", "ISBN"), NULL, TR_LATER("The book's ISBN, for its copyright page")},
    {OPT_INTRODUCTION, TR_CONTEXT_LATER("plan", "Introduction"), NULL,
     TR_LATER("A file of plain text or simple Markdown, in the folder of this plan")},
    {OPT_LOGO, TR_CONTEXT_LATER("plan", "Logo"), NULL, TR_LATER("A picture's file, for the title page and the cover")},
    {OPT_STYLE, TR_CONTEXT_LATER("plan", "Style"), "classic",
     /* TRANSLATORS: leave "classic" in English: it is typed so. */
     TR_LATER("How the pages look (default classic)")},
    {OPT_FONT, TR_CONTEXT_LATER("plan", "Font"), NULL,
     /* TRANSLATORS: leave "dyslexic" in English: it is typed so. */
     TR_LATER("In place of the style's: dyslexic, an installed font, or a font's file")},
    {OPT_PAPER, TR_CONTEXT_LATER("plan", "Paper"), NULL,
     /* TRANSLATORS: leave the names and sizes of paper as they are: they are typed so. */
     TR_LATER("a4 (the default), a5, letter, legal, or a trim size such as 6x9in")},
    {OPT_LARGE_PRINT, TR_CONTEXT_LATER("plan", "Large print"), "no", TR_LATER("Digits of at least 18 pt")},
    {OPT_NO_ANSWERS, TR_CONTEXT_LATER("plan", "Answers"), "yes", TR_LATER("Whether the answers follow the puzzles")},
    {OPT_ANSWERS_PER_PAGE, TR_CONTEXT_LATER("plan", "Answers per page"), NULL,
     TR_LATER("Answers on a page (default: as many as are legible)")},
    {OPT_START_NUMBER, TR_CONTEXT_LATER("plan", "Start number"), NULL, TR_LATER("The number of the first puzzle")},
    {OPT_DATES, TR_CONTEXT_LATER("plan", "Dates"), NULL,
     TR_LATER("A puzzle a day from this date, such as 2027-01-01, with the day before's answer")},
    {OPT_BOOKLET, TR_CONTEXT_LATER("plan", "Booklet"), "no",
     TR_LATER("Set two pages on each side of a sheet, in the order for folding")},
    {OPT_PRINTER, TR_CONTEXT_LATER("plan", "Printer"), NULL,
     /* TRANSLATORS: a firm that prints books. */
     TR_LATER("Refuse a book that this printer would refuse")},
    {OPT_STOCK, TR_CONTEXT_LATER("plan", "Stock"), NULL,
     /* TRANSLATORS: Stock is a sort of paper. Leave "white" in English: it is typed so. */
     TR_LATER("The printer's paper, which sets the spine's width (default white)")},
    {OPT_COVER_COLOUR, TR_CONTEXT_LATER("plan", "Cover colour"), NULL,
     TR_LATER("The cover's main colour, such as #1f4e9e")},
    {OPT_BACK_TEXT, TR_CONTEXT_LATER("plan", "Back text"), NULL, TR_LATER("What the back of the cover says")},
    {OPT_AVOID, TR_CONTEXT_LATER("plan", "Avoid"), NULL,
     TR_LATER("An earlier volume's workbook, none of whose puzzles is to come again")},
    {OPT_SEED, TR_CONTEXT_LATER("plan", "Seed"), NULL,
     TR_LATER("Any whole number. With one, this plan gives the same puzzles each time")},
    {OPT_LANGUAGE, TR_CONTEXT_LATER("plan", "Language"), NULL,
     TR_LATER("The book's language, by its code or its name (default English)")},
    {OPT_WORDS, TR_CONTEXT_LATER("plan", "Words"), NULL,
     TR_LATER("A .po file with your own sentences, in the folder of this plan")},
};

static const char *const setting_headings[] = {TR_CONTEXT_LATER("plan", "Setting"), TR_CONTEXT_LATER("plan", "Value"),
                                               TR_CONTEXT_LATER("plan", "Help")};

enum { NOTES_COLUMN = G_N_ELEMENTS(columns), CHAPTER_CELLS, SETTING_CELLS = G_N_ELEMENTS(setting_headings) };

typedef struct {
    const Words *words;
    StringPool *pool;
    bool is_translated;
} Form;

static const char *kind_with(unsigned rules) {
    for (KindId id = 0; id < KIND_COUNT; id++)
        if (shape_has(kind_by_id(id)->shape(kind_by_id(id)->default_size), rules))
            return kind_by_id(id)->name;
    return kind_by_id(DEFAULT_KIND)->name;
}

/* Row 0 has the headings. NULL for a blank. */
static const char *chapter_text(const Form *form, int row, int column) {
    if (row == 0)
        return plan_heading_in(form->words, form->pool,
                               column == NOTES_COLUMN ? TR_CONTEXT_LATER("plan", "Notes")
                                                      : plan_headings[column].heading);
    if (row > (int)G_N_ELEMENTS(examples))
        return NULL;
    const char *texts[CHAPTER_CELLS] = {[PLAN_CHAPTER] = TR(form->words, examples[row - 1].name),
                                        [PLAN_KIND] = kind_with(examples[row - 1].rules),
                                        [PLAN_SIZE] = examples[row - 1].size,
                                        [PLAN_LEVEL] = examples[row - 1].level,
                                        [PLAN_COUNT] = examples[row - 1].count,
                                        [PLAN_PER_PAGE] = examples[row - 1].per_page,
                                        [NOTES_COLUMN] = TR(form->words, examples[row - 1].note)};
    return texts[column];
}

static const char *setting_value(const Form *form, int index) {
    const char *language = words_language(form->words);
    /* A language of the user's own needs its file too, which is for them to name. */
    if (settings[index].option == OPT_LANGUAGE)
        return language_with_code(language) && !g_str_equal(language, ENGLISH) ? language : NULL;
    return settings[index].option == OPT_TITLE ? TR(form->words, settings[index].value) : settings[index].value;
}

static const char *setting_text(const Form *form, int row, int column) {
    if (row == 0)
        return plan_heading_in(form->words, form->pool, setting_headings[column]);
    return (const char *[]){plan_heading_in(form->words, form->pool, settings[row - 1].name),
                            setting_value(form, row - 1), TR(form->words, settings[row - 1].help)}[column];
}

typedef const char *TextAt(const Form *form, int row, int column);

static void write_csv_rows(FILE *stream, const Form *form, TextAt *text_at, size_t rows, int cells) {
    for (int row = 0; row <= (int)rows; row++) {
        for (int column = 0; column < cells; column++) {
            const char *text = text_at(form, row, column);
            field_out_write(stream, text ? text : "", column == 0);
        }
        field_out_end_row(stream);
    }
}

static int row_height(const Form *form) {
    return form->is_translated ? TRANSLATED_ROW_HEIGHT : ROW_HEIGHT;
}

static double widened(const Form *form, double width) {
    return form->is_translated ? width + TRANSLATED_WIDENING : width;
}

static CellFormat format_of(const Form *form, int row, bool is_input) {
    CellFormat format = {.size = TYPE_SIZE, .bottom = LINE_LIGHT, .wraps = form->is_translated && (!row || !is_input)};
    if (row == 0)
        format.highlight = HIGHLIGHT_HEADING;
    else if (is_input)
        format.left = format.right = LINE_LIGHT;
    else
        format.highlight = (Highlight){.ink = INK_MUTED, .fill = FILL_CONTROL};
    return format;
}

static void put(CanvasSheet *sheet, Address cell, const char *text, CellFormat format) {
    if (!text)
        canvas_put_blank(sheet, cell, format);
    else if (!text[strspn(text, G_CSET_DIGITS)])
        canvas_put_number(sheet, cell, g_ascii_strtod(text, NULL), format);
    else
        canvas_put_text(sheet, cell, text, format);
}

/* NULL for an option without a dropdown. */
static const char *const *choices_of(OptionId option) {
    static const char *const switches[] = {"yes", "no", NULL};
    static const char *const sizes[] = {"4", "5", "6", "7", "8", "9", "12", "16", NULL};
    static const char *const symbols[] = {"digits", "letters", "shapes", "colours", NULL};
    static const char *const papers[] = {"a4", "a5", "letter", "5x8in", "6x9in", "7x10in", "8x10in", "8.5x11in", NULL};
    switch (option) {
    case OPTIONS:
        return NULL;
    case OPT_SIZE:
        return sizes;
    case OPT_SYMBOLS:
        return symbols;
    case OPT_PAPER:
        return papers;
    default:
        return option_table[option].type == SHEETDOKU_SWITCH ? switches : option_table[option].choices;
    }
}

/* Where a dropdown lists only the commonest values, others may be typed. `help` may be NULL. */
static void guide(CanvasSheet *sheet, Range range, OptionId option, const char *help) {
    const char *const *choices = choices_of(option);
    bool is_complete = choices && !option_is_in(option, OPTION_LIST(OPT_SIZE, OPT_SYMBOLS, OPT_PAPER));
    g_autofree char *message = help ? g_utf8_substring(help, 0, MIN(g_utf8_strlen(help, -1), LONGEST_HELP)) : NULL;
    lxw_data_validation validation = {.validate = choices ? LXW_VALIDATION_TYPE_LIST : LXW_VALIDATION_TYPE_ANY,
                                      .value_list = (void *)choices,
                                      .show_error = is_complete ? LXW_VALIDATION_ON : LXW_VALIDATION_OFF,
                                      .input_message = message};
    if (choices || help)
        worksheet_data_validation_range(sheet->worksheet, OVER(range), &validation);
}

static CanvasSheet *add_sheet(Canvas *canvas, const char *name) {
    CanvasSheet *sheet = canvas_add_sheet(canvas, name);
    worksheet_freeze_panes(sheet->worksheet, 1, 0);
    worksheet_set_landscape(sheet->worksheet);
    worksheet_fit_to_pages(sheet->worksheet, 1, 1);
    return sheet;
}

static void add_chapters(Canvas *canvas, const Form *form) {
    CanvasSheet *sheet = add_sheet(canvas, TR_CONTEXT(form->words, "sheet name", "Chapters"));
    for (int column = 0; column < CHAPTER_CELLS; column++) {
        bool is_input = column != NOTES_COLUMN;
        writer_set_columns(sheet->worksheet, column, column,
                           widened(form, is_input ? columns[column].width : NOTES_WIDTH));
        if (is_input)
            guide(sheet, range_at((Address){1, column}, FORM_ROWS, 1), plan_headings[column].option,
                  TR(form->words, columns[column].help));
        for (int row = 0; row <= FORM_ROWS; row++) {
            CellFormat format = format_of(form, row, is_input);
            /* Or a chapter called "1-10" would become a date. */
            if (column == PLAN_CHAPTER || column == PLAN_SYMBOLS || column == PLAN_FILE)
                format.number_format = TEXT_NUMBER_FORMAT;
            if (column == PLAN_SIZE || column == PLAN_COUNT || column == PLAN_PER_PAGE)
                format.alignment = ALIGN_CENTRE;
            put(sheet, (Address){row, column}, chapter_text(form, row, column), format);
            writer_set_row(sheet->worksheet, row, row_height(form));
        }
    }
}

static void add_settings(Canvas *canvas, const Form *form) {
    static const double widths[SETTING_CELLS] = {120, 240, 440};
    CanvasSheet *sheet = add_sheet(canvas, TR_CONTEXT(form->words, "sheet name", "Settings"));
    for (int column = 0; column < SETTING_CELLS; column++)
        writer_set_columns(sheet->worksheet, column, column, widened(form, widths[column]));
    for (int row = 0; row <= (int)G_N_ELEMENTS(settings); row++) {
        OptionId option = row ? settings[row - 1].option : OPTIONS;
        CellFormat name = format_of(form, row, false);
        CellFormat value = format_of(form, row, true);
        if (row)
            name.highlight = (Highlight){.fill = FILL_CONTROL, .bold = true};
        value.wraps = option == OPT_BACK_TEXT;
        /* Some programs show a long text that is formatted as text as ####. */
        if (!value.wraps)
            value.number_format = option == OPT_DATES ? "yyyy-mm-dd" : TEXT_NUMBER_FORMAT;
        const CellFormat formats[SETTING_CELLS] = {name, value, format_of(form, row, false)};
        for (int column = 0; column < SETTING_CELLS; column++)
            put(sheet, (Address){row, column}, setting_text(form, row, column), formats[column]);
        guide(sheet, range_at((Address){row, 1}, 1, 1), option, NULL);
        writer_set_row(sheet->worksheet, row, value.wraps ? TALL_ROW_HEIGHT : row_height(form));
    }
}

bool blank_plan_write(const Destination *destination, const Words *words, GError **error) {
    g_autoptr(StringPool) pool = pool_new();
    Form form = {words, pool, !g_str_equal(words_language(words), ENGLISH)};
    if (destination->type == OUTPUT_CSV) {
        FILE *stream = destination->file->stream;
        write_csv_rows(stream, &form, chapter_text, G_N_ELEMENTS(examples), CHAPTER_CELLS);
        field_out_end_row(stream);
        write_csv_rows(stream, &form, setting_text, G_N_ELEMENTS(settings), SETTING_CELLS);
        return true;
    }
    Canvas *canvas = canvas_begin(destination->file, words, NULL);
    add_chapters(canvas, &form);
    add_settings(canvas, &form);
    return canvas_finish(canvas, error);
}
