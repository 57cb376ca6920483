#include "workbook/book_workbook.h"

#include "model/markers.h"
#include "model/palette.h"
#include "workbook/board.h"
#include "workbook/front_sheet.h"
#include "workbook/live/live_rules.h"

#include <math.h>

#define SIDE_MARGIN 0.5 /* inches */
#define END_MARGIN 0.6

/* Kept spare, because programs and fonts measure a little differently, and one row too many doubles the pages. */
#define SPARE_HEIGHT 12.0
#define SPARE_WIDTH 1.15

enum {
    PAGES_PER_SHEET = 1000, /* a sheet holds 1,023 page breaks */
    MOST_OPEN_SHEETS = 200, /* in row order, each sheet keeps a file open */
    MOST_SECTIONS = 2000,
    EXTRA_ROWS = 3, /* of a slot, beside its grid's: the label, the message, and space */
};

/* One sheet of one section. */
typedef struct {
    WorkbookWriter *writer;
    const Book *book;
    const Section *section;
    lxw_worksheet *sheet;
    Board board;
    double slot_height;
    guint first, count;
} SectionSheet;

/* Pages are the same on A4 and Letter, so that a book prints well on either. */
static void room_on(Paper paper, double *width, double *height) {
    bool is_common = g_str_equal(paper.name, "a4") || g_str_equal(paper.name, "letter");
    *width = ((is_common ? 595 : paper.width) - 2 * 72 * SIDE_MARGIN) / SPARE_WIDTH;
    *height = (is_common ? 792 : paper.height) - 2 * 72 * END_MARGIN - SPARE_HEIGHT;
}

static int pitch_of(const SectionSheet *leaves) {
    return leaves->board.shape.size + leaves->board.margin + EXTRA_ROWS;
}

/* The first square of the sheet's grid number `index`. Column A is a narrow margin, so that no line is cut off. */
static Address corner_of(const SectionSheet *leaves, guint index) {
    int across = leaves->section->arrangement.across;
    int margin = leaves->board.margin;
    return (Address){(int)index / across * pitch_of(leaves) + 1 + margin,
                     (int)index % across * (leaves->board.shape.size + margin + 1) + 1 + margin};
}

static LiveGrid live_grid_at(const SectionSheet *leaves, guint index) {
    return (LiveGrid){.placement = placement_plain(LAYOUT_GRID, leaves->board.shape, corner_of(leaves, index)),
                      .symbols = leaves->board.symbols,
                      .givens = &book_puzzle(leaves->book, leaves->first + index)->givens};
}

static bool is_live(const SectionSheet *leaves) {
    return !leaves->section->is_answers && !leaves->book->options->is_plain;
}

static void write_label(const SectionSheet *leaves, guint index) {
    const Arrangement *arrangement = &leaves->section->arrangement;
    Address corner = corner_of(leaves, index);
    g_autofree char *label = book_label(leaves->book, leaves->first + index, leaves->section->is_answers);
    Address cell = {corner.row - 1 - leaves->board.margin, corner.column - leaves->board.margin};
    /* A page's header shows only in print, so a pupil's name goes over the first grid too. */
    bool is_named = leaves->book->options->captions && !leaves->section->is_answers && !index;
    g_autofree char *text = is_named ? g_strdup_printf("%s · %s", label, leaves->section->heading) : g_strdup(label);
    writer_text(leaves->writer, leaves->sheet, cell, text,
                (CellFormat){.highlight.bold = true, .size = arrangement->label_size});
}

/* The message stays empty until the grid is solved, so a blank printout shows none of it. */
static void write_notes(const SectionSheet *leaves, guint index) {
    double size = leaves->section->arrangement.label_size;
    LiveGrid live = live_grid_at(leaves, index);
    Range range = placement_range(&live.placement);
    g_autofree char *note = book_note(leaves->book, leaves->first + index, leaves->section->is_answers);
    g_autoptr(StringPool) pool = pool_new();
    if (is_live(leaves)) {
        const char *formula = pool_printf(
            pool, "IF(COUNTA(%s)<%d,\"\",IF(IFERROR(%s,FALSE),\"" DONE_MESSAGE "\",\"\"))", range_name(range).text,
            shape_squares(leaves->board.shape), live_rules_of(leaves->board.shape)->is_solved(&live, pool));
        writer_formula(leaves->writer, leaves->sheet, (Address){range.bottom + 1, range.left}, formula,
                       grid_is_full(live.givens) ? DONE_MESSAGE : "",
                       (CellFormat){.highlight = HIGHLIGHT_STATUS, .size = MAX(7, size - 2)});
    }
    if (note)
        writer_text(leaves->writer, leaves->sheet, (Address){range.bottom + 1, range.right}, note,
                    (CellFormat){.highlight.ink = INK_MUTED, .size = MAX(7, size - 3), .alignment = ALIGN_RIGHT});
}

