#include "cli/progress.h"

#include <glib.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, LINE_WIDTH = 64, REDRAW_NANOSECONDS = 200000000 };

static struct {
    pthread_mutex_t lock;
    pthread_cond_t stopping;
    pthread_t painter;
    bool is_running, is_stopping, is_shown;
    gint64 start, last_print;
    _Atomic double share;
} bar = {.lock = PTHREAD_MUTEX_INITIALIZER, .stopping = PTHREAD_COND_INITIALIZER};

static void draw(void) {
    double share = bar.share;
    double passed = (double)(g_get_monotonic_time() - bar.start) / G_USEC_PER_SEC;
    bool has_estimate = share > 0 && share < 1;
    long seconds = (long)(has_estimate ? passed * (1 - share) / share + 1 : passed);
    g_autofree char *done = g_strnfill((gsize)(share * BAR_WIDTH), '#');
    fprintf(stderr, "\r[%-*s] %3d%%  %s %ld:%02ld%-8s", BAR_WIDTH, done, (int)(share * 100),
            has_estimate ? "about" : "busy for", seconds / 60, seconds % 60, has_estimate ? " left" : "");
    bar.is_shown = true;
}

static void *paint(void *data) {
    pthread_mutex_lock(&bar.lock);
    while (!bar.is_stopping) {
        if (g_get_monotonic_time() - bar.last_print > G_USEC_PER_SEC)
            draw();
        gint64 wake = g_get_real_time() * 1000 + REDRAW_NANOSECONDS;
        pthread_cond_timedwait(&bar.stopping, &bar.lock, &(struct timespec){wake / 1000000000, wake % 1000000000});
    }
    pthread_mutex_unlock(&bar.lock);
    return data;
}

void progress_start(void) {
    bar.start = bar.last_print = g_get_monotonic_time();
    bar.is_running = isatty(STDERR_FILENO) && pthread_create(&bar.painter, NULL, paint, NULL) == 0;
}

void progress_set(double share) {
    atomic_store_explicit(&bar.share, CLAMP(share, 0, 1), memory_order_relaxed);
}

void progress_hide(void) {
    if (!bar.is_running)
        return;
    pthread_mutex_lock(&bar.lock);
    if (bar.is_shown)
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    bar.is_shown = false;
    bar.last_print = g_get_monotonic_time();
    pthread_mutex_unlock(&bar.lock);
}

void progress_stop(void) {
    if (!bar.is_running)
        return;
    progress_hide();
    pthread_mutex_lock(&bar.lock);
    bar.is_stopping = true;
    pthread_cond_signal(&bar.stopping);
    pthread_mutex_unlock(&bar.lock);
    pthread_join(bar.painter, NULL);
    bar.is_running = false;
}
