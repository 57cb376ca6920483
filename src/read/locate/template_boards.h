/* A template has several boards, a sheet each. Its player means those that were played, and not those that lie ready.
 */
#pragma once

#include "read/locate/locator.h"

/* The set of the sheets on whose board nothing is typed. */
GHashTable *template_untouched_sheets(const Table *table);

/*
 * Takes out of the grids, which are not yet paired, the boards that are not meant, and says so. It also names a board
 * that holds another game than the one that is dealt.
 */
void template_choose_boards(Locator *locator, GHashTable *untouched);
