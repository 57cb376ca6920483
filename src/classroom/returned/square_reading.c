#include "classroom/returned/square_reading.h"

#include "model/symbol_numbers.h"
#include "read/locate/cell_reading.h"
#include "read/locate/outside_sums.h"
#include "read/plain_typing.h"

#include <string.h>

/* No symbol has more bytes, even with spaces round it. */
enum { LONGEST_SYMBOL_TEXT = 80 };

static int value_spelt_by(const char *capitals, const Symbols *symbols, int count) {
    for (int value = 1; value <= count; value++) {
        g_autofree char *symbol = g_utf8_strup(symbols->text[value], -1);
        const char *name = symbols_picture_name(symbols, value);
        if (g_str_equal(symbol, capitals) || (name && g_ascii_strcasecmp(name, capitals) == 0))
            return value;
    }
    return 0;
}

/* 0 unless the cell spells a symbol, in any letter case, or as a keyboard of another script gives it. */
static int value_of_symbol(const Cell *cell, const Symbols *symbols, int count) {
    if (!cell || (cell->type != CELL_TEXT && cell->type != CELL_NUMBER))
        return 0;
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    const char *text = cell->type == CELL_TEXT ? cell->text : g_ascii_dtostr(number, sizeof number, cell->number);
    if (strnlen(text, LONGEST_SYMBOL_TEXT) == LONGEST_SYMBOL_TEXT)
        return 0;
    g_autofree char *bare = symbol_without_selectors(text);
    g_autofree char *capitals = g_strstrip(g_utf8_strup(bare, -1));
    int value = value_spelt_by(capitals, symbols, count);
    if (value || g_str_is_ascii(capitals))
        return value;
    g_autofree char *plain = g_strstrip(plain_typing(capitals));
    return value_spelt_by(plain, symbols, count);
}

static SquareReading read_in_symbols(const Cell *cell, const Symbols *symbols, int count) {
    bool takes_numbers = symbols_take_numbers(symbols, count);
    int value = takes_numbers && cell && cell->type == CELL_NUMBER ? 0 : value_of_symbol(cell, symbols, count);
    if (value)
        return (SquareReading){.value = (uint8_t)value};
    if (cell_is_play_note(cell))
        return (SquareReading){.is_pencilled = true};
    CellReading reading = cell_reading_of(cell, count);
    if (reading.is_letter || (!takes_numbers && !is_read_as_blank(reading)))
        return (SquareReading){.is_unreadable = true};
    return (SquareReading){.value = reading.value,
                           .is_unreadable = is_read_as_unknown(reading),
                           .is_pencilled = reading.type == READ_AS_NOTES};
}

SquareReading square_reading_of(const Cell *cell, const Style *style, const Task *task) {
    Shape shape = task->analysis.givens.shape;
    if (task_symbols(task)->are_text)
        return read_in_symbols(cell, task_symbols(task), shape_values(shape));
    if (shape.blocks && cell_shows_block(cell, style))
        return (SquareReading){.value = (uint8_t)shape_block(shape)};
    if (cell_is_play_note(cell))
        return (SquareReading){.is_pencilled = true};
    CellReading reading = cell_reading_of(cell, shape_digits(shape));
    return (SquareReading){.value = reading.value,
                           .is_unreadable = is_read_as_unknown(reading),
                           .is_pencilled = reading.type == READ_AS_NOTES,
                           .is_letter = reading.is_letter};
}
