#include "workbook/templates/template.h"

const Template *const templates[] = {&puzzler_template, &endless_template, &mini_template, &doppelblock_template, NULL};
