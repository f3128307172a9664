#include "authoring/bake/drawn_sheet.h"

#include <future>

#include "authoring/bake/frame_bytes.h"
#include "authoring/bake/frame_passes.h"
#include "authoring/bake/pass_values.h"
#include "authoring/clips/sheet_builder.h"

namespace fw {
namespace {

ivec2 size_of_pass(BakePass pass, const BakeSettings& s) {
  const float share = s.passes[pass].size;
  if (share == 0) return pass == BakePass::kMotion ? motion_size(s.size) : s.size;
  return glm::max(ivec2(vec2(s.size) * share + 0.5F), 1);
}

Phases phases_among(const BakeSettings& s, int stride) {
  const auto among_first = [&](int frames) { return (frames + stride - 1) / stride; };
  const int start = among_first(s.start_frames);
  const int before_end = among_first(s.start_frames + s.frames);
  // The loop may be too short to have a frame among them.
  return s.phases && before_end > start ? Phases{start, before_end - start, among_first(s.all_frames()) - before_end}
                                        : Phases();
}

class SheetDrawer {
 public:
  SheetDrawer(Baker& baker, int stride)
      : baker_(baker),
        s_(baker.plan().settings),
        stride_(stride),
        length_((s_.all_frames() + stride - 1) / stride),
        count_(static_cast<size_t>(length_) * s_.directions),
        known_motion_(count_),
        depths_(count_),
        heats_(count_) {
    sheet_.info = baker.info();
    sheet_.info.phases = phases_among(s_, stride);
    sheet_.frames.resize(count_);
    if (s_.png_16_bit) sheet_.deep_frames.resize(count_);
  }

  DrawnSheet run(const Progress& progress) {
    // Each moment is visited once, since gas is slow to go back to.
    for (int i = 0; i < length_; ++i) {
      for (int direction = s_.directions; direction-- > 0;) {
        const double share = 0.85 * (i * s_.directions + s_.directions - 1 - direction) / static_cast<double>(count_);
        report(progress, share);
        baker_.face(direction);
        draw(i * stride_, static_cast<size_t>(direction) * length_ + i, stage(progress, share, share));
      }
    }
    storing_.get();
    if (s_.passes.needs(BakePass::kMotion)) finish_motion(stage(progress, 0.85, 1));
    if (s_.passes.needs(BakePass::kDepth)) full_["depth"] = depth_cells(std::move(depths_), sheet_.depths);
    if (s_.passes.needs(BakePass::kHeat)) {
      const float hottest = hottest_of(heats_);
      full_["heat"] = heat_cells(std::move(heats_), hottest);
      if (s_.passes.writes(BakePass::kHeat)) sheet_.heat_ramp = ramp_.up_to(hottest);
    }
    if (s_.passes.needs(BakePass::kSixWay)) sheet_.info.smoke_color = smoke_.mean();
    if (s_.passes.needs(BakePass::kBurn) && !burns_) sheet_.warnings.emplace_back(kNothingBurns);
    collect_passes();
    return std::move(sheet_);
  }

 private:
  void keep(const char* name, size_t cell, const FloatImage& picture) {
    full_[name].resize(count_);
    full_[name][cell] = map_pixels(picture, to_words);
  }

  /// It turns the frame into bytes while the next is being drawn.
  void store(size_t cell, FloatImage frame) {
    if (storing_.valid()) storing_.get();
    storing_ = std::async(std::launch::async, [this, cell, frame = std::move(frame)] {
      sheet_.frames[cell] = to_image(frame, baker_.plan());
      if (s_.png_16_bit) sheet_.deep_frames[cell] = to_deep_image(frame, baker_.plan());
    });
  }

  ivec2 motion_drawn() const {
    return s_.passes.packs(BakePass::kMotion) ? s_.size : size_of_pass(BakePass::kMotion, s_);
  }

