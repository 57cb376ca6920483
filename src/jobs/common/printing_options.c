#include "jobs/common/printing_options.h"

#include "base/joints.h"
#include "print/cover/cover.h"

#include <string.h>

enum { LONGEST_BACK_TEXT = 1500, COLOUR_DIGITS = 6 };

static const struct {
    const char *name;
    uint32_t colour;
} named_colours[] = {{"red", 0xc8281e},  {"orange", 0xf58a1f}, {"yellow", 0xffd23c}, {"green", 0x1d6b45},
                     {"teal", 0x0b7078}, {"blue", 0x1f5fb8},   {"navy", 0x16294d},   {"purple", 0x56308c},
                     {"pink", 0xf7a8c4}, {"black", 0x17181c},  {"white", 0xffffff}};

static bool parse_colour(const char *text, uint32_t *colour) {
    for (size_t i = 0; i < G_N_ELEMENTS(named_colours); i++) {
        *colour = named_colours[i].colour;
        if (g_ascii_strcasecmp(text, named_colours[i].name) == 0)
            return true;
    }
    /* To a shell, # begins a comment. */
    const char *digits = *text == '#' ? text + 1 : text;
    *colour = (uint32_t)g_ascii_strtoull(digits, NULL, 16);
    return strlen(digits) == COLOUR_DIGITS && strspn(digits, "0123456789abcdefABCDEF") == COLOUR_DIGITS;
}

static bool read_colour(const Job *job, Printing *printing, GError **error) {
    const char *text = job_text(job, OPT_COVER_COLOUR);
    printing->has_cover_colour = text != NULL;
    if (!text || parse_colour(text, &printing->cover_colour))
        return true;
    g_autoptr(StringPool) pool = pool_new();
    const char *names = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(named_colours); i++)
        names = join_texts(message_words(), pool, JOINT_COMMA, names, named_colours[i].name);
    return fail_option(error, FAIL_USAGE, "cover-colour",
                       /* TRANSLATORS: a list of colours' names, and what was typed. */
                       "‹cover-colour› takes %s, or six hexadecimal digits such as #1f4e9e; not \"%s\".", names, text);
}

static bool check_cover_options(const Job *job, const BookOptions *options, GError **error) {
    const char *back_text = options->printing.back_text;
    if (back_text && g_utf8_strlen(back_text, -1) > LONGEST_BACK_TEXT)
        return fail_option(error, FAIL_USAGE, "back-text", "‹back-text› takes at most 1,500 characters.");
    const char *path = job_text(job, OPT_COVER);
    if (path && !path_ends_in(path, (const char *[]){"pdf", NULL}))
        return fail_option(error, FAIL_USAGE, "cover", "%s: ‹cover› writes a PDF, so the name must end in .pdf.", path);
    if (path)
        return cover_check(options, error);
    /* A workbook keeps the settings for a cover that is made later. */
    if (job_writes(job, (const char *const[]){"xlsx", NULL}) || job_has(job, OPT_PREVIEW))
        return true;
    return job_forbid(job, OPTION_LIST(OPT_BACK_TEXT, OPT_COVER_COLOUR), "‹%s› applies only with ‹cover›.", error) &&
           (job_has(job, OPT_PRINTER) ||
            job_forbid(job, OPTION_LIST(OPT_STOCK), "‹%s› applies only with ‹printer› or ‹cover›.", error));
}

/* A book is bound in one way. The caller's choice counts before a file's. */
static bool resolve_binding(const Job *job, Printing *printing, GError **error) {
    if (!printing->is_booklet || printing->printer == PRINTER_NONE)
        return true;
    if (job->is_decided[OPT_BOOKLET] == job->is_decided[OPT_PRINTER])
        return fail_option(error, FAIL_USAGE, "booklet",
                           "‹booklet› is for folding by hand, and %s takes single pages. Leave out ‹booklet› or "
                           "‹printer›.",
                           printing_printer(printing)->name);
    if (job->is_decided[OPT_BOOKLET])
        printing->printer = PRINTER_NONE;
    else
        printing->is_booklet = false;
    return true;
}

static bool follows_count(const Job *job) {
    const char *levels = job_text(job, OPT_LEVEL);
    return option_is_in(OPT_COUNT, job->type->options) && !(levels && strpbrk(levels, ",:"));
}

bool printing_options_read(const Job *job, BookOptions *options, GError **error) {
    Printing *printing = &options->printing;
    *printing = (Printing){.printer = (PrinterId)(job_choice(job, OPT_PRINTER, -1) + 1),
                           .stock = (Stock)job_choice(job, OPT_STOCK, STOCK_WHITE),
                           .is_booklet = job_has(job, OPT_BOOKLET),
                           .follows_count = follows_count(job),
                           .back_text = job_text(job, OPT_BACK_TEXT)};
    if (!resolve_binding(job, printing, error))
        return false;
    if (printing->is_booklet && !job_has(job, OPT_PAPER))
        paper_parse("a5", &options->paper);
    return read_colour(job, printing, error) && check_cover_options(job, options, error);
}
