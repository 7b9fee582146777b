// A cutscene with dialogue, written as one coroutine.
#include <greenroom/greenroom.hpp>

namespace {

using namespace gr::literals;

/// One line of dialogue, typed out. The stage below goes on running.
class Line : public gr::Scene {
public:
    Line(gr::Context& game, std::string words)
        : Scene(game, {.draw_below = true, .run_below = true}), words_(std::move(words)) {
        every(30ms, [this] { shown_ = std::min(shown_ + 1, words_.size()); });
    }

private:
    void update(const gr::Tick& tick) override {
        if (!tick.input.pressed(gr::menu::confirm)) return;
        if (shown_ == words_.size()) close();
        shown_ = words_.size();
    }

    void draw(gr::Canvas& canvas) const override {
        canvas.sharpen();
        canvas.fill({60, 280, 520, 60}, game().theme().panel, 8);
        canvas.text(std::string_view(words_).substr(0, shown_), {80, 310}, {.size = 16, .origin = gr::anchor::left});
    }

    std::string words_;
    std::size_t shown_ = 0;
};

class Stage : public gr::Scene {
public:
    explicit Stage(gr::Context& game) : Scene(game) {
        start(&Stage::meeting);
        expose("traveller.x", [this] { return traveller_.x; });
    }

private:
    gr::Task meeting() {
        co_await gr::join(tween(traveller_, {280, 220}, 2s, gr::ease::out_quad), tween(sky_, gr::rgb(0x7a3b52), 2s));
        co_await open<Line>("Halt! The bridge is closed after dark. (Press Return.)");
        if (co_await open<gr::Confirm>("Offer a coin?") == gr::Answer::yes) {
            co_await open<Line>("It is not as dark as I thought.");
            co_await tween(guard_, {360, 170}, 400ms, gr::ease::out_back);
            co_await tween(traveller_, {700, 220}, 2s, gr::ease::in_quad);
        } else {
            co_await tween(traveller_, {-40, 220}, 2s);
        }
        co_await gr::wait(500ms);
        close(gr::fade());
    }

    void draw(gr::Canvas& canvas) const override {
        canvas.cover(sky_);
        canvas.fill({0, 180, 640, 180}, gr::rgb(0x26332b));
        canvas.circle(guard_, 16, gr::rgb(0xc4cbd6));
        canvas.circle(traveller_, 14, gr::rgb(0xffc857));
    }

    gr::Color sky_ = gr::rgb(0x6fa8d6);
    gr::Vec2 guard_{360, 220};
    gr::Vec2 traveller_{-40, 220};
};

} // namespace

int main(int argc, char** argv) { return gr::run<Stage>(argc, argv, {.name = "Cutscene"}); }
