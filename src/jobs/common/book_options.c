#include "jobs/common/book_options.h"

#include "book/isbn.h"
#include "jobs/common/events.h"
#include "jobs/common/printing_options.h"

enum { LONGEST_TITLE = 300, LONGEST_INSTRUCTIONS = 600 };

/* As ‹layout› lists them. */
enum { BOOK_AS_PAGES, BOOK_AS_PLAY_SHEETS };

static bool check_length(const Job *job, OptionId id, GError **error) {
    const char *text = job_text(job, id);
    const char *name = option_table[id].name;
    int longest = id == OPT_INSTRUCTIONS ? LONGEST_INSTRUCTIONS : LONGEST_TITLE;
    return !text || (*text && g_utf8_strlen(text, -1) <= longest) ||
           fail_option(error, FAIL_USAGE, name, "‹%s› takes 1 to %d characters.", name, longest);
}

static bool read_paper(const Job *job, PaperSize *paper, GError **error) {
    const char *text = job_has(job, OPT_PAPER) ? job_text(job, OPT_PAPER) : "a4";
    return paper_parse(text, paper) ||
           fail_option(error, FAIL_USAGE, "paper",
                       /* TRANSLATORS: leave the names and sizes of paper as they are: they are typed so. */
                       "‹paper› takes a4, a5, letter, legal, or a size from 2 to 48 inches such as 6x9in or "
                       "148x210mm; not \"%s\".",
                       text);
}

static bool read_first_day(const Job *job, guint32 *first_day, GError **error) {
    enum { EARLIEST_YEAR = 1900, LATEST_YEAR = 2999 };
    const char *text = job_text(job, OPT_DATES);
    if (!text)
        return true;
    /* Only this order means the same day in every country. */
    bool has_form = g_regex_match_simple("^[0-9]{4}-[0-9]{2}-[0-9]{2}\\z", text, 0, 0);
    g_autofree char *midnight = g_strconcat(text, "T00:00:00Z", NULL);
    g_autoptr(GDateTime) moment = has_form ? g_date_time_new_from_iso8601(midnight, NULL) : NULL;
    if (!moment || g_date_time_get_year(moment) < EARLIEST_YEAR || g_date_time_get_year(moment) > LATEST_YEAR)
        return fail_option(error, FAIL_USAGE, "dates",
                           "‹dates› takes the first day as year-month-day, such as 2027-01-31; not \"%s\".", text);
    GDate day;
    g_date_clear(&day, 1);
    g_date_set_dmy(&day, (GDateDay)g_date_time_get_day_of_month(moment), (GDateMonth)g_date_time_get_month(moment),
                   (GDateYear)g_date_time_get_year(moment));
    *first_day = g_date_get_julian(&day);
    return true;
}

static bool check_isbn(const char *isbn, GError **error) {
    const char *fault = isbn ? isbn_fault(isbn) : NULL;
    /* TRANSLATORS: what was typed, and a sentence on what is wrong with it. */
    return !fault || fail_option(error, FAIL_USAGE, "isbn", "‹isbn› cannot be \"%s\": %s", isbn, fault);
}

static bool check_options_agree(const Job *job, const BookOptions *options, GError **error) {
    const OptionId *for_titled = OPTION_LIST(OPT_AUTHOR, OPT_SUBTITLE, OPT_ISBN, OPT_YEAR, OPT_INTRODUCTION, OPT_LOGO);
    return (options->title || job_forbid(job, for_titled, "‹%s› applies only with ‹title›.", error)) &&
           (options->author || job_forbid(job, OPTION_LIST(OPT_YEAR), "‹%s› applies only with ‹author›.", error)) &&
           (options->has_answers ||
            job_forbid(job, OPTION_LIST(OPT_ANSWERS_PER_PAGE), "‹%s› applies only without ‹no-answers›.", error)) &&
           (!options->is_for_play ||
            job_forbid(job, OPTION_LIST(OPT_PLAIN), "‹%s› applies only to ‹layout› book.", error));
}

static int this_year(void) {
    g_autoptr(GDateTime) today = g_date_time_new_now_local();
    return g_date_time_get_year(today);
}

bool book_options_read(const Job *job, BookOptions *options, GError **error) {
    const char *per_page = job_text(job, OPT_PER_PAGE);
    *options = (BookOptions){.words = &job->words,
                             .per_page = per_page ? (int)g_ascii_strtoll(per_page, NULL, 10) : 0,
                             .start_number = job_number(job, OPT_START_NUMBER, 1),
                             .title = job_text(job, OPT_TITLE),
                             .author = job_text(job, OPT_AUTHOR),
                             .subtitle = job_text(job, OPT_SUBTITLE),
                             .isbn = job_text(job, OPT_ISBN),
                             .instructions = job_text(job, OPT_INSTRUCTIONS),
                             .omits_tiles = job_has(job, OPT_NO_TILES),
                             .year = job_number(job, OPT_YEAR, this_year()),
                             .style = (BookStyle)job_choice(job, OPT_STYLE, STYLE_CLASSIC),
                             .answers_per_page = job_number(job, OPT_ANSWERS_PER_PAGE, 0),
                             .has_chapters = job_has(job, OPT_TITLE),
                             .is_large_print = job_has(job, OPT_LARGE_PRINT),
                             .is_plain = job_has(job, OPT_PLAIN),
                             .is_for_play = job_choice(job, OPT_LAYOUT, BOOK_AS_PAGES) == BOOK_AS_PLAY_SHEETS,
                             .has_answers = !job_has(job, OPT_NO_ANSWERS)};
    return read_paper(job, &options->paper, error) && check_length(job, OPT_TITLE, error) &&
           check_length(job, OPT_SUBTITLE, error) && check_length(job, OPT_AUTHOR, error) &&
           check_length(job, OPT_INSTRUCTIONS, error) && check_isbn(options->isbn, error) &&
           read_first_day(job, &options->first_day, error) && check_options_agree(job, options, error) &&
           printing_options_read(job, options, error);
}

void book_options_report_paper(Job *job, const BookOptions *options) {
    if (!options->paper.code)
        job_say(job, SHEETDOKU_NOTE_CHOICE, "paper", "A workbook cannot have %s paper, so it has the nearest: %s.",
                options->paper.name, paper_for_workbook(options->paper).name);
}
