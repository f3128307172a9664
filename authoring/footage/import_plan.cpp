#include "authoring/footage/import_plan.h"

#include <bit>
#include <numeric>

#include "authoring/footage/loop_finder.h"
#include "core/assets/clip.h"

namespace fw {
namespace {

constexpr int kLongestLoop = 96;
constexpr int kLongestWhole = 128;
/// So many frames still fit a sheet in cells of 256 pixels.
constexpr int kMostKept = 256;

vec4 shares(ivec4 box, ivec2 size) { return vec4(box) / vec4(size, size); }

bool makes_a_compact_sheet(int frames) {
  for (int rows = 1; rows * rows <= frames; ++rows) {
    if (frames % rows == 0 && frames / rows <= 16) return true;
  }
  return false;
}

/// The first and the last of the overall frames that show anything, if long footage is one burst out of the dark.
std::optional<ivec2> find_burst(const Survey& survey) {
  constexpr double kLongestBurst = 20;
  constexpr int kDark = 48;
  constexpr double kFaintest = 0.002;
  std::vector<double> lights;
  for (const Image& frame : survey.overall.frames) {
    double& light = lights.emplace_back();
    for (const Rgba c : frame.pixels) light += std::max(std::max({c.r, c.g, c.b}) * c.a / 255 - kDark, 0);
  }
  const auto lit = [least = kFaintest * std::ranges::max(lights)](double light) { return light > least; };
  if (lit(lights.front()) || lit(lights.back()) || std::ranges::none_of(lights, lit)) return std::nullopt;
  const ivec2 span(std::ranges::find_if(lights, lit) - lights.begin() - 1,
                   lights.rend() - std::find_if(lights.rbegin(), lights.rend(), lit) - 1);
  return (span.y - span.x) * survey.overall.stride < kLongestBurst * survey.fps ? std::optional(span) : std::nullopt;
}

class Planner {
 public:
  Planner(const Survey& survey, const ImportSettings& settings) : survey_(survey), settings_(settings) {}

  ImportPlan run() {
    if (settings_.loop == LoopChoice::kAuto && !survey_.is_sheet && survey_.frames > kLongestWhole)
      burst_ = find_burst(survey_);
    plan_.sampling = settings_.loop == LoopChoice::kOnce || burst_ ? &survey_.overall : &survey_.liveliest;
    plan_.box = settings_.crop == Automatic::kManual ? checked_box() : ivec4(0, 0, survey_.source_size);
    choose_matte();
    plan_.picks.resize(frames().size());
    std::iota(plan_.picks.begin(), plan_.picks.end(), 0);
    const ivec4 searched = plan_.box;
    // Loops are judged on the flame alone, and then the crop closes in on the frames that were chosen.
    fit_box(searched);
    choose_frames();
    fit_box(searched);
    choose_cell();
    if (settings_.key != Automatic::kNone) plan_.matte = matte_;
    if (settings_.fps > 0) plan_.info.fps = settings_.fps;
    return plan_;
  }

 private:
  const std::vector<Image>& frames() const { return plan_.sampling->frames; }
  bool pixel_art() const { return std::max(survey_.source_size.x, survey_.source_size.y) <= kPixelArtSide; }

  ivec4 checked_box() const {
    const ivec4 box = settings_.crop_box;
    const ivec2 size = survey_.source_size;
    if (box.z < 1 || box.w < 1 || box.x + box.z > size.x || box.y + box.w > size.y) {
      fail("the crop box {},{},{},{} does not lie within the source's {}x{} pixels", box.x, box.y, box.z, box.w, size.x,
           size.y);
    }
    return box;
  }

