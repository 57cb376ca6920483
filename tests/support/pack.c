#include "support/pack.h"

#include "formats/zip/minizip_io.h"

#include <string.h>

/* Longer than any name that the reader keeps whole, and short enough for the format. */
enum { MAX_NAME_BYTES = 2000 };

static void add_part(zipFile zip, const char *start, const char *end) {
    const char *line_end = memchr(start, '\n', (size_t)(end - start));
    if (!line_end)
        return;
    g_autofree char *name = g_strndup(start, (gsize)MIN(line_end - start, MAX_NAME_BYTES));
    zipOpenNewFileInZip(zip, name, NULL, NULL, 0, NULL, 0, NULL, 0, 0);
    zipWriteInFileInZip(zip, line_end + 1, (unsigned)(end - line_end - 1));
    zipCloseFileInZip(zip);
}

FILE *pack_parts(const char *text, size_t length) {
    FILE *file = tmpfile();
    g_assert(file);
    zipFile zip = minizip_open_for_writing(file);
    const char *end = text + length;
    const char *start = memchr(text, '\f', length);
    while (start) {
        const char *next = memchr(start + 1, '\f', (size_t)(end - start - 1));
        add_part(zip, start + 1, next ? next : end);
        start = next;
    }
    zipClose(zip, NULL);
    fseek(file, 0, SEEK_SET);
    return file;
}
