#include "book/book.h"

#include <string.h>

int book_order(const Analysis *a, const Analysis *b) {
    int by_shape = memcmp(&a->givens.shape, &b->givens.shape, sizeof(Shape));
    if (by_shape)
        return by_shape;
    if (a->grade.level != b->grade.level)
        return (int)a->grade.level - (int)b->grade.level;
    return (a->effort > b->effort) - (a->effort < b->effort);
}

const Symbols *book_symbols(const BookOptions *options, Shape shape) {
    return options->symbols ? options->symbols : symbols_usual(shape);
}
