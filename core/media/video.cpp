#include "core/media/video.h"

#include <array>
#include <charconv>
#include <map>

#include "core/base/text.h"

namespace fw {
namespace {

/// `options` come before the input. The name can become neither an option nor a URL.
std::unique_ptr<Process> start(const char* program, const std::string& options, const fs::path& path,
                               const std::string& output_options) {
  std::vector<std::string> arguments =
      split(fmt::format("{} -v error -protocol_whitelist file {} -i", program, options), ' ');
  arguments.push_back("file:" + fs::absolute(path).string());
  for (std::string& option : split(output_options, ' ')) arguments.push_back(std::move(option));
  try {
    return std::make_unique<Process>(arguments);
  } catch (const MissingProgram&) {
    fail("reading video needs FFmpeg, and {} was not found; install it (on Debian or Ubuntu: sudo apt install ffmpeg)",
         program);
  }
}

/// The number that `text` starts with, or 0.
double number(std::string_view text) {
  double value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

/// "30000/1001" or "4:3"; 0 if it is unknown.
double ratio(std::string_view text) {
  const double below = number(text.substr(text.find_first_of("/:") + 1));
  return below > 0 ? number(text) / below : 0;
}

/// "00:01:02.5".
double clock_seconds(std::string_view text) {
  double seconds = 0;
  for (const std::string& part : split(text, ':')) seconds = seconds * 60 + number(part);
  return seconds;
}

std::string first_complaint(const std::string& complaints) {
  std::string line = complaints.substr(0, complaints.find('\n'));
  if (line.starts_with('[')) return line.substr(line.find(']') + 2);
  return line.starts_with("file:") ? line.substr(line.rfind(": ") + 2) : line;
}

}  // namespace

bool is_video_name(std::string_view name) {
  constexpr std::array kExtensions{".mp4", ".m4v", ".mov", ".webm", ".mkv",  ".avi", ".mpg", ".mpeg", ".ogv",
                                   ".wmv", ".flv", ".ts",  ".mts",  ".m2ts", ".mxf", ".3gp", ".y4m"};
  return std::find(kExtensions.begin(), kExtensions.end(), extension_of(name)) != kExtensions.end();
}

bool is_video_or_gif_name(std::string_view name) { return is_video_name(name) || extension_of(name) == ".gif"; }

VideoInfo probe_video(const fs::path& path) {
  const auto probe =
      start("ffprobe",
            "-select_streams V:0 -of default=noprint_wrappers=1 -show_entries "
            "stream=codec_name,width,height,sample_aspect_ratio,avg_frame_rate,r_frame_rate,duration,nb_frames"
            ":stream_tags=alpha_mode,duration:stream_side_data=rotation",
            path, "");
  std::map<std::string, std::string> values;
  for (const std::string& line : split(lowercase(probe->read_until(EOF)), '\n')) {
    values[line.substr(0, line.find('='))] = line.substr(line.find('=') + 1);
  }
  const Process::Outcome outcome = probe->finish();
  if (!outcome.succeeded)
    fail("the file is cut short, damaged or not a video ({})", first_complaint(outcome.complaints));
  VideoInfo info{path, {number(values["width"]), number(values["height"])}};
  if (info.size.x <= 0 || info.size.y <= 0) fail("the file holds no picture");
  if (const double aspect = ratio(values["sample_aspect_ratio"]); aspect > 0) {
    info.size.x = std::max(nearest_int(info.size.x * std::min(aspect, 16.0)), 1);
  }
  check_image_size(info.size.x, info.size.y);
  if (nearest(number(values["rotation"]) / 90) % 2 != 0) std::swap(info.size.x, info.size.y);
  for (const char* key : {"r_frame_rate", "avg_frame_rate"}) {
    if (const double fps = ratio(values[key]); fps > 0 && fps <= 1000) info.fps = fps;
  }
  const double seconds = std::max(number(values["duration"]), clock_seconds(values["tag:duration"]));
  // An MP4's count includes frames that its edit list trims away, while a cut AVI keeps its true length only in its
  // count.
  const double counted = extension_of(path.string()) == ".avi" ? number(values["nb_frames"]) : 0;
  info.frames = nearest_int(std::min(std::max(seconds * info.fps, counted), 1e9));
  if (values["tag:alpha_mode"] == "1") info.decoder = values["codec_name"] == "vp8" ? "libvpx" : "libvpx-vp9";
  return info;
}

VideoReader::VideoReader(const VideoInfo& info, const FrameRequest& request)
    : size_(request.size), expected_((info.frames - request.first) / request.stride) {
  std::string input = "-nostdin";
  if (!info.decoder.empty()) input += " -c:v " + info.decoder;
  if (request.first > 0) input += fmt::format(" -ss {:.6f}", (request.first - 0.25) / info.fps);
  const vec4 box = vec4(request.box) / vec4(info.size, info.size);
  std::string output = fmt::format(
      "-map 0:V:0 -vf fps={},crop=iw*{:.7f}+0.01:ih*{:.7f}+0.01:iw*{:.7f}:ih*{:.7f}:exact=1,"
      "scale={}:{}:flags=bicubic+accurate_rnd+full_chroma_int,format=rgba",
      info.fps / request.stride, box.z, box.w, box.x, box.y, size_.x, size_.y);
  if (request.count > 0) {
    output += fmt::format(" -frames:v {}", request.count);
    expected_ = std::min(expected_, request.count);
  }
  process_ = start("ffmpeg", input, info.path, output + " -f rawvideo pipe:1");
}

std::optional<Image> VideoReader::next() {
  if (ended_) return std::nullopt;
  Image frame(size_);
  if (process_->read(frame.pixels.data(), frame.pixels.size() * sizeof(Rgba))) {
    ++delivered_;
    return frame;
  }
  ended_ = true;
  const Process::Outcome outcome = process_->finish();
  // A header's count is often out by a frame or two, and FFmpeg complains of much that it then gets past.
  const bool complained = !outcome.complaints.empty();
  const bool short_of_header = delivered_ < (complained ? expected_ - 1 : expected_ * 3 / 4 - 2);
  if (!outcome.succeeded || short_of_header || outcome.complaints.find("ended prematurely") != std::string::npos) {
    fail("the video is cut short or damaged: it ends after {} frames{}", delivered_,
         complained ? " (" + first_complaint(outcome.complaints) + ")" : "");
  }
  return std::nullopt;
}

}  // namespace fw
