/* A command, and what the user typed after its name. */
#pragma once

#include "base/error.h"
#include "base/storage.h"
#include "base/words.h"
#include "cli/options.h"

typedef struct {
    char **operands; /* ended by NULL */
    gboolean switches[OPTIONS];
    char **values[OPTIONS]; /* each NULL, or ended by NULL */
} Arguments;

typedef enum { NO_OPERANDS, ONE_OPERAND, MANY_OPERANDS } Operands;

typedef struct {
    const char *name;
    Operands operands;
    const char *operand_name;
    const char *summary;
    const char *const *examples; /* ended by NULL */
    OptionSet options;
    /* False ends the program with the error and status 2. Lesser trouble goes through console.h. */
    bool (*run)(const Arguments *arguments, GError **error);
} Command;

extern Storage job_storage;
extern Words job_words;

#define EXAMPLES(...) .examples = ((const char *const[]){__VA_ARGS__, NULL})

extern const Command generate_command, convert_command, locate_command, check_command, solve_command, mask_command,
    shuffle_command, hint_command, grade_command, template_command, class_command, mark_command;

/* Ended by NULL. */
extern const Command *const commands[];
