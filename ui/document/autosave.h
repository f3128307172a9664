// Keeps a copy of unsaved work, and finds the copies that a crashed studio left.
#pragma once

#include <chrono>
#include <future>

#include "authoring/io/platform.h"
#include "ui/document/document.h"

namespace fw {

class Autosave {
 public:
  /// With an empty `folder` it does nothing.
  explicit Autosave(fs::path folder);

  /// Call it every frame, in the middle of a drag too. It writes in the background, twice a second at most.
  void update(const Document& document);
  /// True until the copy is of the document as it was last seen.
  bool behind() const { return behind_ || writing_.valid(); }
  /// Why the last copy could not be written; it is given once.
  std::string take_error() { return std::move(error_); }
  /// The work was saved, or dropped on purpose.
  void discard();

  /// Work whose studio is gone. No other studio is offered it while this is held.
  struct Orphan {
    fs::path copy;
    fs::path original;  ///< Empty if it had never been saved.
    std::shared_ptr<std::FILE> lock;

    Preset read() const;
    /// True if the original is no longer the file that the work began from.
    bool original_changed() const;
  };
  /// The newest first.
  std::vector<Orphan> orphans() const;
  static void remove(const Orphan& orphan);

 private:
  void collect();

  fs::path folder_;
  Orphan own_;
  std::optional<Preset> written_;
  std::future<void> writing_;
  std::chrono::steady_clock::time_point due_;
  bool behind_ = false;
  std::string error_;
};

}  // namespace fw
