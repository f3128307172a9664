// Small operations on names that people type.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace fw {

/// Lowers ASCII letters only, whatever the locale.
std::string lowercase(std::string_view text);

/// Equal but for letter case and surrounding blanks.
bool same_name(std::string_view a, std::string_view b);

/// The trimmed, non-empty pieces of `text` between `separator`s.
std::vector<std::string> split(std::string_view text, char separator);

std::string join(const std::vector<std::string>& pieces, std::string_view separator = ", ");

/// The same for a list that may be long: the first few, how many are left out, and the last.
std::string abridged(std::vector<std::string> pieces, std::string_view separator = ", ");

/// Numbers in order, as in "0, 4 to 7, 9", abridged.
std::string number_ranges(const std::vector<int64_t>& numbers);

/// The candidate that takes the fewest edits to reach; empty if there are none.
std::string nearest_name(std::string_view name, const std::vector<std::string>& candidates);

/// Orders names as people do: "frame2" before "frame10", ignoring letter case.
bool natural_less(std::string_view a, std::string_view b);

/// ".png" for "Dir/Sheet.PNG"; empty if there is none.
std::string extension_of(std::string_view name);

std::string with_extension(std::string_view name, std::string_view extension);

/// True if each word of `search` occurs in `text`, in any letter case.
bool holds_words(std::string_view text, std::string_view search);

}  // namespace fw
