#include "jobs/common/puzzle_sink.h"

#include "jobs/common/book_files.h"
#include "jobs/common/book_options.h"
#include "jobs/common/book_recipes.h"
#include "jobs/common/events.h"
#include "jobs/common/grid_options.h"
#include "jobs/common/picture_files.h"
#include "jobs/common/preview_puzzles.h"
#include "print/symbol.h"
#include "report/cell_edits.h"
#include "report/record.h"
#include "workbook/book_limits.h"
#include "workbook/play/play_book.h"

enum { LARGEST_BOOK = 100000 };

/* Of PAGE_OPTIONS, those that shape a book's pages, which neither a play sheet nor a picture has. */
#define TYPESETTING_OPTIONS                                                                                    \
    OPT_PER_PAGE, OPT_AUTHOR, OPT_LARGE_PRINT, OPT_SUBTITLE, OPT_ISBN, OPT_YEAR, OPT_INTRODUCTION, OPT_LOGO,   \
        OPT_ANSWERS_PER_PAGE, OPT_DATES, OPT_BOOKLET, OPT_PRINTER, OPT_STOCK, OPT_BACK_TEXT, OPT_COVER_COLOUR, \
        OPT_NO_TILES

static bool forbid_without_book(const Job *job, const OptionId *options, GError **error) {
    return job_forbid(job, options, "‹%s› applies only to a book: add ‹output› book.xlsx or ‹output› book.pdf.", error);
}

/* Books and pictures wait for the last puzzle, and take only sound ones. */
static bool keeps_puzzles(const PuzzleSink *sink) {
    return outputs_have_book(&sink->outputs) || outputs_have_pictures(&sink->outputs);
}

static bool is_printed(const PuzzleSink *sink) {
    return outputs_have_print(&sink->outputs) || outputs_have_pictures(&sink->outputs);
}

static bool check_options_of_lists(const Job *job, GError **error) {
    /* Files that are read may be in symbols too. */
    const OptionId *for_books = job->inputs->len ? OPTION_LIST(OPT_SKIP_FAULTY, PAGE_OPTIONS, OPT_STYLE, OPT_FONT)
                                                 : OPTION_LIST(PAGE_OPTIONS, LOOK_OPTIONS);
    return forbid_without_book(job, for_books, error);
}

/* A workbook of pages stores the settings that only a PDF shows, so it takes them all. */
static bool check_options_of_workbook(const PuzzleSink *sink, const Job *job, GError **error) {
    if (!sink->book.is_for_play || outputs_have_print(&sink->outputs))
        return true;
    return job_forbid(job, OPTION_LIST(TYPESETTING_OPTIONS), "‹%s› applies only to ‹layout› book.", error) &&
           (is_printed(sink) ||
            job_forbid(job, OPTION_LIST(OPT_STYLE, OPT_FONT), "‹%s› applies only to ‹layout› book.", error));
}

static bool check_options_apply(const PuzzleSink *sink, const Job *job, GError **error) {
    const Outputs *outputs = &sink->outputs;
    if (!picture_files_check_options(outputs, error))
        return false;
    if (outputs_have(outputs, OUTPUT_WORKBOOK))
        return check_options_of_workbook(sink, job, error);
    if (outputs_have_print(outputs))
        return job_forbid(job, OPTION_LIST(OPT_LAYOUT, OPT_PLAIN), "‹%s› applies only to a workbook.", error);
    if (outputs_have_pictures(outputs))
        return forbid_without_book(job, OPTION_LIST(OPT_LAYOUT, OPT_PLAIN, OPT_PAPER, OPT_TITLE, TYPESETTING_OPTIONS),
                                   error);
    return check_options_of_lists(job, error);
}

static bool read_assets(PuzzleSink *sink, Job *job, GError **error) {
    if (!keeps_puzzles(sink))
        return true;
    if (is_printed(sink) && !symbols_check_printable(sink->book.symbols, error))
        return false;
    return (!outputs_have_book(&sink->outputs) || book_assets_read_front(&sink->assets, job, &sink->book, error)) &&
           book_assets_read_font(&sink->assets, job, is_printed(sink), &sink->book, error);
}

