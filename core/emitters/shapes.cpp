#include "core/emitters/shapes.h"

#include "core/base/hash.h"

namespace fw {
namespace {

/// The angle is wrapped in whole numbers, which is exact and needs no branch.
inline float sine_of(uint32_t angle) { return sin_half_turn((static_cast<int32_t>(angle) >> 8) * 0x1p-24); }
inline float cosine_of(uint32_t angle) { return sine_of(angle + (1U << 30)); }

vec3 around_up(uint32_t random) { return {cosine_of(random), 0, sine_of(random)}; }

/// The distance from the middle, as a share of the radius, of an even point in the outer `thickness` of a disc.
float annulus_radius(float thickness, uint32_t random) {
  return std::sqrt(lerp((1 - thickness) * (1 - thickness), 1, unit(random)));
}

/// The same for a ball.
float shell_radius(float thickness, uint32_t random) {
  const float inner = 1 - thickness;
  const float volume = lerp(inner * inner * inner, 1, unit(random)) + 1e-9F;
  float root = std::sqrt(std::sqrt(volume));
  for (int i = 0; i < 8; ++i) root = (2 * root + volume / (root * root)) / 3;  // Newton's cube root: libm's varies.
  return std::min(root, 1.0F);
}

}  // namespace

vec3 random_direction(uint32_t random) {
  const float y = signed_unit(random);
  return around_up(hash(random, 0)) * std::sqrt(1 - y * y) + vec3(0, y, 0);
}

Cone::Cone(vec3 velocity, float least_cosine)
    : ahead_(velocity), speed_(glm::length(velocity)), least_cosine_(speed_ == 0 ? 1 : least_cosine) {
  if (least_cosine_ >= 1) return;
  ahead_ /= speed_;
  side_ = glm::normalize(glm::cross(ahead_, std::abs(ahead_.x) < 0.7F ? vec3(1, 0, 0) : vec3(0, 0, 1)));
  third_ = glm::cross(ahead_, side_);
}

vec3 Cone::pick(uint32_t random) const {
  if (least_cosine_ >= 1) return ahead_;
  const float cosine = lerp(1, least_cosine_, unit(random));
  const vec3 ring = around_up(hash(random, 0)) * std::sqrt(std::max(1 - cosine * cosine, 0.0F));
  return (ahead_ * cosine + side_ * ring.x + third_ * ring.z) * speed_;
}

std::array<vec3, Cone::kAtOnce> Cone::pick(const std::array<uint32_t, kAtOnce>& randoms) const {
  std::array<vec3, kAtOnce> picked;
  if (least_cosine_ >= 1) {
    picked.fill(ahead_);
    return picked;
  }
  // In a loop that the compiler can put into vectors.
  std::array<float, kAtOnce> along;
  std::array<float, kAtOnce> aside;
  std::array<float, kAtOnce> third;
  for (size_t i = 0; i < kAtOnce; ++i) {
    along[i] = lerp(1, least_cosine_, unit(randoms[i]));
    const float radius = std::sqrt(std::max(1 - along[i] * along[i], 0.0F));
    aside[i] = cosine_of(hash(randoms[i], 0)) * radius;
    third[i] = sine_of(hash(randoms[i], 0)) * radius;
  }
  for (size_t i = 0; i < kAtOnce; ++i) picked[i] = (ahead_ * along[i] + side_ * aside[i] + third_ * third[i]) * speed_;
  return picked;
}

ShapePoint point_on_shape(const EmitterSettings& e, uint32_t random) {
  const uint32_t a = hash(random, 0);
  const uint32_t b = hash(random, 1);
  const uint32_t c = hash(random, 2);
  constexpr vec3 kUp(0, 1, 0);
  switch (e.shape) {
    case EmitterShape::kBox: {
      const vec3 share(signed_unit(a), signed_unit(b), signed_unit(c));
      const float longest = std::max({e.size.x, e.size.z, 1e-9F});
      // glm's own would branch on signs that are random.
      const float out = std::max(std::abs(share.x) * e.size.x, std::abs(share.z) * e.size.z);
      return {share * e.size * 0.5F, kUp, out / longest};
    }
    case EmitterShape::kDisc: {
      const float share = annulus_radius(1, b);
      return {around_up(a) * (share * e.radius), kUp, share};
    }
    case EmitterShape::kLine: return {{signed_unit(a) * e.length / 2, 0, 0}, kUp, std::abs(signed_unit(a))};
    case EmitterShape::kRing: {
      const vec3 out = around_up(e.spokes > 0 ? below(a, e.spokes) * (UINT32_MAX / e.spokes) : a);
      return {out * (annulus_radius(e.thickness, b) * e.radius), out, 0};
    }
    case EmitterShape::kSphere: {
      const vec3 direction = random_direction(a);
      const float share = shell_radius(e.thickness, b);
      return {direction * (share * e.radius), direction, share * std::sqrt(1 - direction.y * direction.y)};
    }
    case EmitterShape::kCone: {
      // A point on the skin of a cone that is shrunk towards the middle of its base.
      const float down = annulus_radius(1, b);
      const float shrink = shell_radius(e.thickness, c);
      const vec3 out = around_up(a);
      return {(out * (down * e.radius) + kUp * ((1 - down) * e.height)) * shrink,
              direction_or(out * e.height + kUp * e.radius, kUp), down * shrink};
    }
    default: return {vec3(0), random_direction(a), 0};
  }
}

void WeightedPicker::add(uint32_t item, double weight) {
  if (!(weight > 0)) return;
  running_totals_.push_back((empty() ? 0 : running_totals_.back()) + weight);
  items_.push_back(item);
}

uint32_t WeightedPicker::pick(uint32_t random) const {
  const double ticket = random * 0x1p-32 * running_totals_.back();
  return items_[std::upper_bound(running_totals_.begin(), running_totals_.end() - 1, ticket) - running_totals_.begin()];
}

PictureShape::PictureShape(const Image& picture) : size_(picture.size()) {
  for (uint32_t i = 0; i < picture.pixels.size(); ++i) pixels_.add(i, mask_weight(picture.pixels[i]));
}

ShapePoint PictureShape::point(float height, uint32_t random) const {
  const auto pixel = static_cast<int>(pixels_.pick(hash(random, 0)));
  const vec2 at = vec2(pixel % size_.x, pixel / size_.x) + vec2(unit(hash(random, 1)), unit(hash(random, 2)));
  const vec2 size(size_);
  return {vec3(at.x - size.x / 2, size.y - at.y, 0) * (height / size.y), {0, 0, 1}, std::abs(2 * at.x / size.x - 1)};
}

}  // namespace fw
