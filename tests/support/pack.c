#include "support/pack.h"

#include "formats/zip/package.h"

#include <string.h>
#include <zip.h>

static void add_part(zipFile zip, const char *start, const char *end) {
    const char *line_end = memchr(start, '\n', (size_t)(end - start));
    if (!line_end)
        return;
    g_autofree char *name = g_strndup(start, (gsize)MIN(line_end - start, 2000));
    zipOpenNewFileInZip(zip, name, NULL, NULL, 0, NULL, 0, NULL, 0, 0);
    zipWriteInFileInZip(zip, line_end + 1, (unsigned)(end - line_end - 1));
    zipCloseFileInZip(zip);
}

FILE *pack_parts(const char *text, size_t length) {
    FILE *file = tmpfile();
    g_assert(file);
    zlib_filefunc64_def functions = package_file_functions(file);
    zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, NULL, &functions);
    const char *end = text + length;
    for (const char *start = memchr(text, '\f', length), *next; start; start = next) {
        next = memchr(start + 1, '\f', (size_t)(end - start - 1));
        add_part(zip, start + 1, next ? next : end);
    }
    zipClose(zip, NULL);
    fseek(file, 0, SEEK_SET);
    return file;
}
