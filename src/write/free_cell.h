/* Finds room beside a grid, where an addition covers nothing of the user's. */
#pragma once

#include "read/locate/found.h"

typedef struct Room Room;

/* `grids`, of Found, are kept clear, blank squares and all. */
Room *room_new(const GPtrArray *grids);
void room_free(Room *room);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Room, room_free)

/* Takes a free cell near a grid, with space to its right for the text if possible. False if there is none. */
bool room_take(Room *room, const Found *grid, Address *cell);

/* Finds the top of so many free cells, one under another, to the right of a grid or else below it. */
bool room_find_column(Room *room, const Found *grid, int rows, Address *top);
