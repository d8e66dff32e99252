/* SDL2 reports no dropped files in a browser. There the page copies the file into the virtual file
 * system and calls this, which only the web site's program contains. */
#include <SDL.h>

void web_drop_file(const char *path);

void web_drop_file(const char *path) {
    SDL_Event dropped = {.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
    if (dropped.drop.file && SDL_PushEvent(&dropped) != 1) {
        SDL_free(dropped.drop.file);
    }
}
