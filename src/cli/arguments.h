/* Parses a command's flags, and reads their values. Every failure says what was expected. */
#pragma once

#include "cli/command.h"
#include "engine/core/grid.h"
#include "model/symbol_set.h"

/* `words` begins with the command's name, and is used up. --help prints and exits. */
bool arguments_parse(Arguments *arguments, const Command *command, char ***words, GError **error);
void arguments_clear(Arguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

bool argument_given(const Arguments *arguments, OptionId id);

/* NULL if it was not given. */
const char *argument_text(const Arguments *arguments, OptionId id);

/* These leave the value as it is if the flag was not given. */
bool argument_number(const Arguments *arguments, OptionId id, int least, int most, int *number, GError **error);
bool argument_choice(const Arguments *arguments, OptionId id, int *index, GError **error);
bool argument_boxes(const Arguments *arguments, Shape *shape, GError **error);

bool argument_symbols(const Arguments *arguments, SymbolSet **symbols, GError **error);

/* --jobs, or else the number of cores. */
bool argument_threads(const Arguments *arguments, int *threads, GError **error);

/* The same two for a text that is only part of a flag's value. */
bool parse_number(OptionId id, const char *text, int least, int most, int *number, GError **error);
bool parse_choice(OptionId id, const char *text, int *index, GError **error);

/* Fails if any of these flags was given, saying that it applies only `when`. */
bool arguments_forbid(const Arguments *arguments, OptionSet options, const char *when, GError **error);
