#include "jobs/common/outputs.h"

#include "base/text.h"
#include "engine/kinds.h"
#include "jobs/common/events.h"
#include "report/text_grid.h"

#include <string.h>

enum { JSON_DIGITS = 12 };

bool outputs_is_list_name(const char *path) {
    return path_ends_in(path, (const char *const[]){"txt", "csv", "json", "jsonl", NULL});
}

bool outputs_refuse_picture(const char *path, GError **error) {
    return fail_option(error, FAIL_USAGE, "output",
                       "%s: this command draws no pictures. For a puzzle and its answer, use convert.", path);
}

static bool is_picture(OutputType type) {
    return type == OUTPUT_SVG || type == OUTPUT_PNG;
}

static bool type_of(const Job *job, const char *path, OutputType *type, GError **error) {
    static const struct {
        const char *ending;
        OutputType type;
    } endings[] = {{"txt", OUTPUT_TEXT},      {"json", OUTPUT_JSON}, {"jsonl", OUTPUT_JSON}, {"csv", OUTPUT_CSV},
                   {"xlsx", OUTPUT_WORKBOOK}, {"pdf", OUTPUT_PDF},   {"svg", OUTPUT_SVG},    {"png", OUTPUT_PNG}};
    bool draws_pictures = option_is_in(OPT_WIDTH, job->type->options);
    g_autofree char *ending = path_ending(path);
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        *type = endings[i].type;
        if (g_str_equal(ending, endings[i].ending))
            return draws_pictures || !is_picture(*type) || outputs_refuse_picture(path, error);
    }
    return fail_option(
        error, FAIL_USAGE, "output",
        draws_pictures ? MSG("%s: the ending must say what to write: .xlsx, .pdf, .svg, .png, .csv, .txt or .jsonl.")
                       : MSG("%s: the ending must say what to write: .xlsx, .pdf, .csv, .txt or .jsonl."),
        path);
}

static void add_destination(Outputs *outputs, OutputType type, AtomicFile *file) {
    outputs->destinations[outputs->count++] =
        (Destination){.type = type, .file = file, .csv = {.stream = file ? file->stream : NULL}};
    outputs->types |= 1U << type;
}

static bool add_file(Outputs *outputs, const char *path, OutputType type, GError **error) {
    if (is_picture(type)) {
        outputs->destinations[outputs->count++] =
            (Destination){.type = type, .path = path, .pictures = atomic_files_new()};
        outputs->types |= 1U << type;
        return true;
    }
    /* A preview only borrows the PDFs' names. */
    if ((type == OUTPUT_PDF || type == OUTPUT_COVER) && job_has(outputs->job, OPT_PREVIEW)) {
        outputs->types |= 1U << type;
        return true;
    }
    AtomicFile *file = atomic_file_begin(&outputs->job->storage, path, error);
    if (!file)
        return false;
    if (type == OUTPUT_CSV && job_has(outputs->job, OPT_BOM))
        fputs(BYTE_ORDER_MARK, file->stream);
    add_destination(outputs, type, file);
    return true;
}

static bool add_files(Outputs *outputs, const GPtrArray *paths, GError **error) {
    const char *cover = job_text(outputs->job, OPT_COVER);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        for (guint later = i + 1; later < paths->len; later++)
            if (g_str_equal(path, paths->pdata[later]))
                return fail_option(error, FAIL_USAGE, "output", "‹output› %s is given twice. Keep one.", path);
        if (g_strcmp0(path, cover) == 0)
            return fail_option(error, FAIL_USAGE, "cover", "‹cover› and ‹output› both name %s. Give each its own.",
                               path);
        OutputType type;
        if (!type_of(outputs->job, path, &type, error) || !add_file(outputs, path, type, error))
            return false;
    }
    return !cover || add_file(outputs, cover, OUTPUT_COVER, error);
}

