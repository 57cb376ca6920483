/*
 * Grids that stand side by side make a band, and a sheet is written band by band from the top. A band's rows are:
 *
 *     Write a number from 1 to 6 in each square.        a pupil's title and instructions, above a page's first band
 *     Puzzle 1 · Easy          Puzzle 2 · Easy           the labels
 *     +-------------+          +-------------+
 *     |             |          |             |           the clues, if any, and the squares
 *     +-------------+          +-------------+
 *     Done!  Answer: page 9    Done!  Answer: page 9     the notes
 *                                                        a hidden row, where live rules need helpers
 *                                                        spare height, and the footnote at the end of a page
 */
#include "workbook/section_sheet.h"

#include "book/dates.h"
#include "book/labels.h"
#include "model/markers.h"
#include "model/palette.h"
#include "workbook/board.h"
#include "workbook/formula.h"
#include "workbook/legal_text.h"
#include "workbook/live/helper_row.h"
#include "workbook/live/live_rules.h"
#include "workbook/print_setup.h"
#include "workbook/text_fit.h"
#include "workbook/validation.h"

#include <math.h>

enum {
    PAGES_PER_SHEET = 1000, /* a sheet holds 1,023 page breaks */
    ROWS_BESIDE_GRID = 3,   /* in a band: the labels, the notes, and the spare height */
    HEADER_SIZE = 9,
    NAME_SIZE = 12,
    DONE_BELOW_LABEL_SIZE = 2,
    LONGEST_HEADER_PART = 110, /* a header has room for two, and their codes */
    LONGEST_HEADER = 240,
};

/* The first and last columns are narrow margins, so that no line is cut off in print. */
#define EDGE_COLUMN_WIDTH 4.0

#define MOST_SPARE_HEIGHT INCH

typedef struct {
    WorkbookWriter *writer;
    const BookPlan *plan;
    const Section *section;
    BoardStyle style;
    int rows, columns, margin; /* of the section's boards, in cells */
    int helper_rows;
    int head_rows;               /* on each page; only where nothing is live, since live rules repeat at one pitch */
    int row_pitch, column_pitch; /* from one grid to the next */
    guint across;

    lxw_worksheet *worksheet;
    guint first, count; /* of the book's puzzles. A slot is the number of a grid on this sheet */
} SectionSheet;

static guint per_page(const SectionSheet *sheet) {
    return arrangement_count(&sheet->section->arrangement);
}

/* A page's last band may be short. */
static int band_of(const SectionSheet *sheet, guint slot) {
    return (int)(slot / per_page(sheet)) * sheet->section->arrangement.down +
           (int)(slot % per_page(sheet) / sheet->across);
}

static int place_in_band(const SectionSheet *sheet, guint slot) {
    return (int)(slot % per_page(sheet) % sheet->across);
}

static guint end_of_band(const SectionSheet *sheet, guint first) {
    guint end_of_page = (first / per_page(sheet) + 1) * per_page(sheet);
    return MIN(MIN(first + sheet->across, end_of_page), sheet->count);
}

/* A grid's first cell. */
static Address corner_of(const SectionSheet *sheet, guint slot) {
    int heads = (int)(slot / per_page(sheet)) + 1;
    return (Address){.row = heads * sheet->head_rows + band_of(sheet, slot) * sheet->row_pitch + 1 + sheet->margin,
                     .column = place_in_band(sheet, slot) * sheet->column_pitch + 1 + sheet->margin};
}

static int last_column(const SectionSheet *sheet) {
    return (int)sheet->across * sheet->column_pitch;
}

static LiveGrid live_grid_at(const SectionSheet *sheet, guint slot) {
    Address corner = corner_of(sheet, slot);
    return (LiveGrid){.placement = board_placement(sheet->section->shape, corner),
                      .has_helpers = sheet->helper_rows > 0,
                      .helpers = address_plus(corner, sheet->rows + 1, -1),
                      .symbols = sheet->section->symbols,
                      .givens = &book_plan_puzzle(sheet->plan, sheet->first + slot)->givens};
}

