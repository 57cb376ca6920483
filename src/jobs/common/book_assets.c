#include "jobs/common/book_assets.h"

#include "jobs/common/asset_file.h"
#include "jobs/common/events.h"
#include "jobs/common/suggest.h"
#include "print/logo.h"
#include "print/pdf_document.h"
#include "print/user_font.h"
#include "read/prose.h"

#include <string.h>

enum { LARGEST_FONT_MIB = 64, LARGEST_INTRODUCTION_MIB = 8 };
enum { LEAST_LOGO_DPI = 150, GOOD_LOGO_DPI = 300, MOST_LETTERS_NAMED = 8 };

#define ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

static GBytes *read_file(const Job *job, OptionId id, guint most_mib, GError **error) {
    return asset_file_read(&job->storage, job_text(job, id), most_mib, error);
}

static bool read_logo(BookAssets *assets, Job *job, GError **error) {
    g_autoptr(GBytes) bytes = read_file(job, OPT_LOGO, LARGEST_PICTURE_MIB, error);
    assets->logo = bytes ? logo_new(bytes, error) : NULL;
    return assets->logo;
}

static bool read_introduction(BookAssets *assets, Job *job, GError **error) {
    g_autoptr(GBytes) bytes = read_file(job, OPT_INTRODUCTION, LARGEST_INTRODUCTION_MIB, error);
    assets->introduction = bytes ? prose_read(bytes, job_text(job, OPT_ENCODING), error) : NULL;
    return assets->introduction;
}

/* Letter case, spaces and hyphens make no difference. */
static char *family_key(const char *family) {
    g_autofree char *folded = g_utf8_casefold(family, -1);
    g_auto(GStrv) words = g_strsplit_set(folded, " -_", 0);
    return g_strjoinv("", words);
}

/* The place of the nearest, or else of the longest that begins it, as "Caladea" begins "Caladea Bold"; or -1. */
static int find_nearest_key(const char *typed, const char *const *keys) {
    const char *nearest = suggest_nearest(typed, keys);
    int found = -1;
    for (int i = 0; keys[i]; i++) {
        if (g_str_equal(typed, keys[i]))
            return i;
        if (nearest ? keys[i] == nearest : g_str_has_prefix(typed, keys[i]))
            found = i;
    }
    return found;
}

static UserFont *open_family(const char *name, GError **error) {
    g_auto(GStrv) families = user_font_installed_families();
    g_auto(GStrv) keys = g_new0(char *, g_strv_length(families) + 1);
    for (int i = 0; families[i]; i++)
        keys[i] = family_key(families[i]);
    g_autofree char *typed = family_key(name);
    int nearest = find_nearest_key(typed, (const char *const *)keys);
    if (nearest >= 0 && g_str_equal(typed, keys[nearest]))
        return user_font_from_family(families[nearest], error);
    if (nearest >= 0)
        error_set(
            error, FAIL_MISSING_FONT,
            "no font of this name is installed. Did you mean %s? Name an installed family, or a .ttf or .otf file.",
            families[nearest]);
    else
        error_set(error, FAIL_MISSING_FONT,
                  "no font of this name is installed. Name an installed family, or a .ttf or .otf file.");
    return NULL;
}

static bool asks_for_dyslexia(const char *name) {
    g_autofree char *key = family_key(name);
    return g_strv_contains((const char *const[]){"dyslexic", "dyslexia", "opendyslexic", NULL}, key);
}

static UserFont *open_font_for_dyslexia(GError **error) {
    if (typefaces_have(&typeface_for_dyslexia))
        return user_font_from_family(typeface_for_dyslexia.family, error);
    error_set(error, FAIL_MISSING_FONT,
              "the font %s is not installed. Install it: on Debian and Ubuntu, the package is %s.",
              typeface_for_dyslexia.family, typeface_for_dyslexia.package);
    return NULL;
}

static bool read_font(BookAssets *assets, Job *job, GError **error) {
    const char *name = job_text(job, OPT_FONT);
    if (user_font_names_file(name) || storage_is_provided(&job->storage, name)) {
        g_autoptr(GBytes) bytes = read_file(job, OPT_FONT, LARGEST_FONT_MIB, error);
        assets->font = bytes ? user_font_from_file(&job->storage, name, bytes, error) : NULL;
    } else {
        assets->font = asks_for_dyslexia(name) ? open_font_for_dyslexia(error) : open_family(name, error);
    }
    return assets->font;
}

