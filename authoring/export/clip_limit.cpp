#include "authoring/export/clip_limit.h"

#include "authoring/clips/clip_file.h"
#include "authoring/clips/shrink.h"
#include "authoring/images/png_encode.h"
#include "core/assets/load_assets.h"
#include "core/assets/png_decode.h"
#include "core/assets/sheet_layout.h"

namespace fw {
namespace {

/// A sheet's bytes go with its side to about this power, since smaller frames have more detail in a pixel.
constexpr float kBytesPower = 1.45F;
constexpr float kLeastScale = 0.4F;

/// A clip's files within a pack.
struct PackedClip {
  ClipInfo info;
  std::string* sheet;
  std::string* sidecar;  ///< Null without one.
  std::vector<std::pair<SheetPass, std::string*>> passes;

  bool is_ordinary() const { return info.peak == 0 && info.six_way_positive_image.empty(); }
  int longest_side() const {
    const ivec2 cell = png_size(*sheet) / ivec2(info.columns, info.rows);
    return std::max(cell.x, cell.y);
  }
  size_t bytes() const {
    size_t sum = sheet->size();
    for (const auto& pass : passes) sum += pass.second->size();
    return sum;
  }
};

std::vector<PackedClip> clips_to_shrink(const Preset& preset, PackedAssets& assets) {
  const AssetRequests requests = assets_of(preset);
  std::map<std::string, PackedClip> clips;
  for (const AssetRequest& request : requests) {
    const auto is_other_use = [&](const AssetRequest& other) {
      return other.name == request.name && (other.type != AssetRequest::Type::kClip || other.grid != request.grid ||
                                            other.margin + other.spacing > 0);
    };
    if (!assets.contains({AssetKind::kPicture, request.name}) || std::ranges::any_of(requests, is_other_use)) continue;
    const auto found = assets.find({AssetKind::kSidecar, request.name});
    std::string* sidecar = found != assets.end() ? &found->second : nullptr;
    const SheetLayout layout(sidecar != nullptr ? std::optional(*sidecar) : std::nullopt,
                             {{request.grid.first, request.grid.second}});
    if (layout.atlas()) continue;
    PackedClip clip{layout.info(), &assets.at({AssetKind::kPicture, request.name}), sidecar};
    for (const SheetPass& pass : kSheetPasses) {
      if (const std::string& name = clip.info.*pass.name; !name.empty())
        clip.passes.emplace_back(pass, &assets.at({AssetKind::kPicture, name_beside(request.name, name)}));
    }
    clips.emplace(request.name, std::move(clip));
  }
  std::vector<PackedClip> listed;
  listed.reserve(clips.size());
  for (auto& clip : clips) listed.push_back(std::move(clip.second));
  return listed;
}

void shrink_packed(const PackedClip& clip, int side) {
  if (side >= clip.longest_side()) return;
  Sheet sheet{clip.info, decode_png(*clip.sheet)};
  for (const auto& [pass, bytes] : clip.passes) sheet.*pass.image = decode_png(*bytes);
  sheet = shrunk_sheet(std::move(sheet), side);
  *clip.sheet = encode_sheet(sheet);
  for (const auto& [pass, bytes] : clip.passes) *bytes = encode_png(sheet.*pass.image);
  if (clip.sidecar != nullptr) *clip.sidecar = write_sidecar(clip.info, "", sheet.image.size());
}

}  // namespace

void shrink_clips(const Preset& preset, ClipLimit limit, PackedAssets& assets, const Progress& progress) {
  if (limit.side == 0 && limit.bytes == 0) return;
  const std::vector<PackedClip> clips = clips_to_shrink(preset, assets);
  size_t bytes = 1;
  for (const PackedClip& clip : clips) bytes += clip.is_ordinary() ? 0 : clip.bytes();
  const float scale =
      std::max(std::pow(static_cast<float>(limit.bytes) / static_cast<float>(bytes), 1 / kBytesPower), kLeastScale);
  for (const PackedClip& clip : clips) {
    report(progress, 1);
    if (limit.side > 0) {
      shrink_packed(clip, limit.side);
    } else if (!clip.is_ordinary() && scale < 1) {
      shrink_packed(clip, std::max(nearest_int(scale * static_cast<float>(clip.longest_side())), 1));
    }
  }
}

}  // namespace fw
