#include "model/symbol_numbers.h"

bool symbols_take_numbers(const Symbols *symbols, int count) {
    bool are_numbers = true;
    for (int value = 1; value <= count; value++)
        are_numbers &= symbols_number(symbols, value) != 0;
    return are_numbers || !symbols_look_like_values(symbols, count);
}
