/* Turns what was typed into a job's options and inputs. Every failure is printed, and says what was expected. */
#pragma once

#include "sheetdoku.h"

/* `words` begins with the command's name, and ends with NULL. --help prints and exits. */
bool arguments_apply(SheetdokuJob *job, const SheetdokuJobInfo *command, char **words);

/* " Did you mean WORD?" with `prefix` before the word, or "" if none of `names` is near. The caller frees it. */
char *arguments_suggestion(const char *typed, const char *const *names, const char *prefix);
