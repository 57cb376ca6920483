#include "workbook/play/layout.h"

#include "model/drawing.h"
#include "model/palette.h"
#include "model/symbol_pictures.h"
#include "workbook/board.h"
#include "workbook/play/heading.h"

/* Lengths are in points. Together they fit a classic template into a window of 1366 by 768 pixels. */
enum { LABEL_WIDTH = 58, CONTROL_WIDTH = 100, STATUS_HEIGHT = 27, LABELS_HEIGHT = 13, CONTROL_HEIGHT = 27 };
enum { LEAST_ADVICE_WIDTH = 400, ADVICE_TYPE_SIZE = 9 };

/* The rows above the board and its clues. */
enum { STATUS_ROW = PLAY_HEADING_ROWS, LABELS_ROW, FIRST_BOARD_ROW };

/* A fresh board that stands beside the board is only to be copied, and has narrower columns. */
#define FRESH_BOARD_SHARE 0.6

/* Columns come out wider on a screen than rows of as many points. */
#define SCREEN_COLUMN_SHARE 0.95

/* A key has a number, and the letters of a symbol or the user's picture. */
enum { KEY_NUMBER_WIDTH = 50, KEY_LETTER_WIDTH = 9 };

/* What a screen of 1366 pixels shows of a sheet, with room to spare. */
enum { SCREEN_WIDTH = 880, WHOLE_SCREEN_WIDTH = 960 };

/* In large print the squares grow less than the type does, so that more of a board stays on the screen. */
#define LARGE_PRINT_TYPE_SCALE 1.5
#define LARGE_PRINT_SQUARE_SCALE 1.2

enum {
    ROWS_UNDER_BOARD = 2, /* the missing values, and the fresh board's label */
    LEAST_PITCH = 9,      /* clears the controls */
};

/* Larger grids get smaller squares, to fit a screen. */
enum {
    LARGEST_SMALL_GRID = 6,
    LARGEST_MEDIUM_GRID = 10,
    SMALL_GRID_SQUARE = 42,
    SMALL_CLUED_GRID_SQUARE = 39,
    MEDIUM_GRID_SQUARE = 30,
    LARGE_GRID_SQUARE = 27,
    OVERLAPPING_GRID_SQUARE = 21,
    ROOM_FOR_MARKS = 4, /* added where a square has a label or signs */
};

/* Beyond the classic size, the lists of missing values and of candidates need more room. */
enum {
    CLASSIC_SIZE = 9,
    MISSING_WIDTH = 33,
    LONG_MISSING_WIDTH = 96,
    MISSING_HEIGHT = 33,
    LONG_MISSING_HEIGHT = 66,
    LONG_CANDIDATES_WIDTH = 45,
    OVERLAPPING_CANDIDATES_WIDTH = 36,
};

double play_square_size(const PlaySheet *play) {
    int added = board_has_inner_cells(play->style.shape) ? ROOM_FOR_MARKS : 0;
    if (shape_has(play->style.shape, RULE_OVERLAPS))
        return OVERLAPPING_GRID_SQUARE;
    if (play->size <= LARGEST_SMALL_GRID)
        return play->margin ? SMALL_CLUED_GRID_SQUARE : SMALL_GRID_SQUARE + added;
    return play->size <= LARGEST_MEDIUM_GRID ? MEDIUM_GRID_SQUARE + added : LARGE_GRID_SQUARE;
}

double play_square_scale(const PlaySheet *play) {
    if (!play->style.is_large_print)
        return 1;
    return board_has_inner_cells(play->style.shape) ? LARGE_PRINT_TYPE_SCALE : LARGE_PRINT_SQUARE_SCALE;
}

/* The sheet enlarges all type by itself, so formats take `play->sizes`, and only rows and columns take these. */
static BoardSizes sizes_of_lines(const PlaySheet *play) {
    return board_sizes_for(play_square_size(play) * play_square_scale(play));
}

