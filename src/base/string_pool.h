/* Texts that are built from one another, such as sentences and formulas, and freed together. */
#pragma once

#include <glib.h>

typedef GStringChunk StringPool;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StringPool, g_string_chunk_free)

StringPool *pool_new(void);

/* The result belongs to the pool. */
const char *pool_printf(StringPool *pool, const char *format, ...) G_GNUC_PRINTF(2, 3);
