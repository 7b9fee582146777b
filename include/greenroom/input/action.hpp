#pragma once

#include <greenroom/core/control.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <span>
#include <string_view>

namespace gr {

/// Something that the player can do, with the controls that do it until the player chooses others. There is nothing to
/// register: `inline constexpr gr::Action jump{"jump", gr::Key::space, gr::Pad::south};`
class Action {
public:
    /// More do not compile. `Bindings::bind` has no such limit.
    static constexpr std::size_t most_defaults = 8;

    /// The name tells actions apart, and must outlive them, as a literal does.
    template <std::convertible_to<Control>... Controls>
        requires(sizeof...(Controls) <= most_defaults)
    constexpr explicit Action(std::string_view name, Controls... defaults)
        : name_(name), defaults_{defaults...}, count_(sizeof...(Controls)) {}

    /// What scripts call it, and the key that its bindings are stored under.
    [[nodiscard]] constexpr std::string_view name() const { return name_; }
    /// As declared. `Bindings::controls` has those that do it now.
    [[nodiscard]] constexpr std::span<const Control> defaults() const { return {defaults_.data(), count_}; }

    /// Only the names count.
    constexpr bool operator==(const Action& other) const { return name_ == other.name_; }

private:
    std::string_view name_;
    std::array<Control, most_defaults> defaults_;
    std::size_t count_;
};

/// The actions of menus.
namespace menu {
/// Move the focus, or change the value that has it.
///@{
inline constexpr Action up{"menu up", Key::up, Key::w, Pad::up, Pad::stick_up};
inline constexpr Action down{"menu down", Key::down, Key::s, Pad::down, Pad::stick_down};
inline constexpr Action left{"menu left", Key::left, Key::a, Pad::left, Pad::stick_left};
inline constexpr Action right{"menu right", Key::right, Key::d, Pad::right, Pad::stick_right};
///@}
/// Presses the widget that has the focus.
inline constexpr Action confirm{"menu confirm", Key::enter, Key::space, Key::keypad_enter, Pad::south};
/// Closes the menu.
inline constexpr Action back{"menu back", Key::escape, Pad::east};
/// In the order of the controls screen.
inline constexpr std::array all{up, down, left, right, confirm, back};
} // namespace menu

} // namespace gr
