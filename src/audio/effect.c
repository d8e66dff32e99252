#include "audio/effect.h"

#include "base/integer.h"

#define WIDEST_PAN 0.85F

enum { EFFECT_NOTES = 5, EAR_REACH = 160 };

typedef struct effect_note {
    const patch *patch; /* NULL after the last */
    int semitones;      /* above the key */
    int delay_ms;
} effect_note;

typedef effect_note effect[EFFECT_NOTES];

/* clang-format off */
static const patch spark = {WAVE_HISS, .level = 0.7F, .decay = 0.2F, .cutoff = 4800};
static const patch chime = {WAVE_BELL, .level = 0.24F, .decay = 0.7F, .cutoff = 7000};
static const patch ping = {WAVE_SINE, .level = 0.24F, .decay = 0.3F, .cutoff = 7000};
static const patch blip = {WAVE_SQUARE, .level = 0.14F, .decay = 0.28F, .cutoff = 1800,
                           .sweep = 2500, .sweep_time = 0.2F};
static const patch sigh = {WAVE_SQUARE, .level = 0.14F, .decay = 0.4F, .bend = 3,
                           .bend_time = 0.3F, .cutoff = 1000};
static const patch buzz = {WAVE_SAW, .level = 0.3F, .decay = 0.3F, .cutoff = 1800, .detune = 1};
static const patch swell = {WAVE_SAW, .level = 0.15F, .attack = 0.09F, .decay = 1.1F, .bend = -12,
                            .bend_time = 0.45F, .cutoff = 2600, .detune = 0.15F};
static const patch horn = {WAVE_SAW, .level = 0.12F, .attack = 0.03F, .decay = 2, .cutoff = 900,
                           .sweep = 2600, .sweep_time = 1.8F, .detune = 0.12F};
static const patch alarm = {WAVE_SQUARE, .level = 0.15F, .attack = 0.008F, .decay = 0.4F,
                            .bend = -4, .bend_time = 0.25F, .cutoff = 3000};
static const patch zap = {WAVE_SAW, .level = 0.3F, .decay = 0.7F, .bend = 40, .bend_time = 0.45F,
                          .cutoff = 500, .sweep = 4500, .sweep_time = 0.7F, .detune = 0.3F};
static const patch thump = {WAVE_SINE, .level = 0.55F, .decay = 0.8F, .bend = 22,
                            .bend_time = 0.35F, .cutoff = 1500};
static const patch knock = {WAVE_SINE, .level = 0.34F, .decay = 0.2F, .bend = 12,
                            .bend_time = 0.08F, .cutoff = 2000};
static const patch crunch = {WAVE_NOISE, .level = 0.75F, .decay = 0.32F, .cutoff = 900,
                             .sweep = 3200, .sweep_time = 0.25F};
static const patch sand = {WAVE_NOISE, .level = 0.36F, .attack = 0.02F, .decay = 0.5F,
                           .cutoff = 3800};
static const patch clang = {WAVE_SQUARE, .level = 0.18F, .decay = 0.9F, .cutoff = 1500,
                            .sweep = 3000, .sweep_time = 0.7F, .detune = 6.4F};
static const patch blast = {WAVE_NOISE, .level = 1.8F, .decay = 2.2F, .cutoff = 220,
                            .sweep = 3200, .sweep_time = 1.6F};
static const patch dying = {WAVE_SAW, .level = 0.2F, .attack = 0.02F, .decay = 2, .bend = 24,
                            .bend_time = 2.4F, .cutoff = 400, .sweep = 1800, .sweep_time = 2,
                            .detune = 0.4F};
static const patch blade = {WAVE_SAW, .level = 0.2F, .decay = 0.34F, .bend = -26, .bend_time = 0.2F,
                            .cutoff = 2200, .sweep = 6000, .sweep_time = 0.3F, .detune = 0.2F};
static const patch toll = {WAVE_BELL, .level = 0.3F, .decay = 1.6F, .cutoff = 3200};
static const patch rumble = {WAVE_NOISE, .level = 0.9F, .attack = 0.12F, .decay = 1.8F,
                             .cutoff = 160, .sweep = 300, .sweep_time = 1};
static const patch fizz = {WAVE_HISS, .level = 0.7F, .attack = 0.01F, .decay = 0.25F,
                           .cutoff = 5200};
/* clang-format on */

