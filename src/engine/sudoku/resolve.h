/* Turns a request's defaults into numbers, and refuses what cannot exist. */
#pragma once

#include "engine/core/request.h"

/* As Kind.resolve. */
Refusal sudoku_resolve(Request *request);
