#include "game/voyage/material.h"

const material MATERIAL_STONE = {.code = 1};
const material MATERIAL_IRON = {.code = 2, .surface = SURFACE_IRON, .is_hard = true};
const material MATERIAL_EMBER = {.code = 3, .surface = SURFACE_EMBER, .burns = true};
const material MATERIAL_COMET = {.code = 4, .bursts = true};
