#include "core/assets/atlas.h"

#include <nlohmann/json.hpp>

#include "core/assets/even_timeline.h"
#include "core/assets/sequence.h"
#include "core/base/text.h"

namespace fw {
namespace {

struct ListedFrame {
  std::string name;
  AtlasFrame frame;
  ivec2 whole_size{0};
  double milliseconds = 0;
};

ivec2 pair_in(const Json& frame, const char* object, const char* x, const char* y,
              std::optional<ivec2> otherwise = {}) {
  if (!frame.contains(object) && otherwise) return *otherwise;
  const auto number = [&](const char* key) {
    const bool given = frame.contains(object) && frame[object].contains(key) && frame[object][key].is_number();
    const double value = given ? frame[object][key].get<double>() : -1;
    if (value < 0 || value > kMaxImageSide) fail("{}/{}: it must be a number from 0 to {}", object, key, kMaxImageSide);
    return nearest_int(value);
  };
  return {number(x), number(y)};
}

ListedFrame read_frame(const std::string& key, const Json& json) {
  constexpr double kLongestMilliseconds = 1e6;
  ListedFrame listed{json.contains("filename") && json["filename"].is_string() ? json["filename"].get<std::string>()
                                                                               : key};
  naming(fmt::format("the frame \"{}\"", listed.name), [&] {
    AtlasFrame& frame = listed.frame;
    frame.corner = pair_in(json, "frame", "x", "y");
    frame.size = pair_in(json, "frame", "w", "h");
    frame.turned = json.contains("rotated") && json["rotated"] == true;
    frame.offset = pair_in(json, "spriteSourceSize", "x", "y", ivec2(0));
    listed.whole_size =
        glm::max(pair_in(json, "sourceSize", "w", "h", frame.size), glm::max(frame.offset + frame.size, 1));
  });
  if (json.contains("duration") && json["duration"].is_number())
    listed.milliseconds = std::clamp(json["duration"].get<double>(), 1.0, kLongestMilliseconds);
  return listed;
}

/// Phaser's form wraps the list.
const Json* frame_list(const Json& sidecar) {
  const bool wrapped = sidecar.contains("textures") && sidecar["textures"].is_array() && !sidecar["textures"].empty();
  if (wrapped && sidecar["textures"].size() > 1) fail("the atlas is spread over several pictures; pack it into one");
  const Json& holder = wrapped ? sidecar["textures"][0] : sidecar;
  const bool listed = holder.contains("frames") && holder["frames"].is_structured() && !holder["frames"].empty();
  return listed ? &holder["frames"] : nullptr;
}

/// A packer lists its frames in any order, and may hold more than one animation.
void keep_the_sequence(std::vector<ListedFrame>& listed, Warnings& notes) {
  std::vector<std::string> names(listed.size());
  std::transform(listed.begin(), listed.end(), names.begin(), [](const ListedFrame& frame) { return frame.name; });
  const Sequence sequence = find_sequence(names);
  if (sequence.members.size() < 2) return;
  std::vector<ListedFrame> kept(sequence.members.size());
  std::transform(sequence.members.begin(), sequence.members.end(), kept.begin(),
                 [&](size_t index) { return listed[index]; });
  listed = kept;
  notes = sequence.notes;
}

/// What the JSON says besides its frames, and a clip cannot hold.
void note_what_is_ignored(const Json& meta, Warnings& notes) {
  const auto listed = [&](const char* key) {
    return meta.contains(key) && meta[key].is_array() ? meta[key] : Json::array();
  };
  std::vector<std::string> pages;
  for (const Json& page : listed("related_multi_packs"))
    pages.push_back(page.is_string() ? page.get<std::string>() : "?");
  if (!pages.empty())
    notes.push_back("the atlas goes on in other pictures, whose frames are left out: " + abridged(pages));

  std::vector<std::string> tags;
  bool turns = false;
  for (const Json& tag : listed("frameTags")) {
    tags.push_back(tag.contains("name") && tag["name"].is_string() ? tag["name"].get<std::string>() : "?");
    turns = turns || (tag.contains("direction") && tag["direction"] != "forward");
  }
  if (tags.size() > 1 || turns)
    notes.push_back("all frames are taken, forwards, whatever their tags say: " + abridged(tags));
}

/// Some tools leave a space after the last cell too.
int cell_side(int sheet_side, int cells, int margin, int spacing) {
  const int inner = sheet_side - 2 * margin;
  return ((inner + spacing) % cells != 0 && inner % cells == 0 ? inner : inner + spacing) / cells - spacing;
}

}  // namespace

std::optional<Atlas> read_atlas(const Json& sidecar) {
  if (!is_sidecar(sidecar) || sidecar["meta"].contains("columns") || sidecar["meta"].contains("rows"))
    return std::nullopt;
  const Json* list = frame_list(sidecar);
  if (list == nullptr) return std::nullopt;
  std::vector<ListedFrame> listed;
  for (const auto& [key, json] : list->items()) listed.push_back(read_frame(key, json));

  Atlas atlas;
  // Aseprite times its frames, and lists them as they play.
  const bool timed =
      std::all_of(listed.begin(), listed.end(), [](const ListedFrame& frame) { return frame.milliseconds > 0; });
  if (!timed) keep_the_sequence(listed, atlas.notes);
  note_what_is_ignored(sidecar["meta"], atlas.notes);
  std::vector<double> durations;
  for (const ListedFrame& frame : listed) {
    atlas.frame_size = glm::max(atlas.frame_size, frame.whole_size);
    durations.push_back(timed ? frame.milliseconds / 1000 : 1);
  }
  const EvenTimeline timeline = even_timeline(durations);
  if (timed) atlas.fps = static_cast<float>(timeline.fps);
  for (const int picture : timeline.pictures) {
    // Frames of different sizes stand on one base.
    const ivec2 spare = atlas.frame_size - listed[picture].whole_size;
    atlas.frames.emplace_back(listed[picture].frame).offset += ivec2(spare.x / 2, spare.y);
  }
  if (atlas.frames.size() > kMaxClipFrames)
    fail("{} frames are more than the limit of {} for a clip", atlas.frames.size(), kMaxClipFrames);
  if (atlas.pixels() > kMaxImagePixels)
    fail("its frames, untrimmed, pass the limit of {} million pixels", kMaxImagePixels / 1'000'000);
  return atlas;
}

void unpack_atlas(const Atlas& atlas, Sheet& sheet) {
  const auto count = static_cast<int>(atlas.frames.size());
  Image column(atlas.frame_size * ivec2(1, count));
  for (int i = 0; i < count; ++i) {
    const AtlasFrame& frame = atlas.frames[i];
    const ivec2 lying = frame.turned ? ivec2(frame.size.y, frame.size.x) : frame.size;
    if (glm::any(glm::greaterThan(frame.corner + lying, sheet.image.size())))
      fail("its sidecar has a frame at {},{} that reaches outside the sheet's {}x{} pixels", frame.corner.x,
           frame.corner.y, sheet.image.width, sheet.image.height);
    if (lying.x == 0 || lying.y == 0) continue;
    const Image part = crop(sheet.image, frame.corner, lying);
    paste(column, frame.turned ? upright(part, Orientation::kTurnedClockwise) : part,
          frame.offset + ivec2(0, i * atlas.frame_size.y));
  }
  sheet.image = std::move(column);
  sheet.info.columns = 1;
  sheet.info.rows = sheet.info.frame_count = count;
  if (atlas.fps > 0) sheet.info.fps = atlas.fps;
}

Image without_gaps(const Image& sheet, ivec2 grid, int margin, int spacing) {
  const ivec2 cell(cell_side(sheet.width, grid.x, margin, spacing), cell_side(sheet.height, grid.y, margin, spacing));
  if (cell.x < 1 || cell.y < 1) {
    fail("a margin of {} and a spacing of {} leave no room for {}x{} cells in {}x{} pixels", margin, spacing, grid.x,
         grid.y, sheet.width, sheet.height);
  }
  Image closed(cell * grid);
  for (int y = 0; y < grid.y; ++y) {
    for (int x = 0; x < grid.x; ++x)
      paste(closed, crop(sheet, margin + ivec2(x, y) * (cell + spacing), cell), ivec2(x, y) * cell);
  }
  return closed;
}

}  // namespace fw
