/* The play sheet's layout, its controls, and the board with its fresh twin. */
#include "model/drawing.h"
#include "model/palette.h"
#include "model/symbol_set.h"
#include "report/wording.h"
#include "workbook/board.h"
#include "workbook/play/parts.h"

#include <string.h>

enum { LABEL_WIDTH = 64, CONTROL_WIDTH = 112, GAP = 14, LEAST_PITCH = 8 /* clears seven controls */ };

#define SECOND_INSTRUCTION \
    "Stuck? Choose some Help. To start again, copy the fresh board below and paste it over the board."

double play_square_size(int size) {
    return size <= 6 ? 42 : size <= 10 ? 30 : 27;
}

CellFormat play_square_format(const Play *play, int square, Highlight highlight) {
    return board_square_format(play->style.shape, square,
                               (CellFormat){.highlight = highlight, .size = play_square_size(play->size) * 8 / 15});
}

CellFormat control_format(void) {
    return (CellFormat){.highlight.fill = FILL_CONTROL,
                        .alignment = ALIGN_CENTRE,
                        .is_unlocked = true,
                        .left = LINE_WHITE,
                        .right = LINE_WHITE,
                        .top = LINE_WHITE,
                        .bottom = LINE_WHITE};
}

void write_heading(Page *page, Address cell, const char *title, const char *first, const char *second) {
    writer_set_row(page->sheet, cell.row, 33);
    page_text(page, cell, title, (CellFormat){.highlight = HIGHLIGHT_TITLE, .size = 18});
    page_text(page, address_plus(cell, 1, 0), first, (CellFormat){.highlight.ink = INK_MUTED});
    if (second)
        page_text(page, address_plus(cell, 2, 0), second, (CellFormat){.highlight.ink = INK_MUTED});
}

Address play_take_helpers(Play *play, int columns) {
    play->next_helper += columns;
    return (Address){play->board.row, play->next_helper - columns};
}

const char *play_at(const Play *play, Address corner, int square) {
    return FORMULA("%s", address_name(play_square(play, corner, square)).text);
}

const char *play_cell(const Play *play, Address cell) {
    return page_cell(play->page, cell, play->page);
}

static void name(const Play *play, const char *text, Range range) {
    page_name(play->page, text, range, play->style.has_local_names);
}

/* Gives so many columns from `*column` on a width, and returns the first. */
static int take_columns(const Play *play, int *column, int count, double width) {
    writer_set_columns(play->page->sheet, *column, *column + count - 1, width);
    *column += count;
    return *column - count;
}

static void lay_out(Play *play) {
    int size = play->size;
    double square = play_square_size(size);
    int top = play->style.is_compact ? 1 : 4 + play->margin;
    int column = 0;
    take_columns(play, &column, 1, play->style.is_compact ? LABEL_WIDTH : GAP);
    if (play->style.shows_puzzle) {
        play->givens = (Address){top, take_columns(play, &column, size, square)};
        take_columns(play, &column, 1, GAP);
    }
    play->board = (Address){top, take_columns(play, &column, size + play->margin, square) + play->margin};
    play->status = address_plus(play->board, -1 - play->margin, -play->margin);
    take_columns(play, &column, 1, size <= 9 ? 42 : 96);
    play->next_control = (Address){top, take_columns(play, &column, 1, LABEL_WIDTH)};
    take_columns(play, &column, 1, CONTROL_WIDTH);
    take_columns(play, &column, 1, GAP);
    play->companion = (Address){top, take_columns(play, &column, size, size <= 10 ? square : 45)};
    take_columns(play, &column, 1, GAP);
    if (play->style.has_strikes)
        play->strikes = (Address){top, take_columns(play, &column, size, square)};
    play->first_helper = play->next_helper = column + 1;
    if (!play->style.shows_puzzle)
        play->givens = play_take_helpers(play, size);
    play->solution =
        play->style.is_compact ? address_plus(play->board, 2 * play->pitch, 0) : play_take_helpers(play, size);
}

static void size_rows(const Play *play) {
    lxw_worksheet *sheet = play->page->sheet;
    double square = play_square_size(play->size);
    for (int row = play->status.row; row < play->board.row; row++)
        writer_set_row(sheet, row, 33);
    for (int row = 0; row < (play->style.is_compact ? 3 : 2) * play->pitch; row++) {
        /* The compact sheet keeps its fresh board and its solution in groups that start closed. */
        bool is_grouped = play->style.is_compact && row >= play->pitch && row % play->pitch < play->size;
        lxw_row_col_options options = {.hidden = is_grouped,
                                       .level = is_grouped,
                                       .collapsed = play->style.is_compact && row > play->pitch &&
                                                    row % play->pitch == play->size};
        worksheet_set_row_opt(sheet, (lxw_row_t)(play->board.row + row),
                              row == play->size ? MAX(square, play->size > 9 ? 66 : 48) : square, NULL, &options);
    }
}

