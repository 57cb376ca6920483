/* 6x6 puzzles that singles do not finish. Hiding squares at random makes a medium one only once in about 600 times. */
#pragma once

#include "engine/latin/tuning.h"

/* Searches one solution for a puzzle of the request's level, for a fixed number of tries, and makes its givens. */
bool small_search(const Tuning *tuning, Puzzle *puzzle);