bool outputs_open(Outputs *outputs, Job *job, const GPtrArray *paths, ResultsRule rule, GError **error) {
    *outputs = (Outputs){.job = job,
                         .destinations = g_new(Destination, paths->len + 2),
                         .is_pretty = job_has(job, OPT_PRETTY),
                         .line = g_string_new("")};
    if (!job_has(job, OPT_OUTPUT) && !job_has(job, OPT_COVER) && !job_has(job, OPT_FEEDBACK) &&
        !job_forbid(job, OPTION_LIST(OPT_FORCE), "‹%s› applies only with ‹output›.", error))
        return false;
    if (!add_files(outputs, paths, error))
        return false;
    if (!outputs_have(outputs, OUTPUT_CSV) &&
        !job_forbid(job, OPTION_LIST(OPT_BOM), "‹%s› applies only to CSV: add ‹output› list.csv.", error))
        return false;
    if (job_has(job, OPT_JSON))
        add_destination(outputs, OUTPUT_JSON, NULL);
    else if (rule == RESULTS_ALWAYS || !outputs->types)
        add_destination(outputs, OUTPUT_TEXT, NULL);
    return outputs_have(outputs, OUTPUT_TEXT) ||
           job_forbid(job, OPTION_LIST(OPT_PRETTY), "‹%s› applies only to text.", error);
}

void outputs_clear(Outputs *outputs) {
    for (guint i = 0; i < outputs->count; i++) {
        atomic_file_free(outputs->destinations[i].file);
        json_decref(outputs->destinations[i].csv.first);
        g_free(outputs->destinations[i].contents);
        g_clear_pointer(&outputs->destinations[i].pictures, g_ptr_array_unref);
    }
    g_free(outputs->destinations);
    if (outputs->line)
        g_string_free(outputs->line, TRUE);
}

static bool write_to(const Outputs *outputs, const Destination *destination, const char *text, size_t length) {
    if (destination->file)
        return fwrite(text, 1, length, destination->file->stream) == length && !job_is_cancelled(outputs->job);
    return !length || job_give_result(outputs->job, text, length);
}

static bool write_to_all(const Outputs *outputs, OutputType type, const char *text, size_t length) {
    bool is_sound = true;
    for (guint i = 0; i < outputs->count; i++)
        if (outputs->destinations[i].type == type)
            is_sound &= write_to(outputs, &outputs->destinations[i], text, length);
    return is_sound;
}

static bool write_line_to_all(Outputs *outputs, OutputType type, const char *line) {
    /* The name of a file may hold a line end. */
    g_string_assign(outputs->line, line);
    for (char *end = outputs->line->str; (end = strchr(end, '\n'));)
        *end = ' ';
    g_string_append_c(outputs->line, '\n');
    return write_to_all(outputs, type, outputs->line->str, outputs->line->len);
}

bool outputs_write_text(Outputs *outputs, const char *text, size_t length) {
    return write_to_all(outputs, OUTPUT_TEXT, text, length);
}

bool outputs_write_line(Outputs *outputs, const char *line) {
    return write_line_to_all(outputs, OUTPUT_TEXT, line);
}

bool outputs_want_drawings(const Outputs *outputs) {
    return outputs_have(outputs, OUTPUT_TEXT) && (outputs->is_pretty || outputs->job->on_grid);
}

static SheetdokuSquareStyle style_of(const DrawnSquare *square) {
    if (square->emphasis == EMPHASIS_NONE)
        return square->is_given ? SHEETDOKU_GIVEN : SHEETDOKU_PLAIN;
    return square->emphasis == EMPHASIS_FOCUS ? SHEETDOKU_IN_FOCUS : SHEETDOKU_FAULTY;
}

static bool give_grid(Job *job, const char *text, const GArray *placed) {
    SheetdokuSquare squares[MAX_SQUARES];
    for (guint i = 0; i < placed->len; i++) {
        const TextSquare *square = &g_array_index(placed, TextSquare, i);
        squares[i] = (SheetdokuSquare){square->offset, square->length, style_of(square->square)};
    }
    return job_give_grid(job, &(SheetdokuGrid){text, squares, placed->len});
}

