#include "print/png_file.h"

#include <math.h>
#include <zlib.h>

#define INCHES_IN_METRE (1000 / 25.4)

/* In bytes: the signature with the chunk that must come first; and a chunk's length, and its name. */
enum { HEADER_SIZE = 33, LENGTH_SIZE = 4, NAME_SIZE = 4 };
enum { RESOLUTION_SIZE = 9, UNIT_IS_METRE = 1 };

static cairo_status_t append_bytes(void *file, const unsigned char *bytes, unsigned length) {
    g_byte_array_append(file, bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

static void append_number(GByteArray *chunk, guint32 number) {
    guint32 stored = GUINT32_TO_BE(number);
    g_byte_array_append(chunk, (const guint8 *)&stored, sizeof stored);
}

static GByteArray *resolution_chunk(int dpi) {
    guint32 pixels_in_metre = (guint32)round(dpi * INCHES_IN_METRE);
    GByteArray *chunk = g_byte_array_new();
    append_number(chunk, RESOLUTION_SIZE);
    g_byte_array_append(chunk, (const guint8 *)"pHYs", NAME_SIZE);
    append_number(chunk, pixels_in_metre);
    append_number(chunk, pixels_in_metre);
    g_byte_array_append(chunk, &(guint8){UNIT_IS_METRE}, 1);
    append_number(chunk, (guint32)crc32(0, chunk->data + LENGTH_SIZE, chunk->len - LENGTH_SIZE));
    return chunk;
}

GBytes *png_file_bytes(cairo_surface_t *image) {
    g_autoptr(GByteArray) file = g_byte_array_new();
    if (cairo_surface_write_to_png_stream(image, append_bytes, file) != CAIRO_STATUS_SUCCESS)
        return NULL;
    return g_byte_array_free_to_bytes(g_steal_pointer(&file));
}

bool png_file_write(cairo_surface_t *image, int dpi, FILE *stream) {
    g_autoptr(GBytes) file = png_file_bytes(image);
    if (!file)
        return false;
    const guint8 *bytes = g_bytes_get_data(file, NULL);
    g_autoptr(GByteArray) chunk = resolution_chunk(dpi);
    return fwrite(bytes, HEADER_SIZE, 1, stream) && fwrite(chunk->data, chunk->len, 1, stream) &&
           fwrite(bytes + HEADER_SIZE, g_bytes_get_size(file) - HEADER_SIZE, 1, stream);
}
