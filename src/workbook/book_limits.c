#include "workbook/book_limits.h"

#include "formats/zip/package.h"
#include "workbook/book_workbook.h"

#include <math.h>

enum {
    MOST_THAT_SURELY_FIT = 10000,
    TRIAL_PUZZLES = 180, /* they fill their last page, however many stand on one */
    ROUNDED_TO = 1000,
};

/* A whole book's cells have longer row numbers than the trial's. */
#define GROWTH_OF_ADDRESSES 1.05

static GArray *evenly_spaced_sample(const GArray *puzzles) {
    GArray *sample = g_array_sized_new(FALSE, FALSE, sizeof(Analysis), TRIAL_PUZZLES);
    for (guint i = 0; i < TRIAL_PUZZLES; i++)
        g_array_append_vals(sample, &g_array_index(puzzles, Analysis, i * puzzles->len / TRIAL_PUZZLES), 1);
    return sample;
}

static double pages_per_puzzle(const BookPlan *plan) {
    double pages = 0;
    for (guint i = 0; i < plan->sections->len; i++) {
        const Section *section = book_plan_section(plan, i);
        pages += (double)section->count / arrangement_count(&section->arrangement);
    }
    return pages / plan->puzzles->len;
}

static bool measure_bytes_per_puzzle(const GArray *sample, const BookOptions *options, const AtomicFile *output,
                                     double *bytes, GError **error) {
    g_autoptr(AtomicFile) trial = atomic_file_begin(output->storage, output->path, error);
    if (!trial || !book_workbook_write(sample, options, trial, error))
        return false;
    g_autoptr(Input) input = input_from_file(trial->stream);
    g_autoptr(Package) package = package_open(input, error);
    if (package)
        *bytes = (double)package_unpacked_size(package) / sample->len * GROWTH_OF_ADDRESSES;
    return package != NULL;
}

bool book_limits_check(const GArray *puzzles, long count, const BookOptions *options, const AtomicFile *output,
                       GError **error) {
    if (count <= MOST_THAT_SURELY_FIT)
        return true;
    g_autoptr(GArray) sample = evenly_spaced_sample(puzzles);
    BookOptions of_sample = *options;
    of_sample.chapters = NULL;
    of_sample.numbers = NULL;
    BookOptions on_its_paper = of_sample;
    g_autoptr(BookPlan) plan = book_workbook_plan(sample, &on_its_paper, error);
    double bytes = 0;
    if (!plan || !measure_bytes_per_puzzle(sample, &of_sample, output, &bytes, error))
        return false;
    double most_by_pages = MOST_WORKBOOK_PAGES / pages_per_puzzle(plan);
    double most_by_size = (double)MAX_UNPACKED_BYTES / bytes;
    double most = fmin(most_by_pages, most_by_size);
    if ((double)count <= most)
        return true;
    const char *format =
        most_by_pages < most_by_size
            /* TRANSLATORS: a file's name; then two numbers of puzzles, both in the thousands. */
            ? MSG("%s: a workbook of %ld such puzzles would pass the limit of 32,767 pages. It holds about %ld: make "
                  "several books, or write a PDF or a list.")
            /* TRANSLATORS: a file's name; then two numbers of puzzles, both in the thousands. */
            : MSG("%s: a workbook of %ld such puzzles would unpack to more than the limit of 1 GiB. It holds about "
                  "%ld: make several books, or write a PDF or a list.");
    return fail_option(error, FAIL_LIMIT, "output", format, output->path, count, (long)most / ROUNDED_TO * ROUNDED_TO);
}
