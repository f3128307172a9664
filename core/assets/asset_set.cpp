#include "core/assets/asset_set.h"

#include <algorithm>

namespace fw {

const LoadedAsset& AssetSet::loaded(const AssetRequest& request) const {
  if (request.name.empty()) fail("no file is chosen");
  const auto found = entries_.find(request);
  if (found == entries_.end()) fail("{}: it is not loaded yet", request.title());
  if (!found->second.error.empty()) throw Error(found->second.error);
  return found->second;
}

AssetRequests AssetSet::missing(AssetRequests requests, const Pack& pack) const {
  std::erase_if(requests, [&](const AssetRequest& request) {
    return entries_.contains(request) && entries_.at(request).pack == pack;
  });
  return requests;
}

bool AssetSet::holds(const AssetRequests& requests) const {
  return std::all_of(requests.begin(), requests.end(),
                     [&](const AssetRequest& request) { return entries_.contains(request); });
}

AssetSet AssetSet::only(const AssetRequests& requests) const {
  Entries kept;
  for (const AssetRequest& request : requests) {
    if (const auto found = entries_.find(request); found != entries_.end()) kept.insert(*found);
  }
  return AssetSet(std::move(kept));
}

AssetSet AssetSet::without(const std::function<bool(const std::string&)>& is_stale) const {
  Entries kept = entries_;
  std::erase_if(kept, [&](const auto& entry) {
    return std::any_of(entry.second.sources.begin(), entry.second.sources.end(), is_stale);
  });
  return AssetSet(std::move(kept));
}

AssetSet AssetSet::with(const AssetSet& newer) const {
  Entries both = newer.entries_;
  both.insert(entries_.begin(), entries_.end());
  return AssetSet(std::move(both));
}

AssetSet AssetSet::giving_up(const AssetRequests& requests, const Pack& pack, const std::string& why) const {
  Entries all = entries_;
  for (const AssetRequest& request : missing(requests, pack)) {
    all[request] = {.error = fmt::format("{}: {}", request.title(), why), .pack = pack, .sources = {request.name}};
  }
  return AssetSet(std::move(all));
}

}  // namespace fw
