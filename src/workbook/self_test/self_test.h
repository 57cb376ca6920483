/* A workbook that tells whether the program that opened it calculates as this program's workbooks need. */
#pragma once

#include "base/atomic_file.h"
#include "base/words.h"

bool self_test_write(AtomicFile *output, const Words *words, GError **error);
