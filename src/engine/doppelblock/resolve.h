/* Gives a Doppelblock request its default level, and refuses what cannot exist. */
#pragma once

#include "engine/core/request.h"

/* As Kind.resolve. */
Refusal doppelblock_resolve(Request *request);
