/* The cells that a player sets, which stand in a column beside the board. */
#pragma once

#include "workbook/play/layout.h"

CellFormat control_format(void);

CellFormat link_format(void);

/* Makes any cell a menu that starts at the first of `choices`, which are as menu_choices() leaves them. */
void control_put_menu(CanvasSheet *sheet, Address cell, const char *const *choices);

/* Labels the cell that is taken next. */
void play_put_control_label(const PlaySheet *play, const char *label);

/* The cell under the other controls, as high as a square. It is yet to be set, with the same format. */
Address play_take_control_cell(PlaySheet *play, CellFormat format);

/* Adds an empty control under the others, and returns its cell. `label` is shown; `name` is defined for the cell. */
Address play_add_control(PlaySheet *play, const char *label, const char *name);

/* The same, as a menu. */
Address play_add_menu(PlaySheet *play, const char *label, const char *name, const char *const *choices);

/* Adds a link under the controls. */
void play_add_link(PlaySheet *play, const CanvasSheet *target_sheet, Address target, const char *text);

/* Where games are dealt: the link above the controls, to another sheet's board. */
void play_add_button(const PlaySheet *play, const PlaySheet *target, const char *text);

/* No formula can set a menu back, so a choice that must not outlast its game carries the game's name. */
const char *play_for_this_game(const PlaySheet *play, const char *choice);
