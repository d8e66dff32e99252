#include "fuzz/fuzz.h"

#include "store/settings/settings.h"

static void hear(void *context, const char *message) {
    (void)context;
    REQUIRE(strstr(message, "settings.ini") != NULL);
}

static bool are_same(const settings *a, const settings *b) {
    return a->fullscreen == b->fullscreen && a->fitted == b->fitted && a->shake == b->shake &&
           a->high_contrast == b->high_contrast && a->hints == b->hints &&
           a->music_volume == b->music_volume && a->effects_volume == b->effects_volume &&
           memcmp(&a->controls, &b->controls, sizeof a->controls) == 0;
}

/* However odd the file, a change that is written into it must be what is read back. */
static void check_rewrite(const uint8_t *data, size_t size, const settings *loaded) {
    settings changed = *loaded, again;
    changed.shake = !changed.shake;
    changed.music_volume = (changed.music_volume + 1) % FULL_VOLUME;
    bindings_assign(&changed.controls, DEVICE_KEYBOARD, ACTION_FIRE, 0, SDL_SCANCODE_COMMA);
    bytes saved = settings_rewrite(data, size, loaded, &changed);
    REQUIRE(saved.data != NULL);
    REQUIRE(settings_parse(&again, saved.data, saved.size, (listener){0}) == READ_OK);
    REQUIRE(are_same(&again, &changed));
    SDL_free(saved.data);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    settings loaded;
    SDL_ClearError();
    read_status status = settings_parse(&loaded, data, size, (listener){hear, NULL});
    REQUIRE(status == READ_OK || SDL_GetError()[0] != '\0');
    REQUIRE(loaded.music_volume >= 0 && loaded.music_volume <= FULL_VOLUME);
    REQUIRE(loaded.effects_volume >= 0 && loaded.effects_volume <= FULL_VOLUME);
    if (status == READ_OK && size < SETTINGS_MAX_FILE_SIZE / 4) {
        check_rewrite(data, size, &loaded);
    }
    return 0;
}

void fuzz_seeds(fuzz_sower *sow, void *context) {
    settings plain = settings_default();
    bytes file = settings_rewrite((const uint8_t *)"", 0, &plain, &plain);
    sow(file.data, file.size, context);
    SDL_free(file.data);
    static const char EDITED[] =
        "\xEF\xBB\xBF[game]\r\nSHAKE = \"off\" ; calm\r\nkey_up=I, Keypad 8\r\n";
    static const char UTF_16[] = "\xFF\xFEh\0i\0n\0t\0s\0=\0n\0o\0\n";
    sow(EDITED, sizeof EDITED - 1, context);
    sow(UTF_16, sizeof UTF_16, context);
}
