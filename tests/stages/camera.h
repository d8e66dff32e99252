/* Photos whose drawing is known: strokes and filled shapes on a sheet, in uneven light, blurred,
 * grainy and saved as a JPEG. All else about each is drawn from its seed. */
#ifndef TESTS_STAGES_CAMERA_H
#define TESTS_STAGES_CAMERA_H

#include <SDL.h>
#include <hairline/collision.h>

typedef enum shot_kind {
    SHOT_SHADOW,
    SHOT_DESK,
    SHOT_MARGIN,
    SHOT_RULED,
    SHOT_SQUARED,
    SHOT_PENCIL,
    SHOT_CRAYON,
    SHOT_CHEQUER,
    SHOT_MIXED, /* each of the troubles of paper, by chance */
    SHOT_CLOTH,
    SHOT_BINDING,
    SHOT_FRIDGE,
    SHOT_BAND,   /* red, brown or dark, and drawn up to the sheet's edge */
    SHOT_SCREEN, /* a screenshot of a phone's gallery or of a browser */
    SHOT_EVEN,   /* with no grain, on a plain desk */
    SHOT_PHONE,  /* whose hard shadow reaches into the sheet */
    SHOT_CHALK,
    SHOT_FLOOD,   /* one colour fills most of the sheet */
    SHOT_DOTS,    /* a cloth with dots or large checks, which may show on only two sides */
    SHOT_COIL,    /* a coloured binding, which may be short */
    SHOT_TINTED,  /* crayon, some of it white or yellow, on coloured paper */
    SHOT_SKY,     /* crayon on a page that is coloured in with sky and grass */
    SHOT_RAINBOW, /* broad bands of colour, side by side */
    SHOT_KINDS
} shot_kind;

extern const char *const SHOT_NAMES[SHOT_KINDS];

typedef struct shot {
    SDL_Surface *photo;
    hl_mask *drawing;
} shot;

/* It is three quarters as high as it is wide, or the other way about. */
shot camera_shoot(shot_kind kind, uint64_t seed, int long_side);
void camera_discard(shot *self);

/* Saves it as a JPEG and loads it again. It frees `image`. */
SDL_Surface *camera_compress(SDL_Surface *image, int quality);

/* In per cent. */
typedef struct shot_result {
    double ink_kept;   /* of the drawing: it has something solid within a 400th of the long side */
    double paper_left; /* of all that is over a 150th of that side from the drawing: it is solid */
} shot_result;

static inline bool shot_is_right(shot_result result) {
    return result.ink_kept >= 95 && result.paper_left <= 0.05;
}

/* What the game makes of it, with no correction. */
shot_result camera_judge(const shot *self);

#endif
