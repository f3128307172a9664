// A running heat grid.
#pragma once

#include <memory>
#include <optional>

#include "core/base/error.h"
#include "core/emitters/burn_front.h"
#include "core/firemap/map_drive.h"
#include "core/firemap/map_step.h"
#include "core/preset/tracks.h"

namespace fw {

/// What a map needs besides its own settings.
struct MapInputs {
  std::shared_ptr<const Image> picture;
  std::shared_ptr<const BurnFront> front;  ///< Of a fire that spreads over that.
  Channels tracks;
};

class FireMap {
 public:
  explicit FireMap(Path path = Path::kSimd) : path_(path) {}

  /// These take effect from the next step. The heat is kept, and stretched if the size changes.
  void configure(const FireMapSettings& settings, MapInputs inputs, Clock clock, uint32_t key);
  void set_controls(const Controls& controls);
  /// Null brings the map back to the processor. The state stays as it is.
  void set_backend(std::unique_ptr<MapBackend> backend);
  /// Back to the cold map of step 0.
  void reset();
  /// Gives the state that stepping to `step`, which must not lie behind, would give. A long way is cut short where a
  /// cold and a fully hot map, run on the same fuel, are seen to agree, or where a loop is seen to repeat. After a
  /// cancel it can be called again, and goes on.
  void run_to(int64_t step, const Progress& progress = {});

  /// With a backend, this reads the cells back from it.
  const GreyImage& heat() const;
  /// As the tracks have them in this step.
  const FireMapSettings& settings() const { return settings_; }
  const std::shared_ptr<const BurnFront>& front() const { return inputs_.front; }
  const FuelMask& mask() const { return mask_; }
  const MapBackend* backend() const { return backend_.get(); }
  ivec2 size() const { return heat_.size(); }
  int64_t step() const { return step_; }
  size_t bytes() const;
  uint64_t state_hash() const;

 private:
  /// The search for a past that the map has forgotten.
  struct Probe {
    int64_t goal;
    int64_t window;
    int64_t at;
    GreyImage cold;
    GreyImage hot;
  };

  /// Calls `visit` with each update of the map that falls in `step`.
  template <typename Visit>
  void for_each_update(int64_t step, Visit visit);
  GatherRule gather_rule(const MapDrive& drive, int64_t step, uint32_t key);
  void advance(GreyImage& heat, int64_t step);
  void advance_backend(int64_t step);
  void skip_forgotten_past(int64_t goal, const Progress& progress);
  void skip_repeated_rounds(int64_t goal);
  void forget_searches();
  void replace_heat(GreyImage heat);

  Path path_;
  FireMapSettings settings_;
  Controls controls_;
  MapInputs inputs_;
  Clock clock_;
  uint32_t key_ = 0;
  ClassicDivision division_{0};
  FuelMask mask_;
  SpreadingFuel spreading_;
  CoolingMap cooling_;
  GatherScratch scratch_;
  std::optional<Probe> probe_;
  GreyImage round_ago_;                  ///< During a long run through a loop: the cells as the last round began.
  std::shared_ptr<MapBackend> backend_;  ///< A copy of the map must be given another before it runs.
  bool patterns_sent_ = false;
  mutable bool heat_is_stale_ = false;
  mutable GreyImage heat_;
  int64_t step_ = 0;
};

}  // namespace fw
