#include "ui/widgets/theme.h"

#include <array>

#include "authoring/io/shipped.h"

namespace fw {
namespace {

void add_font(const char* name, float pixels, const ImWchar* ranges, ImFontConfig config) {
  const std::string_view bytes = font_files().at(name);
  config.FontDataOwnedByAtlas = false;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()), pixels,
                                             &config, ranges);
}

void load_fonts(float pixels) {
  // Latin, Greek, Cyrillic and punctuation.
  static constexpr std::array<ImWchar, 7> kLetters{0x20, 0x17F, 0x370, 0x4FF, 0x2010, 0x2026, 0};
  static constexpr std::array<ImWchar, 3> kIcons{0xF000, 0xF24D, 0};
  ImGui::GetIO().Fonts->Clear();
  for (const char* weight : {"regular", "bold"}) {
    ImFontConfig letters;
    letters.OversampleH = 2;
    add_font(weight, pixels, kLetters.data(), letters);
    ImFontConfig icons;
    icons.MergeMode = true;
    icons.OversampleH = 1;
    icons.PixelSnapH = true;
    icons.GlyphMinAdvanceX = pixels;
    add_font("icons", std::round(pixels * 0.86F), kIcons.data(), icons);
  }
}

void set_colors(ImGuiStyle& style) {
  const auto set = [&](ImU32 value, std::initializer_list<ImGuiCol> slots) {
    for (const ImGuiCol slot : slots) style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(value);
  };
  using namespace color;
  set(kText, {ImGuiCol_Text});
  set(kDim, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  set(kGap, {ImGuiCol_MenuBarBg});
  set(kWell, {ImGuiCol_FrameBg});
  set(kPanel, {ImGuiCol_WindowBg});
  set(kRaised,
      {ImGuiCol_PopupBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
  set(kControl, {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Separator});
  set(kHovered, {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
  set(kFill, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabHovered});
  set(kAccent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_DragDropTarget});
  set(kAccentDim, {ImGuiCol_TextSelectedBg, ImGuiCol_PlotHistogram});
  set(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_ResizeGrip});
  set(IM_COL32(0, 0, 0, 140), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace

void apply_theme(float scale) {
  load_fonts(std::round(kFontPixels * scale));
  ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
  style.WindowPadding = {10, 10};
  style.FramePadding = {7, 3};
  style.ItemSpacing = {6, 5};
  style.ItemInnerSpacing = {3, 4};
  style.ScrollbarSize = 10;
  style.FrameRounding = style.GrabRounding = 4;
  style.WindowRounding = style.PopupRounding = 6;
  style.ChildRounding = 0;
  set_colors(style);
  style.ScaleAllSizes(scale);
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigDragClickToInputText = true;
  io.ConfigInputTextCursorBlink = false;
}

ImFont* bold_font() { return ImGui::GetIO().Fonts->Fonts[1]; }

}  // namespace fw
