#include "workbook/play/pupil_heading.h"

#include "book/front_estimate.h"
#include "book/text_width.h"
#include "model/palette.h"
#include "workbook/play/heading.h"
#include "workbook/play/spellings.h"

#include <math.h>

/* In points. */
enum { NAME_HEIGHT = 27, SUBTITLE_TYPE_SIZE = 14, INSTRUCTION_TYPE_SIZE = 12 };

/* In sizes of the type: a line, and a letter of ordinary text. A teacher's font may be a wide one. */
#define LINE_HEIGHT 1.35
#define LETTER_WIDTH 0.52
#define WIDE_LETTER_WIDTH 0.72

CellFormat pupil_heading_name_format(void) {
    CellFormat format = heading_title_format();
    format.shrinks = true;
    return format;
}

/* A merged row does not grow to fit, so its lines are estimated. */
static double text_height(const PlaySheet *play, const char *text, double type_size) {
    double letter = type_size * (play->sheet->writer->font ? WIDE_LETTER_WIDTH : LETTER_WIDTH);
    g_auto(GStrv) paragraphs = g_strsplit(text, "\n", 0);
    double lines = 0;
    for (char **paragraph = paragraphs; *paragraph; paragraph++) {
        double letters = text_width_in_characters(*paragraph, DIGIT_WIDTH);
        lines += MAX(1, ceil(letters * letter / play->heading_width));
    }
    return MIN(ceil(lines * LINE_HEIGHT * type_size), TALLEST_ROW);
}

/* A reader takes bold text up here for the name, so the title is not bold. */
static void write_name_and_title(const PlaySheet *play, const char *name) {
    Range row = range_at(HEADING_TITLE_CELL, 1, range_columns(play->heading));
    writer_set_row(play->sheet->worksheet, row.top, NAME_HEIGHT * play->sheet->type_scale);
    if (play->style.subtitle) {
        Range right = {row.top, play->next_control.column, row.top, row.right};
        CellFormat format = {.highlight.ink = HIGHLIGHT_TITLE.ink, .size = SUBTITLE_TYPE_SIZE, .shrinks = true};
        canvas_put_text(play->sheet, play_merge(play, right, format), play->style.subtitle, format);
        row.right = right.left - 1;
    }
    CellFormat format = pupil_heading_name_format();
    canvas_put_text(play->sheet, play_merge(play, row, format), name, format);
}

void play_write_pupil_heading(const PlaySheet *play, const char *name) {
    CanvasSheet *sheet = play->sheet;
    write_name_and_title(play, name);

    Range row = range_at(address_plus(HEADING_TITLE_CELL, 1, 0), 1, range_columns(play->heading));
    CellFormat format = {.size = INSTRUCTION_TYPE_SIZE, .wraps = true};
    const char *text = play->style.instructions;
    canvas_put_lines(sheet, play_merge(play, row, format), text, format);
    writer_set_row(sheet->worksheet, row.top, text_height(play, text, format.size * sheet->type_scale));

    Range under_status = range_at(address_plus(range_corner(play->status), 1, 0), 1, range_columns(play->status));
    canvas_put_line(sheet, under_status, under_status.right, play_how_to_pencil(play),
                    (CellFormat){.highlight.ink = INK_MUTED, .shrinks = true});
}
