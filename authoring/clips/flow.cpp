#include "authoring/clips/flow.h"

namespace fw {
namespace {

/// `at` is in shares of the picture.
template <typename Pixel>
Pixel bilinear(const Raster<Pixel>& image, vec2 at) {
  const vec2 p = glm::clamp(at, -1.0F, 2.0F) * vec2(image.size()) - 0.5F;
  const ivec2 low(glm::floor(p));
  const vec2 t = p - vec2(low);
  const auto row = [&](int y) { return glm::mix(image.clamped(low.x, y), image.clamped(low.x + 1, y), t.x); };
  return glm::mix(row(low.y), row(low.y + 1), t.y);
}

template <typename Visit>
void for_each_pixel(ivec2 size, Visit visit) {
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) visit(x, y, (vec2(x, y) + 0.5F) / vec2(size));
  }
}

Raster<float> tones(const FloatImage& image, ivec2 size) {
  return map_pixels(resize(image, size), [](vec4 c) { return (c.g + c.a) / 2; });
}

/// Linearises about the present flow and relaxes towards the smoothest flow that explains the change.
void refine(const Raster<float>& from, const Raster<float>& to, Flow& flow) {
  constexpr float kSmoothness = 0.012F;
  constexpr int kSweeps = 24;
  const vec2 pixels(flow.size());
  Raster<float> middle(flow.size());
  Raster<vec3> constraints(flow.size());
  for_each_pixel(flow.size(), [&](int x, int y, vec2 at) {
    const float before = bilinear(from, at - flow.at(x, y) / 2.0F);
    const float after = bilinear(to, at + flow.at(x, y) / 2.0F);
    middle.at(x, y) = (before + after) / 2;
    constraints.at(x, y).z = after - before;
  });
  // Each pixel of a sweep waits for the one before, so all that divides is done here.
  Flow pulls(flow.size());
  for_each_pixel(flow.size(), [&](int x, int y, vec2 /*at*/) {
    const vec2 slope =
        vec2(middle.clamped(x + 1, y) - middle.clamped(x - 1, y), middle.clamped(x, y + 1) - middle.clamped(x, y - 1)) /
        2.0F;
    constraints.at(x, y) = {slope * pixels, constraints.at(x, y).z - glm::dot(slope, flow.at(x, y) * pixels)};
    pulls.at(x, y) = slope / (pixels * (kSmoothness + glm::dot(slope, slope)));
  });
  for (int sweep = 0; sweep < kSweeps; ++sweep) {
    for_each_pixel(flow.size(), [&](int x, int y, vec2 /*at*/) {
      const vec2 mean =
          (flow.clamped(x + 1, y) + flow.clamped(x, y - 1) + flow.clamped(x, y + 1) + flow.clamped(x - 1, y)) / 4.0F;
      const vec3 c = constraints.at(x, y);
      flow.at(x, y) = mean - pulls.at(x, y) * (glm::dot(vec2(c), mean) + c.z);
    });
  }
}

}  // namespace

Flow resized_flow(const Flow& flow, ivec2 size) {
  if (flow.size() == size) return flow;
  Flow result(size, vec2(0));
  for_each_pixel(size, [&](int x, int y, vec2 at) { result.at(x, y) = bilinear(flow, at); });
  return result;
}

Flow optical_flow(const FloatImage& from, const FloatImage& to, ivec2 size) {
  const FloatImage small_from = resize(from, size);
  const FloatImage small_to = resize(to, size);
  Flow flow(size, vec2(0));
  if (std::max(size.x, size.y) > 16 && std::min(size.x, size.y) >= 8) {
    flow = resized_flow(optical_flow(small_from, small_to, size / 2), size);
  }
  const Raster<float> a = tones(small_from, size);
  const Raster<float> b = tones(small_to, size);
  for (int pass = 0; pass < 3; ++pass) refine(a, b, flow);
  return flow;
}

Flow motion_between(const FloatImage& from, const FloatImage& to, ivec2 size) {
  // So coarse that what moves stays in its neighbourhood.
  constexpr ivec2 kNeighbourhoods(4);
  constexpr Range kStillToMoving(0.15F, 0.45F);
  constexpr float kNothing = 1e-4F;
  const Raster<float> before = tones(from, kNeighbourhoods);
  const Raster<float> after = tones(to, kNeighbourhoods);
  Flow flow = optical_flow(from, to, size);
  for_each_pixel(size, [&](int x, int y, vec2 at) {
    const float a = bilinear(before, at);
    const float b = bilinear(after, at);
    flow.at(x, y) *= smoothstep(kStillToMoving.x, kStillToMoving.y, std::min(a, b) / (std::max(a, b) + kNothing));
  });
  return flow;
}

FloatImage morph(const FloatImage& from, const FloatImage& to, const Flow& flow, float share) {
  FloatImage result(from.size());
  for_each_pixel(from.size(), [&](int x, int y, vec2 at) {
    const vec2 motion = bilinear(flow, at);
    result.at(x, y) = glm::mix(bilinear(from, at - motion * share), bilinear(to, at + motion * (1 - share)), share);
  });
  return result;
}

FloatImage slide_between(const FloatImage& from, const FloatImage& to, float share) {
  return morph(from, to, optical_flow(from, to, glm::clamp(from.size() / 4, 4, 64)), share);
}

}  // namespace fw
