#include "formats/zip/archive.h"

#include "base/string_pool.h"
#include "base/words.h"

#include <limits.h>
#include <string.h>

#define USUAL_NAME_ENCODING "CP850"
#define ENTRY_SIGNATURE "PK\x03\x04"

enum { MIB_BITS = 20 };

/* Of the header that stands before each file's name and data. */
enum { HEADER_BYTES = 30, NAME_LENGTH_AT = 26 };

typedef struct {
    const char *name;
    const PackageEntry *entry;
} ArchivedFile;

struct Archive {
    Package *package;
    GArray *files; /* of ArchivedFile */
    StringPool *names;
};

/* A new text, or NULL if the input does not begin with an entry. */
static char *first_name_in(Input *input) {
    uint8_t header[HEADER_BYTES];
    if (!input_seek(input, 0, SEEK_SET) || input_read(input, header, sizeof header) < sizeof header ||
        memcmp(header, ENTRY_SIGNATURE, strlen(ENTRY_SIGNATURE)) != 0)
        return NULL;
    size_t length = header[NAME_LENGTH_AT] | (size_t)header[NAME_LENGTH_AT + 1] << CHAR_BIT;
    char *name = g_malloc0(length + 1);
    input_read(input, name, length);
    return name;
}

bool archive_begins(Input *input) {
    g_autofree char *name = first_name_in(input);
    return name != NULL;
}

/* Workbooks are zips too. Where a download broke off, minizip takes the list of the last one's parts for the zip's. */
static bool lists_own_files(const Package *package) {
    g_autofree char *name = first_name_in(package_input(package));
    return package_find(package, name) != NULL;
}

/* macOS writes UTF-8 without saying so, and hardly any name in an older encoding is valid UTF-8. */
static char *decoded_name(const PackageEntry *entry, const char *encoding) {
    char *name = NULL;
    if (!g_utf8_validate(entry->name, -1, NULL))
        name = g_convert(entry->name, -1, "UTF-8", encoding, NULL, NULL, NULL);
    return g_strdelimit(name ? name : g_utf8_make_valid(entry->name, -1), "\\", '/');
}

/* The second of one name is "work (2).xlsx". `uses` counts the names so far. */
static const char *distinct_name(Archive *archive, const char *wanted, GHashTable *uses) {
    const char *dot = strrchr(wanted, '.');
    int stem = (int)(dot && !strchr(dot, '/') ? (size_t)(dot - wanted) : strlen(wanted));
    char *first = g_string_chunk_insert(archive->names, wanted);
    const char *name = first;
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(uses, first));
    while (g_hash_table_contains(uses, name))
        name = pool_printf(archive->names, "%.*s (%u)%s", stem, wanted, ++number, wanted + stem);
    g_hash_table_insert(uses, (char *)name, GUINT_TO_POINTER(1));
    g_hash_table_insert(uses, first, GUINT_TO_POINTER(MAX(number, 1)));
    return name;
}

static int in_name_order(const void *a, const void *b) {
    return strcmp(((const ArchivedFile *)a)->name, ((const ArchivedFile *)b)->name);
}

static bool list_files(Archive *archive, const char *encoding, GError **error) {
    g_autoptr(GHashTable) uses = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < package_entry_count(archive->package); i++) {
        const PackageEntry *entry = package_entry(archive->package, i);
        g_autofree char *name = decoded_name(entry, encoding);
        if (!*name || g_str_has_suffix(name, "/"))
            continue;
        if (archive->files->len == MOST_ARCHIVE_FILES)
            return fail(error, FAIL_LIMIT,
                        "the zip holds more than the limit of %d files. Unpack the zip, and mark its folder.",
                        MOST_ARCHIVE_FILES);
        ArchivedFile file = {distinct_name(archive, name + strspn(name, "/"), uses), entry};
        g_array_append_val(archive->files, file);
    }
    g_array_sort(archive->files, in_name_order);
    return true;
}

static bool fail_for_size(GError **error) {
    return fail(error, FAIL_LIMIT,
                "the zip unpacks to more than the limit of 1 GiB. Unpack the zip, and mark its folder.");
}

/* The package's own messages speak of workbooks. */
Archive *archive_open(Input *input, const char *encoding, GError **error) {
    g_autoptr(GError) cause = NULL;
    g_autoptr(Archive) archive = g_new(Archive, 1);
    *archive = (Archive){package_open(input, &cause), g_array_new(FALSE, FALSE, sizeof(ArchivedFile)), pool_new()};
    if (!input_check(input, error))
        return NULL;
    if (cause && cause->code == FAIL_LIMIT)
        fail_for_size(error);
    else if (cause || !lists_own_files(archive->package))
        error_set(error, FAIL_DAMAGED, "the zip is empty, cut short or damaged. Download it again.");
    else if (list_files(archive, encoding ? encoding : USUAL_NAME_ENCODING, error))
        return g_steal_pointer(&archive);
    return NULL;
}

void archive_free(Archive *archive) {
    if (!archive)
        return;
    package_free(archive->package);
    g_array_unref(archive->files);
    g_string_chunk_free(archive->names);
    g_free(archive);
}

bool archive_is_document(const Archive *archive) {
    return package_find(archive->package, "[Content_Types].xml") ||
           package_find(archive->package, "META-INF/manifest.xml");
}

guint archive_file_count(const Archive *archive) {
    return archive->files->len;
}

const char *archive_file_name(const Archive *archive, guint index) {
    return g_array_index(archive->files, ArchivedFile, index).name;
}

static bool check_entry(const PackageEntry *entry, uint64_t room, GError **error) {
    if (entry->flags & ZIP_FLAG_ENCRYPTED)
        /* TRANSLATORS: "it" is a pupil's file in a zip, and "mark" is what a teacher does. */
        return fail(error, FAIL_FILE_TYPE, "the zip protects it with a password. Unpack the zip, and mark its folder.");
    if (!package_can_unpack(entry))
        return fail(error, FAIL_FILE_TYPE, "it is packed in an unusual way. Unpack the zip, and mark its folder.");
    if (entry->size > (uint64_t)MOST_ARCHIVED_FILE_MIB << MIB_BITS)
        return fail(error, FAIL_LIMIT,
                    "it is larger than the limit of %d MiB for a file in a zip. Unpack the zip, and mark its folder.",
                    MOST_ARCHIVED_FILE_MIB);
    return entry->size <= room || fail_for_size(error);
}

GBytes *archive_unpack(Archive *archive, guint index, uint64_t *room, GError **error) {
    const PackageEntry *entry = g_array_index(archive->files, ArchivedFile, index).entry;
    if (!check_entry(entry, *room, error))
        return NULL;
    *room -= entry->size;
    g_autofree char *bytes = g_malloc((size_t)entry->size + 1);
    size_t length = 0;
    int count = package_begin(archive->package, entry, NULL) ? 0 : -1;
    while (count >= 0 && (count = package_read(archive->package, bytes + length, PACKAGE_BUFFER_BYTES, NULL)) > 0)
        length += (size_t)count;
    if (!input_check(package_input(archive->package), error))
        return NULL;
    if (count < 0) {
        error_set(error, FAIL_DAMAGED, "it is damaged within the zip. Download the zip again.");
        return NULL;
    }
    return g_bytes_new_take(g_steal_pointer(&bytes), length);
}
