#include "authoring/io/frame_pattern.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <regex>

namespace fw {

std::optional<FramePattern> FramePattern::in(const fs::path& path) {
  // From the plainest to the least plain.
  static const std::array kPlaces{std::regex("##+(?![#0-9])"), std::regex("%0([1-9])d"),
                                  std::regex("%0?([1-9]?)d(?![A-Za-z])"), std::regex("#(?=[._-])")};
  const std::string name = path.filename().string();
  for (const std::regex& kind : kPlaces) {
    std::smatch place;
    if (!std::regex_search(name, place, kind)) continue;
    FramePattern pattern;
    pattern.folder_ = path.parent_path();
    pattern.prefix_ = place.prefix();
    pattern.suffix_ = place.suffix();
    pattern.digits_ = place.size() == 1     ? static_cast<int>(place.length())
                      : place.length(1) > 0 ? std::stoi(place[1])
                                            : 1;
    return pattern;
  }
  return std::nullopt;
}

FramePattern FramePattern::of(const fs::path& path) {
  if (std::optional<FramePattern> pattern = in(path)) return *pattern;
  FramePattern pattern;
  pattern.folder_ = path.parent_path();
  pattern.prefix_ = path.stem().string() + ".";
  pattern.suffix_ = path.extension().string();
  pattern.digits_ = 4;
  return pattern;
}

fs::path FramePattern::frame(int number) const {
  return folder_ / fmt::format("{}{:0{}}{}", prefix_, number, digits_, suffix_);
}

std::vector<int> FramePattern::on_disk() const {
  std::vector<int> numbers;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_.empty() ? "." : folder_, unreadable)) {
    const std::string name = entry.path().filename().string();
    int number = 0;
    if (name.starts_with(prefix_) &&
        std::from_chars(&name[prefix_.size()], name.data() + name.size(), number).ec == std::errc() &&
        frame(number).filename() == name)
      numbers.push_back(number);
  }
  std::ranges::sort(numbers);
  return numbers;
}

}  // namespace fw
