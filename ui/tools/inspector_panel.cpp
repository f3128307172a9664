// The parameters of the selected layer, or of the scene.
#include <utility>

#include "authoring/presets/filmed_shot.h"
#include "core/effect/timing.h"
#include "ui/actions/asset_actions.h"
#include "ui/document/collider_edits.h"
#include "ui/document/document.h"
#include "ui/document/map_rescale.h"
#include "ui/document/player.h"
#include "ui/document/selection.h"
#include "ui/document/shape_edits.h"
#include "ui/document/shown_rows.h"
#include "ui/document/starters.h"
#include "ui/document/style_edits.h"
#include "ui/document/track_edits.h"
#include "ui/registry/navigation.h"
#include "ui/registry/panel.h"
#include "ui/tools/big_controls.h"
#include "ui/tools/gas_tools.h"
#include "ui/tools/named_control_rows.h"
#include "ui/widgets/basics.h"

namespace fw {
namespace {

class InspectorPanel : public Panel {
 public:
  InspectorPanel(Document& document, Selection& selection, Player& player, AssetActions& assets, Navigation& navigation,
                 Dialogs& dialogs)
      : document_(document),
        selection_(selection),
        player_(player),
        assets_(assets),
        navigation_(navigation),
        gas_(document, selection, player, dialogs) {}

  void draw() override;
  void update() override;
  bool busy() const override { return gas_.busy(); }
  void list_commands(Commands& commands) override;

 private:
  void draw_next_steps();
  void draw_notices();
  void draw_layer_form(const std::string& search);
  void draw_form(const std::string& search);
  void toggle_key(const Param& param);
  FormHooks hooks();
  Document& document_;
  const Selection& selection_;
  Player& player_;
  AssetActions& assets_;
  Navigation& navigation_;
  GasTools gas_;
  MapRescaler rescaler_;

