#include "store/listener.h"

#include "base/file.h"

void listener_tell(listener self, const char *format, ...) {
    char message[PATH_SIZE + 512];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (self.tell) {
        self.tell(self.context, message);
    }
}
