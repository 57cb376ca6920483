/* A workbook's zip archive, for reading. Part names match in any letter case and with either kind of slash. */
#pragma once

#include "base/input.h"

#include <stdint.h>
#include <stdio.h>
#include <unzip.h>

#define MAX_UNPACKED_BYTES ((uint64_t)1 << 30)

typedef struct {
    char *name; /* as stored */
    unz64_file_pos position;
    unz_file_info64 info;
    uint64_t size;        /* unpacked, as declared; no more than this is ever read */
    bool sizes_are_known; /* minizip misreads those of small ZIP64 entries, which then cannot be copied raw */
} Entry;

typedef struct {
    Input *input;
    unzFile zip;
    GPtrArray *entries; /* in the archive's order */
    GHashTable *index;
    const Entry *current; /* being read */
    uint64_t unread;
    uLong checksum;
} Package;

/* Borrows `input`, which must be able to seek. */
Package *package_open(Input *input, GError **error);
void package_free(Package *package);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Package, package_free)

/* `name` may be NULL. */
const Entry *package_find(const Package *package, const char *name);

/* One part is read at a time: begin, then read until that gives 0 at the end, or -1 with `error` set. */
bool package_begin(Package *package, const Entry *entry, GError **error);
int package_read(Package *package, char *buffer, int length, GError **error);

/* The failure for a part that is not as it should be. */
bool package_fail(const char *part, const char *fault, GError **error);

/* Functions with which minizip reads or writes an open file, and leaves it open. */
zlib_filefunc64_def package_file_functions(FILE *file);
