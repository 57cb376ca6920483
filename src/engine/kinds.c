#include "engine/kinds.h"

#include "engine/doppelblock/doppelblock.h"
#include "engine/sudoku/sudoku.h"

const Kind *kind_by_id(KindId id) {
    static const Kind *const kinds[KIND_COUNT] = {[KIND_SUDOKU] = &sudoku_kind, [KIND_DOPPELBLOCK] = &doppelblock_kind};
    return kinds[id];
}
