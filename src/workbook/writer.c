#include "workbook/writer.h"

#include "base/version.h"
#include "formats/xlsx/verify.h"
#include "model/palette.h"
#include "table/sheet.h"

#include <fcntl.h>
#include <unistd.h>

/* Column widths follow the default font. Arial, or a twin with its widths, is on nearly every machine. */
#define FONT "Arial"
#define FONT_SIZE 10
#define POINTS_PER_WIDTH_PIXEL 0.794

/* A fixed time of creation makes equal workbooks equal to the byte. */
#define CREATED 946684800

/* The library lists every defined name among the document's properties, unless it takes it for a filter's. */
#define UNLISTED_NAME "_FilterDatabase"

enum { LONGEST_SHEET_NAME = 31, LONGEST_HEADER_TEXT = 110 };

static void set_font(lxw_format *format, double size) {
    format_set_font_name(format, FONT);
    format_set_font_size(format, size > 0 ? size : FONT_SIZE);
}

void writer_begin(WorkbookWriter *writer, AtomicFile *output, const Words *words, bool in_row_order, const char *seed) {
    *writer = (WorkbookWriter){.output = output, .words = words};
    writer->book = workbook_new_opt(output->temporary, &(lxw_workbook_options){.constant_memory = in_row_order});
    writer->formats = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    writer->sheet_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(writer->sheet_names, g_strdup("history")); /* Excel keeps that name for itself */
    set_font(STAILQ_FIRST(writer->book->formats), 0);
    workbook_set_properties(writer->book, &(lxw_doc_properties){.created = CREATED});
    workbook_set_custom_property_string(writer->book, FORMAT_PROPERTY, G_STRINGIFY(FORMAT_VERSION));
    if (seed)
        workbook_set_custom_property_string(writer->book, SEED_PROPERTY, seed);
}

/* The library prints its own account of a failure, which would stand beside the one message that a user needs. */
static int silence_library(void) {
    int saved = dup(STDERR_FILENO);
    int nowhere = open("/dev/null", O_WRONLY);
    if (saved >= 0 && nowhere >= 0)
        dup2(nowhere, STDERR_FILENO);
    if (nowhere >= 0)
        close(nowhere);
    return saved;
}

static void end_silence(int saved) {
    if (saved >= 0) {
        dup2(saved, STDERR_FILENO);
        close(saved);
    }
}

bool writer_finish(WorkbookWriter *writer, GError **error) {
    g_hash_table_unref(writer->formats);
    g_hash_table_unref(writer->sheet_names);
    int saved = silence_library();
    bool is_whole = workbook_close(writer->book) == LXW_NO_ERROR && !writer->lacks_room &&
                    verify_workbook_is_whole(writer->output->stream);
    end_silence(saved);
    return is_whole || atomic_file_fail(writer->output, 0, error);
}

static void set_highlight(lxw_format *format, Highlight highlight) {
    if (highlight.bold)
        format_set_bold(format);
    if (highlight.ink)
        format_set_font_color(format, highlight.ink);
    if (highlight.fill)
        format_set_bg_color(format, highlight.fill);
}

static void set_line(lxw_format *format, LineWeight weight, void (*set_style)(lxw_format *, uint8_t),
                     void (*set_colour)(lxw_format *, lxw_color_t)) {
    static const uint8_t styles[] = {LXW_BORDER_NONE, LXW_BORDER_THIN, LXW_BORDER_MEDIUM, LXW_BORDER_THIN,
                                     LXW_BORDER_THICK};
    set_style(format, styles[weight]);
    if (weight != LINE_NONE && weight != LINE_HEAVY)
        set_colour(format, weight == LINE_LIGHT ? INK_THIN_LINE : LXW_COLOR_WHITE);
}

static lxw_format *new_format(lxw_workbook *book, CellFormat cell_format) {
    static const uint8_t alignments[] = {LXW_ALIGN_LEFT, LXW_ALIGN_CENTER, LXW_ALIGN_RIGHT};
    lxw_format *format = workbook_add_format(book);
    set_font(format, cell_format.size);
    set_highlight(format, cell_format.highlight);
    format_set_align(format, alignments[cell_format.alignment]);
    format_set_align(format, cell_format.at_bottom ? LXW_ALIGN_VERTICAL_BOTTOM : LXW_ALIGN_VERTICAL_CENTER);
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
    if (cell_format.number_format)
        format_set_num_format(format, cell_format.number_format);
    return format;
}

