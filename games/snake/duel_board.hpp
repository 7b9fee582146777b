#pragma once

#include "band_view.hpp"
#include "duel.hpp"
#include "steering.hpp"

#include <greenroom/net/match_scene.hpp>

namespace snake {

inline constexpr gr::Action rematch{"rematch", gr::Key::enter, gr::Key::space, gr::Pad::south};

/// On one keyboard, Red has the left side and Blue the right.
inline constexpr std::array red_keys{gr::Action{"red right", gr::Key::d}, gr::Action{"red down", gr::Key::s},
                                     gr::Action{"red left", gr::Key::a}, gr::Action{"red up", gr::Key::w},
                                     gr::Action{"red rematch", gr::Key::space}};
inline constexpr std::array blue_keys{gr::Action{"blue right", gr::Key::right}, gr::Action{"blue down", gr::Key::down},
                                      gr::Action{"blue left", gr::Key::left}, gr::Action{"blue up", gr::Key::up},
                                      gr::Action{"blue rematch", gr::Key::enter}};

inline constexpr std::array teams{Team{"Red", red, 0}, Team{"Blue", blue, 3}};

/// Duel after duel, on one keyboard or over a network. duel_board.cpp plays them, and duel_draw.cpp shows them.
class DuelBoard : public gr::net::MatchScene {
public:
    static constexpr std::string_view scene_name = "Board";

    DuelBoard(gr::Context& game, const gr::net::Venue& venue);

private:
    /// From the end of a duel until its result shows, and until the next begins if the players are in no hurry.
    static constexpr gr::Seconds suspense{0.9};
    static constexpr gr::Seconds interval = suspense + gr::Seconds(10);

    struct Round {
        explicit Round(gr::Scene& scene);

        Duel duel;
        std::array<BandView, 2> views;
        std::optional<gr::Seconds> ended;
        std::array<bool, 2> wants_rematch{};
    };

    void begin() override;
    bool handle(const gr::InputEvent& event) override;
    void update(const gr::Tick& tick) override;
    void draw(gr::Canvas& canvas) const override;
    void broken_off() override;
    [[nodiscard]] gr::Text player_name(gr::PlayerId player) const override { return teams.at(player).name; }

    void expose_band(int player, const std::string& prefix);
    void end_round(const Duel::Outcome& outcome);
    [[nodiscard]] bool shows_result() const { return round_->ended && now() - *round_->ended >= suspense; }

    void draw_card(gr::Canvas& canvas, int player) const;
    void draw_tag(gr::Canvas& canvas, int player, gr::Seconds time) const;
    void draw_countdown(gr::Canvas& canvas) const;
    void draw_result(gr::Canvas& canvas) const;

    std::optional<Round> round_{std::in_place, *this};
    std::array<int, 2> wins_{};
    int earlier_steps_ = 0;
    Courtyard courtyard_{load<gr::Image>("courtyard.png"), load<HeroSheet>("heroes.png"),
                         load<BlockSheet>("blocks.png")};
};

} // namespace snake
