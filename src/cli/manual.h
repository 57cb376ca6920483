/* The man page and the shells' completions, written from the tables of commands and flags so that they cannot differ.
 */
#pragma once

#include "base/error.h"

/* `form` is "man", "bash" or "zsh"; it may be NULL. */
bool manual_print(const char *form, GError **error);
