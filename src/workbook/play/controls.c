#include "workbook/play/controls.h"

#include "model/palette.h"

CellFormat control_format(void) {
    return (CellFormat){.highlight.fill = FILL_CONTROL,
                        .alignment = ALIGN_CENTRE,
                        .shrinks = true,
                        .is_unlocked = true,
                        .hides_formula = true,
                        .left = LINE_WHITE,
                        .right = LINE_WHITE,
                        .top = LINE_WHITE,
                        .bottom = LINE_WHITE};
}

CellFormat link_format(void) {
    return (CellFormat){.highlight.ink = INK_ENTRY, .is_link = true};
}

void control_put_menu(CanvasSheet *sheet, Address cell, const char *const *choices) {
    canvas_put_text(sheet, cell, choices[0], control_format());
    canvas_add_menu(sheet, cell, choices);
}

/* Calc draws a dropdown's arrow no higher than its first row, so a control begins level with the squares' digits. */
static Address merge_control_rows(const PlaySheet *play, int column, CellFormat format) {
    int skipped = play_square(play, play->board, 0).row - play->board.row;
    Address first = address_plus(play->next_control, skipped, column);
    return play_merge(play, range_at(first, play->placement.span[DOWN] - skipped, 1), format);
}

Address play_take_control_cell(PlaySheet *play, CellFormat format) {
    Address cell = merge_control_rows(play, 1, format);
    play->next_control.row += play->placement.span[DOWN];
    return cell;
}

void play_put_control_label(const PlaySheet *play, const char *label) {
    CellFormat format = {.highlight.ink = INK_MUTED, .alignment = ALIGN_RIGHT, .shrinks = true};
    /* A space keeps it off the control, which is on its right in any language. */
    const char *spaced = pool_printf(play->pool, play->words->is_right_to_left ? " %s" : "%s ", label);
    canvas_put_text(play->sheet, merge_control_rows(play, 0, format), spaced, format);
}

Address play_add_control(PlaySheet *play, const char *label, const char *name) {
    play_put_control_label(play, label);
    Address cell = play_take_control_cell(play, control_format());
    canvas_put_blank(play->sheet, cell, control_format());
    play_define_name(play, name, range_at(cell, 1, 1));
    return cell;
}

Address play_add_menu(PlaySheet *play, const char *label, const char *name, const char *const *choices) {
    Address cell = play_add_control(play, label, name);
    control_put_menu(play->sheet, cell, choices);
    return cell;
}

void play_add_link(PlaySheet *play, const CanvasSheet *target_sheet, Address target, const char *text) {
    CellFormat format = link_format();
    format.shrinks = true;
    /* Where the cursor keeps to unlocked cells, a locked link could not be followed. */
    format.is_unlocked = board_has_inner_cells(play->style.shape);
    Address cell = play_take_control_cell(play, format);
    canvas_add_link(play->sheet, cell, target_sheet, target);
    canvas_put_text(play->sheet, cell, text, format);
}

const char *play_for_this_game(const PlaySheet *play, const char *choice) {
    return pool_printf(play->pool, "%s&\" (\"&%s&\")\"", choice, play->game_name);
}

void play_add_button(const PlaySheet *play, const PlaySheet *target, const char *text) {
    CellFormat format = {.highlight = {.ink = INK_ENTRY, .fill = HIGHLIGHT_REVEALED.fill, .bold = true},
                         .alignment = ALIGN_CENTRE,
                         .shrinks = true,
                         .is_link = true};
    canvas_add_link(play->sheet, play->button, target->sheet, play_square(target, target->board, 0));
    canvas_put_text(play->sheet, play->button, text, format);
}
