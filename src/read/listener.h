/* How readers hand over what they find. A LocatedGrid from a text file lasts only for the call. */
#pragma once

#include "model/located_grid.h"
#include "model/remarks.h"

typedef struct {
    bool (*found)(const LocatedGrid *located, void *data); /* false stops the reading */
    void (*remark)(const Remark *remark, void *data);
    void *data;
} Listener;
