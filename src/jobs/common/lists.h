/* ‹output› for the jobs whose results make a list, and never a book. */
#pragma once

#include "jobs/common/outputs.h"

bool outputs_open_lists(Outputs *outputs, Job *job, GError **error);
