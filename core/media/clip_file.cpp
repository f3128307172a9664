#include "core/media/clip_file.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/media/png_encode.h"

namespace fw {
namespace {

fs::path sibling(fs::path path, const char* extension) { return path.replace_extension(extension); }

}  // namespace

void check_clip_path(const fs::path& path, const fs::path& source) {
  std::error_code absent;
  if (fs::equivalent(path, source, absent))
    fail("{}: the clip would replace its own source; choose another name", path.string());
  if (extension_of(path.string()) != ".png") fail("{}: a clip's name must end in .png", path.string());
  if (!fs::is_directory(fs::absolute(path).parent_path())) fail("{}: its folder does not exist", path.string());
  const fs::path sidecar = sibling(path, ".json");
  if (fs::exists(sidecar) &&
      naming(sidecar.string(), [&] { return read_file(sidecar); }).find("\"meta\"") == std::string::npos) {
    fail("{}: the clip's sidecar would replace this file, which is not one; choose another name", sidecar.string());
  }
}

void save_clip(const Sheet& sheet, const fs::path& path) {
  check_clip_path(path);
  ClipInfo info = sheet.info;
  Drafts drafts;
  drafts.write(path, encode_png(sheet.image));
  if (!sheet.motion.empty()) {
    drafts.write(sibling(path, ".motion.png"), encode_png(sheet.motion));
    info.motion_image = sibling(path, ".motion.png").filename().string();
  }
  drafts.write(sibling(path, ".json"), write_sidecar(info, path.filename().string(), sheet.image.size()));
  drafts.move_in();
}

}  // namespace fw
