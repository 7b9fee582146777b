#pragma once

#include <greenroom/ui/widget.hpp>

#include <cstddef>
#include <vector>

namespace gr {

/// Who says something. A narrator has neither name nor portrait.
struct Speaker {
    Text name;             ///< shown above the words
    ui::ImageRef portrait; ///< shown left of the words, at most 5 times the text's size
};

namespace ui {

/// A plate with a speaker's name and portrait, on which words are typed out page by page. Confirming or clicking it
/// shows the rest of the page, and then the next. Its form needs `update`.
///
/// gr::Dialogue is the scene around one. In a form of a level's own, it talks while the game goes on.
class DialogueBox : public Widget {
public:
    /// Starts again with other words.
    void say(Speaker speaker, Text text);
    /// All that it was last given to say, however much of it shows.
    [[nodiscard]] const Text& text() const { return text_; }
    /// The last page has been typed out.
    [[nodiscard]] bool finished() const { return finished_; }
    /// Shows the rest of the page, or else turns it, or else calls `on_dismiss`.
    void activate() override;

    [[nodiscard]] Vec2 measure(const Look& look, float room) const override;
    void place(const Look& look, const Rect& area) override;
    void draw(Canvas& canvas, const Look& look) const override;
    void update(Seconds elapsed) override;

    [[nodiscard]] bool takes_focus() const override { return enabled && !(asks && finished_); }
    [[nodiscard]] std::string_view label() const override { return takes_focus() ? "OK" : ""; }
    Response handle(const InputEvent& event) override;
    [[nodiscard]] int confirms_to_read() const override;

    /// With 0, each page shows at once.
    float characters_a_second = 45;
    /// With 0, the box is as high as its text and has no pages, which suits one that is not `enabled`.
    int lines_a_page = 3;
    /// In multiples of the text's size, where there is room.
    float width_in_ems = 38;
    /// Once finished, it leaves the focus to the answers.
    bool asks = false;
    /// Called for a confirm or click once all has been read, unless it `asks`.
    Handler<> on_dismiss;

private:
    /// The parts of the box, from its top left corner.
    struct Parts {
        Rect portrait;
        Rect name;
        Rect words;
        TextStyle style;
        float line_height = 0;
        Vec2 size;
    };
    /// In characters, which stay the same when the lines break anew.
    struct Progress {
        std::size_t page = 0;
        double typed = 0;
    };

    [[nodiscard]] Parts parts(const Look& look, float width) const;
    [[nodiscard]] std::size_t first_line(const Progress& progress) const;
    [[nodiscard]] std::size_t page_end(const Progress& progress) const;
    [[nodiscard]] bool page_typed(const Progress& progress) const;
    [[nodiscard]] bool all_typed(const Progress& progress) const;
    [[nodiscard]] Progress confirmed(const Progress& progress) const;

    Speaker speaker_;
    Text text_;
    Progress progress_;
    bool finished_ = false;
    /// As it was last placed: where each line ends, and how many make a page.
    std::vector<std::size_t> line_ends_{0};
    std::size_t lines_shown_ = 1;
};

} // namespace ui
} // namespace gr
