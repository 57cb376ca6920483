#include "formats/zip/zip_writer.h"

#include "formats/zip/minizip_io.h"

#include <errno.h>

/* Every entry bears the format's first day, so that the same input gives the same bytes. */
enum { FIRST_ZIP_YEAR = 1980 };

struct ZipWriter {
    FILE *file;
    zipFile zip;
    bool has_failed;
    int error_number; /* of the first failure */
};

/* The file is asked too, because minizip-ng overlooks a failure to write the last of an entry. */
static void note_status(ZipWriter *writer, int status) {
    if (writer->has_failed || (status == ZIP_OK && !ferror(writer->file)))
        return;
    writer->has_failed = true;
    writer->error_number = errno;
}

ZipWriter *zip_writer_open(FILE *file) {
    ZipWriter *writer = g_new0(ZipWriter, 1);
    writer->file = file;
    writer->zip = minizip_open_for_writing(file);
    note_status(writer, writer->zip ? ZIP_OK : ZIP_ERRNO);
    return writer;
}

bool zip_writer_close(ZipWriter *writer, int *error_number) {
    if (writer->zip)
        note_status(writer, zipClose(writer->zip, NULL));
    bool is_written = !writer->has_failed;
    *error_number = writer->error_number;
    g_free(writer);
    return is_written;
}

bool zip_writer_has_failed(const ZipWriter *writer) {
    return writer->has_failed;
}

/* With `is_packed`, what is written has been packed by `method` already. */
static void begin_entry(ZipWriter *writer, const char *name, unsigned flags, int method, int level, bool is_packed) {
    zip_fileinfo info = {.tmz_date = {.tm_mday = 1, .tm_year = FIRST_ZIP_YEAR}};
    int status =
        zipOpenNewFileInZip4(writer->zip, name, &info, NULL, 0, NULL, 0, NULL, method, level, is_packed, -MAX_WBITS,
                             DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, NULL, 0, 0, flags & ZIP_FLAG_UTF8_NAME);
    note_status(writer, status);
}

void zip_writer_begin(ZipWriter *writer, const char *name) {
    begin_entry(writer, name, g_str_is_ascii(name) ? 0 : ZIP_FLAG_UTF8_NAME, Z_DEFLATED, Z_DEFAULT_COMPRESSION, false);
}

void zip_writer_begin_long(ZipWriter *writer, const char *name) {
    enum { QUICKER_LEVEL = 5 };
    begin_entry(writer, name, 0, Z_DEFLATED, QUICKER_LEVEL, false);
}

void zip_writer_write(ZipWriter *writer, const char *bytes, int length) {
    if (!writer->has_failed)
        note_status(writer, zipWriteInFileInZip(writer->zip, bytes, (unsigned)length));
}

void zip_writer_end(ZipWriter *writer) {
    note_status(writer, zipCloseFileInZip(writer->zip));
}

static bool copy_current_part(ZipWriter *writer, Package *package, GError **error) {
    char buffer[PACKAGE_BUFFER_BYTES];
    int length;
    while ((length = package_read(package, buffer, sizeof buffer, error)) > 0)
        zip_writer_write(writer, buffer, length);
    return length == 0;
}

static bool copy_packed(ZipWriter *writer, Package *package, const PackageEntry *entry, GError **error) {
    if (!package_begin_packed(package, entry, error))
        return false;
    begin_entry(writer, entry->name, entry->flags, entry->method, Z_DEFAULT_COMPRESSION, true);
    bool is_read = copy_current_part(writer, package, error);
    note_status(writer, zipCloseFileInZipRaw64(writer->zip, entry->size, entry->checksum));
    return is_read;
}

static bool copy_by_repacking(ZipWriter *writer, Package *package, const PackageEntry *entry, GError **error) {
    if (!package_begin(package, entry, error))
        return false;
    begin_entry(writer, entry->name, entry->flags, Z_DEFLATED, Z_DEFAULT_COMPRESSION, false);
    bool is_read = copy_current_part(writer, package, error);
    zip_writer_end(writer);
    return is_read;
}

bool zip_writer_copy(ZipWriter *writer, Package *package, const PackageEntry *entry, GError **error) {
    if (entry->sizes_are_known)
        return copy_packed(writer, package, entry, error);
    return copy_by_repacking(writer, package, entry, error);
}