static const effect event_effects[EVENT_KIND_COUNT] = {
    [EVENT_SKIM] = {{&spark, 0, 0}},
    [EVENT_PASS] = {{&chime, 12, 0}},
    [EVENT_MULTIPLIER_UP] = {{&blip, 0, 0}, {&blip, 12, 60}},
    [EVENT_MULTIPLIER_DOWN] = {{&sigh, 0, 0}},
    [EVENT_CHARGED] = {{&swell, 12, 0}, {&ping, 24, 140}, {&ping, 31, 210}},
    [EVENT_PULSE] = {{&zap, -12, 0}, {&thump, -24, 0}, {&sand, 0, 30}},
    [EVENT_PULSE_EMPTY] = {{&buzz, -5, 0}},
    [EVENT_CARVE] = {{&crunch, 0, 0}, {&crunch, 0, 55}},
    [EVENT_SPLIT] = {{&knock, 7, 0}, {&spark, 0, 0}, {&knock, 0, 70}},
    [EVENT_DUST] = {{&sand, 0, 0}},
    [EVENT_GEM] = {{&chime, 24, 0}, {&chime, 31, 55}, {&ping, 36, 110}},
    [EVENT_CELL] = {{&blip, 12, 0}, {&blip, 15, 45}, {&blip, 19, 90}, {&chime, 24, 135}},
    [EVENT_SHIELD] = {{&swell, 0, 0}, {&swell, 7, 60}, {&chime, 19, 180}},
    [EVENT_SHIELD_HIT] = {{&clang, 7, 0}, {&crunch, 0, 0}, {&thump, -19, 0}, {&sigh, 12, 160}},
    [EVENT_COMET_WARNING] = {{&alarm, 19, 0}, {&alarm, 19, 170}, {&alarm, 19, 340}},
    [EVENT_SECTOR] = {{&horn, 0, 0}, {&horn, 7, 110}, {&horn, 12, 220}, {&chime, 24, 330}},
    /* The wreck falls away once the picture's freeze is over. */
    [EVENT_CRASH] = {{&blast, 0, 0}, {&thump, -26, 0}, {&clang, -5, 0}, {&dying, -17, 250}},
    [EVENT_CUT] = {{&blade, 24, 0}, {&spark, 0, 0}, {&ping, 31, 50}},
    [EVENT_KERF] = {{&crunch, 0, 10}},
    /* A slice tolls lower the larger it is, and a clean one rings on in a chord. */
    [EVENT_SLICE] = {{&toll, -12, 20}, {&thump, -26, 0}, {&sand, 0, 120}},
    [EVENT_CLEAN_SLICE] =
        {{&toll, -12, 20}, {&thump, -26, 0}, {&sand, 0, 120}, {&chime, 0, 130}, {&chime, 7, 200}},
    [EVENT_CHAMBER] = {{&zap, -12, 0}, {&thump, -24, 0}},
    [EVENT_CLANG] = {{&clang, 12, 20}, {&knock, 0, 20}},
    [EVENT_GEM_FREED] = {{&ping, 31, 0}},
    [EVENT_BITE] = {{&clang, -2, 0}, {&crunch, 0, 0}, {&thump, -19, 0}, {&sigh, 7, 140}},
    [EVENT_REPAIR] = {{&swell, 0, 0}, {&swell, 7, 90}, {&chime, 19, 240}},
    [EVENT_BOUNCE] = {{&knock, -5, 0}},
    [EVENT_LIT] = {{&swell, 12, 0}, {&rumble, 0, 0}},
    [EVENT_BURNING] = {{&fizz, 0, 0}},
    [EVENT_BREAK] = {{&thump, -28, 0}, {&crunch, 0, 0}, {&crunch, 0, 70}, {&toll, -12, 0}},
    [EVENT_BOSS_PHASE] = {{&horn, -12, 0}, {&horn, -11, 260}, {&horn, -12, 520}, {&rumble, 0, 0}},
    [EVENT_BOSS_MOVE] = {{&rumble, 0, 0}, {&buzz, -17, 0}, {&buzz, -17, 220}},
    [EVENT_BOSS_OPEN] = {{&swell, 7, 0}, {&chime, 19, 80}},
    [EVENT_BOSS_FALL] =
        {{&blast, 0, 0}, {&thump, -28, 0}, {&horn, 3, 600}, {&horn, 7, 820}, {&horn, 15, 1040}},
    [EVENT_WORLD_WON] = {{&chime, 12, 0},
                         {&swell, 0, 1200},
                         {&chime, 19, 1400},
                         {&chime, 27, 1600}},
    [EVENT_CRACK] = {{&spark, 0, 0}},
    [EVENT_SHARD] = {{&ping, 34, 0}, {&ping, 39, 40}},
    [EVENT_LOOSENED] = {{&knock, 12, 0}, {&knock, 10, 90}, {&sand, 0, 60}},
    [EVENT_LANDED] = {{&thump, -17, 0}, {&crunch, 0, 0}},
    [EVENT_BEAM_WARNING] = {{&swell, 19, 0}, {&buzz, 7, 450}, {&buzz, 12, 750}},
    [EVENT_SCORCH] = {{&fizz, 0, 0}},
    [EVENT_CRUSH_WARNING] = {{&alarm, 7, 0}, {&alarm, 12, 110}},
    [EVENT_GROUND_AWAY] = {{&fizz, -12, 0}, {&knock, -10, 0}},
    [EVENT_CHIP] = {{&knock, 7, 0}, {&ping, 19, 20}, {&chime, 24, 70}},
    [EVENT_CHIP_SPENT] = {{&sand, 0, 0}, {&blip, 19, 40}},
    [EVENT_CHEW] = {{&knock, -14, 0}},
};

