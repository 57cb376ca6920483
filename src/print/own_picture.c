#include "print/own_picture.h"

#include "print/image.h"
#include "print/pdf_document.h"
#include "print/png_file.h"

#include <math.h>
#include <string.h>

enum {
    KEPT_PIXELS = 400,     /* 300 to the inch in the largest squares; more would swell every pupil's file */
    LEAST_DIFFERENCE = 24, /* between two greys, of 255, somewhere in two thumbnails */
};

static double longer_side(Box box) {
    return fmax(box.width, box.height);
}

static void make_thumbnail(cairo_surface_t *image, uint8_t *thumbnail) {
    Box whole = image_whole(image);
    g_autoptr(cairo_surface_t) small = image_scaled(image, whole, THUMBNAIL_SIDE / longer_side(whole));
    g_autoptr(cairo_surface_t) grey = image_flattened(small, PDF_WHITE, true);
    size_t count;
    const uint32_t *pixels = image_pixels(grey, &count);
    int width = cairo_image_surface_get_width(grey);
    memset(thumbnail, UINT8_MAX, (size_t)THUMBNAIL_SIDE * THUMBNAIL_SIDE);
    for (int row = 0; row < MIN(cairo_image_surface_get_height(grey), THUMBNAIL_SIDE); row++)
        for (int column = 0; column < MIN(width, THUMBNAIL_SIDE); column++)
            thumbnail[row * THUMBNAIL_SIDE + column] = (uint8_t)pixels[row * width + column];
}

bool own_picture_init(OwnPicture *picture, GBytes *bytes, GError **error) {
    g_autoptr(cairo_surface_t) image = image_read_png(bytes, error);
    if (!image)
        return false;
    Box part = image_ink(image, PDF_WHITE, false);
    if (part.width <= 0)
        return fail(error, FAIL_CONTENT, "it is blank, or too pale to be seen on white paper. Choose another picture.");
    g_autoptr(cairo_surface_t) kept = image_scaled(image, part, fmin(1, KEPT_PIXELS / longer_side(part)));
    picture->pixels = (int)longer_side(part);
    picture->file = png_file_bytes(kept);
    make_thumbnail(kept, picture->thumbnail);
    return picture->file || fail(error, FAIL_LIMIT, "there is too little memory for it. Save it smaller.");
}

bool own_pictures_look_alike(const OwnPicture *a, const OwnPicture *b) {
    for (size_t i = 0; i < sizeof a->thumbnail; i++)
        if (ABS(a->thumbnail[i] - b->thumbnail[i]) >= LEAST_DIFFERENCE)
            return false;
    return true;
}
