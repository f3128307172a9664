#include "core/base/base64.h"

#include <array>
#include <cstdint>

#include "core/base/error.h"

namespace fw {
namespace {

constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

constexpr std::array<uint8_t, 256> kValues = [] {
  std::array<uint8_t, 256> values{};
  for (uint8_t& value : values) value = 64;
  for (uint8_t i = 0; i < 64; ++i) values[static_cast<uint8_t>(kDigits[i])] = i;
  return values;
}();

}  // namespace

std::string encode_base64(std::string_view bytes) {
  std::string text;
  for (size_t at = 0; at < bytes.size(); at += 3) {
    uint32_t group = 0;
    for (size_t i = at; i < at + 3; ++i) group = group << 8 | (i < bytes.size() ? static_cast<uint8_t>(bytes[i]) : 0);
    for (size_t i = 0; i < 4; ++i) text += at + i <= bytes.size() ? kDigits[(group >> (18 - 6 * i)) & 63] : '=';
  }
  return text;
}

std::string decode_base64(std::string_view text) {
  text = text.substr(0, text.find_last_not_of('=') + 1);
  std::string bytes(text.size() * 3 / 4, '\0');
  uint32_t pending = 0;
  for (size_t i = 0, next = 0; i < text.size(); ++i) {
    const uint8_t value = kValues[static_cast<uint8_t>(text[i])];
    if (value == 64) fail("character {} is not base64", i + 1);
    pending = pending << 6 | value;
    if (i % 4 != 0) bytes[next++] = static_cast<char>(pending >> (6 - 2 * (i % 4)));
  }
  return bytes;
}

}  // namespace fw
