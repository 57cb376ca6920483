/* The endless game, with the addresses that players of the Sheets template know: level A1, status B1, board B2:J10. */
#pragma once

#include "workbook/templates/definition.h"

extern const Template endless_template;
