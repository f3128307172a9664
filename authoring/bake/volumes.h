// A bake of gas as a sequence of VDB files, with a sidecar from which a host can make their material.
#pragma once

#include "authoring/bake/baker.h"
#include "authoring/io/drafts.h"

namespace fw {

/// NAME.vdb.json for NAME_####.vdb.
OutputFile volume_sidecar(const fs::path& path);
bool is_own_volume(const fs::path& file);

void write_volumes(Baker& baker, const fs::path& path, Drafts& drafts, const Progress& progress);

}  // namespace fw
