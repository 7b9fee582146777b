// A conversation is a coroutine: each line is a dialog, and a question gives back its answer.
#include <greenroom/greenroom.hpp>

namespace {

class Workshop : public gr::Scene {
public:
    explicit Workshop(gr::Context& game) : Scene(game) {
        expose("oil", [this] { return oil_; });
    }

private:
    void enter() override { start(&Workshop::talk); }

    gr::Task talk() {
        co_await open<gr::Dialogue>(robot_,
                                    "A visitor! I have been standing here for eleven years, four months and two days, "
                                    "and in all that time nobody has come through that door but the wind, a family of "
                                    "mice and one very lost goose. I would wave, but my arm has rusted in place. So "
                                    "has the other one. So, now that I try them, have both of my legs.");
        const auto reply = co_await open<gr::Dialogue>(robot_, "Could you spare a drop of [color=gold]oil[/color]?",
                                                       gr::Choices{"Of course", "Not today"});
        if (reply == 0) --oil_;
        co_await open<gr::Dialogue>(robot_, reply == 0 ? "Aaah. Thank you!" : "Very well. I shall wait.");
    }

    void draw(gr::Canvas& canvas) const override {
        canvas.cover(gr::rgb(0x35507a));
        canvas.text(tr({"Oil: {drops}", {{"drops", oil_}}}), {12, 8});
    }

    gr::Speaker robot_{"Rusty", load<gr::Image>("robot.png")};
    int oil_ = 3;
};

} // namespace

int main(int argc, char** argv) { return gr::run<Workshop>(argc, argv, {.name = "Dialogue"}); }
