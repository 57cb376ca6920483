#include "cli/arguments.h"

#include "cli/suggest.h"
#include "engine/sudoku/sudoku.h"

#include <string.h>

enum { MOST_THREADS = 256 };

static bool fail_unknown_flag(const Command *command, const char *word, GError **error) {
    g_autofree char *name = g_strndup(word + strspn(word, "-"), strcspn(word + strspn(word, "-"), "="));
    const char *names[OPTIONS + 1] = {0};
    for (int id = 0, count = 0; id < OPTIONS; id++) {
        if (command->options & WITH(id))
            names[count++] = option_specs[id].name;
        else if (g_str_equal(name, option_specs[id].name))
            return fail(error, FAIL_USAGE, "--%s does not apply to %s. See 'sheetdoku %s --help'.", name, command->name,
                        command->name);
    }
    g_autofree char *hint = suggestion(name, names, "--");
    return fail(error, FAIL_USAGE, "unknown flag %s.%s See 'sheetdoku %s --help'.", word, hint, command->name);
}

/* What the parser left: the command's name, then operands and any flag that it does not know. */
static bool take_operands(Arguments *arguments, const Command *command, char **words, GError **error) {
    g_autoptr(GStrvBuilder) operands = g_strv_builder_new();
    bool flags_have_ended = false;
    for (char **word = words + 1; *word; word++) {
        if (!flags_have_ended && g_str_equal(*word, "--"))
            flags_have_ended = true;
        else if (!flags_have_ended && (*word)[0] == '-' && (*word)[1])
            return fail_unknown_flag(command, *word, error);
        else
            g_strv_builder_add(operands, *word);
    }
    arguments->operands = g_strv_builder_end(operands);
    guint count = g_strv_length(arguments->operands);
    if (command->operands != MANY_OPERANDS && count > (command->operands == ONE_OPERAND))
        return fail(error, FAIL_USAGE, "\"%s\" is one word too many for %s. See 'sheetdoku %s --help'.",
                    arguments->operands[count - 1], command->name, command->name);
    return count || command->operands == NO_OPERANDS ||
           fail(error, FAIL_USAGE, "%s needs %s, as in: sheetdoku %s", command->name, command->operand_name,
                command->examples[0]);
}

static bool check_values(const Arguments *arguments, GError **error) {
    for (int id = 0; id < OPTIONS; id++) {
        char **values = arguments->values[id];
        if (values && values[1] && !option_specs[id].repeats)
            return fail(error, FAIL_USAGE, "--%s is given twice. Keep one.", option_specs[id].name);
        if (values && !option_specs[id].is_path && !g_utf8_validate(values[0], -1, NULL))
            return fail(error, FAIL_USAGE, "the value of --%s is not UTF-8 text.", option_specs[id].name);
    }
    return true;
}

bool arguments_parse(Arguments *arguments, const Command *command, char ***words, GError **error) {
    *arguments = (Arguments){0};
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    GOptionEntry entries[OPTIONS + 1] = {0};
    for (int id = 0, count = 0; id < OPTIONS; id++) {
        const OptionSpec *spec = &option_specs[id];
        if (!(command->options & WITH(id)))
            continue;
        g_ptr_array_add(texts, option_help(spec));
        /* Values are taken as they come, because GLib would read the number 010 as 8. */
        entries[count++] = (GOptionEntry){spec->name,
                                          spec->letter,
                                          0,
                                          spec->argument ? G_OPTION_ARG_FILENAME_ARRAY : G_OPTION_ARG_NONE,
                                          spec->argument ? (void *)&arguments->values[id] : &arguments->switches[id],
                                          texts->pdata[texts->len - 1],
                                          spec->argument};
    }
    g_autofree char *program = g_strconcat("sheetdoku ", command->name, NULL);
    g_autofree char *examples = g_strjoinv("\n  sheetdoku ", (char **)command->examples);
    g_autofree char *description = g_strconcat("Examples:\n  sheetdoku ", examples, "\n", NULL);
    g_autoptr(GOptionContext) context = g_option_context_new(command->operand_name);
    g_set_prgname(program);
    g_option_context_set_summary(context, command->summary);
    g_option_context_set_description(context, description);
    g_option_context_set_ignore_unknown_options(context, TRUE);
    g_option_context_add_main_entries(context, entries, NULL);
    g_autoptr(GError) cause = NULL;
    if (!g_option_context_parse_strv(context, words, &cause))
        return fail(error, FAIL_USAGE, "%s. See '%s --help'.", cause->message, program);
    return take_operands(arguments, command, *words, error) && check_values(arguments, error);
}

