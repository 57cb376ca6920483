/* The controls by which a player chooses a template's game. The formulas given here are good on any sheet. */
#pragma once

#include "workbook/play/layout.h"
#include "workbook/templates/definition.h"

typedef struct {
    const char *texts[MOST_BANKS + 1]; /* ended by NULL */
} LevelChoices;

/* The level of each of a template's banks, as a menu shows it. */
LevelChoices level_choices(const Words *words, const Template *template);

/* The place of a menu's choice among the very `choices` that it shows, counted from 0; 0 for anything else. */
const char *choice_number(const CanvasSheet *sheet, Address menu, const char *const *choices);

/* Adds the control for the game's number, and returns a reference to it. */
const char *add_game_control(PlaySheet *play);
