// The assets that a pack carries inside its JSON.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "core/preset/json_text.h"

namespace fw {

enum class AssetKind : uint8_t {
  kPicture,  ///< A PNG.
  kSidecar,  ///< The sidecar of the sheet of that name.
  kMesh,     ///< The format of core/assets/mesh.h.
  kText,     ///< The name is that of a `Lettering`; the bytes are a PNG of its letters.
  kData,     ///< A PNG whose numbers are not colours. To a pack and to the C interface it is a picture.
};

inline AssetKind stored_kind(AssetKind kind) { return kind == AssetKind::kData ? AssetKind::kPicture : kind; }

inline constexpr std::string_view kBuiltinPrefix = "builtin:";
/// Begins the name of a file that a pack took in.
inline constexpr std::string_view kPackedPrefix = "packed:";
inline bool names_file(std::string_view name) {
  return !name.starts_with(kBuiltinPrefix) && !name.starts_with(kPackedPrefix);
}

/// A text in a font. As one name it is the text alone, or the font's file, a form feed and the text.
struct Lettering {
  static Lettering named(const std::string& name) {
    const size_t feed = name.find('\f');
    return feed == std::string::npos ? Lettering{name, ""} : Lettering{name.substr(feed + 1), name.substr(0, feed)};
  }
  std::string name() const { return font.empty() || text.empty() ? text : font + '\f' + text; }

  std::string text;
  std::string font;
};

using PackedAssets = std::map<std::pair<AssetKind, std::string>, std::string>;

std::shared_ptr<const PackedAssets> read_packed_assets(const Json& json);
Json write_packed_assets(const PackedAssets& assets);
/// The keys of one entry, for the schema and the reference.
struct PackedEntry {
  AssetKind kind = AssetKind::kPicture;
  std::string name;
};
class Table;
Table describe(PackedEntry& entry);

}  // namespace fw
