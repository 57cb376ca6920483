/*
 * sheetdoku: Sudoku for people who live in spreadsheets. This is the whole interface; docs/library.md is its guide.
 *
 * Every command of the program is a job. Make one by name, set its options by name, add its inputs, run it, free it.
 * Jobs share nothing, so each thread may run its own. Texts are UTF-8, and file names are as the system takes them.
 *
 * A later release may add jobs, options, values of the enumerations, and fields at the end of any struct that the
 * library hands out by pointer. What a callback is handed lasts only for that call.
 */
#ifndef SHEETDOKU_H
#define SHEETDOKU_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Such as "1.0.0". */
const char *sheetdoku_version(void);

/* ---- Which jobs and options there are ---- */

typedef enum {
    SHEETDOKU_NO_INPUT,
    SHEETDOKU_ONE_INPUT,
    SHEETDOKU_MANY_INPUTS,    /* at least one */
    SHEETDOKU_OPTIONAL_INPUT, /* one, or none */
} SheetdokuInputCount;

typedef struct {
    const char *name;
    const char *summary;
    SheetdokuInputCount input_count;
    const char *input_label;          /* such as "FILE..."; NULL without inputs */
    const char *const *input_choices; /* where its input is one of these words, ended by NULL; NULL for files */
} SheetdokuJobInfo;

typedef enum {
    SHEETDOKU_SWITCH,      /* "yes" or "no" */
    SHEETDOKU_NUMBER,      /* a whole number from `least` to `most` */
    SHEETDOKU_CHOICE,      /* one of `choices`, in any letter case */
    SHEETDOKU_CHOICE_LIST, /* some of `choices`, with commas between */
    SHEETDOKU_TEXT,
    SHEETDOKU_INPUT_FILE,
    SHEETDOKU_OUTPUT_FILE,
} SheetdokuOptionType;

typedef struct {
    const char *name;
    SheetdokuOptionType type;
    const char *value_label; /* such as "N"; NULL for a switch */
    const char *help;
    const char *const *choices; /* ended by NULL; or NULL */
    int least, most;
    bool repeats; /* it may have several values */
} SheetdokuOptionInfo;

/* Each counts from 0, and gives NULL past the last. */
const SheetdokuJobInfo *sheetdoku_job_info(size_t index);
const SheetdokuOptionInfo *sheetdoku_option_info(size_t index);

/* Whether the job of this name has the option of that name. */
bool sheetdoku_job_has_option(const char *job, const char *option);

/* The option's help as it holds for that job, whose default may be its own. NULL if the job lacks the option. */
const char *sheetdoku_job_option_help(const char *job, const char *option);

/*
 * Whether the job may find this option set in its input, as in a book's workbook. Any value that the caller sets
 * overrides that, and an empty one switches it off.
 */
bool sheetdoku_job_reads_setting(const char *job, const char *option);

/* For a mistyped name: the nearest of `names`, which ends with NULL; or NULL if none is near. */
const char *sheetdoku_nearest_name(const char *typed, const char *const *names);

/* ---- What a job says ---- */

