/* The grids that the user names with the options ‹range› and ‹entry›. */
#pragma once

#include "base/error.h"
#include "read/locate/locator.h"

/* Adds the puzzle of ‹range›, with the grid of ‹entry› if there is one; or else every grid within ‹range›. */
bool add_user_ranges(Locator *locator, GError **error);

/* For ‹entry› without ‹range›, once the grids are paired: keeps only its puzzle, and adds it as the entry to that. */
bool add_lone_entry(Locator *locator, GError **error);