static bool is_live(const SectionSheet *sheet) {
    return !sheet->section->is_answers && !sheet->plan->options->is_plain;
}

/* Else the cursor would stop in every label and spacer. */
static bool keeps_to_entries(const SectionSheet *sheet) {
    return is_live(sheet) && board_has_inner_cells(sheet->section->shape);
}

/* Of a text that shares a column with squares, and may begin with one of their symbols. */
static void write_beside_squares(const SectionSheet *sheet, Address at, const char *text, CellFormat cell_format) {
    g_autofree char *spaced = is_live(sheet) && sheet->section->symbols->are_text ? board_uncompletable(text) : NULL;
    writer_text(sheet->writer, sheet->worksheet, at, spaced ? spaced : text, cell_format);
}

static bool is_for_pupil(const SectionSheet *sheet) {
    return sheet->plan->options->captions && !sheet->section->is_answers;
}

static char *label_wording(const SectionSheet *sheet, guint slot) {
    g_autofree char *label = label_above_grid(sheet->plan, sheet->section, sheet->first + slot, true);
    /* A page's header shows only in print, so a pupil's name goes over the first grid too. */
    if (is_for_pupil(sheet) && slot == 0)
        return g_strdup_printf(label_pair_format(sheet->writer->words), label, sheet->section->heading);
    if (!sheet->plan->options->first_day || sheet->section->is_answers)
        return g_steal_pointer(&label);
    g_autofree char *day = dates_name_briefly(sheet->plan->options, sheet->first + slot);
    return g_strdup_printf(label_pair_format(sheet->writer->words), label, day);
}

static char *label_text(const SectionSheet *sheet, guint slot) {
    const BookOptions *options = sheet->plan->options;
    g_autofree char *wording = label_wording(sheet, slot);
    if (options->captions)
        return g_steal_pointer(&wording);
    return board_numbered_label(book_number(options, sheet->first + slot), wording);
}

/* Of the page that begins with this slot. */
static int top_row_of(const SectionSheet *sheet, guint slot) {
    return board_label_cell(corner_of(sheet, slot), sheet->margin).row - sheet->head_rows;
}

static void write_head_text(const SectionSheet *sheet, int row, HeadText text, bool is_bold) {
    CellFormat cell_format = {.highlight.bold = is_bold, .size = text.size, .wraps = true};
    Range line = {.top = row, .bottom = row, .right = last_column(sheet)};
    writer_set_row(sheet->worksheet, row, text.height);
    worksheet_merge_range(sheet->worksheet, OVER(line), "", writer_format(sheet->writer, cell_format));
    writer_text(sheet->writer, sheet->worksheet, range_corner(line), text.text, cell_format);
}

static void write_head(const SectionSheet *sheet, guint slot) {
    const SheetHead *head = &sheet->section->head;
    int row = top_row_of(sheet, slot);
    if (head->title.text)
        write_head_text(sheet, row++, head->title, true);
    write_head_text(sheet, row, head->instructions, false);
}

static void write_labels(const SectionSheet *sheet, guint first, guint end) {
    const Arrangement *arrangement = &sheet->section->arrangement;
    CellFormat cell_format = {.highlight.bold = true, .size = arrangement->label_size, .shrinks = true};
    writer_set_row(sheet->worksheet, board_label_cell(corner_of(sheet, first), sheet->margin).row,
                   arrangement->label_height);
    for (guint slot = first; slot < end; slot++) {
        g_autofree char *text = label_text(sheet, slot);
        Range over =
            range_at(board_label_cell(corner_of(sheet, slot), sheet->margin), 1, sheet->margin + sheet->columns);
        LineRoom room = {over, over.right + !board_stores_puzzle(sheet->section->shape)};
        write_beside_squares(sheet, range_corner(over), text,
                             fit_line(sheet->writer, sheet->worksheet, room, text, cell_format));
        board_store_puzzle(sheet->writer, sheet->worksheet, corner_of(sheet, slot),
                           &book_plan_puzzle(sheet->plan, sheet->first + slot)->givens);
    }
}

