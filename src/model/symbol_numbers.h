/* On screen a symbol may be typed as its number, since a keyboard has no key for a shape or a picture. */
#pragma once

#include "model/symbol_pictures.h"

/* Whether the numbers up to `count` stand for these symbols. They do not if one could be taken for another symbol. */
bool symbols_take_numbers(const Symbols *symbols, int count);
