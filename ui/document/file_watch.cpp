#include "ui/document/file_watch.h"

#include "authoring/images/picture.h"
#include "core/base/text.h"

namespace fw {

FileWatch::Stamp FileWatch::stamp_of(const fs::path& path) {
  std::error_code absent;
  return {fs::last_write_time(path, absent), fs::file_size(path, absent)};
}

void FileWatch::watch(const std::vector<fs::path>& paths, fs::file_time_type read_at) {
  std::erase_if(stamps_, [&](const auto& known) { return std::ranges::count(paths, known.first) == 0; });
  for (const fs::path& path : paths) {
    if (stamps_.contains(path)) continue;
    const Stamp stamp = stamp_of(path);
    stamps_[path] = stamp.first > read_at ? Stamp() : stamp;
  }
}

std::vector<fs::path> FileWatch::changed() const {
  std::vector<fs::path> paths;
  for (const auto& [path, stamp] : stamps_) {
    if (stamp_of(path) != stamp) paths.push_back(path);
  }
  return paths;
}

std::vector<fs::path> watched_files(const Document& document, const AssetSet& assets) {
  std::vector<fs::path> paths;
  if (!document.path().empty()) paths.push_back(document.path());
  for (const auto& entry : assets.entries()) {
    for (const std::string& name : entry.second.sources) {
      if (!names_file(name)) continue;
      paths.emplace_back(name);
      if (is_picture_name(name)) paths.emplace_back(with_extension(name, ".json"));
    }
  }
  return paths;
}

bool is_made_from(const std::string& name, const fs::path& file) {
  return file == name || (is_picture_name(name) && file == with_extension(name, ".json"));
}

}  // namespace fw
