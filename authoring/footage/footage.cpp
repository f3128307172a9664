#include "authoring/footage/footage.h"

#include "authoring/clips/clip_file.h"
#include "authoring/images/picture.h"
#include "authoring/io/frame_pattern.h"
#include "core/assets/even_timeline.h"
#include "core/assets/sequence.h"
#include "core/base/text.h"

namespace fw {
namespace {

class VideoFootage : public Footage {
 public:
  VideoFootage(const fs::path& path, const FootageSettings& settings)
      : info_(probe_video(path, settings.video, settings.color)) {
    size = info_.size;
    fps = info_.fps;
    frames = info_.frames;
    is_video = true;
    files = {path};
    if (info_.interlaced)
      notes.push_back(fmt::format("it is interlaced, so each field is a frame, at {:.4g} fps", fps));
    if (!info_.timeline.empty())
      notes.push_back(fmt::format("its frames differ in length, so the long ones are repeated, at {:.4g} fps", fps));
    if (info_.encoding.high_range()) info_.encoding.peak = peak_light(info_);
    if (!info_.has_alpha || settings.color.alpha != AlphaKind::kAuto || !looks_premultiplied(info_)) return;
    info_.encoding.premultiplied = true;
    notes.emplace_back(
        "its alpha looks premultiplied, and is taken so; if it is straight, say so (--alpha straight, or Alpha under "
        "Read as)");
  }

  bool high_range() const { return info_.encoding.high_range(); }
  std::unique_ptr<FrameReader> reader(const FrameRequest& request) const override { return read_video(info_, request); }

 private:
  VideoInfo info_;
};

/// Frames that can be fetched in any order.
class StillFootage : public Footage {
 public:
  StillFootage(int count, std::function<Image(int)> fetch) : fetch_(std::move(fetch)) {
    frames = count;
    size = fetch_(0).size();
  }

  std::unique_ptr<FrameReader> reader(const FrameRequest& request) const override {
    return std::make_unique<Reader>(*this, request);
  }

 private:
  class Reader : public FrameReader {
   public:
    Reader(const StillFootage& footage, const FrameRequest& request) : footage_(footage), request_(request) {}

    std::optional<Image> next() override {
      const int frame = request_.first + delivered_ * request_.stride;
      if (frame >= footage_.frames || (request_.count > 0 && delivered_ == request_.count)) return std::nullopt;
      ++delivered_;
      return resized(crop(footage_.fetch_(frame), ivec2(request_.box), {request_.box.z, request_.box.w}),
                     request_.size);
    }

   private:
    const StillFootage& footage_;
    FrameRequest request_;
    int delivered_ = 0;
  };