bool puzzle_sink_open(PuzzleSink *sink, Job *job, GError **error) {
    *sink = (PuzzleSink){.puzzles = g_array_new(FALSE, FALSE, sizeof(Analysis)), .records = json_array()};
    if (!book_options_read(job, &sink->book, error) || !grid_options_symbols(job, &sink->symbols, error))
        return false;
    sink->book.symbols = sink->symbols ? &sink->symbols->symbols : NULL;
    return preview_read(job, &sink->preview, error) &&
           outputs_open(&sink->outputs, job, job->values[OPT_OUTPUT], RESULTS_UNLESS_FILES, error) &&
           check_options_apply(sink, job, error) && read_assets(sink, job, error);
}

void puzzle_sink_clear(PuzzleSink *sink) {
    outputs_clear(&sink->outputs);
    preview_free(sink->preview);
    book_assets_clear(&sink->assets);
    symbol_set_free(sink->symbols);
    json_decref(sink->records);
    g_clear_error(&sink->refusal);
    if (sink->puzzles)
        g_array_unref(sink->puzzles);
}

bool puzzle_sink_visit(const PuzzleSink *sink, GridVisitor visitor, GError **error) {
    visitor.symbols_are_for_book = keeps_puzzles(sink);
    return inputs_visit(sink->outputs.job, &visitor, error);
}

/* A preview's record is of the book, not of each puzzle. */
static bool wants_records(const PuzzleSink *sink) {
    return outputs_want_records(&sink->outputs) && !sink->preview;
}

unsigned puzzle_sink_wants(const PuzzleSink *sink) {
    if (wants_records(sink))
        return ANALYSIS_ALL;
    /* Enough to plan the book. The rest is worked out only for the pages that are drawn. */
    if (sink->preview)
        return sink->book.has_chapters ? ANALYSIS_LEVEL : ANALYSIS_SOLUTION;
    if (!keeps_puzzles(sink))
        return 0;
    return sink->book.title ? ANALYSIS_EFFORT : ANALYSIS_LEVEL;
}

static bool check_room(const PuzzleSink *sink, long count, Shape shape, GError **error) {
    if (!grid_options_check_symbols(sink->symbols, shape, error))
        return false;
    if (sink->book.is_for_play && count > MOST_PLAY_SHEETS)
        return fail_option(
            error, FAIL_LIMIT, "layout",
            "more than %d play sheets would take too long to open. Use ‹layout› book, which can be played too.",
            MOST_PLAY_SHEETS);
    if (outputs_have_book(&sink->outputs) && count > LARGEST_BOOK)
        return fail_option(
            error, FAIL_LIMIT, "output",
            "a book holds at most 100,000 puzzles. Make several, or write a list with ‹output› puzzles.txt.");
    return picture_files_check_room(&sink->outputs, count, shape, error);
}

bool puzzle_sink_expect(PuzzleSink *sink, long count, Shape shape, GError **error) {
    sink->expected = count;
    return check_room(sink, count, shape, error) &&
           picture_files_check_names(&sink->outputs, (guint)count, &sink->book, error);
}

/* Judges by the puzzles so far whether each workbook would hold so many. */
static bool check_workbooks_hold(const PuzzleSink *sink, long count, GError **error) {
    for (guint i = 0; i < sink->outputs.count; i++) {
        const Destination *destination = &sink->outputs.destinations[i];
        if (destination->type == OUTPUT_WORKBOOK &&
            !book_limits_check(sink->puzzles, count, &sink->book, destination->file, error))
            return false;
    }
    return true;
}

/* `record` may be NULL. */
static bool write_to_lists(PuzzleSink *sink, const Analysis *analysis, json_t *record) {
    bool writes_text = outputs_have(&sink->outputs, OUTPUT_TEXT) && !sink->has_own_text;
    if (writes_text && !outputs_write_grid(&sink->outputs, &analysis->givens, &analysis->givens))
        return false;
    return !record || outputs_write_record(&sink->outputs, record);
}

static json_t *record_of(const Job *job, const Analysis *analysis, const InputGrid *origin) {
    Shape shape = analysis->givens.shape;
    json_t *record = origin ? record_new(shape, origin->file, &origin->located) : record_new(shape, NULL, NULL);
    record_add_analysis(record, analysis);
    if (origin && job_has(job, OPT_EDITS))
        record_add_mask_edits(record, &origin->located, &analysis->givens);
    return record;
}