  void choose_matte() {
    const bool needed = settings_.key == Automatic::kAuto || settings_.crop == Automatic::kAuto;
    if (!survey_.has_alpha && (needed || settings_.key == Automatic::kManual)) matte_ = matte_within(plan_.box);
    if (!survey_.has_alpha && matte_.plate.empty() && needed && settings_.key != Automatic::kManual) {
      fail(
          "the footage shows no flame: nothing in it is both bright and flickering. To import it all the same, set the "
          "crop and the key yourself (--crop none --key none)");
    }
    const bool lone = settings_.keep == KeptLight::kOneFlame ||
                      (settings_.keep == KeptLight::kAuto && matte_.lone && matte_.lone->plain);
    if (!lone) matte_.lone.reset();
    if (settings_.key != Automatic::kManual) return;
    if (matte_.plate.empty()) matte_.plate = FloatImage(frames()[0].size(), {0, 0, 0, 1});
    matte_.black_level = settings_.black_level;
    matte_.softness = settings_.softness;
  }

  /// Looks for the flame only inside the artist's box.
  Matte matte_within(ivec4 box) const {
    const ivec2 size = frames()[0].size();
    const vec4 part = shares(box, survey_.source_size) * vec4(size, size);
    const ivec2 corner = glm::min(ivec2(part), size - 1);
    const ivec2 extent = glm::clamp(ivec2(glm::ceil(vec2(part) + vec2(part.z, part.w))), corner + 1, size) - corner;
    if (extent == size) return find_flame(frames());
    std::vector<Image> parts;
    for (const Image& frame : frames()) parts.push_back(crop(frame, corner, extent));
    Matte matte = find_flame(parts);
    if (matte.plate.empty()) return matte;
    const auto put_back = [&](FloatImage& part) {
      FloatImage whole(size, vec4(0));
      paste(whole, part, corner);
      part = whole;
    };
    put_back(matte.plate);
    if (matte.lone) put_back(matte.lone->map);
    return matte;
  }

  FloatImage keyed(int index, ivec4 box, ivec2 size) const {
    return key_frame(part_of(frames()[index], box, survey_.source_size, size), matte_, box, survey_.source_size);
  }

  /// Sets the box, the pivot and the edge fade from all that the picked frames show within `searched`.
  void fit_box(ivec4 searched) {
    const vec2 scale = vec2(frames()[0].size()) / vec2(survey_.source_size);
    const ivec2 size = glm::max(ivec2(vec2(searched.z, searched.w) * scale + 0.5F), 1);
    Raster<vec2> seen(size, vec2(0));  // The greatest alpha and the sum of alphas.
    vec3 hue(1e-6F);
    for (size_t i = 0; i < plan_.picks.size(); i += plan_.picks.size() / 160 + 1) {
      const FloatImage frame = keyed(plan_.picks[i], searched, size);
      for (size_t p = 0; p < seen.pixels.size(); ++p) {
        seen.pixels[p] = {std::max(seen.pixels[p].x, frame.pixels[p].a), seen.pixels[p].y + frame.pixels[p].a};
        hue += vec3(frame.pixels[p]) * (1 - std::min(frame.pixels[p].r, frame.pixels[p].b)) * (1 - frame.pixels[p].g);
      }
    }
    plan_.hue = hue / max_of(hue);
    const float strongest = std::ranges::max(seen.pixels, {}, &vec2::x).x;
    if (strongest < 0.02F && settings_.crop == Automatic::kAuto)
      fail("the footage shows no flame: every frame is empty");
    Bounds flame;
    vec4 cut(0);
    for (int y = 0; y < size.y; ++y) {
      for (int x = 0; x < size.x; ++x) {
        const float alpha = seen.at(x, y).x;
        if (alpha < strongest * 0.04F) continue;
        flame.add(vec3(x, y, 0));
        flame.add(vec3(x + 1, y + 1, 0));
        if (alpha > strongest * 0.3F)
          cut += vec4(x == 0, y == 0, x == size.x - 1, y == size.y - 1) / vec4(size.y, size.x, size.y, size.x);
      }
    }
    const vec2 to_source = vec2(searched.z, searched.w) / vec2(size);
    const vec2 origin(searched);
    plan_.box = searched;
    if (settings_.crop == Automatic::kAuto && !pixel_art()) {
      const vec2 margin = vec2(flame.size()) * 0.05F + 1.0F;
      const ivec2 low(glm::max(vec2(flame.low) - margin, 0.0F) * to_source);
      const ivec2 high = glm::min(ivec2(glm::ceil((vec2(flame.high) + margin) * to_source)), survey_.source_size);
      plan_.box = {low, high - low};
    }
    plan_.info.pivot = (origin + base_of(seen, flame) * to_source - vec2(plan_.box)) / vec2(plan_.box.z, plan_.box.w);
    plan_.info.pivot = glm::round(glm::clamp(plan_.info.pivot, 0.0F, 1.0F) * 1000.0F) / 1000.0F;
    // Where the source's own edge cuts through the flame, the fade must be wide enough to pass for the flame's end.
    const vec4 wide = glm::smoothstep(0.0F, 0.3F, cut) * vec4(0.3F, 0.3F, 0.3F, 0.2F);
    const bool fades = settings_.key != Automatic::kNone && !pixel_art();
    plan_.edge_fade = fades ? (wide + 0.04F) * settings_.edge_fade : vec4(0);
  }

