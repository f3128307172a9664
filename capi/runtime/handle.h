// What lies behind the C interface's effect, and the guard that every one of its calls runs under.
#pragma once

#include <algorithm>
#include <cstring>

#include "capi/include/flamewright.h"
#include "core/effect/frame_builder.h"
#include "core/effect/playhead.h"

struct fw_effect {
  fw::Effect effect;
  fw::AssetHost host;
  fw::Playhead playhead;
  fw::FrameBuilder builder;
  const fw::Frame* frame = nullptr;  ///< Of every layer, hidden or not; null after a change.
  std::map<int, fw::Image> map_colors;
  std::map<std::weak_ptr<const fw::Clip>, std::map<int, fw::Image>, std::owner_less<>> hdr_pictures;
  std::map<std::string, std::string> values;
  std::vector<fw_hit> hits;
};

namespace fw {

inline void write_error(fw_error* error, std::string_view text) {
  if (error == nullptr) return;
  size_t length = std::min(text.size(), sizeof error->message - 1);
  while (length > 0 && length < text.size() && (static_cast<uint8_t>(text[length]) & 0xC0U) == 0x80U) --length;
  std::memcpy(error->message, text.data(), length);
  error->message[length] = '\0';
}

/// Turns any exception from `work` into false and a message.
template <typename Work>
bool guarded_call(fw_error* error, Work work) noexcept {
  try {
    work();
    return true;
  } catch (const std::bad_alloc&) {
    write_error(error, "there is not enough memory");
  } catch (const std::exception& thrown) {
    write_error(error, thrown.what());
  } catch (...) {
    write_error(error, "a callback threw an exception");
  }
  return false;
}

template <typename T>
T& required(T* pointer, const char* name) {
  if (pointer == nullptr) fail("{} is NULL", name);
  return *pointer;
}

}  // namespace fw
