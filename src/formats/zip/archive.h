/* A zip of files, as learning platforms, Windows and macOS make them. They are unpacked into memory, one by one. */
#pragma once

#include "formats/zip/package.h"

enum { MOST_ARCHIVE_FILES = 20000, MOST_ARCHIVED_FILE_MIB = 64 };

typedef struct Archive Archive;

/* Whether an input, which must be able to seek, begins as a zip does. */
bool archive_begins(Input *input);

/*
 * Borrows `input`, which must be able to seek. `encoding` is that of names that are not UTF-8; NULL stands for the one
 * that Windows uses in western Europe. Messages leave naming the file to the caller.
 */
Archive *archive_open(Input *input, const char *encoding, GError **error);
void archive_free(Archive *archive);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_free)

/* Whether its files are the parts of one document, such as a workbook. */
bool archive_is_document(const Archive *archive);

/* Files are in the order of their names. Folders are not among them. */
guint archive_file_count(const Archive *archive);

/* In UTF-8, with / between its folders. No two are the same. */
const char *archive_file_name(const Archive *archive, guint index);

/* `room` is how many bytes may still be unpacked. It is lessened, so that zips within zips can share one limit. */
GBytes *archive_unpack(Archive *archive, guint index, uint64_t *room, GError **error);