static double key_width(const PlaySheet *play) {
    const Symbols *symbols = play->style.symbols;
    double picture = symbols_are_own_pictures(symbols) ? play_square_size(play) : 0;
    return KEY_NUMBER_WIDTH + KEY_LETTER_WIDTH * (double)symbols_width(symbols, play->values) + picture;
}

static double candidates_width(const PlaySheet *play) {
    if (shape_has(play->style.shape, RULE_OVERLAPS))
        return OVERLAPPING_CANDIDATES_WIDTH;
    return play->size <= LARGEST_MEDIUM_GRID ? play_square_size(play) : LONG_CANDIDATES_WIDTH;
}

/* In a square of 30, and others in proportion. A picture has more to show than a digit; large print adds its own. */
static double type_size(const PlaySheet *play) {
    enum { DIGIT_TYPE = 16, PICTURE_TYPE = 20 };
    bool is_picture = play->style.symbols->pictures && !play->style.is_large_print;
    return play_square_size(play) * (is_picture ? PICTURE_TYPE : DIGIT_TYPE) / MEDIUM_GRID_SQUARE;
}

CellFormat play_cell_format(const PlaySheet *play, const BoardCell *cell, Highlight highlight) {
    return board_cell_format(cell, play->style.shape, play->sizes,
                             (CellFormat){.highlight = highlight, .size = type_size(play)});
}

CellFormat play_square_format(const PlaySheet *play, int square, Highlight highlight) {
    return board_square_format(play->style.shape, square,
                               (CellFormat){.highlight = highlight, .size = type_size(play)});
}

CellFormat play_clue_format(const PlaySheet *play) {
    return board_clue_format((CellFormat){.size = type_size(play)});
}

Address play_take_helpers(PlaySheet *play, int columns) {
    Address corner = {play->board.row, play->next_helper};
    play->next_helper += columns;
    return corner;
}

/* Gives a width to so many columns from `next` on, moves `next` past them, and returns where it was. */
static Address take_columns(const PlaySheet *play, Address *next, int count, double width) {
    Address first = *next;
    writer_set_columns(play->sheet->worksheet, first.column, first.column + count - 1, width);
    next->column += count;
    return first;
}

/* The same for a grid with squares this wide, after so many columns of clues. */
static Address take_grid_columns(const PlaySheet *play, Address *next, int margin, double square) {
    if (!board_has_inner_cells(play->style.shape))
        return address_plus(take_columns(play, next, margin + play->columns, square * SCREEN_COLUMN_SHARE), 0, margin);
    Placement grid = board_placement(play->style.shape, *next);
    board_set_columns(play->sheet->worksheet, &grid, sizes_of_lines(play));
    next->column += play->columns;
    return grid.corner;
}

/* The same for one column of text, which is as much wider as its type is larger. It counts towards the heading's. */
static Address take_text_column(PlaySheet *play, Address *next, double width) {
    play->heading_width += width * play->sheet->type_scale;
    return take_columns(play, next, 1, width * play->sheet->type_scale);
}

static int fresh_board_pitch(const PlaySheet *play) {
    return MAX(play->rows + ROWS_UNDER_BOARD, LEAST_PITCH);
}

/* Returns the width that it takes beside the controls. */
static double place_fresh_board(PlaySheet *play, Address *next) {
    if (!play->style.deals_games) {
        play->fresh_board = address_plus(play->board, fresh_board_pitch(play), 0);
        return 0;
    }
    double square = play_square_size(play) * FRESH_BOARD_SHARE;
    play->fresh_board = take_grid_columns(play, next, 0, square);
    take_columns(play, next, 1, GUTTER_WIDTH);
    return square * play->size;
}

/* Returns its width. */
static double place_help_grid(PlaySheet *play, Address *next) {
    double square = candidates_width(play) * play_square_scale(play);
    int side = shape_side(play->style.shape);
    play->help_grid = take_grid_columns(play, next, 0, square);
    int squares_shown = (int)MIN((SCREEN_WIDTH - play->heading_width) / square, side);
    if (squares_shown > 0) {
        play->heading.right = play->help_grid.column + squares_shown * play->placement.span[ACROSS] - 1;
        play->heading_width += squares_shown * square;
    }
    return square * side;
}

