/* Formulas that carry the program's mark, by which a later run knows them for its own and takes them out. */
#pragma once

#include "base/string_pool.h"
#include "base/version.h"

/* `formula` must give a text, which the mark leaves as it is. The pool owns the result. */
static inline const char *own_formula(StringPool *pool, const char *formula) {
    return pool_printf(pool, "%s&T(" OWN_FORMULA_MARK ")", formula);
}