  std::function<Image(int)> fetch_;
};

std::unique_ptr<Footage> open_frames(const std::vector<fs::path>& files, const ColorOverrides& color) {
  const auto name = [](const fs::path& file) { return file.filename().string(); };
  const auto load = [=](const fs::path& file) {
    return naming(name(file), [&] { return decode_picture(read_file(file), color); });
  };
  auto footage = std::make_unique<StillFootage>(files.size(), [=, size = load(files[0]).size()](int i) {
    Image frame = load(files[i]);
    if (frame.size() != size)
      fail("{} is {}x{}, but {} is {}x{}", name(files[i]), frame.width, frame.height, name(files[0]), size.x, size.y);
    return frame;
  });
  footage->files = files;
  footage->notes = picture_notes(read_file(files[0]));
  return footage;
}

std::unique_ptr<Footage> open_sequence(const fs::path& folder, const std::vector<std::string>& names,
                                       const ColorOverrides& color) {
  const Sequence sequence = find_sequence(names);
  if (sequence.members.empty()) fail("there is no picture with a number in its name ({})", kPictureFormats);
  std::vector<fs::path> files(sequence.members.size());
  std::ranges::transform(sequence.members, files.begin(), [&](size_t index) { return folder / names[index]; });
  std::unique_ptr<Footage> footage = open_frames(files, color);
  footage->notes.insert(footage->notes.end(), sequence.notes.begin(), sequence.notes.end());
  return footage;
}

std::unique_ptr<Footage> open_folder(const fs::path& folder, const ColorOverrides& color) {
  std::vector<std::string> names;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const std::string name = entry.path().filename().string();
    if (is_picture_name(name) && !name.starts_with('.') && !fs::is_directory(entry.path())) names.push_back(name);
  }
  if (error) fail("cannot be read: {}", error.message());
  std::ranges::sort(names, natural_less);
  return open_sequence(folder, names, color);
}

std::unique_ptr<Footage> open_pattern(const FramePattern& pattern, const ColorOverrides& color) {
  std::vector<std::string> names;
  for (const int number : pattern.on_disk()) names.push_back(pattern.frame(number).filename().string());
  return open_sequence(pattern.frame(0).parent_path(), names, color);
}

std::unique_ptr<Footage> open_animation(const fs::path& path, std::string_view bytes, const ColorOverrides& color) {
  Animation animation = decode_animation(bytes, color);
  const EvenTimeline timeline = even_timeline(animation.seconds);
  auto footage = std::make_unique<StillFootage>(
      timeline.pictures.size(),
      [timeline, pictures = std::move(animation.pictures)](int i) { return pictures[timeline.pictures[i]]; });
  footage->fps = timeline.fps;
  footage->files = {path};
  return footage;
}

/// Cells that are not whole pixels are usually a sign of gaps between them.
Warnings notes_on_grid(ivec2 size, const SheetGrid& grid) {
  constexpr int kWidestGap = 32;
  const ivec2 cells = glm::max(grid.cells, 1);
  if (grid.margin > 0 || grid.spacing > 0 || size % cells == ivec2(0)) return {};
  std::vector<std::string> fitting;
  for (int gap = 1; gap <= kWidestGap; gap *= 2) {
    if ((size + gap) % cells == ivec2(0)) fitting.push_back(fmt::format("--spacing {}", gap));
    if ((size - gap) % cells == ivec2(0)) fitting.push_back(fmt::format("--margin {0} --spacing {0}", gap));
  }
  return {fmt::format(
      "{}x{} pixels are not {}x{} whole cells; if there are gaps between them, give the margin and the spacing{}",
      size.x, size.y, cells.x, cells.y, fitting.empty() ? "" : fmt::format(" ({})", join(fitting, ", or ")))};
}

std::unique_ptr<Footage> open_sheet(const fs::path& path, std::string_view bytes,
                                    const std::optional<fs::path>& sidecar, const FootageSettings& settings) {
  const SheetLayout layout(sidecar ? std::optional(read_file(*sidecar)) : std::nullopt, settings.grid);
  ColorOverrides color = settings.color;
  if (color.alpha == AlphaKind::kAuto && layout.info().alpha == AlphaMode::kPremultiplied)
    color.alpha = AlphaKind::kPremultiplied;
  Image picture = decode_picture(bytes, color);
  const Warnings notes = layout.atlas() ? layout.atlas()->notes : notes_on_grid(picture.size(), settings.grid);
  Sheet sheet = layout.arrange(std::move(picture));
  const ivec2 grid(sheet.info.columns, sheet.info.rows);
  const int count = sheet.info.frame_count > 0 ? sheet.info.frame_count : grid.x * grid.y;
  check_grid(sheet.image.size(), grid, count);
  auto footage = std::make_unique<StillFootage>(
      count, [grid, image = std::move(sheet.image)](int i) { return cut_cell(image, grid, i); });
  footage->fps = sheet.info.fps;
  footage->is_sheet = true;
  footage->files = sheet_files(path);
  if (sidecar) footage->files.push_back(*sidecar);
  footage->notes = picture_notes(bytes);
  footage->notes.insert(footage->notes.end(), notes.begin(), notes.end());
  return footage;
}

std::unique_ptr<Footage> open_picture(const fs::path& path, const FootageSettings& settings) {
  const std::string bytes = read_file(path);
  const int pictures = count_pictures(bytes);
  const bool gif = extension_of(path.string()) == ".gif";
  if (!gif && (pictures < 2 || settings.grid.cells != ivec2(0)))
    return open_sheet(path, bytes, find_sidecar(path), settings);
  const ivec2 size = picture_size(bytes);
  if (gif && int64_t{pictures} * size.x * size.y > kMaxAnimationPixels)
    return std::make_unique<VideoFootage>(path, settings);
  return open_animation(path, bytes, settings.color);
}

std::unique_ptr<Footage> open_source(const fs::path& path, const FootageSettings& settings) {
  std::error_code error;
  const std::string name = path.string();
  const std::optional<FramePattern> pattern = fs::exists(path, error) ? std::nullopt : FramePattern::in(path);
  if (!fs::exists(path, error) && !pattern) fail("there is no such file or folder");
  if (is_file(path) && fs::file_size(path, error) == 0) fail("the file is empty: it holds no picture");
  if (is_file(path) && extension_of(name) == ".json")
    return open_sheet(sheet_of(path), read_file(sheet_of(path)), path, settings);
  const bool one_picture = is_file(path) && is_picture_name(name);
  if (!one_picture && settings.grid != SheetGrid()) fail("a grid applies only to a sheet, and this is not one picture");
  if (settings.grid.cells == ivec2(0) && settings.grid != SheetGrid())
    fail("a margin and a spacing need the sheet's grid");
  if (pattern) return open_pattern(*pattern, settings.color);
  if (fs::is_directory(path, error)) return open_folder(path, settings.color);
  if (one_picture || extension_of(name) == ".gif") return open_picture(path, settings);
  return std::make_unique<VideoFootage>(path, settings);
}

}  // namespace

void Footage::read(const FrameRequest& request, const std::function<void(Image)>& use) const {
  const std::unique_ptr<FrameReader> frames_of = reader(request);
  while (std::optional<Image> frame = frames_of->next()) use(std::move(*frame));
}

std::unique_ptr<Footage> open_footage(const fs::path& path, const FootageSettings& settings) {
  std::unique_ptr<Footage> footage = open_source(path, settings);
  const auto* video = dynamic_cast<const VideoFootage*>(footage.get());
  const bool said_so = settings.color.transfer == Transfer::kHlg || settings.color.transfer == Transfer::kPq;
  if (video != nullptr ? !video->high_range() : !said_so && extension_of(footage->files.at(0).string()) != ".exr")
    return footage;
  footage->open_light = [path, coded = settings](float peak) mutable {
    coded.color.coded_peak = peak;
    return open_source(path, coded);
  };
  return footage;
}

bool is_moving_picture(const fs::path& path) {
  const std::string extension = extension_of(path.string());
  const bool may_move = extension == ".png" || extension == ".apng" || extension == ".webp";
  return is_file(path) && (is_video_or_gif_name(extension) || (may_move && count_pictures(read_file(path)) > 1));
}

}  // namespace fw