/* The advice runs above both grids, and past them where they are narrow. */
static void place_side_grids(PlaySheet *play, Address *next) {
    take_columns(play, next, 1, GUTTER_WIDTH);
    int left = next->column;
    double width = place_fresh_board(play, next);
    width += place_help_grid(play, next);
    Address last = take_columns(play, next, 1, MAX(LEAST_ADVICE_WIDTH * play->sheet->type_scale - width, 1));
    play->advice = (Range){STATUS_ROW, left, STATUS_ROW, last.column};
}

static void place_visible_parts(PlaySheet *play) {
    double square = sizes_of_lines(play).square;
    Address next = {FIRST_BOARD_ROW + play->margin, 0};
    take_columns(play, &next, 1, GUTTER_WIDTH);
    play->board = take_grid_columns(play, &next, play->margin, square);
    play->heading_width = square * SCREEN_COLUMN_SHARE * (play->margin + shape_side(play->style.shape));
    /* The squares are read through a range that ends here, where no cut can move it. */
    take_columns(play, &next, 1, 1);
    play->missing_column =
        take_text_column(play, &next, play->size <= CLASSIC_SIZE ? MISSING_WIDTH : LONG_MISSING_WIDTH).column;
    if (play_has_key(play))
        play->key = take_text_column(play, &next, key_width(play));
    play->next_control = take_text_column(play, &next, LABEL_WIDTH);
    int controls = take_text_column(play, &next, CONTROL_WIDTH).column;
    play->button = (Address){STATUS_ROW, controls};
    play->status = (Range){STATUS_ROW, HEADING_TITLE_CELL.column, STATUS_ROW, controls - play->style.deals_games};
    play->heading = range_at(HEADING_TITLE_CELL, PLAY_HEADING_ROWS, next.column - HEADING_TITLE_CELL.column);
    place_side_grids(play, &next);
    play->first_helper = play->next_helper = next.column + 1;
    Range shown = {.right = play->advice.right};
    while (shown.right > play->advice.left &&
           fit_range_width(play->sheet->worksheet, shown) > WHOLE_SCREEN_WIDTH * play->sheet->type_scale)
        shown.right--;
    play->last_shown = shown.right;
}

static void place_helper_grids(PlaySheet *play) {
    play->givens = play_take_grid(play);
    play->solution = play_take_grid(play);
    int with_twin = play->fresh_board.column - play->board.column + play->columns;
    play->given_tags = play_take_helpers(play, with_twin);
    play->states = play_take_helpers(play, with_twin);
    if (play->style.deals_games)
        play->leftover = play_take_helpers(play, 1);
}

int play_row_past_end(const PlaySheet *play) {
    return play->fresh_board.row + fresh_board_pitch(play);
}

/* Here `row` counts from the board's first. */
static double row_height(const PlaySheet *play, int row) {
    int of_grid = row % fresh_board_pitch(play);
    if (of_grid < play->rows)
        return board_line_size(play->style.shape, sizes_of_lines(play), DOWN, of_grid);
    bool has_missing_values = row == play->rows;
    if (!has_missing_values)
        return CONTROL_HEIGHT * play->sheet->type_scale;
    return (play->size <= CLASSIC_SIZE ? MISSING_HEIGHT : LONG_MISSING_HEIGHT) * play->sheet->type_scale;
}

static void size_rows(const PlaySheet *play) {
    lxw_worksheet *worksheet = play->sheet->worksheet;
    writer_set_row(worksheet, STATUS_ROW, STATUS_HEIGHT * play->sheet->type_scale);
    writer_set_row(worksheet, LABELS_ROW, LABELS_HEIGHT * play->sheet->type_scale);
    if (play->margin)
        writer_set_row(worksheet, FIRST_BOARD_ROW, CONTROL_HEIGHT * play->sheet->type_scale);
    for (int row = play->board.row; row < play_row_past_end(play); row++)
        writer_set_row(worksheet, row, row_height(play, row - play->board.row));
}

