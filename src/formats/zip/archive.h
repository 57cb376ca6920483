/* Writes a zip archive whose entries are copied from a package or written anew. */
#pragma once

#include "formats/zip/package.h"

#include <libxml/xmlIO.h>
#include <zip.h>

typedef struct {
    zipFile zip;
    bool failed; /* a write failed, and errno said `number` */
    int number;
} Archive;

/* Borrows `file`. A failed write is remembered in the archive; `error` is for faults of the package. */
void archive_open(Archive *archive, FILE *file);
void archive_close(Archive *archive);

/* Copies an entry with its content unchanged to the byte. */
bool archive_copy(Archive *archive, Package *package, const Entry *entry, GError **error);

/* Begins a new entry, which xmlOutputBufferClose() ends. */
xmlOutputBuffer *archive_begin(Archive *archive, const char *name);