  Preset opened_;
  int64_t generation_ = -1;
  bool focus_search_ = false;
  bool rewinds_ = false;
};

void InspectorPanel::update() {
  gas_.update();
  if (std::exchange(generation_, document_.generation()) == document_.generation()) return;
  opened_ = document_.preset;
  navigation_.parameter_search.clear();
}

void InspectorPanel::draw_next_steps() {
  paragraph(document_.preset.description);
  ImGui::Spacing();
  const float width = remaining_room().size().x;
  if (primary_button(ICON_EXPORT "  Export this fire", width)) navigation_.page = "Export";
  if (button(ICON_SLIDERS "  Tune its layers", "Opens the Effect page, with every parameter.", width))
    navigation_.page = kEffectPage;
}

void InspectorPanel::draw_notices() {
  const Effect& effect = player_.effect();
  const std::string prefix = selection_.layer() != nullptr ? fmt::format("/layers/{}/", *selection_.index)
                             : selection_.collider() != nullptr
                                 ? fmt::format("/colliders/{}/", *selection_.collider_index)
                                 : "/backdrop/";
  for (const std::string& problem : effect.problems()) {
    if (problem.starts_with(prefix) && !player_.assets().loading())
      paragraph(ICON_WARNING "  " + problem.substr(prefix.size()), color::kDanger);
  }
  if (selection_.layer() == nullptr && selection_.collider() == nullptr) {
    for (const std::string& note : loop_notes(effect)) paragraph(note);
  }
  const Emitter* running = selection_.running_emitter(player_);
  if (running != nullptr && running->settings().shape_from.empty() && running->spreads() &&
      !running->front()->reaches_all())
    paragraph(
        "Some parts touch nothing that burns. Light them too (L), or let the fire leap gaps, under Spreading fire.");
}

/// Far past the timeline's end, a first keyframe goes to the start.
void InspectorPanel::toggle_key(const Param& param) {
  const std::string row = selection_.whole_key(param);
  const Clock clock = player_.effect().clock();
  const Track* track = find_track(selection_.tracks(), row);
  player_.set_playing(false);
  navigation_.tool = "Timeline";
  if (const std::optional<size_t> index = track != nullptr ? key_at(*track, player_.seconds(), clock) : std::nullopt)
    return remove_key(selection_.tracks(), row, *index);
  rewinds_ = player_.seconds() > std::min<double>(timeline_span(document_.preset), kLatestKeyframe);
  if (!rewinds_ || track == nullptr)
    put_key(selection_.tracks(), row,
            {rewinds_ ? clock.seconds(clock.steps(document_.preset.warm_up)) : player_.seconds(), key_value(param)},
            clock);
}

FormHooks InspectorPanel::hooks() {
  FormHooks hooks = assets_.form_hooks();
  hooks.key_mark = [this](const Param& param) {
    const Track* track = find_track(selection_.tracks(), selection_.whole_key(param));
    return track == nullptr                                              ? KeyMark::kNoTrack
           : key_at(*track, player_.seconds(), player_.effect().clock()) ? KeyMark::kOnKey
                                                                         : KeyMark::kBetweenKeys;
  };
  hooks.steps_per_second = document_.preset.steps_per_second;
  if (selection_.collider() == nullptr) {
    hooks.menu = [this](const Param& param) {
      offer_named_control(document_.preset, selection_.layer() != nullptr ? selection_.layer()->name : "", param);
    };
  }
  hooks.toggle_key = [this](const Param& param) { toggle_key(param); };
  hooks.remove_track = [this](const Param& param) { remove_track(selection_.tracks(), selection_.whole_key(param)); };
  return hooks;
}

void InspectorPanel::draw_layer_form(const std::string& search) {
  Layer defaults = default_layer_like(*selection_.layer());
  const SpriteSettings* sprites = selection_.sprites();
  EmitterSettings* emitter = selection_.emitter();
  const EmitterSettings before = emitter != nullptr ? *emitter : EmitterSettings();
  const Trigger trigger = sprites != nullptr ? sprites->spawn.from.on : Trigger::kDeath;
  const bool was_drawn = sprites != nullptr && sprites->look.drawn.is_on();
  BodySettings* body = selection_.layer()->body();
  const bool was_charcoal = body != nullptr && body->charcoal;
  const Table table = shown_rows(*selection_.layer(), document_.preset.scene.style);
  const std::optional<Layer> map_before =
      selection_.layer()->map() != nullptr ? std::optional(*selection_.layer()) : std::nullopt;
  param_form(table, describe(defaults), hooks(), search, sprites != nullptr ? 1 : emitter != nullptr ? 2 : 3);
  if (sprites != nullptr && sprites->look.drawn.is_on() && !was_drawn)
    suit_layer_to_drawn_shape(*selection_.sprites(), document_.preset.steps_per_second);
  if (map_before) rescaler_.follow(*selection_.layer(), *map_before);
  if (body != nullptr && body->charcoal && !was_charcoal) body->draw = BodyStyle::kSolid;
  if (emitter != nullptr) spread_lettering(document_.preset, *selection_.index, before);
  if (sprites != nullptr && sprites->spawn.from.on != trigger) let_parent_collide(document_.preset, *selection_.index);
  // The same key names a mesh or a picture, and neither serves as the other.
  if (emitter == nullptr || emitter->shape == before.shape) return;
  std::string& file = emitter->file;
  if (emitter->shape == EmitterShape::kMesh && (file.empty() || file == "builtin:glow")) file = "builtin:logs";
  if (emitter->shape == EmitterShape::kImage && (file.empty() || file.starts_with(kBuiltinPrefix)))
    file = "builtin:glow";
}

void InspectorPanel::draw_form(const std::string& search) {
  const PosedEdit posed(document_.preset, selection_.layer() != nullptr ? selection_.index : std::nullopt,
                        player_.seconds(), [this] { player_.set_playing(false); });
  if (selection_.layer() != nullptr) return draw_layer_form(search);
  if (ColliderSettings* collider = selection_.collider()) {
    ColliderSettings defaults;
    param_form(describe(*collider), describe(defaults), hooks(), search);
    if (collider->shape == ColliderShape::kMesh && collider->file.empty()) collider->file = "builtin:knot";
    return;
  }
  Preset defaults;
  defaults.scene = scene_defaults(document_.preset.scene.blend_space);
  SceneSettings& scene = document_.preset.scene;
  const BackdropKind backdrop = scene.backdrop.kind;
  const bool was_styled = scene.style.is_on();
  const float warm_up = document_.preset.warm_up;
  param_form(describe(document_.preset), describe(defaults), hooks(), search, 6);
  if (scene.style.is_on() && !was_styled) suit_style_to_layers(document_.preset);
  keep_camera_in_step(document_.preset, warm_up);
  // A sky without light would be black.
  if (scene.backdrop.kind == BackdropKind::kSky && backdrop != BackdropKind::kSky && scene.sky.strength == 0)
    document_.daylight.make_day(document_.preset, player_.effect());
}

void InspectorPanel::draw() {
  std::string& search = navigation_.parameter_search;
  draw_big_controls(document_.preset);
  draw_named_controls(document_.preset, opened_, {.steps_per_second = document_.preset.steps_per_second});
  if (navigation_.on_gallery()) return draw_next_steps();
  heading(selection_.layer() != nullptr      ? selection_.layer()->name
          : selection_.collider() != nullptr ? collider_title(document_.preset, *selection_.collider_index)
                                             : "Scene");
  if (const SpriteLayer* running = selection_.running<SpriteLayer>(player_)) {
    const SpriteSystem& system = running->system;
    const bool full = system.live() > 1 && system.live() == static_cast<size_t>(system.settings().capacity);
    const std::string count = fmt::format("{} alive{}", system.live(), full ? ", pool full" : "");
    align_right(ImGui::CalcTextSize(count.c_str()).x);
    text(count, full ? color::kAccent : color::kDim);
    if (full) tooltip("New sprites replace the oldest. Raise Capacity, under Births and timing, to let them live on.");
  }
  gas_.draw();
  if (std::exchange(focus_search_, false)) ImGui::SetKeyboardFocusHere();
  search_field("search", "Search parameters (Ctrl+F)", search);
  draw_notices();
  ImGui::BeginChild(selection_.layer() != nullptr      ? selection_.layer()->type_name()
                    : selection_.collider() != nullptr ? "collider"
                                                       : "scene");
  draw_form(search);
  if (std::exchange(rewinds_, false)) player_.seek(0);
  ImGui::EndChild();
}

void InspectorPanel::list_commands(Commands& commands) {
  gas_.list_commands(commands);
  commands.section({"Edit", 50});
  commands.add("Search parameters", ICON_SEARCH, "Ctrl+F", [this] { focus_search_ = true; })
      .when(navigation_.on_effect());
}

const bool kInspectorRegistered = register_panel<InspectorPanel>({"Inspector", ICON_SLIDERS, "", Place::kInspector});

}  // namespace
}  // namespace fw
