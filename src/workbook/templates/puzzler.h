/* The Puzzler: the puzzle and the board side by side, and a Lab for the curious. */
#pragma once

#include "workbook/templates/definition.h"

extern const Template puzzler_template;
