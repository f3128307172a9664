// How a fire runs its course, as far as its preset tells: whether it lasts, and what it is once it has developed.
#pragma once

#include <optional>

#include "core/base/error.h"
#include "core/preset/preset.h"

namespace fw {

/// Steps from `first` to `last`, both included.
struct StepSpan {
  int64_t first = 0;
  int64_t last = 0;
};

/// The seconds after which all of it happens again: its loop, or the gap between the bursts of which it is made. Else
/// 0.
double round_seconds(const Preset& preset);

/// A one-shot burns out, for good or until its next round. It shows nothing outside these steps, which count from the
/// start of `first_round`. Nothing for a fire that lasts.
std::optional<StepSpan> one_shot_bounds(const Preset& preset);
/// A one-shot that repeats, with no warm-up to start it in mid-blast. Any other preset comes back as it is.
Preset first_round(Preset preset);

/// The first step at which a lasting fire's late layers burn and its keyframes have settled.
int64_t developed_step(const Preset& preset);
/// The fire as it burns once developed, at every moment: late layers start at once, keyframes stand still, and the
/// ignition is gone. A one-shot is held at its height, unless it is a blast. `left_out` gets the names of the layers
/// that no longer spawn.
Preset as_developed(Preset preset, std::vector<std::string>& left_out);
/// True if anything in it happens at a certain time.
bool has_timed_events(const Preset& preset);

}  // namespace fw
