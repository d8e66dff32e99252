#include "base/command_line.h"

#include <string.h>

command_line command_line_over(int count, const char *const *words) {
    return (command_line){.words = words, .count = count};
}

static const char *take_word(command_line *self) {
    return self->next < self->count ? self->words[self->next++] : NULL;
}

bool command_line_next(command_line *self, command_word *word) {
    const char *text = take_word(self);
    if (text && !self->options_ended && strcmp(text, "--") == 0) {
        self->options_ended = true;
        text = take_word(self);
    }
    *word = (command_word){.text = text, .is_option = text && !self->options_ended && *text == '-'};
    if (word->is_option) {
        word->name = (span){text, strcspn(text, "=")};
        word->attached = text[word->name.length] ? text + word->name.length + 1 : NULL;
    }
    return text != NULL;
}

const char *command_line_take_value(command_line *self, const command_word *option) {
    return option->attached ? option->attached : take_word(self);
}

command_query command_line_query(command_line line) {
    for (command_word word; command_line_next(&line, &word);) {
        if (word.is_option && (strcmp(word.text, "--help") == 0 || strcmp(word.text, "-h") == 0)) {
            return QUERY_HELP;
        }
        if (word.is_option && strcmp(word.text, "--version") == 0) {
            return QUERY_VERSION;
        }
    }
    return QUERY_NONE;
}
