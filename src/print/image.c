#include "print/image.h"

#include <math.h>
#include <string.h>

#define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"
#define JPEG_SIGNATURE "\xff\xd8\xff"

enum {
    MOST_MEGAPIXELS = 25,
    LONGEST_SIDE = 30000,
    PNG_WIDTH_AT = 16,
    PNG_HEIGHT_AT = 20,
    LEAST_CONTRAST = 16, /* between two shades, of 255 */
};

typedef struct {
    const unsigned char *next;
    size_t left;
} Unread;

static bool begins_with(Unread file, const char *signature) {
    return file.left >= strlen(signature) && memcmp(file.next, signature, strlen(signature)) == 0;
}

static bool fail_as_damaged(GError **error) {
    return fail(error, FAIL_DAMAGED, "the picture is cut short or damaged. Save or copy it again.");
}

static bool check_size(guint32 width, guint32 height, GError **error) {
    if (MAX(width, height) <= LONGEST_SIDE && (guint64)width * height <= MOST_MEGAPIXELS * 1000000ULL)
        return true;
    return fail(error, FAIL_LIMIT,
                "it has %u by %u pixels, and the limit is %d million, or %d along a side. Save it smaller: 1000 "
                "pixels high is plenty.",
                width, height, MOST_MEGAPIXELS, LONGEST_SIDE);
}

static cairo_status_t read_bytes(void *data, unsigned char *buffer, unsigned length) {
    Unread *unread = data;
    if (length > unread->left)
        return CAIRO_STATUS_READ_ERROR;
    memcpy(buffer, unread->next, length);
    unread->next += length;
    unread->left -= length;
    return CAIRO_STATUS_SUCCESS;
}

static guint32 number_at(Unread file, size_t offset) {
    guint32 number = 0;
    if (offset + sizeof number <= file.left)
        memcpy(&number, file.next + offset, sizeof number);
    return GUINT32_FROM_BE(number);
}

static cairo_surface_t *read_png(Unread file, GError **error) {
    if (!check_size(number_at(file, PNG_WIDTH_AT), number_at(file, PNG_HEIGHT_AT), error))
        return NULL;
    cairo_surface_t *image = cairo_image_surface_create_from_png_stream(read_bytes, &file);
    if (cairo_surface_status(image) == CAIRO_STATUS_SUCCESS)
        return image;
    cairo_surface_destroy(image);
    fail_as_damaged(error);
    return NULL;
}

cairo_surface_t *image_read_png(GBytes *bytes, GError **error) {
    Unread file = {g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};
    if (begins_with(file, PNG_SIGNATURE))
        return read_png(file, error);
    if (begins_with(file, JPEG_SIGNATURE))
        error_set(error, FAIL_FILE_TYPE,
                  "it is a JPEG, not a PNG picture. Open it in a picture editor and save it as PNG.");
    else
        error_set(error, FAIL_FILE_TYPE, "it is not a PNG picture. Open it in a picture editor and save it as PNG.");
    return NULL;
}

Box image_whole(cairo_surface_t *image) {
    return (Box){.width = cairo_image_surface_get_width(image), .height = cairo_image_surface_get_height(image)};
}

cairo_surface_t *image_scaled(cairo_surface_t *image, Box part, double scale) {
    int width = (int)ceil(part.width * scale);
    int height = (int)ceil(part.height * scale);
    cairo_surface_t *copy = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cairo = cairo_create(copy);
    cairo_scale(cairo, width / part.width, height / part.height);
    cairo_set_source_surface(cairo, image, -part.x, -part.y);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_paint(cairo);
    cairo_destroy(cairo);
    return copy;
}

/* By the weights of ITU-R BT.601. */
static uint32_t in_grey(uint32_t colour) {
    return (299 * (colour >> 16 & 0xff) + 587 * (colour >> 8 & 0xff) + 114 * (colour & 0xff) + 500) / 1000 * 0x010101;
}

uint32_t *image_pixels(cairo_surface_t *image, size_t *count) {
    cairo_surface_flush(image);
    *count = (size_t)cairo_image_surface_get_width(image) * (size_t)cairo_image_surface_get_height(image);
    return (uint32_t *)cairo_image_surface_get_data(image);
}

cairo_surface_t *image_flattened(cairo_surface_t *image, uint32_t background, bool is_grey) {
    cairo_surface_t *flat = cairo_image_surface_create(CAIRO_FORMAT_RGB24, cairo_image_surface_get_width(image),
                                                       cairo_image_surface_get_height(image));
    size_t count;
    uint32_t *pixels = image_pixels(flat, &count);
    for (size_t i = 0; i < count; i++)
        pixels[i] = background;
    cairo_surface_mark_dirty(flat);
    cairo_t *cairo = cairo_create(flat);
    cairo_set_source_surface(cairo, image, 0, 0);
    cairo_paint(cairo);
    cairo_destroy(cairo);
    cairo_surface_flush(flat);
    for (size_t i = 0; is_grey && i < count; i++)
        pixels[i] = in_grey(pixels[i]);
    cairo_surface_mark_dirty(flat);
    return flat;
}

static bool are_distinct(uint32_t a, uint32_t b) {
    for (int shift = 0; shift <= 16; shift += 8)
        if (ABS((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) >= LEAST_CONTRAST)
            return true;
    return false;
}

Box image_ink(cairo_surface_t *image, uint32_t background, bool is_grey) {
    g_autoptr(cairo_surface_t) flat = image_flattened(image, background, is_grey);
    if (is_grey)
        background = in_grey(background);
    size_t count;
    const uint32_t *pixels = image_pixels(flat, &count);
    size_t width = (size_t)cairo_image_surface_get_width(flat);
    size_t left = width;
    size_t right = 0;
    size_t top = count;
    size_t bottom = 0;
    for (size_t i = 0; i < count; i++) {
        if (!are_distinct(pixels[i], background))
            continue;
        left = MIN(left, i % width);
        right = MAX(right, i % width + 1);
        top = MIN(top, i / width);
        bottom = i / width + 1;
    }
    return bottom ? (Box){(double)left, (double)top, (double)(right - left), (double)(bottom - top)} : (Box){0};
}
