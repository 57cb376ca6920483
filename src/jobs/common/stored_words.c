#include "jobs/common/stored_words.h"

#include "jobs/common/job_words.h"
#include "language/languages.h"
#include "language/own_words.h"

/* The file's own name would tell of the user's machine. */
#define STORED_NAME "words.po"

void stored_words_add(BookRecipe *recipe, const Job *job) {
    const char *language = words_language(&job->words);
    GBytes *file = job_words_file(job);
    if (!file && g_str_equal(language, ENGLISH))
        return;
    RecipeSetting setting = {.name = option_table[OPT_LANGUAGE].name, .value = book_recipe_keep(recipe, language)};
    g_array_append_val(recipe->settings, setting);
    if (!file)
        return;
    setting = (RecipeSetting){.name = option_table[OPT_WORDS].name, .value = STORED_NAME, .content = g_bytes_ref(file)};
    g_array_append_val(recipe->settings, setting);
}

bool stored_words_apply(Job *job, const char *file, const BookRecipe *recipe, GError **error) {
    const RecipeSetting *language = book_recipe_setting(recipe, option_table[OPT_LANGUAGE].name);
    const RecipeSetting *words = book_recipe_setting(recipe, option_table[OPT_WORDS].name);
    if (!language)
        return true;
    if (!job_set_from_file(job, OPT_LANGUAGE, language->value, error))
        return false;
    /* They would be of no use to another language, and wrong in it if they name none. */
    g_autofree char *asked = job_has(job, OPT_LANGUAGE) ? job_words_code(job, job_text(job, OPT_LANGUAGE)) : NULL;
    bool is_other_language = job->is_decided[OPT_LANGUAGE] && !g_str_equal(asked ? asked : ENGLISH, language->value);
    if (words && words->content && !job->is_decided[OPT_WORDS] && !is_other_language) {
        g_autofree char *name = g_strconcat(file, "/" STORED_NAME, NULL);
        if (!job_words_add_stored(job, name, words->content, language->value, error))
            return false;
    }
    return job_words_choose(job, error);
}

Catalogue *stored_words_catalogue(const BookRecipe *recipe) {
    const RecipeSetting *language = book_recipe_setting(recipe, option_table[OPT_LANGUAGE].name);
    const RecipeSetting *words = book_recipe_setting(recipe, option_table[OPT_WORDS].name);
    if (!language)
        return NULL;
    g_autoptr(Catalogue) catalogue = catalogue_new(language->value);
    if (!words || !words->content)
        return g_steal_pointer(&catalogue);
    g_autoptr(GArray) entries = po_file_read(words->content, NULL);
    g_autofree char *named = NULL;
    if (!entries || !own_words_language(entries, &named, NULL))
        return NULL;
    bool were_unused = named && !g_str_equal(named, language->value);
    return were_unused || own_words_add(catalogue, entries, &(OwnWordsTally){0}, NULL) ? g_steal_pointer(&catalogue)
                                                                                       : NULL;
}
