#include "classroom/gradebook/marked_grids.h"

#include "classroom/task_code.h"
#include "model/palette.h"
#include "workbook/board.h"
#include "workbook/board_stack.h"
#include "workbook/print_setup.h"
#include "workbook/text_fit.h"

/* In points. */
enum {
    SQUARE_SIDE = 21,
    CROWDED_SQUARE_SIDE = 33,
    DIGIT_SIZE = 12,
    TITLE_SIZE = 14,
    TITLE_HEIGHT = 27,
    TEXT_ROW_HEIGHT = 15,
    PRINTED_HEADINGS = 30, /* the room that the rows' numbers and the columns' letters take */
    TEXT_WIDTH = 420,      /* the least that is kept for the labels */
};

enum { ROWS_BETWEEN = 3 };

/* The library drops any further page breaks. */
enum { MOST_PAGES = 1023 };

#define TITLE_CELL ((Address){0, 1})
#define COLOUR_KEY_CELL ((Address){1, 1})

/* Of the first board, with any clues around it. A pupil's own sheet has it there too. */
#define FIRST_CORNER ((Address){4, 1})

/* A board with the rows above it, which a page must hold together. */
typedef struct {
    int first_row;
    double height;
} PrintedBlock;

typedef struct {
    WorkbookWriter *writer;
    lxw_worksheet *sheet; /* NULL until there is a grid for it */
    const Task *last;     /* whose grid was written last */
    BoardStyle style;
    BoardStack stack;
    GArray *blocks;    /* of PrintedBlock */
    int next_row;      /* after the last block */
    int widest;        /* in squares, with the columns before a board */
    double text_width; /* from the sheet's edge to the end of its longest line */
} GridSheet;

static double square_side(Shape shape) {
    return board_has_inner_cells(shape) ? CROWDED_SQUARE_SIDE : SQUARE_SIDE;
}

static bool can_share_columns(Shape one, Shape other) {
    return board_placement(one, FIRST_CORNER).span[ACROSS] == board_placement(other, FIRST_CORNER).span[ACROSS] &&
           board_has_inner_cells(one) == board_has_inner_cells(other);
}

static void write_line(GridSheet *grids, Address cell, const char *text, CellFormat format) {
    writer_text(grids->writer, grids->sheet, cell, text, format);
    double end = cell.column * SQUARE_SIDE + fit_text_width(grids->writer, text, format);
    grids->text_width = MAX(grids->text_width, end);
}

static void begin_sheet(GridSheet *grids, const char *name, const char *title, int margin) {
    WorkbookWriter *writer = grids->writer;
    *grids = (GridSheet){.writer = writer,
                         .sheet = writer_add_sheet(writer, name),
                         .stack = {.next = address_plus(FIRST_CORNER, margin, margin), .rows_between = ROWS_BETWEEN},
                         .blocks = g_array_new(FALSE, FALSE, sizeof(PrintedBlock)),
                         .text_width = TEXT_WIDTH};
    const char *colour_key =
        TR(writer->words, "Red is a mistake, dark purple is a changed given, and pale lilac could not be read.");
    write_line(grids, TITLE_CELL, title, (CellFormat){.highlight = HIGHLIGHT_TITLE, .size = TITLE_SIZE});
    write_line(grids, COLOUR_KEY_CELL, colour_key, (CellFormat){.highlight.ink = INK_MUTED});
}

/* Some programs ignore page breaks when they fit a sheet to the page, so the scale is worked out here. */
static void set_pages(const GridSheet *grids) {
    PageArea area = print_setup_area(paper_a4);
    double width = grids->widest * grids->style.sizes.square;
    double scale = MIN(1, area.width / (MAX(width, grids->text_width) + PRINTED_HEADINGS));
    for (guint i = 0; i < grids->blocks->len; i++)
        scale = MIN(scale, area.height / (g_array_index(grids->blocks, PrintedBlock, i).height + PRINTED_HEADINGS));
    g_autoptr(GArray) breaks = g_array_new(TRUE, FALSE, sizeof(lxw_row_t));
    double used = PRINTED_HEADINGS;
    for (guint i = 0; i < grids->blocks->len && breaks->len < MOST_PAGES; i++) {
        const PrintedBlock *block = &g_array_index(grids->blocks, PrintedBlock, i);
        if (i && used + block->height > area.height / scale) {
            g_array_append_vals(breaks, &(lxw_row_t){(lxw_row_t)block->first_row}, 1);
            used = PRINTED_HEADINGS;
        }
        used += block->height;
    }
    /* The paper is left to the printer, since the area suits both A4 and Letter. */
    print_setup_apply(grids->sheet, (PaperSize){0});
    worksheet_set_print_scale(grids->sheet, (uint16_t)(100 * scale));
    /* The lines between a board's entries are too narrow for their numbers and letters. */
    if (!board_has_inner_cells(grids->last->analysis.givens.shape))
        worksheet_print_row_col_headers(grids->sheet);
    worksheet_set_header(grids->sheet, "&L&A");
    if (breaks->len)
        worksheet_set_h_pagebreaks(grids->sheet, &g_array_index(breaks, lxw_row_t, 0));
}

static void end_sheet(GridSheet *grids) {
    if (!grids->sheet)
        return;
    board_stack_set_columns(&grids->stack, grids->sheet, grids->style.sizes.square);
    set_pages(grids);
    g_array_unref(grids->blocks);
    grids->sheet = NULL;
}

