#include "classroom/task_code.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* No vowels, so no words; and nothing that looks like another character. */
#define CODE_LETTERS "BCDFGHJKMNPQRTVWXZ"
#define CODE_CHARACTERS CODE_LETTERS "2346789"

enum { NUMBER_START = PUPIL_CODE_LENGTH + 1 /* after the dash */ };

static size_t leading_digits(const char *text) {
    return strspn(text, "0123456789");
}

static char random_character(Random *random, const char *characters) {
    return characters[random_below(random, (int)strlen(characters))];
}

PupilCode pupil_code_random(Random *random) {
    PupilCode code = {0};
    code.text[0] = random_character(random, CODE_LETTERS);
    for (int i = 1; i < PUPIL_CODE_LENGTH; i++)
        code.text[i] = random_character(random, CODE_CHARACTERS);
    return code;
}

char *task_code_new(PupilCode pupil, int number) {
    return g_strdup_printf("%s-%d", pupil.text, number);
}

char *task_code_around(const char *text, const char *dash) {
    if (dash - text < PUPIL_CODE_LENGTH)
        return NULL;
    return g_ascii_strup(dash - PUPIL_CODE_LENGTH, (gssize)(NUMBER_START + leading_digits(dash + 1)));
}

bool task_code_has_parts(const char *text) {
    return strlen(text) > NUMBER_START;
}

PupilCode task_code_pupil(const char *code) {
    PupilCode pupil = {0};
    memcpy(pupil.text, code, PUPIL_CODE_LENGTH);
    return pupil;
}

long task_code_number(const char *code) {
    return strtol(code + NUMBER_START, NULL, 10);
}

bool task_code_is_well_formed(const char *text) {
    if (strspn(text, CODE_CHARACTERS) != PUPIL_CODE_LENGTH || text[PUPIL_CODE_LENGTH] != '-')
        return false;
    const char *number = text + NUMBER_START;
    return *number && leading_digits(number) == strlen(number);
}

const char *task_code_label(const Words *words, const char *code, StringPool *pool) {
    return pool_printf(pool, TR(words, "Puzzle %d"), (int)task_code_number(code));
}
