#include "cli/output.h"

#include "cli/arguments.h"
#include "cli/console.h"
#include "cli/progress.h"

#include <string.h>
#include <unistd.h>

static bool format_of(const char *path, Format *format, GError **error) {
    static const struct {
        const char *ending;
        Format format;
    } endings[] = {{"txt", FORMAT_TEXT}, {"json", FORMAT_JSON},     {"jsonl", FORMAT_JSON},
                   {"csv", FORMAT_CSV},  {"xlsx", FORMAT_WORKBOOK}, {"pdf", FORMAT_PDF}};
    g_autofree char *ending = path_ending(path);
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        *format = endings[i].format;
        if (g_str_equal(ending, endings[i].ending))
            return true;
    }
    return fail(error, FAIL_USAGE, "%s: the ending must say what to write: .xlsx, .pdf, .csv, .txt or .jsonl.", path);
}

static void add(Output *output, Format format, AtomicFile *draft) {
    Destination destination = {
        format, draft, {.stream = draft ? draft->stream : stdout}, !draft && isatty(STDOUT_FILENO)};
    g_array_append_val(output->destinations, destination);
    output->formats |= 1U << format;
}

bool output_open(Output *output, const Arguments *arguments, char **paths, bool always_prints, GError **error) {
    *output = (Output){g_array_new(FALSE, FALSE, sizeof(Destination)), arguments->switches[OPT_PRETTY], 0};
    if (!argument_given(arguments, OPT_OUTPUT) && !arguments_forbid(arguments, WITH(OPT_FORCE), "with -o", error))
        return false;
    for (char **path = paths; path && *path; path++) {
        Format format;
        if (g_strv_contains((const char *const *)path + 1, *path))
            return fail(error, FAIL_USAGE, "-o %s is given twice. Keep one.", *path);
        AtomicFile *draft = format_of(*path, &format, error) ? atomic_file_begin(&job_storage, *path, error) : NULL;
        if (!draft)
            return false;
        add(output, format, draft);
    }
    if (arguments->switches[OPT_JSON])
        add(output, FORMAT_JSON, NULL);
    else if (always_prints || !output->destinations->len)
        add(output, FORMAT_TEXT, NULL);
    return output_has(output, FORMAT_TEXT) || arguments_forbid(arguments, WITH(OPT_PRETTY), "to text", error);
}

void output_clear(Output *output) {
    for (guint i = 0; output->destinations && i < output->destinations->len; i++) {
        Destination *destination = &g_array_index(output->destinations, Destination, i);
        atomic_file_free(destination->draft);
        json_decref(destination->csv.first);
    }
    if (output->destinations)
        g_array_unref(output->destinations);
}

bool output_text(Output *output, const char *text, size_t length) {
    bool is_sound = true;
    for (guint i = 0; i < output->destinations->len; i++) {
        const Destination *destination = &g_array_index(output->destinations, Destination, i);
        if (destination->format != FORMAT_TEXT)
            continue;
        if (destination->is_terminal)
            progress_hide();
        is_sound &= fwrite(text, 1, length, destination->csv.stream) == length;
    }
    return is_sound;
}

bool output_line(Output *output, const char *line) {
    return output_text(output, line, strlen(line)) && output_text(output, "\n", 1);
}

bool output_drawing(Output *output, const Grid *grid, Highlights highlights) {
    bool is_sound = true;
    for (guint i = 0; i < output->destinations->len; i++) {
        const Destination *destination = &g_array_index(output->destinations, Destination, i);
        if (destination->format != FORMAT_TEXT || !(output->is_pretty || destination->is_terminal))
            continue;
        g_autoptr(GString) drawing = g_string_new("");
        Drawing drawn;
        drawing_init(&drawn, highlights.givens, grid, symbols_usual(grid->shape));
        drawing_emphasise(&drawn, &highlights.focus, EMPHASIS_FOCUS);
        drawing_emphasise(&drawn, &highlights.faults, EMPHASIS_FAULT);
        text_grid_append(drawing, &drawn, NULL);
        if (destination->is_terminal)
            progress_hide();
        is_sound &= fprintf(destination->csv.stream, "%s\n", drawing->str) > 0;
    }
    return is_sound;
}

bool output_record(Output *output, json_t *record) {
    return output_record_as(output, FORMAT_CSV, record) && output_record_as(output, FORMAT_JSON, record);
}

bool output_record_as(Output *output, Format format, json_t *record) {
    bool is_sound = true;
    for (guint i = 0; i < output->destinations->len; i++) {
        Destination *destination = &g_array_index(output->destinations, Destination, i);
        if (destination->format != format)
            continue;
        if (destination->is_terminal)
            progress_hide();
        if (format == FORMAT_CSV)
            csv_out_row(&destination->csv, record);
        if (format == FORMAT_JSON) {
            char *text = json_dumps(record, JSON_REAL_PRECISION(12));
            fprintf(destination->csv.stream, "%s\n", text);
            free(text);
        }
        is_sound &= !ferror(destination->csv.stream);
    }
    return is_sound;
}

bool output_commit(Output *output, const char *contents, GError **error) {
    const Destination *list = (Destination *)(void *)output->destinations->data;
    for (guint i = 0; i < output->destinations->len; i++) {
        if (list[i].draft ? !atomic_file_finish(list[i].draft, error) : fflush(stdout) != 0 || ferror(stdout))
            return fail(error, FAIL_USAGE, OUTPUT_FAILURE);
    }
    for (guint i = 0; i < output->destinations->len; i++) {
        if (list[i].draft && !atomic_file_commit(list[i].draft, error))
            return false;
        if (list[i].draft)
            console_say(EXIT_FINE, "Wrote %s: %s.", list[i].draft->path, contents);
    }
    return true;
}

bool output_only_lists(const Output *output, GError **error) {
    return output->formats < 1U << FORMAT_WORKBOOK ||
           fail(error, FAIL_USAGE, "this command writes a list: -o must end in .txt, .csv or .jsonl.");
}
