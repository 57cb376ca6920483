/* Where results go: standard output and the files named with -o. Files appear only when the whole job has succeeded. */
#pragma once

#include "base/atomic_file.h"
#include "cli/command.h"
#include "report/csv_out.h"
#include "report/text_grid.h"

typedef struct {
    const Grid *givens;
    SquareSet faults, focus;
} Highlights;

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_CSV, FORMAT_WORKBOOK, FORMAT_PDF } Format;

typedef struct {
    Format format;
    AtomicFile *draft; /* NULL for standard output */
    CsvOut csv;
    bool is_terminal;
} Destination;

typedef struct {
    GArray *destinations;
    bool is_pretty;   /* --pretty: grids are drawn wherever text goes, not only on a terminal */
    unsigned formats; /* a bit for each Format among them */
} Output;

/*
 * Opens each of `paths`, which ends with NULL and may be NULL. Text goes to standard output if there are none, or if
 * `always_prints`; JSON goes there instead with --json.
 */
bool output_open(Output *output, const Arguments *arguments, char **paths, bool always_prints, GError **error);
void output_clear(Output *output);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Output, output_clear)

static inline bool output_has(const Output *output, Format format) {
    return output->formats >> format & 1;
}

static inline bool output_wants_records(const Output *output) {
    return output_has(output, FORMAT_JSON) || output_has(output, FORMAT_CSV);
}

/* Fails if a destination is a book. */
bool output_only_lists(const Output *output, GError **error);

/* Each writes to the destinations that take its form, and is false once one of them has failed. */
bool output_text(Output *output, const char *text, size_t length);
bool output_line(Output *output, const char *line);
bool output_drawing(Output *output, const Grid *grid, Highlights highlights);
bool output_record(Output *output, json_t *record);
bool output_record_as(Output *output, Format format, json_t *record);

/* Gives every file its name, and says that it holds `contents`. */
bool output_commit(Output *output, const char *contents, GError **error);
