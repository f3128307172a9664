#include "authoring/video/video_reader.h"
#include <utility>

#include "authoring/video/ffmpeg.h"

namespace fw {
namespace {

/// Below this, scaling is so coarse that the colour under clear pixels does not matter.
constexpr int kTinySide = 4;

std::string picture_filters(const VideoInfo& info, ivec4 source_box, ivec2 size, bool deep) {
  constexpr std::array kMatrices{"auto", "bt601", "bt709", "bt2020"};
  constexpr std::array kRanges{"auto", "tv", "pc"};
  const vec4 box = vec4(source_box) / vec4(info.size, info.size);
  return fmt::format(
      "crop=iw*{:.7f}+0.01:ih*{:.7f}+0.01:iw*{:.7f}:ih*{:.7f}:exact=1,scale={}:{}:flags=bicubic+accurate_rnd+full_"
      "chroma_int"
      ":in_color_matrix={}:in_range={},format={}",
      box.z, box.w, box.x, box.y, size.x, size.y, kMatrices[static_cast<size_t>(info.decoding.matrix)],
      kRanges[static_cast<size_t>(info.decoding.range)], deep ? "rgba64le" : "rgba");
}

class VideoReader : public FrameReader {
 public:
  VideoReader(const VideoInfo& info, const FrameRequest& request)
      : info_(info),
        request_(request),
        deep_(!info.encoding.plain() || info.has_alpha),
        // FFmpeg would mix in the colour that lies under clear pixels.
        piped_size_(info.has_alpha && request.size.x > kTinySide ? ivec2(request.box.z, request.box.w) : request.size),
        // It can leave frames out only where each has a picture of its own.
        piped_stride_(info.timeline.empty() ? request.stride : 1),
        next_picture_(picture_of(request.first)) {
    constexpr std::array kParities{"auto", "auto", "tff", "bff"};
    // Each field of interlaced video becomes a picture, and a seek lands on the first of two.
    const int lead = info.interlaced ? next_picture_ % 2 : 0;
    std::string input = "-nostdin";
    if (!info.decoder.empty()) input += " -c:v " + info.decoder;
    if (next_picture_ > lead) input += fmt::format(" -ss {:.6f}", just_before(next_picture_ - lead));
    std::string filters;
    if (info.interlaced)
      filters += fmt::format("bwdif=mode=send_field:parity={},", kParities[static_cast<size_t>(info.decoding.fields)]);
    if (lead > 0 || piped_stride_ > 1)
      filters += fmt::format("select=eq(mod(n\\,{0})\\,mod({1}\\,{0}))*gte(n\\,{1}),", piped_stride_, lead);
    // Numbered anew at a steady rate, no picture is dropped or doubled on the way out.
    filters += picture_filters(info, request.box, piped_size_, deep_) + ",settb=1/25,setpts=N,fps=25:eof_action=pass";
    process_ = start_ffmpeg("ffmpeg", input, info.path, fmt::format("-map 0:V:0 -vf {} -f rawvideo pipe:1", filters));
  }

  std::optional<Image> next() override {
    if (!process_ || (request_.count > 0 && delivered_ == request_.count)) return std::nullopt;
    const int wanted = picture_of(request_.first + delivered_ * request_.stride);
    for (; next_picture_ <= wanted; next_picture_ += piped_stride_) {
      if (read_picture(next_picture_ == wanted)) continue;
      check_end();
      return std::nullopt;
    }
    ++delivered_;
    return picture_;
  }

 private:
  int picture_of(int frame) const {
    const auto listed = static_cast<int>(info_.timeline.size());
    return listed == 0 ? frame : frame < listed ? info_.timeline[frame] : info_.timeline.back() + 1 + frame - listed;
  }

  double just_before(int picture) const {
    const bool known = static_cast<size_t>(picture) < info_.starts.size();
    return known ? (3 * info_.starts[picture] + info_.starts[picture - 1]) / 4 : (picture - 0.25) / info_.fps;
  }

