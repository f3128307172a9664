#include "core/preset/json_text.h"

#include <nlohmann/json.hpp>
#include <set>

#include "core/base/error.h"

namespace fw {
namespace {

/// A first pass that builds nothing, so that a file past a limit is refused at once.
class Checker : public nlohmann::json_sax<Json> {
 public:
  explicit Checker(std::string_view text) : text_(text) {}

  bool null() override { return value(); }
  bool boolean(bool /*unused*/) override { return value(); }
  bool number_integer(number_integer_t /*unused*/) override { return value(); }
  bool number_unsigned(number_unsigned_t /*unused*/) override { return value(); }
  bool number_float(number_float_t /*unused*/, const string_t& /*unused*/) override { return value(); }
  bool string(string_t& /*unused*/) override { return value(); }
  bool binary(binary_t& /*unused*/) override { return value(); }
  bool start_object(size_t /*unused*/) override { return open(); }
  bool start_array(size_t /*unused*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    Level& level = levels_.back();
    level.key = name;
    if (!level.keys.insert(name).second) fail("{}: this key is given twice; keep one", pointer());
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
    std::set<std::string> keys;
    std::string key;
    int values = 0;
  };

  bool value() {
    if (++values_ > kMaxJsonValues) fail("the file holds more than the limit of {} values", kMaxJsonValues);
    if (!levels_.empty()) ++levels_.back().values;
    return true;
  }

  bool open() {
    value();
    if (levels_.size() == kMaxJsonDepth) fail("the JSON is nested more than {} deep", kMaxJsonDepth);
    levels_.emplace_back();
    return true;
  }

  bool close() {
    levels_.pop_back();
    return true;
  }

  std::string pointer() const {
    std::string path;
    for (const Level& level : levels_)
      path += "/" + (level.keys.empty() ? std::to_string(level.values - 1) : level.key);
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
  Checker checker(text);
  Json::sax_parse(text, &checker, Json::input_format_t::json, true, true);
  return Json::parse(text, nullptr, true, true);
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
