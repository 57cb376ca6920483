#include "cli/arguments.h"

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/host.h"
#include "cli/manual.h"
#include "cli/progress.h"

#include <string.h>

#define NEGATION "no-"

/* One of the command's flags, and what the parser found for it. */
typedef struct {
    const SheetdokuOptionInfo *option;
    char *help;
    char *opposite; /* the flag that switches off what a file has set; or NULL */
    gboolean is_on, is_off;
    char **values; /* NULL, or ended by NULL */
} Flag;

static void free_flag(void *data) {
    Flag *flag = data;
    g_free(flag->help);
    g_free(flag->opposite);
    g_strfreev(flag->values);
    g_free(flag);
}

/* --no-title for --title, and --answers for --no-answers. */
static char *opposite_of(const SheetdokuJobInfo *command, const char *name) {
    if (!sheetdoku_job_reads_setting(command->name, name))
        return NULL;
    return g_str_has_prefix(name, NEGATION) ? g_strdup(name + strlen(NEGATION)) : g_strconcat(NEGATION, name, NULL);
}

static GPtrArray *flags_of(const SheetdokuJobInfo *command) {
    GPtrArray *flags = g_ptr_array_new_with_free_func(free_flag);
    FOR_EACH_FLAG (option) {
        if (!command_has_flag(command, option))
            continue;
        Flag flag = {
            .option = option, .help = flag_help(command, option), .opposite = opposite_of(command, option->name)};
        g_ptr_array_add(flags, g_memdup2(&flag, sizeof flag));
    }
    return flags;
}

static GOptionEntry entry_for(Flag *flag) {
    const SheetdokuOptionInfo *option = flag->option;
    GOptionEntry entry = {.long_name = option->name,
                          .short_name = flag_letter(option),
                          .arg = G_OPTION_ARG_NONE,
                          .arg_data = &flag->is_on,
                          .description = flag->help,
                          .arg_description = option->value_label};
    /* Values are taken as they come, because GLib would read the number 010 as 8. */
    if (option->type != SHEETDOKU_SWITCH) {
        entry.arg = G_OPTION_ARG_FILENAME_ARRAY;
        entry.arg_data = &flag->values;
    }
    return entry;
}

/* Leaves in `words` the command's name, then its operands and any flag that it does not have. */
static bool parse(const SheetdokuJobInfo *command, const GPtrArray *flags, char ***words) {
    g_autofree GOptionEntry *entries = g_new0(GOptionEntry, 2 * flags->len + 1);
    guint count = 0;
    for (guint i = 0; i < flags->len; i++) {
        Flag *flag = flags->pdata[i];
        entries[count++] = entry_for(flag);
        if (flag->opposite)
            entries[count++] =
                (GOptionEntry){.long_name = flag->opposite, .flags = G_OPTION_FLAG_HIDDEN, .arg_data = &flag->is_off};
    }
    g_autofree char *program = g_strconcat("sheetdoku ", command->name, NULL);
    g_autofree char *examples = g_strjoinv("\n  sheetdoku ", (char **)command_examples(command->name));
    g_autofree char *description =
        g_strconcat(count > flags->len ? OPPOSITES_HELP "\n\n" : "", "Examples:\n  sheetdoku ", examples, "\n", NULL);
    g_autoptr(GOptionContext) context = g_option_context_new(command->input_label);
    g_set_prgname(program);
    g_option_context_set_summary(context, command->summary);
    g_option_context_set_description(context, description);
    g_option_context_set_ignore_unknown_options(context, TRUE);
    g_option_context_add_main_entries(context, entries, NULL);
    g_autoptr(GError) error = NULL;
    return g_option_context_parse_strv(context, words, &error) ||
           console_fail("%s. See '%s --help'.", error->message, program);
}

char *arguments_suggestion(const char *typed, const char *const *names, const char *prefix) {
    const char *nearest = sheetdoku_nearest_name(typed, names);
    return nearest ? g_strdup_printf(" Did you mean %s%s?", prefix, nearest) : g_strdup("");
}

static bool fail_unknown_flag(const SheetdokuJobInfo *command, const char *word) {
    const char *start = word + strspn(word, "-");
    g_autofree char *name = g_strndup(start, strcspn(start, "="));
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    FOR_EACH_FLAG (option) {
        if (command_has_flag(command, option))
            g_strv_builder_add(builder, option->name);
        else if (g_str_equal(name, option->name))
            return console_fail("--%s does not apply to %s. See 'sheetdoku %s --help'.", name, command->name,
                                command->name);
    }
    g_auto(GStrv) names = g_strv_builder_end(builder);
    g_autofree char *suggestion = arguments_suggestion(name, (const char *const *)names, "--");
    return console_fail("unknown flag %s.%s See 'sheetdoku %s --help'.", word, suggestion, command->name);
}

