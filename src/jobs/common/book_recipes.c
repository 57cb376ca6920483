#include "jobs/common/book_recipes.h"

#include "base/joints.h"
#include "jobs/common/events.h"
#include "jobs/common/job_words.h"
#include "jobs/common/stored_words.h"
#include "model/stored_symbols.h"
#include "print/logo.h"
#include "print/user_font.h"

#include <string.h>

/* The symbols, the words, the numbers and the seed are kept in other ways. */
static const OptionId stored_options[] = {
    OPT_TITLE,    OPT_SUBTITLE, OPT_AUTHOR,  OPT_ISBN,        OPT_YEAR,     OPT_INTRODUCTION,     OPT_LOGO,
    OPT_PAPER,    OPT_STYLE,    OPT_FONT,    OPT_LARGE_PRINT, OPT_PER_PAGE, OPT_ANSWERS_PER_PAGE, OPT_NO_ANSWERS,
    OPT_DATES,    OPT_PLAIN,    OPT_BOOKLET, OPT_PRINTER,     OPT_STOCK,    OPT_BACK_TEXT,        OPT_COVER_COLOUR,
    OPT_NO_TILES, OPTIONS};

bool book_recipes_hold(OptionId id) {
    return option_is_in(id, OPTION_LIST(OPT_SYMBOLS, OPT_LANGUAGE, OPT_WORDS)) || option_is_in(id, stored_options);
}

/* Without its folders, which would tell of the user's machine. */
static const char *keep_file_name(BookRecipe *recipe, const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    return book_recipe_keep(recipe, g_strdelimit(valid, "/\\", '_'));
}

/* A book is bound in one way, so the caller's choice has put aside a file's. */
static bool was_overruled(OptionId id, const Printing *printing) {
    return (id == OPT_PRINTER && printing->printer == PRINTER_NONE) || (id == OPT_BOOKLET && !printing->is_booklet);
}

static void store_setting(BookRecipe *recipe, const Job *job, OptionId id, const BookOptions *options) {
    RecipeSetting setting = {.name = option_table[id].name,
                             .is_beside =
                                 id == OPT_FONT && job_has(job, id) && user_font_names_file(job_text(job, id))};
    if (id == OPT_LOGO && options->logo) {
        setting.content = g_bytes_ref(logo_file(options->logo));
    } else if (id == OPT_INTRODUCTION && options->introduction) {
        setting.content = g_bytes_new(options->introduction, strlen(options->introduction));
    }
    if (id == OPT_YEAR)
        setting.value = options->author ? pool_printf(recipe->pool, "%d", options->year) : NULL;
    else if (id == OPT_PAPER && options->printing.is_booklet)
        setting.value = book_recipe_keep(recipe, options->paper.name);
    else if (setting.content || setting.is_beside)
        setting.value = keep_file_name(recipe, job_text(job, id));
    else if (option_table[id].type != SHEETDOKU_INPUT_FILE)
        setting.value = book_recipe_keep(recipe, job_text(job, id));
    if (setting.value && !was_overruled(id, &options->printing))
        g_array_append_val(recipe->settings, setting);
}

static const char *keep_symbols(BookRecipe *recipe, const Symbols *symbols) {
    if (symbols && symbols_are_own_pictures(symbols) && !recipe->pictures) {
        g_autofree char *pictures = symbols_to_stored(symbols);
        recipe->pictures = book_recipe_keep(recipe, pictures);
    }
    g_autofree char *name = symbols ? symbols_name(symbols, symbols->fills != NULL) : NULL;
    return book_recipe_keep(recipe, name);
}

BookRecipe *book_recipes_make(const Outputs *outputs, const GArray *puzzles, const BookOptions *options) {
    if (!outputs_have(outputs, OUTPUT_WORKBOOK) || options->is_for_play)
        return NULL;
    BookRecipe *recipe = book_recipe_new();
    recipe->symbols = keep_symbols(recipe, options->symbols);
    recipe->is_by_level = options->has_chapters;
    for (const OptionId *id = stored_options; *id != OPTIONS; id++)
        store_setting(recipe, outputs->job, *id, options);
    stored_words_add(recipe, outputs->job);
    for (guint i = 0; options->chapters && i < options->chapters->len; i++) {
        const Chapter *chapter = &g_array_index(options->chapters, Chapter, i);
        RecipeChapter stored = {book_recipe_keep(recipe, chapter->name), keep_symbols(recipe, chapter->symbols),
                                chapter->count, chapter->per_page};
        g_array_append_val(recipe->chapters, stored);
    }
    for (guint i = 0; i < puzzles->len; i++) {
        const Analysis *puzzle = &g_array_index(puzzles, Analysis, i);
        RecipePuzzle stored = {book_number(options, i), book_recipe_fingerprint(&puzzle->givens), puzzle->grade.level};
        g_array_append_val(recipe->puzzles, stored);
    }
    return recipe;
}

