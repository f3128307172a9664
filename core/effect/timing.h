// What follows from a preset's timing: when its fire has developed, and what its loop changes.
#pragma once

#include "core/effect/effect.h"

namespace fw {

/// For reckoning with time, not for playing: each sprite layer's own start, duration, amounts and lifetime stand for
/// what its tracks, its parents and its spreading fire make of them.
Preset as_timed(Preset preset);
/// A spreading fire's end is only guessed from a preset. This gives such layers the durations that they really have.
Preset with_known_ends(Preset preset, const Effect& effect);

/// The seconds for which gas still shows once its fuel has stopped.
float afterglow(const GasSettings& gas);

/// The step of thumbnails and of a plain render.
int64_t poster_step(const Preset& preset);

/// How many seconds after step 0 the fire has burnt out; 0 if it never does.
float burning_time(const Preset& preset);
/// One line for each gas that the loop blends, each layer that it ends before, and each rate that the loop snaps by
/// more than 1%, with the values before and after. With `only_plain_to_see`, for births and the motion of emitters, by
/// more than 10%.
Warnings loop_notes(const Effect& effect, bool only_plain_to_see = false);

}  // namespace fw
