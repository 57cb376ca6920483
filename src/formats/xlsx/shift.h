/* Moving a formula to another cell, as filling it there would. */
#pragma once

/* The formula with its relative references moved by so many rows and columns. */
char *shift_formula(const char *formula, int rows, int columns);
