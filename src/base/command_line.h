/* A cursor over a program's arguments. An option starts with a dash, and its value is either
 * attached with "=" or the next word. After "--" everything is an operand. */
#ifndef BASE_COMMAND_LINE_H
#define BASE_COMMAND_LINE_H

#include "base/span.h"

typedef struct command_line {
    const char *const *words;
    int count, next;
    bool options_ended;
} command_line;

typedef struct command_word {
    const char *text; /* all of it */
    bool is_option;
    span name;            /* an option's, dashes included */
    const char *attached; /* what follows its "=", or NULL */
} command_word;

/* `words` are those after the program's name. */
command_line command_line_over(int count, const char *const *words);

/* False after the last. */
bool command_line_next(command_line *self, command_word *word);

/* The value of the option just read, or NULL if the line ends there. */
const char *command_line_take_value(command_line *self, const command_word *option);

typedef enum command_query { QUERY_NONE, QUERY_HELP, QUERY_VERSION } command_query;

/* The first of --help, -h and --version, which count whatever else the line holds. */
command_query command_line_query(command_line line);

#endif