static void write_row_of_grids(SectionSheet *sheet, guint first, guint end, const Drawing *drawings, int row) {
    int number = corner_of(sheet, first).row + row;
    double height = board_line_size(sheet->section->shape, sheet->style.sizes, DOWN, row);
    if (number_rows_suit(sheet->worksheet) && board_has_only_numbers(drawings)) {
        NumberRow cells;
        number_row_begin(&cells, sheet->worksheet, number, height);
        for (guint slot = first; slot < end; slot++)
            board_put_numbers(&sheet->style, &cells, corner_of(sheet, slot).column, &drawings[slot - first], row);
        number_row_end(&cells);
        return;
    }
    writer_set_row(sheet->worksheet, number, height);
    for (guint slot = first; slot < end; slot++)
        board_write_row(&sheet->style, sheet->worksheet, corner_of(sheet, slot), &drawings[slot - first], row);
}

static void write_grids(SectionSheet *sheet, guint first, guint end) {
    g_autofree Drawing *drawings = g_new(Drawing, end - first);
    for (guint slot = first; slot < end; slot++) {
        book_plan_draw(sheet->plan, sheet->section, sheet->first + slot, &drawings[slot - first]);
        if (board_has_labels(sheet->section->shape) && sheet->style.sizes.clue_size <= 0)
            board_leave_out_clues(&drawings[slot - first]);
    }
    for (int row = -sheet->margin; row < sheet->rows; row++)
        write_row_of_grids(sheet, first, end, drawings, row);
}

/* It stays empty until the grid is solved, so a blank printout shows none of it. */
static void write_done_message(const SectionSheet *sheet, guint slot, Address cell, double width) {
    Shape shape = sheet->section->shape;
    LiveGrid live = live_grid_at(sheet, slot);
    g_autoptr(StringPool) pool = pool_new();
    const char *message = TR(sheet->writer->words, "Done! Congratulations");
    const char *formula = pool_printf(pool, "IF(COUNTA(%s)<%d,\"\",IF(IFERROR(%s,FALSE),%s,\"\"))",
                                      range_name(placement_range(&live.placement)).text, shape_squares(shape),
                                      live_rules_of(shape)->is_solved(&live, pool), formula_quoted(pool, message));
    double size = MAX(SMALLEST_TYPE, sheet->section->arrangement.label_size - DONE_BELOW_LABEL_SIZE);
    CellFormat cell_format = {.highlight = HIGHLIGHT_STATUS, .size = size};
    if (!sheet->section->is_large_print)
        cell_format.size = fit_type_size(sheet->writer, message, cell_format, width);
    writer_formula(sheet->writer, sheet->worksheet, cell, formula, grid_is_full(live.givens) ? message : "",
                   cell_format);
}

/* Each runs on towards the other, and so they keep their sides in any language. */
static void write_notes(const SectionSheet *sheet, guint first, guint end) {
    const Arrangement *arrangement = &sheet->section->arrangement;
    CellFormat cell_format = {.highlight.ink = INK_MUTED, .size = arrangement->note_size, .alignment = ALIGN_RIGHT};
    int row = corner_of(sheet, first).row + sheet->rows;
    writer_set_row(sheet->worksheet, row, arrangement->note_height);
    for (guint slot = first; slot < end; slot++) {
        int left = corner_of(sheet, slot).column;
        double width = fit_range_width(sheet->worksheet, range_at((Address){row, left}, 1, sheet->columns));
        g_autofree char *note = label_below_grid(sheet->plan, sheet->section, sheet->first + slot);
        if (note) {
            cell_format.size = fit_type_size(sheet->writer, note, cell_format, width);
            width -= fit_text_width(sheet->writer, note, cell_format);
        }
        if (is_live(sheet))
            write_done_message(sheet, slot, (Address){row, left}, width);
        if (note)
            write_beside_squares(sheet, (Address){row, left + sheet->columns - 1}, note, cell_format);
    }
}

