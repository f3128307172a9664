#include "core/preset/json_text.h"

#include <nlohmann/json.hpp>
#include <unordered_set>

#include "core/base/error.h"

namespace fw {
namespace {

/// Builds the value, and stops at the first thing that is past a limit. The library's own parser would search an
/// object's keys for each one that it adds.
class Builder : public nlohmann::json_sax<Json> {
 public:
  explicit Builder(std::string_view text) : text_(text) {}

  Json result;

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*unused*/) override { return add(value); }
  bool string(string_t& value) override { return add(std::move(value)); }
  bool binary(binary_t& /*unused*/) override { return false; }
  bool start_object(size_t /*unused*/) override { return open(); }
  bool start_array(size_t /*unused*/) override { return open(); }
  bool end_array() override { return add(close().values); }

  bool end_object() override {
    Level level = close();
    Json::object_t object;
    object.reserve(level.keys.size());
    for (size_t i = 0; i < level.keys.size(); ++i)
      object.emplace_back(std::move(level.keys[i]), std::move(level.values[i]));
    return add(std::move(object));
  }

  bool key(string_t& name) override {
    Level& level = levels_.back();
    level.keys.push_back(name);
    if (!level.known.insert(name).second) fail("{}: this key is given twice; keep one", pointer());
    if (level.keys.size() > kMaxJsonKeys) fail("{}: an object may hold {} keys at most", pointer(), kMaxJsonKeys);
    return true;
  }

  bool parse_error(size_t position, const std::string& /*unused*/, const nlohmann::detail::exception& error) override {
    const std::string_view before = text_.substr(0, position);
    const size_t line_start = before.substr(0, before.size() - 1).rfind('\n') + 1;
    const auto line = std::count(before.begin(), before.begin() + static_cast<std::ptrdiff_t>(line_start), '\n') + 1;
    fail("line {}, column {}: {}", line, before.size() - line_start, cause(position, error.what()));
  }

 private:
  struct Level {
    std::unordered_set<std::string> known;
    std::vector<std::string> keys;
    Json::array_t values;
  };

  bool add(Json value) {
    if (++values_ > kMaxJsonValues) fail("the file holds more than the limit of {} values", kMaxJsonValues);
    (levels_.empty() ? result : levels_.back().values.emplace_back()) = std::move(value);
    return true;
  }

  bool open() {
    if (levels_.size() == kMaxJsonDepth) fail("the JSON is nested more than {} deep", kMaxJsonDepth);
    levels_.emplace_back();
    return true;
  }

  Level close() {
    Level level = std::move(levels_.back());
    levels_.pop_back();
    return level;
  }

  std::string pointer() const {
    std::string path;
    for (const Level& level : levels_)
      path.append("/").append(level.keys.empty() ? std::to_string(level.values.size()) : level.keys.back());
    return path;
  }

  std::string cause(size_t position, std::string_view detail) const {
    if (position > text_.size()) return "the file ends too early; it may have been cut short";
    const std::string_view before = text_.substr(0, position);
    const size_t comma = before.find_last_not_of("0123456789");
    if (comma != std::string_view::npos && comma > 0 && comma + 1 < before.size() && before[comma] == ',' &&
        before[comma - 1] >= '0' && before[comma - 1] <= '9') {
      return "a number has a decimal comma; write a point, as in 0.5";
    }
    const size_t dash = detail.find(" - ");
    return std::string(detail.substr(dash != std::string_view::npos ? dash + 3 : detail.find(']') + 2, 200));
  }

  std::string_view text_;
  std::vector<Level> levels_;
  size_t values_ = 0;
};

std::string format_scalar(const Json& json) {
  if (!json.is_number_float()) return json.dump(-1, ' ', false, Json::error_handler_t::replace);
  const double number = json.get<double>() + 0.0;  // Adding zero turns -0 into 0.
  const auto single = static_cast<float>(number);
  return single == number ? fmt::format("{}", single) : fmt::format("{}", number);
}

/// With a negative `depth`, everything goes on one line.
void write(const Json& json, int depth, std::string& out) {
  constexpr size_t kLineWidth = 72;
  if (!json.is_structured()) {
    out += format_scalar(json);
    return;
  }
  if (depth >= 0 && json.is_array() && std::none_of(json.begin(), json.end(), std::mem_fn(&Json::is_object))) {
    std::string line;
    write(json, -1, line);
    if (line.size() <= kLineWidth) {
      out += line;
      return;
    }
  }
  const bool broken = depth >= 0 && !json.empty();
  const auto new_line = [&](int level) { out += "\n" + std::string(static_cast<size_t>(level) * 2, ' '); };
  out += json.is_array() ? '[' : '{';
  for (auto item = json.begin(); item != json.end(); ++item) {
    if (item != json.begin()) out += broken ? "," : ", ";
    if (broken) new_line(depth + 1);
    if (json.is_object()) out += format_scalar(item.key()) + ": ";
    write(*item, broken ? depth + 1 : -1, out);
  }
  if (broken) new_line(depth);
  out += json.is_array() ? ']' : '}';
}

}  // namespace

Json parse_json(std::string_view text) {
  if (text.size() > kMaxJsonBytes) fail("the file is larger than the limit of {} MB for JSON", kMaxJsonBytes >> 20);
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) fail("the file is UTF-16; save it as UTF-8");
  if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) fail("the file is empty");
  Builder builder(text);
  Json::sax_parse(text, &builder, Json::input_format_t::json, true, true);
  return std::move(builder.result);
}

std::string format_json(const Json& json) {
  std::string text;
  write(json, 0, text);
  return text + "\n";
}

std::string quote_json(const Json& json) {
  constexpr size_t kLongest = 60;
  std::string text;
  write(json, -1, text);
  if (text.size() <= kLongest) return text;
  size_t end = kLongest;
  while ((static_cast<uint8_t>(text[end]) & 0xC0U) == 0x80U) --end;  // Never cut inside a UTF-8 character.
  return text.substr(0, end) + "...";
}

bool is_utf8(const std::string& text) {
  const auto dumped = [&](Json::error_handler_t on_bad_bytes) { return Json(text).dump(-1, ' ', false, on_bad_bytes); };
  return dumped(Json::error_handler_t::replace) == dumped(Json::error_handler_t::ignore);
}

void apply_setting(Json& json, std::string_view setting) {
  naming(fmt::format("--set {}", setting), [&] {
    const size_t equals = setting.find('=');
    if (equals == std::string_view::npos || !setting.starts_with('/')) fail("write it as /pointer=value");
    const std::string text(setting.substr(equals + 1));
    const Json value = text.find_first_of("[{\"") == 0 || Json::accept(text) ? parse_json(text) : Json(text);
    try {
      const Json::json_pointer pointer(std::string(setting.substr(0, equals)));
      const Json::json_pointer parent = pointer.parent_pointer();
      if (!json.contains(parent) || !json[parent].is_structured())
        fail("there is no {} to set it in", parent.to_string());
      if (json[parent].is_array() && pointer.back() != "-" && !json.contains(pointer)) {
        fail("{} has {} items, counted from 0", parent.to_string(), json[parent].size());
      }
      json[pointer] = value;
    } catch (const Json::exception&) {
      fail("that is not a valid JSON pointer");
    }
  });
}

Json& value_at(Json& json, const std::string& pointer) {
  try {
    return json.at(Json::json_pointer(pointer));
  } catch (const Json::exception&) {
    fail("there is no value at the pointer \"{}\"", pointer);
  }
}

}  // namespace fw
