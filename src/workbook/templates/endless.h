/* The endless game: four levels, and an Engine whose shuffles can be switched off. */
#pragma once

#include "workbook/templates/definition.h"

extern const Template endless_template;
