#include "collision/kernel.h"

#include "collision/error.h"

#include <string.h>

const char *hl_kernel(void) {
    return kernel_current()->name;
}

bool hl_set_kernel(const char *name) {
    return name == NULL || strcmp(name, hl_kernel()) == 0 ||
           hl_fail("there is no kernel \"%s\" in this build", name);
}
