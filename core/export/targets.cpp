#include "core/export/targets.h"

#include "core/base/base64.h"
#include "core/base/text.h"
#include "core/effect/timing.h"
#include "core/export/web_runtime.h"

namespace fw {
namespace {

using Fields = std::map<std::string, std::string, std::less<>>;

/// Replaces each {{field}} in one pass, so that no value is ever read as a template.
std::string filled(std::string_view text, const Fields& fields) {
  std::string result;
  for (size_t open = text.find("{{"); open != std::string_view::npos; open = text.find("{{")) {
    const size_t close = text.find("}}", open);
    result.append(text.substr(0, open)).append(fields.at(std::string(text.substr(open + 2, close - open - 2))));
    text.remove_prefix(close + 2);
  }
  return result.append(text);
}

std::string html_text(const std::string& text) {
  std::string escaped;
  for (const char letter : text)
    escaped += std::string_view("&<>\"'").find(letter) != std::string_view::npos ? fmt::format("&#{};", int{letter})
                                                                                 : std::string(1, letter);
  return escaped;
}

/// Every file of the target's folder under integrations/. NAME in a file's name stands for the preset's.
void write_templates(Target target, const Fields& fields, const fs::path& folder, Drafts& drafts) {
  const std::string prefix = fmt::format("{}/", kTargetNames[static_cast<size_t>(target)]);
  for (const auto& [path, text] : integration_files()) {
    if (!path.starts_with(prefix)) continue;
    std::string name(path.substr(prefix.size()));
    if (name.starts_with("NAME")) name.replace(0, 4, fields.at("name"));
    drafts.write(folder / name, filled(text, fields));
  }
}

Fields sheet_fields(const BakeSettings& s, const ClipInfo& info) {
  const auto list = [&](auto item) {
    std::vector<std::string> items(s.frames);
    for (int i = 0; i < s.frames; ++i) items[i] = fmt::format("{}", item(static_cast<float>(i)));
    return join(items);
  };
  const auto real = [](float value) { return fmt::format("{:.6f}", value); };
  const vec2 cell(s.size);
  const float metres = info.world_height > 0 ? info.world_height : 1;
  const vec2 offset = (0.5F - info.pivot) * cell;
  return {{"columns", std::to_string(s.grid.x)},
          {"rows", std::to_string(s.grid.y)},
          {"frames", std::to_string(s.frames)},
          {"last_frame", std::to_string(s.frames - 1)},
          {"fps", fmt::format("{}", s.fps)},
          {"seconds", fmt::format("{:.4f}", static_cast<float>(s.frames) / s.fps)},
          {"loops", s.loop ? "true" : "false"},
          {"repeat", s.loop ? "-1" : "0"},
          {"scale_mode", s.pixel_art ? "nearest" : "linear"},
          {"loop_mode", s.loop ? "1" : "0"},
          {"smooth", s.pixel_art ? "false" : "true"},
          {"filter_2d", s.pixel_art ? "1" : "2"},
          {"frame_times", list([&](float i) { return real(i / s.fps); })},
          {"frame_ones", list([](float) { return 1; })},
          {"frame_numbers", list([](float i) { return static_cast<int>(i); })},
          {"offset_x", real(offset.x)},
          {"offset_down", real(offset.y)},
          {"offset_up", real(-offset.y)},
          {"pixel_size", real(metres / cell.y)},
          {"metres_wide", fmt::format("{:.3f}", metres * cell.x / cell.y)},
          {"metres_high", fmt::format("{:.3f}", metres)},
          {"metres_up", fmt::format("{:.3f}", -offset.y * metres / cell.y)},
          {"cm_wide", fmt::format("{:.1f}", 100 * metres * cell.x / cell.y)},
          {"cm_high", fmt::format("{:.1f}", 100 * metres)},
          {"cm_up", fmt::format("{:.1f}", -100 * offset.y * metres / cell.y)}};
}

}  // namespace

std::string safe_name(const Preset& preset) {
  std::string name = lowercase(preset.name.substr(0, 40));
  std::replace_if(
      name.begin(), name.end(), [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); }, '_');
  name = join(split(name, '_'), "_");
  return name.empty() ? "fire" : name;
}

BakeSettings engine_settings(const Preset& preset, BakeSettings settings, Target target) {
  settings.alpha = AlphaMode::kStraight;
  settings.loop = settings.loop || burning_time(preset) == 0 || preset.loop_steps > 0;
  if (settings.motion_vectors && target == Target::kUnity) settings.motion_16_bit = settings.motion_green_up = true;
  return settings;
}

void write_pack_target(const Preset& preset, const std::string& pack, Target target, const fs::path& path,
                       Drafts& drafts) {
  if (target == Target::kPack) return drafts.write(path, pack);
  if (target == Target::kHtml) {
    const Fields fields{{"title", html_text(preset.name)},
                        {"backdrop", format_color(preset.scene.backdrop.color)},
                        {"pack", encode_base64(pack)},
                        {"runtime", encode_base64(read_web_runtime("flamewright.js"))}};
    return drafts.write(path, filled(integration_files().at("html/page.html"), fields));
  }
  drafts.make_folder(path);
  drafts.write(path / (safe_name(preset) + ".json"), pack);
  write_templates(target, {{"name", safe_name(preset)}}, path, drafts);
  if (target != Target::kThree) return;
  for (const char* file : {"flamewright.js", "flamewright-three.js"}) drafts.write(path / file, read_web_runtime(file));
}

void write_engine_folder(const Preset& preset, Take& take, const BakePlan& plan, Target target, const fs::path& folder,
                         Drafts& drafts, const Progress& progress) {
  Fields fields = sheet_fields(plan.settings, take.info());
  fields["name"] = safe_name(preset);
  const fs::path sheet = folder / (fields["name"] + ".png");
  drafts.make_folder(folder);
  check_bake_path(sheet, BakeKind::kSheet);
  write_bake(take, plan, sheet, drafts, progress);
  write_templates(target, fields, folder, drafts);
}

}  // namespace fw