bool puzzle_sink_add(PuzzleSink *sink, const Analysis *analysis, const InputGrid *origin) {
    sink->count++;
    g_autoptr(json_t) record = wants_records(sink) ? record_of(sink->outputs.job, analysis, origin) : NULL;
    if (!keeps_puzzles(sink))
        return write_to_lists(sink, analysis, record);
    if (analysis->solutions != SOLUTIONS_UNIQUE)
        return true;
    g_array_append_val(sink->puzzles, *analysis);
    json_array_append(sink->records, record);
    long count = (long)sink->puzzles->len;
    return check_room(sink, count, analysis->givens.shape, &sink->refusal) &&
           (count > 1 || check_workbooks_hold(sink, sink->expected, &sink->refusal));
}

static int in_book_order(const void *a, const void *b, void *puzzles) {
    return book_order(&g_array_index((GArray *)puzzles, Analysis, *(const guint *)a),
                      &g_array_index((GArray *)puzzles, Analysis, *(const guint *)b));
}

/* Only a book with a title is sorted. Lists that are written beside a book have its puzzles in its order. */
static void sort_and_list(PuzzleSink *sink) {
    g_autoptr(GArray) indexes = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < sink->puzzles->len; i++)
        g_array_append_val(indexes, i);
    if (sink->book.title && !sink->book.chapters && !sink->book.numbers)
        g_array_sort_with_data(indexes, in_book_order, sink->puzzles);
    g_autoptr(GArray) unsorted = sink->puzzles;
    sink->puzzles = g_array_sized_new(FALSE, FALSE, sizeof(Analysis), indexes->len);
    for (guint i = 0; i < indexes->len; i++) {
        guint index = g_array_index(indexes, guint, i);
        const Analysis *analysis = &g_array_index(unsorted, Analysis, index);
        g_array_append_vals(sink->puzzles, analysis, 1);
        write_to_lists(sink, analysis, json_array_get(sink->records, index));
    }
}

static bool commit(PuzzleSink *sink, long count, GError **error) {
    g_autofree char *contents = outputs_puzzle_count(count);
    return outputs_commit(&sink->outputs, contents, error);
}

bool puzzle_sink_is_stopped_by_faults(const PuzzleSink *sink) {
    Job *job = sink->outputs.job;
    if (!job_has_had_trouble(job) || job_has(job, OPT_SKIP_FAULTY))
        return false;
    job_say(job, SHEETDOKU_FAULT_NOT_WRITTEN, "skip-faulty",
            "nothing was written, so that no faulty or incomplete book is printed. Mend the input, or add "
            "‹skip-faulty›.");
    return true;
}

static bool finish_books(PuzzleSink *sink, GError **error) {
    Job *job = sink->outputs.job;
    long count = (long)sink->puzzles->len;
    if (!count)
        return true;
    if (!storage_check_cancelled(&job->storage, error))
        return false;
    if (sink->refusal) {
        g_propagate_error(error, g_steal_pointer(&sink->refusal));
        return false;
    }
    if (puzzle_sink_is_stopped_by_faults(sink))
        return true;
    if (!sink->expected && !check_workbooks_hold(sink, count, error))
        return false;
    if (sink->preview)
        return preview_given_puzzles(sink->preview, sink->puzzles, &sink->book, error) &&
               preview_write(sink->preview, &sink->outputs, error);
    sort_and_list(sink);
    g_autoptr(BookRecipe) recipe = book_recipes_make(&sink->outputs, sink->puzzles, &sink->book);
    sink->book.recipe = recipe;
    if (!picture_files_write(&sink->outputs, sink->puzzles, &sink->book, error))
        return false;
    if (!outputs_have_book(&sink->outputs))
        return commit(sink, count, error);
    return book_files_write(&sink->outputs, sink->puzzles, &sink->book, error);
}

bool puzzle_sink_finish(PuzzleSink *sink, GError **error) {
    if (keeps_puzzles(sink))
        return finish_books(sink, error);
    return !sink->count || commit(sink, sink->count, error);
}

bool puzzle_sink_finish_seeded(PuzzleSink *sink, const Seed *seed, GError **error) {
    sink->book.seed = seed->text;
    if (!puzzle_sink_finish(sink, error))
        return false;
    if (sink->count)
        seed_report(sink->outputs.job, seed);
    return true;
}
