/* The choices of a dropdown, which formulas tell apart by their texts, whatever words a translation has for them. */
#pragma once

#include "base/string_pool.h"

/*
 * Makes the choices, which end with NULL, safe in place. If two are alike, or a program could take one for anything but
 * plain text, all get a letter in front. The pool owns the new texts.
 */
void menu_choices(StringPool *pool, const char **choices);
