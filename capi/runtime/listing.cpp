// The C interface: the draw list. A browser has our own renderer, and is spared its weight.
#ifndef __EMSCRIPTEN__
#include "capi/runtime/handle.h"
#include "core/drawlist/draw_list.h"
#include "core/effect/sensor.h"

struct fw_draw_list {
  fw::DrawList list;
  std::vector<fw_batch> batches;
  std::vector<fw_light> lights;
  std::vector<uint32_t> indices;
};

namespace fw {
namespace {

static_assert(sizeof(fw_vertex) == sizeof(ListVertex) && offsetof(fw_vertex, light) == offsetof(ListVertex, light));

constexpr int kSmallestListTexture = 256;

ListView list_view_of(const fw_view& view) {
  const auto vector = [](const float* v) { return vec3(v[0], v[1], v[2]); };
  const vec3 forward = glm::normalize(vector(view.forward));
  const vec3 right = glm::normalize(glm::cross(forward, vector(view.up)));
  if (!std::isfinite(glm::dot(vector(view.position), right)))
    fail("view: its position must be finite, and forward and up must be two different directions");
  if (!std::isfinite(view.pixel_size + view.thin_beyond) || view.pixel_size < 0 || view.thin_beyond < 0)
    fail("view: pixel_size and thin_beyond must be 0 or more");
  return {vector(view.position), forward, right, glm::cross(right, forward), view.pixel_size, view.thin_beyond,
          view.orthographic != 0};
}

fw_light list_light_of(const Light& light) {
  // A white surface gives back what falls on it over the half sphere.
  const vec3 color = light.intensity * (2 / kTau);
  return {sizeof(fw_light),
          {light.position.x, light.position.y, light.position.z},
          light.radius,
          {color.r, color.g, color.b}};
}

void add_batch(fw_draw_list& own, const ListBatch& batch) {
  for (auto first = static_cast<uint32_t>(own.indices.size() / 6 * 4); first < batch.quads.size() * 4; first += 4)
    own.indices.insert(own.indices.end(), {first, first + 2, first + 1, first + 1, first + 2, first + 3});
  const Image& image = batch.texture->image;
  own.batches.push_back({sizeof(fw_batch),
                         sizeof(fw_vertex),
                         reinterpret_cast<const fw_vertex*>(batch.quads.data()),
                         {reinterpret_cast<const uint8_t*>(image.pixels.data()), image.width, image.height},
                         static_cast<int32_t>(batch.quads.size() * 4),
                         static_cast<int32_t>(batch.quads.size() * 6),
                         batch.texture->id,
                         batch.texture->version,
                         batch.is_pixel_art ? 1 : 0,
                         batch.texture->sheets.empty() ? 1 : 0});
}

}  // namespace
}  // namespace fw

using namespace fw;

fw_draw_list* fw_draw_list_new(int longest_side, fw_error* error) {
  fw_draw_list* list = nullptr;
  guarded_call(error, [&] {
    if (longest_side < kSmallestListTexture || longest_side > kMaxImageSide / 2)
      fail("longest_side: found {}; allowed: {} to {}", longest_side, kSmallestListTexture, kMaxImageSide / 2);
    list = new fw_draw_list{DrawList(longest_side)};
  });
  return list;
}

void fw_draw_list_free(fw_draw_list* list) { delete list; }

bool fw_draw_list_build(fw_draw_list* list, fw_effect* const* effects, int count, const fw_view* view,
                        fw_drawing* drawing, fw_error* error) {
  return guarded_call(error, [&] {
    fw_draw_list& own = required(list, "list");
    if (required(view, "view").size < sizeof(fw_view) || required(drawing, "drawing").size < sizeof(fw_drawing))
      fail("the view and the drawing must each start with the size of its struct");
    if (count < 0) fail("count: found {}; allowed: 0 or more", count);
    for (int i = 0; i < count; ++i) required((&required(effects, "effects"))[i], "an effect");
    own.list.start(list_view_of(*view));
    own.lights.clear();
    for (int i = 0; i < count; ++i)
      own.lights.push_back(list_light_of(own.list.add(effects[i]->effect, effects[i]->playhead.moment())));
    own.batches.clear();
    for (const ListBatch& batch : own.list.finish()) add_batch(own, batch);
    static const SceneSettings kNoScene{.tone_map = ToneMap::kNone};
    const SceneSettings& scene = count > 0 ? effects[0]->effect.preset().scene : kNoScene;
    const vec3 gains = sensor_gains(scene.sensor);
    *drawing = {drawing->size,
                static_cast<int32_t>(own.batches.size()),
                own.batches.data(),
                own.indices.data(),
                own.lights.data(),
                static_cast<int32_t>(scene.tone_map),
                {gains.r, gains.g, gains.b},
                {scene.sensor.knee, toe_light(scene.sensor), scene.sensor.saturation}};
  });
}
#endif
