/* Plain text from a file, a line at a time, so that a long list needs no more memory than a short one. */
#pragma once

#include "base/text.h"
#include "read/listener.h"
#include "read/overrides.h"

/* Reads the rest of a text, and tells the listener of each grid as it comes. */
bool lines_read(Text *text, const Overrides *overrides, const Listener *listener, GError **error);