lxw_format *writer_format(WorkbookWriter *writer, CellFormat cell_format) {
    unsigned traits[] = {
        cell_format.highlight.bold, cell_format.alignment, cell_format.at_bottom,   cell_format.wraps,
        cell_format.shrinks,        cell_format.is_link,   cell_format.is_unlocked, cell_format.left,
        cell_format.right,          cell_format.top,       cell_format.bottom,      (unsigned)(cell_format.size * 2)};
    guint64 packed = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(traits); i++)
        packed |= (guint64)traits[i] << (3 * i);
    char key[96];
    g_snprintf(key, sizeof key, "%" G_GINT64_MODIFIER "x %x %x %s", packed, cell_format.highlight.ink,
               cell_format.highlight.fill, cell_format.number_format ? cell_format.number_format : "");
    if (!g_hash_table_contains(writer->formats, key))
        g_hash_table_insert(writer->formats, g_strdup(key), new_format(writer->book, cell_format));
    return g_hash_table_lookup(writer->formats, key);
}

char *writer_printable(const char *text, int longest) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *clean = g_string_new("");
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        longest -= character > 0xffff ? 2 : 1;
        if (longest >= 0)
            g_string_append_unichar(
                clean, g_unichar_iscntrl(character) || character == 0xfffe || character == 0xffff ? ' ' : character);
    }
    return g_string_free(clean, FALSE);
}

lxw_worksheet *writer_add_sheet(WorkbookWriter *writer, const char *name) {
    g_autofree char *unique = NULL;
    for (int number = 1; !unique || !g_hash_table_add(writer->sheet_names, g_utf8_casefold(unique, -1)); number++) {
        g_autofree char *ending = number > 1 ? g_strdup_printf(" %d", number) : g_strdup("");
        g_autofree char *stem =
            g_strdelimit(writer_printable(name, LONGEST_SHEET_NAME - (int)strlen(ending)), "[]:*?/\\", '_');
        size_t length = strlen(g_strstrip(stem));
        for (size_t end = 0; end < length; end += MAX(length - 1, 1))
            stem[end] = (char)(stem[end] == '\'' ? '_' : stem[end]);
        g_free(unique);
        unique = g_strconcat(*stem ? stem : "Sheet", ending, NULL);
    }
    int saved = silence_library();
    lxw_worksheet *sheet = workbook_add_worksheet(writer->book, unique);
    /* Rows wait in a temporary file. Without one, the sheet is kept in memory and the whole is given up at the end. */
    if (!sheet) {
        writer->lacks_room = true;
        writer->book->options.constant_memory = false;
        sheet = workbook_add_worksheet(writer->book, unique);
    }
    end_silence(saved);
    worksheet_gridlines(sheet, LXW_HIDE_ALL_GRIDLINES);
    return sheet;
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

void writer_add_rules(WorkbookWriter *writer, lxw_worksheet *sheet, const GArray *rules) {
    for (guint i = 0; i < rules->len; i++) {
        const HighlightRule *rule = &g_array_index(rules, HighlightRule, i);
        lxw_conditional_format format = {.type = LXW_CONDITIONAL_TYPE_FORMULA, .value_string = rule->formula};
        g_autofree char *key =
            g_strdup_printf("rule %x %x %d", rule->highlight.ink, rule->highlight.fill, rule->highlight.bold);
        format.format = g_hash_table_lookup(writer->formats, key);
        if (!format.format) {
            format.format = workbook_add_format(writer->book);
            set_highlight(format.format, rule->highlight);
            g_hash_table_insert(writer->formats, g_steal_pointer(&key), format.format);
        }
        g_autofree char *first = g_strndup(rule->ranges, strcspn(rule->ranges, " "));
        Range range;
        range_parse(first, &range);
        format.multi_range = strchr(rule->ranges, ' ') ? rule->ranges : NULL;
        worksheet_conditional_format_range(sheet, OVER(range), &format);
    }
}

void writer_text(WorkbookWriter *writer, lxw_worksheet *sheet, Address cell, const char *text, CellFormat cell_format) {
    g_autofree char *clean = writer_printable(text, MAX_CELL_CHARACTERS);
    worksheet_write_string(sheet, AT(cell), clean, writer_format(writer, cell_format));
}

void writer_formula(WorkbookWriter *writer, lxw_worksheet *sheet, Address cell, const char *formula, const char *result,
                    CellFormat cell_format) {
    worksheet_write_formula_str(sheet, AT(cell), formula, writer_format(writer, cell_format), result);
}

void writer_set_columns(lxw_worksheet *sheet, int first, int last, double width) {
    worksheet_set_column_pixels(sheet, (lxw_col_t)first, (lxw_col_t)last,
                                (uint32_t)(width / POINTS_PER_WIDTH_PIXEL + 0.5), NULL);
}

void writer_set_row(lxw_worksheet *sheet, int row, double height) {
    /* The library does not record its own default height, and a program would then choose one by the font. */
    worksheet_set_row(sheet, (lxw_row_t)row, height == LXW_DEF_ROW_HEIGHT ? height - 0.05 : height, NULL);
}

/* A header holds 255 characters, and an ampersand takes two of them. */
char *writer_header_text(const char *text) {
    g_autofree char *clean = writer_printable(text, LONGEST_HEADER_TEXT);
    GString *spelt = g_string_new(clean);
    g_string_replace(spelt, "&", "&&", 0);
    return g_string_free(spelt, FALSE);
}
