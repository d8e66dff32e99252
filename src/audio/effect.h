/* The short sounds: a few notes for each game event and each menu cue, in the music's key. */
#ifndef AUDIO_EFFECT_H
#define AUDIO_EFFECT_H

#include "audio/audio.h"
#include "audio/voice.h"

/* `key` is a tune's. */
void effect_play_event(voice_bank *bank, game_event happened, int key, float pan);
void effect_play_cue(voice_bank *bank, audio_cue cue, int key);

/* Semitones above the key, for steps from 0 up its pentatonic scale, which suits every chord. */
int effect_scale(int steps);

/* Steps up the scale: one for each pixel that a gap is narrower than eight. */
int effect_closeness(int gap);

/* Where a column of the screen is heard: never in one ear alone. */
float effect_pan(int x);

/* The same in a run. In a world, what is to one side of the ship is heard well to that side. */
float effect_pan_in(const game_view *view, int x);

#endif