static void write_helpers(const SectionSheet *sheet, guint first, guint end) {
    writer_hide_row(sheet->worksheet, live_grid_at(sheet, first).helpers.row);
    for (guint slot = first; slot < end; slot++) {
        LiveGrid live = live_grid_at(sheet, slot);
        helper_row_write(sheet->writer, sheet->worksheet, &live);
    }
}

static void write_footnote(const SectionSheet *sheet, int row, bool is_first_page) {
    CellFormat cell_format = {
        .size = sheet->section->footnote_size, .at_bottom = true, .wraps = true, .alignment = ALIGN_CENTRE};
    int edge = sheet->head_rows ? 0 : 1;
    Range line = {.top = row, .left = edge, .bottom = row, .right = last_column(sheet) - edge};
    worksheet_merge_range(sheet->worksheet, OVER(line), "", writer_format(sheet->writer, cell_format));
    write_beside_squares(sheet, range_corner(line), sheet->section->footnote, cell_format);
    if (sheet->section->has_legend && is_first_page)
        writer_add_marker(sheet->writer, sheet->worksheet, range_corner(line), MARKER_SYMBOLS);
}

/* What a band leaves of its slots' height, in whole pixels. */
static double spare_height(const SectionSheet *sheet) {
    const Arrangement *arrangement = &sheet->section->arrangement;
    double grid_height = (shape_side(sheet->section->shape) + sheet->margin) * arrangement->square;
    double spare = arrangement->slot_height - arrangement->label_height - grid_height - arrangement->note_height;
    return CLAMP(floor(spare / PIXEL) * PIXEL, PIXEL, MOST_SPARE_HEIGHT);
}

/* The last row of the band that holds this slot. */
static int spare_row_of(const SectionSheet *sheet, guint slot) {
    return corner_of(sheet, slot).row + sheet->rows + sheet->helper_rows + 1;
}

static void write_band(SectionSheet *sheet, guint first) {
    guint end = end_of_band(sheet, first);
    if (sheet->head_rows && first % per_page(sheet) == 0)
        write_head(sheet, first);
    write_labels(sheet, first, end);
    write_grids(sheet, first, end);
    write_notes(sheet, first, end);
    if (sheet->helper_rows)
        write_helpers(sheet, first, end);

    bool ends_page = end == sheet->count || end % per_page(sheet) == 0;
    bool has_footnote = ends_page && sheet->section->footnote;
    int row = spare_row_of(sheet, first);
    writer_set_row(sheet->worksheet, row, spare_height(sheet) + (has_footnote ? sheet->section->footnote_height : 0));
    if (has_footnote)
        write_footnote(sheet, row, first < per_page(sheet));
}

/* Of a slot in the first band. A gap that a short band leaves counts too. */
static int grids_below(const SectionSheet *sheet, guint slot) {
    guint last = sheet->count - 1;
    while (place_in_band(sheet, last) != (int)slot)
        last--;
    return band_of(sheet, last);
}

/* One rule serves a whole column of grids: a rule for each would make a large book slow to open. */
static void write_rules_and_validation(const SectionSheet *sheet) {
    const Section *section = sheet->section;
    g_autoptr(GArray) rules = highlight_rules_new();
    for (guint slot = 0; slot < MIN(sheet->across, sheet->count); slot++) {
        LiveGrid live = live_grid_at(sheet, slot);
        live.repeats = grids_below(sheet, slot);
        live.pitch = sheet->row_pitch;
        live_rules_of(section->shape)->add_rules(&live, rules);
        live_add_symbol_colours(&live, rules);
        validation_add_column(sheet->writer->words, sheet->worksheet, live_range(&live), sheet->row_pitch,
                              section->shape, section->symbols, sheet->plan->puzzles->len);
    }
    writer_add_rules(sheet->writer, sheet->worksheet, rules);
    /* Excel would flag each completion formula for leaving out the clues beside its grid. */
    if (sheet->margin)
        worksheet_ignore_errors(sheet->worksheet, LXW_IGNORE_FORMULA_RANGE,
                                range_name(range_at((Address){0, 0}, SHEET_ROWS, SHEET_COLUMNS)).text);
}

