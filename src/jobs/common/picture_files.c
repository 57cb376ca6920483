#include "jobs/common/picture_files.h"

#include "base/string_pool.h"
#include "jobs/common/events.h"
#include "print/picture.h"

#include <math.h>
#include <string.h>

#define NARROWEST (10 * MILLIMETRE)

enum { MOST_PICTURED_PUZZLES = 2000, USUAL_DPI = 300 };

/* The files of one ‹output›. */
typedef struct {
    Job *job;
    const Destination *destination;
    const BookOptions *options;
    guint count; /* of puzzles */
} PictureSeries;

/* 0 if it is not set, or is no length. */
static double width_of(const Job *job) {
    if (!job_has(job, OPT_WIDTH))
        return 0;
    g_autofree char *text = g_strdelimit(g_strdup(job_text(job, OPT_WIDTH)), ",", '.');
    char *unit;
    double number = g_ascii_strtod(text, &unit);
    return number * paper_points_in_unit(g_strstrip(unit));
}

static PictureSize size_of(const Job *job, OutputType type) {
    return (PictureSize){type == OUTPUT_SVG ? PICTURE_SVG : PICTURE_PNG, width_of(job),
                         job_number(job, OPT_DPI, USUAL_DPI)};
}

bool picture_files_check_options(const Outputs *outputs, GError **error) {
    const Job *job = outputs->job;
    if (!outputs_have_pictures(outputs))
        return job_forbid(job, OPTION_LIST(PICTURE_OPTIONS), "‹%s› applies only to a picture: add ‹output› grid.png.",
                          error);
    double width = width_of(job);
    if (job_has(job, OPT_WIDTH) && !(width >= NARROWEST && width <= LONGEST_PAPER_SIDE))
        return fail_option(error, FAIL_USAGE, "width",
                           "‹width› takes a length from 10mm to 48in, with its unit, such as 90mm, 9cm or 3.5in; not "
                           "\"%s\".",
                           job_text(job, OPT_WIDTH));
    return outputs_have(outputs, OUTPUT_PNG) ||
           job_forbid(job, OPTION_LIST(OPT_DPI), "‹%s› applies only to a PNG: an SVG is sharp at any size.", error);
}

bool picture_files_check_room(const Outputs *outputs, long count, Shape shape, GError **error) {
    if (outputs_have_pictures(outputs) && count > MOST_PICTURED_PUZZLES)
        return fail_option(error, FAIL_LIMIT, "output",
                           "one run draws pictures of at most %d puzzles. Make them in several.",
                           MOST_PICTURED_PUZZLES);
    return !outputs_have(outputs, OUTPUT_PNG) || picture_check(size_of(outputs->job, OUTPUT_PNG), shape, error);
}

/* grid.svg gives grid-7-answer.svg, where 7 is the number that a book would print. */
static char *name_picture(const PictureSeries *series, guint puzzle, bool is_answer) {
    const char *path = series->destination->path;
    const char *ending = strrchr(path, '.');
    GString *name = g_string_new_len(path, ending - path);
    if (series->count > 1 || series->job->is_decided[OPT_START_NUMBER])
        g_string_append_printf(name, "-%d", book_number(series->options, puzzle));
    g_string_append(name, is_answer ? "-answer" : "");
    return g_string_free(g_string_append(name, ending), FALSE);
}

static bool check_name(const PictureSeries *series, guint puzzle, bool is_answer, GHashTable *names, GError **error) {
    char *name = name_picture(series, puzzle, is_answer);
    if (!g_hash_table_add(names, name))
        return fail_option(
            error, FAIL_USAGE, "output",
            series->options->numbers
                ? MSG("two pictures would both be named %s. Number the puzzles afresh with ‹start-number›.")
                : MSG("two pictures would both be named %s. Give each ‹output› a name of its own."),
            name);
    g_autoptr(AtomicFile) trial = atomic_file_begin(&series->job->storage, name, error);
    return trial != NULL;
}

bool picture_files_check_names(const Outputs *outputs, guint count, const BookOptions *options, GError **error) {
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < outputs->count; i++) {
        PictureSeries series = {outputs->job, &outputs->destinations[i], options, count};
        for (guint puzzle = 0; series.destination->pictures && puzzle < count; puzzle++)
            if (!check_name(&series, puzzle, false, names, error) ||
                (options->has_answers && !check_name(&series, puzzle, true, names, error)))
                return false;
    }
    return true;
}

static const Symbols *symbols_of(const BookOptions *options, guint puzzle, Shape shape) {
    guint end = 0;
    for (guint i = 0; options->chapters && i < options->chapters->len; i++) {
        const Chapter *chapter = &g_array_index(options->chapters, Chapter, i);
        end += chapter->count;
        if (puzzle < end)
            return chapter->symbols ? chapter->symbols : book_symbols(options, shape);
    }
    return book_symbols(options, shape);
}

