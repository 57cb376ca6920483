#include "cli/completions.h"

#include "cli/commands.h"

#include <glib.h>
#include <stdio.h>

static char *joined(const char *const *choices) {
    return g_strjoinv(" ", (char **)choices);
}

/* `choices` may be NULL. */
static void print_bash_choices(const char *dashes, const char *after, const char *const *choices) {
    if (!choices)
        return;
    g_autofree char *words = joined(choices);
    printf("    %s%s) words='%s' ;;\n", dashes, after, words);
}

void completions_print_bash(void) {
    puts("_sheetdoku() {\n"
         "    local word=${COMP_WORDS[COMP_CWORD]} words=\n"
         "    case ${COMP_WORDS[COMP_CWORD - 1]} in");
    FOR_EACH_FLAG (option)
        print_bash_choices("--", option->name, option->choices);
    FOR_EACH_COMMAND (command)
        print_bash_choices("", command->name, command->input_choices);
    fputs("    esac\n    [ \"$COMP_CWORD\" = 1 ] && words='--help --version", stdout);
    FOR_EACH_COMMAND (command)
        printf(" %s", command->name);
    puts("'\n    case ${COMP_WORDS[1]}:$word in");
    FOR_EACH_COMMAND (command) {
        printf("    %s:-*) words='--help", command->name);
        FOR_EACH_FLAG (option)
            if (command_has_flag(command, option))
                printf(" --%s", option->name);
        puts("' ;;");
    }
    puts("    esac\n"
         "    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n"
         "}\n"
         "complete -o default -F _sheetdoku sheetdoku");
}

/* Text between single quotation marks. */
static char *zsh_text(const char *text) {
    GString *quoted = g_string_new(text);
    g_string_replace(quoted, "'", "'\\''", 0);
    return g_string_free(quoted, FALSE);
}

static void print_zsh_flag(const SheetdokuJobInfo *command, const SheetdokuOptionInfo *option, const char *flag) {
    g_autofree char *help = zsh_text(flag_purpose(command, option));
    printf(" \\\n    '%s%s[%s]", option->repeats ? "*" : "", flag, help);
    if (option->choices) {
        g_autofree char *choices = joined(option->choices);
        printf(":%s:(%s)", option->value_label, choices);
    } else if (option->value_label) {
        bool is_file = option->type == SHEETDOKU_INPUT_FILE || option->type == SHEETDOKU_OUTPUT_FILE;
        printf(":%s:%s", option->value_label, is_file ? "_files" : " ");
    }
    putchar('\'');
}

static void print_zsh_command(const SheetdokuJobInfo *command) {
    printf("  %s) _arguments --help", command->name);
    FOR_EACH_FLAG (option) {
        if (!command_has_flag(command, option))
            continue;
        g_autofree char *flag = g_strconcat("--", option->name, NULL);
        print_zsh_flag(command, option, flag);
        if (flag_letter(option))
            print_zsh_flag(command, option, (char[]){'-', flag_letter(option), '\0'});
    }
    if (command->input_choices) {
        g_autofree char *choices = joined(command->input_choices);
        printf(" ':%s:(%s)'", command->name, choices);
    } else if (command->input_count != SHEETDOKU_NO_INPUT) {
        fputs(" '*:file:_files'", stdout);
    }
    puts(" ;;");
}

void completions_print_zsh(void) {
    puts("#compdef sheetdoku\nif (( CURRENT == 2 )); then\n  local -a names=(");
    FOR_EACH_COMMAND (command) {
        g_autofree char *summary = zsh_text(command->summary);
        printf("    '%s:%s'\n", command->name, summary);
    }
    puts("  )\n  _describe command names\n  return\nfi\nshift words\n(( CURRENT-- ))\ncase $words[1] in");
    FOR_EACH_COMMAND (command)
        print_zsh_command(command);
    puts("esac");
}
