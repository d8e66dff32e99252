#include "audio/music.h"

#include <ctype.h>
#include <string.h>

#define ECHO_SECONDS 0.35F /* three sixteenths of the first sectors, two of the title */
#define STOP_SECONDS 0.4F
#define LEGATO 0.85F /* the share of its length for which a note is held */

enum { PAD_LOWEST_PITCH = 55 };

static const band *band_of(const music *self) {
    return self->playing->band ? self->playing->band : &BAND_SYNTH;
}

static float step_seconds(const music *self) {
    return 60.0F / 4 / (float)self->playing->beats_per_minute;
}

/* In steps of the scale above A. */
static int chord_root(const music *self) {
    return self->playing->chords[self->step / BAR_STEPS] - 'A';
}

/* The same note, in the octave that begins at `lowest`. */
static int folded(int pitch, int lowest) {
    return lowest + ((pitch - lowest) % 12 + 12) % 12;
}

static int pitch_of(const music *self, const player *who, char symbol) {
    const tune *piece = self->playing;
    if (isdigit((unsigned char)symbol)) {
        int root = tune_pitch(piece, chord_root(self));
        int above_root = tune_pitch(piece, chord_root(self) + symbol - '1') - root;
        return folded(root, who->lowest) + above_root;
    }
    if (symbol == 'X' || symbol == 'x') {
        return who->lowest;
    }
    return tune_pitch(piece, symbol >= 'a' ? symbol - 'a' + 7 : symbol - 'A') + 12 * who->octave;
}

static void play_part(music *self, const player *who, const char *pattern) {
    const char *symbol = pattern + self->step % strlen(pattern);
    if (*symbol == '.' || *symbol == '-') {
        return;
    }
    float steps = (float)strspn(symbol + 1, "-") + LEGATO;
    note played = {
        .patch = &who->patch,
        .pitch = pitch_of(self, who, *symbol),
        .length = steps * step_seconds(self),
        .gain = *symbol == 'x' ? 0.5F : 1,
        .pan = who->pan,
    };
    voice_bank_play(who->echoed ? &self->echoed : &self->dry, played);
}

/* Within one octave, so that each note moves as little as it can from chord to chord. */
static void play_chord(music *self) {
    for (int i = 0; i < 3; i++) {
        int pitch = tune_pitch(self->playing, chord_root(self) + 2 * i);
        note played = {
            .patch = &band_of(self)->pad,
            .pitch = folded(pitch, PAD_LOWEST_PITCH),
            .length = BAR_STEPS * step_seconds(self),
            .gain = 1,
            .pan = 0.7F * (float)(i - 1),
        };
        voice_bank_play(&self->echoed, played);
    }
}

static void play_step(music *self) {
    if (self->step % BAR_STEPS == 0) {
        if (self->wanted != self->playing) {
            self->playing = self->wanted;
            self->step = 0;
        }
        play_chord(self);
    }
    for (int i = 0; i < PART_COUNT; i++) {
        const char *pattern = self->playing->patterns[i];
        const player *who = &band_of(self)->players[i];
        bool sings = i == PART_LEAD && self->playing->always_sings;
        if (pattern && (sings || self->multiplier >= who->joins_at)) {
            play_part(self, who, pattern);
        }
    }
    self->step = (self->step + 1) % (BAR_STEPS * (int)strlen(self->playing->chords));
    self->until_step = (int)(step_seconds(self) * self->rate);
}

bool music_init(music *self, float rate) {
    *self = (music){.rate = rate};
    voice_bank_init(&self->dry, rate);
    voice_bank_init(&self->echoed, rate);
    return echo_init(&self->echo, rate, ECHO_SECONDS);
}

void music_free(music *self) {
    echo_free(&self->echo);
}

void music_start(music *self, const tune *piece) {
    music_stop(self);
    self->playing = self->wanted = piece;
    self->step = self->until_step = 0;
}

void music_stop(music *self) {
    self->playing = NULL;
    voice_bank_fade(&self->dry, STOP_SECONDS);
    voice_bank_fade(&self->echoed, STOP_SECONDS);
}

/* Starts the notes that are due, and says how many of `count` samples pass before the next. */
static int advance(music *self, int count) {
    if (!self->playing) {
        return count;
    }
    if (self->until_step == 0) {
        play_step(self);
    }
    int passing = count < self->until_step ? count : self->until_step;
    self->until_step -= passing;
    return passing;
}

void music_render(music *self, stereo *out, int count) {
    memset(out, 0, count * sizeof *out);
    while (count > 0) {
        int passing = advance(self, count);
        voice_bank_mix(&self->echoed, out, passing);
        echo_apply(&self->echo, out, passing);
        voice_bank_mix(&self->dry, out, passing);
        out += passing;
        count -= passing;
    }
}
