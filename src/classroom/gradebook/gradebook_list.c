#include "classroom/gradebook/gradebook_list.h"

#include "model/palette.h"
#include "report/terms.h"

/* A row does not grow to its text by itself in every program, so its height is reckoned from these, in points. */
enum { LETTER_WIDTH = 6, LINE_HEIGHT = 13, ROW_PADDING = 3 };

/* The fonts of Chinese, Japanese and Arabic have higher lines. */
#define TALL_SCRIPT_FACTOR 1.25

/* More would pass the tallest row that a spreadsheet has, 409 points. */
enum { MOST_LINES = 30 };

enum { PUPIL_WIDTH = 150, ID_WIDTH = 80, EMAIL_WIDTH = 190 };

ListSheet list_sheet_add(WorkbookWriter *writer, const char *name) {
    lxw_worksheet *sheet = writer_add_sheet(writer, name);
    writer_turn_sheet(writer, sheet);
    worksheet_freeze_panes(sheet, 1, 1);
    worksheet_repeat_rows(sheet, 0, 0);
    worksheet_set_landscape(sheet);
    worksheet_fit_to_pages(sheet, 1, 0);
    return (ListSheet){.writer = writer, .sheet = sheet, .next = {1, 0}};
}

static bool has_tall_script(const char *text) {
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        if (g_unichar_iswide(g_utf8_get_char(at)) ||
            g_unichar_get_script(g_utf8_get_char(at)) == G_UNICODE_SCRIPT_ARABIC)
            return true;
    return false;
}

static double character_width(gunichar character) {
    if (g_unichar_iszerowidth(character))
        return 0;
    return g_unichar_iswide(character) ? 2 * LETTER_WIDTH : LETTER_WIDTH;
}

/* A line breaks after a space or an ideograph, or else where it is full. */
static double lines_of(const char *text, double width) {
    g_autofree char *valid = g_utf8_make_valid(text, -1); /* a file's name may not be */
    double lines = 1;
    double line = 0;
    double word = 0;
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (line + character_width(character) > width && character != ' ') {
            lines++;
            line = word = word < line ? word : 0;
        }
        line += character_width(character);
        word = character == ' ' || g_unichar_iswide(character) ? 0 : word + character_width(character);
    }
    return has_tall_script(valid) ? lines * TALL_SCRIPT_FACTOR : lines;
}

static double height_of(double lines) {
    return CLAMP(lines, 1, MOST_LINES) * LINE_HEIGHT + ROW_PADDING;
}

double list_text_height(const char *text, double width) {
    return height_of(lines_of(text, width));
}

ListColumn list_column_for(ListColumn column, const char *text) {
    double word = LETTER_WIDTH; /* for the cell's margins */
    double longest = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        word = character == ' ' || g_unichar_iswide(character) ? LETTER_WIDTH : word + character_width(character);
        longest = MAX(longest, word);
    }
    column.width = CLAMP(longest, column.width, 2 * column.width);
    return column;
}

ListColumn list_column_for_levels(ListColumn column, const Words *words) {
    for (Level level = 0; level < LEVEL_COUNT; level++)
        column = list_column_for(column, level_term(words, level));
    return column;
}

static Address take_cell(ListSheet *list, ListColumn column, CellFormat *format) {
    Address cell = list->next;
    list->next.column++;
    if (cell.column == list->columns) {
        list->columns++;
        column = list_column_for(column, column.heading);
        list->heading_lines = MAX(list->heading_lines, lines_of(column.heading, column.width));
        writer_set_columns(list->sheet, cell.column, cell.column, column.width);
        writer_text(list->writer, list->sheet, (Address){0, cell.column}, column.heading,
                    (CellFormat){.highlight = HIGHLIGHT_HEADING, .alignment = column.alignment, .wraps = true});
    }
    format->alignment = column.alignment;
    format->bottom = LINE_LIGHT;
    format->wraps = true;
    return cell;
}

Address list_put_text(ListSheet *list, ListColumn column, const char *text, CellFormat format) {
    Address cell = take_cell(list, column, &format);
    writer_text(list->writer, list->sheet, cell, text ? text : "", format);
    list->row_lines = MAX(list->row_lines, lines_of(text ? text : "", column.width));
    return cell;
}

Address list_put_number(ListSheet *list, ListColumn column, double number, CellFormat format) {
    Address cell = take_cell(list, column, &format);
    worksheet_write_number(list->sheet, AT(cell), number, writer_format_on(list->writer, list->sheet, format));
    return cell;
}

void list_put_seconds(ListSheet *list, ListColumn column, int seconds) {
    if (seconds)
        list_put_number(list, column, seconds, (CellFormat){0});
    else
        list_put_text(list, column, NULL, (CellFormat){0});
}

void list_put_id(ListSheet *list, const char *id) {
    /* TRANSLATORS: above the school's identifier of a pupil. */
    ListColumn column = {TR_CONTEXT(list->writer->words, "heading", "ID"), ID_WIDTH, ALIGN_LEFT};
    Address cell =
        list_put_text(list, column, id, (CellFormat){.number_format = TEXT_NUMBER_FORMAT, .is_left_to_right = true});
    if (cell.row == 1)
        worksheet_ignore_errors(list->sheet, LXW_IGNORE_NUMBER_STORED_AS_TEXT,
                                range_name(range_at(cell, SHEET_ROWS - 1, 1)).text);
}

void list_put_email(ListSheet *list, const char *email) {
    ListColumn column = {TR_CONTEXT(list->writer->words, "heading", "Email"), EMAIL_WIDTH, ALIGN_LEFT};
    list_put_text(list, column, email, (CellFormat){.is_left_to_right = true});
}

void list_put_pupil(ListSheet *list, const char *name, CellFormat format) {
    ListColumn column = {TR_CONTEXT(list->writer->words, "heading", "Pupil"), PUPIL_WIDTH, ALIGN_LEFT};
    list_put_text(list, column, name, format);
}

void list_end_row(ListSheet *list) {
    if (list->next.row == 1) {
        list->height = height_of(list->heading_lines);
        writer_set_row(list->sheet, 0, list->height);
    }
    writer_set_row(list->sheet, list->next.row, height_of(list->row_lines));
    list->height += height_of(list->row_lines);
    list->next = (Address){list->next.row + 1, 0};
    list->row_lines = 0;
}

void list_add_filter(const ListSheet *list) {
    worksheet_autofilter(list->sheet, 0, 0, (lxw_row_t)list->next.row - 1, (lxw_col_t)(list->columns - 1));
}