/* The grids that stand side by side, from number `first` of the sheet. */
static void write_band(const SectionSheet *leaves, guint first) {
    const Arrangement *arrangement = &leaves->section->arrangement;
    guint end = MIN(first + (guint)arrangement->across, leaves->count);
    int size = leaves->board.shape.size;
    int top = corner_of(leaves, first).row;
    writer_set_row(leaves->sheet, top - 1 - leaves->board.margin, arrangement_label_height(arrangement));
    for (guint i = first; i < end; i++)
        write_label(leaves, i);
    for (int row = -leaves->board.margin; row < size; row++) {
        writer_set_row(leaves->sheet, top + row, arrangement->square);
        for (guint i = first; i < end; i++) {
            const Analysis *puzzle = book_puzzle(leaves->book, leaves->first + i);
            board_draw_row(&leaves->board, leaves->sheet, corner_of(leaves, i), row, &puzzle->givens,
                           leaves->section->is_answers ? &puzzle->solution : &puzzle->givens);
        }
    }
    writer_set_row(leaves->sheet, top + size, arrangement_note_height(arrangement));
    for (guint i = first; i < end; i++)
        write_notes(leaves, i);
    double space = leaves->slot_height - arrangement_label_height(arrangement) -
                   (size + leaves->board.margin) * arrangement->square - arrangement_note_height(arrangement);
    bool has_footnote =
        leaves->section->footnote && (end == leaves->count || end % (guint)arrangement_count(arrangement) == 0);
    writer_set_row(leaves->sheet, top + size + 1,
                   CLAMP(floor(space / 0.75) * 0.75, 0.75, 72) + (has_footnote ? FOOTNOTE_HEIGHT : 0));
    if (has_footnote) {
        CellFormat cell_format = {.size = 8, .at_bottom = true, .wraps = true, .alignment = ALIGN_CENTRE};
        Range line =
            range_at((Address){top + size + 1, 1}, 1, arrangement->across * (size + leaves->board.margin + 1) - 1);
        worksheet_merge_range(leaves->sheet, OVER(line), leaves->section->footnote,
                              writer_format(leaves->writer, cell_format));
        if (leaves->book->options->symbols && end <= (guint)arrangement_count(arrangement))
            writer_add_marker(leaves->writer, leaves->sheet, range_corner(line), MARKER_SYMBOLS);
    }
}

/* One rule serves a whole column of grids: a rule for each would make a large book slow to open. */
static void write_rules(const SectionSheet *leaves) {
    guint across = (guint)leaves->section->arrangement.across;
    g_autoptr(GArray) rules = highlight_rules_new();
    bool repeats = live_rules_of(leaves->board.shape)->rules_repeat;
    for (guint i = 0; i < (repeats ? MIN(across, leaves->count) : leaves->count); i++) {
        LiveGrid live = live_grid_at(leaves, i);
        live.repeats = repeats ? (int)((leaves->count - 1 - i) / across) : 0;
        live.pitch = pitch_of(leaves);
        live_rules_of(leaves->board.shape)->add_rules(&live, rules);
    }
    for (guint i = 0; i < MIN(across, leaves->count); i++) {
        Range column = range_at(corner_of(leaves, i),
                                (int)((leaves->count - 1 - i) / across) * pitch_of(leaves) + leaves->board.shape.size,
                                leaves->board.shape.size);
        board_add_colours(leaves->board.symbols, column, rules);
        board_validate_column(&leaves->board, leaves->sheet, column, pitch_of(leaves));
    }
    writer_add_rules(leaves->writer, leaves->sheet, rules);
}

static void set_paper(lxw_worksheet *sheet, Paper paper) {
    worksheet_set_paper(sheet, (uint8_t)paper.code);
    worksheet_set_margins(sheet, SIDE_MARGIN, SIDE_MARGIN, END_MARGIN, END_MARGIN);
    worksheet_center_horizontally(sheet);
}

