/* The functions of sheetdoku.h, which are all that the shared library exports. */
#pragma GCC visibility push(default)
#include "sheetdoku.h"
#pragma GCC visibility pop

#include "base/platform.h"
#include "base/version.h"
#include "jobs/common/book_recipes.h"
#include "jobs/common/events.h"
#include "jobs/common/job_words.h"
#include "jobs/common/suggest.h"
#include "jobs/job_table.h"
#include "read/plain_typing.h"

const char *sheetdoku_version(void) {
    return SHEETDOKU_VERSION;
}

const SheetdokuJobInfo *sheetdoku_job_info(size_t index) {
    const JobType *type = job_type_at(index);
    return type ? &type->info : NULL;
}

const SheetdokuOptionInfo *sheetdoku_option_info(size_t index) {
    return index < OPTIONS ? &option_table[index] : NULL;
}

static bool takes_option(const JobType *type, OptionId id) {
    return option_is_in(id, type->options) || option_is_in(id, OPTION_LIST(EVERY_JOBS_OPTIONS));
}

bool sheetdoku_job_has_option(const char *job, const char *option) {
    const JobType *type = job_type_named(job);
    return type && takes_option(type, option_named(option));
}

const char *sheetdoku_job_option_help(const char *job, const char *option) {
    return sheetdoku_job_has_option(job, option) ? option_help(option_named(option), job) : NULL;
}

bool sheetdoku_job_reads_setting(const char *job, const char *option) {
    return sheetdoku_job_has_option(job, option) && job_type_named(job)->reads_settings &&
           book_recipes_hold(option_named(option));
}

const char *sheetdoku_nearest_name(const char *typed, const char *const *names) {
    return suggest_nearest(typed, names);
}

SheetdokuJob *sheetdoku_job_new(const char *name) {
    const JobType *type = job_type_named(name);
    if (!type)
        return NULL;
    platform_prepare_number_parsing();
    Job *job = g_new0(Job, 1);
    job->type = type;
    job->inputs = g_ptr_array_new_with_free_func(g_free);
    for (OptionId id = 0; id < OPTIONS; id++)
        job->values[id] = g_ptr_array_new_with_free_func(g_free);
    job->english.option_spellings = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    job->words = job->english;
    return job;
}

void sheetdoku_job_free(SheetdokuJob *job) {
    if (!job)
        return;
    g_ptr_array_unref(job->inputs);
    for (OptionId id = 0; id < OPTIONS; id++)
        g_ptr_array_unref(job->values[id]);
    job_words_forget(job);
    g_hash_table_unref(job->english.option_spellings);
    storage_clear(&job->storage);
    job_forget_error(job);
    g_free(job);
}

static bool find_option(const char *name, OptionId *id, GError **error) {
    *id = option_named(name);
    return *id != OPTIONS || fail(error, FAIL_USAGE, "there is no option \"%s\".", name ? name : "");
}

/* A field may have the digits of any keyboard. */
static char *as_meant(OptionId id, const char *typed) {
    bool is_number = option_table[id].type == SHEETDOKU_NUMBER || id == OPT_SEED || id == OPT_ISBN;
    return is_number && typed && g_utf8_validate(typed, -1, NULL) ? plain_typing(typed) : g_strdup(typed);
}

static bool set_option(Job *job, const char *name, const char *typed, GError **error) {
    OptionId id;
    if (!find_option(name, &id, error))
        return false;
    const SheetdokuOptionInfo *option = &option_table[id];
    if (!takes_option(job->type, id))
        return fail_option(error, FAIL_USAGE, option->name, "‹%s› does not apply to %s.", name, job->type->info.name);
    g_autofree char *value = as_meant(id, typed);
    bool is_emptied = value && !*value && sheetdoku_job_reads_setting(job->type->info.name, name);
    if (value && !is_emptied && !option_check(id, value, error))
        return false;
    job->is_decided[id] = value != NULL;
    if (!value || !option->repeats)
        g_ptr_array_set_size(job->values[id], 0);
    if (value && !is_emptied && !(option->type == SHEETDOKU_SWITCH && g_str_equal(value, "no")))
        g_ptr_array_add(job->values[id], g_strdup(value));
    return true;
}

SheetdokuCode sheetdoku_job_set(SheetdokuJob *job, const char *option, const char *value) {
    g_autoptr(GError) error = NULL;
    const Words *callers = message_words_use(job_words_for_messages(job));
    bool is_set = set_option(job, option, value, &error);
    message_words_use(callers);
    return is_set ? SHEETDOKU_OK : job_keep_error(job, error);
}

