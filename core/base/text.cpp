#include "core/base/text.h"

#include <fmt/core.h>
#include <algorithm>
#include <numeric>

namespace fw {
namespace {

std::string_view trim(std::string_view text) {
  const size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j < row.size(); ++j) {
      const size_t best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)});
      diagonal = row[j];
      row[j] = best;
    }
  }
  return row.back();
}

/// Pads every run of digits to one width, so that plain comparison orders numbers by value.
std::string sort_key(std::string_view name) {
  constexpr size_t kWidth = 24;
  std::string key;
  while (!name.empty()) {
    const size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
    if (digits > 0) key.append(kWidth - std::min(digits, kWidth), '0');
    const size_t taken = std::max<size_t>(digits, 1);
    key += name.substr(0, taken);
    name.remove_prefix(taken);
  }
  return lowercase(key);
}

size_t extension_start(std::string_view name) {
  const size_t at = name.find_last_of("./");
  return at != std::string_view::npos && name[at] == '.' ? at : name.size();
}

}  // namespace

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

bool same_name(std::string_view a, std::string_view b) { return lowercase(trim(a)) == lowercase(trim(b)); }

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> pieces;
  while (!text.empty()) {
    const size_t end = std::min(text.find(separator), text.size());
    if (const std::string_view piece = trim(text.substr(0, end)); !piece.empty()) pieces.emplace_back(piece);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
  std::string text;
  for (const std::string& piece : pieces) {
    if (&piece != pieces.data()) text += separator;
    text += piece;
  }
  return text;
}

std::string abridged(std::vector<std::string> pieces, std::string_view separator) {
  constexpr size_t kShownFirst = 6;
  if (pieces.size() > kShownFirst + 2) {
    pieces[kShownFirst] = fmt::format("({} more)", pieces.size() - kShownFirst - 1);
    pieces.erase(pieces.begin() + kShownFirst + 1, pieces.end() - 1);
  }
  return join(pieces, separator);
}

std::string number_ranges(const std::vector<int64_t>& numbers) {
  std::vector<std::string> ranges;
  for (size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    ranges.push_back(std::to_string(numbers[first]) + (last > first ? " to " + std::to_string(numbers[last]) : ""));
  }
  return abridged(ranges);
}

std::string nearest_name(std::string_view name, const std::vector<std::string>& candidates) {
  const std::string lower = lowercase(name.substr(0, 64));
  const auto best = std::min_element(
      candidates.begin(), candidates.end(),
      [&](const std::string& a, const std::string& b) { return edit_distance(lower, a) < edit_distance(lower, b); });
  return best == candidates.end() ? std::string() : *best;
}

bool natural_less(std::string_view a, std::string_view b) {
  const int order = sort_key(a).compare(sort_key(b));
  return order != 0 ? order < 0 : a < b;
}

std::string extension_of(std::string_view name) { return lowercase(name.substr(extension_start(name))); }

std::string with_extension(std::string_view name, std::string_view extension) {
  return std::string(name.substr(0, extension_start(name))).append(extension);
}

bool holds_words(std::string_view text, std::string_view search) {
  const std::vector<std::string> words = split(lowercase(search), ' ');
  return std::all_of(words.begin(), words.end(), [lower = lowercase(text)](const std::string& word) {
    return lower.find(word) != std::string::npos;
  });
}

}  // namespace fw
