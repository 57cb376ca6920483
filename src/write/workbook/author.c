#include "write/workbook/author.h"

#include "base/version.h"
#include "table/sheet.h"
#include "write/palette.h"
#include "xlsx/verify.h"

#include <fcntl.h>
#include <unistd.h>

/* Column widths follow the default font. Arial, or a twin with its widths, is on nearly every machine. */
#define FONT "Arial"
#define FONT_SIZE 10
#define POINTS_PER_WIDTH_PIXEL 0.794

/* A fixed time of creation makes equal workbooks equal to the byte. */
#define CREATED 946684800

enum { LONGEST_SHEET_NAME = 31, LONGEST_HEADER_TEXT = 110 };

static void set_font(lxw_format *format, double size) {
    format_set_font_name(format, FONT);
    format_set_font_size(format, size > 0 ? size : FONT_SIZE);
}

void author_begin(Author *author, Draft *draft, bool in_row_order, const char *seed) {
    *author = (Author){.draft = draft};
    author->book = workbook_new_opt(draft->temporary, &(lxw_workbook_options){.constant_memory = in_row_order});
    author->formats = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    author->sheet_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(author->sheet_names, g_strdup("history")); /* Excel keeps that name for itself */
    set_font(STAILQ_FIRST(author->book->formats), 0);
    workbook_set_properties(author->book, &(lxw_doc_properties){.created = CREATED});
    workbook_set_custom_property_string(author->book, FORMAT_PROPERTY, G_STRINGIFY(FORMAT_VERSION));
    if (seed)
        workbook_set_custom_property_string(author->book, SEED_PROPERTY, seed);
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

bool author_finish(Author *author, GError **error) {
    g_hash_table_unref(author->formats);
    g_hash_table_unref(author->sheet_names);
    int saved = silence_library();
    bool is_whole = workbook_close(author->book) == LXW_NO_ERROR && !author->lacks_room &&
                    verify_workbook_is_whole(author->draft->stream);
    end_silence(saved);
    return is_whole || draft_fail(author->draft, 0, error);
}

static void set_look(lxw_format *format, Look look) {
    if (look.bold)
        format_set_bold(format);
    if (look.ink)
        format_set_font_color(format, look.ink);
    if (look.fill)
        format_set_bg_color(format, look.fill);
}

static void set_line(lxw_format *format, LineWeight weight, void (*set_style)(lxw_format *, uint8_t),
                     void (*set_colour)(lxw_format *, lxw_color_t)) {
    static const uint8_t styles[] = {LXW_BORDER_NONE, LXW_BORDER_THIN, LXW_BORDER_MEDIUM, LXW_BORDER_THIN,
                                     LXW_BORDER_THICK};
    set_style(format, styles[weight]);
    if (weight != LINE_NONE && weight != LINE_HEAVY)
        set_colour(format, weight == LINE_LIGHT ? INK_THIN_LINE : LXW_COLOR_WHITE);
}

static lxw_format *new_format(lxw_workbook *book, Dress dress) {
    static const uint8_t alignments[] = {LXW_ALIGN_LEFT, LXW_ALIGN_CENTER, LXW_ALIGN_RIGHT};
    lxw_format *format = workbook_add_format(book);
    set_font(format, dress.size);
    set_look(format, dress.look);
    format_set_align(format, alignments[dress.alignment]);
    format_set_align(format, dress.at_bottom ? LXW_ALIGN_VERTICAL_BOTTOM : LXW_ALIGN_VERTICAL_CENTER);
    set_line(format, dress.left, format_set_left, format_set_left_color);
    set_line(format, dress.right, format_set_right, format_set_right_color);
    set_line(format, dress.top, format_set_top, format_set_top_color);
    set_line(format, dress.bottom, format_set_bottom, format_set_bottom_color);
    if (dress.wraps)
        format_set_text_wrap(format);
    if (dress.shrinks)
        format_set_shrink(format);
    if (dress.is_link)
        format_set_underline(format, LXW_UNDERLINE_SINGLE);
    if (dress.is_unlocked)
        format_set_unlocked(format);
    if (dress.number_format)
        format_set_num_format(format, dress.number_format);
    return format;
}

lxw_format *author_format(Author *author, Dress dress) {
    unsigned traits[] = {dress.look.bold, dress.alignment, dress.at_bottom,   dress.wraps,
                         dress.shrinks,   dress.is_link,   dress.is_unlocked, dress.left,
                         dress.right,     dress.top,       dress.bottom,      (unsigned)(dress.size * 2)};
    guint64 packed = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(traits); i++)
        packed |= (guint64)traits[i] << (3 * i);
    char key[96];
    g_snprintf(key, sizeof key, "%" G_GINT64_MODIFIER "x %x %x %s", packed, dress.look.ink, dress.look.fill,
               dress.number_format ? dress.number_format : "");
    if (!g_hash_table_contains(author->formats, key))
        g_hash_table_insert(author->formats, g_strdup(key), new_format(author->book, dress));
    return g_hash_table_lookup(author->formats, key);
}

