/* The words that mean something in a class list. All languages apply at once, so a shared word is listed once. */
#pragma once

typedef enum {
    WORD_UNKNOWN,

    /* Headings. Each is listed with its words run together, and without its fillers and its word for a pupil. */
    HEADING_FULL_NAME,
    HEADING_NAME, /* the whole name, or the part that a column of first or last names lacks */
    HEADING_FIRST_NAME,
    HEADING_LAST_NAME,
    HEADING_CALLED_NAME, /* stands in where there is no first name */
    HEADING_PREFIX,      /* such as the "van" of a surname */
    HEADING_SECOND_LAST_NAME,
    HEADING_USERNAME,
    HEADING_SCHOOL_ID,
    HEADING_ID,
    HEADING_NUMBER, /* counts the rows, unless it is said to be the pupil's */
    HEADING_EMAIL,
    HEADING_LEVEL,
    HEADING_STAGE, /* a puzzle's level, or else a year or a kind of school */
    HEADING_ROLE,
    HEADING_STATUS,
    HEADING_ENABLED,
    HEADING_SCHOOLING, /* a stage of school or a grade, whose words may look like levels */
    HEADING_OTHER,     /* only shows that its row is a header */

    /* People, as headings, as roles and in a row's text. */
    WORD_PUPIL,
    WORD_STAFF,
    WORD_FAMILY,
    WORD_JOB,       /* is among the staff or family, but is a pupil's job in class as well */
    WORD_HELPER,    /* makes a pupil's job of any role that holds it */
    WORD_ADULTS,    /* heads a list of staff or parents */
    WORD_HONORIFIC, /* begins an adult's name */

    WORD_SURNAME_FIRST, /* a heading of last names that go before the first */
    WORD_FILLER,
    WORD_GROUP,       /* makes a title of any text that holds it */
    WORD_TITLE,       /* suggests a title */
    WORD_COUNTING,    /* a number in words */
    WORD_TOTAL,       /* makes a summary of any text that begins with it */
    WORD_FIGURE,      /* makes a summary, among other known words */
    WORD_TEST,        /* beside a word for a pupil, names an account for trying things out */
    WORD_GONE,        /* the status of one who has left; run together */
    WORD_NO,          /* under HEADING_ENABLED */
    WORD_PLACEHOLDER, /* stands for no value; run together */
    WORD_NAME_TOO,    /* is in another list, but people are called so as well */
    WORD_SURNAME_TOO, /* the same, but only beside another word */

    /* The headings of a pupil's needs, and what stands under them. Run together, with their fillers. */
    WORD_PUZZLE_SIZE,
    WORD_PUZZLE_KIND,
    WORD_PUZZLE_COUNT,
    WORD_SIZE, /* these three may be about something else */
    WORD_KIND,
    WORD_COUNT,
    WORD_ABOUT_PUZZLES, /* or about nothing of the sort */
    WORD_LARGE_PRINT,
    WORD_SHIRT_SIZE,
    WORD_USUAL,
    WORD_YES,
    WORD_LANGUAGE,
    WORD_LANGUAGE_OR_SUBJECT, /* the mother tongue, as a school's timetable has it */

    /* Run together. */
    WORD_BEGINNER,
    WORD_EASY,
    WORD_MEDIUM,
    WORD_HARD,
    WORD_EXPERT,

    WORD_KINDS
} WordKind;

/* The words of each kind, parted by spaces, in lower case and without accents or hamzas on letters; or NULL. */
typedef struct {
    const char *words[WORD_KINDS];
} Vocabulary;

/* English is the first, and NULL follows the last. */
extern const Vocabulary *const roster_vocabularies[];
