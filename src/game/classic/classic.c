/* Classic is compiled as one unit in which all but CLASSIC_RULES is static, so that later rules are
 * free to use its names. Its own tests compile the files one by one. */
#define PRIVATE static

/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "carve.c"
#include "contact.c"
#include "figures.c"
#include "forecast.c"
#include "hash.c"
#include "hazard.c"
#include "layout.c"
#include "patterns.c"
#include "pilot.c"
#include "profile.c"
#include "rules.c"
#include "score.c"
#include "search.c"
#include "shape.c"
#include "ship.c"
#include "skim.c"
#include "spawner.c"
#include "units.c"
#include "view.c"
#include "world.c"
/* NOLINTEND(bugprone-suspicious-include) */
