/*
 * The boards that this program wrote with their puzzles stored beside them (model/markers.h). They need no search, and
 * no search should see them: their digits, labels and lines would pass for other grids.
 */
#pragma once

#include "base/error.h"
#include "read/locate/locator.h"

typedef struct OwnBoards OwnBoards;

/* Reads them, with their remarks, and takes their cells out of the table until the result is freed. */
OwnBoards *own_boards_take(Locator *locator);
void own_boards_free(OwnBoards *own);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OwnBoards, own_boards_free)

/* Whether the user's range touches any. If so, those are the grids, and no search is needed. */
bool own_boards_are_named(const OwnBoards *own);

/* Adds them to the locator's grids, in reading order. Fails if ‹entry› cannot be obeyed. */
bool own_boards_add(OwnBoards *own, GError **error);
