#include "cli/progress.h"

#include "cli/host.h"

#include <glib.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

enum { BAR_WIDTH = 30, LINE_WIDTH = 64, REDRAW_MICROSECONDS = 200000 };

static struct {
    pthread_mutex_t lock;
    pthread_cond_t stopping;
    pthread_t painter;
    bool is_running, is_stopping, is_shown, omits_words;
    gint64 start, last_print;
    _Atomic double share;
    _Atomic bool is_held;
} bar = {.lock = PTHREAD_MUTEX_INITIALIZER, .stopping = PTHREAD_COND_INITIALIZER};

static void draw(void) {
    double share = bar.share;
    double passed = (double)(g_get_monotonic_time() - bar.start) / G_USEC_PER_SEC;
    bool has_estimate = share > 0 && share < 1;
    long seconds = (long)(has_estimate ? passed * (1 - share) / share + 1 : passed);
    const char *in_words = has_estimate ? "about %ld:%02ld left   " : "busy for %ld:%02ld        ";
    const char *in_figures = has_estimate ? "-%ld:%02ld   " : "%ld:%02ld    ";
    g_autofree char *time = g_strdup_printf(bar.omits_words ? in_figures : in_words, seconds / 60, seconds % 60);
    g_autofree char *done = g_strnfill((gsize)(share * BAR_WIDTH), '#');
    g_autofree char *line = g_strdup_printf("\r[%-*s] %3d%%  %s", BAR_WIDTH, done, (int)(share * 100), time);
    host_say(line);
    bar.is_shown = true;
}

static void erase(void) {
    g_autofree char *blank = g_strdup_printf("\r%*s\r", LINE_WIDTH, "");
    host_say(blank);
}

static void *paint(void *data) {
    pthread_mutex_lock(&bar.lock);
    while (!bar.is_stopping) {
        if (!bar.is_held && g_get_monotonic_time() - bar.last_print > G_USEC_PER_SEC)
            draw();
        gint64 wake = g_get_real_time() + REDRAW_MICROSECONDS;
        struct timespec until = {.tv_sec = (time_t)(wake / G_USEC_PER_SEC),
                                 .tv_nsec = (long)(wake % G_USEC_PER_SEC) * 1000};
        pthread_cond_timedwait(&bar.stopping, &bar.lock, &until);
    }
    pthread_mutex_unlock(&bar.lock);
    return data;
}

void progress_start(void) {
    bar.start = bar.last_print = g_get_monotonic_time();
    bar.is_running = host_is_terminal(stderr) && pthread_create(&bar.painter, NULL, paint, NULL) == 0;
}

void progress_omit_words(void) {
    bar.omits_words = true;
}

void progress_set(double share) {
    atomic_store_explicit(&bar.share, share, memory_order_relaxed);
}

void progress_hide(void) {
    if (!bar.is_running)
        return;
    pthread_mutex_lock(&bar.lock);
    if (bar.is_shown)
        erase();
    bar.is_shown = false;
    bar.last_print = g_get_monotonic_time();
    pthread_mutex_unlock(&bar.lock);
}

void progress_hold(bool is_held) {
    bar.is_held = is_held;
    progress_hide();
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