static void draw_puzzle(const PictureSeries *series, const GArray *puzzles, guint puzzle, bool is_answer,
                        Drawing *drawing) {
    const Analysis *analysis = &g_array_index(puzzles, Analysis, puzzle);
    drawing_init(drawing, &analysis->givens, is_answer ? &analysis->solution : &analysis->givens,
                 symbols_of(series->options, puzzle, analysis->givens.shape));
}

static bool write_picture(const PictureSeries *series, const GArray *puzzles, guint puzzle, bool is_answer,
                          GError **error) {
    g_autofree char *name = name_picture(series, puzzle, is_answer);
    AtomicFile *file = atomic_file_begin(&series->job->storage, name, error);
    if (!file)
        return false;
    g_ptr_array_add(series->destination->pictures, file);
    Drawing drawing;
    draw_puzzle(series, puzzles, puzzle, is_answer, &drawing);
    return picture_write(&drawing, size_of(series->job, series->destination->type), series->options, file, error) &&
           atomic_file_finish(file, error);
}

static bool write_series(const PictureSeries *series, const GArray *puzzles, GError **error) {
    for (guint puzzle = 0; puzzle < puzzles->len; puzzle++) {
        job_give_progress(series->job, SHEETDOKU_SAVING, (double)puzzle / puzzles->len);
        if (!write_picture(series, puzzles, puzzle, false, error) ||
            (series->options->has_answers && !write_picture(series, puzzles, puzzle, true, error)))
            return false;
    }
    return true;
}

static char *describe_contents(const PictureSeries *series, const GArray *puzzles) {
    PictureSize size = size_of(series->job, series->destination->type);
    Shape shape = g_array_index(puzzles, Analysis, 0).givens.shape;
    bool is_one_width = true;
    for (guint i = 1; i < puzzles->len; i++)
        is_one_width &=
            picture_width(size, g_array_index(puzzles, Analysis, i).givens.shape) == picture_width(size, shape);
    g_autoptr(StringPool) pool = pool_new();
    long count = (long)puzzles->len;
    const char *contents = pool_printf(
        pool,
        series->options->has_answers ? MSG_PLURAL("%ld puzzle and its answer", "%ld puzzles and their answers", count)
                                     : MSG_PLURAL("%ld puzzle", "%ld puzzles", count),
        count);
    if (is_one_width)
        /* TRANSLATORS: "3 puzzles", and the width of their pictures. */
        contents = pool_printf(pool, MSG("%s, %.0f mm wide"), contents, picture_width(size, shape) / MILLIMETRE);
    /* TRANSLATORS: "3 puzzles, 90 mm wide", and the pixels to the inch. */
    return size.format == PICTURE_PNG ? g_strdup_printf(MSG("%s, at %d dpi"), contents, size.dpi) : g_strdup(contents);
}

static void report_small_type(const PictureSeries *series, const GArray *puzzles) {
    double smallest = SMALLEST_TYPE;
    for (guint puzzle = 0; puzzle < puzzles->len; puzzle++) {
        Drawing drawing;
        draw_puzzle(series, puzzles, puzzle, false, &drawing);
        smallest = fmin(smallest, picture_smallest_type(size_of(series->job, series->destination->type), &drawing));
    }
    if (smallest < SMALLEST_TYPE)
        job_say(series->job, SHEETDOKU_NOTE_CHOICE, "width",
                "%s: at this width some type is under %.0f pt, which is hard to read in print. Raise ‹width›.",
                series->destination->path, SMALLEST_TYPE);
}

/* An earlier run's answer would pass for that of the new puzzle. */
static void report_stale_answer(const PictureSeries *series) {
    for (guint puzzle = 0; !series->options->has_answers && puzzle < series->count; puzzle++) {
        g_autofree char *name = name_picture(series, puzzle, true);
        if (!series->job->storage.take_file && g_file_test(name, G_FILE_TEST_EXISTS)) {
            job_say(series->job, SHEETDOKU_NOTE_CHOICE, "no-answers",
                    "%s is left from an earlier run, and may be the answer to another puzzle.", name);
            return;
        }
    }
}

bool picture_files_write(Outputs *outputs, const GArray *puzzles, const BookOptions *options, GError **error) {
    if (!picture_files_check_names(outputs, puzzles->len, options, error))
        return false;
    for (guint i = 0; i < outputs->count; i++) {
        Destination *destination = &outputs->destinations[i];
        PictureSeries series = {outputs->job, destination, options, puzzles->len};
        if (!destination->pictures)
            continue;
        if (!write_series(&series, puzzles, error))
            return false;
        destination->contents = describe_contents(&series, puzzles);
        report_small_type(&series, puzzles);
        report_stale_answer(&series);
    }
    return true;
}
