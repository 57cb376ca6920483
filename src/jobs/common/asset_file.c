#include "jobs/common/asset_file.h"

enum { MIB = 1 << 20 };

static bool read_all(Input *input, GByteArray *bytes, guint most_mib, GError **error) {
    guint8 piece[BUFSIZ];
    for (size_t count; bytes->len <= most_mib * MIB && (count = input_read(input, piece, sizeof piece));)
        g_byte_array_append(bytes, piece, (guint)count);
    if (bytes->len > most_mib * MIB)
        return fail(error, FAIL_LIMIT, "it is larger than the limit of %u MiB.", most_mib);
    return input_check(input, error) &&
           (bytes->len || fail(error, FAIL_CONTENT, "it is empty. Check that it was saved, or copied, in full."));
}

GBytes *asset_file_read(const Storage *storage, const char *name, guint most_mib, GError **error) {
    if (storage_is_folder(storage, name)) {
        error_set(error, FAIL_FILE_TYPE, "it is a folder. Name a file in it instead.");
        return NULL;
    }
    g_autoptr(Input) input = storage_open(storage, name, error);
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    return input && read_all(input, bytes, most_mib, error) ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes))
                                                            : NULL;
}
