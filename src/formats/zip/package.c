#include "formats/zip/package.h"

#include "base/joints.h"
#include "formats/zip/minizip_io.h"

#include <string.h>

/* Stands for a size that is in the entry's ZIP64 field instead. */
#define SIZE_IS_ELSEWHERE 0xffffffffU

enum {
    METHOD_STORED = 0,
    /* Far more than any workbook needs. What is longer is cut. */
    NAME_BYTES = 1024,
    EXTRA_FIELDS_BYTES = 256,
};

struct Package {
    MinizipSource source;
    unzFile zip;
    GPtrArray *entries;
    GArray *positions; /* each entry's unz64_file_pos */
    GHashTable *entries_by_name;

    const PackageEntry *current; /* being read */
    bool reads_packed;
    uint64_t unread;
    uLong checksum; /* of what was read */
};

bool package_fail(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *raw = g_strdup_vprintf(MSG(format), arguments);
    va_end(arguments);
    /* A part's name may be in any encoding. */
    g_autofree char *fault = g_utf8_make_valid(raw, -1);
    g_autoptr(StringPool) pool = pool_new();
    /* TRANSLATORS: follows a sentence on a damaged workbook. */
    const char *advice = MSG("Open it in your spreadsheet program and save it again.");
    return fail(error, FAIL_DAMAGED, "%s", join_texts(message_words(), pool, JOINT_SENTENCES, fault, advice));
}

bool package_fail_for_xml(const char *part, GError **error) {
    /* TRANSLATORS: %s is a file within the workbook, such as xl/styles.xml. */
    return package_fail(error, "the workbook is damaged: %s is not well-formed XML.", part);
}

bool package_fail_for_password(GError **error) {
    return fail(error, FAIL_FILE_TYPE, "it is protected by a password. Save a copy without the password.");
}

bool package_fail_for_size(GError **error) {
    return fail(error, FAIL_LIMIT,
                "it unpacks to more than the limit of 1 GiB. Copy the puzzles into a smaller workbook.");
}

bool package_check_input(const Input *input, GError **error) {
    if (input_check(input, NULL))
        return true;
    g_clear_error(error);
    return input_check(input, error);
}

/* minizip-ng would salvage what it can from an archive that has lost its end, and say nothing. */
static bool has_directory_end(Input *input) {
    static const char signature[] = "PK\x05\x06";
    static const char zip64_signature[] = "PK\x06\x07";
    enum { SIGNATURE_BYTES = sizeof signature - 1, RECORD_BYTES = 22, MAX_COMMENT_BYTES = 0xffff };
    if (!input_seek(input, 0, SEEK_END))
        return false;
    int64_t length = MIN(input_tell(input), RECORD_BYTES + MAX_COMMENT_BYTES);
    if (length < SIGNATURE_BYTES || !input_seek(input, -length, SEEK_END))
        return false;
    g_autofree char *tail = g_malloc((size_t)length);
    for (size_t end = input_read(input, tail, (size_t)length); end >= SIGNATURE_BYTES; end--) {
        const char *start = tail + end - SIGNATURE_BYTES;
        if (memcmp(start, signature, SIGNATURE_BYTES) == 0 || memcmp(start, zip64_signature, SIGNATURE_BYTES) == 0)
            return true;
    }
    return false;
}

static char *comparable_name(const char *name) {
    const char *relative = name + strspn(name, "/\\");
    return g_strdelimit(g_ascii_strdown(relative, -1), "\\", '/');
}

static uint64_t little_endian(const uint8_t *bytes, int count) {
    uint64_t number = 0;
    for (int i = count - 1; i >= 0; i--)
        number = number << 8 | bytes[i];
    return number;
}

