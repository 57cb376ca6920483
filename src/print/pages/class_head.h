/* The top of a class's page: a pupil's name, a line for the date, the title and what to do; or the key's heading. */
#pragma once

#include "print/pages/page.h"

void class_head_draw(const PageCanvas *canvas, int page, const Section *section);
