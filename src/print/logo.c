#include "print/logo.h"

#include "print/image.h"

#include <math.h>

enum {
    KEPT_DPI = 600, /* more would only swell the PDF */
    POINTS_PER_INCH = 72,
};

struct Logo {
    GBytes *file;
    cairo_surface_t *image;
    double aspect;
};

static double resolution_of(cairo_surface_t *image) {
    return POINTS_PER_INCH * fmax(cairo_image_surface_get_width(image) / LOGO_MOST_WIDTH,
                                  cairo_image_surface_get_height(image) / LOGO_MOST_HEIGHT);
}

static cairo_surface_t *reduced_copy(cairo_surface_t *image) {
    return image_scaled(image, image_whole(image), fmin(1, KEPT_DPI / resolution_of(image)));
}

Logo *logo_new(GBytes *bytes, GError **error) {
    cairo_surface_t *image = image_read_png(bytes, error);
    if (!image)
        return NULL;
    Logo *logo = g_new(Logo, 1);
    logo->file = g_bytes_ref(bytes);
    logo->image = reduced_copy(image);
    logo->aspect = (double)cairo_image_surface_get_width(image) / cairo_image_surface_get_height(image);
    cairo_surface_destroy(image);
    return logo;
}

void logo_free(Logo *logo) {
    if (!logo)
        return;
    cairo_surface_destroy(logo->image);
    g_bytes_unref(logo->file);
    g_free(logo);
}

GBytes *logo_file(const Logo *logo) {
    return logo->file;
}

double logo_aspect(const Logo *logo) {
    return logo->aspect;
}

double logo_resolution(const Logo *logo) {
    return resolution_of(logo->image);
}

bool logo_shows(const Logo *logo, LogoLook look) {
    return image_ink(logo->image, look.background, true).width > 0;
}

void logo_draw(const Logo *logo, cairo_t *cairo, double x, double y, double width, double height, LogoLook look) {
    double drawn_width = fmin(width, height * logo->aspect);
    double drawn_height = drawn_width / logo->aspect;
    if (drawn_width <= 0)
        return;
    cairo_surface_t *flat = image_flattened(logo->image, look.background, look.is_grey);
    cairo_save(cairo);
    cairo_translate(cairo, x + (width - drawn_width) / 2, y + (height - drawn_height) / 2);
    cairo_scale(cairo, drawn_width / cairo_image_surface_get_width(flat),
                drawn_height / cairo_image_surface_get_height(flat));
    cairo_set_source_surface(cairo, flat, 0, 0);
    /* Any other filter marks the image for interpolation, which printers' checks object to. */
    if (cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_PDF)
        cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(flat);
}
