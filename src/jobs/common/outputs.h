/* Where results go: to the caller, and to the files of ‹output›. Those appear only when the whole job has succeeded. */
#pragma once

#include "base/atomic_file.h"
#include "jobs/common/job.h"
#include "model/drawing.h"
#include "report/csv_out.h"

typedef enum {
    OUTPUT_TEXT,
    OUTPUT_JSON,
    OUTPUT_CSV,
    OUTPUT_WORKBOOK,
    OUTPUT_PDF,
    OUTPUT_COVER,
    OUTPUT_SVG,
    OUTPUT_PNG
} OutputType;

typedef struct {
    OutputType type;
    AtomicFile *file;    /* NULL for the caller, and for pictures */
    const char *path;    /* for pictures: what their names are made from; borrowed */
    GPtrArray *pictures; /* of AtomicFile, once they are drawn; NULL for the other types */
    CsvOut csv;
    char *contents; /* what the file is said to hold, where it has more to say than the others; or NULL */
} Destination;

typedef struct {
    Job *job; /* borrowed */
    Destination *destinations;
    guint count;
    unsigned types; /* a bit for each OutputType among them */
    bool is_pretty; /* grids are drawn wherever text goes */
    GString *line;  /* kept from one line to the next, to spare allocations */
} Outputs;

/* Whether the caller gets results in text beside the files. With ‹json› it gets records in either case. */
typedef enum { RESULTS_UNLESS_FILES, RESULTS_ALWAYS } ResultsRule;

/* Begins a file for each of `paths`, and last for ‹cover›. Only a job that has ‹width› takes pictures. */
bool outputs_open(Outputs *outputs, Job *job, const GPtrArray *paths, ResultsRule rule, GError **error);
void outputs_clear(Outputs *outputs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outputs, outputs_clear)

/* Whether a path has the ending of text, CSV or JSON. */
bool outputs_is_list_name(const char *path);

/* The one message for a picture's name where a job draws none. */
bool outputs_refuse_picture(const char *path, GError **error);

static inline bool outputs_have(const Outputs *outputs, OutputType type) {
    return outputs->types >> type & 1;
}

static inline bool outputs_want_records(const Outputs *outputs) {
    return outputs_have(outputs, OUTPUT_JSON) || outputs_have(outputs, OUTPUT_CSV);
}

static inline bool outputs_have_print(const Outputs *outputs) {
    return outputs_have(outputs, OUTPUT_PDF) || outputs_have(outputs, OUTPUT_COVER);
}

static inline bool outputs_have_book(const Outputs *outputs) {
    return outputs_have(outputs, OUTPUT_WORKBOOK) || outputs_have_print(outputs);
}

static inline bool outputs_have_pictures(const Outputs *outputs) {
    return outputs_have(outputs, OUTPUT_SVG) || outputs_have(outputs, OUTPUT_PNG);
}

/* Whether anything would show a drawing. */
bool outputs_want_drawings(const Outputs *outputs);

/* Each writes to the destinations that take its form, and is false once one has failed or the job is cancelled. */
bool outputs_write_line(Outputs *outputs, const char *line);
bool outputs_write_drawing(Outputs *outputs, const Drawing *drawing);
bool outputs_write_record(Outputs *outputs, json_t *record);
bool outputs_write_record_as(Outputs *outputs, OutputType type, json_t *record);

/* The same for a text that is empty or ends with a newline. */
bool outputs_write_text(Outputs *outputs, const char *text, size_t length);

/* The same for a grid: as its line, or drawn for ‹pretty›. */
bool outputs_write_grid(Outputs *outputs, const Grid *grid, const Grid *givens);

/* "12 puzzles", as the contents of a file. The caller frees it. */
char *outputs_puzzle_count(long count);

/* Gives every file its name, and says that it holds `contents`. */
bool outputs_commit(Outputs *outputs, const char *contents, GError **error);
