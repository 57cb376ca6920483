#include "workbook/board.h"

#include "book/paper.h"
#include "model/palette.h"

#include <math.h>

/* The type of the sign between the clues, as a share of theirs. */
#define CORNER_SHARE 0.6

Address board_label_cell(Address corner, int margin) {
    return address_plus(corner, -1 - margin, -margin);
}

static LineWeight line_for(const DrawnSquare *square, Side side) {
    return square->walls[side] == WALL_HEAVY ? LINE_HEAVY : LINE_LIGHT;
}

static CellFormat with_walls(CellFormat cell_format, const DrawnSquare *square) {
    cell_format.alignment = ALIGN_CENTRE;
    cell_format.top = line_for(square, SIDE_TOP);
    cell_format.bottom = line_for(square, SIDE_BOTTOM);
    cell_format.left = line_for(square, SIDE_LEFT);
    cell_format.right = line_for(square, SIDE_RIGHT);
    return cell_format;
}

CellFormat board_square_format(Shape shape, int square, CellFormat cell_format) {
    DrawnSquare blank = drawing_blank_square(shape, square);
    return with_walls(cell_format, &blank);
}

CellFormat board_symbol_format(const Symbols *symbols, int count, CellFormat cell_format) {
    /* Which words are taken for dates or truth values depends on the program's language, so none is left to chance. */
    if (symbols->are_text) {
        cell_format.number_format = TEXT_NUMBER_FORMAT;
        cell_format.shrinks = symbols_width(symbols, count) > 1;
    }
    return cell_format;
}

void board_allow_text_numbers(lxw_worksheet *sheet, const Symbols *symbols, int count) {
    if (symbols_look_like_values(symbols, count))
        worksheet_ignore_errors(sheet, LXW_IGNORE_NUMBER_STORED_AS_TEXT,
                                range_name(range_at((Address){0, 0}, SHEET_ROWS, SHEET_COLUMNS)).text);
}

CellFormat board_clue_format(CellFormat cell_format) {
    return (CellFormat){.highlight.bold = true, .size = cell_format.size, .alignment = ALIGN_CENTRE};
}

CellFormat board_corner_format(CellFormat cell_format) {
    double size = MAX(SMALLEST_TYPE, floor(cell_format.size * CORNER_SHARE));
    return (CellFormat){.highlight.ink = INK_THIN_LINE, .size = size, .alignment = ALIGN_CENTRE};
}

static Highlight highlight_for(Emphasis emphasis) {
    switch (emphasis) {
    case EMPHASIS_FAULT:
        return HIGHLIGHT_CONFLICT;
    case EMPHASIS_ALTERED:
        return HIGHLIGHT_ALTERED;
    case EMPHASIS_UNREADABLE:
        return HIGHLIGHT_UNREADABLE;
    case EMPHASIS_FOCUS:
        return HIGHLIGHT_FOCUS;
    case EMPHASIS_NONE:
        break;
    }
    return HIGHLIGHT_PLAIN;
}

static lxw_format *look_up_format(const BoardStyle *style, const Drawing *drawing, const DrawnSquare *square) {
    CellFormat cell_format =
        board_symbol_format(drawing->symbols, drawing->size, square->is_given ? style->given : style->entry);
    if (square->emphasis != EMPHASIS_NONE) {
        cell_format.highlight = highlight_for(square->emphasis);
    } else if (square->fill) {
        cell_format.highlight.fill = square->fill;
    } else if (square->is_solid) {
        cell_format.highlight = HIGHLIGHT_BLOCK;
        cell_format.highlight.bold = square->is_given;
    }
    return writer_format(style->writer, with_walls(cell_format, square));
}

static unsigned wall_pattern(const DrawnSquare *square) {
    unsigned pattern = 0;
    for (int side = 0; side < SIDES; side++)
        pattern |= (unsigned)(square->walls[side] == WALL_HEAVY) << side;
    return pattern;
}

static lxw_format *format_of(BoardStyle *style, const Drawing *drawing, const DrawnSquare *square) {
    if (square->emphasis != EMPHASIS_NONE || square->fill)
        return look_up_format(style, drawing, square);
    lxw_format **kept = &style->squares[square->is_solid][square->is_given][wall_pattern(square)];
    if (!*kept)
        *kept = look_up_format(style, drawing, square);
    return *kept;
}

static void write_square(BoardStyle *style, lxw_worksheet *sheet, Address cell, const Drawing *drawing,
                         const DrawnSquare *square) {
    const Symbols *symbols = drawing->symbols;
    lxw_format *format = format_of(style, drawing, square);
    if (!square->value)
        worksheet_write_blank(sheet, AT(cell), format);
    else if (symbols_number(symbols, square->value))
        worksheet_write_number(sheet, AT(cell), square->value, format);
    else
        worksheet_write_string(sheet, AT(cell), symbols->text[square->value], format);
}

static void write_clue(BoardStyle *style, lxw_worksheet *sheet, Address cell, int clue) {
    if (clue == NO_CLUE)
        return;
    if (!style->clue)
        style->clue = writer_format(style->writer, board_clue_format(style->given));
    worksheet_write_number(sheet, AT(cell), clue, style->clue);
}

static void write_column_clues(BoardStyle *style, lxw_worksheet *sheet, Address corner, const Drawing *drawing) {
    int size = drawing->size;
    writer_text(style->writer, sheet, address_plus(corner, -1, -1), CLUE_CORNER, board_corner_format(style->given));
    for (int column = 0; column < size; column++)
        write_clue(style, sheet, drawing_clue_cell(corner, size, size + column), drawing->column_clues[column]);
}

void board_write_row(BoardStyle *style, lxw_worksheet *sheet, Address corner, const Drawing *drawing, int row) {
    if (row < 0) {
        write_column_clues(style, sheet, corner, drawing);
        return;
    }
    if (row == 0)
        board_allow_text_numbers(sheet, drawing->symbols, drawing->size);
    write_clue(style, sheet, drawing_clue_cell(corner, drawing->size, row), drawing->row_clues[row]);
    for (int column = 0; column < drawing->size; column++) {
        Address cell = address_plus(corner, row, column);
        write_square(style, sheet, cell, drawing, drawing_square(drawing, row, column));
    }
}

void board_write(BoardStyle *style, lxw_worksheet *sheet, Address corner, const Drawing *drawing, double row_height) {
    for (int row = -drawing->margin; row < drawing->size; row++) {
        writer_set_row(sheet, corner.row + row, row_height);
        board_write_row(style, sheet, corner, drawing, row);
    }
}

void board_add_colours(const Symbols *symbols, Range range, GArray *rules) {
    if (!symbols->fills)
        return;
    A1 first_cell = address_name(range_corner(range));
    for (int value = 1; value <= range_columns(range); value++) {
        char *formula = g_strdup_printf("TRIM(%s)=\"%s\"", first_cell.text, symbols->text[value]);
        highlight_rules_add(rules, range_name(range).text, formula, (Highlight){.fill = symbols->fills[value]});
    }
}
