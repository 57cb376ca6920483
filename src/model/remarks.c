#include "model/remarks.h"

#include "base/words.h"

static void clear_remark(void *remark) {
    g_free(((Remark *)remark)->sentence);
}

GArray *remarks_new(void) {
    GArray *remarks = g_array_new(false, false, sizeof(Remark));
    g_array_set_clear_func(remarks, clear_remark);
    return remarks;
}

void remarks_add(GArray *remarks, RemarkWeight weight, const char *option, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Remark remark = {weight, option, g_strdup_vprintf(MSG(format), arguments)};
    va_end(arguments);
    g_array_append_val(remarks, remark);
}