  void draw(int index, size_t cell, const Progress& progress) {
    constexpr int kFramesForTheRamp = 8;
    const PassSettings& passes = s_.passes;
    store(cell, baker_.frame(index, baker_.output(), progress));
    if (passes.needs(BakePass::kEmission)) keep("emission", cell, baker_.frame(index, Output::kEmitted, progress));
    if (passes.needs(BakePass::kMotion))
      known_motion_[cell] = reaching_ahead(baker_.motion(index, stride_, motion_drawn(), progress));
    if (passes.needs(BakePass::kDepth))
      depths_[cell] = map_pixels(depth_pass(baker_, index, progress), [](vec4 c) { return vec2(c.r, c.a); });
    if (passes.needs(BakePass::kHeat))
      heats_[cell] = map_pixels(heat_pass(baker_, index, progress), [](vec4 c) { return c.r; });
    if (passes.writes(BakePass::kHeat) && static_cast<int>(cell) < length_ &&
        cell % std::max(length_ / kFramesForTheRamp, 1) == 0)
      ramp_.add(baker_, index, progress);
    if (passes.needs(BakePass::kBurn)) {
      keep("burn", cell, straight_floats(burn_pass(baker_, index, progress)));
      burns_ = burns_ || has_burning_surface(baker_.scene(index, progress));
    }
    if (!passes.needs(BakePass::kSixWay) && !passes.needs(BakePass::kNormal)) return;
    const SixWay light = baker_.six_way(index, smoke_, progress);
    if (passes.needs(BakePass::kNormal)) keep("normal", cell, normals_of(light));
    if (!passes.needs(BakePass::kSixWay)) return;
    keep(kPositivePass.suffix, cell, light.positive);
    keep(kNegativePass.suffix, cell, light.negative);
  }

  void finish_motion(const Progress& progress) {
    ClipInfo played = sheet_.info;
    played.takes = s_.directions;
    played.motion_green_up = sheet_.info.motion_green_up = s_.passes.motion_green_up;
    std::vector<Image> frames = sheet_.frames;
    if (const Phases phases = played.phases; phases.any()) {
      // The loop's last frame moves to its first, which the end's first all but equals. The end's last stays.
      for (size_t first = phases.start; phases.end > 1 && first < count_; first += length_)
        frames[first + phases.loop] = frames[first];
      played.loop = false;
    }
    const std::vector<FloatImage> cells = motion_cells(frames, played, motion_drawn(), progress, known_motion_);
    sheet_.info.motion_scale = played.motion_scale;
    const float levels = s_.png_16_bit || s_.passes.motion_16_bit ? 65535 : 255;
    for (size_t cell = 0; cell < count_; ++cell)
      keep("motion", cell, map_pixels(cells[cell], [=](vec4 motion) { return stored_motion(motion, levels); }));
  }

  void collect_passes() {
    std::vector<DeepImage> packed;
    if (s_.passes.packs()) packed = packed_cells(s_.passes.channels, sheet_.frames, sheet_.deep_frames, full_);
    for (size_t pass = 0; pass < kPassNames.size(); ++pass) {
      const ivec2 size = size_of_pass(static_cast<BakePass>(pass), s_);
      for (const std::string& name : pass_names(s_.passes)) {
        if (!name.starts_with(kPassNames[pass]) || name == kHeatRampName) continue;
        for (DeepImage& cell : sheet_.passes.emplace_back(PassCells{name, std::move(full_.at(name))}).cells) {
          if (cell.size() != size) cell = map_pixels(resize(map_pixels(cell, to_fractions), size), to_words);
        }
      }
    }
    if (!packed.empty()) sheet_.passes.push_back({"packed", std::move(packed)});
  }

  Baker& baker_;
  const BakeSettings& s_;
  int stride_;
  int length_;  ///< Of one direction.
  size_t count_;
  DrawnSheet sheet_;
  CellsByName full_;
  std::vector<FloatImage> known_motion_;
  std::vector<Raster<vec2>> depths_;
  std::vector<Raster<float>> heats_;
  HeatRamp ramp_;
  SmokeColor smoke_;
  bool burns_ = false;
  std::future<void> storing_;
};

}  // namespace

std::vector<std::string> pass_names(const PassSettings& passes) {
  std::vector<std::string> names;
  for (size_t i = 0; i < kPassNames.size(); ++i) {
    const auto pass = static_cast<BakePass>(i);
    if (!passes.writes(pass)) continue;
    names.emplace_back(pass == BakePass::kSixWay ? kPositivePass.suffix : kPassNames[i]);
    if (pass == BakePass::kSixWay || pass == BakePass::kHeat)
      names.emplace_back(pass == BakePass::kHeat ? kHeatRampName : kNegativePass.suffix);
  }
  if (passes.packs()) names.emplace_back("packed");
  return names;
}

DrawnSheet draw_sheet(Baker& baker, const Progress& progress, int stride) {
  return SheetDrawer(baker, stride).run(progress);
}

}  // namespace fw