typedef enum {
    SHEETDOKU_OK = 0,

    /* Errors: the job, or its work on one file or grid, could not be done. */
    SHEETDOKU_ERROR_USAGE = 1,    /* an option, its value or the number of inputs is wrong */
    SHEETDOKU_ERROR_CANNOT_READ,  /* a file cannot be opened or read */
    SHEETDOKU_ERROR_ENCODING,     /* a text is not in the encoding that was assumed */
    SHEETDOKU_ERROR_FILE_TYPE,    /* a file is of a type that is not read, or has a password */
    SHEETDOKU_ERROR_DAMAGED,      /* a file is cut short or malformed */
    SHEETDOKU_ERROR_NEWER_FORMAT, /* a later release wrote the file */
    SHEETDOKU_ERROR_CONTENT,      /* a sound file lacks what the job needs */
    SHEETDOKU_ERROR_LIMIT,        /* something is past a stated limit */
    SHEETDOKU_ERROR_IMPOSSIBLE,   /* no such puzzle exists, or not so many */
    SHEETDOKU_ERROR_GAVE_UP,      /* such a puzzle is too rare to find */
    SHEETDOKU_ERROR_DOES_NOT_FIT, /* the paper is too small */
    SHEETDOKU_ERROR_MISSING_FONT, /* no font has some character */
    SHEETDOKU_ERROR_EXISTS,       /* an output would replace a file */
    SHEETDOKU_ERROR_CANNOT_WRITE, /* an output cannot be written */
    SHEETDOKU_ERROR_CANCELLED,    /* the caller ended the job */
    SHEETDOKU_ERROR_INTERNAL,     /* a fault in sheetdoku */

    /* Faults: the files were read, and something in them is wrong or absent. */
    SHEETDOKU_FAULT_PUZZLE = 100,  /* a grid breaks a rule, or has not exactly one solution, or not the level wanted */
    SHEETDOKU_FAULT_UNREADABLE,    /* a line or a square could not be read for certain */
    SHEETDOKU_FAULT_NOTHING_FOUND, /* a file has no grid for this job */
    SHEETDOKU_FAULT_NOT_WRITTEN,   /* an output was left out because of other faults */
    SHEETDOKU_FAULT_NOT_MARKED,    /* a returned file is not one pupil's of this key */

    /* Notes. */
    SHEETDOKU_NOTE_WROTE = 200, /* an output is complete */
    SHEETDOKU_NOTE_SEED,        /* the seed that was drawn */
    SHEETDOKU_NOTE_CHOICE,      /* what the job chose, added or left out by itself */
    SHEETDOKU_NOTE_SUMMARY,     /* totals */
    SHEETDOKU_NOTE_CHART,       /* a line of a bar chart, for a font of fixed width */
} SheetdokuCode;

/* How a job ended. The first three are the program's exit statuses. */
typedef enum {
    SHEETDOKU_DONE,         /* and nothing wrong was found */
    SHEETDOKU_FOUND_FAULTS, /* a result or a message tells which */
    SHEETDOKU_FAILED,       /* there was an error; the other files were still done */
    SHEETDOKU_CANCELLED,
} SheetdokuStatus;

typedef struct {
    SheetdokuCode code;
    SheetdokuStatus status; /* the least that the job now ends with: SHEETDOKU_DONE for a note */
    const char *text;       /* for a person. It may change in any release, so decide by the code */
    const char *option;     /* the name of the option that would mend it; or NULL */
} SheetdokuMessage;

/* What the program would print: text, or with the option "json" one object. It ends with a newline. */
typedef struct {
    const char *text;
    size_t length;
} SheetdokuResult;

typedef enum { SHEETDOKU_PLAIN, SHEETDOKU_GIVEN, SHEETDOKU_FAULTY, SHEETDOKU_IN_FOCUS } SheetdokuSquareStyle;

/*
 * A square's symbol in a drawn grid. The one character after it is ! for a fault, < for focus, or a space. In a grid
 * with signs between its squares, focus is ? instead.
 */
typedef struct {
    size_t offset, length;
    SheetdokuSquareStyle style;
} SheetdokuSquare;

/* A grid drawn in text, with its squares row by row. */
typedef struct {
    const char *text;
    const SheetdokuSquare *squares;
    size_t square_count;
} SheetdokuGrid;

typedef enum {
    SHEETDOKU_WORKING,
    SHEETDOKU_SAVING, /* every result has been given, and the outputs that are still unfinished come next */
} SheetdokuStage;

typedef struct {
    SheetdokuStage stage;
    double share; /* of the work that is done, from 0 to 1; 0 while that cannot be known */
} SheetdokuProgress;

typedef struct {
    const char *name; /* the path that it would have had */
    const void *bytes;
    size_t length;
} SheetdokuFile;

