/* New Doppelblock puzzles, from Latin squares. */
#pragma once

#include "engine/core/random.h"
#include "engine/core/request.h"

/* As the same members of Kind. */
bool doppelblock_generate(const Request *request, Random *random, Puzzle *puzzle);
Masking doppelblock_mask(const Request *request, Random *random, Puzzle *puzzle);