void arguments_clear(Arguments *arguments) {
    g_strfreev(arguments->operands);
    for (int id = 0; id < OPTIONS; id++)
        g_strfreev(arguments->values[id]);
}

bool argument_given(const Arguments *arguments, OptionId id) {
    return arguments->switches[id] || arguments->values[id];
}

const char *argument_text(const Arguments *arguments, OptionId id) {
    return arguments->values[id] ? arguments->values[id][0] : NULL;
}

bool parse_number(OptionId id, const char *text, int least, int most, int *number, GError **error) {
    gint64 value;
    if (!g_ascii_string_to_signed(text, 10, least, most, &value, NULL))
        return fail(error, FAIL_USAGE, "--%s takes a whole number from %d to %d, not \"%s\".", option_specs[id].name,
                    least, most, text);
    *number = (int)value;
    return true;
}

bool parse_choice(OptionId id, const char *text, int *index, GError **error) {
    const char *const *choices = option_specs[id].choices;
    for (int i = 0; choices[i]; i++) {
        if (g_ascii_strcasecmp(text, choices[i]) == 0) {
            *index = i;
            return true;
        }
    }
    g_autofree char *hint = suggestion(text, choices, "");
    g_autofree char *list = g_strjoinv(", ", (char **)choices);
    return fail(error, FAIL_USAGE, "--%s cannot be \"%s\".%s Choose from: %s.", option_specs[id].name, text, hint,
                list);
}

bool argument_number(const Arguments *arguments, OptionId id, int least, int most, int *number, GError **error) {
    return !argument_given(arguments, id) || parse_number(id, argument_text(arguments, id), least, most, number, error);
}

bool argument_choice(const Arguments *arguments, OptionId id, int *index, GError **error) {
    return !argument_given(arguments, id) || parse_choice(id, argument_text(arguments, id), index, error);
}

bool argument_boxes(const Arguments *arguments, Shape *shape, GError **error) {
    const char *text = argument_text(arguments, OPT_BOX);
    return !text ||
           (strlen(text) == 3 && g_ascii_tolower(text[1]) == 'x' &&
            sudoku_shape_with_boxes(text[0] - '0', text[2] - '0', shape)) ||
           fail(error, FAIL_USAGE, "--box takes rows and columns from 2 to 4, such as 3x2, not \"%s\".", text);
}

bool argument_threads(const Arguments *arguments, int *threads, GError **error) {
    *threads = (int)MIN(g_get_num_processors(), MOST_THREADS);
    return argument_number(arguments, OPT_JOBS, 1, MOST_THREADS, threads, error);
}

bool arguments_forbid(const Arguments *arguments, OptionSet options, const char *when, GError **error) {
    for (int id = 0; id < OPTIONS; id++)
        if ((options & WITH(id)) && argument_given(arguments, (OptionId)id))
            return fail(error, FAIL_USAGE, "--%s applies only %s.", option_specs[id].name, when);
    return true;
}

bool argument_symbols(const Arguments *arguments, SymbolSet **symbols, GError **error) {
    const char *text = argument_text(arguments, OPT_SYMBOLS);
    *symbols = text ? symbol_set_parse(text, error) : NULL;
    return !text || *symbols;
}
