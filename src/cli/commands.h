/* The library's jobs and options as commands and flags: what the command line adds to their descriptions. */
#pragma once

#include "sheetdoku.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name being declared
#define FOR_EACH_COMMAND(command) \
    for (const SheetdokuJobInfo *command = sheetdoku_job_info(0); command; command = command_after(command))
#define FOR_EACH_FLAG(option) \
    for (const SheetdokuOptionInfo *option = sheetdoku_option_info(0); option; option = flag_after(option))
// NOLINTEND(bugprone-macro-parentheses)

/* NULL after the last. */
const SheetdokuJobInfo *command_after(const SheetdokuJobInfo *command);
const SheetdokuOptionInfo *flag_after(const SheetdokuOptionInfo *option);

/* NULL if there is none. */
const SheetdokuJobInfo *command_named(const char *name);

bool command_has_flag(const SheetdokuJobInfo *command, const SheetdokuOptionInfo *option);

/* Each as typed after "sheetdoku". There is at least one, and they end with NULL. */
const char *const *command_examples(const char *name);

/* Its short form, or 0. */
char flag_letter(const SheetdokuOptionInfo *option);

/* What it does in a command; or, for NULL, in most. */
const char *flag_purpose(const SheetdokuJobInfo *command, const SheetdokuOptionInfo *option);

/* The same with its choices. The caller frees it. */
char *flag_help(const SheetdokuJobInfo *command, const SheetdokuOptionInfo *option);
