#include "workbook/play/symbol_key.h"

#include "model/markers.h"
#include "model/palette.h"
#include "model/symbol_numbers.h"
#include "model/symbol_set.h"

#include <string.h>

enum { KEY_TYPE_SIZE = 16, FILL_KEY = 0xfff6d6, PICTURE_MARGIN = 3 /* pixels */ };

/* Where a PNG has its width, and then its height. */
enum { PNG_SIZE_OFFSET = 16 };

#define PIXELS_PER_POINT (96.0 / 72)

static double longer_side(const guint8 *png) {
    guint32 sides[2];
    memcpy(sides, png + PNG_SIZE_OFFSET, sizeof sides);
    return MAX(GUINT32_FROM_BE(sides[0]), GUINT32_FROM_BE(sides[1]));
}

static void insert_picture(const PlaySheet *play, Address cell, int value) {
    gsize length;
    const guint8 *png = g_bytes_get_data(play->style.symbols->pictures->files[value], &length);
    double room = play_square_size(play) * play_square_scale(play) * PIXELS_PER_POINT - 2 * PICTURE_MARGIN;
    double scale = room / longer_side(png);
    lxw_image_options options = {.x_offset = PICTURE_MARGIN,
                                 .y_offset = PICTURE_MARGIN,
                                 .x_scale = scale,
                                 .y_scale = scale,
                                 .description = (char *)play->style.symbols->text[value]};
    worksheet_insert_image_buffer_opt(play->sheet->worksheet, AT(cell), png, length, &options);
}

static const char *key_line(const PlaySheet *play, int value) {
    const Symbols *symbols = play->style.symbols;
    if (!symbols_take_numbers(symbols, play->values) || symbols_number(symbols, value))
        return symbols->text[value];
    return pool_printf(play->pool, "%d = %s", value, symbols->text[value]);
}

static void write_key_line(const PlaySheet *play, int value) {
    const Symbols *symbols = play->style.symbols;
    bool has_picture = symbols_are_own_pictures(symbols);
    Address cell = address_plus(play->key, value - 1, 0);
    CellFormat format = {.highlight.fill = symbols->fills ? symbols->fills[value] : FILL_KEY,
                         .size = KEY_TYPE_SIZE,
                         .alignment = has_picture ? ALIGN_RIGHT : ALIGN_CENTRE,
                         .shrinks = true,
                         .is_left_to_right = true,
                         .top = LINE_WHITE,
                         .bottom = LINE_WHITE};
    canvas_put_text(play->sheet, cell, key_line(play, value), format);
    if (has_picture)
        insert_picture(play, cell, value);
}

static void write_legend(const PlaySheet *play) {
    Address cell = {play->board.row + play->rows + 1, play->help_grid.column};
    g_autofree char *legend = symbols_legend(play->words, play->style.symbols, play->size);
    canvas_put_line(play->sheet, range_at(cell, 1, play->columns), play->advice.right, legend,
                    (CellFormat){.highlight.ink = INK_MUTED, .wraps = true});
    writer_add_marker(play->sheet->writer, play->sheet->worksheet, cell, MARKER_SYMBOLS);
}

void play_write_symbol_key(const PlaySheet *play) {
    for (int value = 1; value <= play->values; value++)
        write_key_line(play, value);
    write_legend(play);
}
