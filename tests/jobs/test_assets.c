/* A font, a logo and an introduction that are given as bytes. `make threads` runs this under TSan. */
#include "jobs/jobs.h"
#include "print/image.h"
#include "print/logo.h"
#include "print/png_file.h"
#include "read/prose.h"

#include <fontconfig/fontconfig.h>
#include <pthread.h>

static GBytes *installed_font(const char *family) {
    FcPattern *wanted = FcNameParse((const FcChar8 *)family);
    FcDefaultSubstitute(wanted);
    FcResult result;
    FcPattern *found = FcFontMatch(NULL, wanted, &result);
    FcChar8 *path;
    assert_int_equal(FcPatternGetString(found, FC_FILE, 0, &path), FcResultMatch);
    char *bytes;
    gsize length;
    assert_true(g_file_get_contents((char *)path, &bytes, &length, NULL));
    FcPatternDestroy(wanted);
    FcPatternDestroy(found);
    return g_bytes_new_take(bytes, length);
}

/* Gives the picture's bytes, or NULL. */
static void *draw_in_font(void *font) {
    g_autoptr(Transcript) run = transcript_new("generate size=4 level=beginner seed=1 font=mine dpi=50 output=g.png");
    transcript_provide(run, "mine", font);
    return sheetdoku_job_run(run->job) == SHEETDOKU_DONE ? g_bytes_ref(transcript_file(run, "g.png")) : NULL;
}

static void two_jobs_at_once_have_two_fonts_of_one_name(void **state) {
    GBytes *fonts[] = {installed_font("Caladea"), installed_font("Liberation Mono")};
    pthread_t threads[2];
    void *pictures[2];
    for (int i = 0; i < 2; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, draw_in_font, fonts[i]), 0);
    for (int i = 0; i < 2; i++)
        pthread_join(threads[i], &pictures[i]);
    assert_true(pictures[0] && pictures[1] && !g_bytes_equal(pictures[0], pictures[1]));
    for (int i = 0; i < 2; i++) {
        g_autoptr(GBytes) alone = draw_in_font(fonts[i]);
        assert_true(g_bytes_equal(alone, pictures[i]));
        g_bytes_unref(pictures[i]);
        g_bytes_unref(fonts[i]);
    }
    assert_no_files();
}

static cairo_status_t append_bytes(void *file, const unsigned char *bytes, unsigned length) {
    g_byte_array_append(file, bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

/* Twice as wide as it is high, red at the left, and transparent at the right. */
static Logo *half_red_logo(void) {
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2000, 1000);
    cairo_t *cairo = cairo_create(image);
    cairo_set_source_rgb(cairo, 1, 0, 0);
    cairo_rectangle(cairo, 0, 0, 1000, 1000);
    cairo_fill(cairo);
    cairo_destroy(cairo);
    GByteArray *file = g_byte_array_new();
    cairo_surface_write_to_png_stream(image, append_bytes, file);
    cairo_surface_destroy(image);
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(file);
    return logo_new(bytes, NULL);
}

static GBytes *red_png(int width, int height) {
    g_autoptr(cairo_surface_t) empty = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    g_autoptr(cairo_surface_t) red = image_flattened(empty, 0xff0000, false);
    return png_file_bytes(red);
}

static void pictures_for_symbols_can_be_given_as_bytes(void **state) {
    g_autoptr(Transcript) run =
        transcript_new("generate size=4 level=beginner seed=1 symbols=a.png,b.png,c.png,d.png dpi=50 output=g.png");
    const char *const names[] = {"a.png", "b.png", "c.png", "d.png"};
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (int i = 0; i < 4; i++) {
        g_ptr_array_add(files, red_png(200, 50 * (i + 1)));
        transcript_provide(run, names[i], files->pdata[i]);
    }
    assert_int_equal(sheetdoku_job_run(run->job), SHEETDOKU_DONE);
    g_autoptr(cairo_surface_t) answer = image_read_png(transcript_file(run, "g-answer.png"), NULL);
    size_t count;
    const uint32_t *pixels = image_pixels(answer, &count);
    size_t red = 0;
    for (size_t i = 0; i < count; i++)
        red += (pixels[i] & 0xffffff) == 0xff0000;
    assert_in_range(red, count / 4, count / 2);
    assert_no_files();
}

enum { BOX = 40 };

static uint32_t drawn_pixel(const Logo *logo, LogoLook look, int x, int y) {
    uint32_t pixels[BOX][BOX] = {{0}};
    cairo_surface_t *page =
        cairo_image_surface_create_for_data((unsigned char *)pixels, CAIRO_FORMAT_ARGB32, BOX, BOX, sizeof pixels[0]);
    cairo_t *cairo = cairo_create(page);
    logo_draw(logo, cairo, 0, 0, BOX, BOX, look);
    cairo_destroy(cairo);
    cairo_surface_destroy(page);
    return pixels[y][x];
}

static void a_logo_is_centred_opaque_and_grey_if_asked(void **state) {
    Logo *logo = half_red_logo();
    LogoLook on_blue = {.background = 0x0000ff};
    assert_int_equal(drawn_pixel(logo, on_blue, 5, 8), 0);
    assert_int_equal(drawn_pixel(logo, on_blue, 5, 12), 0xffff0000);
    assert_int_equal(drawn_pixel(logo, on_blue, 35, 28), 0xff0000ff);
    assert_int_equal(drawn_pixel(logo, on_blue, 35, 32), 0);
    assert_int_equal(drawn_pixel(logo, (LogoLook){0xffffff, .is_grey = true}, 5, 12), 0xff4c4c4c);
    assert_false(logo_shows(logo, (LogoLook){.background = 0xff0000}));
    logo_free(logo);
}

#define SAVED(text) text, sizeof(text) - 1

static void an_introduction_reads_alike_however_it_was_saved(void **state) {
    static const struct {
        const char *bytes;
        size_t length;
        const char *encoding;
    } files[] = {{SAVED("é\n\nx")},
                 {SAVED("\xef\xbb\xbfé\r\n\r\nx")},
                 {SAVED("é\r\rx"), "windows-1252"},
                 {SAVED("\xe9\r\n\vx"), "windows-1252"},
                 {SAVED("\xff\xfe\xe9\0\r\0\n\0\n\0x\0")},
                 {SAVED("\xfe\xff\0\xe9\0\n\0\n\0x"), "windows-1252"}};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(files[i].bytes, files[i].length);
        g_autofree char *text = prose_read(bytes, files[i].encoding, NULL);
        assert_non_null(text);
        assert_string_equal(text, "é\n\nx");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_jobs_at_once_have_two_fonts_of_one_name),
        cmocka_unit_test(pictures_for_symbols_can_be_given_as_bytes),
        cmocka_unit_test(a_logo_is_centred_opaque_and_grey_if_asked),
        cmocka_unit_test(an_introduction_reads_alike_however_it_was_saved),
    };
    return cmocka_run_group_tests(tests, enter_empty_folder, leave_empty_folder);
}