/* Extra fields are each a tag, a length and data. That of ZIP64 begins with the unpacked size. */
static uint64_t zip64_size(const uint8_t *fields, size_t length) {
    enum { ZIP64_TAG = 1, TAG_BYTES = 2, LENGTH_BYTES = 2, HEADER_BYTES = TAG_BYTES + LENGTH_BYTES, SIZE_BYTES = 8 };
    size_t at = 0;
    while (at + HEADER_BYTES + SIZE_BYTES <= length) {
        if (little_endian(fields + at, TAG_BYTES) == ZIP64_TAG)
            return little_endian(fields + at + HEADER_BYTES, SIZE_BYTES);
        at += HEADER_BYTES + (size_t)little_endian(fields + at + TAG_BYTES, LENGTH_BYTES);
    }
    return SIZE_IS_ELSEWHERE;
}

/* Adds the entry at which minizip stands. */
static bool add_entry(Package *package) {
    char name[NAME_BYTES] = "";
    uint8_t fields[EXTRA_FIELDS_BYTES] = {0};
    unz_file_info64 info;
    unz64_file_pos position;
    if (unzGetCurrentFileInfo64(package->zip, &info, name, sizeof name - 1, fields, sizeof fields, NULL, 0) != UNZ_OK ||
        unzGetFilePos64(package->zip, &position) != UNZ_OK)
        return false;
    bool size_is_elsewhere = info.uncompressed_size == SIZE_IS_ELSEWHERE;
    PackageEntry *entry = g_new(PackageEntry, 1);
    *entry = (PackageEntry){
        .name = g_strdup(name),
        .index = package->entries->len,
        .size = size_is_elsewhere ? zip64_size(fields, sizeof fields) : info.uncompressed_size,
        .packed_size = info.compressed_size,
        .sizes_are_known = !size_is_elsewhere && info.compressed_size != SIZE_IS_ELSEWHERE,
        .checksum = (uint32_t)info.crc,
        .method = (int)info.compression_method,
        .flags = (unsigned)info.flag,
    };
    g_ptr_array_add(package->entries, entry);
    g_array_append_val(package->positions, position);
    g_hash_table_insert(package->entries_by_name, comparable_name(name), entry);
    return true;
}

static void free_entry(void *data) {
    PackageEntry *entry = data;
    g_free(entry->name);
    g_free(entry);
}

static bool read_directory(Package *package, GError **error) {
    int status = unzGoToFirstFile(package->zip);
    while (status == UNZ_OK && add_entry(package))
        status = unzGoToNextFile(package->zip);
    return status == UNZ_END_OF_LIST_OF_FILE ||
           package_fail(error, "the workbook is damaged: its list of parts cannot be read.");
}

uint64_t package_unpacked_size(const Package *package) {
    uint64_t total = 0;
    /* Each size is capped so that the sum cannot wrap round. */
    for (guint i = 0; i < package->entries->len; i++)
        total += MIN(package_entry(package, i)->size, MAX_UNPACKED_BYTES + 1);
    return total;
}

static bool check_unpacked_size(const Package *package, GError **error) {
    return package_unpacked_size(package) <= MAX_UNPACKED_BYTES || package_fail_for_size(error);
}

Package *package_open(Input *input, GError **error) {
    g_autoptr(Package) package = g_new0(Package, 1);
    package->source.input = input;
    package->entries = g_ptr_array_new_with_free_func(free_entry);
    package->positions = g_array_new(FALSE, FALSE, sizeof(unz64_file_pos));
    package->entries_by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (has_directory_end(input))
        package->zip = minizip_open_for_reading(&package->source);
    if (!package->zip) {
        error_set(error, FAIL_DAMAGED, "the workbook is cut short or damaged. Download it or save it again.");
        return NULL;
    }
    if (!read_directory(package, error) || !check_unpacked_size(package, error))
        return NULL;
    return g_steal_pointer(&package);
}

void package_free(Package *package) {
    if (!package)
        return;
    if (package->zip)
        unzClose(package->zip);
    g_hash_table_unref(package->entries_by_name);
    g_array_unref(package->positions);
    g_ptr_array_unref(package->entries);
    g_free(package);
}

