/*
 * Examples of several kinds need columns of different widths. So the sheet has a column's edge wherever any of them
 * needs one, and each of their cells, like each paragraph, is merged over the columns that it covers.
 */
#include "workbook/front_sheet.h"

#include "book/front_estimate.h"
#include "model/markers.h"
#include "model/palette.h"
#include "workbook/board.h"
#include "workbook/print_setup.h"
#include "workbook/text_fit.h"

#include <math.h>

/* A row of no height is hidden. */
#define SHORTEST_ROW 1.0

/* In pixels. It keeps an example's left wall from being cut off in print. */
enum { EXAMPLE_INDENT = 4, MOST_EXAMPLE_GRIDS = 2 };

typedef struct {
    WorkbookWriter *writer;
    lxw_worksheet *sheet;
    PageArea area;
    int width;      /* in pixels */
    int *column_at; /* for each pixel from the left, up to `width`: the column that begins there, if one does */
    int row;        /* the next */
} FrontSheet;

static int pixels_in(double width) {
    return (int)lround(width / POINTS_PER_WIDTH_PIXEL);
}

static BoardSizes sizes_of(const Example *example) {
    return (BoardSizes){.square = example->arrangement.square, .clue_size = example->arrangement.clue_size};
}

/* The columns of cells of one of its grids, with their margin. */
static int columns_of(const Example *example) {
    Placement board = board_placement(example->puzzle.givens.shape, (Address){0, 0});
    return placement_length(&board, ACROSS) + drawing_margin(board.shape);
}

/* The pixel at which a grid's column of cells begins. Its margin's column is negative. */
static int edge_of(const FrontSheet *front, const Example *example, int grid, int column) {
    Shape shape = example->puzzle.givens.shape;
    int margin = drawing_margin(shape);
    double pitch = (shape_side(shape) + margin) * example->arrangement.square + example->arrangement.gap;
    int edge = EXAMPLE_INDENT + grid * pixels_in(pitch);
    for (int before = -margin; before < column; before++)
        edge += pixels_in(board_line_size(shape, sizes_of(example), ACROSS, before));
    return MIN(edge, front->width);
}

static void set_columns(FrontSheet *front, const GArray *paragraphs) {
    g_autofree bool *is_edge = g_new0(bool, (gsize)front->width + 1);
    for (guint i = 0; i < paragraphs->len; i++) {
        const Example *example = paragraph_at(paragraphs, i)->example;
        if (!example)
            continue;
        int margin = drawing_margin(example->puzzle.givens.shape);
        for (int grid = 0; grid < example->arrangement.across; grid++)
            for (int column = 0; column <= columns_of(example); column++)
                is_edge[edge_of(front, example, grid, column - margin)] = true;
    }
    for (int pixel = 1, start = 0; pixel <= front->width; pixel++) {
        if (!is_edge[pixel] && pixel < front->width)
            continue;
        int column = front->column_at[start];
        writer_set_columns(front->sheet, column, column, (pixel - start) * POINTS_PER_WIDTH_PIXEL);
        front->column_at[pixel] = column + 1;
        start = pixel;
    }
}

/* The cells of the next row between two edges. */
static Range cells_between(const FrontSheet *front, int left, int right) {
    return (Range){front->row, front->column_at[left], front->row, front->column_at[right] - 1};
}

static void write_text(FrontSheet *front, Range cells, const char *text, CellFormat cell_format) {
    if (range_columns(cells) > 1)
        worksheet_merge_range(front->sheet, OVER(cells), "", writer_format(front->writer, cell_format));
    writer_text(front->writer, front->sheet, range_corner(cells), text, cell_format);
}

static void write_paragraph(FrontSheet *front, const Paragraph *paragraph) {
    /* A row does not grow to its text by itself in every program. */
    writer_set_row(front->sheet, front->row, MIN(paragraph_height(paragraph, front->area.width), TALLEST_ROW));
    CellFormat cell_format = {.highlight.bold = paragraph->is_bold,
                              .size = paragraph->size,
                              .wraps = true,
                              .alignment = paragraph->is_centred ? ALIGN_CENTRE : ALIGN_LEFT};
    write_text(front, cells_between(front, 0, front->width), paragraph->text, cell_format);
    front->row++;
}

