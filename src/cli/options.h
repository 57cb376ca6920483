/* Every flag, described once. Parsing and help both come from this table. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    OPT_KIND,
    OPT_SIZE,
    OPT_LEVEL,
    OPT_COUNT,
    OPT_CLUES,
    OPT_SYMMETRY,
    OPT_BALANCED,
    OPT_MINIMAL,
    OPT_PATTERN,
    OPT_REPAIR,
    OPT_AVOID,
    OPT_ONLY,
    OPT_SEED,
    OPT_JOBS,
    OPT_REVEAL,
    OPT_ALL,
    OPT_OPTIONS,
    OPT_SHEET,
    OPT_RANGE,
    OPT_ENTRY,
    OPT_PUZZLE,
    OPT_BOX,
    OPT_ENCODING,
    OPT_ALL_GIVEN,
    OPT_ANY,
    OPT_OUTPUT,
    OPT_FORCE,
    OPT_JSON,
    OPT_PRETTY,
    OPT_SKIP_FAULTY,
    OPT_LAYOUT,
    OPT_PLAIN,
    OPT_NO_ANSWERS,
    OPT_PER_PAGE,
    OPT_PAPER,
    OPT_TITLE,
    OPT_AUTHOR,
    OPT_START_NUMBER,
    OPT_LARGE_PRINT,
    OPT_SYMBOLS,
    OPT_SAME,
    OPT_HELP_LEVEL,
    OPT_KEY,
    OPTIONS
} OptionId;

typedef struct {
    const char *name;
    const char *argument; /* NULL for a switch */
    const char *help;
    const char *const *choices; /* ended by NULL; or NULL */
    char letter;
    bool repeats;
    bool is_path;
} OptionSpec;

extern const OptionSpec option_specs[OPTIONS];

/* Its help, with its choices. The caller frees it. */
char *option_help(const OptionSpec *spec);

typedef uint64_t OptionSet;
#define WITH(id) ((OptionSet)1 << (id))

#define READ_OPTIONS                                                                                               \
    (WITH(OPT_SHEET) | WITH(OPT_RANGE) | WITH(OPT_ENTRY) | WITH(OPT_PUZZLE) | WITH(OPT_BOX) | WITH(OPT_ENCODING) | \
     WITH(OPT_ALL_GIVEN) | WITH(OPT_SYMBOLS) | WITH(OPT_KIND))
#define MAKE_OPTIONS                                                                                   \
    (WITH(OPT_LEVEL) | WITH(OPT_CLUES) | WITH(OPT_SYMMETRY) | WITH(OPT_BALANCED) | WITH(OPT_MINIMAL) | \
     WITH(OPT_PATTERN) | WITH(OPT_SEED))
#define OUTPUT_OPTIONS (WITH(OPT_OUTPUT) | WITH(OPT_FORCE) | WITH(OPT_JSON))
#define BOOK_OPTIONS                                                                                    \
    (WITH(OPT_LAYOUT) | WITH(OPT_PLAIN) | WITH(OPT_NO_ANSWERS) | WITH(OPT_PER_PAGE) | WITH(OPT_PAPER) | \
     WITH(OPT_TITLE) | WITH(OPT_AUTHOR) | WITH(OPT_START_NUMBER) | WITH(OPT_LARGE_PRINT) | WITH(OPT_SYMBOLS))
#define SHELF_OPTIONS (OUTPUT_OPTIONS | BOOK_OPTIONS | WITH(OPT_PRETTY) | WITH(OPT_JOBS))
