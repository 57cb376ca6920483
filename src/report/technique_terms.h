/* What a technique is called for a reader. Techniques are numbered as in Kind.technique_names. */
#pragma once

#include "base/words.h"
#include "engine/core/shape.h"

/* "Naked pair", as a heading. */
const char *technique_title(const Words *words, Shape shape, int technique);
