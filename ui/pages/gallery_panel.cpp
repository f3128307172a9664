// The shipped presets, as thumbnails.
#include "authoring/io/shipped.h"
#include "core/assets/png_decode.h"
#include "ui/actions/file_actions.h"
#include "ui/registry/panel.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/picture.h"

namespace fw {
namespace {

class GalleryPanel : public Panel {
 public:
  explicit GalleryPanel(FileActions& files) : files_(files) { list_items(); }

  void draw() override;

 private:
  struct Item {
    std::string name;
    std::string title;
    std::string description;
    Picture thumbnail;
  };

  void list_items();

  FileActions& files_;

  std::vector<Item> items_;
};

void GalleryPanel::list_items() {
  std::vector<std::string> names = shipped_names(kGallery);
  // The campfire leads, and its variants come last.
  const auto rank = [](const std::string& name) { return name == "campfire" ? 0 : name.starts_with("extra-") ? 2 : 1; };
  std::ranges::stable_sort(names, {}, rank);
  for (const std::string& name : names) {
    const Preset preset = gallery_preset(name);
    items_.push_back({name, preset.name, preset.description, {}});
    if (const auto png = find_shipped(kThumbnails, name))
      items_.back().thumbnail.set(decode_png(*png), gl::Sampling::kMipmaps);
  }
}

void GalleryPanel::draw() {
  heading("Gallery");
  ImGui::BeginChild("thumbnails");
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float room = remaining_room().size().x + gap;
  const auto columns = static_cast<size_t>(std::max(room / em(6.8F), 1.0F));
  const float width = std::max(std::floor(room / static_cast<float>(columns) - gap), 4.0F);
  const float height = std::round(width * 0.75F);
  for (size_t i = 0; i < items_.size(); ++i) {
    const Item& item = items_[i];
    if (i % columns != 0) ImGui::SameLine();
    if (ImGui::InvisibleButton(item.name.c_str(), {width, height + em(1.3F)})) files_.open_gallery_preset(item.name);
    landmark("gallery " + item.name);
    tooltip(item.description);
    const Box box{last_item().low, last_item().low + vec2(width, height)};
    const bool current = files_.gallery_name() == item.name;
    if (!item.thumbnail.empty()) item.thumbnail.draw(box, em(0.3F));
    if (current || ImGui::IsItemHovered()) {
      ImGui::GetWindowDrawList()->AddRect(im(box.low), im(box.high), current ? color::kAccent : color::kDim, em(0.3F),
                                          0, em(0.09F));
    }
    draw_text_in({box.at({0, 1}), last_item().high}, 0.5F, current ? color::kText : color::kLabel, item.title);
  }
  ImGui::EndChild();
}

const bool kGalleryRegistered = register_panel<GalleryPanel>({"Gallery", ICON_PICTURE, "", Place::kBottomLeft});

}  // namespace
}  // namespace fw
