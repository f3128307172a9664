// The part of a bake's plan that concerns time: loop or one-shot, the start, the frames and their rate.
#pragma once

#include "authoring/bake/plan.h"

namespace fw {

void plan_timing(const Preset& preset, const std::optional<Measurements>& measured, BakePlan& plan);

}  // namespace fw
