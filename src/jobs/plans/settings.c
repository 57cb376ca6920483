#include "jobs/plans/settings.h"

#include "print/user_font.h"

static bool names_file(const PlanSetting *setting) {
    if (setting->option == OPT_FONT)
        return user_font_names_file(setting->cell.text);
    return option_table[setting->option].type == SHEETDOKU_INPUT_FILE;
}

static const PlanSetting *setting_at(const PlanFile *plan, guint index) {
    return &g_array_index(plan->settings, PlanSetting, index);
}

void plan_settings_apply(PlanFile *plan, Job *job) {
    for (guint i = 0; i < plan->settings->len; i++) {
        const PlanSetting *setting = setting_at(plan, i);
        const char *value = setting->cell.text;
        if (names_file(setting))
            value = plan_file_path_of(plan, &job->storage, value);
        GError *error = NULL;
        if (!job_set_from_file(job, setting->option, value, &error))
            plan_file_blame(plan, setting->cell, option_table[setting->option].name, &error);
    }
    bool lacks_title = !job_has(job, OPT_TITLE) && !job->is_decided[OPT_TITLE];
    for (guint i = 0; i < plan->settings->len && lacks_title; i++) {
        const PlanSetting *setting = setting_at(plan, i);
        if (option_is_in(setting->option, OPTION_LIST(OPT_AUTHOR, OPT_SUBTITLE, OPT_ISBN, OPT_INTRODUCTION, OPT_LOGO)))
            plan_file_refuse(plan, setting->cell, "‹%s› applies only to a book with a ‹title›.",
                             option_table[setting->option].name);
    }
}

/* A failure to read a file has no option to go by, and begins with the file's path. */
static bool is_about(const PlanFile *plan, const Job *job, const PlanSetting *setting, const GError *error) {
    if (names_file(setting)) {
        const char *path = plan_file_path_of(plan, &job->storage, setting->cell.text);
        if (g_str_has_prefix(error->message, pool_printf(plan->pool, "%s: ", path)))
            return true;
    }
    return !option_table[setting->option].repeats && option_named(error_option(error)) == setting->option;
}

void plan_settings_blame(PlanFile *plan, const Job *job, GError **error) {
    for (guint i = 0; i < plan->settings->len && *error; i++) {
        const PlanSetting *setting = setting_at(plan, i);
        if (!job->is_decided[setting->option] && is_about(plan, job, setting, *error))
            plan_file_blame(plan, setting->cell, option_table[setting->option].name, error);
    }
}
