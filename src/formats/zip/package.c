#include "formats/zip/package.h"

#include <string.h>

#define UNKNOWN_SIZE 0xffffffffU
#define ZIP64_TAG 1

bool package_fail(const char *part, const char *fault, GError **error) {
    g_autofree char *name = g_utf8_make_valid(part, -1);
    return fail(error, FAIL_DAMAGED,
                "the workbook is damaged: %s %s. Open it in your spreadsheet program and save it again.", name, fault);
}

static void *borrow_file(void *file, const void *name, int mode) {
    (void)name;
    (void)mode;
    return file;
}

static int leave_open(void *file, void *stream) {
    (void)file;
    (void)stream;
    return 0;
}

zlib_filefunc64_def package_file_functions(FILE *file) {
    zlib_filefunc64_def functions;
    fill_fopen64_filefunc(&functions);
    functions.zopen64_file = borrow_file;
    functions.zclose_file = leave_open;
    functions.opaque = file;
    return functions;
}

static void *open_package_file(void *package, const void *name, int mode) {
    return borrow_file(((Package *)package)->input, name, mode);
}

static long seek_input(void *package, void *input, ZPOS64_T offset, int origin) {
    (void)package;
    return input_seek(input, (int64_t)offset, origin) ? 0 : -1;
}

static ZPOS64_T tell_input(void *package, void *input) {
    (void)package;
    return (ZPOS64_T)input_tell(input);
}

/* minizip takes a small ZIP64 entry to be 4 GiB long, and gives up if its buffer reaches past the end of the file. */
static uLong read_padded(void *data, void *file, void *buffer, uLong length) {
    const Package *package = data;
    size_t filled = input_read(file, buffer, length);
    if (!package->current || package->current->sizes_are_known)
        return filled;
    memset((char *)buffer + filled, 0, length - filled);
    return length;
}

static char *normal_name(const char *name) {
    return g_strdelimit(g_ascii_strdown(name + strspn(name, "/\\"), -1), "\\", '/');
}

static void free_entry(void *data) {
    Entry *entry = data;
    g_free(entry->name);
    g_free(entry);
}

static uint64_t little_endian(const uint8_t *bytes, int count) {
    uint64_t number = 0;
    while (count--)
        number = number << 8 | bytes[count];
    return number;
}

/* Extra fields are each a tag, a length and data. That of ZIP64 begins with the unpacked size. */
static uint64_t zip64_size(const uint8_t *extra, size_t length) {
    for (size_t at = 0; at + 12 <= length; at += 4 + little_endian(extra + at + 2, 2))
        if (little_endian(extra + at, 2) == ZIP64_TAG)
            return little_endian(extra + at + 4, 8);
    return UNKNOWN_SIZE;
}

static bool index_entries(Package *package, GError **error) {
    int status = unzGoToFirstFile(package->zip);
    for (; status == UNZ_OK; status = unzGoToNextFile(package->zip)) {
        char name[1024] = "";
        uint8_t extra[256] = {0};
        Entry *entry = g_new0(Entry, 1);
        g_ptr_array_add(package->entries, entry);
        if (unzGetCurrentFileInfo64(package->zip, &entry->info, name, sizeof name - 1, extra, sizeof extra, NULL, 0) !=
                UNZ_OK ||
            unzGetFilePos64(package->zip, &entry->position) != UNZ_OK)
            break;
        entry->name = g_strdup(name);
        entry->size = entry->info.uncompressed_size == UNKNOWN_SIZE ? zip64_size(extra, sizeof extra)
                                                                    : entry->info.uncompressed_size;
        entry->sizes_are_known =
            entry->info.uncompressed_size != UNKNOWN_SIZE && entry->info.compressed_size != UNKNOWN_SIZE;
        g_hash_table_insert(package->index, normal_name(name), entry);
    }
    return status == UNZ_END_OF_LIST_OF_FILE || package_fail("its list of parts", "cannot be read", error);
}

static bool check_unpacked_size(const Package *package, GError **error) {
    uint64_t total = 0;
    for (guint i = 0; i < package->entries->len; i++)
        total += MIN(((const Entry *)package->entries->pdata[i])->size, MAX_UNPACKED_BYTES + 1);
    return total <= MAX_UNPACKED_BYTES ||
           fail(error, FAIL_DAMAGED,
                "it unpacks to more than the limit of 1 GiB. Copy the puzzles into a smaller workbook.");
}

Package *package_open(Input *input, GError **error) {
    g_autoptr(Package) package = g_new0(Package, 1);
    package->entries = g_ptr_array_new_with_free_func(free_entry);
    package->index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    zlib_filefunc64_def functions = {
        .zseek64_file = seek_input, .ztell64_file = tell_input, .zclose_file = leave_open, .zerror_file = leave_open};
    functions.zopen64_file = open_package_file;
    functions.zread_file = read_padded;
    functions.opaque = package;
    package->input = input;
    package->zip = unzOpen2_64("", &functions);
    if (!package->zip) {
        error_set(error, FAIL_DAMAGED, "the workbook is cut short or damaged. Download it or save it again.");
        return NULL;
    }
    return index_entries(package, error) && check_unpacked_size(package, error) ? g_steal_pointer(&package) : NULL;
}

void package_free(Package *package) {
    if (!package)
        return;
    if (package->zip)
        unzClose(package->zip);
    g_hash_table_unref(package->index);
    g_ptr_array_unref(package->entries);
    g_free(package);
}

const Entry *package_find(const Package *package, const char *name) {
    if (!name)
        return NULL;
    g_autofree char *key = normal_name(name);
    return g_hash_table_lookup(package->index, key);
}

bool package_begin(Package *package, const Entry *entry, GError **error) {
    if (entry->info.flag & 1)
        return fail(error, FAIL_DAMAGED, "it is protected by a password. Save a copy without the password.");
    if (entry->info.compression_method != 0 && entry->info.compression_method != Z_DEFLATED)
        return package_fail(entry->name, "is packed in a way that spreadsheets do not use", error);
    if (unzGoToFilePos64(package->zip, &entry->position) != UNZ_OK || unzOpenCurrentFile(package->zip) != UNZ_OK)
        return package_fail(entry->name, "cannot be opened", error);
    package->current = entry;
    package->unread = entry->size;
    package->checksum = 0;
    return true;
}

int package_read(Package *package, char *buffer, int length, GError **error) {
    const Entry *entry = package->current;
    length = unzReadCurrentFile(package->zip, buffer, (unsigned)MIN((uint64_t)length, package->unread));
    package->unread -= (uint64_t)MAX(length, 0);
    /* minizip tests its own checksum only where the declared size was right. */
    if (length > 0)
        package->checksum = crc32(package->checksum, (const Bytef *)buffer, (uInt)length);
    if (length < 0 || (length == 0 && package->checksum != entry->info.crc)) {
        package_fail(entry->name, "does not match its checksum", error);
        return -1;
    }
    return length;
}
