#include "ui/document/document.h"

namespace fw {
namespace {

constexpr size_t kLongestHistory = 500;

std::string first_difference(const Table& before, const Table& after) {
  for (size_t i = 0; i < before.rows().size(); ++i) {
    const Param& param = after.rows()[i];
    if (!same_value(before.rows()[i], param)) return std::string(param.group == "Camera" ? param.group : param.label);
  }
  return "Edit";
}

std::string name_change(Preset& before, Preset& after) {
  if (before.layers.size() != after.layers.size())
    return before.layers.size() < after.layers.size() ? "Add layer" : "Delete layer";
  for (size_t i = 0; i < before.layers.size(); ++i) {
    Layer& old = before.layers[i];
    Layer& now = after.layers[i];
    if (old.stream != now.stream || old.settings.index() != now.settings.index()) return "Reorder layers";
    if (old != now) return first_difference(describe(old), describe(now)) + " of " + now.name;
  }
  return first_difference(describe(before), describe(after));
}

}  // namespace

Document::Document(PresetFile file) : path_(file.path) {
  make_assets_absolute(file.preset, file.folder());
  preset = committed_ = saved_ = file.preset;
}

void Document::commit() {
  if (preset == committed_) return;
  past_.push_back({committed_, name_change(committed_, preset)});
  if (past_.size() > kLongestHistory) past_.pop_front();
  future_.clear();
  committed_ = preset;
}

void Document::travel(std::deque<Step>& from, std::deque<Step>& to) {
  commit();
  if (from.empty()) return;
  to.push_back({preset, from.back().label});
  preset = committed_ = from.back().preset;
  from.pop_back();
}

void Document::save_as(const fs::path& path) {
  commit();
  save_preset(preset, path);
  saved_ = preset;
  path_ = fs::absolute(path);
}

}  // namespace fw
