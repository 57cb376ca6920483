#include "jobs/common/stored_settings.h"

#include "base/joints.h"
#include "jobs/common/book_recipes.h"
#include "jobs/common/events.h"
#include "read/prose.h"
#include "read/source.h"
#include "read/stored_recipe.h"
#include "report/record.h"

static json_t *number_or_null(int number) {
    return number ? json_integer(number) : json_null();
}

static json_t *settings_record(const BookRecipe *recipe) {
    json_t *settings = json_object();
    for (guint i = 0; i < recipe->settings->len; i++) {
        const RecipeSetting *setting = &g_array_index(recipe->settings, RecipeSetting, i);
        if (book_recipes_hold(option_named(setting->name)))
            record_set_text(settings, setting->name, setting->value);
    }
    if (recipe->symbols)
        record_set_text(settings, option_table[OPT_SYMBOLS].name, recipe->symbols);
    return settings;
}

static json_t *chapters_record(const BookRecipe *recipe) {
    json_t *chapters = json_array();
    for (guint i = 0; i < recipe->chapters->len; i++) {
        const RecipeChapter *chapter = &g_array_index(recipe->chapters, RecipeChapter, i);
        json_array_append_new(chapters,
                              json_pack("{s:s?, s:i, s:o, s:s?}", "name", chapter->name, "count", (int)chapter->count,
                                        "per_page", number_or_null(chapter->per_page), "symbols", chapter->symbols));
    }
    return chapters;
}

/* A recipe with no puzzles stands for none. */
static json_t *record_of(const char *file, const BookRecipe *recipe, const char *seed) {
    guint count = recipe->puzzles->len;
    json_t *record = json_object();
    record_set_text(record, "file", file);
    json_object_set_new(record, "stored", json_boolean(count));
    json_object_set_new(record, "count", number_or_null((int)count));
    json_object_set_new(record, "first_number",
                        number_or_null(count ? g_array_index(recipe->puzzles, RecipePuzzle, 0).number : 0));
    record_set_text(record, "seed", seed);
    json_object_set_new(record, "settings", settings_record(recipe));
    const RecipeSetting *introduction = book_recipe_setting(recipe, option_table[OPT_INTRODUCTION].name);
    g_autofree char *text =
        introduction && introduction->content ? prose_read(introduction->content, NULL, NULL) : NULL;
    record_set_text(record, "introduction", text);
    json_object_set_new(record, "chapters", chapters_record(recipe));
    return record;
}

static void write_line(Outputs *outputs, const char *file, const char *name, const char *value) {
    const Job *job = outputs->job;
    g_autoptr(StringPool) pool = pool_new();
    const char *line = join_texts(&job->words, pool, JOINT_COLON, name, value);
    outputs_write_line(outputs, join_texts(&job->words, pool, JOINT_COLON, job->inputs->len > 1 ? file : NULL, line));
}

static const char *describe_chapter(const Words *words, StringPool *pool, const RecipeChapter *chapter) {
    long count = (long)chapter->count;
    const char *text = join_texts(words, pool, JOINT_COMMA, chapter->name,
                                  pool_printf(pool, TR_PLURAL(words, "%ld puzzle", "%ld puzzles", count), count));
    if (chapter->per_page)
        /* TRANSLATORS: "12 puzzles", and how many of them a page has. */
        text = pool_printf(pool, TR(words, "%s, %d on a page"), text, chapter->per_page);
    /* TRANSLATORS: "12 puzzles", and the name of a set of symbols. */
    return chapter->symbols ? pool_printf(pool, TR_CONTEXT(words, "symbols", "%s, in %s"), text, chapter->symbols)
                            : text;
}

/* As rows of a table, in the fixed names that JSON has too. */
static void write_lines(Outputs *outputs, const char *file, const BookRecipe *recipe, const char *seed) {
    const Words *words = &outputs->job->words;
    g_autoptr(StringPool) pool = pool_new();
    /* TRANSLATORS: how many puzzles a book has, and the number of its first. */
    const char *count = pool_printf(pool, TR(words, "%u, from number %d"), recipe->puzzles->len,
                                    g_array_index(recipe->puzzles, RecipePuzzle, 0).number);
    write_line(outputs, file, TR_CONTEXT(words, "before how many there are", "puzzles"), count);
    if (seed)
        write_line(outputs, file, option_table[OPT_SEED].name, seed);
    g_autoptr(json_t) settings = settings_record(recipe);
    for (void *at = json_object_iter(settings); at; at = json_object_iter_next(settings, at))
        write_line(outputs, file, json_object_iter_key(at), json_string_value(json_object_iter_value(at)));
    for (guint i = 0; i < recipe->chapters->len; i++)
        write_line(outputs, file, pool_printf(pool, TR(words, "chapter %u"), i + 1),
                   describe_chapter(words, pool, &g_array_index(recipe->chapters, RecipeChapter, i)));
}

static bool list_file(Outputs *outputs, const char *file, GError **error) {
    Job *job = outputs->job;
    g_autoptr(Source) source = source_open(&job->storage, file, job_text(job, OPT_ENCODING), error);
    const Table *table = source ? source_table(source) : NULL;
    g_autoptr(BookRecipe) recipe = NULL;
    if (!source || !stored_recipe_read(table, &recipe, error))
        return false;
    const char *seed = table ? stored_seed(table) : NULL;
    if (recipe) {
        write_lines(outputs, file, recipe, seed);
    } else {
        job_say(job, SHEETDOKU_NOTE_CHOICE, NULL, "%s: it stores no settings.", file);
        recipe = book_recipe_new();
    }
    g_autoptr(json_t) record = record_of(file, recipe, seed);
    outputs_write_record(outputs, record);
    return true;
}

bool stored_settings_list(Job *job, GError **error) {
    for (OptionId id = 0; id < OPTIONS; id++)
        if (!option_is_in(id, OPTION_LIST(OPT_SETTINGS, OPT_JSON, OPT_ENCODING, EVERY_JOBS_OPTIONS)) &&
            !job_forbid(job, OPTION_LIST(id), "‹%s› applies only without ‹settings›.", error))
            return false;
    g_auto(Outputs) outputs = {0};
    if (!outputs_open(&outputs, job, job->values[OPT_OUTPUT], RESULTS_ALWAYS, error))
        return false;
    for (guint i = 0; i < job->inputs->len; i++) {
        g_autoptr(GError) failure = NULL;
        if (list_file(&outputs, job->inputs->pdata[i], &failure))
            continue;
        g_prefix_error(&failure, "%s: ", (const char *)job->inputs->pdata[i]);
        job_say_error(job, failure);
    }
    return true;
}
