/* Formulas that join texts with `&`: lists of terms, and sentences around the values of cells. */
#pragma once

#include "base/string_pool.h"

/* Appends a term, after an `&` unless it is the first. */
void concat_add(GString *formula, const char *format, ...) G_GNUC_PRINTF(2, 3);

/*
 * The formula that shows a sentence. It is formatted as by printf, so a translation may put its placeholders in any
 * order. An argument from concat_value() is worked out in the sheet; all else is fixed text.
 *
 *     concat_sentence(pool, "Next: %s in %s.", concat_value(pool, "A1"), "B5")   gives   "Next: "&A1&" in B5."
 */
const char *concat_sentence(StringPool *pool, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Marks an expression, which must bind at least as tightly as `&`. The result may be built into longer texts first. */
const char *concat_value(StringPool *pool, const char *expression);