  bool read_picture(bool wanted) {
    if (deep_) {
      Raster<glm::u16vec4> words(piped_size_);
      if (!process_->read(words.pixels.data(), words.pixels.size() * sizeof(glm::u16vec4))) return false;
      const auto read_row = [&](int y, std::span<vec4> row) {
        std::transform(words.row(y), words.row(y) + words.width, row.begin(),
                       [](glm::u16vec4 c) { return vec4(c) / 65535.0F; });
      };
      if (wanted) picture_ = resized(to_srgb(piped_size_, read_row, info_.encoding), request_.size);
      return true;
    }
    Image bytes(piped_size_);
    if (!process_->read(bytes.pixels.data(), bytes.pixels.size() * sizeof(Rgba))) return false;
    if (wanted) picture_ = resized(to_srgb(std::move(bytes), info_.encoding), request_.size);
    return true;
  }

  void check_end() {
    const Process::Outcome outcome = std::exchange(process_, nullptr)->finish();
    const int expected =
        std::min((info_.frames - request_.first) / request_.stride, request_.count > 0 ? request_.count : INT32_MAX);
    // A header's count is often out by a frame or two, and FFmpeg complains of much that it then gets past.
    const bool complained = !outcome.complaints.empty();
    const bool short_of_header = delivered_ < (complained ? expected - 1 : expected * 3 / 4 - 2);
    if (outcome.succeeded && !short_of_header && outcome.complaints.find("ended prematurely") == std::string::npos)
      return;
    if (!is_file(info_.path)) fail("the video is no longer there");
    fail("the video is cut short or damaged: it ends after {} frames{}", delivered_,
         complained ? " (" + first_complaint(outcome.complaints) + ")" : "");
  }

  const VideoInfo& info_;
  FrameRequest request_;
  bool deep_;
  ivec2 piped_size_;
  int piped_stride_;
  int next_picture_;
  int delivered_ = 0;
  Image picture_;
  std::unique_ptr<Process> process_;
};

/// From all over the video, with their numbers as they are stored.
void sample_pictures(VideoInfo info, ivec2 size, const std::function<void(const Image&)>& use) {
  constexpr int kSamples = 6;
  // Starting FFmpeg again takes as long as decoding some frames.
  constexpr int kWorthSeeking = 20;
  info.encoding = {};
  const int gap = std::max(info.frames / kSamples, 1);
  const int count = gap < kWorthSeeking ? kSamples : 1;
  for (int i = 0; i < kSamples; i += count) {
    VideoReader reader(info, {i * gap + gap / 2, count, {0, 0, info.size}, size, gap});
    while (const std::optional<Image> picture = reader.next()) use(*picture);
  }
}

}  // namespace

std::unique_ptr<FrameReader> read_video(const VideoInfo& info, const FrameRequest& request) {
  return std::make_unique<VideoReader>(info, request);
}

bool looks_premultiplied(const VideoInfo& info) {
  constexpr int kCodingNoise = 10;
  constexpr int kOneStrayIn = 20;
  int64_t past_alpha = 0;
  int64_t near_alpha = 0;
  sample_pictures(info, info.size, [&](const Image& picture) {
    for (const Rgba c : picture.pixels) {
      // Nearly solid and nearly clear pixels look the same either way.
      if (c.a < 16 || c.a > 208) continue;
      const int peak = std::max({c.r, c.g, c.b});
      past_alpha += peak > c.a + kCodingNoise ? 1 : 0;
      near_alpha += peak <= c.a + kCodingNoise && peak * 5 >= c.a * 2 ? 1 : 0;
    }
  });
  return near_alpha > past_alpha * kOneStrayIn;
}

float peak_light(const VideoInfo& info) {
  // A coarse picture leaves out single glints.
  constexpr int kSide = 128;
  float peak = 1;
  sample_pictures(info, glm::min(info.size, kSide),
                  [&](const Image& picture) { peak = std::max(peak, brightest_light(picture, info.encoding)); });
  return peak;
}

}  // namespace fw