/* No other input can have this name, since the workbook is no folder. */
static char *name_inside(const char *file, const RecipeSetting *setting) {
    return g_strconcat(file, "/", setting->value, NULL);
}

static bool set_font_beside(Job *job, const char *file, const char *name, GError **error) {
    g_autofree char *folder = g_path_get_dirname(file);
    g_autofree char *path =
        storage_is_provided(&job->storage, name) ? g_strdup(name) : g_build_filename(folder, name, NULL);
    bool is_needed = job_has(job, OPT_COVER) || job_writes(job, (const char *const[]){"pdf", "svg", "png", NULL});
    if (is_needed && !storage_is_provided(&job->storage, path) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return fail_option(error, FAIL_MISSING_FONT, "font",
                           "the book is set in the font file %s, which is not beside the workbook. Put it there, or "
                           "say where it is with ‹font›.",
                           name);
    /* A folder's name need not be UTF-8, which job_set_from_file() asks of a text. */
    g_ptr_array_add(job->values[OPT_FONT], g_steal_pointer(&path));
    return true;
}

static bool apply_setting(Job *job, const char *file, OptionId id, const RecipeSetting *setting, GError **error) {
    bool is_file = option_table[id].type == SHEETDOKU_INPUT_FILE;
    if ((is_file || id == OPT_FONT) && (strpbrk(setting->value, "/\\") || (is_file && !setting->content)))
        return fail_option(error, FAIL_DAMAGED, option_table[id].name,
                           "‹%s› names a file elsewhere, and a workbook may not choose one. Give ‹%s› yourself.",
                           setting->name, setting->name);
    if (id == OPT_FONT && (setting->is_beside || user_font_names_file(setting->value)))
        return set_font_beside(job, file, setting->value, error);
    if (!is_file)
        return job_set_from_file(job, id, setting->value, error);
    g_autofree char *name = name_inside(file, setting);
    storage_provide_bytes(&job->storage, name, g_bytes_get_data(setting->content, NULL),
                          g_bytes_get_size(setting->content));
    return job_set_from_file(job, id, name, error);
}

static void report_settings(Job *job, const char *file, const BookRecipe *recipe) {
    g_autoptr(StringPool) pool = pool_new();
    const char *used = NULL;
    bool has_unknown = false;
    for (guint i = 0; i < recipe->settings->len; i++) {
        OptionId id = option_named(g_array_index(recipe->settings, RecipeSetting, i).name);
        bool is_known = id != OPT_SYMBOLS && book_recipes_hold(id);
        has_unknown |= !is_known;
        if (is_known && !job->is_decided[id] && (id != OPT_WORDS || job_words_file(job)))
            used =
                join_texts(message_words(), pool, JOINT_COMMA, used, pool_printf(pool, "‹%s›", option_table[id].name));
    }
    if (used)
        job_say(job, SHEETDOKU_NOTE_CHOICE, NULL,
                /* TRANSLATORS: a file, and a list of settings such as "Title, Paper". */
                "%s: the book keeps its stored %s. Edits to its front pages and its sheets' names are not read.", file,
                used);
    if (has_unknown)
        job_say(job, SHEETDOKU_NOTE_CHOICE, NULL,
                "%s: it stores settings that this release does not know, and those were left out.", file);
}

bool book_recipes_fail(GError **error) {
    /* TRANSLATORS: what is wrong with the settings that a workbook has stored follows. */
    g_prefix_error(error, "%s", MSG("in its stored settings, "));
    return false;
}

bool book_recipes_apply(Job *job, const char *file, const BookRecipe *recipe, GError **error) {
    for (const OptionId *id = stored_options; *id != OPTIONS; id++) {
        const RecipeSetting *setting = book_recipe_setting(recipe, option_table[*id].name);
        if (setting && !job->is_decided[*id] && !apply_setting(job, file, *id, setting, error))
            return book_recipes_fail(error);
    }
    if (!stored_words_apply(job, file, recipe, error))
        return book_recipes_fail(error);
    report_settings(job, file, recipe);
    return true;
}

void book_recipes_withdraw(Job *job, const char *file, const BookRecipe *recipe) {
    for (guint i = 0; i < recipe->settings->len; i++) {
        const RecipeSetting *setting = &g_array_index(recipe->settings, RecipeSetting, i);
        g_autofree char *name = name_inside(file, setting);
        if (setting->content)
            storage_withdraw(&job->storage, name);
    }
}
