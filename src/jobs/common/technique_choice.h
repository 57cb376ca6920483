/* A technique as the user names it. */
#pragma once

#include "engine/core/shape.h"

#include <glib.h>

/*
 * Reads a name in any letter case, with spaces or nothing for its dashes. It fails, with `option` as the one to mend,
 * unless the technique is one of teaching_techniques(). `option` may be NULL.
 */
bool technique_choose(const char *typed, Shape shape, const char *option, int *technique, GError **error);
