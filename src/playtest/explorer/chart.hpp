#pragma once

#include "protocol.hpp"

#include <greenroom/core/rng.hpp>

#include <map>
#include <memory>
#include <optional>
#include <set>

namespace gr::playtest {

/// One run of the game. Played again, its lines lead to the same place.
struct Trail {
    std::uint64_t seed = 0;
    std::string language;
    bool on_pad = false;
    Lines lines;

    /// Starts the game and plays all of it.
    [[nodiscard]] Order order() const { return {.begins = true, .seed = seed, .language = language, .lines = lines}; }
};

/// A point along a trail.
struct Spot {
    std::shared_ptr<const Trail> trail;
    std::size_t lines = 0;
    std::uint64_t ticks = 0;

    [[nodiscard]] Trail trail_here() const;
};

/// A screen is the top three scenes, so that one dialog is another screen over another menu. The end of the game is "".
[[nodiscard]] std::string screen_of(const Names& stack);

/// What is known of the game: its screens, the ways between them, and what is still to try.
class Chart {
public:
    /// A piece of script that is to be tried on a screen, in each language and on each device.
    struct Chore {
        std::string text;
        Spot spot;
        int tries_left = 2;
    };

    /// Takes in what some lines led to. `cause` names the first change that they made.
    void note_ways(const Sighting& seen, std::string_view cause);
    /// The screens of the game before any input: there is no need of a way out of those.
    void note_homes(const Sighting& seen);
    /// Takes in a screen at rest.
    void note_screen(const Sighting& seen, const Spot& spot, const Lines& chores);

    /// One of these lines that has never been tried on the screen that the trail is at, or null.
    [[nodiscard]] Chore* fresh_chore(const Sighting& seen, const Trail& trail, const Lines& chores, Rng& random);
    /// The nearest that is not done, or null.
    [[nodiscard]] Chore* next_chore();
    /// The way to a screen, in one of these languages that it has not been seen in. Each is given once.
    [[nodiscard]] std::optional<Trail> next_translation(const std::vector<std::string>& languages);
    /// A place in play to set out from again: in each stage alike, by preference a far one that has seldom been used.
    [[nodiscard]] std::optional<Spot> pick_place(Rng& random);

    struct Trap {
        std::string screen;
        Spot spot;
    };
    /// Screens from which all that there is to try leads neither home nor to the end of the game.
    [[nodiscard]] std::vector<Trap> traps() const;

    [[nodiscard]] const std::set<std::string>& scenes() const { return scenes_; }
    /// The scenes and the ways between them, as a Mermaid flowchart.
    [[nodiscard]] std::string diagram() const;

private:
    struct Screen {
        std::optional<Spot> spot;
        std::set<std::string> leads_to;
        /// Those that it was seen or sought in.
        std::set<std::string> languages;
        /// By language, device and text.
        std::map<std::string, Chore> chores;
    };
    struct Place {
        Spot spot;
        double distance = 0;
        int picks = 0;
    };
    struct Stage {
        std::uint64_t id = 0;
        std::vector<Place> places;
        std::map<std::uint64_t, std::size_t> index;
        int picks = 0;
    };

    [[nodiscard]] std::set<std::string> reach_of(const std::string& screen) const;
    [[nodiscard]] bool may_lead_out(const std::string& screen) const;

    std::set<std::string> scenes_;
    std::map<std::string, Screen> screens_;
    std::set<std::string> homes_;
    /// From one top scene to another, with what first led there.
    std::map<std::pair<std::string, std::string>, std::string> arrows_;
    std::vector<Stage> stages_;
};

} // namespace gr::playtest
