/* Picks the command, and turns its outcome into the exit status. */
#include "base/atomic_file.h"
#include "base/version.h"
#include "cli/arguments.h"
#include "cli/console.h"
#include "cli/manual.h"
#include "cli/progress.h"
#include "cli/suggest.h"

#include <locale.h>
#include <signal.h>
#include <unistd.h>

static void print_overview(FILE *stream) {
    fputs("Usage: sheetdoku COMMAND [FLAGS] [FILE...]\n\nSudoku for people who live in spreadsheets.\n\nCommands:\n",
          stream);
    for (const Command *const *command = commands; *command; command++)
        fprintf(stream, "  %-9s %s\n", (*command)->name, (*command)->summary);
    fprintf(stream, "\nExamples:\n  sheetdoku %s\n  sheetdoku %s\n", generate_command.examples[0],
            check_command.examples[1]);
    fputs(
        "\n'sheetdoku COMMAND --help' lists a command's flags, and 'sheetdoku --version' the version.\n"
        "Exit status: 0 nothing is wrong; 1 something in the files is wrong or absent; 2 the job could not be done.\n",
        stream);
}

static void on_signal(int number) {
    storage_remove_temporaries(&job_storage); // NOLINT(bugprone-signal-handler): it only calls unlink()
    signal(number, SIG_DFL);
    raise(number);
}

/* GLib ends the program itself after --help, so this runs on every way out. */
static void check_standard_output(void) {
    if (console_status() != EXIT_UNDONE && (fflush(stdout) != 0 || ferror(stdout))) {
        console_say(EXIT_UNDONE, OUTPUT_FAILURE);
        _exit(EXIT_UNDONE);
    }
}

static void prepare_process(void) {
    atexit(check_standard_output);
    /* Any more of the locale would put decimal commas into workbooks. */
    setlocale(LC_CTYPE, "C.UTF-8");
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
        if (signal(endings[i], on_signal) == SIG_IGN)
            signal(endings[i], SIG_IGN);
    /* A limit on file size then fails the write, like a full disk, instead of ending the program. */
    signal(SIGXFSZ, SIG_IGN);
}

static ptrdiff_t read_stdin(void *data, void *buffer, size_t size) {
    (void)data;
    return read(0, buffer, size);
}

static bool run_command(char ***words, GError **error) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const Command *const *command = commands; *command; command++) {
        g_ptr_array_add(names, (void *)(*command)->name);
        if (!g_str_equal((*command)->name, (*words)[0]))
            continue;
        g_auto(Arguments) arguments;
        if (!arguments_parse(&arguments, *command, words, error))
            return false;
        job_storage.replaces = arguments.switches[OPT_FORCE];
        storage_provide_reader(&job_storage, "-", read_stdin, NULL, 0);
        job_words.option_spellings = g_hash_table_new(g_str_hash, g_str_equal);
        g_hash_table_insert(job_words.option_spellings, "reveal", "--reveal");
        progress_start();
        bool done = (*command)->run(&arguments, error);
        progress_stop();
        return done;
    }
    g_ptr_array_add(names, NULL);
    g_autofree char *hint = suggestion((*words)[0], (const char *const *)names->pdata, "");
    return fail(error, FAIL_USAGE, "unknown %s \"%s\".%s See 'sheetdoku --help'.",
                (*words)[0][0] == '-' ? "flag" : "command", (*words)[0], hint);
}

int main(int argc, char **argv) {
    prepare_process();
    if (argc < 2) {
        print_overview(stderr);
        return EXIT_UNDONE;
    }
    bool wants_help = g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, argv[1]);
    g_auto(GStrv) words = g_strdupv(wants_help && argc > 2 ? (char *[]){argv[2], "--help", NULL} : argv + 1);
    g_autoptr(GError) error = NULL;
    if (g_str_equal(argv[1], "--version"))
        puts("sheetdoku " SHEETDOKU_VERSION);
    else if (wants_help && argc == 2)
        print_overview(stdout);
    else if (g_str_equal(argv[1], "--print") ? !manual_print(argv[2], &error) : !run_command(&words, &error))
        console_say(EXIT_UNDONE, "%s", error->message);
    return (int)console_status();
}