/* Callbacks are called on the thread that runs the job. Each returns true to go on, or false to cancel. */
typedef bool SheetdokuOnResult(const SheetdokuResult *result, void *data);
typedef bool SheetdokuOnGrid(const SheetdokuGrid *grid, void *data);
typedef bool SheetdokuOnMessage(const SheetdokuMessage *message, void *data);
typedef bool SheetdokuOnProgress(const SheetdokuProgress *progress, void *data);
typedef bool SheetdokuOnFile(const SheetdokuFile *file, void *data);

/* Fills the start of `buffer` and returns how much: 0 at the end, or -1, with errno, for a failure. */
typedef ptrdiff_t SheetdokuReader(void *data, void *buffer, size_t size);

/* ---- Running a job ---- */

typedef struct SheetdokuJob SheetdokuJob;

/* NULL if no job has this name. */
SheetdokuJob *sheetdoku_job_new(const char *name);

/* `job` may be NULL. */
void sheetdoku_job_free(SheetdokuJob *job);

/*
 * Sets an option, named as its flag is without the dashes, to a copy of `value`. An option that repeats gains a value;
 * any other has its value replaced. NULL unsets it. A value that is refused changes nothing.
 */
SheetdokuCode sheetdoku_job_set(SheetdokuJob *job, const char *option, const char *value);

/* Adds an input: a path, a name that is provided below, or one of the job's input choices. */
SheetdokuCode sheetdoku_job_add_input(SheetdokuJob *job, const char *name);

/*
 * Wherever an input or an option has this name, the job reads these bytes and not the disk. They are not copied, and
 * must last while it runs. As with a path, the name's ending tells CSV from plain text; "-" is a name with none.
 */
void sheetdoku_job_provide_bytes(SheetdokuJob *job, const char *name, const void *bytes, size_t length);

/* The same for bytes that come piece by piece. `length` serves only to tell progress, and may be 0. */
void sheetdoku_job_provide_reader(SheetdokuJob *job, const char *name, SheetdokuReader *read, void *data,
                                  uint64_t length);

/* A sentence names an option as ‹force›. This makes it say `spelling` instead: a flag, or the label of a field. */
SheetdokuCode sheetdoku_job_spell_option(SheetdokuJob *job, const char *option, const char *spelling);

/* Each callback may be NULL, as it is at first. */
void sheetdoku_job_on_result(SheetdokuJob *job, SheetdokuOnResult *callback, void *data);
void sheetdoku_job_on_message(SheetdokuJob *job, SheetdokuOnMessage *callback, void *data);
void sheetdoku_job_on_progress(SheetdokuJob *job, SheetdokuOnProgress *callback, void *data);

/*
 * Among results in text, gives each grid that has something to point at. The grids that the option "pretty" draws then
 * come here too, and not as results.
 */
void sheetdoku_job_on_grid(SheetdokuJob *job, SheetdokuOnGrid *callback, void *data);

/* Takes each finished output as bytes. The option "output" then only names them, and no file or folder is made. */
void sheetdoku_job_on_file(SheetdokuJob *job, SheetdokuOnFile *callback, void *data);

/* Does the work. A job may be changed and run again, unless it was cancelled. */
SheetdokuStatus sheetdoku_job_run(SheetdokuJob *job);

/* The latest error of a call above, or NULL; running forgets earlier ones. It lasts until the job's next call. */
const SheetdokuMessage *sheetdoku_job_error(const SheetdokuJob *job);

/* Makes a job end soon, and remove its unfinished outputs. Safe on any thread, and in a signal handler. */
void sheetdoku_job_cancel(SheetdokuJob *job);

/* Removes a job's unfinished outputs at once, for a signal handler that is about to end the process. */
void sheetdoku_job_abandon(SheetdokuJob *job);

#ifdef __cplusplus
}
#endif

#endif
