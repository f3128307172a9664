#include "core/footage/footage.h"

#include "core/assets/clip.h"
#include "core/base/text.h"
#include "core/media/picture.h"

namespace fw {
namespace {

class VideoFootage : public Footage {
 public:
  explicit VideoFootage(const fs::path& path) : info_(probe_video(path)) {
    size = info_.size;
    fps = info_.fps;
    frames = info_.frames;
  }

  void read(const FrameRequest& request, const std::function<void(Image)>& use) const override {
    VideoReader reader(info_, request);
    while (std::optional<Image> frame = reader.next()) use(std::move(*frame));
  }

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

  void read(const FrameRequest& request, const std::function<void(Image)>& use) const override {
    for (int i = 0; request.first + i * request.stride < frames && (request.count == 0 || i < request.count); ++i) {
      const Image part = crop(fetch_(request.first + i * request.stride), {request.box.x, request.box.y},
                              {request.box.z, request.box.w});
      if (part.size() == request.size) {
        use(part);
      } else {
        use(map_pixels(resize(premultiplied(part), request.size), [](vec4 c) { return to_bytes(unpremultiply(c)); }));
      }
    }
  }

 private:
  std::function<Image(int)> fetch_;
};

std::unique_ptr<Footage> from_memory(std::vector<Image> frames, double fps) {
  const auto count = static_cast<int>(frames.size());
  auto footage = std::make_unique<StillFootage>(count, [frames = std::move(frames)](int i) { return frames[i]; });
  footage->fps = fps;
  return footage;
}

std::unique_ptr<Footage> open_folder(const fs::path& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const std::string name = entry.path().filename().string();
    const bool numbered = name.find_first_of("0123456789") != std::string::npos;
    if (numbered && is_picture_name(name) && !name.starts_with('.')) names.push_back(name);
  }
  if (error) fail("cannot be read: {}", error.message());
  if (names.empty()) fail("the folder holds no picture with a number in its name (PNG, JPEG, BMP or TGA)");
  std::sort(names.begin(), names.end(), natural_less);
  const auto load = [=](int i) {
    return naming(names[i], [&] { return decode_picture(read_file(folder / names[i])); });
  };
  return std::make_unique<StillFootage>(names.size(), [=, size = load(0).size()](int i) {
    Image frame = load(i);
    if (frame.size() != size) {
      fail("{} is {}x{}, but {} is {}x{}", names[i], frame.width, frame.height, names[0], size.x, size.y);
    }
    return frame;
  });
}

std::unique_ptr<Footage> open_sheet(fs::path path, ivec2 grid) {
  const Image sheet = decode_picture(read_file(path));
  ClipInfo info;
  if (grid != ivec2(0)) {
    info.columns = std::max(grid.x, 1);
    info.rows = std::max(grid.y, 1);
  } else if (fs::exists(path.replace_extension(".json"))) {
    info = naming("its sidecar", [&] { return read_sidecar(read_file(path)); });
  }
  grid = {info.columns, info.rows};
  const int count = info.frame_count > 0 ? info.frame_count : grid.x * grid.y;
  check_grid(sheet.size(), grid, count);
  std::vector<Image> frames(count);
  for (int i = 0; i < count; ++i) frames[i] = cut_cell(sheet, grid, i);
  std::unique_ptr<Footage> footage = from_memory(std::move(frames), info.fps);
  footage->is_sheet = true;
  return footage;
}

}  // namespace

std::unique_ptr<Footage> open_footage(const fs::path& path, ivec2 grid) {
  std::error_code error;
  if (!fs::exists(path, error)) fail("there is no such file or folder");
  if (is_picture_name(path.string())) return open_sheet(path, grid);
  if (grid != ivec2(0)) fail("a grid applies only to a sheet, and this is not a PNG, JPEG, BMP or TGA picture");
  if (fs::is_directory(path, error)) return open_folder(path);
  if (fs::file_size(path, error) == 0) fail("the file is empty: it holds no picture");
  if (extension_of(path.string()) != ".gif") return std::make_unique<VideoFootage>(path);
  GifFrames gif = decode_gif(read_file(path));
  return from_memory(std::move(gif.frames), gif.fps);
}

}  // namespace fw
