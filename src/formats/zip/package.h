/* A workbook's zip archive, for reading. Part names match in any letter case and with either kind of slash. */
#pragma once

#include "base/input.h"

#define MAX_UNPACKED_BYTES ((uint64_t)1 << 30)

enum {
    PACKAGE_BUFFER_BYTES = 1 << 16, /* a good amount to read at once */
    ZIP_FLAG_ENCRYPTED = 1 << 0,
    ZIP_FLAG_UTF8_NAME = 1 << 11,
};

typedef struct Package Package;

/* What the archive's directory says of one part. The package owns it. */
typedef struct {
    char *name; /* as stored */
    guint index;
    uint64_t size; /* unpacked, as declared; no more than this is ever read */
    uint64_t packed_size;
    bool sizes_are_known; /* to minizip: zlib's misreads those of a small ZIP64 entry */
    uint32_t checksum;
    int method; /* of packing */
    unsigned flags;
} PackageEntry;

/* Borrows `input`, which must be able to seek. */
Package *package_open(Input *input, GError **error);
void package_free(Package *package);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Package, package_free)

Input *package_input(const Package *package);

/* Of all its parts, as declared. */
uint64_t package_unpacked_size(const Package *package);

/* Entries in the archive's order. */
guint package_entry_count(const Package *package);
const PackageEntry *package_entry(const Package *package, guint index);

/* Of two entries with one name, the later. `name` may be NULL. */
const PackageEntry *package_find(const Package *package, const char *name);

/* Whether it is packed in one of the two usual ways. */
bool package_can_unpack(const PackageEntry *entry);

/* One part is read at a time: begin, then read until that gives 0 at the end, or -1 with `error` set. */
bool package_begin(Package *package, const PackageEntry *entry, GError **error);
int package_read(Package *package, char *buffer, int length, GError **error);

/* Appends the next piece of the part to `bytes`. Returns as package_read() does. */
int package_read_more(Package *package, GString *bytes);

/* As package_begin(), but reading gives the bytes as they are packed. The entry's sizes must be known. */
bool package_begin_packed(Package *package, const PackageEntry *entry, GError **error);

/* The failure for a part that is not as it should be. The format is looked up as by MSG(), and advice follows it. */
bool package_fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The same for a part that libxml2 refuses. */
bool package_fail_for_xml(const char *part, GError **error);

bool package_fail_for_password(GError **error);

/* The failure for a workbook that is too large. */
bool package_fail_for_size(GError **error);

/*
 * To minizip and libxml2, an input that fails or is cancelled looks like a damaged workbook. Whoever has read through
 * them ends with this, which is false if that happened, and then puts the true cause in place of `error`.
 */
bool package_check_input(const Input *input, GError **error);