void play_lay_out(PlaySheet *play, CanvasSheet *sheet, PlayStyle style) {
    Placement placement = board_placement(style.shape, (Address){0, 0});
    *play = (PlaySheet){.style = style,
                        .sheet = sheet,
                        .words = sheet->writer->words,
                        .pool = sheet->pool,
                        .placement = placement,
                        .rows = placement_length(&placement, DOWN),
                        .columns = placement_length(&placement, ACROSS),
                        .size = style.shape.size,
                        .squares = shape_squares(style.shape),
                        .values = shape_values(style.shape),
                        .margin = drawing_margin(style.shape)};
    play->sizes = board_sizes_for(play_square_size(play));
    if (style.is_large_print)
        sheet->type_scale = LARGE_PRINT_TYPE_SCALE;
    Grid givens = style.marks ? grid_emptied(style.marks) : grid_blank(style.shape);
    if (style.givens)
        givens = *style.givens;
    rules_init(&play->rules, &givens);
    drawing_init(&play->drawing, &givens, &givens, style.symbols);
    place_visible_parts(play);
    place_helper_grids(play);
    size_rows(play);
}

const char *play_relative_ref(const PlaySheet *play, Address cell) {
    return g_string_chunk_insert(play->pool, address_name(cell).text);
}

const char *play_square_ref(const PlaySheet *play, Address grid, int square) {
    return play_relative_ref(play, play_square(play, grid, square));
}

const char *play_cell_ref(const PlaySheet *play, Address cell) {
    return canvas_cell_ref(play->sheet, cell, play->sheet);
}

const char *play_range_ref(const PlaySheet *play, Range range) {
    return canvas_range_ref(play->sheet, range, play->sheet);
}

const char *play_grid_ref(const PlaySheet *play, Address grid) {
    return play_range_ref(play, play_grid(play, grid));
}

const char *play_own_row(const PlaySheet *play) {
    return pool_printf(play->pool, "ROW()-ROW(%s)", play_cell_ref(play, address_plus(play->board, -1, -1)));
}

const char *play_own_column(const PlaySheet *play) {
    return pool_printf(play->pool, "COLUMN()-COLUMN(%s)", play_cell_ref(play, address_plus(play->board, -1, -1)));
}

const char *play_unless_leftover(const PlaySheet *play, const char *expression, const char *otherwise) {
    if (!play->style.deals_games)
        return expression;
    return pool_printf(play->pool, "IF(%s=1,%s,%s)", play_cell_ref(play, play->leftover), otherwise, expression);
}

const char *play_help_is_on(const PlaySheet *play, Help help) {
    return pool_printf(play->pool, "%s>=%d", play_cell_ref(play, play->chosen_help), help);
}

CellFormat play_status_format(void) {
    return (CellFormat){.highlight = HIGHLIGHT_PROGRESS, .wraps = true};
}

CellFormat play_advice_format(void) {
    return (CellFormat){.highlight.ink = INK_GIVEN, .size = ADVICE_TYPE_SIZE, .wraps = true};
}

const char *play_fit_status(const PlaySheet *play, const char *text) {
    canvas_fit_row(play->sheet, play->status, text, play_status_format());
    return text;
}

const char *play_fit_advice(const PlaySheet *play, const char *text) {
    canvas_fit_row(play->sheet, play->advice, text, play_advice_format());
    return text;
}

Address play_merge(const PlaySheet *play, Range cells, CellFormat format) {
    if (range_rows(cells) > 1 || range_columns(cells) > 1)
        canvas_merge(play->sheet, cells, format);
    return range_corner(cells);
}

void play_put_helper(const PlaySheet *play, Address cell, const char *formula) {
    canvas_put_formula(play->sheet, cell, formula, PLAIN_FORMAT);
}

void play_define_name(const PlaySheet *play, const char *name, Range range) {
    canvas_define_name(play->sheet, name, range, play->style.has_local_names);
}