bool outputs_write_drawing(Outputs *outputs, const Drawing *drawing) {
    g_autoptr(GString) text = g_string_new("");
    g_autoptr(GArray) squares = g_array_new(FALSE, FALSE, sizeof(TextSquare));
    text_grid_append(text, drawing, outputs->job->on_grid ? squares : NULL);
    g_string_append_c(text, '\n');
    bool is_sound = true;
    for (guint i = 0; i < outputs->count; i++) {
        const Destination *destination = &outputs->destinations[i];
        if (destination->type != OUTPUT_TEXT)
            continue;
        if (!destination->file && outputs->job->on_grid)
            is_sound &= give_grid(outputs->job, text->str, squares);
        else if (outputs->is_pretty)
            is_sound &= write_to(outputs, destination, text->str, text->len);
    }
    return is_sound;
}

bool outputs_write_grid(Outputs *outputs, const Grid *grid, const Grid *givens) {
    if (outputs->is_pretty) {
        Drawing drawing;
        SquareSet conflicts = kind_of(grid)->conflicts(grid);
        drawing_init(&drawing, givens, grid, symbols_usual(grid->shape));
        drawing_emphasise(&drawing, &conflicts, EMPHASIS_FAULT);
        return outputs_write_drawing(outputs, &drawing);
    }
    char line[MAX_LINE + 1];
    size_t length = (size_t)grid_to_line(grid, line);
    line[length++] = '\n';
    line[length] = '\0';
    return outputs_write_text(outputs, line, length);
}

bool outputs_write_record_as(Outputs *outputs, OutputType type, json_t *record) {
    if (!outputs_have(outputs, type))
        return true;
    if (type == OUTPUT_JSON) {
        char *text = json_dumps(record, JSON_REAL_PRECISION(JSON_DIGITS));
        bool is_written = write_line_to_all(outputs, OUTPUT_JSON, text);
        free(text);
        return is_written;
    }
    bool is_sound = true;
    for (guint i = 0; i < outputs->count; i++) {
        Destination *destination = &outputs->destinations[i];
        if (destination->type == OUTPUT_CSV) {
            csv_out_row(&destination->csv, record);
            is_sound &= !ferror(destination->file->stream);
        }
    }
    return is_sound;
}

bool outputs_write_record(Outputs *outputs, json_t *record) {
    return outputs_write_record_as(outputs, OUTPUT_CSV, record) &&
           outputs_write_record_as(outputs, OUTPUT_JSON, record);
}

char *outputs_puzzle_count(long count) {
    return g_strdup_printf(MSG_PLURAL("%ld puzzle", "%ld puzzles", count), count);
}

static bool commit_pictures(Job *job, const Destination *destination, GError **error) {
    const GPtrArray *files = destination->pictures;
    for (guint i = 0; i < files->len; i++)
        if (!atomic_file_commit(files->pdata[i], error))
            return false;
    const AtomicFile *first = files->pdata[0];
    const AtomicFile *last = files->pdata[files->len - 1];
    if (first == last)
        job_say(job, SHEETDOKU_NOTE_WROTE, NULL, "Wrote %s: %s.", first->path, destination->contents);
    else
        job_say(job, SHEETDOKU_NOTE_WROTE,
                NULL, /* TRANSLATORS: the first and the last of a run of files, and what they hold. */
                files->len > 2 ? MSG("Wrote %s to %s: %s.") : MSG("Wrote %s and %s: %s."), first->path, last->path,
                destination->contents);
    return true;
}

bool outputs_commit(Outputs *outputs, const char *contents, GError **error) {
    Job *job = outputs->job;
    for (guint i = 0; i < outputs->count; i++)
        if (outputs->destinations[i].file && !atomic_file_finish(outputs->destinations[i].file, error))
            return false;
    if (!job_give_progress(job, SHEETDOKU_SAVING, 1))
        return storage_check_cancelled(&job->storage, error);
    for (guint i = 0; i < outputs->count; i++) {
        AtomicFile *file = outputs->destinations[i].file;
        const char *own = outputs->destinations[i].contents;
        if (outputs->destinations[i].pictures && !commit_pictures(job, &outputs->destinations[i], error))
            return false;
        if (file && !atomic_file_commit(file, error))
            return false;
        if (file)
            /* TRANSLATORS: a file, and what it holds, such as "12 puzzles" or "the hint". */
            job_say(job, SHEETDOKU_NOTE_WROTE, NULL, "Wrote %s: %s.", file->path, own ? own : contents);
    }
    return true;
}
