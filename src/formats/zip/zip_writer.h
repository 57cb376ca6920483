/* Writes a zip archive whose entries are copied from a package or written anew. */
#pragma once

#include "formats/zip/package.h"

typedef struct ZipWriter ZipWriter;

/* Borrows `file`, which must be able to seek. A failed write is remembered, and reported on closing. */
ZipWriter *zip_writer_open(FILE *file);

/* Ends the archive and frees the writer. False if any write failed; `error_number` then receives its errno. */
bool zip_writer_close(ZipWriter *writer, int *error_number);

bool zip_writer_has_failed(const ZipWriter *writer);

/* A new entry: begin, write, end. */
void zip_writer_begin(ZipWriter *writer, const char *name);
void zip_writer_begin_long(ZipWriter *writer, const char *name); /* in ASCII; it is packed a little less tightly */
void zip_writer_write(ZipWriter *writer, const char *bytes, int length);
void zip_writer_end(ZipWriter *writer);

/* Copies an entry with its content unchanged to the byte. `error` is only for faults of the package. */
bool zip_writer_copy(ZipWriter *writer, Package *package, const PackageEntry *entry, GError **error);