void play_begin(Play *play, Page *page, PlayStyle style, const char *title) {
    *play = (Play){.style = style,
                   .page = page,
                   .size = style.shape.size,
                   .values = shape_values(style.shape),
                   .margin = drawing_margin(style.shape),
                   .pitch = MAX(style.shape.size + 2, LEAST_PITCH)};
    const char *first = FORMULA("%s%s", wording_of(style.shape)->rules(page->writer->words, style.shape, page->pool),
                                style.shape.blocks ? " Type # or x for a block." : "");
    lay_out(play);
    size_rows(play);
    const char *second = style.most_help >= HELP_MISSING ? SECOND_INSTRUCTION : strstr(SECOND_INSTRUCTION, "To start");
    if (!style.is_compact) {
        write_heading(page, (Address){0, 1}, title, first, second);
        g_autofree char *legend = style.symbols == symbols_usual(style.shape)
                                      ? NULL
                                      : symbols_legend(page->writer->words, style.symbols, play->size);
        if (legend)
            page_text(page, address_plus(play->companion, -1, 0), legend, (CellFormat){.highlight.bold = true});
        return;
    }
    page_text(page, address_plus(play->next_control, -1, 0), title,
              (CellFormat){.highlight = HIGHLIGHT_TITLE, .size = 18});
    /* Row 1 is taken, so the instructions stand under the controls. */
    Range under = range_at(address_plus(play->next_control, play->size - 3, 0), 4, 2);
    CellFormat cell_format = {.highlight.ink = INK_MUTED, .size = 9, .wraps = true};
    page_merge(page, under, cell_format);
    page_text(
        page, range_corner(under),
        FORMULA(
            "%s%s", first,
            " Stuck? Choose some Help. To start again, open the source board, copy it and paste it over the board."),
        cell_format);
}

Address play_add_control(Play *play, const char *label, const char *known_as, const char *const *choices) {
    Address cell = address_plus(play->next_control, 0, 1);
    page_text(play->page, play->next_control, FORMULA("%s ", label),
              (CellFormat){.highlight.ink = INK_MUTED, .alignment = ALIGN_RIGHT});
    play->next_control.row++;
    name(play, known_as, range_at(cell, 1, 1));
    page_blank(play->page, cell, control_format());
    if (choices) {
        page_text(play->page, cell, choices[0], control_format());
        page_choices(play->page, cell, choices);
    }
    return cell;
}

/* The given of a square of the board or of the fresh board. Its text is the same in every square, so pasting keeps it
 * right. */
static const char *own_given(const Play *play) {
    const char *corner = play_cell(play, play->board);
    return FORMULA("INDEX(%s,MOD(ROW()-ROW(%s),%d)+1,COLUMN()-COLUMN(%s)+1)",
                   page_range(play->page, play_grid(play, play->givens), play->page), corner, play->pitch, corner);
}

static void guard_givens(const Play *play, Address corner) {
    const char *list = "|";
    if (play->style.symbols->alias)
        list = FORMULA("|%s|", play->style.symbols->alias);
    for (int value = 1; value <= play->values; value++)
        list = FORMULA("%s%s|", list, play->style.symbols->text[value]);
    const char *typed = FORMULA("TRIM(%s)", play_at(play, corner, 0));
    if (symbols_have_letters(play->style.symbols, play->values)) {
        typed = FORMULA("UPPER(%s)", typed);
        g_autofree char *capitals = g_utf8_strup(list, -1);
        list = FORMULA("%s", capitals);
    }
    const char *formula = FORMULA("IF(%s=\"\",ISNUMBER(FIND(\"|\"&%s&\"|\",%s)),%s=%s&\"\")", own_given(play), typed,
                                  formula_quoted(play->page->pool, list), typed, own_given(play));
    lxw_data_validation validation = {.validate = LXW_VALIDATION_TYPE_CUSTOM_FORMULA,
                                      .value_formula = (char *)formula,
                                      .ignore_blank = LXW_VALIDATION_OFF,
                                      .error_message =
                                          "Type one of the puzzle's symbols, in a square that is not grey."};
    worksheet_data_validation_range(play->page->sheet, OVER(play_grid(play, corner)), &validation);
}

/* Each rule looks at the state that is level with its square, so rules that are pasted from the fresh board stay right.
 */
