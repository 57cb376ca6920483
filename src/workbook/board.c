#include "workbook/board.h"

#include "book/paper.h"
#include "engine/kinds.h"
#include "model/markers.h"
#include "model/palette.h"

#include <math.h>

/* The type of the sign between the clues, as a share of theirs. */
#define CORNER_SHARE 0.6

Address board_label_cell(Address corner, int margin) {
    return address_plus(corner, -1 - margin, -margin);
}

char *board_numbered_label(int number, const char *label) {
    g_autofree char *plain = g_str_is_ascii(label) ? g_strdup(label) : g_utf8_normalize(label, -1, G_NORMALIZE_NFKC);
    const char *first = plain;
    while (*first && !g_unichar_isdigit(g_utf8_get_char(first)))
        first = g_utf8_next_char(first);
    if (g_ascii_strtoll(first, NULL, 10) == number)
        return g_strdup(label);
    return g_strdup_printf("%d · %s", number, label);
}

char *board_uncompletable(const char *text) {
    return g_strconcat(" ", text, NULL);
}

static LineWeight line_for(const DrawnSquare *square, Side side) {
    return square->walls[side] == WALL_HEAVY ? LINE_HEAVY : LINE_LIGHT;
}

CellFormat board_walled_format(const DrawnSquare *square, CellFormat cell_format) {
    cell_format.alignment = ALIGN_CENTRE;
    cell_format.is_left_to_right = true;
    cell_format.top = line_for(square, SIDE_TOP);
    cell_format.bottom = line_for(square, SIDE_BOTTOM);
    cell_format.left = line_for(square, SIDE_LEFT);
    cell_format.right = line_for(square, SIDE_RIGHT);
    return cell_format;
}

CellFormat board_square_format(Shape shape, int square, CellFormat cell_format) {
    DrawnSquare blank = drawing_blank_square(shape, square);
    return board_walled_format(&blank, cell_format);
}

static CellFormat format_of_part(const BoardCell *cell, Shape shape, BoardSizes sizes, CellFormat entry) {
    switch (cell->part) {
    case PART_ENTRY:
        entry.alignment = ALIGN_CENTRE;
        entry.size = board_digit_size(shape, sizes, entry.size);
        if (cell->square->is_tinted && !entry.highlight.fill)
            entry.highlight.fill = FILL_TINT;
        return entry;
    case PART_LABEL:
        return (CellFormat){.size = sizes.clue_size, .shrinks = true, .number_format = TEXT_NUMBER_FORMAT};
    case PART_SIGN:
        return (CellFormat){.size = MAX(SMALLEST_TYPE, floor(board_line_size(shape, sizes, DOWN, 1))),
                            .alignment = ALIGN_CENTRE};
    default:
        return (CellFormat){0};
    }
}

CellFormat board_cell_format(const BoardCell *cell, Shape shape, BoardSizes sizes, CellFormat entry) {
    static const LineWeight lines[STROKES] = {
        [STROKE_THIN] = LINE_LIGHT, [STROKE_HEAVY] = LINE_HEAVY, [STROKE_DASHED] = LINE_DASHED};
    CellFormat cell_format = format_of_part(cell, shape, sizes, entry);
    cell_format.is_left_to_right = true;
    cell_format.top = lines[cell->strokes[SIDE_TOP]];
    cell_format.bottom = lines[cell->strokes[SIDE_BOTTOM]];
    cell_format.left = lines[cell->strokes[SIDE_LEFT]];
    cell_format.right = lines[cell->strokes[SIDE_RIGHT]];
    return cell_format;
}

CellFormat board_symbol_format(const Symbols *symbols, int count, CellFormat cell_format) {
    /* Which words are taken for dates or truth values depends on the program's language, so none is left to chance. */
    if (symbols->are_text) {
        cell_format.number_format = TEXT_NUMBER_FORMAT;
        cell_format.shrinks = symbols_width(symbols, count) > 1;
    }
    return cell_format;
}

/* Where labels, or symbols such as 01, are text, keeps Excel from flagging each and offering to make it a number. */
static void allow_text_numbers(lxw_worksheet *sheet, const Symbols *symbols, Shape shape) {
    if (board_has_labels(shape) || symbols_look_like_values(symbols, shape_values(shape)))
        worksheet_ignore_errors(sheet, LXW_IGNORE_NUMBER_STORED_AS_TEXT,
                                range_name(range_at((Address){0, 0}, SHEET_ROWS, SHEET_COLUMNS)).text);
}

