// TIFF, through libtiff.
#include <tiffio.h>

#include <cstring>
#include <glm/gtc/packing.hpp>
#include <memory>

#include "authoring/images/picture_format.h"
#include "core/base/error.h"

namespace fw {
namespace {

/// The first picture of a TIFF in memory.
class TiffFile {
 public:
  explicit TiffFile(std::string_view bytes) : bytes_(bytes) {
    // The library would print its complaints.
    [[maybe_unused]] static const bool silenced = (TIFFSetErrorHandler(nullptr), TIFFSetWarningHandler(nullptr), true);
    tiff_.reset(TIFFClientOpen(
        "picture", "rm", this, read, [](thandle_t, void*, tmsize_t) -> tmsize_t { return 0; }, seek,
        [](thandle_t) { return 0; },
        [](thandle_t self) -> toff_t { return static_cast<TiffFile*>(self)->bytes_.size(); }, nullptr, nullptr));
    if (!tiff_) fail("the TIFF is damaged or cut short");
  }
  TiffFile(const TiffFile&) = delete;
  TiffFile& operator=(const TiffFile&) = delete;

  TIFF* get() const { return tiff_.get(); }

  template <typename Value>
  Value field(uint32_t tag) const {
    Value value{};
    TIFFGetFieldDefaulted(get(), tag, &value);
    return value;
  }

  int side(uint32_t tag) const { return static_cast<int>(std::min(field<uint32_t>(tag), 1U << 30)); }

 private:
  static tmsize_t read(thandle_t self, void* out, tmsize_t size) {
    TiffFile& file = *static_cast<TiffFile*>(self);
    const size_t taken = file.at_ < file.bytes_.size() ? file.bytes_.copy(static_cast<char*>(out), size, file.at_) : 0;
    file.at_ += taken;
    return static_cast<tmsize_t>(taken);
  }

  static toff_t seek(thandle_t self, toff_t offset, int from) {
    TiffFile& file = *static_cast<TiffFile*>(self);
    return file.at_ = offset + (from == SEEK_CUR ? file.at_ : from == SEEK_END ? file.bytes_.size() : 0);
  }

  std::string_view bytes_;
  toff_t at_ = 0;
  std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFClose};
};

/// Grey or RGB, with or without alpha, in 8 or 16 bits or in floats.
struct TiffSamples {
  explicit TiffSamples(const TiffFile& file)
      : count(file.field<uint16_t>(TIFFTAG_SAMPLESPERPIXEL)),
        bits(file.field<uint16_t>(TIFFTAG_BITSPERSAMPLE)),
        floats(file.field<uint16_t>(TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_IEEEFP),
        planar(file.field<uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE) {
    const auto kind = file.field<uint16_t>(TIFFTAG_PHOTOMETRIC);
    colors = kind == PHOTOMETRIC_RGB ? 3 : kind == PHOTOMETRIC_MINISBLACK ? 1 : 0;
  }

  /// The library turns any other kind into premultiplied bytes.
  bool direct() const { return colors > 0 && count >= colors && (bits == 16 || bits == (floats ? 32 : 8)); }

  float value(const uint8_t* samples, size_t index) const {
    if (bits == 8) return static_cast<float>(samples[index]) / 255;
    uint16_t word = 0;
    float real = 0;
    std::memcpy(bits == 16 ? static_cast<void*>(&word) : &real, samples + index * bits / 8, bits / 8);
    return bits == 32 ? real : floats ? glm::unpackHalf1x16(word) : static_cast<float>(word) / 65535;
  }

  int count;
  int bits;
  bool floats;
  bool planar;
  int colors;
};

/// Hands out rows in order, and holds one strip, or one row of tiles, at a time.
class TiffRows {
 public:
  TiffRows(const TiffFile& file, ivec2 size) : file_(file), samples_(file), tiled_(TIFFIsTiled(file.get()) != 0) {
    block_ = tiled_ ? ivec2(file.side(TIFFTAG_TILEWIDTH), file.side(TIFFTAG_TILELENGTH))
                    : ivec2(size.x, std::min(file.side(TIFFTAG_ROWSPERSTRIP), size.y));
    block_ = glm::max(block_, 1);
    across_ = (size.x + block_.x - 1) / block_.x;
    block_bytes_ = tiled_ ? TIFFTileSize(file.get()) : TIFFStripSize(file.get());
    if (block_bytes_ <= 0 || block_bytes_ > kMaxImagePixels * 16 / across_ / planes())
      fail("the TIFF is damaged or too large");
    band_.resize(block_bytes_ * across_ * planes());
  }

