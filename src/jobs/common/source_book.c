#include "jobs/common/source_book.h"

#include "base/version.h"
#include "classroom/key/key_settings.h"
#include "jobs/common/book_changes.h"
#include "jobs/common/book_recipes.h"
#include "jobs/common/events.h"
#include "model/markers.h"
#include "model/stored_symbols.h"
#include "read/legend.h"
#include "read/stored_recipe.h"

enum { LONGEST_CHAPTER_NAME = 300, NO_CHAPTER = -1 };

bool source_book_is_wanted(const Job *job) {
    bool has_book = job_has(job, OPT_COVER) || job_writes(job, (const char *const[]){"pdf", "xlsx", NULL});
    return has_book && (!job_has(job, OPT_LAYOUT) || g_ascii_strcasecmp(job_text(job, OPT_LAYOUT), "book") == 0);
}

/* They take a book's numbers and symbols, but none of its settings. */
static bool wants_pictures(const Job *job) {
    return !job_has(job, OPT_LAYOUT) && job_writes(job, (const char *const[]){"svg", "png", NULL});
}

static bool picks_puzzles(const Job *job) {
    return job_has(job, OPT_PUZZLE) || job_has(job, OPT_NUMBER) || job_has(job, OPT_GRID) || job_has(job, OPT_SHEET) ||
           job_has(job, OPT_RANGE);
}

/* Makes the set of this name ready, where the name is not NULL. */
static bool parse_symbols(const SourceBook *book, const char *name, GError **error) {
    if (!name || g_str_equal(name, SYMBOLS_DIGITS) || g_hash_table_contains(book->symbol_sets, name))
        return true;
    SymbolSet *set = symbol_set_parse(name, error);
    if (set)
        g_hash_table_insert(book->symbol_sets, g_strdup(name), set);
    return set != NULL;
}

static bool check_chapter(const SourceBook *book, const RecipeChapter *chapter, GError **error) {
    g_autofree char *per_page = g_strdup_printf("%d", chapter->per_page);
    if (chapter->name && (!*chapter->name || g_utf8_strlen(chapter->name, -1) > LONGEST_CHAPTER_NAME))
        return fail(error, FAIL_DAMAGED, "a chapter's name takes 1 to %d characters.", LONGEST_CHAPTER_NAME);
    return (!chapter->per_page || option_check(OPT_PER_PAGE, per_page, error)) &&
           parse_symbols(book, chapter->symbols, error);
}

/* They go by the list of their texts, which is all that the recipe's other parts and a legend say of them. */
static bool take_pictures(const SourceBook *book, const BookRecipe *recipe, GError **error) {
    if (!recipe || !recipe->pictures)
        return true;
    SymbolSet *set = symbol_set_from_stored(recipe->pictures, error);
    if (set)
        g_hash_table_insert(book->symbol_sets, symbols_name(&set->symbols, false), set);
    return set != NULL;
}

/* An extract takes no settings, so it can do without a sound recipe. */
static bool take_only_pictures(const SourceBook *book, const Table *table, GError **error) {
    g_autoptr(BookRecipe) recipe = NULL;
    return !stored_recipe_read(table, &recipe, NULL) || take_pictures(book, recipe, error);
}

static bool take_recipe(SourceBook *book, const Table *table, GError **error) {
    if (!stored_recipe_read(table, &book->recipe, error))
        return false;
    /* A class's key stores its settings in the same way. */
    if (book->recipe && book_recipe_setting(book->recipe, KEY_SETTING_CLASS))
        g_clear_pointer(&book->recipe, book_recipe_free);
    if (!book->recipe)
        return true;
    bool is_sound = take_pictures(book, book->recipe, error) && parse_symbols(book, book->recipe->symbols, error);
    for (guint i = 0; is_sound && i < book->recipe->chapters->len; i++)
        is_sound = check_chapter(book, &g_array_index(book->recipe->chapters, RecipeChapter, i), error);
    if (!is_sound)
        return book_recipes_fail(error);
    return !source_book_is_wanted(book->job) || book_recipes_apply(book->job, book->file, book->recipe, error);
}

static bool has_sheet_of_puzzles(const Table *table) {
    for (guint i = 0; i < table->sheets->len; i++)
        if (sheet_named_range(table->sheets->pdata[i], MARKER_PUZZLES))
            return true;
    return false;
}

