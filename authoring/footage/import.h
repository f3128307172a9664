// Carries out an import plan.
#pragma once

#include "authoring/clips/clip_file.h"
#include "authoring/footage/import_plan.h"
#include "core/assets/clip.h"

namespace fw {

/// The sheets that the clip may have beside the first.
SheetPasses passes_of(const Footage& footage, const ImportSettings& settings);

/// The clip's frames, made quickly from the survey's small ones.
std::vector<Image> preview_import(const Survey& survey, const ImportPlan& plan);

/// Reads the chosen frames again, at full quality.
Sheet finish_import(const Footage& footage, const ImportPlan& plan, bool motion_vectors, const Progress& progress);

/// The whole job.
Sheet import_clip(const Footage& footage, const ImportSettings& settings, Warnings& warnings,
                  const Progress& progress = {});
/// The same from its path. Errors start with the source's name.
Sheet import_clip(const fs::path& source, const ImportSettings& settings, Warnings& warnings,
                  const Progress& progress = {});

}  // namespace fw
