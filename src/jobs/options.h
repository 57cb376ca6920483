/* Every option, described once. Validation, help, the man page and completions all come from this table. */
#pragma once

#include "base/error.h"
#include "sheetdoku.h"

typedef enum {
    OPT_KIND,
    OPT_SIZE,
    OPT_LEVEL,
    OPT_COUNT,
    OPT_CLUES,
    OPT_SYMMETRY,
    OPT_BALANCED,
    OPT_MINIMAL,
    OPT_OPERATIONS,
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
    OPT_BOM,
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
    OPT_NAME_COLUMN,
    OPT_ALL_ROWS,
    OPT_DRAWING,
    OPT_KEEP_ENTRIES,
    OPT_PREVIEW,
    OPT_PREVIEW_LIMIT,
    OPT_GRID,
    OPT_STRUCK,
    OPT_NUMBER,
    OPT_AUDIT,
    OPT_SUBTITLE,
    OPT_ISBN,
    OPT_YEAR,
    OPT_INTRODUCTION,
    OPT_LOGO,
    OPT_FONT,
    OPT_STYLE,
    OPT_ANSWERS_PER_PAGE,
    OPT_DATES,
    OPT_BOOKLET,
    OPT_PRINTER,
    OPT_STOCK,
    OPT_COVER,
    OPT_BACK_TEXT,
    OPT_COVER_COLOUR,
    OPT_WIDTH,
    OPT_DPI,
    OPT_SETTINGS,
    OPT_TECHNIQUE,
    OPT_NO_TILES,
    OPT_INSTRUCTIONS,
    OPT_PUZZLES,
    OPT_ONE_FILE,
    OPT_ADD,
    OPT_PUPIL,
    OPT_FEEDBACK,
    OPT_EDITS,
    OPT_LANGUAGE,
    OPT_WORDS,
    OPT_MESSAGES,
    OPTIONS
} OptionId;

enum { MOST_PUZZLES = 1000000000, MOST_THREADS = 256 };

extern const SheetdokuOptionInfo option_table[OPTIONS];

/* A list of options, ended by OPTIONS; and the groups that jobs share. */
#define OPTION_LIST(...) ((const OptionId[]){__VA_ARGS__, OPTIONS})
#define READ_OPTIONS                                                                                          \
    OPT_SHEET, OPT_RANGE, OPT_ENTRY, OPT_PUZZLE, OPT_BOX, OPT_ENCODING, OPT_ALL_GIVEN, OPT_SYMBOLS, OPT_KIND, \
        OPT_GRID, OPT_NUMBER
#define MAKE_OPTIONS \
    OPT_LEVEL, OPT_CLUES, OPT_SYMMETRY, OPT_BALANCED, OPT_MINIMAL, OPT_OPERATIONS, OPT_PATTERN, OPT_SEED
#define EVERY_JOBS_OPTIONS OPT_LANGUAGE, OPT_WORDS, OPT_MESSAGES
#define OUTPUT_OPTIONS OPT_OUTPUT, OPT_FORCE, OPT_JSON, OPT_BOM
#define PAGE_OPTIONS                                                                                                   \
    OPT_LAYOUT, OPT_PLAIN, OPT_NO_ANSWERS, OPT_PER_PAGE, OPT_PAPER, OPT_TITLE, OPT_AUTHOR, OPT_START_NUMBER,           \
        OPT_LARGE_PRINT, OPT_PREVIEW, OPT_PREVIEW_LIMIT, OPT_SUBTITLE, OPT_ISBN, OPT_YEAR, OPT_INTRODUCTION, OPT_LOGO, \
        OPT_ANSWERS_PER_PAGE, OPT_DATES, OPT_BOOKLET, OPT_PRINTER, OPT_STOCK, OPT_COVER, OPT_BACK_TEXT,                \
        OPT_COVER_COLOUR, OPT_NO_TILES
#define PICTURE_OPTIONS OPT_WIDTH, OPT_DPI
#define LOOK_OPTIONS OPT_SYMBOLS, OPT_STYLE, OPT_FONT /* of both books and pictures */
#define BOOK_OPTIONS PAGE_OPTIONS, PICTURE_OPTIONS, LOOK_OPTIONS

/* OPTIONS if there is none of this name. */
OptionId option_named(const char *name);

/* What an option does in the job of this name. */
const char *option_help(OptionId id, const char *job);

bool option_is_in(OptionId id, const OptionId *list);

/* Fails unless a value is of the option's type. What a list or a text must say is for the job that reads it. */
bool option_check(OptionId id, const char *value, GError **error);

/* A value, or a part of one, as a number up to `most`, or as the place of a choice. */
bool option_parse_number(OptionId id, const char *text, int most, int *number, GError **error);
bool option_parse_choice(OptionId id, const char *text, int *index, GError **error);
