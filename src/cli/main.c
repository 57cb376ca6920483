/* Picks the command, runs it as a job of the library, and turns its outcome into the exit status. */
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/completions.h"
#include "cli/console.h"
#include "cli/host.h"
#include "cli/manual.h"
#include "cli/progress.h"

#include <stdlib.h>
#include <unistd.h>

static bool has_finished;

/* GLib ends the program itself after --help, whose text must have been written too. */
static void finish_after_help(void) {
    if (!has_finished && console_finish(SHEETDOKU_DONE) != SHEETDOKU_DONE)
        _exit(SHEETDOKU_FAILED);
}

static void report_unknown_command(const char *word) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    FOR_EACH_COMMAND (command)
        g_strv_builder_add(builder, command->name);
    g_auto(GStrv) names = g_strv_builder_end(builder);
    g_autofree char *suggestion = arguments_suggestion(word, (const char *const *)names, "");
    console_say(SHEETDOKU_FAILED, "unknown %s \"%s\".%s See 'sheetdoku --help'.", word[0] == '-' ? "flag" : "command",
                word, suggestion);
}

static SheetdokuStatus run_command(char **words) {
    const SheetdokuJobInfo *command = command_named(words[0]);
    if (!command) {
        report_unknown_command(words[0]);
        host_hold_window();
        return SHEETDOKU_FAILED;
    }
    SheetdokuJob *job = sheetdoku_job_new(command->name);
    SheetdokuStatus status = SHEETDOKU_FAILED;
    host_guard(job);
    if (arguments_apply(job, command, words)) {
        console_attach(job);
        progress_start();
        status = sheetdoku_job_run(job);
        progress_stop();
    }
    host_guard(NULL);
    sheetdoku_job_free(job);
    return status;
}

/* `form` may be NULL. */
static bool print_document(const char *form) {
    if (g_strcmp0(form, "man") == 0)
        manual_print_man_page();
    else if (g_strcmp0(form, "bash") == 0)
        completions_print_bash();
    else if (g_strcmp0(form, "zsh") == 0)
        completions_print_zsh();
    else
        return console_fail("--print takes man, bash or zsh.");
    return true;
}

/* `words` follow the program's name. */
static SheetdokuStatus obey(char **words) {
    if (!words[0]) {
        manual_print_overview(stderr);
        host_hold_window();
        return SHEETDOKU_FAILED;
    }
    if (g_str_equal(words[0], "--version")) {
        printf("sheetdoku %s\n", sheetdoku_version());
        return SHEETDOKU_DONE;
    }
    if (g_str_equal(words[0], "--print"))
        return print_document(words[1]) ? SHEETDOKU_DONE : SHEETDOKU_FAILED;
    if (!g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, words[0]))
        return run_command(words);
    if (words[1])
        return run_command((char *[]){words[1], "--help", NULL});
    manual_print_overview(stdout);
    return SHEETDOKU_DONE;
}

int main(int argc, char **argv) {
    console_prepare();
    atexit(finish_after_help);
    SheetdokuStatus status = obey(argv + MIN(argc, 1));
    has_finished = true;
    return console_finish(status);
}
