/* What every cmocka test needs. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* The program has a fail() of its own. */
#undef fail
#undef fail_msg
#define fail_msg(...) (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__))

#include "engine/core/request.h"

/* A grid from its text line, which must be sound. */
Grid grid_from(const char *line);

/* A new Sudoku; the same one for the same arguments. */
Puzzle puzzle_made(int size, Level level, uint64_t seed);

/* The path of a file among those that the project does not hold, to be freed; skips the test if it is not there. */
char *shared_path(const char *name);
