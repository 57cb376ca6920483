/* The shells' completions, written from the library's tables so that they cannot differ from it. */
#pragma once

void completions_print_bash(void);
void completions_print_zsh(void);
