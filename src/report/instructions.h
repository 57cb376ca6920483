/* What a pupil is to do, in a child's words. */
#pragma once

#include "base/string_pool.h"
#include "base/words.h"
#include "model/symbols.h"

/* How the pupil puts a symbol into a square. */
typedef enum { BY_WRITING, BY_PASTING, BY_TYPING } Filling;

/* A few short sentences, which last as long as the pool. */
const char *instructions_for(const Words *words, Shape shape, const Symbols *symbols, Filling filling,
                             StringPool *pool);

/* A teacher's `own` words, which may be NULL, take their place; but rules beyond a plain grid's are still told. */
const char *instructions_after(const char *own, const Words *words, Shape shape, const Symbols *symbols,
                               Filling filling, StringPool *pool);
