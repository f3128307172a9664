// A preset with its assets inside.
#pragma once

#include "authoring/export/clip_limit.h"
#include "authoring/presets/documents.h"

namespace fw {

/// The files on disk that a pack of the preset would take in. Its asset names must be absolute.
std::vector<fs::path> files_to_pack(const Preset& preset);
/// Those of them that do not lie in or below `folder`, once links are followed.
std::vector<fs::path> files_outside(const std::vector<fs::path>& files, const fs::path& folder);
/// For a pack that the artist did not name, so that an edit of it is noticed.
std::string with_checksum(const std::string& pack);

/// True for a preset that carries its assets, unless its checksum says that it was edited.
bool is_unedited_pack(const fs::path& path);

/// The pack's text. A video becomes a clip, and no folder's name is kept.
std::string write_pack(Preset preset, Warnings& warnings, const Progress& progress, ClipLimit limit = {});

}  // namespace fw
