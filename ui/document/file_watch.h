// Notices files that other programs change.
#pragma once

#include <map>

#include "authoring/io/files.h"
#include "core/assets/asset_set.h"

namespace fw {

class FileWatch {
 public:
  /// From now on these files are watched. One that is new to the list counts as unchanged.
  void watch(const std::vector<fs::path>& paths);
  /// Takes the file as it is now for the known one.
  void accept(const fs::path& path) { stamps_[path] = stamp_of(path); }
  std::vector<fs::path> changed() const;

 private:
  using Stamp = std::pair<fs::file_time_type, uintmax_t>;
  static Stamp stamp_of(const fs::path& path);

  std::map<fs::path, Stamp> stamps_;
};

/// The files of the assets, with the sidecars that they may have.
std::vector<fs::path> watched_files(const AssetSet& assets);

/// True if the asset of that name is made from that file.
bool is_made_from(const std::string& name, const fs::path& file);

}  // namespace fw
