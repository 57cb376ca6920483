/* What the command line needs of the system. host_posix.c and host_windows.c each do it their way. */
#pragma once

#include "sheetdoku.h"

#include <stdio.h>

/* Call it before anything is read or printed. */
void host_prepare(void);

/*
 * Names the job whose unfinished outputs must go if the user interrupts the program; NULL once it has returned. An
 * interrupted program does not outlive that second call.
 */
void host_guard(SheetdokuJob *job);

/* Whether a standard stream is a terminal, and whether standard output then obeys codes for colours. */
bool host_is_terminal(FILE *stream);
bool host_shows_colours(void);

/* Reads standard input, as a SheetdokuReader does. */
ptrdiff_t host_read(void *buffer, size_t size);

/* Writes UTF-8 to standard output. */
bool host_print(const char *text);

/* Writes UTF-8 to standard error at once, past whatever `stderr` holds back. */
void host_say(const char *text);

/* After standard output failed: whether it is only that the next program of a pipeline has read enough. */
bool host_reader_has_left(void);

/* The files that a word names, where the shell leaves wildcards to the program. The caller frees them. */
char **host_expand(const char *word);

/* If the program was started by a click, in a window that closes with it: says how to use it, and waits. */
void host_hold_window(void);
