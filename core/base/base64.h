// Bytes as text, by RFC 4648.
#pragma once

#include <string>
#include <string_view>

namespace fw {

std::string encode_base64(std::string_view bytes);
std::string decode_base64(std::string_view text);

}  // namespace fw
