/* A template of the sheets Play, Print and My puzzle, with a bank for each level. */
#pragma once

#include "workbook/play/layout.h"
#include "workbook/templates/definition.h"

/* `style` need only say what is special: its shape, symbols and help are set here. */
void plain_template_build(Canvas *canvas, const Template *template, const Banks *banks, PlayStyle style,
                          const char *title);
