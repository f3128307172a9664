// A click in the viewport that lights a mesh, a word or a picture there.
#include "ui/document/document.h"
#include "ui/document/player.h"
#include "ui/document/selection.h"
#include "ui/document/shape_edits.h"
#include "ui/registry/navigation.h"
#include "ui/registry/panel.h"
#include "ui/viewport/map_canvas.h"
#include "ui/viewport/viewport_guests.h"

namespace fw {
namespace {

/// A place that can be lit.
struct Kindling {
  size_t layer = 0;
  vec3 point{0};    ///< As the layer's starting points are given.
  float share = 1;  ///< Of the way along the ray.
  float size = 1;   ///< Of the whole surface.
};

class Lighter : public Panel, public ViewportGuest {
 public:
  Lighter(Document& document, Selection& selection, Player& player, Dialogs& dialogs, Navigation& navigation,
          ViewportGuests& guests)
      : document_(document), selection_(selection), player_(player), dialogs_(dialogs), navigation_(navigation) {
    guests.all.push_back(this);
  }

  bool draw_over(const Sketch& sketch, bool hovered) override;

 private:
  std::optional<Kindling> kindling_under_mouse(const Sketch& sketch) const;
  /// True if the mouse has taken one away.
  bool draw_points(const Sketch& sketch, bool clicked);
  void relight();

