#include "cli/command.h"

Storage job_storage;
Words job_words;

const Command *const commands[] = {
    &generate_command, &convert_command, &mask_command, &shuffle_command, &locate_command,
    &check_command,    &solve_command,   &hint_command, &grade_command,   &template_command,
    &class_command,    &mark_command,    NULL,
};
