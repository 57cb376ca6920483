/* A class's key, in both its forms: the tasks in memory, and the sheet of the teacher's workbook that keeps them. */
#pragma once

#include "classroom/key_sheet.h"
#include "classroom/key_tasks.h"
