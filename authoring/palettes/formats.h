// The readers of each kind of palette file.
#pragma once

#include "authoring/palettes/palette_file.h"

namespace fw {

/// The lines of a text file that are not blank, without a BOM or surrounding blanks.
struct Line {
  int number;
  std::string text;
};
using Lines = std::vector<Line>;

Lines lines_of(std::string_view text);
/// The line's words, which blanks separate.
std::vector<std::string> words_of(const Line& line);
[[noreturn]] void refuse_line(const Line& line, std::string_view allowed);
/// Word `index` as a number within the limits.
double number_in(const Line& line, const std::vector<std::string>& words, size_t index, double low, double high,
                 std::string_view allowed);

Colors read_gimp_palette(const Lines& lines);
Colors read_gimp_gradient(const Lines& lines);
Colors read_jasc(const Lines& lines);
/// One colour a line in hexadecimal. Paint.NET puts alpha first, and others last.
Colors read_hex_lines(const Lines& lines, bool alpha_first);

Colors read_riff(std::string_view bytes);
Colors read_act(std::string_view bytes);
Colors read_ase(std::string_view bytes);

/// Swatches of any size, in a strip or a grid, in reading order.
Colors read_swatches(const Image& image);

}  // namespace fw
