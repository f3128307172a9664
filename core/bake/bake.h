// From a take to files: a sheet, a sequence or a movie.
#pragma once

#include "core/bake/take.h"

namespace fw {

/// Refuses, before any work is done, a place where the bake cannot go.
void check_bake_path(const fs::path& path, BakeKind kind);
/// The frames as the file will hold them, with the alpha that the plan asks for.
std::vector<Image> finished_frames(Take& take, const BakePlan& plan, const Progress& progress);
/// Adds the bake's files to `drafts`.
void write_bake(Take& take, const BakePlan& plan, const fs::path& path, Drafts& drafts, const Progress& progress);

}  // namespace fw