char *author_printable(const char *text, int longest) {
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

lxw_worksheet *author_add_sheet(Author *author, const char *name) {
    g_autofree char *unique = NULL;
    for (int number = 1; !unique || !g_hash_table_add(author->sheet_names, g_utf8_casefold(unique, -1)); number++) {
        g_autofree char *ending = number > 1 ? g_strdup_printf(" %d", number) : g_strdup("");
        g_autofree char *stem =
            g_strdelimit(author_printable(name, LONGEST_SHEET_NAME - (int)strlen(ending)), "[]:*?/\\", '_');
        size_t length = strlen(g_strstrip(stem));
        for (size_t end = 0; end < length; end += MAX(length - 1, 1))
            stem[end] = (char)(stem[end] == '\'' ? '_' : stem[end]);
        g_free(unique);
        unique = g_strconcat(*stem ? stem : "Sheet", ending, NULL);
    }
    int saved = silence_library();
    lxw_worksheet *sheet = workbook_add_worksheet(author->book, unique);
    /* Rows wait in a temporary file. Without one, the sheet is kept in memory and the whole is given up at the end. */
    if (!sheet) {
        author->lacks_room = true;
        author->book->options.constant_memory = false;
        sheet = workbook_add_worksheet(author->book, unique);
    }
    end_silence(saved);
    worksheet_gridlines(sheet, LXW_HIDE_ALL_GRIDLINES);
    return sheet;
}

void author_add_rules(Author *author, lxw_worksheet *sheet, const GArray *rules) {
    for (guint i = 0; i < rules->len; i++) {
        const Rule *rule = &g_array_index(rules, Rule, i);
        lxw_conditional_format format = {.type = LXW_CONDITIONAL_TYPE_FORMULA, .value_string = rule->formula};
        g_autofree char *key = g_strdup_printf("rule %x %x %d", rule->look.ink, rule->look.fill, rule->look.bold);
        format.format = g_hash_table_lookup(author->formats, key);
        if (!format.format) {
            format.format = workbook_add_format(author->book);
            set_look(format.format, rule->look);
            g_hash_table_insert(author->formats, g_steal_pointer(&key), format.format);
        }
        g_autofree char *first = g_strndup(rule->ranges, strcspn(rule->ranges, " "));
        Range range;
        range_parse(first, &range);
        format.multi_range = strchr(rule->ranges, ' ') ? rule->ranges : NULL;
        worksheet_conditional_format_range(sheet, OVER(range), &format);
    }
}

void author_text(Author *author, lxw_worksheet *sheet, Address cell, const char *text, Dress dress) {
    g_autofree char *clean = author_printable(text, MAX_CELL_CHARACTERS);
    worksheet_write_string(sheet, AT(cell), clean, author_format(author, dress));
}

void author_formula(Author *author, lxw_worksheet *sheet, Address cell, const char *formula, const char *result,
                    Dress dress) {
    worksheet_write_formula_str(sheet, AT(cell), formula, author_format(author, dress), result);
}

void author_set_columns(lxw_worksheet *sheet, int first, int last, double width) {
    worksheet_set_column_pixels(sheet, (lxw_col_t)first, (lxw_col_t)last,
                                (uint32_t)(width / POINTS_PER_WIDTH_PIXEL + 0.5), NULL);
}

void author_set_row(lxw_worksheet *sheet, int row, double height) {
    /* The library does not record its own default height, and a program would then choose one by the font. */
    worksheet_set_row(sheet, (lxw_row_t)row, height == LXW_DEF_ROW_HEIGHT ? height - 0.05 : height, NULL);
}

/* A header holds 255 characters, and an ampersand takes two of them. */
char *author_header_text(const char *text) {
    g_autofree char *clean = author_printable(text, LONGEST_HEADER_TEXT);
    GString *spelt = g_string_new(clean);
    g_string_replace(spelt, "&", "&&", 0);
    return g_string_free(spelt, FALSE);
}
