#include "read/locate/symbols.h"

#include <glib.h>

#define DIGITS "", "1", "2", "3", "4", "5", "6", "7", "8", "9"

const Symbols symbols_numbers = {{DIGITS, "10", "11", "12", "13", "14", "15", "16"}};
const Symbols symbols_alphanumeric = {{DIGITS, "A", "B", "C", "D", "E", "F", "G"}};
const Symbols symbols_hexadecimal = {{DIGITS, "A", "B", "C", "D", "E", "F", "0"}};

int symbols_number(const Symbols *symbols, int value) {
    return g_str_equal(symbols->text[value], symbols_numbers.text[value]) ? value : 0;
}
