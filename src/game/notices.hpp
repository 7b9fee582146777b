#pragma once

#include <greenroom/core/time.hpp>
#include <greenroom/draw/canvas.hpp>
#include <greenroom/ui/strings.hpp>
#include <greenroom/ui/theme.hpp>

#include <deque>
#include <span>

namespace gr::detail {

/// Short messages over whatever is on the screen, one at a time. They take no input, so they are no scenes.
class Notices {
public:
    /// One that is showing or waiting already is not added again.
    void add(const Text& text);
    /// These show whenever no other notice does, until the next call.
    void keep_showing(std::span<const Error> errors);
    void advance(Seconds elapsed);
    void draw(Canvas& canvas, const ui::Theme& theme, const Strings& strings) const;

    /// The untranslated text of the one that shows, if any.
    [[nodiscard]] std::string_view showing() const { return current().key(); }

private:
    [[nodiscard]] const Text& current() const { return queue_.empty() ? errors_ : queue_.front(); }
    /// Long enough to read it.
    [[nodiscard]] Seconds duration() const;

    std::deque<Text> queue_;
    Text errors_;
    Seconds shown_{};
};

} // namespace gr::detail
