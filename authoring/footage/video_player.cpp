#include "authoring/footage/video_player.h"
#include <future>
#include "authoring/io/platform.h"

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

struct VideoSource {
  std::unique_ptr<Footage> footage;
  FrameRequest request;
  int frames = 0;
  Image first_frame;

  int index_at(double seconds) const {
    return static_cast<int>(static_cast<int64_t>(seconds * footage->fps + 1e-6) % frames);
  }
};

/// It is quickest going forwards.
class FrameDecoder {
 public:
  explicit FrameDecoder(std::shared_ptr<const VideoSource> source) : source_(std::move(source)) {}

  const Image& frame(int wanted) {
    if (!failure_.empty()) throw Error(failure_);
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
    const int near = nearest_int(source_->footage->fps * 2);
    if (!reader_ || wanted < shown_ || wanted > shown_ + near) {
      FrameRequest request = source_->request;
      request.first = wanted <= near ? 0 : wanted;
      reader_ = request.first == 0 && waiting_ ? std::move(waiting_) : source_->footage->reader(request);
      shown_ = request.first - 1;
    }
    // Towards the end a reader waits at the first frame, so that starting over does not stall.
    if (!waiting_ && wanted + near >= source_->frames) waiting_ = source_->footage->reader(source_->request);
    std::optional<Image> frame;
    for (; shown_ < wanted; ++shown_) frame = reader_->next();
    // A seek near the end may give a frame fewer than reading it through did.
    if (!frame && (frame_.empty() || wanted < source_->frames - 2))
      fail("the video has changed: it no longer has a frame {}", wanted);
    if (!frame) return;
    frame_ = std::move(*frame);
    prepare_for_sprites(frame_);
  }

  std::shared_ptr<const VideoSource> source_;
  std::unique_ptr<FrameReader> reader_;
  std::unique_ptr<FrameReader> waiting_;
  Image frame_;
  int shown_ = -1;
  std::string failure_;
};

class FileCursor : public VideoCursor {
 public:
  explicit FileCursor(const std::shared_ptr<const VideoSource>& source)
      : source_(source), decoder_(source), newest_(source->first_frame) {}

  const Image& frame_at(double seconds) override {
    if (decoding_.valid()) decoding_.wait();
    return decoder_.frame(source_->index_at(seconds));
  }

  Newest newest_frame(double seconds) override {
    if (!failure_.empty()) throw Error(failure_);
    if (decoding_.valid() && decoding_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) collect();
    const int wanted = source_->index_at(seconds);
    if (!decoding_.valid() && wanted != newest_index_) {
      decoding_index_ = wanted;
      decoding_ = std::async(std::launch::async, [this, wanted] {
        run_in_background();
        return decoder_.frame(wanted);
      });
    }
    return {newest_, wanted != newest_index_};
  }

 private:
  void collect() {
    try {
      newest_ = decoding_.get();
      newest_index_ = decoding_index_;
    } catch (const Error& error) {
      failure_ = error.what();
      throw;
    }
  }

  std::shared_ptr<const VideoSource> source_;
  FrameDecoder decoder_;
  Image newest_;
  int newest_index_ = 0;
  int decoding_index_ = 0;
  std::string failure_;
  std::future<Image> decoding_;  // Last, so that it waits for the work while the decoder still lives.
};

class FileVideo : public Video {
 public:
  explicit FileVideo(VideoSource source) : source_(std::make_shared<VideoSource>(std::move(source))) {}

  std::unique_ptr<VideoCursor> open_cursor() const override { return std::make_unique<FileCursor>(source_); }

 private:
  std::shared_ptr<const VideoSource> source_;
};

}  // namespace

std::shared_ptr<const Video> play_video(const fs::path& path, const Progress& progress) {
  VideoSource source{open_footage(path)};
  const Footage& footage = *source.footage;
  const float scale = std::min(kLongestPlayedSide / static_cast<float>(std::max(footage.size.x, footage.size.y)), 1.0F);
  source.request = {0, 0, {0, 0, footage.size}, glm::max(ivec2(vec2(footage.size) * scale), 1)};
  if (footage.is_video) {
    // Reading it through once gives its true length, and finds damage now and not in the middle of a picture.
    footage.read({0, 0, source.request.box, {2, 2}}, [&](const Image& /*unused*/) {
      ++source.frames;
      report(progress, static_cast<double>(source.frames) / std::max(footage.frames, source.frames + 1));
    });
  } else {
    source.frames = footage.frames;
  }
  std::optional<Image> first = source.frames > 0 ? footage.reader(source.request)->next() : std::nullopt;
  if (!first) fail("the file holds no picture");
  prepare_for_sprites(*first);
  source.first_frame = std::move(*first);
  return std::make_shared<FileVideo>(std::move(source));
}

}  // namespace fw