/* A head was planned for the whole width of the page, however narrow the grids are. */
static double edge_width(const SectionSheet *sheet) {
    const Arrangement *arrangement = &sheet->section->arrangement;
    double grid = (shape_side(sheet->section->shape) + sheet->margin) * arrangement->square;
    double spare = sheet->plan->area.width + arrangement->gap - arrangement->across * (grid + arrangement->gap);
    return EDGE_COLUMN_WIDTH + (sheet->head_rows ? floor(spare / 2 / PIXEL) * PIXEL : 0);
}

static void set_column_widths(const SectionSheet *sheet) {
    const Arrangement *arrangement = &sheet->section->arrangement;
    int last = last_column(sheet);
    for (int gap = 0; gap < last; gap += sheet->column_pitch) {
        writer_set_columns(sheet->worksheet, gap, gap, gap == 0 ? edge_width(sheet) : arrangement->gap);
        if (board_has_inner_cells(sheet->section->shape)) {
            Placement board = board_placement(sheet->section->shape, (Address){0, gap + 1});
            board_set_columns(sheet->worksheet, &board, sheet->style.sizes);
        } else {
            writer_set_columns(sheet->worksheet, gap + 1, gap + sheet->column_pitch - 1, arrangement->square);
        }
    }
    writer_set_columns(sheet->worksheet, last, last, edge_width(sheet));
}

static void set_page_breaks(const SectionSheet *sheet) {
    lxw_row_t breaks[PAGES_PER_SHEET + 1] = {0};
    int break_count = 0;
    for (guint slot = per_page(sheet); slot < sheet->count; slot += per_page(sheet))
        breaks[break_count++] = (lxw_row_t)top_row_of(sheet, slot);
    worksheet_set_h_pagebreaks(sheet->worksheet, breaks);
}

static int header_size(const SectionSheet *sheet) {
    return MAX(HEADER_SIZE, sheet->section->is_large_print ? (int)LARGE_PRINT_TYPE : 0);
}

/* In a header, &L, &C and &R choose the side, &B is bold, and a number is a size of type. */
static char *page_header(const SectionSheet *sheet) {
    const Words *words = sheet->writer->words;
    const char *title = sheet->plan->options->title;
    if (is_for_pupil(sheet)) {
        g_autofree char *name = legal_header_text(words, sheet->section->heading, LONGEST_HEADER_PART);
        g_autofree char *date = legal_header_text(words, label_for_date(words), LONGEST_HEADER_PART);
        const char *sides = words->is_right_to_left ? "RL" : "LR";
        return g_strdup_printf("&%c&B&%d %s&%c&%d %s", sides[0], MAX(NAME_SIZE, header_size(sheet)), name, sides[1],
                               header_size(sheet), date);
    }
    g_autofree char *heading = legal_shortened(sheet->section->heading, LONGEST_HEADER_PART);
    g_autofree char *short_title = legal_shortened(title ? title : "", LONGEST_HEADER_PART);
    g_autofree char *pair = *short_title ? g_strdup_printf(label_pair_format(words), short_title, heading) : NULL;
    g_autofree char *text = legal_header_text(words, pair ? pair : heading, LONGEST_HEADER);
    return g_strdup_printf("&C&%d %s", header_size(sheet), text);
}

