/* How readers hand over what they find. A Found from a text file lasts only for the call. */
#pragma once

#include "read/locate/found.h"

typedef struct {
    bool (*found)(const Found *found, void *data);     /* false stops the reading */
    void (*problem)(const char *sentence, void *data); /* something that could not be read for certain */
    void *data;
} Listener;
