/* What a plan calls its columns and its settings, whatever the letter case, spaces and punctuation. */
#pragma once

#include "base/string_pool.h"
#include "base/words.h"
#include "jobs/options.h"

typedef enum {
    PLAN_CHAPTER,
    PLAN_KIND,
    PLAN_SIZE,
    PLAN_LEVEL,
    PLAN_COUNT,
    PLAN_PER_PAGE,
    PLAN_SYMBOLS,
    PLAN_FILE,
    PLAN_OPERATIONS,
    PLAN_SYMMETRY,
    PLAN_COLUMNS
} PlanColumn;

typedef struct {
    const char *heading;
    const char *field;    /* in JSON */
    OptionId option;      /* whose values it takes; or OPTIONS */
    const char *synonyms; /* keys, with spaces between them */
} PlanHeading;

extern const PlanHeading plan_headings[PLAN_COLUMNS];

/* What `book` takes as a flag and as a setting alike. */
#define PLAN_SETTINGS PAGE_OPTIONS, LOOK_OPTIONS, OPT_SEED, OPT_AVOID, OPT_SKIP_FAULTY, OPT_LANGUAGE, OPT_WORDS

/* The keys by which Symbols asks for the usual ones. */
#define PLAN_DIGITS "digits numbers none"

/* A heading or a setting's name in these words, which is read back in any others: "Anzahl [Count]". */
const char *plan_heading_in(const Words *words, StringPool *pool, const char *english);

/* Whether a text's letters and digits, in lower case, are one of `keys`, which have spaces between them. */
bool plan_text_is(const char *text, const char *keys);

/* Whether a text has the letters and digits of one of the program's own names. */
bool plan_text_spells(const char *text, const char *name);

/* Each is PLAN_COLUMNS if there is none. */
PlanColumn plan_column_headed(const char *text);
PlanColumn plan_column_of_option(OptionId option);

/* Any option of any job; or OPTIONS. */
OptionId plan_option_called(const char *text);

/* Whether a plan may hold this option. Where files go is for the caller alone to say. */
bool plan_may_set(OptionId option);

/* " Did you mean Level?", or "". The caller frees each. */
char *plan_suggest_heading(const char *text);
char *plan_suggest_setting(const char *text);
