/*
 * Makes cairo's PDF fit for a press. Cairo gives every page a transparency group, writes grey as three colours, and
 * has no trim box, language or direction; none of which it can be told otherwise.
 */
#pragma once

#include "base/words.h"

#include <stdio.h>

/* What is left that a printer may object to. */
typedef struct {
    bool has_colour, has_transparency;
} PdfFindings;

/*
 * Writes `draft`, which cairo made as version 1.4, with no group on its pages, with grey as grey, and with a trim box
 * that leaves `bleed` outside it on each side. It states the language and direction of the words, unless they are
 * English. False if the draft is not laid out as cairo does it. The stream's errors are for the caller to check.
 */
bool pdf_finishing_write(const GString *draft, double bleed, const Words *words, FILE *stream, PdfFindings *findings);
