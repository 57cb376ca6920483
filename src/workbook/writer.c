#include "workbook/writer.h"

#include "base/version.h"
#include "formats/xlsx/verify.h"
#include "model/palette.h"
#include "table/sheet.h"
#include "workbook/legal_text.h"
#include "workbook/long_sheets.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* Column widths follow the default font. Arial, or a twin with its widths, is on nearly every machine. */
#define FONT "Arial"

/* A fixed time of creation, the start of the year 2000, makes equal workbooks equal to the byte. */
#define CREATED 946684800

/* The library lists every defined name among the document's properties, unless it takes it for a filter's. */
#define UNLISTED_NAME "_FilterDatabase"

/* Too little to see, but enough for the library to record a height. */
#define ROW_HEIGHT_NUDGE 0.05

enum { LONGEST_FORMULA = 8192 };

/* As the file numbers them. */
enum { READS_BY_CONTENT, READS_LEFT_TO_RIGHT, READS_RIGHT_TO_LEFT };

static void set_font(lxw_format *format, const char *family, double size) {
    format_set_font_name(format, family ? family : FONT);
    format_set_font_size(format, size > 0 ? size : USUAL_TYPE_SIZE);
}

void writer_begin(WorkbookWriter *writer, AtomicFile *output, const Words *words, bool in_row_order, const char *seed) {
    *writer = (WorkbookWriter){.output = output, .words = words, .seed = seed, .format = FORMAT_FIRST};
    writer->book = workbook_new_opt(output->temporary, &(lxw_workbook_options){.constant_memory = in_row_order});
    writer->formats = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    writer->sheet_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(writer->sheet_names, g_strdup(RESERVED_SHEET_NAME));
    lxw_format *default_format = STAILQ_FIRST(writer->book->formats);
    set_font(default_format, NULL, USUAL_TYPE_SIZE);
    workbook_set_properties(writer->book, &(lxw_doc_properties){.created = CREATED});
}

static void set_custom_properties(const WorkbookWriter *writer) {
    g_autofree char *format = g_strdup_printf("%d", writer->format);
    workbook_set_custom_property_string(writer->book, FORMAT_PROPERTY, format);
    if (writer->seed)
        workbook_set_custom_property_string(writer->book, SEED_PROPERTY, writer->seed);
}

/* The library prints a complaint when it cannot make a temporary file, so this finds out before it does. */
static bool can_make_temporary_file(void) {
    FILE *file = lxw_tmpfile(NULL);
    return file && fclose(file) == 0;
}

/* Frees a workbook without writing it. The library lets go of a sheet's waiting rows only as it writes them. */
static void discard(lxw_workbook *book) {
    lxw_worksheet *sheet;
    LXW_FOREACH_WORKSHEET(sheet, book) {
        if (sheet->optimize_tmpfile)
            fclose(sheet->optimize_tmpfile);
#if LXW_VERSION_ID >= 115
        free(sheet->optimize_buffer);
#endif
    }
    lxw_workbook_free(book);
}

static bool check_worth_writing(const WorkbookWriter *writer, GError **error) {
    if (!storage_check_cancelled(writer->output->storage, error))
        return false;
    if (writer->has_long_formula)
        return fail(
            error, FAIL_LIMIT,
            "a formula would pass the limit of 8,192 characters. If ‹words› has very long sentences, shorten them.");
    if (writer->lacks_room || !can_make_temporary_file())
        return atomic_file_fail(writer->output, 0, error);
    return true;
}

/* The library writes the date of creation through gmtime(), whose one result all threads share. So they take turns. */
static bool save(lxw_workbook *book) {
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&turn);
    bool is_saved = workbook_close(book) == LXW_NO_ERROR;
    pthread_mutex_unlock(&turn);
    return is_saved;
}

bool writer_finish(WorkbookWriter *writer, GError **error) {
    g_hash_table_unref(writer->formats);
    g_hash_table_unref(writer->sheet_names);
    if (!check_worth_writing(writer, error)) {
        discard(writer->book);
        return false;
    }
    set_custom_properties(writer);
    g_autoptr(GHashTable) long_sheets = long_sheets_take(writer->book);
    if (!save(writer->book) || !long_sheets_put_back(long_sheets, writer->output))
        return atomic_file_fail(writer->output, 0, error);
    return verify_workbook(writer->output, error);
}

static void set_highlight(lxw_format *format, Highlight highlight) {
    if (highlight.bold)
        format_set_bold(format);
    if (highlight.italic)
        format_set_italic(format);
    if (highlight.struck)
        format_set_font_strikeout(format);
    if (highlight.underlined)
        format_set_underline(format, LXW_UNDERLINE_SINGLE);
    if (highlight.ink)
        format_set_font_color(format, highlight.ink);
    if (highlight.fill)
        format_set_bg_color(format, highlight.fill);
}

