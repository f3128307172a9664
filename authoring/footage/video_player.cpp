#include "authoring/footage/video_player.h"

namespace fw {
namespace {

constexpr float kLongestPlayedSide = 512;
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
  explicit VideoPlayer(const fs::path& path) : footage_(open_footage(path)) {
    const ivec2 size = footage_->size;
    const float scale = std::min(kLongestPlayedSide / static_cast<float>(std::max(size.x, size.y)), 1.0F);
    request_ = {0, 0, {0, 0, size}, glm::max(ivec2(vec2(size) * scale), 1)};
    // Reading it through once gives its true length, and finds damage now and not in the middle of a picture.
    if (footage_->is_video)
      footage_->read({0, 0, request_.box, {2, 2}}, [this](const Image& /*unused*/) { ++frames_; });
    if (!footage_->is_video) frames_ = footage_->frames;
    if (frames_ == 0) fail("the file holds no picture");
  }

  const Image& frame_at(double seconds) override {
    if (!failure_.empty()) throw Error(failure_);
    const auto wanted = static_cast<int>(static_cast<int64_t>(seconds * footage_->fps + 1e-6) % frames_);
    try {
      if (wanted != shown_) advance_to(wanted);
    } catch (const Error& error) {
      failure_ = error.what();
      throw;
    }
    return frame_;
  }

 private:
  void advance_to(int wanted) {
    const int near = nearest_int(footage_->fps * 2);
    if (!reader_ || wanted < shown_ || wanted > shown_ + near) {
      // A reader waits at the first frame, so that starting over does not stall.
      FrameRequest request = request_;
      request.first = wanted <= near ? 0 : wanted;
      reader_ = request.first == 0 && waiting_ ? std::move(waiting_) : footage_->reader(request);
      if (!waiting_) waiting_ = footage_->reader(request_);
      shown_ = request.first - 1;
    }
    std::optional<Image> frame;
    for (; shown_ < wanted; ++shown_) frame = reader_->next();
    // A seek near the end may give a frame fewer than reading it through did.
    if (!frame && (frame_.empty() || wanted < frames_ - 2))
      fail("the video has changed: it no longer has a frame {}", wanted);
    if (!frame) return;
    frame_ = std::move(*frame);
    prepare_for_sprites(frame_);
  }

  std::unique_ptr<Footage> footage_;
  int frames_ = 0;
  FrameRequest request_;
  std::unique_ptr<FrameReader> reader_;
  std::unique_ptr<FrameReader> waiting_;
  Image frame_;
  int shown_ = -1;
  std::string failure_;
};

}  // namespace

std::shared_ptr<Video> play_video(const fs::path& path) { return std::make_shared<VideoPlayer>(path); }

}  // namespace fw
