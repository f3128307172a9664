// Mutations of a look that are still fires.
#pragma once

#include <set>

#include "core/preset/preset.h"

namespace fw {

/// What a mutation leaves alone.
struct Locks {
  std::set<int> streams;
  std::set<std::string, std::less<>> groups;
};

/// The groups of parameters that mutate, and "Colour".
std::vector<std::string> mutable_groups(const Preset& preset);
/// `strength` runs from 0, no change, to 1.
Preset mutated(Preset preset, float strength, const Locks& locks, uint32_t random);

}  // namespace fw
