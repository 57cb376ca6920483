/* How readers hand over what they find. A LocatedGrid from a text file lasts only for the call. */
#pragma once

#include "model/located_grid.h"

typedef struct {
    bool (*found)(const LocatedGrid *located, void *data); /* false stops the reading */
    void (*problem)(const char *sentence, void *data);     /* something that could not be read for certain */
    void *data;
} Listener;
