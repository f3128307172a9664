// The studio's side of the one check before a write: where a command would refuse, it asks.
#pragma once

#include "authoring/io/drafts.h"
#include "ui/document/document.h"
#include "ui/widgets/dialogs.h"

namespace fw {

/// Throws what cannot be written at all. Otherwise calls `write`, at once or when the artist has agreed to replace what
/// is in the way. `chosen` is the file that the browser has already asked about.
void write_after_asking(Dialogs& dialogs, WritePlan plan, const fs::path& chosen,
                        const std::function<void(const WritePlan&)>& write);

/// For one file that is made from the open preset, which it never replaces, nor any of its assets. `then` runs if it
/// was written.
void write_from_preset(Dialogs& dialogs, const Document& document, const fs::path& path, const std::string& bytes,
                       const std::function<void()>& then);

}  // namespace fw
