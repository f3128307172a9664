// The decoded clips, pictures and meshes of a preset. The runtime opens no file: its host supplies the bytes.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <variant>

#include "core/assets/clip.h"
#include "core/assets/mesh.h"
#include "core/preset/packed_assets.h"
#include "core/preset/preset.h"

namespace fw {

/// A clip whose frames the host decodes as they are needed.
class Video {
 public:
  virtual ~Video() = default;

  /// The frame at that time, premultiplied, valid until the next call. The video repeats. It throws if its
  /// file can no longer be read.
  virtual const Image& frame_at(double seconds) = 0;
};

/// In all the pictures and clips of one preset.
inline constexpr int64_t kMaxTotalPixels = 2 * kMaxImagePixels;

struct AssetHost {
  /// Gives nothing if there is no such asset, and throws Error if there is one that cannot be read.
  std::function<std::optional<std::string>(AssetKind, const std::string&)> read;
  /// May be left empty. Gives null if the name is not a video's.
  std::function<std::shared_ptr<Video>(const std::string&)> open_video;
  /// May be left empty. A picture's size without decoding it; nothing if it is not there.
  std::function<std::optional<ivec2>(const std::string&)> measure;
};

/// Each getter throws an Error that names the asset. Results and failures alike are remembered.
class Assets {
 public:
  explicit Assets(AssetHost host) : host_(std::move(host)) {}

  std::shared_ptr<const Clip> clip(const ClipSettings& settings);
  std::shared_ptr<const Image> picture(const std::string& name);
  std::shared_ptr<const Image> lettering(const std::string& text);
  /// With `in_metres`, it is brought from the units and axes that its file names to ours.
  std::shared_ptr<const Mesh> mesh(const std::string& name, bool in_metres = false);
  /// Null if the name is not a video's.
  std::shared_ptr<Video> video(const std::string& name);

  /// Refuses, by their headers alone, pictures that together pass the limit.
  void check_total_pixels(const Preset& preset);

  /// What a pack holds comes before what the host has. Null if the preset is not a pack.
  void use_pack(const std::shared_ptr<const PackedAssets>& pack);
  /// Drops what nobody else holds, and failures that nobody asked about since the last call.
  void trim();

  /// Drops everything, so that files are read afresh.
  void clear() { entries_.clear(); }

 private:
  struct Entry {
    std::shared_ptr<void> asset;
    std::string error;
    bool wanted = false;
    int64_t pixels = 0;
  };

  template <typename Load>
  auto cached(const std::string& key, const std::string& name, Load load) -> decltype(load());
  std::optional<std::string> find(AssetKind kind, const std::string& name) const;
  std::string bytes(AssetKind kind, const std::string& name) const;
  int64_t pixels_of(const std::string& name) const;
  void count_pixels(int64_t pixels);
  Image load_picture(const std::string& name, AssetKind kind = AssetKind::kPicture);
  Sheet load_sheet(const ClipSettings& settings);

  AssetHost host_;
  std::shared_ptr<const PackedAssets> pack_;
  std::map<std::string, Entry> entries_;
  int64_t loading_pixels_ = 0;  ///< Of the entry that is being loaded.
};

}  // namespace fw
