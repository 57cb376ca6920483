/* A PNG that states its resolution, which cairo's own do not, so that other programs place it at the right size. */
#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

bool png_file_write(cairo_surface_t *image, int dpi, FILE *stream);

/* As cairo writes it, with no resolution; or NULL. */
GBytes *png_file_bytes(cairo_surface_t *image);
