/* Runs a fuzz target on each of its seeds. Given a folder, it also writes them there. */
#include "fuzz/fuzz.h"

typedef struct field {
    const char *folder;
    int count;
} field;

static void sow(const void *data, size_t size, void *context) {
    field *sown = context;
    LLVMFuzzerTestOneInput(data, size);
    sown->count++;
    if (sown->folder) {
        char path[1024];
        SDL_snprintf(path, sizeof path, "%s/seed-%d", sown->folder, sown->count);
        FILE *file = fopen(path, "wb");
        REQUIRE(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
    }
}

int main(int count, char **arguments) {
    field sown = {.folder = count > 1 ? arguments[1] : NULL};
    fuzz_seeds(sow, &sown);
    return sown.count > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
