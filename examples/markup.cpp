// The author's strings can have colours and icons. What the player types stays text, whatever is in it.
#include <greenroom/draw/typesetter.hpp>
#include <greenroom/greenroom.hpp>

namespace {

class Reward : public gr::MenuScene {
public:
    explicit Reward(gr::Context& game) : MenuScene(game), news_(label({})) {
        add<gr::ui::TextField>("Name", name_);
        expose("news", [this] { return tr(news_.text).words; });
    }

private:
    void enter() override { game().typesetter().add_icon("gem", *gem_); }

    void update(const gr::Tick& /*tick*/) override {
        news_.text = {"[color=gold]{name}[/color] found [color=#6fe3e1]3 gems[/color] [icon=gem]", {{"name", name_}}};
    }

    gr::Asset<gr::Image> gem_ = load<gr::Image>("gem.png");
    gr::ui::Label& news_;
    std::string name_ = "Ann";
};

} // namespace

int main(int argc, char** argv) { return gr::run<Reward>(argc, argv, {.name = "Markup"}); }
