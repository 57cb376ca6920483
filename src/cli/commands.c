#include "cli/command.h"

const Command *const commands[] = {
    &generate_command, &convert_command, &locate_command, &check_command, &solve_command, NULL,
};