  Document& document_;
  Selection& selection_;
  Player& player_;
  Dialogs& dialogs_;
  Navigation& navigation_;
};

bool can_be_lit(const Layer& layer) {
  const auto has_own_surface = [](const EmitterSettings& emitter) {
    return emitter.has_surface() && emitter.shape_from.empty();
  };
  return layer.visible &&
         by_kind(
             layer.settings,
             [](const FireMapSettings& map) {
               return map.source.from == FuelSource::kImage && map.placement != MapPlacement::kTextureOnly;
             },
             [&](const SpriteSettings& s) { return has_own_surface(s.emitter) && !s.spawn.has_parent(); },
             [&](const GasSettings& gas) { return has_own_surface(gas.emitter); });
}

/// Between a place on a map, in shares of it from its top left, and the metres of its card.
vec3 on_card(const FireMapSettings& map, vec2 place) { return {vec2(place.x - 0.5F, 1 - place.y) * map.card.size, 0}; }
vec2 on_map(const FireMapSettings& map, vec3 point) {
  return vec2(0.5F, 1) + vec2(point.x, -point.y) / glm::max(map.card.size, 1e-6F);
}

std::optional<Kindling> kindling_of(const Emitter& emitter, vec3 eye, vec3 far) {
  const mat4 to_own = glm::inverse(emitter.shape_to_world());
  const vec3 from = transform_point(to_own, eye);
  const vec3 to = transform_point(to_own, far);
  const vec3 scale = emitter.mover().placement().scale;
  const Image* picture = emitter.spreads() && emitter.front()->surface().is_picture
                             ? emitter.front()->surface().textures[0].get()
                             : emitter.picture();
  if (picture != nullptr) {
    const vec2 size = vec2(picture->size()) * (emitter.settings().height / static_cast<float>(picture->height));
    const float share = from.z / (from.z - to.z);
    const vec3 point = transform_point(emitter.fit(), glm::mix(from, to, share)) * vec3(1, 1, 0);
    if (!(share > 0 && std::abs(point.x) <= size.x / 2 && std::abs(point.y - size.y / 2) <= size.y / 2))
      return std::nullopt;
    return Kindling{0, point, share, size.y * 2 * max_of(scale)};
  }
  const MeshShape* shape = emitter.mesh();
  std::optional<Kindling> nearest;
  for (uint32_t i = 0; shape != nullptr && i < shape->mesh()->triangles.size(); ++i) {
    const Corners corners = corners_of(shape->mesh()->triangles[i], shape->now().positions);
    const std::optional<float> share = crossing(corners, from, to);
    if (!share || (nearest && nearest->share <= *share)) continue;
    const vec3 at_rest = shape->position(shape->rest(), {i, weights_at(corners, glm::mix(from, to, *share))});
    nearest = {0, transform_point(emitter.fit(), at_rest), *share};
  }
  if (nearest)
    nearest->size = glm::length(mat3(emitter.fit()) * bounds_of(*shape->mesh(), shape->rest()).size() * scale);
  return nearest;
}

/// Where in the world the fire of that starting point begins, as the surface is posed now.
vec3 on_surface(const Emitter& emitter, vec3 point) {
  const vec3 own = transform_point(glm::inverse(emitter.fit()), point);
  const MeshShape* shape = emitter.mesh();
  return transform_point(
      emitter.shape_to_world(),
      emitter.spreads() ? shape->position(shape->now(), emitter.front()->surface().nearest(own)) : own);
}

std::optional<Kindling> Lighter::kindling_under_mouse(const Sketch& sketch) const {
  const Effect& effect = player_.effect();
  const vec3 far =
      sketch.view.eye + sketch.view.ray(sketch.box.share_of(mouse())) * (effect.scene().camera.distance * 10);
  std::optional<Kindling> nearest;
  for (size_t i = 0; i < effect.layers().size(); ++i) {
    if (!can_be_lit(effect.preset().layers[i])) continue;
    std::optional<Kindling> found = by_kind(
        effect.layers()[i],
        [&](const MapLayer& layer) -> std::optional<Kindling> {
          const FireMapSettings& map = layer.map.settings();
          const vec2 place = Canvas(map, sketch).place_of(mouse());
          return Box{vec2(0), vec2(1)}.holds(place)
                     ? std::optional(Kindling{0, on_card(map, place), 1, glm::length(map.card.size)})
                     : std::nullopt;
        },
        [&](const SpriteLayer& layer) { return kindling_of(layer.emitter, sketch.view.eye, far); },
        [&](const GasLayer& layer) { return kindling_of(layer.emitter, sketch.view.eye, far); });
    if (!found || (nearest && nearest->share <= found->share)) continue;
    nearest = found;
    nearest->layer = i;
  }
  return nearest;
}

bool Lighter::draw_points(const Sketch& sketch, bool clicked) {
  for (size_t i = 0; i < document_.preset.layers.size(); ++i) {
    Layer& layer = document_.preset.layers[i];
    if (!can_be_lit(layer)) continue;
    FireMapSettings* map = layer.map();
    if (map == nullptr && layer.body()->draw != BodyStyle::kSolid)
      draw_emitter(sketch, *emitter_of(player_.effect().layers()[i]), IM_COL32(110, 220, 255, 160));
    Places& points = map != nullptr ? map->source.burn.from : layer.emitter()->burn.from;
    for (auto point = points.begin(); point != points.end(); ++point) {
      const std::optional<vec2> at = map != nullptr
                                         ? Canvas(*map, sketch).pixel_of(on_map(*map, *point))
                                         : sketch.place(on_surface(*emitter_of(player_.effect().layers()[i]), *point));
      if (!at) continue;
      const bool pointed = glm::distance(*at, mouse()) < em(0.5F);
      ImGui::GetWindowDrawList()->AddCircleFilled(im(*at), em(0.42F), color::kGap);
      ImGui::GetWindowDrawList()->AddCircleFilled(im(*at), em(0.3F),
                                                  pointed ? color::kText : IM_COL32(110, 220, 255, 255));
      if (!pointed || !clicked) continue;
      points.erase(point);
      return true;
    }
  }
  return false;
}

void Lighter::relight() {
  document_.name_next_step("Lighting");
  selection_.deferred = [this] { dialogs_.guarded("It was not lit", [&] { player_.relight(document_.preset); }); };
}

bool Lighter::draw_over(const Sketch& sketch, bool hovered) {
  const Preset& preset = document_.preset;
  // The running layers must be the document's.
  if (!navigation_.lighting || !std::ranges::equal(preset.layers, player_.effect().preset().layers, &Layer::same_kind))
    return false;
  if (ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape))) navigation_.lighting = false;
  draw_advice(sketch, std::ranges::any_of(preset.layers, can_be_lit)
                          ? "Click where the fire starts. Click a point again to take it away."
                          : "Nothing here can be lit. Give an emitter a mesh, text or image as its shape.");
  // A drag still turns the camera.
  const bool clicked = hovered && ImGui::IsMouseReleased(0) && ImGui::GetIO().MouseDragMaxDistanceSqr[0] < 16;
  if (draw_points(sketch, clicked)) {
    relight();
  } else if (const std::optional<Kindling> found = clicked ? kindling_under_mouse(sketch) : std::nullopt) {
    selection_.index = light_at(document_.preset, found->layer, found->point, found->size);
    relight();
  } else if (clicked) {
    dialogs_.tell("There is nothing to light there. Click the mesh, the letters or the picture itself.");
  }
  return false;
}

const bool kLighterRegistered = register_panel<Lighter>({"Lighter"});

}  // namespace
}  // namespace fw
