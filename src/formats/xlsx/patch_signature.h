/* A package's digital signature, which no changed copy can keep. A macro project's own is elsewhere, and holds. */
#pragma once

#include "formats/xlsx/patch_parts.h"

/* Removes the signature's parts, relationships and content types. `was_signed` receives whether there was one. */
bool patch_signature_remove(TreeParts *parts, bool *was_signed, GError **error);