static bool add_input(Job *job, const char *name, GError **error) {
    const SheetdokuJobInfo *info = &job->type->info;
    if (!name)
        return fail(error, FAIL_USAGE, "an input needs a name.");
    if (info->input_count == SHEETDOKU_NO_INPUT)
        /* TRANSLATORS: here and in the next two, the name of a command. */
        return fail(error, FAIL_USAGE, "%s takes no input.", info->name);
    if (info->input_count != SHEETDOKU_MANY_INPUTS && job->inputs->len)
        return fail(error, FAIL_USAGE, "%s takes only one input.", info->name);
    g_ptr_array_add(job->inputs, g_strdup(name));
    return true;
}

SheetdokuCode sheetdoku_job_add_input(SheetdokuJob *job, const char *name) {
    g_autoptr(GError) error = NULL;
    const Words *callers = message_words_use(job_words_for_messages(job));
    bool is_added = add_input(job, name, &error);
    message_words_use(callers);
    return is_added ? SHEETDOKU_OK : job_keep_error(job, error);
}

void sheetdoku_job_provide_bytes(SheetdokuJob *job, const char *name, const void *bytes, size_t length) {
    storage_provide_bytes(&job->storage, name, bytes, length);
}

void sheetdoku_job_provide_reader(SheetdokuJob *job, const char *name, SheetdokuReader *read, void *data,
                                  uint64_t length) {
    storage_provide_reader(&job->storage, name, read, data, length);
}

SheetdokuCode sheetdoku_job_spell_option(SheetdokuJob *job, const char *option, const char *spelling) {
    g_autoptr(GError) error = NULL;
    OptionId id;
    if (!find_option(option, &id, &error))
        return job_keep_error(job, error);
    g_hash_table_insert(job->words.option_spellings, (char *)option_table[id].name, g_strdup(spelling));
    return SHEETDOKU_OK;
}

void sheetdoku_job_on_result(SheetdokuJob *job, SheetdokuOnResult *callback, void *data) {
    job->on_result = callback;
    job->result_data = data;
}

void sheetdoku_job_on_message(SheetdokuJob *job, SheetdokuOnMessage *callback, void *data) {
    job->on_message = callback;
    job->message_data = data;
}

void sheetdoku_job_on_progress(SheetdokuJob *job, SheetdokuOnProgress *callback, void *data) {
    job->on_progress = callback;
    job->progress_data = data;
}

void sheetdoku_job_on_grid(SheetdokuJob *job, SheetdokuOnGrid *callback, void *data) {
    job->on_grid = callback;
    job->grid_data = data;
}

static bool give_file(const char *name, const void *bytes, size_t length, void *data) {
    const Job *job = data;
    return job->on_file(&(SheetdokuFile){name, bytes, length}, job->file_data);
}

void sheetdoku_job_on_file(SheetdokuJob *job, SheetdokuOnFile *callback, void *data) {
    job->on_file = callback;
    job->file_data = data;
    job->storage.take_file = callback ? give_file : NULL;
    job->storage.data = job;
}

static bool run_job(Job *job, GError **error) {
    if (!job_words_choose(job, error))
        return false;
    message_words_use(job_words_for_messages(job));
    const SheetdokuJobInfo *info = &job->type->info;
    bool needs_input = info->input_count == SHEETDOKU_ONE_INPUT || info->input_count == SHEETDOKU_MANY_INPUTS;
    if (needs_input && !job->inputs->len && !job_has(job, OPT_PUPIL))
        return fail(error, FAIL_USAGE, "%s needs an input.", info->name);
    job->storage.replaces = job_has(job, OPT_FORCE);
    return storage_check_cancelled(&job->storage, error) && job->type->run(job, error);
}

SheetdokuStatus sheetdoku_job_run(SheetdokuJob *job) {
    job->status = SHEETDOKU_DONE;
    job_forget_error(job);
    g_autoptr(GError) error = NULL;
    SavedLocale *saved = platform_use_decimal_points();
    const Words *callers = message_words_use(job_words_for_messages(job));
    if (!run_job(job, &error))
        job_say_error(job, error);
    job_forget_files_settings(job);
    platform_restore_locale(saved);
    g_autoptr(GError) cancellation = NULL;
    if (!storage_check_cancelled(&job->storage, &cancellation))
        job_keep_error(job, cancellation);
    message_words_use(callers);
    job_words_forget(job);
    return cancellation ? SHEETDOKU_CANCELLED : job->status;
}

const SheetdokuMessage *sheetdoku_job_error(const SheetdokuJob *job) {
    return job->error.code == SHEETDOKU_OK ? NULL : &job->error;
}

void sheetdoku_job_cancel(SheetdokuJob *job) {
    job->storage.is_cancelled = true;
}

void sheetdoku_job_abandon(SheetdokuJob *job) {
    sheetdoku_job_cancel(job);
    storage_remove_temporaries(&job->storage);
}
