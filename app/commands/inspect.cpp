// `inspect`: prints an effect's state at a moment.
#include <nlohmann/json.hpp>

#include "app/commands/commands.h"
#include "core/preset/json_text.h"

namespace fw {
namespace {

std::string hex(uint64_t hash) { return fmt::format("{:016x}", hash); }

Json list_sprites(const SpriteLayer& layer) {
  const SpriteSystem& system = layer.system;
  const auto triple = [](vec3 v) { return Json::array({v.x, v.y, v.z}); };
  const mat4 to_world = system.settings().motion.space == Space::kLocal ? layer.emitter.frame() : mat4(1);
  const Pool& pool = system.pool();
  Json sprites = Json::array();
  pool.for_each_live([&](size_t slot) {
    sprites.push_back({{"position", triple(transform_point(to_world, pool.position(slot)))},
                       {"origin", triple(pool.record(slot).origin)},
                       {"age", pool.age(slot) * system.clock().dt()}});
  });
  return sprites;
}

}  // namespace

void run(const InspectCommand& command) {
  Effect effect = load_effect(command.preset);
  seek(effect, command.moment);
  Json layers = Json::array();
  for (size_t i = 0; i < effect.preset().layers.size(); ++i) {
    const Layer& layer = effect.preset().layers[i];
    Json item{{"name", layer.name}, {"type", layer.type_name()}, {"hash", hex(effect.layer_hash(i))}};
    by_kind(
        effect.layers()[i], [](const MapLayer& /*unused*/) {},
        [&](const SpriteLayer& sprites) {
          item["live"] = sprites.system.live();
          if (sprites.can_count_births()) item["born"] = sprites.born();
          if (sprites.system.settings().collision.response != Response::kNone)
            item["hits"] = sprites.system.hits().size();
          if (command.sprites) item["sprites"] = list_sprites(sprites);
        },
        [&](const GasLayer& gas) {
          const ivec3 cells = gas.gas().window().size();
          item["cells"] = {cells.x, cells.y, cells.z};
          item["passes"] = gas.gas().passes();
        });
    layers.push_back(std::move(item));
  }
  fmt::print("{}",
             format_json({{"step", effect.step_number()}, {"hash", hex(effect.state_hash())}, {"layers", layers}}));
}

}  // namespace fw
