// text.draw: what it costs the game's thread to hand over one of 2,000 labels that all change on every frame: scores,
//   timers, and names from a list of 500. Timed as sprites.submit is: in that thread's CPU time, from the first call of
//   a frame to the return of its presentation, with ours on SDL_GPU and the peer on Mesa's null driver.
//   text.draw/200 and /20000 have that many labels, and a quarter as many names.
// text.draw_new_words: the same, with every label a name that has never been drawn before.
//
// Both sides have the same font file and size. SFML keeps an sf::Text for each label, and gets its strings already
// converted. Making the strings is not timed. The two rasterise differently, so their pictures are checked for having
// the same amount of ink, not the same pixels.

#include "draw_scene.hpp"
#include "suites.hpp"

#include <greenroom/core/rng.hpp>
#include <greenroom/draw/canvas.hpp>
#include <greenroom/draw/typesetter.hpp>
#include <greenroom/platform/window.hpp>

#include <SFML/Graphics.hpp>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <cstring>

namespace bench {
namespace {

constexpr int usual_count = 2000;
/// Small, since Mesa copies our frame to the window on the timed thread, and the peer's null driver copies nothing.
constexpr gr::Vec2i window_size{208, 96};
constexpr gr::Vec2i cell{104, 16};
constexpr int columns = window_size.x / cell.x;
/// The labels after these lie on top of them.
constexpr int labels_that_fit = columns * (window_size.y / cell.y);
constexpr int text_size = 12;

struct Label {
    gr::Vec2 at;
    std::string text;
    sf::String converted;
};
using Labels = std::vector<Label>;

std::string player_name(int number) {
    gr::Rng rng(number);
    std::string name(1, static_cast<char>('A' + rng.below(26)));
    for (int letters = rng.between(4, 9); letters > 0; --letters) name += static_cast<char>('a' + rng.below(26));
    return name;
}

struct Work {
    int label_count = usual_count;
    bool new_words = false;
};

void pose(Labels& labels, Work work, int frame) {
    labels.clear();
    for (int i = 0; i < work.label_count; ++i) {
        const int count = i * 997 + frame * 17;
        const std::array kinds{gr::format("Score {}", count),
                               gr::format("{}:{:02}.{:03}", count / 60'000, count / 1000 % 60, count % 1000),
                               player_name((i + frame) % (work.label_count / 4))};
        const std::string text = work.new_words ? player_name(frame * work.label_count + i) : kinds[i % kinds.size()];
        labels.emplace_back(gr::Vec2(gr::Vec2i{i % columns, i % labels_that_fit / columns} * cell), text, text);
    }
}

class GreenroomText final : public Side {
public:
    explicit GreenroomText(const Labels& labels) : labels_(&labels) {}

    void show() override { window_.show(draw()).value(); }
    gr::Bitmap picture() override { return window_.renderer().capture(draw()).value(); }

private:
    const gr::Frame& draw() {
        gr::Canvas canvas(frame_, {window_size, window_.picture_size()}, typesetter_);
        for (const Label& label : *labels_) canvas.text(label.text, label.at, {.size = text_size});
        return frame_;
    }

    const Labels* labels_;
    gr::Window window_ = gr::Window::open({.logical_size = window_size,
                                           .size = window_size,
                                           .display = {.vsync = false},
                                           .backend = gr::Backend::gpu})
                             .value();
    gr::Typesetter typesetter_;
    gr::Frame frame_;
};

class SfmlText final : public Side {
public:
    explicit SfmlText(const Labels& labels) : labels_(&labels) {
        gr::require(font_.loadFromFile(FONT_FILE), "SFML cannot read the font");
        window_.setVerticalSyncEnabled(false);
        texts_.resize(labels.size(), sf::Text("", font_, text_size));
    }

    void show() override {
        draw(window_);
        window_.display();
    }

    gr::Bitmap picture() override {
        sf::RenderTexture target;
        target.create(window_size.x, window_size.y);
        draw(target);
        target.display();
        const sf::Image image = target.getTexture().copyToImage();
        gr::Bitmap bitmap(window_size);
        std::memcpy(&bitmap.pixels[0].r, image.getPixelsPtr(), bitmap.pixels.size() * sizeof(gr::Color));
        return bitmap;
    }

private:
    void draw(sf::RenderTarget& target) {
        target.clear();
        for (std::size_t i = 0; const Label& label : *labels_) {
            sf::Text& text = texts_[i++];
            text.setString(label.converted);
            text.setPosition(label.at.x, label.at.y);
            target.draw(text);
        }
    }

    const Labels* labels_;
    sf::RenderWindow window_{sf::VideoMode(window_size.x, window_size.y), "SFML", sf::Style::None};
    sf::Font font_;
    std::vector<sf::Text> texts_;
};

/// The mean brightness.
double ink(const gr::Bitmap& picture) {
    double sum = 0;
    for (const gr::Color pixel : picture.pixels) sum += pixel.g;
    return sum / static_cast<double>(picture.pixels.size());
}

/// A process has the null driver or the real one, so the pictures are checked in another.
void check_pictures() {
    const pid_t checker = fork();
    if (checker == 0) {
        Labels labels;
        pose(labels, {}, 0);
        labels.resize(labels_that_fit);
        const double ours = ink(GreenroomText(labels).picture());
        const double theirs = ink(SfmlText(labels).picture());
        std::_Exit(std::abs(ours / theirs - 1) < 0.1 ? 0 : 1);
    }
    int status = -1;
    gr::require(waitpid(checker, &status, 0) == checker && status == 0, "the pictures could not be confirmed");
}

template <class TextSide>
double nanoseconds_a_label(Work work, const char* null_driver) {
    constexpr int warm_up = 4;
    constexpr int frames = 10;
    setenv("GALLIUM_NOOP", null_driver, 1);
    Labels labels(work.label_count);
    TextSide side(labels);
    double total = 0;
    for (int frame = 0; frame < warm_up + frames; ++frame) {
        pose(labels, work, frame);
        const double cost = nanoseconds(Clock::thread_cpu, [&] { side.show(); });
        if (frame >= warm_up) total += cost;
    }
    return total / frames / work.label_count;
}

void run_text(Runner& runner) {
    check_pictures();
    for (const auto& [name, work] : {std::pair("text.draw", Work{}),
                                     {"text.draw/200", {usual_count / 10}},
                                     {"text.draw/20000", {usual_count * 10}},
                                     {"text.draw_new_words", {.new_words = true}}}) {
        runner.measure({.name = name,
                        .unit = "ns/label",
                        .ours = [work] { return nanoseconds_a_label<GreenroomText>(work, "0"); },
                        .peers = {{"sf::Text", [work] { return nanoseconds_a_label<SfmlText>(work, "1"); }}},
                        .note = "CPU time of the game's thread; the drawing itself is left out",
                        .samples = 5});
    }
}

} // namespace

Suite text_suite() {
    return {.name = "text",
            .benchmarks = {"text.draw", "text.draw_new_words"},
            .run = run_text,
            .environment = {"SDL_VIDEO_DRIVER=x11"},
            .needs_display = true};
}

} // namespace bench
