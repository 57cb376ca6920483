/* The 9x9 solver. band_core.h has the method, whose builds all make the very same guesses. */
#pragma once

#include "engine/latin/search.h"

/* With vectors of 128 bits, which compilers can make for any processor. */
void band_search_portable(Search *search);

/* With wider ones. These return false, having done nothing, on a processor without them. */
bool band_search_avx2(Search *search);
bool band_search_avx512(Search *search);