static void set_line(lxw_format *format, LineWeight weight, void (*set_style)(lxw_format *, uint8_t),
                     void (*set_colour)(lxw_format *, lxw_color_t)) {
    static const struct {
        uint8_t style;
        lxw_color_t colour; /* 0 for the usual black */
    } lines[] = {
        [LINE_NONE] = {LXW_BORDER_NONE, 0},
        [LINE_LIGHT] = {LXW_BORDER_THIN, INK_THIN_LINE},
        [LINE_HEAVY] = {LXW_BORDER_MEDIUM, 0},
        [LINE_WHITE] = {LXW_BORDER_THIN, LXW_COLOR_WHITE},
        [LINE_WIDE_WHITE] = {LXW_BORDER_THICK, LXW_COLOR_WHITE},
        [LINE_DASHED] = {LXW_BORDER_DASHED, 0},
    };
    set_style(format, lines[weight].style);
    if (lines[weight].colour)
        set_colour(format, lines[weight].colour);
}

static uint8_t reading_order(const WorkbookWriter *writer, const CellFormat *cell_format) {
    if (!writer->words->is_right_to_left)
        return READS_BY_CONTENT;
    return cell_format->is_left_to_right ? READS_LEFT_TO_RIGHT : READS_RIGHT_TO_LEFT;
}

static lxw_format *new_format(const WorkbookWriter *writer, CellFormat cell_format) {
    static const uint8_t alignments[] = {
        [ALIGN_LEFT] = LXW_ALIGN_LEFT, [ALIGN_CENTRE] = LXW_ALIGN_CENTER, [ALIGN_RIGHT] = LXW_ALIGN_RIGHT};
    lxw_format *format = workbook_add_format(writer->book);
    set_font(format, writer->font, cell_format.size);
    set_highlight(format, cell_format.highlight);
    format_set_align(format, alignments[cell_format.alignment]);
    format_set_align(format, cell_format.at_bottom ? LXW_ALIGN_VERTICAL_BOTTOM : LXW_ALIGN_VERTICAL_CENTER);
    format_set_reading_order(format, reading_order(writer, &cell_format));
    set_line(format, cell_format.left, format_set_left, format_set_left_color);
    set_line(format, cell_format.right, format_set_right, format_set_right_color);
    set_line(format, cell_format.top, format_set_top, format_set_top_color);
    set_line(format, cell_format.bottom, format_set_bottom, format_set_bottom_color);
    if (cell_format.wraps)
        format_set_text_wrap(format);
    if (cell_format.shrinks)
        format_set_shrink(format);
    if (cell_format.is_link)
        format_set_underline(format, LXW_UNDERLINE_SINGLE);
    if (cell_format.is_unlocked)
        format_set_unlocked(format);
    if (cell_format.hides_formula)
        format_set_hidden(format);
    if (cell_format.number_format)
        format_set_num_format(format, cell_format.number_format);
    return format;
}

/* All of a format but its highlight and number format, as one number. */
static guint64 pack_traits(const WorkbookWriter *writer, const CellFormat *cell_format) {
    enum { BITS_PER_TRAIT = 3 };
    unsigned half_points = (unsigned)(cell_format->size * 2); /* needs more bits, and so comes last */
    unsigned traits[] = {cell_format->alignment,
                         cell_format->at_bottom,
                         cell_format->wraps,
                         cell_format->shrinks,
                         cell_format->is_link,
                         cell_format->is_unlocked,
                         cell_format->left,
                         cell_format->right,
                         cell_format->top,
                         cell_format->bottom,
                         cell_format->hides_formula,
                         reading_order(writer, cell_format),
                         half_points};
    guint64 packed = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(traits); i++)
        packed |= (guint64)traits[i] << (BITS_PER_TRAIT * i);
    return packed;
}

static lxw_format *shared_format(WorkbookWriter *writer, CellFormat cell_format) {
    enum { LONGEST_KEY = 96 };
    char key[LONGEST_KEY];
    g_snprintf(key, sizeof key, "%" G_GINT64_MODIFIER "x %x %x %x %s", pack_traits(writer, &cell_format),
               cell_format.highlight.ink, cell_format.highlight.fill, highlight_type_style(cell_format.highlight),
               cell_format.number_format ? cell_format.number_format : "");
    lxw_format *format = g_hash_table_lookup(writer->formats, key);
    if (!format) {
        format = new_format(writer, cell_format);
        g_hash_table_insert(writer->formats, g_strdup(key), format);
    }
    return format;
}

