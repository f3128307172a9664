#include "core/colliders/obstacle.h"

#include <glm/gtc/matrix_inverse.hpp>

namespace fw {
namespace {

/// Where a way enters a form, in the form's own coordinates.
struct Entry {
  float share = 0;
  vec3 normal{0};
  SurfacePoint on_mesh;
  vec3 bend{0};  ///< How far the mesh moves there during the way.
};

std::optional<Entry> enter_below(float height, float rise, vec3 normal) {
  if (rise >= 0 || height + rise >= 0) return std::nullopt;
  return Entry{height > 0 ? height / -rise : 0, normal};
}

std::optional<Entry> enter_plane(vec3 from, vec3 way, float half) {
  const float side = from.y > 0 || (from.y == 0 && way.y >= 0) ? 1 : -1;
  return enter_below(from.y * side - half, way.y * side, {0, side, 0});
}

std::optional<Entry> enter_box(vec3 from, vec3 way, const mat4& frame) {
  Entry entry{-1};
  float leaves = 1;
  for (int axis = 0; axis < 3; ++axis) {
    const float side = from[axis] < 0 ? -1 : 1;
    const float gap = from[axis] * side - 1;
    const float closing = -way[axis] * side;
    if (gap > 0 && gap > closing) return std::nullopt;
    if (gap > 0 && gap / closing > entry.share) entry = {gap / closing, mat3(side)[axis]};
    if (closing != 0) leaves = std::min(leaves, (closing > 0 ? gap + 2 : gap) / closing);
  }
  if (entry.share >= 0) return entry.share <= leaves ? std::optional(entry) : std::nullopt;

  const vec3 depth =
      (1.0F - glm::abs(from)) * vec3(glm::length(frame[0]), glm::length(frame[1]), glm::length(frame[2]));
  const int axis = depth.x <= depth.y && depth.x <= depth.z ? 0 : depth.y <= depth.z ? 1 : 2;
  if (from[axis] * way[axis] >= 0) return std::nullopt;
  return Entry{0, mat3(from[axis] < 0 ? -1.0F : 1.0F)[axis]};
}

/// The share at which a way from outside comes within 1 of the origin; above 1 if it never does.
float enter_round(vec3 from, vec3 way) {
  const float closing = -glm::dot(from, way);
  if (closing <= 0 || glm::dot(from, from) <= 1) return 2;
  const float square = glm::dot(way, way);
  const float closest = closing / std::max(square, 1e-30F);
  const vec3 miss = from + way * closest;
  const float inside = 1 - glm::dot(miss, miss);
  return inside < 0 || square < 1e-30F ? 2 : std::max(closest - std::sqrt(inside / square), 0.0F);
}

std::optional<Entry> enter_capsule(vec3 from, vec3 way, float half) {
  const auto outwards = [&](vec3 point) { return point - vec3(0, std::clamp(point.y, -half, half), 0); };
  if (const vec3 out = outwards(from); glm::dot(out, out) <= 1)
    return glm::dot(out, way) < 0 ? std::optional(Entry{0, out}) : std::nullopt;
  float share = enter_round(from - vec3(0, half, 0), way);
  if (half > 0) {
    const float on_side = enter_round({from.x, 0, from.z}, {way.x, 0, way.z});
    share = std::min(
        {share, enter_round(from + vec3(0, half, 0), way), std::abs(from.y + way.y * on_side) <= half ? on_side : 2});
  }
  return share <= 1 ? std::optional(Entry{share, outwards(from + way * share)}) : std::nullopt;
}

Corners corners_between(const Corners& a, const Corners& b, float share) {
  return {glm::mix(a[0], b[0], share), glm::mix(a[1], b[1], share), glm::mix(a[2], b[2], share)};
}

bool is_in_the_clear(const Obstacle& mesh, vec3 from, vec3 to) {
  const Clearance& clearance = mesh.solid->clearance;
  return (max_of(glm::abs(to - from)) + 2 * mesh.own_skin) * clearance.cells_per_unit <
         static_cast<float>(clearance.at(from) + clearance.at(to));
}

/// A way that only comes within half a skin of a triangle meets it too. So a sprite never lies where rounding could
/// take it for being on the other side.
std::optional<Entry> enter_mesh(const Obstacle& mesh, vec3 from, vec3 to, float start) {
  if (!mesh.bends() && is_in_the_clear(mesh, from, to)) return std::nullopt;
  std::optional<Entry> first;
  float first_stop = 2;
  const auto test = [&](const Triangle& triangle, uint32_t index) {
    const Corners end = corners_of(triangle, mesh.now_pose->positions);
    const Corners begin =
        mesh.bends() ? corners_between(corners_of(triangle, mesh.before_pose->positions), end, start) : end;
    const vec3 normal = normal_of(end);
    float before = glm::dot(from - begin[0], mesh.bends() ? normal_of(begin) : normal);
    float after = glm::dot(to - end[0], normal);
    if (before >= 0 ? after >= before * 0.99F : after <= before * 0.99F && !mesh.one_sided) return true;
    const float per_metre = glm::length(normal * mat3(mesh.from_now));
    // What is born on the surface lies on either side of it by rounding.
    const float side = before < (mesh.one_sided ? -kSkin * per_metre : 0) ? -1 : 1;
    before = std::max(before * side, 0.0F);
    after *= side;
    if ((mesh.one_sided && side < 0) || after >= std::min(kSkin / 2 * per_metre, before * 0.99F)) return true;
    const float stop = (before - kSkin * per_metre) / (before - after);
    if (stop >= first_stop) return true;
    const float share = before / (before - after);
    const float reached = std::min(share, 1.0F);
    const vec2 weights =
        weights_at(mesh.bends() ? corners_between(begin, end, reached) : end, glm::mix(from, to, reached));
    if (!lies_within(weights, mesh.bends() ? 0.1F : 1e-3F)) return true;
    first = {share, normal * side, {index, weights}, point_of(end, weights) - point_of(begin, weights)};
    first_stop = stop;
    return true;
  };
  const Segment way(from, to, mesh.own_skin);
  mesh.tree->search([way](const Bounds& box) { return way.meets(box); }, test);
  return first;
}

std::optional<Entry> enter(const Obstacle& obstacle, vec3 from, vec3 to, float start) {
  switch (obstacle.form) {
    case Obstacle::Form::kGround: return enter_below(from.y, to.y - from.y, {0, 1, 0});
    case Obstacle::Form::kPlane: return enter_plane(from, to - from, obstacle.half);
    case Obstacle::Form::kBox: return enter_box(from, to - from, obstacle.now);
    case Obstacle::Form::kCapsule: return enter_capsule(from, to - from, obstacle.half);
    default: return enter_mesh(obstacle, from, to, start);
  }
}

}  // namespace

void Obstacle::set_frames(const mat4& start, const mat4& end) {
  before = start;
  now = end;
  moves = before != now;
  from_now = glm::affineInverse(now);
  from_before = moves ? glm::affineInverse(before) : from_now;
  own_skin = kSkin * max_of(vec3(glm::length(from_now[0]), glm::length(from_now[1]), glm::length(from_now[2])));
  const vec3 extent(1, form == Form::kCapsule ? 1 + half : 1, 1);
  const Bounds own = form == Form::kMesh ? tree->bounds() : Bounds{-extent, extent};
  reach = {};
  for (const vec3 point : own.corners()) {
    reach.add(transform_point(before, point));
    reach.add(transform_point(now, point));
  }
  reach = reach.grown(2 * kSkin);
}

vec3 Obstacle::place_of(const Spot& spot, bool at_end) const {
  vec3 place = spot.place;
  if (bends() && spot.on_mesh.triangle < solid->mesh->triangles.size()) {
    const Triangle& triangle = solid->mesh->triangles[spot.on_mesh.triangle];
    place += point_of(corners_of(triangle, (at_end ? now_pose : before_pose)->positions), spot.on_mesh.weights);
  }
  return transform_point(at_end ? now : before, place);
}

std::optional<Contact> Obstacle::sweep(vec3 from, vec3 to, float start) const {
  const auto frame_at = [&](float moment) { return moves ? before * (1 - moment) + now * moment : now; };
  vec3 a = transform_point(from_before, from);
  if (moves && start > 0) {
    const mat4 between = frame_at(start);
    // Halfway through half a turn, the blend of the two frames is flat.
    const bool flat = std::abs(glm::determinant(mat3(between))) <= 1e-3F * std::abs(glm::determinant(mat3(now)));
    a = transform_point(flat ? from_now : glm::affineInverse(between), from);
  }
  const vec3 b = transform_point(from_now, to);
  const std::optional<Entry> entry = enter(*this, a, b, start);
  if (!entry) return std::nullopt;

  // It backs off along the way that it came, which is known to be free.
  const vec3 slope = entry->normal * mat3(from_now);
  const float steepness = std::max(glm::length(slope), 1e-30F);
  const float closing = -glm::dot(b - a - entry->bend, entry->normal) / steepness;
  const float skin = kSkin + max_of(glm::abs(from)) * 1e-6F;
  Contact contact{closing * entry->share > skin ? std::min(entry->share - skin / closing, 1.0F) : 0};
  const float moment = lerp(start, 1, contact.share);
  contact.spot = {glm::mix(a, b, contact.share), entry->on_mesh};
  contact.position = moves ? transform_point(frame_at(moment), contact.spot.place) : from + (to - from) * contact.share;
  contact.normal = slope / steepness;
  if (bends()) {
    const Corners end = corners_of(solid->mesh->triangles[entry->on_mesh.triangle], now_pose->positions);
    contact.spot.place -= point_of(end, entry->on_mesh.weights) - entry->bend * (1 - contact.share);
  }
  if (moves || bends()) contact.travel = place_of(contact.spot, true) - place_of(contact.spot, false);
  return contact;
}

}  // namespace fw
