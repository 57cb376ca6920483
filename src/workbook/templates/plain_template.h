/* A template of ready boards, Print and My puzzle, with a bank for each level. */
#pragma once

#include "workbook/templates/ready_boards.h"

/* `design` need only say what is special: its sheets' name and its menus are set here. */
void plain_template_build(Canvas *canvas, const Template *template, const Banks *banks, ReadyDesign design);
