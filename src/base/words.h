/*
 * The words of one job. All that a reader sees in a workbook, a PDF, a verdict or a hint is looked up here by its
 * English, as a whole sentence, so that a translation can order it freely. `make pot` collects the sentences.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A sentence as the catalogue lists it. `context` tells equal English apart; it and `plural` may be NULL. */
typedef struct {
    const char *context, *english, *plural;
} Sentence;

/* A sentence in another language, in the form that suits `count`; NULL for the English. It must outlast the job. */
typedef const char *Translator(Sentence sentence, long count, void *data);

/* All zeros is English. */
typedef struct {
    Translator *translate;
    void *data;
    const char *language; /* its code, such as "de"; see words_language() */
    bool is_right_to_left;
    GHashTable *option_spellings; /* an option's name to what the user knows it as; may be NULL */
} Words;

extern const Words english_words;

static inline const char *words_language(const Words *words) {
    return words->language ? words->language : "en";
}

/*
 * The words of errors and notes, which may not be those of the documents. Any function can fail, so they belong to
 * the thread while it works for a job, as a locale would. Outside a job they are English.
 */
const Words *message_words(void);

/* Returns those that the thread had, for the caller to put back. */
const Words *message_words_use(const Words *words);

#define TR(words, english) words_text(words, NULL, english)
#define TR_CONTEXT(words, context, english) words_text(words, context, english)
#define TR_PLURAL(words, one, many, count) words_plural(words, one, many, (long)(count))

/* For a part of a message. fail(), job_say() and their like look their own format up. */
#define MSG(english) words_text(message_words(), NULL, english)
#define MSG_CONTEXT(context, english) words_text(message_words(), context, english)
#define MSG_PLURAL(one, many, count) words_plural(message_words(), one, many, (long)(count))

/* These mark a sentence in a table, for the catalogue. It is looked up where it is used, with the same context. */
#define TR_LATER(english) (english)
#define TR_CONTEXT_LATER(context, english) (english)

const char *words_text(const Words *words, const char *context, const char *english) G_GNUC_FORMAT(3);
const char *words_plural(const Words *words, const char *one, const char *many, long count) G_GNUC_FORMAT(2)
    G_GNUC_FORMAT(3);

/* A copy of a text in which each ‹option› is spelt as the user knows it. */
char *words_spell_options(const Words *words, const char *text);
