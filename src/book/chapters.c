#include "book/chapters.h"

#include "book/labels.h"
#include "report/terms.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const GArray *puzzles;
    const BookOptions *options;
    PageArea area;
    StringPool *pool;
    BookSurvey survey;
} DividedBook;

static int compare_puzzle_with_chapter(const void *puzzle, const void *element) {
    const PlannedChapter *chapter = element;
    guint place = *(const guint *)puzzle;
    return (place >= chapter->first + chapter->count) - (place < chapter->first);
}

const PlannedChapter *chapters_find(const GArray *chapters, guint puzzle) {
    return bsearch(&puzzle, chapters->data, chapters->len, sizeof(PlannedChapter), compare_puzzle_with_chapter);
}

const char *chapters_name_shape(const Words *words, const BookSurvey *book, Shape shape, StringPool *pool) {
    const char *kind = kind_title(words, shape);
    if (!book->has_other_sizes[shape.kind])
        return kind;
    /* TRANSLATORS: a kind of puzzle, and its rows and columns. */
    return pool_printf(pool, TR(words, "%s %d×%d"), kind, shape_side(shape), shape_side(shape));
}

bool chapters_mix_shapes(const BookSurvey *book) {
    return book->kinds > 1 || book->has_other_sizes[book->first_of_kind[0].kind];
}

static bool belong_together(const DividedBook *book, guint first, guint puzzle) {
    const BookOptions *options = book->options;
    const Analysis *leader = &g_array_index(book->puzzles, Analysis, first);
    const Analysis *candidate = &g_array_index(book->puzzles, Analysis, puzzle);
    if (!shape_equal(candidate->givens.shape, leader->givens.shape))
        return false;
    if (options->captions)
        return options->captions[puzzle].heading == options->captions[first].heading &&
               options->captions[puzzle].together == options->captions[first].together;
    return !options->has_chapters || candidate->grade.level == leader->grade.level;
}

/* The chapter with this index, which begins with that puzzle. */
static Chapter chapter_at(const DividedBook *book, guint index, guint first) {
    const GArray *asked = book->options->chapters;
    guint left = book->puzzles->len - first;
    if (asked && index < asked->len) {
        Chapter chapter = g_array_index(asked, Chapter, index);
        chapter.count = MIN(chapter.count, left);
        return chapter;
    }
    Chapter chapter = {.count = 1};
    if (book->options->captions) {
        chapter.name = book->options->captions[first].heading;
        chapter.symbols = book->options->captions[first].symbols;
    }
    while (chapter.count < left && belong_together(book, first, first + chapter.count))
        chapter.count++;
    return chapter;
}

static const char *usual_name(const DividedBook *book, const BookSurvey *chapter) {
    const BookOptions *options = book->options;
    const Words *words = options->words;
    Shape shape = chapter->first_of_kind[0];
    const char *puzzles = TR_CONTEXT(words, "heading", "Puzzles");
    const char *kind = chapters_name_shape(words, &book->survey, shape, book->pool);
    if (chapters_mix_shapes(chapter))
        kind = chapter->kinds == 1 ? kind_title(words, shape) : puzzles;
    /* A title page has already named a book's only kind. */
    bool names_kind = chapters_mix_shapes(&book->survey) || (!options->title && !book_is_familiar(shape));
    if (!(options->has_chapters || options->chapters) || chapter->lowest != chapter->highest)
        return names_kind || book->area.is_typeset ? kind : puzzles;
    const char *level = level_title(words, chapter->lowest);
    return names_kind ? pool_printf(book->pool, label_pair_format(words), kind, level) : level;
}

/* `uses` counts each name so far. */
static const char *distinct_name(const DividedBook *book, const char *name, GHashTable *uses) {
    int part = GPOINTER_TO_INT(g_hash_table_lookup(uses, name)) + 1;
    g_hash_table_insert(uses, (char *)name, GINT_TO_POINTER(part));
    /* A workbook numbers the sheets that share a name. */
    if (part == 1 || !book->area.is_typeset || !(book->options->has_chapters || book->options->chapters))
        return name;
    /* TRANSLATORS: the second or a later chapter with this name. */
    return pool_printf(book->pool, TR(book->options->words, "%s, part %d"), name, part);
}

/* Chinese and Japanese put no spaces between their words. */
static bool continues_word(const char *character) {
    return g_unichar_isalpha(g_utf8_get_char(character)) && !g_unichar_iswide(g_utf8_get_char(character));
}

/* As a word of its own, so that "Hardly a start" names no level. */
static bool mentions(const char *name, const char *word) {
    g_autofree char *text = g_utf8_casefold(name, -1);
    g_autofree char *sought = g_utf8_casefold(word, -1);
    for (const char *at = text; (at = strstr(at, sought)); at++)
        if ((at == text || !continues_word(g_utf8_prev_char(at))) && !continues_word(at + strlen(sought)))
            return true;
    return false;
}

GArray *chapters_new(const GArray *puzzles, const BookOptions *options, PageArea area, StringPool *pool) {
    DividedBook book = {puzzles, options, area, pool, book_survey(puzzles, 0, puzzles->len)};
    GArray *chapters = g_array_new(FALSE, FALSE, sizeof(PlannedChapter));
    g_autoptr(GHashTable) uses = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint first = 0; first < puzzles->len;) {
        Chapter asked = chapter_at(&book, chapters->len, first);
        PlannedChapter chapter = {.name = asked.name,
                                  .number = chapters->len + 1,
                                  .first = first,
                                  .count = asked.count,
                                  .per_page = asked.per_page ? asked.per_page : options->per_page,
                                  .symbols = asked.symbols ? asked.symbols : options->symbols,
                                  .survey = book_survey(puzzles, first, asked.count)};
        if (!chapter.name)
            chapter.name = distinct_name(&book, usual_name(&book, &chapter.survey), uses);
        chapter.names_kind = mentions(chapter.name, kind_title(options->words, chapter.survey.first_of_kind[0]));
        chapter.names_level = chapter.survey.lowest == chapter.survey.highest &&
                              (mentions(chapter.name, level_term(options->words, chapter.survey.lowest)) ||
                               mentions(chapter.name, level_title(options->words, chapter.survey.lowest)));
        g_array_append_val(chapters, chapter);
        first += chapter.count;
    }
    return chapters;
}

const char *chapters_describe(const Words *words, const BookSurvey *book, const PlannedChapter *chapter,
                              StringPool *pool) {
    const char *kind = NULL;
    const char *level = NULL;
    if (!chapter->names_kind && !chapters_mix_shapes(&chapter->survey) && chapters_mix_shapes(book))
        kind = chapters_name_shape(words, book, chapter->survey.first_of_kind[0], pool);
    if (!chapter->names_level && chapter->survey.lowest == chapter->survey.highest)
        level = level_title(words, chapter->survey.lowest);
    if (kind && level)
        return pool_printf(pool, label_pair_format(words), kind, level);
    return kind ? kind : level;
}