  void operator()(int y, std::span<vec4> row) {
    if (y % block_.y == 0) load_band(y);
    for (int x = 0; x < static_cast<int>(row.size()); ++x) {
      const size_t pixel = static_cast<size_t>(y % block_.y) * block_.x + x % block_.x;
      const auto sample = [&](int s) {
        return samples_.value(block(x / block_.x, samples_.planar ? s : 0),
                              samples_.planar ? pixel : pixel * samples_.count + s);
      };
      row[x] = {samples_.colors == 3 ? vec3(sample(0), sample(1), sample(2)) : vec3(sample(0)),
                samples_.count > samples_.colors ? sample(samples_.colors) : 1};
    }
  }

 private:
  int planes() const { return samples_.planar ? std::min(samples_.count, samples_.colors + 1) : 1; }
  uint8_t* block(int column, int plane) { return &band_[(plane * across_ + column) * block_bytes_]; }

  void load_band(int y) {
    TIFF* tiff = file_.get();
    for (int i = 0; i < across_ * planes(); ++i) {
      const auto plane = static_cast<uint16_t>(i / across_);
      uint8_t* out = block(i % across_, plane);
      const tmsize_t read = tiled_ ? TIFFReadTile(tiff, out, i % across_ * block_.x, y, 0, plane)
                                   : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, y, plane), out, block_bytes_);
      if (read < 0) fail("the TIFF is damaged, cut short, or compressed in a way that cannot be read");
    }
  }

  const TiffFile& file_;
  TiffSamples samples_;
  bool tiled_;
  ivec2 block_{1};
  int across_ = 1;
  tmsize_t block_bytes_ = 0;
  std::vector<uint8_t> band_;
};

PictureHeader read_tiff_header(std::string_view bytes) {
  const TiffFile file(bytes);
  const TiffSamples samples(file);
  PictureHeader header{{file.side(TIFFTAG_IMAGEWIDTH), file.side(TIFFTAG_IMAGELENGTH)},
                       orientation_of(file.field<uint16_t>(TIFFTAG_ORIENTATION))};
  if (samples.floats) header.encoding.transfer = Transfer::kLinear;
  uint32_t size = 0;
  if (const char* profile = nullptr; TIFFGetField(file.get(), TIFFTAG_ICCPROFILE, &size, &profile) != 0)
    header.encoding.set_profile({profile, size});
  uint16_t count = 0;
  const uint16_t* extras = nullptr;
  if (TIFFGetField(file.get(), TIFFTAG_EXTRASAMPLES, &count, &extras) != 0 && count > 0)
    header.encoding.premultiplied = extras[0] == EXTRASAMPLE_ASSOCALPHA || !samples.direct();
  return header;
}

Image decode_tiff(std::string_view bytes, const PictureHeader& header) {
  const TiffFile file(bytes);
  if (TiffSamples(file).direct()) return to_srgb(header.size, TiffRows(file, header.size), header.encoding);
  Raster<uint32_t> packed(header.size);
  // Asking for the file's own orientation gives the rows as they are stored.
  if (TIFFReadRGBAImageOriented(file.get(), packed.width, packed.height, packed.pixels.data(),
                                static_cast<int>(header.orientation), 1) == 0)
    fail("the TIFF is damaged, cut short, or of a kind that cannot be read");
  const auto unpack = [](uint32_t c) {
    return Rgba{static_cast<uint8_t>(TIFFGetR(c)), static_cast<uint8_t>(TIFFGetG(c)), static_cast<uint8_t>(TIFFGetB(c)),
                static_cast<uint8_t>(TIFFGetA(c))};
  };
  return to_srgb(map_pixels(packed, unpack), header.encoding);
}

bool is_tiff(std::string_view bytes) {
  using namespace std::string_view_literals;
  return bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv) || bytes.starts_with("II+\0"sv) ||
         bytes.starts_with("MM\0+"sv);
}

}  // namespace

const PictureFormat kTiffFormat{is_tiff, read_tiff_header, decode_tiff, nullptr};

}  // namespace fw
