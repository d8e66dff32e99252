#include "audio/mixer.h"

#include "audio/effect.h"
#include "audio/limiter.h"
#include "audio/music.h"
#include "audio/skim_tone.h"
#include "base/integer.h"

#include <stdlib.h>
#include <string.h>

#define MUSIC_LEVEL 0.7F      /* under the effects, which tell the player more */
#define WORLD_MUSIC_GAIN 1.8F /* 5 dB, since a world has far more effects than Classic */
#define FADER_SECONDS 0.05F
#define REPEAT_SECONDS 0.045F /* within this, a second event of a kind would only be louder */
#define CRASH_FADE_SECONDS 0.2F

enum { BLOCK_SAMPLES = 256 };

struct mixer {
    float rate;
    audio_scene scene;
    float music_volume, effects_volume;
    float music_gain, effects_gain; /* follow the volumes without a jump */
    int key;                        /* of the last tune, for the effects */
    bool is_in_world;
    int32_t last_tick;
    int64_t samples_rendered;
    int64_t muted_until[EVENT_KIND_COUNT];

    music music;
    skim_tone skim;
    voice_bank effects;
    voice_bank signals; /* the crash and the menus, which a busy field must not crowd out */
    limiter limiter;
};

static void start_calm(mixer *self, const tune *piece) {
    music_start(&self->music, piece);
    self->music.multiplier = MUSIC_ALL_PARTS;
    self->key = piece->key;
    self->is_in_world = piece == tune_for_ending();
}

mixer *mixer_create(int rate) {
    mixer *self = calloc(1, sizeof *self);
    if (!self || !music_init(&self->music, (float)rate)) {
        free(self);
        return NULL;
    }
    self->rate = (float)rate;
    skim_tone_init(&self->skim, self->rate);
    voice_bank_init(&self->effects, self->rate);
    voice_bank_init(&self->signals, self->rate);
    limiter_init(&self->limiter, self->rate);
    mixer_set_volumes(self, AUDIO_MAX_VOLUME, AUDIO_MAX_VOLUME);
    self->effects_gain = self->effects_volume;
    self->scene = AUDIO_MENU;
    start_calm(self, tune_for_title());
    return self;
}

void mixer_destroy(mixer *self) {
    if (self) {
        music_free(&self->music);
        free(self);
    }
}

/* Squared, so that equal steps sound about equal. */
static float gain_from_volume(int volume) {
    float share = (float)int_clamp(volume, 0, AUDIO_MAX_VOLUME) / AUDIO_MAX_VOLUME;
    return share * share;
}

void mixer_set_volumes(mixer *self, int music_volume, int effects_volume) {
    self->music_volume = MUSIC_LEVEL * gain_from_volume(music_volume);
    self->effects_volume = gain_from_volume(effects_volume);
}

void mixer_set_scene(mixer *self, audio_scene scene) {
    const tune *playing = self->music.playing;
    const tune *calm = scene == AUDIO_ENDING ? tune_for_ending() : tune_for_title();
    if ((scene == AUDIO_MENU || scene == AUDIO_ENDING) && playing != calm) {
        start_calm(self, calm);
    } else if (scene == AUDIO_PLAY &&
               (playing == tune_for_title() || playing == tune_for_ending())) {
        music_stop(&self->music);
    }
    if (scene != AUDIO_PLAY) {
        skim_tone_stop(&self->skim);
    }
    self->scene = scene;
}

static void follow_run(mixer *self, const game_view *view) {
    if (view->end != END_NONE || view->world.rest.part > 0) {
        music_stop(&self->music);
        skim_tone_stop(&self->skim);
        return;
    }
    const world_view *world = &view->world;
    const tune *piece = world->is_escaping ? tune_for_escape()
                        : world->theme ? tune_for_world(world->theme->music, world->boss != NULL)
                                       : tune_for_sector(view->field.sector);
    if (!self->music.playing || view->tick < self->last_tick) {
        music_start(&self->music, piece);
    }
    self->last_tick = view->tick;
    self->is_in_world = view_is_in_world(view);
    self->music.wanted = piece;
    self->music.multiplier = world->is_endless ? 1 + world->number.part : view->multiplier.value;
    self->key = self->music.playing->key;
    skim_tone_follow(&self->skim, view->closest, self->key);
}

static void play_event(mixer *self, const game_view *view, game_event happened) {
    if (self->samples_rendered < self->muted_until[happened.kind]) {
        return;
    }
    self->muted_until[happened.kind] = self->samples_rendered + (int)(REPEAT_SECONDS * self->rate);
    float pan = happened.kind == EVENT_SECTOR ? 0 : effect_pan_in(view, happened.at.x);
    if (happened.kind == EVENT_CRASH || happened.kind == EVENT_BOSS_FALL) {
        voice_bank_fade(&self->effects, CRASH_FADE_SECONDS);
        effect_play_event(&self->signals, happened, self->key, pan);
    } else {
        effect_play_event(&self->effects, happened, self->key, pan);
    }
}

void mixer_observe(mixer *self, const game_view *view) {
    if (self->scene == AUDIO_PLAY) {
        follow_run(self, view);
    }
    for (int i = 0; i < view->events->count; i++) {
        play_event(self, view, view->events->items[i]);
    }
}

void mixer_play(mixer *self, audio_cue cue) {
    effect_play_cue(&self->signals, cue, self->key);
}

/* Adds `bus` to `out`, moving `gain` evenly towards `wanted`. */
static void mix_faded(const mixer *self, const stereo *bus, stereo *out, int count, float *gain,
                      float wanted) {
    float step = 1 / (FADER_SECONDS * self->rate);
    for (int i = 0; i < count; i++) {
        if (*gain != wanted) {
            *gain = lesser(greater(wanted, *gain - step), *gain + step);
        }
        out[i] = stereo_sum(out[i], stereo_scaled(bus[i], *gain));
    }
}

/* Music that has faded out is not rendered: it costs nothing, and keeps its place. */
static void mix_music(mixer *self, stereo *out, int count) {
    float volume = self->music_volume * (self->is_in_world ? WORLD_MUSIC_GAIN : 1);
    float wanted = self->scene == AUDIO_PAUSED ? 0 : volume;
    if (wanted > 0 || self->music_gain > 0) {
        stereo bus[BLOCK_SAMPLES];
        music_render(&self->music, bus, count);
        mix_faded(self, bus, out, count, &self->music_gain, wanted);
    }
}

static void mix_effects(mixer *self, stereo *out, int count) {
    stereo bus[BLOCK_SAMPLES] = {{0, 0}};
    skim_tone_mix(&self->skim, bus, count);
    voice_bank_mix(&self->effects, bus, count);
    voice_bank_mix(&self->signals, bus, count);
    mix_faded(self, bus, out, count, &self->effects_gain, self->effects_volume);
}

void mixer_render(mixer *self, stereo *out, int count) {
    memset(out, 0, count * sizeof *out);
    for (int done = 0; done < count; done += BLOCK_SAMPLES) {
        int block = int_min(count - done, BLOCK_SAMPLES);
        mix_music(self, out + done, block);
        mix_effects(self, out + done, block);
    }
    limiter_apply(&self->limiter, out, count);
    self->samples_rendered += count;
}
