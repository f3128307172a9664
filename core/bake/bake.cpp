#include "core/bake/bake.h"

#include "core/bake/indexed.h"
#include "core/bake/sheet_builder.h"
#include "core/media/clip_file.h"
#include "core/media/exr_encode.h"
#include "core/media/gif_encode.h"
#include "core/media/movie.h"
#include "core/media/png_encode.h"

namespace fw {
namespace {

Image to_image(const FloatImage& frame, const BakePlan& plan) {
  const AlphaMode alpha = plan.settings.alpha;
  if (plan.transparent() && alpha == AlphaMode::kAdditive)
    return map_pixels(frame, [](vec4 c) { return to_bytes(vec4(vec3(c), 1)); });
  if (plan.settings.pixel_art || plan.kind == BakeKind::kGif) return hardened(frame);
  return alpha == AlphaMode::kStraight ? straightened(frame) : map_pixels(frame, to_bytes);
}

/// Calls `use` with each frame's number.
template <typename Use>
void for_each_frame(const BakePlan& plan, const Progress& progress, Use use) {
  for (int i = 0; i < plan.settings.frames; ++i) {
    const double share = static_cast<double>(i) / plan.settings.frames;
    report(progress, share);
    use(i, stage(progress, share, share));
  }
}

std::vector<Image> all_frames(Take& take, const BakePlan& plan, const Progress& progress) {
  std::vector<Image> frames;
  for_each_frame(plan, progress, [&](int i, const Progress& part) {
    frames.push_back(to_image(take.frame(i, take.output(), part), plan));
  });
  return frames;
}

IndexedFrames indexed(const std::vector<Image>& frames, const BakePlan& plan) {
  const BakeSettings& s = plan.settings;
  return index_frames(frames, !plan.palette.empty() ? plan.palette : pick_colors(frames, s.pixel_art ? s.colors : 255),
                      !s.pixel_art);
}

void write_sheet(Take& take, const BakePlan& plan, const fs::path& path, Drafts& drafts, const Progress& progress) {
  const BakeSettings& s = plan.settings;
  ClipInfo info = take.info();
  info.columns = s.grid.x;
  info.rows = s.grid.y;
  const double drawn = s.emission ? 0.45 : 0.85;
  const std::vector<Image> frames = all_frames(take, plan, stage(progress, 0, drawn));
  const Image sheet = join_cells(frames, s.grid);
  if (s.pixel_art) {
    const IndexedFrames art = indexed({sheet}, plan);
    drafts.write(path, encode_png(art.frames[0], art.colors));
  } else {
    drafts.write(path, encode_png(sheet));
  }

  const auto add_beside = [&](const char* extension, const std::string& bytes) {
    const fs::path beside = fs::path(path).replace_extension(extension);
    drafts.write(beside, bytes);
    return beside.filename().string();
  };
  if (s.emission) {
    std::vector<Image> emitted;
    for_each_frame(plan, stage(progress, drawn, 0.85), [&](int i, const Progress& part) {
      emitted.push_back(map_pixels(take.frame(i, Output::kEmitted, part), to_bytes));
    });
    info.emission_image = add_beside(".emission.png", encode_png(join_cells(emitted, s.grid)));
  }
  if (s.motion_vectors) {
    info.motion_green_up = s.motion_green_up;
    const FloatImage motion = motion_sheet(frames, info, glm::max(s.size / 4, 4), stage(progress, 0.85, 1));
    info.motion_image = add_beside(
        ".motion.png", s.motion_16_bit ? encode_png_16(motion_words(motion)) : encode_png(motion_bytes(motion)));
  }
  add_beside(".json", write_sidecar(info, path.filename().string(), sheet.size()));
}

/// Hands over each frame without keeping them all, unless the plan needs that.
void stream_frames(Take& take, const BakePlan& plan, const Progress& progress,
                   const std::function<void(int, const Image&)>& use) {
  if (!plan.holds_frames()) {
    return for_each_frame(plan, progress, [&](int i, const Progress& part) {
      use(i, to_image(take.frame(i, take.output(), part), plan));
    });
  }
  int index = 0;
  for (const Image& frame : finished_frames(take, plan, progress)) use(index++, frame);
}

}  // namespace

void check_bake_path(const fs::path& path, BakeKind kind) {
  if (kind == BakeKind::kSheet) check_clip_path(path);
  if (!fs::is_directory(fs::absolute(path).parent_path())) fail("{}: its folder does not exist", path.string());
}

std::vector<Image> finished_frames(Take& take, const BakePlan& plan, const Progress& progress) {
  std::vector<Image> frames = all_frames(take, plan, progress);
  if (!plan.settings.pixel_art && plan.kind != BakeKind::kGif) return frames;
  const IndexedFrames art = indexed(frames, plan);
  for (size_t i = 0; i < frames.size(); ++i)
    frames[i] = map_pixels(art.frames[i], [&](uint8_t index) { return art.colors[index]; });
  return frames;
}

void write_bake(Take& take, const BakePlan& plan, const fs::path& path, Drafts& drafts, const Progress& progress) {
  const BakeSettings& s = plan.settings;
  if (plan.kind == BakeKind::kSheet) {
    write_sheet(take, plan, path, drafts, progress);
  } else if (plan.kind == BakeKind::kGif) {
    const IndexedFrames art = indexed(all_frames(take, plan, progress), plan);
    drafts.write(path, encode_gif(art.frames, art.colors, s.fps, s.loop));
  } else if (plan.kind == BakeKind::kExrSequence) {
    for_each_frame(plan, progress, [&](int i, const Progress& part) {
      drafts.write(numbered(path, i), encode_exr(take.frame(i, Output::kLight, part)));
    });
  } else if (plan.kind == BakeKind::kPngSequence) {
    stream_frames(take, plan, progress,
                  [&](int i, const Image& frame) { drafts.write(numbered(path, i), encode_png(frame)); });
  } else {
    const MovieFormat format = plan.kind == BakeKind::kMp4    ? MovieFormat::kMp4
                               : plan.kind == BakeKind::kWebm ? MovieFormat::kWebm
                                                              : MovieFormat::kApng;
    MovieWriter movie(drafts.reserve(path), format, s.size, s.fps, s.loop);
    stream_frames(take, plan, progress, [&](int /*unused*/, const Image& frame) { movie.add(frame); });
    movie.finish();
  }
}

}  // namespace fw
