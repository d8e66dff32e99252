/* The hairline-mask command, apart from main() so that tests can run it. */
#ifndef MASKTOOL_MASKTOOL_H
#define MASKTOOL_MASKTOOL_H

#include <stdio.h>

/* `arguments` are UTF-8, without the program's name. Returns the exit status: 0 on success, 1 on a
 * failure and 2 on wrong usage. */
int masktool_run(int count, const char *const *arguments, FILE *results, FILE *messages);

#endif
