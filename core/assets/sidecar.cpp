#include "core/assets/sidecar.h"

#include <nlohmann/json.hpp>

#include "core/assets/hdr_coding.h"
#include "core/preset/table_json.h"

namespace fw {
namespace {

constexpr Format kClipFormat{kClipFormatName, 1};

Table describe(ClipInfo& s) {
  Table t;
  const auto number = [&](std::string_view key, auto& value, Limits hard) {
    t.number(key, "", value, "", {}, hard, "");
  };
  number("columns", s.columns, {1, 1024});
  number("rows", s.rows, {1, 1024});
  number("frame_count", s.frame_count, {0, kMaxClipFrames});
  number("fps", s.fps, {0.001, 1000});
  t.add("loop", "", &s.loop, "");
  t.choice("alpha", "", s.alpha, kAlphaNames, "");
  number("aspect", s.aspect, {0, 1000});
  number("pivot", s.pivot, {-1, 2});
  number("world_height", s.world_height, {0, 1e9});
  t.add("motion_image", "", &s.motion_image, "").as(Style::kImageFile);
  number("motion_scale", s.motion_scale, {0, 4});
  t.add("motion_green_up", "", &s.motion_green_up, "");
  t.add("emission_image", "", &s.emission_image, "").as(Style::kImageFile);
  number("peak", s.peak, {0, kBrightestLight});
  t.add("color_image", "", &s.color_image, "").as(Style::kImageFile);
  number("takes", s.takes, {1, kMaxClipFrames});
  t.add("six_way_positive_image", "", &s.six_way_positive_image, "").as(Style::kImageFile);
  t.add("six_way_negative_image", "", &s.six_way_negative_image, "").as(Style::kImageFile);
  t.add("smoke_color", "", &s.smoke_color, "");
  t.add("normal_image", "", &s.normal_image, "").as(Style::kImageFile);
  return t;
}

}  // namespace

bool is_sidecar(const Json& json) { return json.is_object() && json.contains("meta") && !json.contains("layers"); }

ClipInfo read_sidecar(std::string_view text) { return clip_info_of(parse_json(text)); }

ClipInfo clip_info_of(const Json& json) {
  ClipInfo info;
  if (!is_sidecar(json)) return info;
  const Json& meta = json["meta"];
  if (meta.is_object() && meta.contains("format") && meta["format"] == kClipFormat.name)
    check_format(meta, kClipFormat);
  Warnings other_tools_keys;
  read_table(describe(info), meta, "/meta", {}, other_tools_keys);
  return info;
}

std::string write_sidecar(ClipInfo info, const std::string& image_name, ivec2 sheet_size) {
  const ivec2 cell = sheet_size / ivec2(info.columns, info.rows);
  Json meta = format_header(kClipFormat);
  meta["app"] = kSidecarApp;
  meta["image"] = image_name;
  meta["size"] = {{"w", sheet_size.x}, {"h", sheet_size.y}};
  meta["scale"] = "1";
  meta["blend_space"] = "srgb";
  write_table(describe(info), meta);
  meta["frameTags"].push_back(
      {{"name", "flame"}, {"from", 0}, {"to", info.take_length() - 1}, {"direction", "forward"}});
  Json json{{"meta", meta}};
  for (int i = 0; i < info.frame_count; ++i) {
    const Json box{{"x", i % info.columns * cell.x}, {"y", i / info.columns * cell.y}, {"w", cell.x}, {"h", cell.y}};
    json["frames"][std::to_string(i)] = {
        {"frame", box}, {"duration", 1000 / info.fps}, {"anchor", {{"x", info.pivot.x}, {"y", info.pivot.y}}}};
    if (i < info.take_length()) json["animations"]["flame"].push_back(std::to_string(i));
  }
  return format_json(json);
}

}  // namespace fw
