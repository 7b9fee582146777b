#include "explorer/faults.hpp"
#include "widget_names.hpp"

#include <greenroom/core/number.hpp>
#include <greenroom/core/text.hpp>
#include <greenroom/draw/image_file.hpp>
#include <greenroom/input/devices.hpp>
#include <greenroom/playtest/pictures.hpp>
#include <greenroom/playtest/player.hpp>
#include <greenroom/ui/form.hpp>

#include <algorithm>

namespace gr::playtest {
namespace {

constexpr std::chrono::seconds until_limit{30};

/// As text or as numbers, so that 32 is 32.0.
bool same_value(std::string_view actual, std::string_view expected) {
    if (actual == expected) return true;
    const auto number = to_number<double>(actual);
    const bool plain = !actual.contains('e') && actual.size() < 16; // not a hash that happens to read as a number
    return number && plain && number == to_number<double>(expected);
}

std::string quoted_name(const NamedWidget& widget) { return '"' + widget.name + '"'; }

} // namespace

Player::Player(Game& game, Script script, Hooks hooks)
    : game_(&game), script_(std::move(script)), hooks_(std::move(hooks)), hitches_(game.config().step) {
    if (!hooks_.send) hooks_.send = [&game](const Event& event) { game.handle(event); };
}

std::expected<bool, Stop> Player::advance() {
    // No command runs during a load, so how long one takes changes nothing.
    while (!game_->stack().loading()) {
        if (game_->start_error()) return bad_input(*game_->start_error());
        if (!line_) {
            auto next = script_.next();
            if (!next) return bad_input(next.error());
            if (!*next) return false;
            begin(std::move(**next));
        }
        const Step done = std::visit([this](const auto& command) { return perform(command); }, line_->command);
        if (!done) return done;
        if (!*done) break;
        line_.reset();
    }
    return true;
}

void Player::begin(Line line) {
    line_ = std::move(line);
    first_tick_ = game_->stack().ticks();
    first_time_ = game_->stack().clock().now();
}

std::unexpected<Stop> Player::stop(Exit exit, std::string_view cause) const {
    return std::unexpected(Stop{exit, script_.error_at(line_->number, cause).message});
}

Player::Step Player::perform(const command::Send& send) const {
    for (const Event& event : send.events) hooks_.send(event);
    return true;
}

Player::Step Player::perform(const command::Wait& wait) {
    return game_->finished() || game_->stack().ticks() - first_tick_ >= wait.ticks;
}

Player::Step Player::perform(const command::Hitch& hitch) {
    if (!hitches_.variable()) return then_wait(hitches_.advance(hitch.length).count);
    game_->frame(hitch.length);
    return true;
}

Player::Step Player::perform(const command::Until& until) {
    Stack& stack = game_->stack();
    if (stack.settled() && stack.top() != nullptr && stack.top()->name() == until.scene) return true;
    if (game_->finished()) return stop(Exit::check_failed, gr::format("the game ended before {} came", until.scene));
    if (stack.clock().now() - first_time_ + time_tolerance < until_limit) return false;
    return stop(Exit::check_failed, gr::format("{} was not on top within {} s; the stack is {}", until.scene,
                                               until_limit.count(), stack.names()));
}

Player::Step Player::perform(const command::Choose& choose) {
    if (game_->stack().transition() && !game_->stack().transition()->revealing) return false;

    const ui::Form* const form = game_->form();
    const auto cannot = [&](std::string_view why) {
        return stop(Exit::check_failed,
                    gr::format("cannot choose \"{}\" in '{}': {}", choose.label, game_->stack().names(), why));
    };
    if (form == nullptr || form->focused() == nullptr) return cannot("there is nothing to choose");
    const std::vector<NamedWidget> widgets = named_widgets(*form);
    const auto found = std::ranges::find(widgets, choose.label, &NamedWidget::name);
    if (found == widgets.end()) return cannot("the choices are " + listed(widgets, quoted_name));
    const ui::Widget* const goal = found->widget;

    for (const Action& direction : form->route_to(*goal).value_or(std::vector<Action>())) tap(direction);
    if (game_->form() != form || form->focused() != goal) return cannot("the direction keys do not reach it");
    tap(menu::confirm);
    return then_wait(1);
}

Player::Step Player::then_wait(std::uint64_t ticks) {
    begin({line_->number, command::Wait{ticks}});
    return perform(command::Wait{ticks});
}

void Player::tap(const Action& action) {
    const std::span<const Control> controls = game_->context().bindings().controls(action);
    if (controls.empty()) return;
    // A player with a gamepad in hand stays with it.
    const Devices& devices = game_->context().devices();
    const std::optional<PadId> pad = devices.pad_in_hand() ? devices.pads.seats().front().pad : std::nullopt;
    const auto button = std::ranges::find(controls, Device::pad, &Control::device);
    const bool on_pad = pad && button != controls.end();
    const Control control = on_pad ? *button : controls.front();
    // Up first, in case the script is holding it.
    for (const bool down : {false, true, false}) hooks_.send(ControlChanged{control, down, on_pad ? *pad : 0});
}

std::string Player::value(std::string_view name) const {
    if (name == "live.scenes") return std::to_string(live_scenes(*game_));
    if (name == "live.assets") return std::to_string(live_assets(*game_));
    if (name != "screen.faults") return game_->value(name).text();
    std::vector<Fault> faults = text_faults(*game_);
    faults.append_range(widget_faults(*game_));
    std::string words;
    for (const Fault& fault : faults)
        words += gr::format("{}{}: {}", words.empty() ? "" : "; ", name_of(fault.kind), fault.detail);
    return words;
}

Player::Step Player::perform(const command::Print& print) {
    for (const std::string& name : print.names) hooks_.print(name + '=' + value(name));
    return true;
}

Player::Step Player::perform(const command::Expect& expect) {
    const std::string actual = value(expect.name);
    if (same_value(actual, expect.value)) return true;
    return stop(Exit::check_failed,
                gr::format("expected {} to be '{}', but it is '{}'", expect.name, expect.value, actual));
}

Result<Bitmap> Player::capture() const {
    return hooks_.capture ? hooks_.capture() : fail("this run has no renderer to take a screenshot with");
}

Player::Step Player::perform(const command::Screenshot& screenshot) {
    const Result<> written =
        capture().and_then([&](const Bitmap& pixels) { return write_png(screenshot.file, pixels); });
    if (!written) return stop(Exit::bad_input, written.error().message);
    return true;
}

Player::Step Player::perform(const command::Compare& compare) {
    const Result<Bitmap> pixels = capture();
    if (!pixels) return stop(Exit::bad_input, pixels.error().message);
    const Result<> same = compare_picture(*pixels, compare.file);
    if (!same) return stop(Exit::check_failed, same.error().message);
    return true;
}

std::expected<std::string, Stop> play(Game& game, std::string_view commands, std::function<Result<Bitmap>()> capture) {
    Result<Script> script = Script::parse(commands);
    if (!script) return bad_input(script.error());

    std::string printed;
    Player player(
        game, std::move(*script),
        {.print = [&](std::string_view line) { printed.append(line) += '\n'; }, .capture = std::move(capture)});
    while (true) {
        const auto going = player.advance();
        if (!going) return std::unexpected(going.error());
        if (!*going) return printed;
        if (game.stack().loading()) {
            game.frame({});
        } else {
            game.tick();
        }
    }
}

} // namespace gr::playtest
