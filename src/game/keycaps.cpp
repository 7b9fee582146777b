#include "keycaps.hpp"

#include <greenroom/input/prompt.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace gr::detail {
namespace {

using Symbol = Keycap::Symbol;

constexpr Color green = rgb(0x6fdc8c);
constexpr Color red = rgb(0xff7b7b);
constexpr Color blue = rgb(0x7fb8ff);
constexpr Color yellow = rgb(0xffd647);
constexpr Color pink = rgb(0xff9ecb);
constexpr Color grey = rgb(0xc3c9d6);

/// These go by PadStyle, and then south, east, west and north.
constexpr std::array pad_names{"xbox", "playstation", "nintendo"};
constexpr std::array face_colors{std::array{green, red, blue, yellow}, std::array{blue, red, pink, green},
                                 std::array{grey, grey, grey, grey}};
constexpr std::array playstation_symbols{Symbol::cross, Symbol::circle, Symbol::square, Symbol::triangle};

/// The sticks' directions, from `Pad::stick_left` on.
constexpr std::array stick_labels{"L←", "L→", "L↑", "L↓", "R←", "R→", "R↑", "R↓"};

Symbol arrow_on(Control control) {
    if (control == Key::left || control == Pad::left) return Symbol::left;
    if (control == Key::right || control == Pad::right) return Symbol::right;
    if (control == Key::up || control == Pad::up) return Symbol::up;
    if (control == Key::down || control == Pad::down) return Symbol::down;
    return Symbol::none;
}

Keycap pad_button(Control control, PadStyle style) {
    Keycap cap{.shape = Keycap::Shape::round,
               .symbol = arrow_on(control),
               .label = label_of(control, style),
               .face = grey,
               .ink = white,
               .icon = format("{}/{}", name_of(control), pad_names.at(std::to_underlying(style)))};
    if (control.code < playstation_symbols.size()) {
        cap.face = face_colors.at(std::to_underlying(style)).at(control.code);
        cap.ink = mix(cap.face, white, 0.4F);
        if (style == PadStyle::playstation) cap.symbol = playstation_symbols.at(control.code);
    }
    if (const std::size_t stick = control.code - std::to_underlying(Pad::stick_left); stick < stick_labels.size())
        cap.label = stick_labels.at(stick);
    return cap;
}

Keycap key(Control control, const Strings& strings) {
    constexpr std::size_t longest_legend = 3;
    Keycap cap{.symbol = arrow_on(control),
               .label = control == Key::escape ? "Esc" : label_of(control),
               .icon = name_of(control)};
    // "Q", "F12" and "Tab" are the same on the keyboards of every language.
    if (cap.label.size() > longest_legend) cap.label = strings.translate(cap.label).words;
    return cap;
}

} // namespace

const Keycap& Keycaps::operator()(std::string_view action) {
    const Action* named = nullptr;
    for (const std::span<const Action> list : {std::span<const Action>(menu::all), actions_})
        if (const auto found = std::ranges::find(list, action, &Action::name); found != list.end()) named = &*found;
    if (named == nullptr) return unknown_;
    const std::optional<Control> control = control_in_hand(*devices_, *named);
    if (!control) return unbound_;

    if (language_ != strings_->language()) {
        language_ = strings_->language();
        made_.clear();
    }
    const PadStyle style = devices_->pad_style();
    const auto [entry, is_new] = made_.try_emplace({control->device, control->code, style});
    if (is_new) entry->second = control->device == Device::pad ? pad_button(*control, style) : key(*control, *strings_);
    return entry->second;
}

} // namespace gr::detail
