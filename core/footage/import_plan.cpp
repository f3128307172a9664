#include "core/footage/import_plan.h"

#include <bit>
#include <numeric>

#include "core/assets/clip.h"
#include "core/footage/loop_finder.h"

namespace fw {
namespace {

constexpr int kLongestLoop = 96;
constexpr int kLongestWhole = 128;
constexpr int kSafeSheetSide = 4096;

vec4 shares(ivec4 box, ivec2 size) { return vec4(box) / vec4(size, size); }

bool makes_a_compact_sheet(int frames) {
  for (int rows = 1; rows * rows <= frames; ++rows) {
    if (frames % rows == 0 && frames / rows <= 16) return true;
  }
  return false;
}

class Planner {
 public:
  Planner(const Survey& survey, const ImportSettings& settings) : survey_(survey), settings_(settings) {}

  ImportPlan run() {
    plan_.sampling = settings_.loop == LoopChoice::kOnce ? &survey_.overall : &survey_.liveliest;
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
    FloatImage whole(size, vec4(0));
    paste(whole, matte.plate, corner);
    matte.plate = whole;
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
      plan_.overlap = loop.overlap;
      return;
    }
    if (plan_.info.loop && !as_it_is)
      plan_.notes.emplace_back("no frames are left over to close the loop; ask for fewer");
    spread_picks(count);
  }

  /// Takes frames evenly from all `count`, and keeps the pace.
  void spread_picks(int count) {
    int wanted = settings_.frames > 0 ? settings_.frames : survey_.is_sheet ? count : std::min(count, kLongestWhole);
    while (settings_.frames == 0 && !survey_.is_sheet && wanted > 32 && !makes_a_compact_sheet(wanted)) --wanted;
    plan_.picks.resize(wanted);
    for (int i = 0; i < wanted; ++i) {
      plan_.picks[i] =
          plan_.info.loop || wanted == 1 ? i * count / wanted : nearest_int(1.0 * i * (count - 1) / (wanted - 1));
    }
    plan_.info.fps =
        std::clamp(plan_.info.fps * static_cast<float>(wanted) / static_cast<float>(count), 0.01F, 1000.0F);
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
      const ivec2 sheet = best_grid(frames, cell) * cell;
      return std::max(sheet.x, sheet.y);
    };
    while (std::min(cell.x, cell.y) > 32 && side() > kSafeSheetSide) cell /= 2;
    for (int axis = 0; axis < 2; ++axis)
      plan_.cell[axis] = settings_.cell[axis] > 0 ? settings_.cell[axis] : cell[axis];
    const ivec2 sheet = best_grid(frames, plan_.cell) * plan_.cell;
    check_image_size(sheet.x, sheet.y);
  }

  const Survey& survey_;
  const ImportSettings& settings_;
  Matte matte_;
  ImportPlan plan_;
};

}  // namespace

ImportPlan plan_import(const Survey& survey, const ImportSettings& settings) { return Planner(survey, settings).run(); }

FloatImage key_frame(const Image& frame, const Matte& matte, ivec4 box, ivec2 source_size) {
  return matte.plate.empty() ? premultiplied(frame) : apply_matte(frame, matte, shares(box, source_size));
}

Image part_of(const Image& small, ivec4 box, ivec2 source_size, ivec2 size) {
  const vec4 part = shares(box, source_size) * vec4(small.size(), small.size());
  if (part == vec4(0, 0, size) && size == small.size()) return small;
  return map_pixels(resample(premultiplied(small), part, size), [](vec4 c) { return to_bytes(unpremultiply(c)); });
}

}  // namespace fw