  /// The middle of the lowest twentieth of the flame.
  static vec2 base_of(const Raster<vec2>& seen, const Bounds& flame) {
    double total = 0;
    for (const vec2 pixel : seen.pixels) total += pixel.y;
    glm::dvec3 sum(0);
    for (int y = seen.height - 1; y >= 0 && sum.z < total * 0.05; --y) {
      for (int x = 0; x < seen.width; ++x) sum += glm::dvec3(x + 0.5, y + 1, 1) * static_cast<double>(seen.at(x, y).y);
    }
    return sum.z > 0 ? vec2(sum.x / sum.z, (sum.y / sum.z + flame.high.y) / 2) : vec2(seen.width / 2, seen.height);
  }

  void choose_frames() {
    if (burst_) {
      plan_.info.loop = false;
      return spread_picks(burst_->x, burst_->y - burst_->x + 1);
    }
    Likeness likeness;
    for (const int index : plan_.picks) likeness.add(keyed(index, plan_.box, {40, 56}));
    int count = likeness.count();
    while (survey_.is_sheet && count > 1 && likeness.energy(count - 1) == 0) --count;
    if (survey_.is_sheet && count == 1)
      plan_.notes.emplace_back("the picture is taken as one frame; if it is a sheet, give its grid");
    const bool brief = survey_.is_sheet || count <= kLongestWhole;
    plan_.info.loop = settings_.loop == LoopChoice::kAuto ? !(brief && comes_and_goes(likeness))
                                                          : settings_.loop == LoopChoice::kLoop;
    plan_.info.fps = static_cast<float>(survey_.fps / plan_.sampling->stride);
    // A sheet is somebody's finished clip, and is cut into a loop only on request.
    const bool as_it_is =
        (brief && loops_already(likeness)) || (survey_.is_sheet && settings_.loop == LoopChoice::kAuto);
    std::vector<int> lengths;
    for (int length = std::max(std::min(count / 2, 24), 4); length <= std::min(count - count / 8 - 1, kLongestLoop);
         ++length) {
      if (makes_a_compact_sheet(length)) lengths.push_back(length);
    }
    if (settings_.frames > 0) lengths = settings_.frames < count ? std::vector{settings_.frames} : std::vector<int>();
    if (plan_.info.loop && !as_it_is && !lengths.empty()) {
      const Loop loop = best_loop(likeness, lengths);
      plan_.picks.resize(loop.length + loop.overlap);
      std::iota(plan_.picks.begin(), plan_.picks.end(), loop.first);
      for (const int pick : plan_.picks) plan_.source_frames.push_back(plan_.sampling->first + pick);
      plan_.overlap = loop.overlap;
      return note_holds(likeness);
    }
    if (plan_.info.loop && !as_it_is)
      plan_.notes.emplace_back("no frames are left over to close the loop; ask for fewer");
    spread_picks(0, count);
    note_holds(likeness);
  }

