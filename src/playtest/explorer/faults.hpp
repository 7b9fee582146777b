#pragma once

#include <greenroom/game/game.hpp>

#include <string>
#include <vector>

namespace gr::playtest {

struct Fault {
    enum class Kind {
        crash,
        assertion,
        hang,
        failed_load,
        refused_request,
        no_way_out,
        unreachable_widget,
        clipped_text,
        untranslated_text,
        growth,
    };

    Kind kind{};
    std::string detail;

    bool operator==(const Fault&) const = default;
};

/// Whether the player is told of it in a dialog.
[[nodiscard]] inline bool is_error(const Fault& fault) {
    return fault.kind == Fault::Kind::failed_load || fault.kind == Fault::Kind::refused_request;
}

/// As it is written above.
[[nodiscard]] std::string_view name_of(Fault::Kind kind);

/// Draws the screen for nobody, and tells of text that is clipped or untranslated.
[[nodiscard]] std::vector<Fault> text_faults(const Game& game);
/// The widgets on the screen that a gamepad cannot reach from the focus.
[[nodiscard]] std::vector<Fault> widget_faults(const Game& game);

[[nodiscard]] std::size_t live_scenes(const Game& game);
/// Once they have all loaded.
[[nodiscard]] std::size_t live_assets(const Game& game);

} // namespace gr::playtest
