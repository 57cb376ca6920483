#include "base/string_pool.h"

enum { CHUNK_BYTES = 2048 };

StringPool *pool_new(void) {
    return g_string_chunk_new(CHUNK_BYTES);
}

const char *pool_printf(StringPool *pool, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_string_chunk_insert(pool, text);
}
