#include "write/writers.h"

#include "write/doppelblock/writer.h"
#include "write/sudoku/writer.h"

const Writer *writer_of(Shape shape) {
    static const Writer *const writers[KIND_COUNT] = {
        [KIND_SUDOKU] = &sudoku_writer, [KIND_DOPPELBLOCK] = &doppelblock_writer};
    return writers[shape.kind];
}
