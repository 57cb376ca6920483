/* What a reader has to say beside its result: whatever it left out, or read in one of two plausible ways. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    REMARK_FAULT,  /* something could not be read for certain, so the result may be wrong or short: exit status 1 */
    REMARK_CHOICE, /* the likelier reading was taken, or what is no puzzle or pupil was left out: no fault */
} RemarkWeight;

typedef struct {
    RemarkWeight weight;
    const char *option; /* that overrides it, as a name that lasts for ever; or NULL */
    char *sentence;     /* leaves naming the file to the caller */
} Remark;

/* An array of Remark, which owns their sentences. */
GArray *remarks_new(void);

void remarks_add(GArray *remarks, RemarkWeight weight, const char *option, const char *format, ...) G_GNUC_PRINTF(4, 5);

static inline const Remark *remarks_at(const GArray *remarks, guint index) {
    return &g_array_index(remarks, Remark, index);
}