static void write_example_labels(FrontSheet *front, const Example *example) {
    int margin = drawing_margin(example->puzzle.givens.shape);
    writer_set_row(front->sheet, front->row, example->arrangement.label_height);
    for (int grid = 0; grid < example->arrangement.across; grid++) {
        Range cells = cells_between(front, edge_of(front, example, grid, -margin),
                                    edge_of(front, example, grid, columns_of(example) - margin));
        bool is_last = grid + 1 == example->arrangement.across;
        int end = is_last ? front->width : edge_of(front, example, grid + 1, -margin);
        const char *label = example_label(front->writer->words, example, grid);
        CellFormat format = {.highlight.ink = INK_MUTED, .size = example->arrangement.label_size, .shrinks = true};
        writer_text(front->writer, front->sheet, range_corner(cells), label,
                    fit_line(front->writer, front->sheet, (LineRoom){cells, front->column_at[end] - 1}, label, format));
    }
    front->row++;
}

static void write_example(FrontSheet *front, const Example *example) {
    write_example_labels(front, example);
    Drawing drawings[MOST_EXAMPLE_GRIDS];
    for (int grid = 0; grid < example->arrangement.across; grid++)
        example_draw(example, grid, &drawings[grid]);
    double size = example->arrangement.digit_size;
    BoardStyle style = {.writer = front->writer,
                        .given = {.highlight.bold = true, .size = size},
                        .entry = {.highlight.ink = INK_MUTED, .size = size},
                        .sizes = sizes_of(example)};
    Placement board = board_placement(example->puzzle.givens.shape, (Address){0, 0});
    int margin = drawing_margin(board.shape);
    for (int row = -margin; row < placement_length(&board, DOWN); row++, front->row++) {
        writer_set_row(front->sheet, front->row, board_line_size(board.shape, style.sizes, DOWN, row));
        for (int grid = 0; grid < example->arrangement.across; grid++) {
            for (int column = -margin; column < columns_of(example) - margin; column++) {
                Range cells = cells_between(front, edge_of(front, example, grid, column),
                                            edge_of(front, example, grid, column + 1));
                if (range_columns(cells) > 0)
                    board_write_cell(&style, front->sheet, cells, &drawings[grid], (Spot){row, column});
            }
        }
    }
}

void front_sheet_write(WorkbookWriter *writer, const BookPlan *plan) {
    const GArray *paragraphs = plan->front_matter;
    int width = pixels_in(plan->area.width);
    g_autofree int *column_at = g_new0(int, (gsize)width + 1);
    /* TRANSLATORS: with a book's title page and introduction. A sheet's name: 31 characters at most, and none of \ / [
     * ] : * ? ! */
    lxw_worksheet *sheet = writer_add_sheet(writer, TR_CONTEXT(writer->words, "sheet name", "Front pages"));
    FrontSheet front = {.writer = writer, .sheet = sheet, .area = plan->area, .width = width, .column_at = column_at};
    set_columns(&front, paragraphs);
    if (column_at[width] > 1)
        writer_add_marker(writer, sheet, (Address){0, 0}, MARKER_EXAMPLES);
    g_autofree lxw_row_t *breaks = g_new0(lxw_row_t, paragraphs->len + 1);
    int break_count = 0;
    for (guint i = 0; i < paragraphs->len; i++) {
        const Paragraph *paragraph = &g_array_index(paragraphs, Paragraph, i);
        if (i > 0 && paragraph->page != paragraph[-1].page)
            breaks[break_count++] = (lxw_row_t)front.row;
        double space = paragraph->space_before * plan->area.height;
        writer_set_row(sheet, front.row++, CLAMP(space, SHORTEST_ROW, TALLEST_ROW));
        if (paragraph->example)
            write_example(&front, paragraph->example);
        if (*paragraph->text)
            write_paragraph(&front, paragraph);
    }
    worksheet_set_h_pagebreaks(sheet, breaks);
    print_setup_apply(sheet, plan->options->paper);
}
