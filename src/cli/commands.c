#include "cli/commands.h"

#include <glib.h>

enum { MOST_EXAMPLES = 7 };

static const struct {
    const char *command;
    const char *examples[MOST_EXAMPLES + 1];
} example_table[] = {
    {"generate",
     {"generate --level easy --count 60 --per-page 6 -o book.xlsx", "generate --size 6 --level beginner --pretty",
      "generate --count 1000 --seed 7 -o puzzles.txt", "generate --kind diagonal --level easy:8,hard:8 -o diagonal.pdf",
      "generate --count 100 --title Sudoku --paper 6x9in -o book.pdf --cover cover.pdf",
      "generate --width 90mm -o grid.svg", "generate --technique naked-pair --count 6 -o pairs.pdf"}},
    {"book",
     {"book plan.xlsx -o book.pdf -o book.xlsx --cover cover.pdf", "book plan.csv --paper 6x9in --seed 7 -o book.pdf",
      "book plan.xlsx"}},
    {"convert", {"convert puzzles.txt -o book.xlsx", "convert book.xlsx", "convert book.xlsx --number 12 -o grid.png"}},
    {"mask",
     {"mask grids.txt --level hard", "mask grids.txt --clues 36 --balanced",
      "mask grids.txt --pattern heart.txt --repair"}},
    {"shuffle", {"shuffle puzzles.txt --count 5", "shuffle puzzles.txt --only digits,rotate"}},
    {"locate", {"locate puzzle.xlsx", "locate puzzle.xlsx --json"}},
    {"check",
     {"check puzzle.xlsx", "check puzzle.xlsx -o checked.xlsx", "check puzzle.xlsx --range B2:J10 --entry L2:T10",
      "check volume1.xlsx volume2.xlsx --audit"}},
    {"solve", {"solve puzzles.txt", "solve puzzle.xlsx --pretty", "solve puzzle.xlsx -o solved.xlsx"}},
    {"hint",
     {"hint puzzle.xlsx", "hint puzzle.xlsx --reveal where", "hint puzzle.xlsx -o hinted.xlsx",
      "hint puzzle.xlsx --all -o steps.pdf"}},
    {"grade", {"grade puzzles.txt", "grade book.xlsx -o grades.csv"}},
    {"template",
     {"template endless -o endless.xlsx", "template mini --size 4 --seed 2 -o mini4.xlsx",
      "template book -o plan.xlsx"}},
    {"lesson",
     {"lesson naked-pair -o pairs.pdf", "lesson rules --size 4 --symbols animals -o rules.pdf", "lesson --size 6"}},
    {"class",
     {"class roster.xlsx --size 6 --count 3 -o week12", "class names.txt --same --help-level options -o week13",
      "class roster.xlsx --one-file --title \"Week 14\" -o week14", "class roster.xlsx --add -o week12",
      "class --pupil \"Ada Okafor\" -o week12"}},
    {"mark",
     {"mark returned --key week12/key.xlsx -o marks.xlsx", "mark returned --key week12/key.xlsx -o marks.csv",
      "mark returned.zip --key week12 -o marks.xlsx --feedback pages",
      "mark returned --key week1 --key week2 -o term.xlsx"}},
    {"roster", {"roster roster.xlsx", "roster names.txt --json"}},
    {"cells", {"cells puzzle.xlsx", "cells puzzle.xlsx --range A1:K12 --json"}},
    {"kinds", {"kinds", "kinds --json"}},
    {"words", {"words --language de -o german.po", "words --language pl -o polish.po"}},
};

const SheetdokuJobInfo *command_after(const SheetdokuJobInfo *command) {
    size_t index = 0;
    while (sheetdoku_job_info(index) != command)
        index++;
    return sheetdoku_job_info(index + 1);
}

const SheetdokuOptionInfo *flag_after(const SheetdokuOptionInfo *option) {
    size_t index = 0;
    while (sheetdoku_option_info(index) != option)
        index++;
    return sheetdoku_option_info(index + 1);
}

const SheetdokuJobInfo *command_named(const char *name) {
    FOR_EACH_COMMAND (command)
        if (g_str_equal(command->name, name))
            return command;
    return NULL;
}

bool command_has_flag(const SheetdokuJobInfo *command, const SheetdokuOptionInfo *option) {
    return sheetdoku_job_has_option(command->name, option->name);
}

const char *const *command_examples(const char *name) {
    static const char *const general[] = {"--help", NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(example_table); i++)
        if (g_str_equal(example_table[i].command, name))
            return example_table[i].examples;
    return general;
}

char flag_letter(const SheetdokuOptionInfo *option) {
    return g_str_equal(option->name, "output") ? 'o' : '\0';
}

const char *flag_purpose(const SheetdokuJobInfo *command, const SheetdokuOptionInfo *option) {
    return command ? sheetdoku_job_option_help(command->name, option->name) : option->help;
}

char *flag_help(const SheetdokuJobInfo *command, const SheetdokuOptionInfo *option) {
    if (!option->choices)
        return g_strdup(flag_purpose(command, option));
    g_autofree char *choices = g_strjoinv(", ", (char **)option->choices);
    return g_strdup_printf("%s: %s", flag_purpose(command, option), choices);
}