  void note_holds(const Likeness& likeness) {
    const std::vector<bool> held = held_frames(likeness);
    const auto count = std::ranges::count_if(plan_.picks, [&](int pick) { return held[pick]; });
    if (count == 0) return;
    plan_.notes.push_back(fmt::format(
        "the source stands still for {} of the clip's frames; its in and out points can leave that out", count));
  }

  /// Takes frames evenly from `count` of the sampling's, and keeps the pace.
  void spread_picks(int first, int count) {
    const int stride = plan_.sampling->stride;
    const int available = std::min(count * stride, survey_.frames - first * stride);
    const int wanted = settings_.frames > 0                         ? settings_.frames
                       : survey_.is_sheet || available <= kMostKept ? available
                                                                    : kLongestWhole;
    if (wanted < available && settings_.frames == 0)
      plan_.notes.push_back(fmt::format("the clip takes {} of the {} frames, evenly; ask for more frames to keep more",
                                        wanted, available));
    // Frames that the sampling holds are the quickest to read again.
    const int step = wanted <= count ? stride : 1;
    const int choices = wanted <= count ? count : available;
    plan_.picks.resize(wanted);
    for (int i = 0; i < wanted; ++i) {
      const int frame = first * stride + step * (plan_.info.loop || wanted == 1
                                                     ? static_cast<int>(int64_t{i} * choices / wanted)
                                                     : nearest_int(1.0 * i * (choices - 1) / (wanted - 1)));
      plan_.source_frames.push_back(plan_.sampling->first + frame);
      plan_.picks[i] = std::min(frame / stride, first + count - 1);
    }
    plan_.info.fps = std::clamp(static_cast<float>(survey_.fps * wanted / available), 0.01F, 1000.0F);
  }

  void choose_cell() {
    const vec2 box(plan_.box.z, plan_.box.w);
    const int frames = static_cast<int>(plan_.picks.size()) - plan_.overlap;
    plan_.info.aspect = box.x / box.y;
    const auto power_of_two = [](float side) {
      return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(side * 0.72F, 1.0F))));
    };
    const int longest = std::min(power_of_two(std::max(box.x, box.y)), 512);
    const vec2 ideal = box * (static_cast<float>(longest) / std::max(box.x, box.y));
    ivec2 cell(power_of_two(ideal.x), power_of_two(ideal.y));
    const auto side = [&] {
      const ivec2 sheet = compact_grid(frames, cell) * cell;
      return std::max(sheet.x, sheet.y);
    };
    while (std::min(cell.x, cell.y) > 32 && side() > kSafeSheetSide) cell /= 2;
    for (int axis = 0; axis < 2; ++axis)
      plan_.cell[axis] = settings_.cell[axis] > 0 ? settings_.cell[axis] : cell[axis];
    const ivec2 sheet = compact_grid(frames, plan_.cell) * plan_.cell;
    check_image_size(sheet.x, sheet.y);
  }

  const Survey& survey_;
  const ImportSettings& settings_;
  std::optional<ivec2> burst_;
  Matte matte_;
  ImportPlan plan_;
};

}  // namespace

ImportPlan plan_import(const Survey& survey, const ImportSettings& settings) {
  ImportPlan plan = Planner(survey, settings).run();
  plan.may_keep_light = settings.hdr == KeptRange::kAuto;
  return plan;
}

FloatImage key_frame(const Image& frame, const Matte& matte, ivec4 box, ivec2 source_size) {
  return matte.plate.empty() ? premultiplied(frame) : apply_matte(frame, matte, shares(box, source_size));
}

Image part_of(const Image& small, ivec4 box, ivec2 source_size, ivec2 size) {
  const vec4 part = shares(box, source_size) * vec4(small.size(), small.size());
  if (part == vec4(0, 0, size) && size == small.size()) return small;
  return map_pixels(resample(premultiplied(small), part, size), [](vec4 c) { return to_bytes(unpremultiply(c)); });
}

}  // namespace fw