static const effect cue_effects[AUDIO_CUE_COUNT] = {
    [AUDIO_CUE_MOVE] = {{&ping, 19, 0}},
    [AUDIO_CUE_CONFIRM] = {{&blip, 12, 0}, {&chime, 19, 60}},
    [AUDIO_CUE_BACK] = {{&ping, 12, 0}, {&ping, 7, 60}},
    [AUDIO_CUE_DENIED] = {{&buzz, -5, 0}, {&buzz, -5, 110}},
    [AUDIO_CUE_RECORD] =
        {{&chime, 15, 0}, {&chime, 19, 90}, {&chime, 22, 180}, {&chime, 27, 270}, {&horn, 15, 270}},
};

static void play(voice_bank *bank, const effect_note *notes, int key, float pan) {
    for (int i = 0; i < EFFECT_NOTES && notes[i].patch; i++) {
        note played = {
            .patch = notes[i].patch,
            .pitch = key + notes[i].semitones,
            .delay = (float)notes[i].delay_ms / 1000,
            .gain = 1,
            .pan = pan,
        };
        voice_bank_play(bank, played);
    }
}

/* A closer pass, a higher multiplier, a smaller slice and a larger hull ring higher. */
static int steps_up(game_event happened) {
    switch (happened.kind) {
    case EVENT_PASS:
        return effect_closeness(happened.value);
    case EVENT_MULTIPLIER_UP:
    case EVENT_MULTIPLIER_DOWN:
        return int_clamp(happened.value - 1, 0, 10);
    case EVENT_SLICE:
    case EVENT_CLEAN_SLICE:
        return int_clamp(11 - int_sqrt(happened.area) / 5, 0, 10);
    case EVENT_CHIP:
        return int_clamp(happened.value / 80, 0, 10);
    default:
        return 0;
    }
}

void effect_play_event(voice_bank *bank, game_event happened, int key, float pan) {
    play(bank, event_effects[happened.kind], key + effect_scale(steps_up(happened)), pan);
}

void effect_play_cue(voice_bank *bank, audio_cue cue, int key) {
    play(bank, cue_effects[cue], key, 0);
}

int effect_scale(int steps) {
    static const int pentatonic[] = {0, 3, 5, 7, 10};
    return 12 * (steps / 5) + pentatonic[steps % 5];
}

int effect_closeness(int gap) {
    enum { WIDEST = 8 };
    return WIDEST - int_clamp(gap, 0, WIDEST);
}

float effect_pan(int x) {
    return (float)int_clamp(x, 0, FIELD_WIDTH) / FIELD_WIDTH - 0.5F;
}

float effect_pan_in(const game_view *view, int x) {
    int from_ship = view_is_in_world(view) ? x - view->ship.hull.center.x : 0;
    return lesser(greater(effect_pan(x) + (float)from_ship / EAR_REACH, -WIDEST_PAN), WIDEST_PAN);
}
