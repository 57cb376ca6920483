/* Doppelblock as a kind of puzzle. rules.h says what the puzzle is. */
#pragma once

#include "engine/core/kind.h"
#include "engine/doppelblock/rules.h"

extern const Kind doppelblock_kind;
