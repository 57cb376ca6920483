#include "workbook/play/codes.h"

const char *code_of_value(const PlaySheet *play, int value) {
    const char quoted[] = {'"', value_to_char(value), '"', '\0'};
    return g_string_chunk_insert_const(play->pool, quoted);
}

const char *codes_of_all_values(const PlaySheet *play) {
    char codes[MAX_SIZE + 1] = "";
    for (int i = 0; i < play->values; i++)
        codes[i] = value_to_char(i + 1);
    return g_string_chunk_insert_const(play->pool, codes);
}

const char *code_of_expression(const PlaySheet *play, const char *value) {
    return pool_printf(play->pool, "MID(\"%s\",%s,1)", codes_of_all_values(play), value);
}

const char *code_as_value(const PlaySheet *play, const char *code) {
    return pool_printf(play->pool, "FIND(%s,\"%s\")", code, codes_of_all_values(play));
}

const char *codes_hold(const PlaySheet *play, const char *codes, int value) {
    return pool_printf(play->pool, "ISNUMBER(FIND(%s,%s))", code_of_value(play, value), codes);
}

const char *codes_count(const PlaySheet *play, const char *codes, const char *code) {
    return pool_printf(play->pool, "LEN(%s)-LEN(SUBSTITUTE(%s,%s,\"\"))", codes, codes, code);
}