static bool open_file(SourceBook *book, GError **error) {
    Job *job = book->job;
    book->source = source_open(&job->storage, book->file, job_text(job, OPT_ENCODING), error);
    const Table *table = book->source ? source_table(book->source) : NULL;
    if (!table)
        return book->source != NULL;
    book->is_extract = picks_puzzles(job);
    if (!(book->is_extract ? take_only_pictures(book, table, error) : take_recipe(book, table, error)))
        return false;
    book->has_puzzles = has_sheet_of_puzzles(table);
    /* Some programs drop a workbook's properties, and others its names. */
    book->is_own =
        book->has_puzzles || stored_recipe_sheet(table) || g_hash_table_contains(table->properties, FORMAT_PROPERTY);
    if (book->is_own && !book->is_extract)
        book->seed = g_strdup(stored_seed(table));
    return true;
}

bool source_book_open(SourceBook *book, Job *job, GError **error) {
    if (job->inputs->len != 1 || !(source_book_is_wanted(job) || wants_pictures(job)))
        return true;
    *book = (SourceBook){.job = job,
                         .file = job->inputs->pdata[0],
                         .numbers = g_array_new(FALSE, FALSE, sizeof(int)),
                         .lone_answers = g_array_new(FALSE, FALSE, sizeof(int)),
                         .chapters = g_array_new(FALSE, FALSE, sizeof(Chapter)),
                         .symbol_sets =
                             g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)symbol_set_free)};
    if (open_file(book, error))
        return true;
    g_prefix_error(error, "%s: ", book->file);
    return false;
}

void source_book_clear(SourceBook *book) {
    if (!book->job)
        return;
    if (book->recipe)
        book_recipes_withdraw(book->job, book->file, book->recipe);
    book_recipe_free(book->recipe);
    source_free(book->source);
    g_free(book->seed);
    g_free(book->symbols);
    g_array_unref(book->numbers);
    g_array_unref(book->lone_answers);
    g_array_unref(book->chapters);
    g_hash_table_unref(book->symbol_sets);
}

void source_book_take_symbols(SourceBook *book, SymbolSet *set) {
    const char *name = job_text(book->job, OPT_SYMBOLS);
    if (set && !g_hash_table_contains(book->symbol_sets, name))
        g_hash_table_insert(book->symbol_sets, g_strdup(name), set);
    else
        symbol_set_free(set);
}

bool source_book_leaves_out(SourceBook *book, const LocatedGrid *located) {
    /* Without any puzzles, the givens in the answers are all that is left to make a book of. */
    if (!book->is_own || book->is_extract || !located->label.is_answer || !book->has_puzzles)
        return false;
    g_array_append_vals(book->lone_answers, &located->label.number, 1);
    return true;
}

void source_book_add(SourceBook *book, const LocatedGrid *located) {
    if (!book->is_own)
        return;
    g_array_append_vals(book->numbers, &located->label.number, 1);
    book->has_puzzles |= !located->label.is_answer;
    if (book->recipe || (book->numbers->len > 1 && located->symbols == book->last_symbols))
        return;
    book->last_symbols = located->symbols;
    char *name = located->symbols->are_text ? symbols_name(located->symbols, legend_has_colours(located->sheet)) : NULL;
    book->has_mixed_symbols |= book->numbers->len > 1 && g_strcmp0(name, book->symbols) != 0;
    g_free(book->symbols);
    book->symbols = name;
}

/* Gives the next free number to each puzzle that has none of its own. Returns those that it gave. */
static GArray *fill_in_numbers(GArray *numbers) {
    int highest = 0;
    for (guint i = 0; i < numbers->len; i++)
        highest = MAX(highest, g_array_index(numbers, int, i));
    GArray *given = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < numbers->len; i++) {
        int *number = &g_array_index(numbers, int, i);
        if (*number && g_hash_table_add(used, GINT_TO_POINTER(*number)))
            continue;
        *number = ++highest;
        g_array_append_vals(given, number, 1);
    }
    return given;
}

static const Analysis *puzzle_at(const GArray *puzzles, guint index) {
    return &g_array_index(puzzles, Analysis, index);
}

