#include "core/assets/sequence.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <set>

#include "core/base/text.h"

namespace fw {
namespace {

constexpr std::string_view kDigits = "0123456789";

struct NumberedName {
  size_t index = 0;
  std::string words;  ///< In lower case, with "#" for each number, and without the extension.
  std::string extension;
  std::vector<int64_t> numbers;
  std::vector<size_t> widths;
};

NumberedName take_apart(const std::string& name, size_t index) {
  NumberedName parts{index, "", extension_of(name), {}, {}};
  // An atlas may leave the extension off, as in "fire.0001".
  if (parts.extension.find_first_not_of(kDigits, 1) == std::string::npos) parts.extension.clear();
  const std::string stem = lowercase(name.substr(0, name.size() - parts.extension.size()));
  for (size_t at = 0; at < stem.size();) {
    const bool negative = stem[at] == '-' && at > 0 && (stem[at - 1] == '.' || stem[at - 1] == '_');
    const size_t first = negative ? at + 1 : at;
    const size_t end = std::min(stem.find_first_not_of(kDigits, first), stem.size());
    if (end == first) {
      parts.words += stem[at++];
      continue;
    }
    constexpr size_t kMostDigits = 18;
    std::from_chars(&stem[end - at > kMostDigits ? end - kMostDigits : at], stem.data() + end,
                    parts.numbers.emplace_back());
    parts.widths.push_back(end - at);
    parts.words += '#';
    at = end;
  }
  return parts;
}

/// Names with the same words, counted by their number at `place`.
struct Family {
  std::vector<const NumberedName*> names;
  size_t place = 0;

  int64_t number(const NumberedName* name) const { return name->numbers[place]; }

  size_t frames() const {
    std::set<int64_t> numbers;
    for (const NumberedName* name : names) numbers.insert(number(name));
    return numbers.size();
  }
};

/// If one number alone tells the names apart, the others are dates or delays. Otherwise they tell of takes.
std::vector<Family> families_of(const std::vector<const NumberedName*>& names) {
  std::set<std::vector<int64_t>> different;
  for (const NumberedName* name : names) different.insert(name->numbers);
  std::vector<Family> families;
  for (size_t place = names[0]->numbers.size(); place-- > 0;) {
    if (const Family whole{names, place}; whole.frames() == different.size()) return {whole};
    std::map<std::vector<int64_t>, Family> takes;
    for (const NumberedName* name : names) {
      std::vector<int64_t> others = name->numbers;
      others[place] = 0;
      takes.try_emplace(others, Family{{}, place}).first->second.names.push_back(name);
    }
    for (auto take = takes.rbegin(); take != takes.rend(); ++take) families.push_back(take->second);
  }
  return families;
}

bool is_side_product(const std::string& words) {
  constexpr std::array kSigns{"normal", "depth",    "motion", "vector",  "mask", "matte",
                              "alpha",  "emission", "thumb",  "preview", "proxy"};
  return std::any_of(kSigns.begin(), kSigns.end(),
                     [&](const char* sign) { return words.find(sign) != std::string::npos; });
}

/// Where a number comes twice, as in two formats, the commoner spelling stays.
void keep_one_of_each(Family& family) {
  std::map<std::string, int> extensions;
  std::map<size_t, int> widths;
  for (const NumberedName* name : family.names) {
    ++extensions[name->extension];
    ++widths[name->widths[family.place]];
  }
  const auto order = [&](const NumberedName* name) {
    return std::tuple(family.number(name), -extensions[name->extension], name->extension != ".png",
                      name->extension.starts_with(".jp"), name->extension, -widths[name->widths[family.place]],
                      name->index);
  };
  std::sort(family.names.begin(), family.names.end(), [&](auto* a, auto* b) { return order(a) < order(b); });
  family.names.erase(std::unique(family.names.begin(), family.names.end(),
                                 [&](auto* a, auto* b) { return family.number(a) == family.number(b); }),
                     family.names.end());
}

/// Frames may be numbered in twos or tens.
std::vector<std::string> missing_numbers(const Family& family) {
  int64_t step = INT64_MAX;
  for (size_t i = 1; i < family.names.size(); ++i)
    step = std::min(step, family.number(family.names[i]) - family.number(family.names[i - 1]));
  std::vector<std::string> gaps;
  for (size_t i = 1; i < family.names.size(); ++i) {
    const int64_t first = family.number(family.names[i - 1]) + step;
    const int64_t last = family.number(family.names[i]) - step;
    if (first <= last) gaps.push_back(first == last ? fmt::format("{}", first) : fmt::format("{} to {}", first, last));
  }
  return gaps;
}

}  // namespace

Sequence find_sequence(const std::vector<std::string>& names) {
  std::vector<NumberedName> parts(names.size());
  std::map<std::string, std::vector<const NumberedName*>> by_words;
  for (size_t i = 0; i < names.size(); ++i) {
    parts[i] = take_apart(names[i], i);
    if (!parts[i].numbers.empty()) by_words[parts[i].words].push_back(&parts[i]);
  }
  Family best;
  std::tuple<bool, bool, size_t, int> best_rank;
  for (const auto& [words, group] : by_words) {
    for (const Family& family : families_of(group)) {
      const std::tuple rank(family.frames() > 1, !is_side_product(words), family.frames(),
                            -static_cast<int>(words.size()));
      if (!best.names.empty() && rank <= best_rank) continue;
      best = family;
      best_rank = rank;
    }
  }
  if (best.names.empty()) return {};

  keep_one_of_each(best);
  Sequence sequence;
  std::vector<std::string> left_out = names;
  for (const NumberedName* name : best.names) {
    sequence.members.push_back(name->index);
    left_out[name->index].clear();
  }
  std::erase(left_out, "");
  std::sort(left_out.begin(), left_out.end(), natural_less);
  const std::string taken = fmt::format("{} to {}", names[sequence.members.front()], names[sequence.members.back()]);
  if (!left_out.empty())
    sequence.notes.push_back(fmt::format("the sequence is {}; left out: {}", taken, abridged(left_out)));
  if (const std::vector<std::string> gaps = missing_numbers(best); !gaps.empty())
    sequence.notes.push_back(
        fmt::format("frames are missing from {}, so the clip jumps there: {}", taken, abridged(gaps)));
  return sequence;
}

}  // namespace fw
