/* Times every call of calls.c at three sizes, and lists them with the worst first. HAIRLINE_CALLS
 * keeps only those whose names hold it, as for a profile. */
#include "bench/collision/calls.h"
#include "bench/collision/race.h"
#include "bench/collision/sections.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIZES = 3, ROUNDS = 9, BATCH_NS = 200000, CACHED_BYTES = 1 << 19 };

static const int SIDES[SIZES] = {32, 256, 1024};

/* pygame times itself, so that compiling its code does not count. */
static const char PYGAME_TIMER[] =
    "import time\n"
    "def run(code, count, edits, result):\n"
    "    exec('def batch(copies):\\n for copy in copies: made = ' + code + '\\n return made', "
    "globals())\n"
    "    for _ in range(2):\n"
    "        copies = [rock.copy() if edits else None for _ in range(count)]\n"
    "        start = time.thread_time_ns(); made = batch(copies)\n"
    "        took = time.thread_time_ns() - start\n"
    "    made = copies[-1] if made is None else made\n"
    "    answer = made.count() if isinstance(made, pygame.mask.Mask) else made\n"
    "    (ctypes.c_double * 2).from_address(result)[:] = (\n"
    "        took / count, answer if isinstance(answer, int) else -1)";

typedef struct timed_batch {
    double ns; /* for each call */
    double answer;
} timed_batch;

typedef struct call_figures {
    const timed_call *call;
    bool is_listed, is_timed;
    double ns[SIZES], peer_ns[SIZES];
    double worst; /* of ns / peer_ns */
} call_figures;

/* The first of two batches fills the caches. */
static timed_batch time_ours(const timed_call *call, workbench *w, int count) {
    timed_batch batch = {0};
    for (int run = 0; run < 2; run++) {
        for (int i = 0; call->edits && i < count; i++) {
            require(hl_mask_copy_into(w->copies[i], w->rock), hl_last_error());
        }
        const double start = cpu_ns();
        for (int i = 0; i < count; i++) {
            w->copy = w->copies[i % MOST_COPIES];
            batch.answer = (double)call->run(w);
        }
        batch.ns = (cpu_ns() - start) / count;
    }
    return batch;
}

static timed_batch time_pygame(const pygame_peer *pygame, const timed_call *call, int count) {
    double result[2] = {NAN, UNCHECKED};
    char code[512];
    snprintf(code, sizeof code, "run('%s', %d, %d, %" PRIuPTR ")", call->pygame, count, call->edits,
             (uintptr_t)result);
    require(pygame->run_python(code) == 0, "pygame failed");
    return (timed_batch){result[0], result[1]};
}

/* Enough calls for the clock not to count, with no more copies than the cache holds. */
static int batch_size(const timed_call *call, const workbench *w, double ns) {
    const double copies = fmin(MOST_COPIES, CACHED_BYTES / (w->side * w->side / 8.0));
    return (int)fmax(1, call->edits ? copies : BATCH_NS / ns);
}

static void time_call(call_figures *figures, int size, workbench *w, const pygame_peer *pygame) {
    const timed_call *call = figures->call;
    timed_batch ours = time_ours(call, w, 1);
    timed_batch peer = {NAN, UNCHECKED};
    const double start = cpu_ns();
    for (int round = 0; round < ROUNDS && (round == 0 || cpu_ns() - start < 5e8); round++) {
        ours.ns = fmin(ours.ns, time_ours(call, w, batch_size(call, w, ours.ns)).ns);
        if (call->pygame != NULL && pygame->loaded) {
            const timed_batch next =
                time_pygame(pygame, call, round == 0 ? 1 : batch_size(call, w, peer.ns));
            peer = (timed_batch){fmin(peer.ns, next.ns), next.answer};
            require(ours.answer == UNCHECKED || ours.answer == peer.answer, call->name);
        }
    }
    figures->ns[size] = ours.ns;
    figures->peer_ns[size] = peer.ns;
}

static call_figures *yardstick_of(call_figures *all, const timed_call *call) {
    for (int i = 0; call->yardstick != NULL; i++) {
        require(i < CALL_COUNT, "a yardstick is not among the calls");
        if (strcmp(CALLS[i].name, call->yardstick) == 0) {
            return &all[i];
        }
    }
    return NULL;
}

static void choose_calls(call_figures *all) {
    const char *wanted = getenv("HAIRLINE_CALLS");
    for (int i = 0; i < CALL_COUNT; i++) {
        call_figures *yardstick = yardstick_of(all, &CALLS[i]);
        all[i].call = &CALLS[i];
        all[i].is_listed = (yardstick != NULL || CALLS[i].pygame != NULL) &&
                           (wanted == NULL || strstr(CALLS[i].name, wanted) != NULL);
        all[i].is_timed |= all[i].is_listed;
        if (all[i].is_listed && yardstick != NULL) {
            yardstick->is_timed = true;
        }
    }
}

static int worst_first(const void *a, const void *b) {
    const double a_worst = ((const call_figures *)a)->worst;
    const double b_worst = ((const call_figures *)b)->worst;
    return (a_worst < b_worst) - (a_worst > b_worst);
}

static void print_calls(const call_figures *all, bool against_pygame) {
    printf("\nMicroseconds at %d, %d and %d px, each with its time as a multiple of %s\n", SIDES[0],
           SIDES[1], SIDES[2], against_pygame ? "pygame's" : "a yardstick's");
    for (const call_figures *each = all; each < all + CALL_COUNT; each++) {
        if (each->is_listed && (each->call->pygame != NULL) == against_pygame) {
            printf("%-41s", each->call->name);
            for (int size = 0; size < SIZES; size++) {
                printf(" |%9.2f %6.2fx", each->ns[size] / 1000,
                       each->ns[size] / each->peer_ns[size]);
            }
            printf(" %s\n", each->call->yardstick != NULL ? each->call->yardstick : "");
        }
    }
}

void bench_calls(const pygame_peer *pygame) {
    call_figures *all = allocate((size_t)CALL_COUNT, sizeof *all);
    choose_calls(all);
    require(!pygame->loaded || pygame->run_python(PYGAME_TIMER) == 0, "pygame failed");
    for (int size = 0; size < SIZES; size++) {
        workbench *w = workbench_create(pygame, SIDES[size]);
        for (int i = 0; i < CALL_COUNT; i++) {
            if (all[i].is_timed) {
                time_call(&all[i], size, w, pygame);
            }
        }
        for (int i = 0; i < CALL_COUNT; i++) {
            const call_figures *yardstick = yardstick_of(all, &CALLS[i]);
            all[i].peer_ns[size] = yardstick != NULL ? yardstick->ns[size] : all[i].peer_ns[size];
            all[i].worst = fmax(all[i].worst, all[i].ns[size] / all[i].peer_ns[size]);
        }
        workbench_destroy(w);
    }
    qsort(all, (size_t)CALL_COUNT, sizeof *all, worst_first);
    print_calls(all, true);
    print_calls(all, false);
    for (const call_figures *each = all; each < all + CALL_COUNT; each++) {
        if (each->is_listed && each->call->goal > 0) {
            /* A goal of being faster by some factor holds at every size. */
            const double largest = each->ns[SIZES - 1] / each->peer_ns[SIZES - 1];
            report_at_most(each->call->name,
                           each->call->goal < 1 && !isnan(largest) ? each->worst : largest,
                           each->call->goal);
        }
    }
    free(all);
}
