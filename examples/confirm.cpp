// A dialog is a function call: arguments in, a typed result out.
#include <greenroom/greenroom.hpp>

namespace {

enum class Potion { healing, speed };

struct PickPotion : gr::MenuScene {
    using Reply = Potion;

    explicit PickPotion(gr::Context& game) : MenuScene(game, "Which potion?") {
        button("Healing", [this] { close_with(Potion::healing); });
        button("Speed", [this] { close_with(Potion::speed); });
    }
};

class Shop : public gr::MenuScene {
public:
    explicit Shop(gr::Context& game) : MenuScene(game, "Shop"), purse_(label("You have 20 coins.")) {
        button("Buy", [this] { return buy(); });
        expose("coins", [this] { return coins_; });
    }

private:
    gr::Task buy() {
        const std::optional<Potion> potion = co_await open<PickPotion>();
        if (!potion) co_return; // closed with Back

        const int price = *potion == Potion::healing ? 5 : 12;
        if (price > coins_) {
            co_await open<gr::Message>("Not enough", gr::format("That costs {} coins.", price));
        } else if (co_await open<gr::Confirm>(gr::format("Pay {} coins?", price)) == gr::Answer::yes) {
            coins_ -= price;
            purse_.text = gr::format("You have {} coins.", coins_);
        }
    }

    gr::ui::Label& purse_;
    int coins_ = 20;
};

} // namespace

int main(int argc, char** argv) { return gr::run<Shop>(argc, argv, {.name = "Confirm"}); }
