#pragma once

#include <greenroom/playtest/run.hpp>
#include <greenroom/ui/widget.hpp>

#include <array>

namespace gr::playtest {

/// The work of the last two seconds' frames, a bar each.
class FramePlot : public ui::Widget {
public:
    void add(Seconds work);

    [[nodiscard]] Vec2 measure(const ui::Look& look, float room) const override;
    void draw(Canvas& canvas, const ui::Look& look) const override;

private:
    /// Oldest first.
    std::array<float, 120> milliseconds_{};
};

/// The scenes, values and assets of a game, a line each.
class StateTable : public ui::Widget {
public:
    void read(const Run& run);

    [[nodiscard]] Vec2 measure(const ui::Look& look, float room) const override;
    void draw(Canvas& canvas, const ui::Look& look) const override;

private:
    struct Line {
        enum class Role { heading, plain, faint };

        std::string name;
        std::string value;
        Role role = Role::plain;
    };

    void read_scenes(const Game& game);
    void read_clock(const Clock& clock);

    std::vector<Line> lines_;
};

} // namespace gr::playtest