lxw_format *writer_format(WorkbookWriter *writer, CellFormat cell_format) {
    bool keeps_to_cell = cell_format.wraps || cell_format.shrinks;
    if (reading_order(writer, &cell_format) == READS_RIGHT_TO_LEFT && keeps_to_cell &&
        cell_format.alignment == ALIGN_LEFT)
        cell_format.alignment = ALIGN_RIGHT;
    return shared_format(writer, cell_format);
}

lxw_format *writer_format_on(WorkbookWriter *writer, const lxw_worksheet *sheet, CellFormat cell_format) {
    if (!sheet->right_to_left)
        return writer_format(writer, cell_format);
    if (cell_format.alignment != ALIGN_CENTRE)
        cell_format.alignment = cell_format.alignment == ALIGN_LEFT ? ALIGN_RIGHT : ALIGN_LEFT;
    return shared_format(writer, cell_format);
}

/* The name for the sheet that is the `number`th to want it. */
static char *numbered_sheet_name(const Words *words, const char *wanted, int number) {
    g_autofree char *ending = number > 1 ? g_strdup_printf(" %d", number) : g_strdup("");
    int longest = LONGEST_SHEET_NAME - (int)strlen(ending);
    g_autofree char *stem = legal_sheet_name(wanted, longest);
    if (!*stem) {
        g_free(stem);
        /* TRANSLATORS: for a sheet that has no other. A sheet's name: 31 characters at most, and none of \ / [ ] : * ?
         * ! */
        stem = legal_sheet_name(TR_CONTEXT(words, "sheet name", "Sheet"), longest);
    }
    return g_strconcat(stem, ending, NULL);
}

static char *claim_sheet_name(WorkbookWriter *writer, const char *wanted) {
    for (int number = 1;; number++) {
        char *name = numbered_sheet_name(writer->words, wanted, number);
        bool is_new = g_hash_table_add(writer->sheet_names, g_utf8_casefold(name, -1));
        if (is_new)
            return name;
        g_free(name);
    }
}

/* In a print area, the library leaves a name such as "P1" or "2024" unquoted. Short words may name a column. */
static void quote_if_like_a_cell(lxw_worksheet *sheet) {
    if (*sheet->quoted_name == '\'' || (!strpbrk(sheet->name, G_CSET_DIGITS) && strlen(sheet->name) > strlen("RC")))
        return;
    free((void *)sheet->quoted_name);
    sheet->quoted_name = g_strdup_printf("'%s'", sheet->name);
}

lxw_worksheet *writer_add_sheet(WorkbookWriter *writer, const char *name) {
    g_autofree char *unique = claim_sheet_name(writer, name);
    lxw_worksheet *sheet = NULL;
    if (!writer->book->options.constant_memory || can_make_temporary_file())
        sheet = workbook_add_worksheet(writer->book, unique);
    /* Rows wait in a temporary file. Without one, the sheet is kept in memory and the whole is given up at the end. */
    if (!sheet) {
        writer->lacks_room = true;
        writer->book->options.constant_memory = false;
        sheet = workbook_add_worksheet(writer->book, unique);
    }
    quote_if_like_a_cell(sheet);
    worksheet_gridlines(sheet, LXW_HIDE_ALL_GRIDLINES);
    return sheet;
}

void writer_turn_sheet(const WorkbookWriter *writer, lxw_worksheet *sheet) {
    if (writer->words->is_right_to_left)
        worksheet_right_to_left(sheet);
}

/*
 * workbook_define_name() cannot find a sheet that has an apostrophe or `!` in its name, and the library leaves a name
 * such as "A1" unquoted. So the record is made here, and the library writes and frees it.
 */
void writer_add_marker(WorkbookWriter *writer, lxw_worksheet *sheet, Address cell, const char *marker) {
    lxw_defined_name *name = g_new0(lxw_defined_name, 1);
    name->index = (int16_t)sheet->index;
    g_strlcpy(name->name, marker, sizeof name->name);
    g_strlcpy(name->normalised_name, marker, sizeof name->normalised_name);
    g_strlcpy(name->app_name, UNLISTED_NAME, sizeof name->app_name);
    g_autoptr(GString) sheet_name = g_string_new(sheet->name);
    g_string_replace(sheet_name, "'", "''", 0);
    g_snprintf(name->formula, sizeof name->formula, "'%s'!%s", sheet_name->str, address_reference(cell, FIXED).text);
    TAILQ_INSERT_TAIL(writer->book->defined_names, name, list_pointers);
}

