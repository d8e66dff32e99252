#include "bench/game/workers.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/game/reports.h"

/* Each writes its results at their places in one file. */
void *workers_run(seed_job *job, const void *request, int seeds, size_t size) {
    char *results = required(calloc((size_t)seeds, size));
    FILE *shared = required(tmpfile());
    int workers = SDL_GetCPUCount();
    fflush(stdout);
    for (int worker = 0; worker < workers; worker++) {
        if (fork() != 0) {
            continue;
        }
        bool is_written = true;
        for (size_t i = (size_t)worker; i < (size_t)seeds; i += (size_t)workers) {
            job(request, (int)i + 1, results + i * size);
            is_written &= pwrite(fileno(shared), results + i * size, size, (off_t)(i * size)) > 0;
        }
        _exit(!is_written);
    }
    int finished = 0;
    for (int status = 0; wait(&status) > 0;) {
        finished += status == 0;
    }
    bool is_whole =
        finished == workers && fread(results, size, (size_t)seeds, shared) == (size_t)seeds;
    fclose(shared);
    SDL_SetError("a worker failed");
    return required(is_whole ? results : NULL);
}
