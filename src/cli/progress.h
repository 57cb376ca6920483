/* A progress bar on standard error, if that is a terminal. It appears once a second has passed with nothing printed. */
#pragma once

#include <stdbool.h>

void progress_start(void);
void progress_stop(void);

/* How much of the work is done, from 0 to 1. Without this the bar shows only the time that has passed. */
void progress_set(double share);

/* Takes the bar off the screen, before something else is printed there. */
void progress_hide(void);

/* Keeps it off while the user types. */
void progress_hold(bool is_held);

/* For a reader of another language: the time that has passed is then "1:30", and the time that is left "-1:30". */
void progress_omit_words(void);