static void colour_squares(const Play *play, Address corner) {
    const Highlight highlights[STATES] = {
        [STATE_COVERED] = HIGHLIGHT_COVERED,       [STATE_CLASHING_GIVEN] = HIGHLIGHT_CONFLICT_GIVEN,
        [STATE_CLASHING] = HIGHLIGHT_CONFLICT,     [STATE_GIVEN] = HIGHLIGHT_GIVEN,
        [STATE_UNREADABLE] = HIGHLIGHT_UNREADABLE, [STATE_WRONG] = HIGHLIGHT_MISTAKE,
        [STATE_BLOCK] = HIGHLIGHT_BLOCK,           [STATE_NO_OPTION] = HIGHLIGHT_WARNING,
        [STATE_ONE_OPTION] = HIGHLIGHT_ONE_OPTION, [STATE_ONE_PLACE] = HIGHLIGHT_ONE_PLACE,
    };
    g_autoptr(GArray) rules = highlight_rules_new();
    for (State state = STATE_COVERED; state < STATES; state++) {
        if (state != STATE_GIVEN || !play->style.symbols->fills)
            highlight_rules_add(
                rules, range_name(play_grid(play, corner)).text,
                g_strdup_printf("%s=%d", address_name((Address){corner.row, play->states.column}).text, state),
                highlights[state]);
    }
    board_add_colours(play->style.symbols, play_grid(play, corner), rules);
    writer_add_rules(play->page->writer, play->page->sheet, rules);
}

static void write_board(const Play *play, Address corner) {
    const Grid *givens = play->style.givens;
    const char *shown = FORMULA("IF(%s=\"\",\"\",%s)", own_given(play), own_given(play));
    for (int square = 0; square < play->size * play->size; square++) {
        CellFormat cell_format = play_square_format(
            play, square, givens && givens->squares[square] ? HIGHLIGHT_GIVEN : (Highlight){.ink = INK_ENTRY});
        cell_format.is_unlocked = true;
        if (givens)
            page_value(play->page, play_square(play, corner, square), play->style.symbols, givens->squares[square],
                       cell_format);
        else
            page_formula(play->page, play_square(play, corner, square), shown, cell_format);
    }
    guard_givens(play, corner);
    colour_squares(play, corner);
}

static void write_fixed_puzzle(const Play *play) {
    for (int square = 0; square < play->size * play->size; square++) {
        page_value(play->page, play_square(play, play->givens, square), play->style.symbols,
                   play->style.givens->squares[square], PLAIN_FORMAT);
        if (play->style.most_help == HELP_WRONG)
            page_value(play->page, play_square(play, play->solution, square), play->style.symbols,
                       play->style.solution->squares[square], PLAIN_FORMAT);
    }
}

static void set_up_sheet(const Play *play) {
    lxw_worksheet *sheet = play->page->sheet;
    worksheet_set_column_opt(sheet, (lxw_col_t)play->first_helper, (lxw_col_t)play->next_helper, LXW_DEF_COL_WIDTH,
                             NULL, &(lxw_row_col_options){.hidden = true});
    int last_row = MAX(play->board.row + play->size, play->next_control.row - 1);
    worksheet_print_area(sheet, 0, 0, (lxw_row_t)last_row, (lxw_col_t)(play->first_helper - 1));
    worksheet_set_landscape(sheet);
    worksheet_fit_to_pages(sheet, 1, 1);
    worksheet_set_selection(sheet, AT(play->board), AT(play->board));
    if (!play->style.is_compact)
        worksheet_protect(sheet, NULL, NULL);
}

void play_finish(Play *play) {
    Address fresh = address_plus(play->board, play->pitch, 0);
    if (play->style.givens)
        write_fixed_puzzle(play);
    play_add_help_controls(play);
    play_add_timer(play);
    play_write_logic(play);
    if (play->margin)
        play_write_clues(play);
    play_write_aids(play);
    play_write_status(play);
    write_board(play, play->board);
    write_board(play, fresh);
    CellFormat label = {.highlight = {.ink = INK_MUTED, .bold = true}, .at_bottom = true};
    page_text(play->page, address_plus(fresh, -1, 0),
              play->style.is_compact ? "Source board: open it with the + in the margin"
                                     : "Fresh board: copy it, and paste it over the board",
              label);
    if (play->style.is_compact)
        page_text(play->page, address_plus(play->solution, -1, 0), "Solution: open it with the + in the margin", label);
    name(play, "Board", play_grid(play, play->board));
    name(play, "Fresh", play_grid(play, fresh));
    name(play, "Givens", play_grid(play, play->givens));
    name(play, "Status", range_at(play->status, 1, 1));
    if (play->style.most_help == HELP_WRONG)
        name(play, "Solution", play_grid(play, play->solution));
    set_up_sheet(play);
}