static void add_expanded(GStrvBuilder *names, const char *word) {
    g_auto(GStrv) expanded = host_expand(word);
    g_strv_builder_addv(names, (const char **)expanded);
}

static bool add_inputs(SheetdokuJob *job, const SheetdokuJobInfo *command, char **names, bool may_have_none) {
    const char *excess = NULL;
    for (char **name = names; *name; name++)
        if (sheetdoku_job_add_input(job, *name) != SHEETDOKU_OK)
            excess = *name;
    if (excess)
        return console_fail("\"%s\" is one word too many for %s. See 'sheetdoku %s --help'.", excess, command->name,
                            command->name);
    return *names || may_have_none ||
           console_fail("%s needs %s, as in: sheetdoku %s", command->name, command->input_label,
                        command_examples(command->name)[0]);
}

static bool add_operands(SheetdokuJob *job, const SheetdokuJobInfo *command, char **words, bool may_have_none) {
    bool flags_have_ended = false;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (char **word = words + 1; *word; word++) {
        if (!flags_have_ended && g_str_equal(*word, "--"))
            flags_have_ended = true;
        else if (!flags_have_ended && (*word)[0] == '-' && (*word)[1])
            return fail_unknown_flag(command, *word);
        else
            add_expanded(builder, *word);
    }
    g_auto(GStrv) names = g_strv_builder_end(builder);
    return add_inputs(job, command, names, may_have_none);
}

static bool set_option(SheetdokuJob *job, const char *name, const char *value) {
    return sheetdoku_job_set(job, name, value) == SHEETDOKU_OK || console_fail("%s", sheetdoku_job_error(job)->text);
}

static bool apply_flag(SheetdokuJob *job, const Flag *flag) {
    const char *name = flag->option->name;
    if (flag->is_off && (flag->is_on || flag->values))
        return console_fail("--%s and --%s say the opposite. Keep one.", name, flag->opposite);
    if (flag->is_off)
        return set_option(job, name, "");
    if (!flag->values)
        return !flag->is_on || set_option(job, name, "yes");
    if (flag->values[1] && !flag->option->repeats)
        return console_fail("--%s is given twice. Keep one.", name);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (char **value = flag->values; *value; value++) {
        if (flag->option->type == SHEETDOKU_INPUT_FILE && flag->option->repeats)
            add_expanded(builder, *value);
        else
            g_strv_builder_add(builder, *value);
    }
    g_auto(GStrv) values = g_strv_builder_end(builder);
    for (char **value = values; *value; value++)
        if (!set_option(job, name, *value))
            return false;
    return true;
}

static void spell_options_as_flags(SheetdokuJob *job) {
    FOR_EACH_FLAG (option) {
        char letter = flag_letter(option);
        g_autofree char *flag = letter ? g_strdup_printf("-%c", letter) : g_strconcat("--", option->name, NULL);
        sheetdoku_job_spell_option(job, option->name, flag);
    }
}

/* One pupil's sheet is printed again from the class's own files. */
static bool needs_no_operand(const SheetdokuJobInfo *command, const GPtrArray *flags) {
    for (guint i = 0; i < flags->len; i++) {
        const Flag *flag = flags->pdata[i];
        if (flag->values && g_str_equal(flag->option->name, "pupil"))
            return true;
    }
    return command->input_count == SHEETDOKU_NO_INPUT || command->input_count == SHEETDOKU_OPTIONAL_INPUT;
}

static bool chooses_words(const Flag *flag) {
    return flag->values && g_strv_contains((const char *[]){"language", "words", "messages", NULL}, flag->option->name);
}

/* Those that choose the words come first, since a mistake in any other is told in them. */
static bool apply_flags(SheetdokuJob *job, const GPtrArray *flags) {
    for (guint i = 0; i < flags->len; i++) {
        if (!chooses_words(flags->pdata[i]))
            continue;
        progress_omit_words();
        if (!apply_flag(job, flags->pdata[i]))
            return false;
    }
    for (guint i = 0; i < flags->len; i++)
        if (!chooses_words(flags->pdata[i]) && !apply_flag(job, flags->pdata[i]))
            return false;
    return true;
}

bool arguments_apply(SheetdokuJob *job, const SheetdokuJobInfo *command, char **words) {
    g_autoptr(GPtrArray) flags = flags_of(command);
    g_auto(GStrv) rest = g_strdupv(words);
    spell_options_as_flags(job);
    return parse(command, flags, &rest) && add_operands(job, command, rest, needs_no_operand(command, flags)) &&
           apply_flags(job, flags);
}
