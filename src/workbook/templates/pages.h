/* The pages that templates share. */
#pragma once

#include "workbook/templates/deal.h"

/* Adds the control `Game`, and tells the dealer of it. */
void add_game_control(Play *play, Dealer *dealer);

/* The place of a menu's choice among `choices`, counted from 0; 0 for anything else. */
const char *choice_number(const Page *page, Address menu, const char *const *choices);

/* Adds the menu and the page for the player's own puzzle, fills the givens and solution, and finishes the play sheet.
 */
void finish_dealt_play(Play *play, const Deal *deal, Page *own_page);

/* Shows each stage of the game on a page, with switches or with sums; sets the dealer's switches; returns the deal. */
Deal write_stages(Page *page, Dealer *dealer, bool has_switches);

/* Six games from the dealer's on, and their answers. Their deals go on the bank's page. */
void write_print_page(Page *page, const Dealer *dealer, Page *bank_page, const char *level);

/* A whole template of the pages Play, Print and My puzzle. `style` need only say what is special. */
void build_plain_template(Canvas *canvas, const Stock *stock, const char *const *levels, PlayStyle style,
                          const char *title);
