#include "core/media/video_player.h"

#include "core/media/video.h"

namespace fw {
namespace {

constexpr float kLongestSide = 512;
constexpr float kBlackLevel = 0.06F;

void prepare_for_sprites(Image& frame) {
  const bool opaque = std::all_of(frame.pixels.begin(), frame.pixels.end(), [](Rgba c) { return c.a == 255; });
  const auto edge = [](int i, int count) {
    return smoothstep(0, 0.1F, static_cast<float>(std::min(i, count - 1 - i)) / static_cast<float>(count));
  };
  for (int y = 0; y < frame.height; ++y) {
    for (int x = 0; x < frame.width; ++x) {
      vec4 color = premultiply(to_floats(frame.at(x, y)));
      if (opaque) {
        color = glm::max(color - kBlackLevel, 0.0F) / (1 - kBlackLevel);
        color.a = max_of(vec3(color));
      }
      frame.at(x, y) = to_bytes(color * edge(x, frame.width) * edge(y, frame.height));
    }
  }
}

class VideoPlayer : public Video {
 public:
  explicit VideoPlayer(const fs::path& path) : info_(probe_video(path)) {
    const float scale = std::min(kLongestSide / static_cast<float>(std::max(info_.size.x, info_.size.y)), 1.0F);
    request_ = {0, 0, {0, 0, info_.size}, glm::max(ivec2(vec2(info_.size) * scale), 1)};
    // Reading it through once gives its true length, and finds damage now and not in the middle of a picture.
    VideoReader whole(info_, {0, 0, request_.box, {2, 2}});
    for (info_.frames = 0; whole.next();) ++info_.frames;
    if (info_.frames == 0) fail("the file holds no picture");
    frame_ = Image(request_.size);
  }

  const Image& frame_at(double seconds) override {
    const auto wanted = static_cast<int>(static_cast<int64_t>(seconds * info_.fps + 1e-6) % info_.frames);
    if (wanted == shown_) return frame_;
    try {
      advance_to(wanted);
    } catch (const Error&) {
      frame_ = Image(request_.size);  // The file went away while it played.
    }
    shown_ = wanted;
    return frame_;
  }

 private:
  void advance_to(int wanted) {
    const int near = nearest_int(info_.fps * 2);
    if (!reader_ || wanted < shown_ || wanted > shown_ + near) {
      // A reader waits at the first frame, so that starting over does not stall.
      FrameRequest request = request_;
      request.first = wanted <= near ? 0 : wanted;
      reader_ = request.first == 0 && waiting_ ? std::move(waiting_) : std::make_unique<VideoReader>(info_, request);
      if (!waiting_) waiting_ = std::make_unique<VideoReader>(info_, request_);
      shown_ = request.first - 1;
    }
    std::optional<Image> frame;
    for (; shown_ < wanted; ++shown_) frame = reader_->next();
    if (!frame) return;
    frame_ = std::move(*frame);
    prepare_for_sprites(frame_);
  }

  VideoInfo info_;
  FrameRequest request_;
  std::unique_ptr<VideoReader> reader_;
  std::unique_ptr<VideoReader> waiting_;
  Image frame_;
  int shown_ = -1;
};

}  // namespace

std::shared_ptr<Video> play_video(const fs::path& path) { return std::make_shared<VideoPlayer>(path); }

}  // namespace fw