Input *package_input(const Package *package) {
    return package->source.input;
}

guint package_entry_count(const Package *package) {
    return package->entries->len;
}

const PackageEntry *package_entry(const Package *package, guint index) {
    return package->entries->pdata[index];
}

const PackageEntry *package_find(const Package *package, const char *name) {
    if (!name)
        return NULL;
    g_autofree char *key = comparable_name(name);
    return g_hash_table_lookup(package->entries_by_name, key);
}

bool package_can_unpack(const PackageEntry *entry) {
    return entry->method == METHOD_STORED || entry->method == Z_DEFLATED;
}

static bool begin_entry(Package *package, const PackageEntry *entry, bool reads_packed, GError **error) {
    if (entry->flags & ZIP_FLAG_ENCRYPTED)
        return package_fail_for_password(error);
    if (!package_can_unpack(entry))
        return package_fail(error,
                            /* TRANSLATORS: %s is a file within the workbook, such as xl/styles.xml. */
                            "the workbook is damaged: %s is packed in a way that spreadsheets do not use.",
                            entry->name);
    unzCloseCurrentFile(package->zip);
    const unz64_file_pos *position = &g_array_index(package->positions, unz64_file_pos, entry->index);
    if (unzGoToFilePos64(package->zip, position) != UNZ_OK ||
        unzOpenCurrentFile2(package->zip, NULL, NULL, reads_packed) != UNZ_OK)
        return package_fail(error,
                            /* TRANSLATORS: %s is a file within the workbook, such as xl/styles.xml. */
                            "the workbook is damaged: %s cannot be opened.", entry->name);
    /* minizip takes such an entry to be 4 GiB long, and gives up if its buffer reaches past the end of the file. */
    package->source.ends_in_zeros = !entry->sizes_are_known;
    package->current = entry;
    package->reads_packed = reads_packed;
    package->unread = reads_packed ? entry->packed_size : entry->size;
    package->checksum = 0;
    return true;
}

bool package_begin(Package *package, const PackageEntry *entry, GError **error) {
    return begin_entry(package, entry, false, error);
}

bool package_begin_packed(Package *package, const PackageEntry *entry, GError **error) {
    return begin_entry(package, entry, true, error);
}

/* For the current part, once minizip has given 0 for its end or less for a failure. */
static bool check_end(const Package *package, int status, GError **error) {
    const char *part = package->current->name;
    /* To minizip-ng, the end of the file is the end of the part. */
    if (package->reads_packed)
        return (status == 0 && !package->unread) ||
               package_fail(error,
                            /* TRANSLATORS: %s is a file within the workbook, such as xl/styles.xml. */
                            "the workbook is damaged: %s is cut short.", part);
    /* minizip tests its own checksum only where the declared size was right. */
    return (status == 0 && package->checksum == package->current->checksum) ||
           package_fail(error,
                        /* TRANSLATORS: %s is a file within the workbook, such as xl/styles.xml. */
                        "the workbook is damaged: %s does not match its checksum.", part);
}

int package_read(Package *package, char *buffer, int length, GError **error) {
    unsigned wanted = (unsigned)MIN((uint64_t)length, package->unread);
    /* minizip-ng takes a read of nothing for a mistake. */
    int count = wanted ? unzReadCurrentFile(package->zip, buffer, wanted) : 0;
    if (count > 0) {
        package->unread -= (uint64_t)count;
        if (!package->reads_packed)
            package->checksum = crc32(package->checksum, (const Bytef *)buffer, (uInt)count);
        return count;
    }
    return check_end(package, count, error) ? 0 : -1;
}

int package_read_more(Package *package, GString *bytes) {
    gsize kept = bytes->len;
    g_string_set_size(bytes, kept + PACKAGE_BUFFER_BYTES);
    int length = package_read(package, bytes->str + kept, PACKAGE_BUFFER_BYTES, NULL);
    g_string_truncate(bytes, kept + (gsize)MAX(length, 0));
    return length;
}
