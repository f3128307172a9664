// Palettes that are lines of text.
#include <charconv>

#include "authoring/palettes/formats.h"
#include "core/base/text.h"

namespace fw {
namespace {

Rgba decimal_color(const Line& line, bool with_alpha) {
  const std::vector<std::string> words = words_of(line);
  const char* allowed = with_alpha ? "four whole numbers from 0 to 255" : "three whole numbers from 0 to 255";
  const auto channel = [&](size_t i) {
    const double value = number_in(line, words, i, 0, 255, allowed);
    if (value != std::floor(value)) refuse_line(line, allowed);
    return static_cast<uint8_t>(value);
  };
  return {channel(0), channel(1), channel(2), with_alpha ? channel(3) : uint8_t{255}};
}

}  // namespace

Lines lines_of(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  Lines lines;
  for (int number = 1; !text.empty(); ++number) {
    const size_t end = std::min(text.find_first_of("\r\n"), text.size());
    for (std::string& line : split(text.substr(0, end), '\n')) lines.push_back({number, std::move(line)});
    if (lines.size() > 2 * kMaxPaletteColors) fail("it holds more than the limit of {} colours", kMaxPaletteColors);
    text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
  }
  return lines;
}

std::vector<std::string> words_of(const Line& line) {
  std::string text = line.text.substr(0, 1024);
  std::replace(text.begin(), text.end(), '\t', ' ');
  return split(text, ' ');
}

void refuse_line(const Line& line, std::string_view allowed) {
  std::string shown = line.text.substr(0, 60);
  std::replace_if(
      shown.begin(), shown.end(), [](char c) { return static_cast<uint8_t>(c) < ' ' || static_cast<uint8_t>(c) > '~'; },
      ' ');
  fail("line {}: found \"{}\"; allowed: {}", line.number, shown, allowed);
}

double number_in(const Line& line, const std::vector<std::string>& words, size_t index, double low, double high,
                 std::string_view allowed) {
  if (index >= words.size()) refuse_line(line, allowed);
  const char* end = words[index].data() + words[index].size();
  double value = 0;
  const auto result = std::from_chars(words[index].data(), end, value);
  if (result.ptr != end && *result.ptr == ',')
    refuse_line(line, "blanks between numbers, and a point in place of a decimal comma");
  if (result.ptr != end || result.ec != std::errc() || !(value >= low && value <= high)) refuse_line(line, allowed);
  return value;
}

Colors read_gimp_palette(const Lines& lines) {
  Colors colors;
  bool with_alpha = false;
  for (const Line& line : std::span(lines).subspan(1)) {
    const std::string lower = lowercase(line.text);
    // Aseprite's extension of the format.
    if (lower.starts_with("channels:")) with_alpha = lower.ends_with("rgba");
    const bool skipped = lower.starts_with('#') || lower.starts_with("name:") || lower.starts_with("columns:") ||
                         lower.starts_with("channels:");
    if (!skipped) colors.push_back(decimal_color(line, with_alpha));
  }
  return colors;
}

Colors read_jasc(const Lines& lines) {
  if (lines.size() < 3) fail("the file is cut short: it ends before the number of colours");
  const auto count =
      static_cast<size_t>(number_in(lines[2], words_of(lines[2]), 0, 1, kMaxPaletteColors, "the number of colours"));
  const size_t found = lines.size() - 3;
  if (found != count)
    fail("it announces {} colours and holds {}{}", count, found, found < count ? "; it may have been cut short" : "");
  Colors colors;
  for (const Line& line : std::span(lines).subspan(3))
    colors.push_back(decimal_color(line, words_of(line).size() == 4));
  return colors;
}

Colors read_hex_lines(const Lines& lines, bool alpha_first) {
  Colors colors;
  for (const Line& line : lines) {
    if (line.text.starts_with(';')) continue;
    std::string_view digits = line.text;
    digits = digits.substr(0, digits.find_first_of(" \t;")).substr(digits.starts_with('#') ? 1 : 0);
    uint32_t value = 0;
    const bool whole =
        std::from_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr == digits.data() + digits.size();
    if (!whole || (digits.size() != 6 && digits.size() != 8))
      refuse_line(line, alpha_first ? "a colour as AARRGGBB" : "a colour as RRGGBB or RRGGBBAA");
    const Rgb color = rgb(digits.size() == 8 && !alpha_first ? value >> 8 : value);
    colors.push_back({color.r, color.g, color.b,
                      static_cast<uint8_t>(digits.size() == 6 ? 255
                                           : alpha_first      ? value >> 24
                                                              : value)});
  }
  return colors;
}

}  // namespace fw
