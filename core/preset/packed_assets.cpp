#include "core/preset/packed_assets.h"

#include <nlohmann/json.hpp>
#include "core/base/base64.h"
#include "core/preset/table_json.h"
#include "core/preset/value_json.h"

namespace fw {
namespace {

constexpr std::array kKindNames{"picture", "sidecar", "mesh", "text"};

}  // namespace

Table describe(PackedEntry& entry) {
  Table t;
  t.choice("kind", "Kind", entry.kind, kKindNames,
           "A PNG, a sheet's sidecar, a converted mesh, or a PNG of lettering.");
  t.add("name", "Name", &entry.name, "What the layers call it; for lettering, the text.");
  return t;
}

std::shared_ptr<const PackedAssets> read_packed_assets(const Json& json) {
  if (!json.is_array()) refuse("/assets", json, "a list of objects with kind, name and base64");
  auto assets = std::make_shared<PackedAssets>();
  for (size_t i = 0; i < json.size(); ++i) {
    const std::string pointer = fmt::format("/assets/{}", i);
    PackedEntry entry;
    Warnings unknown;
    read_table(describe(entry), json[i], pointer, {"base64"}, unknown);
    if (!unknown.empty() || !json[i].contains("base64") || !json[i]["base64"].is_string())
      fail("{}: it must hold kind, name and base64, and nothing else", pointer);
    (*assets)[{entry.kind, entry.name}] =
        naming(pointer + "/base64", [&] { return decode_base64(json[i]["base64"].get_ref<const std::string&>()); });
  }
  return assets;
}

Json write_packed_assets(const PackedAssets& assets) {
  Json json = Json::array();
  for (const auto& [key, bytes] : assets) {
    PackedEntry entry{key.first, key.second};
    Json& item = json.emplace_back();
    write_table(describe(entry), item);
    item["base64"] = encode_base64(bytes);
  }
  return json;
}

}  // namespace fw
