#include "core/effect/family.h"

#include <chrono>

#include "core/preset/descent.h"

namespace fw {

std::vector<Family> Family::of(const Preset& preset) {
  std::vector<std::optional<size_t>> parents;
  for (size_t i = 0; i < preset.layers.size(); ++i) parents.push_back(parent_of(preset, i));
  std::vector<Family> families;
  for (size_t eldest = 0; eldest < parents.size(); ++eldest) {
    if (parents[eldest]) continue;
    Family family;
    family.members_.push_back({eldest});
    for (size_t member = 0; member < family.members_.size(); ++member) {
      for (size_t i = 0; i < parents.size(); ++i) {
        if (parents[i] == family.members_[member].layer) family.members_.push_back({i, member});
      }
    }
    if (family.members_.size() > 1) families.push_back(std::move(family));
  }
  return families;
}

bool Family::holds(size_t layer) const {
  return std::any_of(members_.begin(), members_.end(), [&](const Member& member) { return member.layer == layer; });
}

void Family::run_to(int64_t step, std::vector<RunningLayer>& layers, const Progress& progress,
                    std::vector<float>& milliseconds) {
  const auto layer_of = [&](size_t member) -> SpriteLayer& {
    return std::get<SpriteLayer>(layers[members_[member].layer]);
  };
  // A new child needs events that its parent has left behind.
  bool restarts = false;
  for (size_t i = 1; i < members_.size(); ++i)
    restarts = restarts || layer_of(i).step() < layer_of(members_[i].parent).step();
  for (Member& member : members_) member.horizon = 0;
  for (size_t i = members_.size(); i-- > 0;) {
    Member& member = members_[i];
    member.horizon += layer_of(i).system.longest_life();
    if (i > 0) members_[member.parent].horizon = std::max(members_[member.parent].horizon, member.horizon);
    if (restarts) layer_of(i).reset();
    layer_of(i).system.skip_towards(step, member.horizon);
  }

  const int64_t from = layer_of(0).step();
  for (int64_t next = from + 1; next <= step; ++next) {
    for (size_t i = 0; i < members_.size(); ++i) {
      if (layer_of(i).step() >= next) continue;
      const auto start = std::chrono::steady_clock::now();
      layer_of(i).advance(i > 0 ? &layer_of(members_[i].parent) : nullptr);
      milliseconds[members_[i].layer] +=
          std::chrono::duration<float, std::milli>(std::chrono::steady_clock::now() - start).count();
    }
    report(progress, static_cast<double>(next - from) / static_cast<double>(step - from));
  }
}

}  // namespace fw
