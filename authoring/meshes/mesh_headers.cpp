#include "authoring/meshes/mesh_headers.h"

#include <cstdlib>
#include <cstring>
#include <nlohmann/json.hpp>

#include "authoring/meshes/gltf.h"
#include "core/assets/mesh.h"
#include "core/base/error.h"
#include "core/base/text.h"

namespace fw {
namespace {

void check_count(double found, size_t limit, const char* what) {
  if (found > static_cast<double>(limit))
    fail("the mesh has {:.0f} {}, which is more than the limit of {}", found, what, limit);
}

uint32_t word_at(std::string_view bytes, size_t at) {
  uint32_t word = 0;
  if (at + sizeof word <= bytes.size()) std::memcpy(&word, &bytes[at], sizeof word);
  return word;
}

double occurrences(std::string_view text, std::string_view word) {
  double count = 0;
  for (size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) ++count;
  return count;
}

/// The list of that name in a glTF or a GLB. What cannot be parsed is left for Assimp to report.
nlohmann::json gltf_list(std::string_view bytes, const char* key) {
  nlohmann::json json = nlohmann::json::parse(gltf_text(bytes), nullptr, false);
  return json.contains(key) ? std::move(json[key]) : nlohmann::json::array();
}

void check_ply(std::string_view bytes) {
  for (const std::string& line : split(bytes.substr(0, std::min<size_t>(bytes.find("end_header"), 65536)), '\n')) {
    if (!line.starts_with("element")) continue;
    const auto count = static_cast<double>(std::strtoull(&line[line.find_last_of(" \t") + 1], nullptr, 10));
    const bool faces = line.find("face") != std::string::npos;
    check_count(count, faces ? kMaxMeshTriangles : 3 * kMaxMeshTriangles, faces ? "faces" : "vertices");
    if (count > static_cast<double>(bytes.size())) fail("the mesh is cut short: it announces {:.0f} elements", count);
  }
}

}  // namespace

void check_announced_size(std::string_view bytes, std::string_view extension) {
  if (extension == ".obj") check_count(occurrences(bytes, "\nf "), kMaxMeshTriangles, "faces");
  if (extension == ".ply") check_ply(bytes);
  if (extension == ".stl") {
    const bool binary = bytes.size() == 84 + uint64_t{50} * word_at(bytes, 80);
    check_count(binary ? word_at(bytes, 80) : occurrences(bytes, "endfacet"), kMaxMeshTriangles, "faces");
  }
  if (!extension.starts_with(".gl")) return;
  for (const nlohmann::json& accessor : gltf_list(bytes, "accessors")) {
    if (accessor.contains("count") && accessor["count"].is_number())
      check_count(accessor["count"], 3 * kMaxMeshTriangles, "vertices");
  }
}

}  // namespace fw
