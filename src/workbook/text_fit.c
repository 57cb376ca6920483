#include "workbook/text_fit.h"

#include "book/front_estimate.h"

#include <math.h>
#include <string.h>

/* In sizes of the type, near to Arial's. */
#define NARROW_LETTER 0.28
#define USUAL_LETTER 0.55
#define CAPITAL_LETTER 0.7
#define BROAD_LETTER 0.85
#define IDEOGRAPH 1.0
#define LINE_HEIGHT 1.25

#define BOLD_WIDENING 1.08
#define OWN_FONT_WIDENING 1.35 /* a teacher's font may be a wide one */

/* As libxlsxwriter measures columns: in digits, with some padding. */
enum { PIXELS_PER_DIGIT = 7, PADDING_PIXELS = 5 };

static double letter_width(gunichar character) {
    if (character > G_MAXINT8) {
        if (g_unichar_iszerowidth(character))
            return 0;
        if (g_unichar_iswide(character))
            return IDEOGRAPH;
    } else if (strchr(" !'(),-./:;I[]fijlrt|", (int)character)) {
        return NARROW_LETTER;
    } else if (strchr("%@MWmw", (int)character)) {
        return BROAD_LETTER;
    }
    return g_unichar_isupper(character) ? CAPITAL_LETTER : USUAL_LETTER;
}

static double type_size(CellFormat format) {
    return format.size > 0 ? format.size : USUAL_TYPE_SIZE;
}

static double letter_scale(const WorkbookWriter *writer, CellFormat format) {
    return type_size(format) * (format.highlight.bold ? BOLD_WIDENING : 1) * (writer->font ? OWN_FONT_WIDENING : 1);
}

double fit_text_width(const WorkbookWriter *writer, const char *text, CellFormat format) {
    double width = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        width += letter_width(g_utf8_get_char(at));
    return width * letter_scale(writer, format);
}

static double column_pixels(const lxw_worksheet *sheet, int column) {
    for (int first = MIN(column, sheet->col_options_max - 1); first >= 0; first--) {
        const lxw_col_options *run = sheet->col_options[first];
        if (!run || run->lastcol < column)
            continue;
        if (run->width < 1)
            return run->width * (PIXELS_PER_DIGIT + PADDING_PIXELS);
        return run->width * PIXELS_PER_DIGIT + PADDING_PIXELS;
    }
    return LXW_DEF_COL_WIDTH_PIXELS;
}

double fit_range_width(const lxw_worksheet *sheet, Range range) {
    double pixels = 0;
    for (int column = range.left; column <= range.right; column++)
        pixels += column_pixels(sheet, column);
    return pixels * PIXEL;
}

double fit_type_size(const WorkbookWriter *writer, const char *text, CellFormat format, double width) {
    double needed = fit_text_width(writer, text, format);
    double size = type_size(format);
    return needed <= width ? size : MIN(size, MAX(SMALLEST_TYPE, floor(size * width / needed)));
}

/* A line breaks after a space or an ideograph, or else where it is full. `width` is in sizes of the type. */
static int count_lines(const char *text, double width) {
    int lines = 1;
    double line = 0;
    double word = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        double letter = letter_width(character);
        if (line + letter > width && character != ' ') {
            lines++;
            line = word = word < line ? word : 0;
        }
        line += letter;
        word = character == ' ' || g_unichar_iswide(character) ? 0 : word + letter;
    }
    return lines;
}

void fit_row(const WorkbookWriter *writer, lxw_worksheet *sheet, Range range, const char *text, CellFormat format) {
    int lines = count_lines(text, fit_range_width(sheet, range) / letter_scale(writer, format));
    double height = MIN(ceil(lines * LINE_HEIGHT * type_size(format)), TALLEST_ROW);
    const lxw_row *row = lxw_worksheet_find_row(sheet, (lxw_row_t)range.top);
    if (lines > 1 && height > (row ? row->height : LXW_DEF_ROW_HEIGHT))
        writer_set_row(sheet, range.top, height);
}

CellFormat fit_line(WorkbookWriter *writer, lxw_worksheet *sheet, LineRoom room, const char *text, CellFormat format) {
    Range cells = room.over;
    double excess = fit_text_width(writer, text, format) - fit_range_width(sheet, cells);
    while (excess > 0 && cells.right < room.last_column)
        excess -= column_pixels(sheet, ++cells.right) * PIXEL;
    if (excess <= 0 && !writer->words->is_right_to_left) {
        format.wraps = format.shrinks = false;
        return format;
    }
    /* The estimate may be short, which one line that shrinks survives. */
    if (excess <= 0) {
        format.wraps = false;
        format.shrinks = true;
    }
    if (range_columns(cells) > 1)
        worksheet_merge_range(sheet, OVER(cells), "", writer_format_on(writer, sheet, format));
    if (format.wraps)
        fit_row(writer, sheet, cells, text, format);
    return format;
}
