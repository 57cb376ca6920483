#include "workbook/play/controls.h"

#include "model/palette.h"

CellFormat control_format(void) {
    return (CellFormat){.highlight.fill = FILL_CONTROL,
                        .alignment = ALIGN_CENTRE,
                        .is_unlocked = true,
                        .left = LINE_WHITE,
                        .right = LINE_WHITE,
                        .top = LINE_WHITE,
                        .bottom = LINE_WHITE};
}

void control_put_menu(CanvasSheet *sheet, Address cell, const char *const *choices) {
    canvas_put_text(sheet, cell, choices[0], control_format());
    canvas_add_menu(sheet, cell, choices);
}

Address play_add_control(PlaySheet *play, const char *label, const char *name) {
    Address cell = address_plus(play->next_control, 0, 1);
    const char *padded_label = pool_printf(play->pool, "%s ", label);
    canvas_put_text(play->sheet, play->next_control, padded_label,
                    (CellFormat){.highlight.ink = INK_MUTED, .alignment = ALIGN_RIGHT});
    canvas_put_blank(play->sheet, cell, control_format());
    play_define_name(play, name, range_at(cell, 1, 1));
    play->next_control.row++;
    return cell;
}

Address play_add_menu(PlaySheet *play, const char *label, const char *name, const char *const *choices) {
    Address cell = play_add_control(play, label, name);
    control_put_menu(play->sheet, cell, choices);
    return cell;
}
