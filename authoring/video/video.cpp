#include "authoring/video/video.h"

#include <algorithm>
#include <charconv>
#include <map>

#include "authoring/video/ffmpeg.h"
#include "core/assets/even_timeline.h"
#include "core/base/text.h"

namespace fw {
namespace {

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

using ProbedValues = std::map<std::string, std::string>;

/// "packet|pts_time=0.04|flags=K_".
void read_values(const std::string& line, ProbedValues& values) {
  for (const std::string& item : split(line, '|')) {
    // Newer versions put the kind of side data before its keys.
    const std::string key = item.substr(0, item.find('='));
    values.try_emplace(key.starts_with("tag:") ? key : key.substr(key.rfind(':') + 1), item.substr(item.find('=') + 1));
  }
}

struct Probe {
  ProbedValues stream;
  double file_start = 0;
  std::vector<double> shown_at;  ///< Of each packet that is shown, unless one lacks its time.
  double last_duration = 0;
};

Probe run_probe(const fs::path& path) {
  const auto process = start_ffmpeg(
      "ffprobe",
      "-select_streams V:0 -of compact -show_entries packet=pts_time,dts_time,duration_time,flags:format=start_time"
      ":stream=codec_name,width,height,sample_aspect_ratio,avg_frame_rate,r_frame_rate,duration,nb_frames,pix_fmt,"
      "color_space,color_transfer,color_primaries,field_order:stream_tags=alpha_mode,duration:stream_side_data="
      "rotation",
      path, "");
  Probe probe;
  std::array<std::vector<double>, 2> times;  // Of showing, and of decoding.
  size_t packets = 0;
  double latest = -1e30;
  while (!process->output_ended()) {
    const std::string line = lowercase(process->read_until('\n'));
    ProbedValues values;
    read_values(line, line.starts_with("packet") || line.starts_with("format") ? values : probe.stream);
    if (line.starts_with("format")) probe.file_start = number(values["start_time"]);
    if (!line.starts_with("packet|") || values["flags"].find('d') != std::string::npos) continue;
    ++packets;
    if (values["pts_time"] != "n/a") times[0].push_back(number(values["pts_time"]));
    if (values["dts_time"] != "n/a") times[1].push_back(number(values["dts_time"]));
    if (number(values["pts_time"]) < latest) continue;
    latest = number(values["pts_time"]);
    probe.last_duration = number(values["duration_time"]);
  }
  const Process::Outcome outcome = process->finish();
  if (!outcome.succeeded)
    fail("the file is cut short, damaged or not a video ({})", first_complaint(outcome.complaints));
  if (times[0].size() == packets || times[1].size() == packets)
    probe.shown_at = times[times[0].size() == packets ? 0 : 1];
  std::ranges::sort(probe.shown_at);
  return probe;
}

ivec2 shown_size(ProbedValues& values) {
  ivec2 size(number(values["width"]), number(values["height"]));
  if (size.x <= 0 || size.y <= 0) fail("the file holds no picture");
  if (const double aspect = ratio(values["sample_aspect_ratio"]); aspect > 0)
    size.x = std::max(nearest_int(size.x * std::min(aspect, 16.0)), 1);
  check_image_size(size.x, size.y);
  if (nearest(number(values["rotation"]) / 90) % 2 != 0) std::swap(size.x, size.y);
  return size;
}

void read_color(ProbedValues& values, VideoInfo& info) {
  const std::map<std::string, int> code_points{{"bt2020", 9}, {"smpte431", 11},  {"smpte432", 12},
                                               {"linear", 8}, {"smpte2084", 16}, {"arib-std-b67", 18}};
  const auto code = [&](const char* key) {
    return code_points.contains(values[key]) ? code_points.at(values[key]) : 1;
  };
  info.encoding.set_code_points(code("color_primaries"), code("color_transfer"));
  if (values["color_space"].starts_with("bt2020") && values["color_primaries"] == "unknown")
    info.encoding.primaries = kBt2020;

  const std::string& format = values["pix_fmt"];
  if (values["tag:alpha_mode"] == "1") info.decoder = values["codec_name"] == "vp8" ? "libvpx" : "libvpx-vp9";
  info.has_alpha = !info.decoder.empty() ||
                   std::ranges::any_of(std::array{"yuva", "ya", "gbrap", "rgba", "bgra", "argb", "abgr", "pal8"},
                                       [&](const char* start) { return format.starts_with(start); });
  // Players go by the size. The formats of JPEG have a matrix of their own.
  const bool unnamed = values["color_space"] == "unknown" && !format.starts_with("yuvj");
  const bool high_definition = number(values["width"]) >= 1280 || number(values["height"]) > 576;
  if (info.decoding.matrix == VideoMatrix::kAuto && unnamed)
    info.decoding.matrix = info.encoding.primaries == kBt2020 ? VideoMatrix::kBt2020
                           : high_definition                  ? VideoMatrix::kBt709
                                                              : VideoMatrix::kBt601;
}

/// Gives each picture its own duration, where the packets' times tell it.
void read_timing(const Probe& probe, VideoInfo& info) {
  // Closer packets are a picture and one that is never shown.
  constexpr double kShortestPicture = 0.0015;
  constexpr double kAgreement = 0.02;
  std::vector<double> durations;
  for (const double time : probe.shown_at) {
    const double start = time - probe.file_start;
    if (!info.starts.empty() && start - info.starts.back() < kShortestPicture) continue;
    if (!info.starts.empty()) durations.push_back(start - info.starts.back());
    info.starts.push_back(start);
  }
  if (durations.empty()) return info.starts.clear();
  durations.push_back(probe.last_duration >= std::ranges::min(durations) ? probe.last_duration : durations.back());
  EvenTimeline even = even_timeline(durations);
  if (even.pictures.size() > durations.size()) info.timeline = std::move(even.pictures);
  if (!info.timeline.empty() || std::abs(even.fps / info.fps - 1) > kAgreement) info.fps = even.fps;
}

}  // namespace

bool is_video_name(std::string_view name) {
  constexpr std::array kExtensions{".mp4", ".m4v", ".mov", ".webm", ".mkv",  ".avi", ".mpg", ".mpeg", ".ogv",
                                   ".wmv", ".flv", ".ts",  ".mts",  ".m2ts", ".mxf", ".3gp", ".y4m"};
  return std::find(kExtensions.begin(), kExtensions.end(), extension_of(name)) != kExtensions.end();
}

bool is_video_or_gif_name(std::string_view name) { return is_video_name(name) || extension_of(name) == ".gif"; }

VideoInfo probe_video(const fs::path& path, const VideoOverrides& video, const ColorOverrides& color) {
  Probe probe = run_probe(path);
  ProbedValues& values = probe.stream;
  VideoInfo info{.path = path, .size = shown_size(values), .decoding = video};
  read_color(values, info);
  info.encoding.apply(color);

  for (const char* key : {"r_frame_rate", "avg_frame_rate"}) {
    if (const double fps = ratio(values[key]); fps > 0 && fps <= 1000) info.fps = fps;
  }
  // An MP4's count includes frames that its edit list trims away, while a cut AVI keeps its true length only in its
  // count.
  const double counted = extension_of(path.string()) == ".avi" ? number(values["nb_frames"]) / info.fps : 0;
  const double seconds = std::max({number(values["duration"]), clock_seconds(values["tag:duration"]), counted});
  // The stream's order of fields, such as "tt", is often wrong where its frames' own flags are right.
  const bool stored_as_fields = values["field_order"].size() == 2;
  info.interlaced = video.fields == VideoFields::kAuto ? stored_as_fields : video.fields != VideoFields::kProgressive;
  // The packets of interlaced video may be frames or fields.
  if (!stored_as_fields && !info.interlaced) read_timing(probe, info);
  if (info.interlaced) info.fps *= 2;
  info.frames = nearest_int(std::min(seconds * info.fps, 1e9));
  return info;
}

}  // namespace fw
