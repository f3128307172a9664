// PNG and APNG, with the tags that the runtime's decoder leaves alone.
#include <zlib.h>

#include <algorithm>

#include "authoring/images/picture_format.h"
#include "authoring/images/png_chunks.h"
#include "core/assets/png_decode.h"
#include "core/base/error.h"

namespace fw {
namespace {

/// The chunk holds a name, a zero, a byte for the method, and the deflated profile.
std::string profile_in(std::string_view chunk) {
  constexpr uLongf kLargestProfile = 4 << 20;
  chunk.remove_prefix(std::min(chunk.find('\0') + 2, chunk.size()));
  std::string profile(kLargestProfile, '\0');
  uLongf size = profile.size();
  const int status = uncompress(reinterpret_cast<Bytef*>(profile.data()), &size,
                                reinterpret_cast<const Bytef*>(chunk.data()), chunk.size());
  return profile.substr(0, status == Z_OK ? size : 0);
}

/// The tags in the order in which they outrank each other.
ColorEncoding png_encoding(const std::vector<PngChunk>& chunks) {
  constexpr float kScale = 100000;
  // From what FFmpeg writes for ordinary video to what a cinema monitor has. Players show them all as sRGB.
  constexpr Range kDisplayGammas(1.95F, 2.45F);
  ColorEncoding encoding;
  if (const auto points = find_chunk(chunks, "cICP")) {
    encoding.set_code_points(static_cast<int>(big_endian_at(*points, 0, 1)),
                             static_cast<int>(big_endian_at(*points, 1, 1)));
    return encoding;
  }
  if (const auto profile = find_chunk(chunks, "iCCP")) encoding.set_profile(profile_in(*profile));
  if (find_chunk(chunks, "iCCP") || find_chunk(chunks, "sRGB")) return encoding;
  if (const auto chunk = find_chunk(chunks, "gAMA"); chunk && big_endian_at(*chunk, 0) > 0) {
    const float gamma = kScale / static_cast<float>(big_endian_at(*chunk, 0));
    if (gamma < kDisplayGammas.x || gamma > kDisplayGammas.y)
      encoding = {.transfer = Transfer::kLinear, .gamma = gamma};
  }
  if (const auto chunk = find_chunk(chunks, "cHRM")) {
    const auto point = [&](size_t i) {
      return vec2(big_endian_at(*chunk, 8 * i), big_endian_at(*chunk, 8 * i + 4)) / kScale;
    };
    encoding.set_primaries({point(1), point(2), point(3), point(0)});
  }
  return encoding;
}

PictureHeader read_png_header(std::string_view bytes) {
  const std::vector<PngChunk> chunks = png_chunks(bytes);
  PictureHeader header{png_size(bytes), Orientation::kUpright, png_encoding(chunks)};
  if (const auto exif = find_chunk(chunks, "eXIf")) header.orientation = exif_orientation(*exif);
  if (const auto control = find_chunk(chunks, "acTL"))
    header.pictures = static_cast<int>(std::clamp(big_endian_at(*control, 0), 1U, 1U << 30));
  return header;
}

Image decode_still_png(std::string_view bytes, const PictureHeader& header) {
  constexpr size_t kDepthAt = 24;
  // This also stops a file that inflates past its size, which stb alone would not.
  Image stored = decode_png(bytes);
  if (header.encoding.plain() || big_endian_at(bytes, kDepthAt, 1) < 16)
    return to_srgb(std::move(stored), header.encoding);
  return decode_deep_with_stb(bytes, header.encoding);
}

/// `control` is the frame's fcTL, and `data` its deflated pixels. They make a PNG with the whole file's palette.
void show_frame(std::string_view control, const std::string& data, const std::vector<PngChunk>& file,
                const PictureHeader& header, AnimationCanvas& canvas) {
  const auto number = [&](size_t at, size_t size) { return int64_t{big_endian_at(control, at, size)}; };
  if (control.size() < 26 || number(4, 4) + number(12, 4) > header.size.x ||
      number(8, 4) + number(16, 4) > header.size.y)
    fail("the APNG is damaged: a frame lies outside the picture");
  const std::string own_header =
      std::string(control.substr(4, 8)).append(file[0].data.substr(std::min<size_t>(8, file[0].data.size())));
  std::vector<PngChunk> chunks{{"IHDR", own_header}};
  for (const char* type : {"PLTE", "tRNS"}) {
    if (const auto shared = find_chunk(file, type)) chunks.push_back({type, *shared});
  }
  chunks.insert(chunks.end(), {{"IDAT", data}, {"IEND", ""}});
  // A denominator of 0 means hundredths, and browsers show a frame without a delay for a tenth of a second.
  const double seconds = number(20, 2) == 0 ? 0.1
                                            : static_cast<double>(number(20, 2)) /
                                                  static_cast<double>(number(22, 2) > 0 ? number(22, 2) : 100);
  canvas.show(decode_still_png(png_of_chunks(chunks), header), ivec2(number(12, 4), number(16, 4)), number(25, 1) == 1,
              static_cast<AnimationCanvas::Disposal>(std::min<int64_t>(number(24, 1), 2)), seconds);
}

Animation decode_apng(std::string_view bytes, const PictureHeader& header) {
  const std::vector<PngChunk> chunks = png_chunks(bytes);
  std::vector<std::pair<std::string_view, std::string>> frames;
  for (const PngChunk& chunk : chunks) {
    if (chunk.type == "fcTL") frames.emplace_back(chunk.data, "");
    // Pixels before the first frame are a still for programs that know no animation.
    if (chunk.type == "IDAT" && !frames.empty()) frames.back().second += chunk.data;
    if (chunk.type == "fdAT" && !frames.empty() && chunk.data.size() > 4) frames.back().second += chunk.data.substr(4);
  }
  if (frames.size() != static_cast<size_t>(header.pictures) || chunks.back().type != "IEND")
    fail("the APNG is cut short or damaged: it announces {} frames and holds {}", header.pictures, frames.size());
  AnimationCanvas canvas(header.size);
  for (const auto& [control, data] : frames) show_frame(control, data, chunks, header, canvas);
  return std::move(canvas.animation);
}

}  // namespace

const PictureFormat kPngFormat{is_png, read_png_header, decode_still_png, decode_apng};

}  // namespace fw