/* A rule's format holds only what the rule changes. */
static lxw_format *rule_format(WorkbookWriter *writer, Highlight highlight, const char *number_format) {
    g_autofree char *key = g_strdup_printf("rule %x %x %x %s", highlight.ink, highlight.fill,
                                           highlight_type_style(highlight), number_format ? number_format : "");
    lxw_format *format = g_hash_table_lookup(writer->formats, key);
    if (!format) {
        format = workbook_add_format(writer->book);
        set_highlight(format, highlight);
        if (number_format)
            format_set_num_format(format, number_format);
        g_hash_table_insert(writer->formats, g_steal_pointer(&key), format);
    }
    return format;
}

static Range first_range_of(const HighlightRule *rule) {
    g_autofree char *first = g_strndup(rule->ranges, strcspn(rule->ranges, " "));
    Range range;
    range_parse(first, &range);
    return range;
}

/* LibreOffice applies only the first rule that holds. Other programs must be told to stop there. */
static lxw_conditional_format formula_rule(WorkbookWriter *writer, const char *formula, Highlight highlight,
                                           const char *number_format) {
    return (lxw_conditional_format){.type = LXW_CONDITIONAL_TYPE_FORMULA,
                                    .value_string = (char *)formula,
                                    .format = rule_format(writer, highlight, number_format),
                                    .stop_if_true = LXW_TRUE};
}

void writer_add_rules(WorkbookWriter *writer, lxw_worksheet *sheet, const GArray *rules) {
    for (guint i = 0; i < rules->len; i++) {
        const HighlightRule *rule = &g_array_index(rules, HighlightRule, i);
        lxw_conditional_format conditional = formula_rule(writer, rule->formula, rule->highlight, NULL);
        conditional.multi_range = strchr(rule->ranges, ' ') ? rule->ranges : NULL;
        Range range = first_range_of(rule);
        worksheet_conditional_format_range(sheet, OVER(range), &conditional);
    }
}

void writer_add_rule(WorkbookWriter *writer, lxw_worksheet *sheet, Range range, const char *formula,
                     Highlight highlight, const char *number_format) {
    lxw_conditional_format conditional = formula_rule(writer, formula, highlight, number_format);
    worksheet_conditional_format_range(sheet, OVER(range), &conditional);
}

void writer_text(WorkbookWriter *writer, lxw_worksheet *sheet, Address cell, const char *text, CellFormat cell_format) {
    g_autofree char *clean = legal_text(text, MAX_CELL_CHARACTERS);
    worksheet_write_string(sheet, AT(cell), clean, writer_format_on(writer, sheet, cell_format));
}

void writer_formula(WorkbookWriter *writer, lxw_worksheet *sheet, Address cell, const char *formula, const char *result,
                    CellFormat cell_format) {
    g_autofree char *clean = legal_text(result, MAX_CELL_CHARACTERS);
    writer_check_formula(writer, formula);
    worksheet_write_formula_str(sheet, AT(cell), formula, writer_format_on(writer, sheet, cell_format), clean);
}

void writer_check_formula(WorkbookWriter *writer, const char *formula) {
    writer->has_long_formula |= strlen(formula) > LONGEST_FORMULA && g_utf8_strlen(formula, -1) > LONGEST_FORMULA;
}

void writer_set_columns(lxw_worksheet *sheet, int first, int last, double width) {
    uint32_t pixels = (uint32_t)(width / POINTS_PER_WIDTH_PIXEL + 0.5);
    worksheet_set_column_pixels(sheet, (lxw_col_t)first, (lxw_col_t)last, pixels, NULL);
}

/* The library does not record its own default height, and a program would then choose one by the font. */
double writer_recorded_height(double height) {
    return height == LXW_DEF_ROW_HEIGHT ? height - ROW_HEIGHT_NUDGE : height;
}

void writer_set_row(lxw_worksheet *sheet, int row, double height) {
    worksheet_set_row(sheet, (lxw_row_t)row, writer_recorded_height(height), NULL);
}

void writer_hide_columns(lxw_worksheet *sheet, int first, int last) {
    worksheet_set_column_opt(sheet, (lxw_col_t)first, (lxw_col_t)last, LXW_DEF_COL_WIDTH, NULL,
                             &(lxw_row_col_options){.hidden = true});
}

void writer_hide_row(lxw_worksheet *sheet, int row) {
    worksheet_set_row_opt(sheet, (lxw_row_t)row, LXW_DEF_ROW_HEIGHT, NULL, &(lxw_row_col_options){.hidden = true});
}

void writer_keep_to_unlocked(lxw_worksheet *sheet) {
    worksheet_protect(sheet, NULL, &(lxw_protection){.no_select_locked_cells = true});
}