CellFormat board_clue_format(CellFormat cell_format) {
    return (CellFormat){
        .highlight.bold = true, .size = cell_format.size, .alignment = ALIGN_CENTRE, .is_left_to_right = true};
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

static lxw_format *look_up_format(const BoardStyle *style, const Drawing *drawing, const BoardCell *cell) {
    const DrawnSquare *square = cell->square;
    CellFormat cell_format =
        board_symbol_format(drawing->symbols, drawing->shape.size, square->is_given ? style->given : style->entry);
    if (square->emphasis != EMPHASIS_NONE) {
        cell_format.highlight = highlight_for(square->emphasis);
    } else if (square->fill) {
        cell_format.highlight.fill = square->fill;
    } else if (square->is_solid) {
        cell_format.highlight = HIGHLIGHT_BLOCK;
        cell_format.highlight.bold = square->is_given;
    }
    return writer_format(style->writer, board_cell_format(cell, drawing->shape, style->sizes, cell_format));
}

static unsigned stroke_pattern(const BoardCell *cell) {
    unsigned pattern = 0;
    for (int side = 0; side < SIDES; side++)
        pattern = pattern * STROKES + cell->strokes[side];
    return pattern;
}

static unsigned variant_of(const BoardCell *cell) {
    const DrawnSquare *square = cell->square;
    if (cell->part != PART_ENTRY)
        return cell->part;
    return BOARD_PARTS + (unsigned)(square->is_solid << 2 | square->is_given << 1 | square->is_tinted);
}

static lxw_format *format_of(BoardStyle *style, const Drawing *drawing, const BoardCell *cell) {
    if (cell->square->emphasis != EMPHASIS_NONE || cell->square->fill)
        return look_up_format(style, drawing, cell);
    lxw_format **kept = &style->cells[variant_of(cell)][stroke_pattern(cell)];
    if (!*kept)
        *kept = look_up_format(style, drawing, cell);
    return *kept;
}

static void write_inner_cell(BoardStyle *style, lxw_worksheet *sheet, Range cells, const Drawing *drawing,
                             BoardCell cell) {
    const Symbols *symbols = drawing->symbols;
    int value = cell.part == PART_ENTRY ? cell.square->value : 0;
    const char *text = value ? symbols->text[value] : cell.text;
    if (!*text && !stroke_pattern(&cell) && cell.part != PART_ENTRY)
        return;
    g_autofree char *label = cell.part == PART_LABEL && *text ? board_uncompletable(text) : NULL;
    lxw_format *format = format_of(style, drawing, &cell);
    if (range_columns(cells) > 1)
        worksheet_merge_range(sheet, OVER(cells), "", format);
    if (value && symbols_number(symbols, value))
        worksheet_write_number(sheet, AT(range_corner(cells)), value, format);
    else if (*text)
        worksheet_write_string(sheet, AT(range_corner(cells)), label ? label : text, format);
    else
        worksheet_write_blank(sheet, AT(range_corner(cells)), format);
}

static void write_margin_cell(BoardStyle *style, lxw_worksheet *sheet, Range cells, const Drawing *drawing, Spot spot) {
    bool is_corner = spot.row == spot.column;
    int clue = spot.row < 0 ? drawing->column_clues[MAX(spot.column, 0)] : drawing->row_clues[spot.row];
    if (!is_corner && clue == NO_CLUE)
        return;
    if (!is_corner && !style->clue)
        style->clue = writer_format(style->writer, board_clue_format(style->given));
    lxw_format *format = is_corner ? writer_format(style->writer, board_corner_format(style->given)) : style->clue;
    if (range_columns(cells) > 1)
        worksheet_merge_range(sheet, OVER(cells), "", format);
    if (is_corner)
        worksheet_write_string(sheet, AT(range_corner(cells)), CLUE_CORNER, format);
    else
        worksheet_write_number(sheet, AT(range_corner(cells)), clue, format);
}

void board_write_cell(BoardStyle *style, lxw_worksheet *sheet, Range cells, const Drawing *drawing, Spot spot) {
    if (!spot.row && !spot.column)
        allow_text_numbers(sheet, drawing->symbols, drawing->shape);
    if (spot.row < 0 || spot.column < 0)
        write_margin_cell(style, sheet, cells, drawing, spot);
    else
        write_inner_cell(style, sheet, cells, drawing, board_cell(drawing, spot.row, spot.column));
}

void board_write_row(BoardStyle *style, lxw_worksheet *sheet, Address corner, const Drawing *drawing, int row) {
    Placement board = board_placement(drawing->shape, corner);
    int columns = placement_length(&board, ACROSS);
    for (int column = -drawing->margin; column < columns; column++)
        board_write_cell(style, sheet, range_at(address_plus(corner, row, column), 1, 1), drawing, (Spot){row, column});
}

bool board_has_only_numbers(const Drawing *drawing) {
    return drawing->symbols == &symbols_numbers && !drawing->margin && !board_has_inner_cells(drawing->shape);
}

void board_put_numbers(BoardStyle *style, NumberRow *cells, int left, const Drawing *drawing, int row) {
    for (int column = 0; column < drawing->size; column++) {
        BoardCell cell = board_cell(drawing, row, column);
        if (cell.square)
            number_row_put(cells, left + column, cell.square->value, format_of(style, drawing, &cell));
    }
}

void board_write(BoardStyle *style, lxw_worksheet *sheet, Address corner, const Drawing *drawing, double square) {
    Placement board = board_placement(drawing->shape, corner);
    style->sizes = board_sizes_for(square);
    for (int row = -drawing->margin; row < placement_length(&board, DOWN); row++) {
        writer_set_row(sheet, corner.row + row, board_line_size(drawing->shape, style->sizes, DOWN, row));
        board_write_row(style, sheet, corner, drawing, row);
    }
}

void board_store_puzzle(WorkbookWriter *writer, lxw_worksheet *sheet, Address corner, const Grid *givens) {
    if (!board_stores_puzzle(givens->shape))
        return;
    char line[MAX_LINE];
    grid_to_line(givens, line);
    g_autofree char *text = g_strconcat(STORED_PUZZLE, line, NULL);
    writer_text(writer, sheet, address_plus(corner, -1, -1), text, (CellFormat){.number_format = HIDING_NUMBER_FORMAT});
}