/* NULL for digits, and for a set that one of these puzzles cannot be written in. */
static const Symbols *symbols_for(const SourceBook *book, const char *name, const GArray *puzzles, guint first,
                                  guint count) {
    const SymbolSet *set = name ? g_hash_table_lookup(book->symbol_sets, name) : NULL;
    for (guint i = first; set && i < first + count; i++) {
        Shape shape = puzzle_at(puzzles, i)->givens.shape;
        if (!shape_has(shape, RULES_OF_NUMBERS) && symbol_set_suits(set, shape.size))
            continue;
        job_say(book->job, SHEETDOKU_NOTE_CHOICE, "symbols",
                count == puzzles->len
                    ? MSG("%s: puzzle %d cannot be written in the symbols %s, so its book has digits.")
                    : MSG("%s: puzzle %d cannot be written in the symbols %s, so its chapter has digits."),
                book->file, g_array_index(book->numbers, int, i), name);
        return NULL;
    }
    return set ? &set->symbols : NULL;
}

/* For each puzzle of the recipe, its chapter: one of those stored, or else its run of one level. */
static int *chapters_by_place(const BookRecipe *recipe) {
    int *chapters = g_new0(int, recipe->puzzles->len);
    guint place = 0;
    for (guint i = 0; i < recipe->chapters->len; i++)
        for (guint left = g_array_index(recipe->chapters, RecipeChapter, i).count; left; left--)
            chapters[place++] = (int)i;
    const RecipePuzzle *stored = &g_array_index(recipe->puzzles, RecipePuzzle, 0);
    for (place++; place < recipe->puzzles->len; place++)
        chapters[place] = chapters[place - 1] + (stored[place].level != stored[place - 1].level);
    return chapters;
}

static void add_chapter(const SourceBook *book, const GArray *puzzles, int index, guint first, guint count) {
    Chapter chapter = {.count = count};
    const char *symbols = book->recipe->symbols;
    if (index != NO_CHAPTER && book->recipe->chapters->len) {
        const RecipeChapter *stored = &g_array_index(book->recipe->chapters, RecipeChapter, index);
        chapter.name = stored->name;
        if (!book->job->is_decided[OPT_PER_PAGE])
            chapter.per_page = stored->per_page;
        if (stored->symbols)
            symbols = stored->symbols;
    }
    if (book->job->is_decided[OPT_SYMBOLS])
        symbols = job_text(book->job, OPT_SYMBOLS);
    if (source_book_shares_out_symbols(book) && parse_symbols(book, symbols, NULL))
        chapter.symbols = symbols_for(book, symbols, puzzles, first, count);
    g_array_append_val(book->chapters, chapter);
}

/* A new puzzle joins the chapter before it, if it is of the same kind and size. */
static void restore_chapters(const SourceBook *book, const GArray *puzzles, const int *places) {
    g_autofree int *by_place = chapters_by_place(book->recipe);
    int current = NO_CHAPTER;
    guint first = 0;
    for (guint i = 0; i < puzzles->len; i++) {
        bool has_same_shape =
            i && shape_equal(puzzle_at(puzzles, i)->givens.shape, puzzle_at(puzzles, i - 1)->givens.shape);
        int own = has_same_shape ? current : NO_CHAPTER;
        if (places[i] != NOT_IN_RECIPE)
            own = by_place[places[i]];
        if (i && (own != current || (!has_same_shape && !book->recipe->chapters->len))) {
            add_chapter(book, puzzles, current, first, i - first);
            first = i;
        }
        current = own;
    }
    add_chapter(book, puzzles, current, first, puzzles->len - first);
}

static bool has_regraded(const BookRecipe *recipe, const GArray *puzzles, const int *places) {
    for (guint i = 0; i < puzzles->len; i++)
        if (places[i] != NOT_IN_RECIPE &&
            g_array_index(recipe->puzzles, RecipePuzzle, places[i]).level != puzzle_at(puzzles, i)->grade.level)
            return true;
    return false;
}