static void set_up_pages(const SectionSheet *leaves) {
    const Arrangement *arrangement = &leaves->section->arrangement;
    const BookOptions *options = leaves->book->options;
    int size = leaves->board.shape.size + leaves->board.margin;
    int last_column = arrangement->across * (size + 1);
    for (int column = 0; column <= last_column; column += size + 1) {
        writer_set_columns(leaves->sheet, column, column, column && column < last_column ? arrangement->gap : 4);
        if (column < last_column)
            writer_set_columns(leaves->sheet, column + 1, column + size, arrangement->square);
    }
    int per_page = arrangement_count(arrangement);
    lxw_row_t breaks[PAGES_PER_SHEET + 1] = {0};
    for (int page = 1; page * per_page < (int)leaves->count; page++)
        breaks[page - 1] = (lxw_row_t)(page * arrangement->down * pitch_of(leaves));
    worksheet_set_h_pagebreaks(leaves->sheet, breaks);
    worksheet_print_area(leaves->sheet, 0, 0,
                         (lxw_row_t)(corner_of(leaves, leaves->count - 1).row + leaves->board.shape.size + 1),
                         (lxw_col_t)last_column);
    set_paper(leaves->sheet, options->paper);
    worksheet_set_start_page(leaves->sheet, (uint16_t)(leaves->section->first_page +
                                                       (int)(leaves->first - leaves->section->first) / per_page));
    g_autofree char *title = writer_header_text(options->title ? options->title : "");
    g_autofree char *heading = writer_header_text(leaves->section->heading);
    g_autofree char *header = options->captions && !leaves->section->is_answers
                                  ? g_strdup_printf("&L&B&11 %s&R&10 " DATE_LINE, heading)
                                  : g_strdup_printf("&C&9 %s%s%s", title, *title ? " · " : "", heading);
    worksheet_set_header(leaves->sheet, header);
    worksheet_set_footer(leaves->sheet, "&C&9&P");
}

static void write_section(WorkbookWriter *writer, const Book *book, const Section *section, double height) {
    const Arrangement *arrangement = &section->arrangement;
    SectionSheet leaves = {.writer = writer,
                           .book = book,
                           .section = section,
                           .slot_height = (height - (section->footnote ? FOOTNOTE_HEIGHT : 0)) / arrangement->down};
    CellFormat given = {.highlight.bold = true, .size = arrangement->digit_size};
    CellFormat entry = {.highlight.ink = section->is_answers ? INK_MUTED : INK_ENTRY, .size = arrangement->digit_size};
    Shape shape = book_puzzle(book, section->first)->givens.shape;
    board_prepare(&leaves.board, writer, shape, book_symbols(book->options, shape), given, entry);
    guint end = section->first + section->count;
    for (leaves.first = section->first; leaves.first < end; leaves.first += leaves.count) {
        leaves.count = MIN(end - leaves.first, (guint)(PAGES_PER_SHEET * arrangement_count(arrangement)));
        leaves.sheet = writer_add_sheet(writer, section->heading);
        if (!section->is_answers)
            writer_add_marker(writer, leaves.sheet, (Address){0, 0}, MARKER_PUZZLES);
        else if (!book->options->captions)
            writer_add_marker(writer, leaves.sheet, (Address){0, 0}, MARKER_ANSWERS);
        set_up_pages(&leaves);
        for (guint i = 0; i < leaves.count; i += (guint)arrangement->across)
            write_band(&leaves, i);
        if (is_live(&leaves))
            write_rules(&leaves);
    }
}

bool book_workbook_write_after(const GArray *puzzles, const BookOptions *options,
                               void (*write_first)(WorkbookWriter *writer, const void *data), const void *data,
                               AtomicFile *output, GError **error) {
    BookOptions own = *options;
    own.paper = paper_for_workbook(options->paper);
    double width;
    double height;
    room_on(own.paper, &width, &height);
    g_auto(Book) book;
    if (!book_plan(&book, puzzles, &own, width, height, error))
        return false;
    if (book.sections->len > MOST_SECTIONS || book.pages > G_MAXINT16)
        return fail(error, FAIL_DOES_NOT_FIT,
                    "a workbook holds at most 32,767 pages and %d runs of one size. Put puzzles of one size together, "
                    "or make several books.",
                    MOST_SECTIONS / 2);
    WorkbookWriter writer;
    writer_begin(&writer, output, options->words, book.sections->len <= MOST_OPEN_SHEETS, options->seed);
    if (write_first)
        write_first(&writer, data);
    lxw_worksheet *front = front_sheet_write(&writer, &book, width, height);
    if (front)
        set_paper(front, own.paper);
    for (guint i = 0; i < book.sections->len; i++)
        write_section(&writer, &book, &g_array_index(book.sections, Section, i), height);
    return writer_finish(&writer, error);
}

bool book_workbook_write(const GArray *puzzles, const BookOptions *options, AtomicFile *output, GError **error) {
    return book_workbook_write_after(puzzles, options, NULL, NULL, output, error);
}