static void add_block(GridSheet *grids, const Placement *board, int margin) {
    PrintedBlock block = {.first_row = grids->next_row};
    for (int row = block.first_row; row < board->corner.row - margin; row++) {
        double height = row == TITLE_CELL.row ? TITLE_HEIGHT : TEXT_ROW_HEIGHT;
        writer_set_row(grids->sheet, row, height);
        block.height += height;
    }
    for (int line = -margin; line < placement_length(board, DOWN); line++)
        block.height += board_line_size(board->shape, grids->style.sizes, DOWN, line);
    g_array_append_val(grids->blocks, block);
    grids->next_row = placement_range(board).bottom + 1;
    grids->widest = MAX(grids->widest, board->corner.column + shape_side(board->shape));
}

static void draw_result(Drawing *drawing, const Task *task, const TaskResult *result) {
    const Grid *givens = &task->analysis.givens;
    drawing_init(drawing, givens, result->is_returned ? &result->verdict.position : givens, task_symbols(task));
    /* The gravest comes last, and so prevails. */
    drawing_emphasise(drawing, &result->board.unreadable, EMPHASIS_UNREADABLE);
    drawing_emphasise(drawing, &result->verdict.mistakes, EMPHASIS_FAULT);
    drawing_emphasise(drawing, &result->verdict.altered, EMPHASIS_ALTERED);
}

static const char *label_of(const Marks *marks, guint index, StringPool *pool) {
    const TaskResult *result = &marks->results[index];
    const char *code = class_key_task(marks->key, index)->code;
    const char *puzzle = task_code_label(marks->words, code, pool);
    if (marks->is_one_of_several)
        /* TRANSLATORS: a week's name, and such as "Puzzle 1". */
        puzzle = pool_printf(pool, TR_CONTEXT(marks->words, "week and puzzle", "%s, %s"), marks->week, puzzle);
    const char *format =
        /* TRANSLATORS: "Puzzle 1", its code and status, and how many squares are right. The last decides the form. */
        TR_PLURAL(marks->words, "%s (%s): %s, %d of %d right", "%s (%s): %s, %d of %d right", result->total);
    return pool_printf(pool, format, puzzle, code, task_result_status_term(marks->words, result), result->correct,
                       result->total);
}

static Placement write_grid(GridSheet *grids, const Marks *marks, guint index, StringPool *pool) {
    const Task *task = class_key_task(marks->key, index);
    Shape shape = task->analysis.givens.shape;
    const Task *last = grids->last;
    if (!last || task_symbols(last) != task_symbols(task) || !shape_equal(last->analysis.givens.shape, shape))
        grids->style = (BoardStyle){.writer = grids->writer,
                                    .given = {.highlight = HIGHLIGHT_GIVEN, .size = DIGIT_SIZE},
                                    .entry = {.highlight.ink = INK_ENTRY, .size = DIGIT_SIZE}};
    grids->last = task;
    Drawing drawing;
    draw_result(&drawing, task, &marks->results[index]);
    Placement board = board_stack_add(&grids->stack, shape);
    write_line(grids, board_label_cell(board.corner, drawing.margin), label_of(marks, index, pool),
               (CellFormat){.highlight.bold = true});
    board_write(&grids->style, grids->sheet, board.corner, &drawing, square_side(shape));
    add_block(grids, &board, drawing.margin);
    return board;
}

static const char *link_to(const GridSheet *grids, const Placement *board, StringPool *pool) {
    g_autoptr(GString) name = g_string_new(grids->sheet->name);
    g_string_replace(name, "'", "''", 0);
    Address label = board_label_cell(board->corner, drawing_margin(board->shape));
    return pool_printf(pool, "internal:'%s'!%s", name->str, address_name(label).text);
}

static void write_week(GridSheet *grids, const Marks *marks, guint first, const ShownGrids *shown, StringPool *pool) {
    PupilSummary summary = marks_summary(marks, first);
    const char *title = summary.name;
    if (summary.distinction)
        /* TRANSLATORS: a pupil's name, and the email, identifier or code that tells them from a namesake. */
        title = pool_printf(pool, TR_CONTEXT(marks->words, "namesake", "%s (%s)"), title, summary.distinction);
    for (guint task = first; task < class_key_next_pupil(marks->key, first); task++) {
        Shape shape = class_key_task(marks->key, task)->analysis.givens.shape;
        if (grids->sheet && !can_share_columns(grids->last->analysis.givens.shape, shape))
            end_sheet(grids);
        if (!grids->sheet)
            begin_sheet(grids, summary.name, title, drawing_margin(shape));
        shown->boards[task] = write_grid(grids, marks, task, pool);
        shown->links[task] = link_to(grids, &shown->boards[task], pool);
    }
}

void marked_grids_write(MarkedGrids *grids, WorkbookWriter *writer, const Term *term) {
    *grids = (MarkedGrids){g_new(ShownGrids, term->weeks->len), term->weeks->len, pool_new()};
    for (guint week = 0; week < grids->count; week++) {
        guint tasks = term_marks(term, week)->key->tasks->len;
        grids->weeks[week] = (ShownGrids){g_new0(Placement, tasks), g_new0(const char *, tasks)};
    }
    GridSheet sheet = {.writer = writer};
    for (guint pupil = 0; pupil < term->pupils.all->len; pupil++) {
        for (guint week = 0; week < grids->count; week++) {
            int first = term_pupil_first_task(&term->pupils, pupil, week);
            if (first != NO_TASK && term_marks(term, week)->results[first].file)
                write_week(&sheet, term_marks(term, week), (guint)first, &grids->weeks[week], grids->texts);
        }
        end_sheet(&sheet);
    }
}

void marked_grids_clear(MarkedGrids *grids) {
    for (guint week = 0; week < grids->count; week++) {
        g_free(grids->weeks[week].boards);
        g_free(grids->weeks[week].links);
    }
    g_free(grids->weeks);
    g_string_chunk_free(grids->texts);
}
