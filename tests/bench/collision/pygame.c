#include "bench/collision/pygame.h"

#include "bench/collision/race.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MODULE, LIBRARY, HOME, SEARCH_PATH, VERSION, FACTS };

typedef struct python_facts {
    char lines[FACTS][2048];
} python_facts;

static bool ask(const char *python, python_facts *facts) {
    char command[512];
    snprintf(
        command, sizeof command,
        "%s -c 'import sys, sysconfig, pygame; v = sysconfig.get_config_var; "
        "print(pygame.mask.__file__, v(\"LIBDIR\") + \"/\" + v(\"INSTSONAME\"), sys.base_prefix, "
        "\":\".join(filter(None, sys.path)), pygame.__version__, sep=\"\\n\")' 2>/dev/null",
        python);
    FILE *output = popen(command, "r");
    int count = 0;
    while (output && count < FACTS && fgets(facts->lines[count], sizeof *facts->lines, output)) {
        facts->lines[count][strcspn(facts->lines[count], "\n")] = '\0';
        count++;
    }
    return output != NULL && pclose(output) == 0 && count == FACTS;
}

/* ISO C has no cast from what dlsym() returns to a function. */
static bool find(void *library, const char *name, void *function) {
    void *address = library != NULL ? dlsym(library, name) : NULL;
    memcpy(function, &address, sizeof address);
    return address != NULL;
}

pygame_peer pygame_load(void) {
    pygame_peer pygame = {0};
    python_facts facts;
    setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1", 1);
    if (!ask("/usr/bin/python3", &facts) && !ask("python3", &facts)) {
        return pygame;
    }
    void *python = dlopen(facts.lines[LIBRARY], RTLD_NOW | RTLD_GLOBAL);
    void *module = python != NULL ? dlopen(facts.lines[MODULE], RTLD_NOW) : NULL;
    void (*initialise)(int install_signal_handlers) = NULL;
    if (!find(module, "bitmask_overlap", &pygame.overlap) ||
        !find(module, "bitmask_overlap_area", &pygame.overlap_area) ||
        !find(python, "PyRun_SimpleString", &pygame.run_python) ||
        !find(python, "Py_InitializeEx", &initialise)) {
        printf("pygame is installed, but its C functions cannot be reached\n");
        return pygame;
    }
    setenv("PYTHONHOME", facts.lines[HOME], 1);
    setenv("PYTHONPATH", facts.lines[SEARCH_PATH], 1);
    initialise(0);
    snprintf(pygame.version, sizeof pygame.version, "%.31s", facts.lines[VERSION]);
    pygame.loaded = pygame.run_python("import ctypes, pygame") == 0;
    return pygame;
}

pygame_bitmask *pygame_mask(const uint8_t *bytes, int side) {
    const int bits = CHAR_BIT * sizeof(unsigned long);
    const size_t words = (size_t)((side + bits - 1) / bits) * (size_t)side;
    pygame_bitmask *mask = allocate(1, sizeof *mask + words * sizeof *mask->words);
    mask->w = mask->h = side;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            mask->words[x / bits * side + y] |= (unsigned long)(bytes[y * side + x] != 0)
                                                << x % bits;
        }
    }
    return mask;
}
