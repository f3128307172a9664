// Microsoft's RIFF palettes, and Adobe's colour tables and swatch exchange files.
#include <bit>

#include "authoring/palettes/formats.h"

namespace fw {
namespace {

class Bytes {
 public:
  explicit Bytes(std::string_view rest) : rest_(rest) {}

  std::string_view take(size_t count) {
    if (count > rest_.size()) fail("the file is cut short");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }
  uint8_t byte() { return static_cast<uint8_t>(take(1)[0]); }
  uint32_t big_endian(int count) {
    uint32_t value = 0;
    while (count-- > 0) value = value << 8 | byte();
    return value;
  }
  uint32_t little_endian(int count) {
    uint32_t value = 0;
    for (int i = 0; i < count; ++i) value |= uint32_t{byte()} << (8 * i);
    return value;
  }
  float real() {
    const auto value = std::bit_cast<float>(big_endian(4));
    if (!(std::abs(value) < 1000)) fail("a colour holds a number that is out of range");
    return value;
  }

 private:
  std::string_view rest_;
};

/// CIELAB under D50, as Adobe's programs use it, adapted to sRGB by Bradford's method.
vec3 lab_to_srgb(vec3 lab) {
  const vec3 f = (lab.x + 16) / 116 + vec3(lab.y / 500, 0, -lab.z / 200);
  const vec3 xyz = glm::mix(f * f * f, (f - 4.0F / 29) * (108.0F / 841), glm::lessThan(f, vec3(6.0F / 29))) *
                   vec3(0.96422F, 1, 0.82521F);
  const mat3 rows(3.1338561F, -1.6168667F, -0.4906146F, -0.9787684F, 1.9161415F, 0.0334540F, 0.0719453F, -0.2289914F,
                  1.4052427F);
  return linear_to_srgb(glm::clamp(xyz * rows, 0.0F, 1.0F));
}

vec3 read_swatch(Bytes block) {
  block.take(size_t{2} * block.big_endian(2));  // Its name, in UTF-16.
  const std::string_view model = block.take(4);
  if (model == "Gray" || model == "GRAY") return vec3(block.real());
  const vec3 first{block.real(), block.real(), block.real()};
  if (model == "RGB ") return first;
  if (model == "LAB " || model == "Lab ") return lab_to_srgb(first * vec3(100, 1, 1));
  // The file names no printer's profile, so inks are taken as ideal.
  if (model == "CMYK") return (1.0F - first) * (1 - block.real());
  fail("a colour has an unknown model; allowed: RGB, CMYK, LAB or Gray");
}

}  // namespace

Colors read_riff(std::string_view bytes) {
  Bytes file(bytes);
  if (file.take(12).substr(8) != "PAL ") fail("this RIFF file is not a palette");
  while (file.take(4) != "data") {
    const size_t size = file.little_endian(4);
    file.take(size + size % 2);
  }
  file.take(6);  // The chunk's size, and a version.
  Colors colors(file.little_endian(2));
  for (Rgba& color : colors) {
    color = {file.byte(), file.byte(), file.byte(), 255};
    file.byte();  // Flags.
  }
  return colors;
}

Colors read_act(std::string_view bytes) {
  if (bytes.size() != 768 && bytes.size() != 772)
    fail("a colour table has 768 or 772 bytes, and this has {}; it may have been cut short", bytes.size());
  Bytes file(bytes);
  Colors colors(256);
  for (Rgba& color : colors) color = {file.byte(), file.byte(), file.byte(), 255};
  if (bytes.size() == 768) return colors;
  if (const size_t count = file.big_endian(2); count > 0 && count < 256) colors.resize(count);
  if (const size_t clear = file.big_endian(2); clear < colors.size()) colors[clear].a = 0;
  return colors;
}

Colors read_ase(std::string_view bytes) {
  constexpr uint32_t kColorBlock = 1;
  Bytes file(bytes);
  file.take(8);  // The signature and a version.
  Colors colors;
  for (uint32_t blocks = file.big_endian(4); blocks > 0; --blocks) {
    const uint32_t type = file.big_endian(2);
    const Bytes block(file.take(file.big_endian(4)));
    if (type == kColorBlock) colors.push_back(to_bytes(vec4(read_swatch(block), 1)));
  }
  return colors;
}

}  // namespace fw
