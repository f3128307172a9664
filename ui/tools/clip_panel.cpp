// The selected layer's clip: playing, as a sheet, and with its grid.
#include "ui/actions/asset_actions.h"
#include "ui/document/player.h"
#include "ui/document/selection.h"
#include "ui/registry/panel.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/picture.h"

namespace fw {
namespace {

class ClipPanel : public Panel {
 public:
  ClipPanel(const Selection& selection, const Player& player, AssetActions& assets)
      : selection_(selection), player_(player), assets_(assets) {}

  void draw() override;

 private:
  void draw_clip(const std::shared_ptr<const Clip>& clip, const Box& box);

  const Selection& selection_;
  const Player& player_;
  AssetActions& assets_;

  Picture frame_;
  Picture strip_;
  std::weak_ptr<const Clip> strip_of_;
  ivec2 strip_grid_{0};
};

constexpr int kThumbnailHeight = 64;

Image on_grey(const Image& premultiplied) {
  constexpr int kGrey = 14;
  return map_pixels(premultiplied, [](Rgba c) {
    const auto over = [&](uint8_t channel) {
      return static_cast<uint8_t>(std::min(channel + kGrey * (255 - c.a) / 255, 255));
    };
    return Rgba{over(c.r), over(c.g), over(c.b), 255};
  });
}

/// The columns and rows in which the frames are largest within a box of that size.
ivec2 arrangement(int frames, float aspect, vec2 room) {
  ivec2 best(frames, 1);
  const auto height = [&](ivec2 grid) {
    return std::min(room.y / static_cast<float>(grid.y), room.x / static_cast<float>(grid.x) / aspect);
  };
  for (int rows = 2; rows <= frames; ++rows) {
    if (const ivec2 grid((frames + rows - 1) / rows, rows); height(grid) > height(best)) best = grid;
  }
  return best;
}

void ClipPanel::draw_clip(const std::shared_ptr<const Clip>& clip, const Box& box) {
  const ClipInfo& info = clip->info;
  const Box stage{box.low, {box.low.x + std::min(box.size().y * info.aspect, box.size().x / 3), box.high.y}};
  const Box room{{stage.high.x + em(0.6F), box.low.y}, glm::max(box.high, stage.high + vec2(em(), 0))};
  const ivec2 grid = arrangement(info.frame_count, info.aspect, room.size());
  if (strip_of_.lock() != clip || grid != strip_grid_) {
    const ivec2 size(std::clamp(nearest_int(kThumbnailHeight * info.aspect), 1, 2 * kThumbnailHeight),
                     kThumbnailHeight);
    std::vector<Image> small;
    for (size_t i = 0; i < clip->frames.size(); ++i) {
      small.push_back(on_grey(
          map_pixels(resize(map_pixels(clip->picture(i), [](Rgba c) { return to_floats(c); }), size), to_bytes)));
    }
    strip_.set(join_cells(small, grid), gl::Sampling::kMipmaps);
    strip_of_ = clip;
    strip_grid_ = grid;
  }
  const Box sheet = room.fitted(info.aspect * static_cast<float>(grid.x) / static_cast<float>(grid.y));
  const Effect& effect = player_.effect();
  auto shown = static_cast<int>(
      static_cast<int64_t>(static_cast<double>(effect.time()) * effect.clock().dt() * info.fps) % info.frame_count);
  if (ImGui::IsWindowHovered() && sheet.holds(mouse())) {
    const ivec2 cell(sheet.share_of(mouse()) * vec2(grid));
    shown = std::min(cell.y * grid.x + cell.x, info.frame_count - 1);
  }
  frame_.set(on_grey(clip->picture(shown)),
             clip->frames[0].height < 64 ? gl::Sampling::kNearest : gl::Sampling::kMipmaps);
  frame_.draw(stage.fitted(info.aspect));
  strip_.draw(sheet);
  const vec2 cell(shown % grid.x, shown / grid.x);
  ImGui::GetWindowDrawList()->AddRect(im(sheet.at(cell / vec2(grid))), im(sheet.at((cell + 1.0F) / vec2(grid))),
                                      color::kAccent);
}

void ClipPanel::draw() {
  const SpriteLayer* running = selection_.running<SpriteLayer>(player_);
  if (running == nullptr) return paragraph("Select a sprite layer to see its clip, or drop a PNG sheet on the window.");
  const Box room = remaining_room();
  const float form_width = std::min(em(17), room.size().x / 2);
  ImGui::BeginChild("clip form", {form_width, 0});
  Layer defaults = default_layer_like(*selection_.layer());
  const Table standard = describe(defaults);
  const Table table = selection_.table();
  for (const char* key : {"clip/file", "clip/grid", "clip/frames", "clip/play"}) {
    param_row(*table.find(key), *standard.find(key), assets_.form_hooks());
  }
  if (const Clip* clip = running->clip.get()) {
    paragraph(fmt::format("{} × {}×{} px, {:.3g} fps{}{}{}{}", clip->frames.size(), clip->frames[0].width,
                          clip->frames[0].height, clip->info.fps, clip->motion.empty() ? "" : ", motion vectors",
                          clip->info.takes > 1 ? fmt::format(", {} takes", clip->info.takes) : "",
                          clip->is_hdr() ? ", unclipped light" : "", clip->six_way.empty() ? "" : ", six-way light"));
  }
  ImGui::EndChild();
  ImGui::SameLine();
  if (running->clip) return draw_clip(running->clip, {room.low + vec2(form_width + em(0.5F), 0), room.high});
  paragraph(running->video       ? "The sprites play this video directly, all showing the same frame."
            : running->map_layer ? "The sprites play a live fire map."
                                 : "The clip could not be loaded. The inspector says why.");
}

const bool kClipRegistered = register_panel<ClipPanel>({"Clip", ICON_FILM, "", Place::kTool, 3});

}  // namespace
}  // namespace fw
