#include "cli/manual.h"

#include "base/version.h"
#include "cli/command.h"
#include "workbook/templates/template.h"

#include <stdio.h>

#define FOR_EACH_COMMAND(command) for (const Command *const *(command) = commands; *(command); (command)++)

static void print_roff(const char *before, const char *text) {
    fputs(before, stdout);
    for (; *text; text++)
        printf(*text == '-' ? "\\%c" : "%c", *text);
    putchar('\n');
}

static void print_man_options(void) {
    puts(".SH FLAGS");
    for (const OptionSpec *spec = option_specs; spec < option_specs + OPTIONS; spec++) {
        g_autofree char *letter = spec->letter ? g_strdup_printf("-%c, ", spec->letter) : g_strdup("");
        g_autofree char *flag = g_strdup_printf("%s--%s %s", letter, spec->name, spec->argument ? spec->argument : "");
        g_autofree char *help = option_help(spec);
        print_roff(".TP\n.B ", g_strchomp(flag));
        print_roff("", help);
    }
}

static void print_man(void) {
    puts(".TH SHEETDOKU 1 \"\" \"sheetdoku " SHEETDOKU_VERSION
         "\"\n.nh\n.ad l\n.SH NAME\nsheetdoku \\- Sudoku for people who live in spreadsheets\n"
         ".SH SYNOPSIS\n.B sheetdoku\n.I COMMAND\n[FLAGS] [FILE...]\n.SH COMMANDS");
    FOR_EACH_COMMAND (command) {
        printf(".SS %s %s\n", (*command)->name, (*command)->operand_name ? (*command)->operand_name : "");
        print_roff("", (*command)->summary);
        puts(".PP\nFlags:");
        for (int id = 0; id < OPTIONS; id++)
            if ((*command)->options & WITH(id))
                print_roff("\\-\\-", option_specs[id].name);
        puts(".PP\n.nf");
        for (const char *const *example = (*command)->examples; *example; example++)
            print_roff("sheetdoku ", *example);
        puts(".fi");
    }
    print_man_options();
    puts(".SH EXIT STATUS\n.TP\n0\nDone, and nothing wrong was found.\n.TP\n1\nThe files were read, and something in "
         "them is wrong or absent.\n"
         ".TP\n2\nThe job could not be done.\n.SH ENVIRONMENT\n.TP\n.B NO_COLOR\nIf set, grids on a terminal are drawn "
         "without colour.");
}

static char *template_names(void) {
    GString *names = g_string_new("");
    for (const Template *const *template = templates; *template; template ++)
        g_string_append_printf(names, "%s%s", names->len ? " " : "", (*template)->name);
    return g_string_free(names, FALSE);
}

static void print_bash(void) {
    puts("_sheetdoku() {\n    local word=${COMP_WORDS[COMP_CWORD]} words=\n    case ${COMP_WORDS[COMP_CWORD - 1]} in");
    for (const OptionSpec *spec = option_specs; spec < option_specs + OPTIONS; spec++) {
        g_autofree char *choices = spec->choices ? g_strjoinv(" ", (char **)spec->choices) : NULL;
        if (choices)
            printf("    --%s) words='%s' ;;\n", spec->name, choices);
    }
    g_autofree char *names = template_names();
    printf("    %s) words='%s' ;;\n    esac\n    [ \"$COMP_CWORD\" = 1 ] && words='--help --version",
           template_command.name, names);
    FOR_EACH_COMMAND (command)
        printf(" %s", (*command)->name);
    puts("'\n    case ${COMP_WORDS[1]}:$word in");
    FOR_EACH_COMMAND (command) {
        printf("    %s:-*) words='--help", (*command)->name);
        for (int id = 0; id < OPTIONS; id++)
            if ((*command)->options & WITH(id))
                printf(" --%s", option_specs[id].name);
        puts("' ;;");
    }
    puts("    esac\n    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n}\ncomplete -o default -F _sheetdoku "
         "sheetdoku");
}

/* Text between single quotation marks. */
static char *zsh_text(const char *text) {
    GString *quoted = g_string_new(text);
    g_string_replace(quoted, "'", "'\\''", 0);
    return g_string_free(quoted, FALSE);
}

static void print_zsh_flag(const OptionSpec *spec, const char *flag) {
    g_autofree char *help = zsh_text(spec->help);
    g_autofree char *choices = spec->choices ? g_strjoinv(" ", (char **)spec->choices) : NULL;
    printf(" \\\n    '%s%s[%s]", spec->repeats ? "*" : "", flag, help);
    if (spec->argument)
        printf(choices ? ":%s:(%s)" : ":%s:%s", spec->argument, choices ? choices : spec->is_path ? "_files" : " ");
    putchar('\'');
}

static void print_zsh(void) {
    puts("#compdef sheetdoku\nif (( CURRENT == 2 )); then\n  local -a names=(");
    FOR_EACH_COMMAND (command) {
        g_autofree char *summary = zsh_text((*command)->summary);
        printf("    '%s:%s'\n", (*command)->name, summary);
    }
    puts("  )\n  _describe command names\n  return\nfi\nshift words\n(( CURRENT-- ))\ncase $words[1] in");
    g_autofree char *names = template_names();
    FOR_EACH_COMMAND (command) {
        printf("  %s) _arguments --help", (*command)->name);
        for (int id = 0; id < OPTIONS; id++) {
            g_autofree char *flag = g_strconcat("--", option_specs[id].name, NULL);
            if ((*command)->options & WITH(id))
                print_zsh_flag(&option_specs[id], flag);
            if ((*command)->options & WITH(id) && option_specs[id].letter)
                print_zsh_flag(&option_specs[id], (char[]){'-', option_specs[id].letter, '\0'});
        }
        if (*command == &template_command)
            printf(" ':template:(%s)'", names);
        else if ((*command)->operands != NO_OPERANDS)
            fputs(" '*:file:_files'", stdout);
        puts(" ;;");
    }
    puts("esac");
}

bool manual_print(const char *form, GError **error) {
    if (g_strcmp0(form, "man") == 0)
        print_man();
    else if (g_strcmp0(form, "bash") == 0)
        print_bash();
    else if (g_strcmp0(form, "zsh") == 0)
        print_zsh();
    else
        return fail(error, FAIL_USAGE, "--print takes man, bash or zsh.");
    return true;
}
