#include "formats/zip/archive.h"

#include <errno.h>

enum { NAME_IS_UTF8 = 1 << 11 };

static void note(Archive *archive, int status) {
    if (status != ZIP_OK && !archive->failed) {
        archive->failed = true;
        archive->number = errno;
    }
}

void archive_open(Archive *archive, FILE *file) {
    zlib_filefunc64_def functions = package_file_functions(file);
    *archive = (Archive){.zip = zipOpen2_64("", APPEND_STATUS_CREATE, NULL, &functions)};
}

void archive_close(Archive *archive) {
    note(archive, zipClose(archive->zip, NULL));
}

static void begin_entry(Archive *archive, const char *name, uLong flags, int method, bool raw) {
    zip_fileinfo info = {.tmz_date = {.tm_mday = 1, .tm_year = 1980}};
    note(archive,
         zipOpenNewFileInZip4(archive->zip, name, &info, NULL, 0, NULL, 0, NULL, method, Z_DEFAULT_COMPRESSION, raw,
                              -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, NULL, 0, 0, flags & NAME_IS_UTF8));
}

static int write_bytes(void *data, const char *bytes, int length) {
    Archive *archive = data;
    if (!archive->failed)
        note(archive, zipWriteInFileInZip(archive->zip, bytes, (unsigned)length));
    return length;
}

static int end_entry(void *data) {
    Archive *archive = data;
    note(archive, zipCloseFileInZip(archive->zip));
    return 0;
}

xmlOutputBuffer *archive_begin(Archive *archive, const char *name) {
    begin_entry(archive, name, g_str_is_ascii(name) ? 0 : NAME_IS_UTF8, Z_DEFLATED, false);
    return xmlOutputBufferCreateIO(write_bytes, end_entry, archive, NULL);
}

static bool copy_packed(Archive *archive, Package *package, const Entry *entry, GError **error) {
    int method = 0;
    if (unzOpenCurrentFile2(package->zip, &method, NULL, 1) != UNZ_OK)
        return package_fail(entry->name, "cannot be opened", error);
    begin_entry(archive, entry->name, entry->info.flag, method, true);
    char buffer[1 << 16];
    int length;
    while ((length = unzReadCurrentFile(package->zip, buffer, sizeof buffer)) > 0)
        write_bytes(archive, buffer, length);
    note(archive, zipCloseFileInZipRaw64(archive->zip, entry->info.uncompressed_size, entry->info.crc));
    return length == 0 || package_fail(entry->name, "is cut short", error);
}

bool archive_copy(Archive *archive, Package *package, const Entry *entry, GError **error) {
    if (!package_begin(package, entry, error))
        return false;
    if (entry->sizes_are_known)
        return copy_packed(archive, package, entry, error);
    begin_entry(archive, entry->name, entry->info.flag, Z_DEFLATED, false);
    char buffer[1 << 16];
    int length;
    while ((length = package_read(package, buffer, sizeof buffer, error)) > 0)
        write_bytes(archive, buffer, length);
    end_entry(archive);
    return length == 0;
}
