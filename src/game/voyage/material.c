#include "game/voyage/material.h"

const material MATERIAL_STONE = {.code = 1};
const material MATERIAL_IRON = {.code = 2, .surface = SURFACE_IRON, .is_hard = true};
const material MATERIAL_EMBER = {.code = 3, .surface = SURFACE_EMBER, .burns = true};
const material MATERIAL_COMET = {.code = 4, .bursts = true};
const material MATERIAL_ICE = {.code = 5, .cracks = true};
const material MATERIAL_METAL = {.code = 6, .is_hard = true};
const material MATERIAL_STRUT = {.code = 7, .snaps = true};
const material MATERIAL_ROOF = {.code = 8, .settles = true};
const material MATERIAL_SCAB = {.code = 9, .surface = SURFACE_SCAB, .is_hard = true};
const material MATERIAL_FOSSIL = {.code = 10, .is_fossil = true};
const material MATERIAL_BEDROCK = {.code = 11, .surface = SURFACE_SLATE};