static void set_up_pages(const SectionSheet *sheet) {
    Range printed = {.bottom = spare_row_of(sheet, sheet->count - 1), .right = last_column(sheet)};
    g_autofree char *header = page_header(sheet);
    g_autofree char *footer = g_strdup_printf("&C&%d&P", header_size(sheet));
    set_page_breaks(sheet);
    worksheet_print_area(sheet->worksheet, OVER(printed));
    print_setup_apply(sheet->worksheet, sheet->plan->options->paper);
    worksheet_set_start_page(sheet->worksheet, (uint16_t)section_page_of(sheet->section, sheet->first));
    worksheet_set_header(sheet->worksheet, header);
    worksheet_set_footer(sheet->worksheet, footer);
}

/* The answers of a class's key have pupils' names for labels, and so no numbers to be paired by. */
static void mark_sheet(const SectionSheet *sheet) {
    if (!sheet->section->is_answers)
        writer_add_marker(sheet->writer, sheet->worksheet, (Address){0, 0}, MARKER_PUZZLES);
    else if (!sheet->plan->options->captions)
        writer_add_marker(sheet->writer, sheet->worksheet, (Address){0, 0}, MARKER_ANSWERS);
}

static bool write_sheet(SectionSheet *sheet, GError **error) {
    sheet->worksheet = writer_add_sheet(sheet->writer, sheet->section->heading);
    mark_sheet(sheet);
    set_column_widths(sheet);
    set_up_pages(sheet);
    for (guint first = 0; first < sheet->count; first = end_of_band(sheet, first)) {
        if (!storage_check_cancelled(sheet->writer->output->storage, error))
            return false;
        write_band(sheet, first);
    }
    if (is_live(sheet))
        write_rules_and_validation(sheet);
    if (keeps_to_entries(sheet)) {
        LiveGrid first = live_grid_at(sheet, 0);
        Address entry = placement_square(&first.placement, 0);
        worksheet_set_selection(sheet->worksheet, AT(entry), AT(entry));
        writer_keep_to_unlocked(sheet->worksheet);
    }
    return true;
}

static BoardStyle style_for(const SectionSheet *sheet) {
    const Arrangement *arrangement = &sheet->section->arrangement;
    CellFormat cell_format = {.size = arrangement->digit_size, .is_unlocked = keeps_to_entries(sheet)};
    BoardStyle style = {.writer = sheet->writer,
                        .given = cell_format,
                        .entry = cell_format,
                        .sizes = {.square = arrangement->square, .clue_size = arrangement->clue_size}};
    style.given.highlight.bold = true;
    style.entry.highlight.ink = sheet->section->is_answers ? INK_MUTED : INK_ENTRY;
    return style;
}

bool section_sheets_write(WorkbookWriter *writer, const BookPlan *plan, const Section *section, GError **error) {
    Placement board = board_placement(section->shape, (Address){0, 0});
    SectionSheet sheet = {.writer = writer,
                          .plan = plan,
                          .section = section,
                          .rows = placement_length(&board, DOWN),
                          .columns = placement_length(&board, ACROSS),
                          .margin = drawing_margin(section->shape),
                          .across = (guint)section->arrangement.across};
    sheet.style = style_for(&sheet);
    sheet.helper_rows = is_live(&sheet) && helper_row_is_needed(section->shape);
    sheet.head_rows = (section->head.title.text != NULL) + (section->head.instructions.text != NULL);
    sheet.row_pitch = sheet.margin + sheet.rows + sheet.helper_rows + ROWS_BESIDE_GRID;
    sheet.column_pitch = sheet.margin + sheet.columns + 1;
    guint per_sheet = PAGES_PER_SHEET * arrangement_count(&section->arrangement);
    guint end = section->first + section->count;
    for (guint first = section->first; first < end; first += per_sheet) {
        sheet.first = first;
        sheet.count = MIN(end - first, per_sheet);
        if (!write_sheet(&sheet, error))
            return false;
    }
    return true;
}
