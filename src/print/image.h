/* A user's picture as pixels. Each surface that is returned is new, and messages leave naming the file to the caller.
 */
#pragma once

#include "base/error.h"
#include "print/box.h"

#include <cairo.h>
#include <stdint.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

cairo_surface_t *image_read_png(GBytes *bytes, GError **error);

/* Boxes are in pixels here. */
Box image_whole(cairo_surface_t *image);

/* The least box around all that would be seen of it on a background of 0xRRGGBB. It may be empty. */
Box image_ink(cairo_surface_t *image, uint32_t background, bool is_grey);

cairo_surface_t *image_scaled(cairo_surface_t *image, Box part, double scale);

/* With the background in place of its transparency. */
cairo_surface_t *image_flattened(cairo_surface_t *image, uint32_t background, bool is_grey);

/* Of a surface that was scaled or flattened: row after row, with no gaps. They are borrowed. */
uint32_t *image_pixels(cairo_surface_t *image, size_t *count);