typedef bool AssetReader(BookAssets *assets, Job *job, GError **error);

static bool read_asset(BookAssets *assets, Job *job, OptionId id, AssetReader *read, GError **error) {
    g_autoptr(GError) cause = NULL;
    if (!job_has(job, id) || read(assets, job, &cause))
        return true;
    const char *option = option_table[id].name;
    return fail_option(error, (FailureCode)cause->code, cause->code == FAIL_ENCODING ? "encoding" : option,
                       "‹%s› %s: %s", option, job_text(job, id), cause->message);
}

static void report_logo(Job *job, const Logo *logo) {
    const char *name = job_text(job, OPT_LOGO);
    double resolution = logo_resolution(logo);
    if (resolution < LEAST_LOGO_DPI)
        job_say(job, SHEETDOKU_NOTE_CHOICE, "logo",
                "‹logo› %s may print blurred: it has as few as %d pixels to the inch, and printers ask for %d. Use a "
                "larger picture.",
                name, (int)resolution, GOOD_LOGO_DPI);
    if (!logo_shows(logo, (LogoLook){PDF_WHITE, .is_grey = true}))
        job_say(job, SHEETDOKU_NOTE_CHOICE, "logo", "‹logo› %s is too pale to be seen on the white title page.", name);
}

static void list_lacking_letters(GString *lacking, const UserFont *font, const char *text) {
    for (; text && *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (g_unichar_isalnum(character) && !user_font_has(font, character) &&
            !g_utf8_strchr(lacking->str, -1, character) && g_utf8_strlen(lacking->str, -1) < MOST_LETTERS_NAMED)
            g_string_append_unichar(lacking, character);
    }
}

static void report_font(Job *job, const BookAssets *assets) {
    g_autoptr(GString) lacking = g_string_new("");
    for (const OptionId *id = OPTION_LIST(OPT_TITLE, OPT_SUBTITLE, OPT_AUTHOR, OPT_BACK_TEXT, OPT_SYMBOLS);
         *id != OPTIONS; id++)
        list_lacking_letters(lacking, assets->font, job_text(job, *id));
    list_lacking_letters(lacking, assets->font, assets->introduction);
    list_lacking_letters(lacking, assets->font, ALPHABET);
    if (lacking->len)
        job_say(job, SHEETDOKU_NOTE_CHOICE, "font",
                "‹font› %s lacks some letters (%s), so another font is used for those.", job_text(job, OPT_FONT),
                lacking->str);
}

static void report_missing_typefaces(Job *job, BookStyle style) {
    for (Face face = 0; face < FACES; face++) {
        const Typeface *missing = typefaces_missing(style, face);
        if (missing && (face == FACE_TEXT || missing != typefaces_missing(style, FACE_TEXT)))
            job_say(job, SHEETDOKU_NOTE_CHOICE, "style",
                    "The typeface %s is not installed, so a plainer one is used. Install it: on Debian and Ubuntu, "
                    "the package is %s.",
                    missing->family, missing->package);
    }
}

bool book_assets_read_front(BookAssets *assets, Job *job, BookOptions *options, GError **error) {
    if (!read_asset(assets, job, OPT_LOGO, read_logo, error) ||
        !read_asset(assets, job, OPT_INTRODUCTION, read_introduction, error))
        return false;
    options->logo = assets->logo;
    options->introduction = assets->introduction;
    if (assets->logo)
        report_logo(job, assets->logo);
    return true;
}

bool book_assets_read_font(BookAssets *assets, Job *job, bool is_printed, BookOptions *options, GError **error) {
    if ((is_printed || job->is_decided[OPT_FONT]) && !read_asset(assets, job, OPT_FONT, read_font, error))
        return false;
    options->font = assets->font;
    if (assets->font)
        report_font(job, assets);
    else if (is_printed && !options->captions)
        report_missing_typefaces(job, options->style);
    return true;
}

void book_assets_clear(BookAssets *assets) {
    logo_free(assets->logo);
    user_font_free(assets->font);
    g_free(assets->introduction);
}
