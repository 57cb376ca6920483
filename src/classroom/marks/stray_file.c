#include "classroom/marks/stray_file.h"

#include <string.h>

static size_t length_without_full_stop(const char *sentence) {
    static const char *const stops[] = {".", "。"};
    for (size_t i = 0; i < G_N_ELEMENTS(stops); i++)
        if (g_str_has_suffix(sentence, stops[i]))
            return strlen(sentence) - strlen(stops[i]);
    return strlen(sentence);
}

StrayFile stray_file_unreadable(const char *path, const char *error, StringPool *pool) {
    size_t length = length_without_full_stop(error);
    return (StrayFile){.path = g_string_chunk_insert(pool, path),
                       .outcome = FILE_UNREADABLE,
                       .error = g_string_chunk_insert_len(pool, error, (gssize)length)};
}

static const char *outcome_reason(const StrayFile *file, const Words *words, StringPool *pool) {
    switch (file->outcome) {
    case FILE_MARKED:
        /* TRANSLATORS: said of a file. %s is a pupil's name. */
        return pool_printf(pool, TR(words, "it holds the work of %s"), file->pupil);
    case FILE_UNREADABLE:
        /* TRANSLATORS: said of a file. %s is an error message. */
        return pool_printf(pool, TR(words, "it could not be read: %s"), file->error);
    case FILE_OF_NO_PUPIL:
        return TR(words, "it has no code or puzzle of this key");
    case FILE_OF_SEVERAL_PUPILS:
        return TR(words, "it holds several pupils' puzzles");
    case FILE_WITHOUT_BOARD:
        /* TRANSLATORS: said of a file. %s is a pupil's name. */
        return pool_printf(pool, TR(words, "it has the code of %s, but no board"), file->pupil);
    case FILE_WITH_CHANGED_BOARD:
        return pool_printf(pool,
                           /* TRANSLATORS: said of a file. %s is a pupil's name. */
                           TR(words, "it has the puzzle of %s, but rows, columns or clues of its board were changed, "
                                     "so it must be marked by hand"),
                           file->pupil);
    case FILE_WITH_OTHER_PUZZLE:
        /* TRANSLATORS: said of a file. %s is a pupil's name. */
        return pool_printf(pool, TR(words, "it has the code of %s, but another puzzle than the key has"), file->pupil);
    case FILE_WITH_OTHER_NAME:
        /* TRANSLATORS: said of a file. The name on its sheet, and a pupil's name. */
        return pool_printf(pool, TR(words, "it bears the name \"%s\", but the key gives its puzzles to %s"), file->name,
                           file->pupil);
    case FILE_WITHOUT_PICKED_NAME:
        return TR(words, "no name is picked in it");
    case FILE_WITH_UNLISTED_NAME:
        /* TRANSLATORS: said of a file. %s is what a pupil typed. */
        return pool_printf(pool, TR(words, "the name \"%s\" in it is not one of its list"), file->name);
    case FILE_WITH_OTHERS_ENTRIES:
        if (!file->pupil)
            /* TRANSLATORS: said of a file. %s is a pupil's name. */
            return pool_printf(pool, TR(words, "the name picked in it is %s, but its work is on other pupils' sheets"),
                               file->name);
        /* TRANSLATORS: said of a file. Two pupils' names. */
        return pool_printf(pool, TR(words, "the name picked in it is %s, but its entries fit the puzzles of %s"),
                           file->name, file->pupil);
    case FILE_OF_DOUBTFUL_PUPIL:
        break;
    }
    const char *format =
        /* TRANSLATORS: said of a file. %s is a pupil's name. */
        TR(words, "it has the puzzles of %s, but bears no name, and its code or file name is another's");
    return pool_printf(pool, format, file->pupil);
}

const char *stray_file_reason(const StrayFile *file, const Words *words, StringPool *pool) {
    switch (file->cause) {
    case STRAY_OF_NO_WEEK:
        return TR(words, "it has no code or puzzle of any of the keys");
    case STRAY_OF_SEVERAL_WEEKS:
        /* TRANSLATORS: said of a file. A pupil's name, and a list of weeks. */
        return pool_printf(pool, TR(words, "it holds the work of %s, but fits the keys of %s alike"), file->pupil,
                           file->detail);
    case STRAY_PICKED_BY_ANOTHER:
        /* TRANSLATORS: said of a file. Two pupils' names. */
        return pool_printf(pool, TR(words, "the name picked in it is %s, but the file or its folder is named after %s"),
                           file->pupil, file->detail);
    case STRAY_PICKED_AGAIN:
        /* TRANSLATORS: said of a file. A pupil's name, and another file's. */
        return pool_printf(pool, TR(words, "the name picked in it is %s, as in %s, so it is probably another pupil's"),
                           file->pupil, file->detail);
    case STRAY_PICKED_BY_EITHER:
        return pool_printf(pool,
                           /* TRANSLATORS: said of a file. A pupil's name, and a score such as "3 of 9 right". */
                           TR(words, "the name %s is picked in more than one copy, and nothing shows which is that "
                                     "pupil's (this one has %s)"),
                           file->pupil, file->detail);
    case STRAY_BY_OUTCOME:
        break;
    }
    return outcome_reason(file, words, pool);
}

const char *stray_file_clause(const StrayFile *file, const Words *words, StringPool *pool) {
    /* TRANSLATORS: a file's name, and a reason such as "it holds several pupils' puzzles". */
    return pool_printf(pool, TR(words, "%s did not count: %s"), file->path, stray_file_reason(file, words, pool));
}
