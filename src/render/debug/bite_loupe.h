/* A bite, enlarged: the hull and the rock as they met, and what each lost. */
#ifndef RENDER_DEBUG_BITE_LOUPE_H
#define RENDER_DEBUG_BITE_LOUPE_H

#include "game/view.h"
#include "render/draw/text.h"

/* Within the last two seconds of a run that goes on. */
bool bite_is_recent(const game_view *view);

/* In the loupe, for a picture that stands still. */
void bite_loupe_draw(canvas *target, const font *face, const game_view *view);

/* In the collision view's inset. */
void bite_loupe_draw_inset(canvas *target, const font *face, const bite_view *bite, hl_box box);

#endif
