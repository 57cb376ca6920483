#include "cli/book_options.h"

#include "cli/arguments.h"
#include "cli/console.h"

enum { LONGEST_TITLE = 300 };

static bool read_text(const Arguments *arguments, OptionId id, const char **text, GError **error) {
    *text = argument_text(arguments, id);
    return !*text || (**text && g_utf8_strlen(*text, -1) <= LONGEST_TITLE) ||
           fail(error, FAIL_USAGE, "--%s takes 1 to %d characters.", option_specs[id].name, LONGEST_TITLE);
}

bool book_options_read(const Arguments *arguments, BookOptions *options, SymbolSet **symbols, GError **error) {
    *options = (BookOptions){.words = &job_words,
                             .start_number = 1,
                             .is_large_print = arguments->switches[OPT_LARGE_PRINT],
                             .is_plain = arguments->switches[OPT_PLAIN],
                             .has_answers = !arguments->switches[OPT_NO_ANSWERS]};
    int layout = 0;
    int per_page = -1;
    const char *paper = argument_text(arguments, OPT_PAPER);
    if (!paper_parse(paper ? paper : "a4", &options->paper))
        return fail(error, FAIL_USAGE,
                    "--paper takes a4, a5, letter, legal, or a size from 2 to 48 inches such as 6x9in or 148x210mm; "
                    "not \"%s\".",
                    paper);
    if (!argument_choice(arguments, OPT_LAYOUT, &layout, error) ||
        !argument_choice(arguments, OPT_PER_PAGE, &per_page, error) ||
        !argument_number(arguments, OPT_START_NUMBER, 1, 100000000, &options->start_number, error) ||
        !read_text(arguments, OPT_TITLE, &options->title, error) ||
        !read_text(arguments, OPT_AUTHOR, &options->author, error) || !argument_symbols(arguments, symbols, error))
        return false;
    options->symbols = *symbols ? &(*symbols)->symbols : NULL;
    options->per_page = per_page < 0 ? 0 : option_specs[OPT_PER_PAGE].choices[per_page][0] - '0';
    options->is_for_play = layout == 1;
    options->has_chapters = options->title != NULL;
    return (options->title || arguments_forbid(arguments, WITH(OPT_AUTHOR), "with --title", error)) &&
           (!options->is_for_play || arguments_forbid(arguments, WITH(OPT_PLAIN), "to --layout book", error));
}

void book_options_tell_paper(const BookOptions *options) {
    if (!options->paper.code)
        console_say(EXIT_FINE, "A workbook cannot have %s paper, so it has the nearest: %s.", options->paper.name,
                    paper_for_workbook(options->paper).name);
}