static void restore_from_recipe(const SourceBook *book, const GArray *puzzles, BookOptions *options) {
    const BookRecipe *recipe = book->recipe;
    g_autofree int *places = book_changes_match(book->job, book->file, recipe, puzzles, book->numbers);
    options->has_chapters |= recipe->is_by_level;
    /* Else a corrected puzzle of another level would cut its chapter in three. */
    if (recipe->chapters->len || (recipe->is_by_level && has_regraded(recipe, puzzles, places))) {
        restore_chapters(book, puzzles, places);
        options->chapters = book->chapters;
    }
    /* A caller that shows the stored settings may give the pictures' texts back. */
    bool keeps_symbols = !book->job->is_decided[OPT_SYMBOLS] ||
                         (recipe->pictures && g_strcmp0(job_text(book->job, OPT_SYMBOLS), recipe->symbols) == 0);
    if (!source_book_shares_out_symbols(book) && keeps_symbols)
        options->symbols = symbols_for(book, recipe->symbols, puzzles, 0, puzzles->len);
}

static void restore_from_grids(const SourceBook *book, const GArray *puzzles, BookOptions *options) {
    Job *job = book->job;
    if (!job->is_decided[OPT_SYMBOLS] && !book->has_mixed_symbols && parse_symbols(book, book->symbols, NULL))
        options->symbols = symbols_for(book, book->symbols, puzzles, 0, puzzles->len);
    if (!book->is_extract && source_book_is_wanted(job))
        job_say(job, SHEETDOKU_NOTE_CHOICE, NULL,
                book->symbols && !book->has_mixed_symbols ? MSG("%s: it stores no settings, so only its numbers and "
                                                                "symbols can be kept. Give ‹title›, ‹paper› and any "
                                                                "others again.")
                                                          : MSG("%s: it stores no settings, so only its numbers can be "
                                                                "kept. Give ‹title›, ‹paper› and any others "
                                                                "again."),
                book->file);
}

/* Whether each kind, size and level stands together, as in a book with a title. */
static bool is_in_chapters(const GArray *puzzles) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    int last = -1;
    for (guint i = 0; i < puzzles->len; i++) {
        const Analysis *puzzle = puzzle_at(puzzles, i);
        Shape shape = puzzle->givens.shape;
        int sort = (shape.kind * (MAX_SIZE + 1) + shape.size) * LEVEL_COUNT + (int)puzzle->grade.level;
        if (sort != last && !g_hash_table_add(seen, GINT_TO_POINTER(sort)))
            return false;
        last = sort;
    }
    return true;
}

static void restore_numbers(const SourceBook *book, const GArray *puzzles, BookOptions *options) {
    bool is_renumbered = job_has(book->job, OPT_START_NUMBER);
    int *numbers = &g_array_index(book->numbers, int, 0);
    for (guint i = 0; is_renumbered && i < puzzles->len; i++)
        numbers[i] = options->start_number + (int)i;
    options->start_number = numbers[0];
    bool had_chapters = book->recipe && (book->recipe->is_by_level || book->recipe->chapters->len);
    if (!options->title || had_chapters || is_in_chapters(puzzles))
        options->numbers = numbers;
    else
        job_say(book->job, SHEETDOKU_NOTE_CHOICE, "title",
                "%s: its levels are mixed, so ‹title› sorts the puzzles into chapters, and numbers them anew.",
                book->file);
}

void source_book_restore(SourceBook *book, const GArray *puzzles, BookOptions *options) {
    if (!book->is_own || !puzzles->len || puzzles->len != book->numbers->len)
        return;
    g_autoptr(GArray) given = fill_in_numbers(book->numbers);
    /* A template or a class's key is no book. */
    if (!book->recipe && given->len > puzzles->len / 2)
        return;
    options->seed = book->seed;
    if (book->recipe) {
        restore_from_recipe(book, puzzles, options);
    } else {
        book_changes_say(book->job, book->file, book->lone_answers,
                         /* TRANSLATORS: a file, and printed numbers such as "3, 7–9". */
                         MSG_PLURAL("%s: puzzle %s is gone, so its answer was left out.",
                                    "%s: puzzles %s are gone, so their answers were left out.",
                                    (long)book->lone_answers->len));
        restore_from_grids(book, puzzles, options);
    }
    if (!job_has(book->job, OPT_START_NUMBER))
        book_changes_say(book->job, book->file, given,
                         /* TRANSLATORS: a file, and printed numbers such as "3, 7–9". */
                         MSG_PLURAL("%s: puzzle %s had no number of its own, and got the next.",
                                    "%s: puzzles %s had no numbers of their own, and got the next.", (long)given->len));
    restore_numbers(book, puzzles, options);
}
