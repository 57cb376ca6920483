/* Takes the grids of a text from every format, pairs each puzzle with a solution after it, and tells the listener. */
#pragma once

#include "read/listener.h"

/* Begins as zeros, with the listener. */
typedef struct {
    const Listener *listener; /* borrowed */
    bool has_stopped;         /* the listener wants no more */
    bool is_waiting;
    LocatedGrid waiting; /* the last grid, kept back in case its solution follows */
} TextCollector;

/* `line` is the number of the line on which the grid begins. */
void collector_add(TextCollector *collector, const Grid *grid, long line);

/* Hands over the grid that was kept back. */
void collector_flush(TextCollector *collector);

/* Tells of something that could not be read. */
void collector_report(const TextCollector *collector, const char *format, ...) G_GNUC_PRINTF(2, 3);
