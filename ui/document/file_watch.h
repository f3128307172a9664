// Notices files that other programs change.
#pragma once

#include <map>

#include "authoring/io/files.h"
#include "core/assets/asset_set.h"
#include "ui/document/document.h"

namespace fw {

class FileWatch {
 public:
  /// From now on these files are watched. One that is new to the list counts as changed if it was written after
  /// `read_at`.
  void watch(const std::vector<fs::path>& paths, fs::file_time_type read_at);
  /// Takes the file as it is now for the known one.
  void accept(const fs::path& path) { stamps_[path] = stamp_of(path); }
  std::vector<fs::path> changed() const;

 private:
  using Stamp = std::pair<fs::file_time_type, uintmax_t>;
  static Stamp stamp_of(const fs::path& path);

  std::map<fs::path, Stamp> stamps_;
};

/// The document's own file, and those of its assets with the sidecars that they may have.
std::vector<fs::path> watched_files(const Document& document, const AssetSet& assets);

/// True if the asset of that name is made from that file.
bool is_made_from(const std::string& name, const fs::path& file);

}  // namespace fw
