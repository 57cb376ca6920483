#include "formats/container.h"

#include <string.h>

typedef enum { CONTAINER_NONE, CONTAINER_ZIP, CONTAINER_COMPOUND, CONTAINER_PDF, CONTAINER_PICTURE } Container;

/* A compound file is sectors of one size, the first of which is its header. Its directory names its streams. */
enum {
    HEADER_BYTES = 512,
    SECTOR_BITS_AT = 30,
    DIRECTORY_SECTOR_AT = 48,
    MOST_SECTOR_BITS = 12,
    DIRECTORY_ENTRY_BYTES = 128,
    STREAM_NAME_UNITS = 32, /* of UTF-16, with which an entry begins */
};

static Container container_of(const char *start, size_t length) {
    static const struct {
        const char *signature;
        Container container;
    } known[] = {
        {"PK\x03\x04", CONTAINER_ZIP}, {"PK\x05\x06", CONTAINER_ZIP},  {"\xd0\xcf\x11\xe0", CONTAINER_COMPOUND},
        {"%PDF-", CONTAINER_PDF},      {"\x89PNG", CONTAINER_PICTURE}, {"\xff\xd8\xff", CONTAINER_PICTURE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
        size_t bytes = strlen(known[i].signature);
        if (length >= bytes && memcmp(start, known[i].signature, bytes) == 0)
            return known[i].container;
    }
    return CONTAINER_NONE;
}

bool container_begins(const char *start, size_t length) {
    return container_of(start, length) != CONTAINER_NONE;
}

static bool is_stream_of_encryption(const char *entry) {
    g_autofree char *name =
        g_convert(entry, STREAM_NAME_UNITS * sizeof(gunichar2), "UTF-8", "UTF-16LE", NULL, NULL, NULL);
    return name && (g_str_has_prefix(name, "Encrypt") || g_str_has_suffix(name, "DataSpaces"));
}

/* An .xlsx with a password is a compound file, as an .xls is. The first entries of its directory tell them apart. */
static bool holds_encrypted_package(Input *input, const char *header) {
    int sector_bits = MIN((uint8_t)header[SECTOR_BITS_AT], MOST_SECTOR_BITS);
    uint32_t sector;
    memcpy(&sector, header + DIRECTORY_SECTOR_AT, sizeof sector);
    if (!input_seek(input, ((int64_t)GUINT32_FROM_LE(sector) + 1) << sector_bits, SEEK_SET))
        return false;
    char entry[DIRECTORY_ENTRY_BYTES];
    for (int at = 0; at < 1 << sector_bits && input_read(input, entry, sizeof entry) == sizeof entry;
         at += DIRECTORY_ENTRY_BYTES)
        if (is_stream_of_encryption(entry))
            return true;
    return false;
}

static bool check_may_be_zip(Input *input, GError **error) {
    char header[HEADER_BYTES] = "";
    size_t length = input_seek(input, 0, SEEK_SET) ? input_read(input, header, sizeof header) : 0;
    switch (container_of(header, length)) {
    case CONTAINER_COMPOUND:
        if (holds_encrypted_package(input, header))
            return package_fail_for_password(error);
        return fail(
            error, FAIL_FILE_TYPE,
            "it is in an old Office format, such as .xls. Open it in your spreadsheet program and save it as .xlsx.");
    case CONTAINER_PDF:
        return fail(error, FAIL_FILE_TYPE,
                    "it is a PDF, and pages cannot be read. Use the workbook or the list that it was made from.");
    case CONTAINER_PICTURE:
        return fail(error, FAIL_FILE_TYPE,
                    "it is a picture, and pictures cannot be read. Type what it shows into a spreadsheet.");
    default:
        return true;
    }
}

Package *container_open(Input *input, GError **error) {
    g_autoptr(Package) package = check_may_be_zip(input, error) ? package_open(input, error) : NULL;
    return package_check_input(input, error) ? g_steal_pointer(&package) : NULL;
}
