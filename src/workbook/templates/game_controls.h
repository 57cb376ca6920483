/* The controls by which a player chooses a template's game. */
#pragma once

#include "workbook/play/layout.h"
#include "workbook/templates/definition.h"
#include "workbook/templates/game_table.h"

enum { LAST_GAME = 999999 };

/* Where there is a choice of pattern, each level has a bank for each. */
typedef enum { PATTERN_RANDOM, PATTERN_SYMMETRIC, PATTERNS } GivensPattern;

/* Each list ends with NULL. */
typedef struct {
    const char *levels[MOST_BANKS + 1];
    const char *patterns[PATTERNS + 1]; /* may be empty */
} GameMenus;

typedef struct {
    const CanvasSheet *sheet;
    Address level, pattern, game;
} GameControls;

/* The level of each of a template's banks, and no patterns. */
GameMenus game_menus_of_levels(const Words *words, const Template *template);

/* The same as menu_choices() leaves them, which the rest need. */
GameMenus game_menus_made_safe(StringPool *pool, GameMenus menus);

/* Adds them, and names the sheet's game. They start as formulas that follow `earlier`, unless that is NULL. */
GameControls game_controls_add(PlaySheet *play, const GameMenus *menus, const GameControls *earlier);

/* All but the banks. */
GameInputs game_controls_inputs(const GameControls *controls, const GameMenus *menus);
