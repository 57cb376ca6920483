#include "report/wording.h"

#include "report/doppelblock/wording.h"
#include "report/sudoku/wording.h"

const KindWording *wording_of(Shape shape) {
    static const KindWording *const wordings[KIND_COUNT] = {
        [KIND_SUDOKU] = &sudoku_wording,
        [KIND_DOPPELBLOCK] = &doppelblock_wording,
    };
    return wordings[shape.kind];
}
