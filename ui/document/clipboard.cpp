#include "ui/document/clipboard.h"

#include <nlohmann/json.hpp>

#include "authoring/presets/documents.h"
#include "core/preset/preset_json.h"
#include "core/preset/value_json.h"
#include "ui/document/layer_edits.h"

namespace fw {
namespace {

Table table_of(Gradient& gradient) {
  Table table;
  table.add("palette", "", &gradient, "");
  return table;
}

}  // namespace

std::string copy_layer(const Preset& preset, size_t index) {
  check_asset_names({.layers = {preset.layers[index]}});
  return write_preset({.name = preset.layers[index].name, .layers = {preset.layers[index]}, .packed = preset.packed});
}

std::string copy_palette(Gradient gradient) { return format_json(write_value(table_of(gradient).rows()[0])); }

Clipping read_clipping(const std::string& text) {
  return naming("the clipboard holds neither a layer nor a palette", [&]() -> Clipping {
    const Json json = parse_json(text);
    Warnings unknown_keys;
    if (json.contains("format")) return {read_preset(text, unknown_keys)};
    if (json.contains("type")) {
      Json whole = format_header(kPresetFormat);
      whole["layers"].push_back(json);
      return {with_values({}, whole, unknown_keys)};
    }
    Gradient gradient;
    read_value(table_of(gradient).rows()[0], json, "");
    return {std::nullopt, gradient};
  });
}

void paste_layers(Preset& preset, const Preset& clipping, size_t index) {
  Preset grown = preset;
  for (const Layer& layer : clipping.layers) insert_layer(grown, layer, index++);
  if (clipping.packed) {
    auto assets = std::make_shared<PackedAssets>(preset.packed ? *preset.packed : PackedAssets());
    for (const auto& [key, bytes] : *clipping.packed) {
      if (assets->try_emplace(key, bytes).first->second != bytes)
        fail("both packs carry {}, and the two differ", key.second);
    }
    if (!preset.packed || *assets != *preset.packed) grown.packed = assets;
  }
  preset = grown;
}

}  // namespace fw
