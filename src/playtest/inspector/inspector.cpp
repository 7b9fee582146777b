#include "widgets.hpp"

#include <greenroom/draw/typesetter.hpp>
#include <greenroom/input/devices.hpp>
#include <greenroom/playtest/inspector.hpp>
#include <greenroom/ui/form.hpp>
#include <greenroom/ui/widgets.hpp>

#include <algorithm>

namespace gr::playtest {
namespace {

/// It lays out for a screen this high, so it is as easy to read over any game.
constexpr int screen_height = 540;
constexpr double slow_motion = 0.2;
constexpr std::uint64_t rewind_ticks = 120;

class Panel final : public Inspector {
public:
    explicit Panel(Run& run) : run_(&run) {
        ui::Panel& panel = form_.panel();
        panel.narrowest = panel.widest = 25;
        form_.origin = anchor::top_right;
        ui::Row& time = panel.add<ui::Row>();
        add_command(time, Key::f2, [this] { paused_ = !paused_; });
        add_command(time, Key::f3, [this] { step(); });
        add_command(time, Key::f4, [this] { slow_ = !slow_; });
        ui::Row& more = panel.add<ui::Row>();
        add_command(more, Key::f5, [this] { rewind(); });
        add_command(more, Key::f6, [this] { colliders_ = !colliders_; });
        plot_ = &panel.add<FramePlot>();
        table_ = &panel.add<ui::Scroll>().add<StateTable>();
    }

    bool handle(const Event& event) override {
        const auto* const change = std::get_if<ControlChanged>(&event);
        bool own = change != nullptr && change->control == Control(Key::f1);
        if (own && change->down) {
            open_ = !open_;
            paused_ = slow_ = false;
        } else if (open_ && !own) {
            own = (change != nullptr && press(*change)) || point(event);
        }
        run_->game().show_colliders(open_ && colliders_);
        return own;
    }

    [[nodiscard]] std::optional<Seconds> pace(Seconds elapsed) const override {
        if (run_->game().stack().loading()) return elapsed;
        if (paused_) return std::nullopt;
        return slow_ ? elapsed * slow_motion : elapsed;
    }

    void note_frame(Seconds work) override { plot_->add(work); }

    void draw_over(Frame& frame) override {
        if (!open_) return;
        refresh();
        std::swap(frame, beneath_);
        Canvas canvas(frame, {size_, beneath_.lists.back().size}, typesetter_);
        canvas.picture(beneath_, Rect::at({}, canvas.size()));
        form_.draw(canvas);
    }

private:
    struct Command {
        Key key;
        std::function<void()> perform;
        ui::Button* button;
    };

    void add_command(ui::Row& row, Key key, const std::function<void()>& perform) {
        commands_.emplace_back(key, perform, &row.add<ui::Button>(Text(), perform));
    }

    void step() {
        paused_ = true;
        run_->tick();
    }

    void rewind() {
        const std::uint64_t now = run_->game().stack().ticks();
        run_->rewind(now - std::min(now, rewind_ticks));
        paused_ = true;
    }

    bool press(const ControlChanged& change) {
        const auto command =
            std::ranges::find(commands_, change.control, [](const Command& c) { return Control(c.key); });
        if (command == commands_.end() || !change.down) return false;
        form_.focus(*command->button);
        command->perform();
        return true;
    }

    /// The form gets the mouse alone. The keyboard and the gamepads stay the game's.
    bool point(Event event) {
        const auto* const change = std::get_if<ControlChanged>(&event);
        auto* const moved = std::get_if<PointerMoved>(&event);
        const bool clicks = change != nullptr && change->control.device == Device::mouse;
        if (!clicks && moved == nullptr && !std::holds_alternative<WheelTurned>(event)) return false;

        refresh();
        if (moved != nullptr) moved->to = moved->to * Vec2(size_) / Vec2(run_->game().context().size());
        mouse_.apply(event, [this](const InputEvent& input) { return form_.handle(input); });
        const bool over_panel = form_.panel().area().grown(theme_.padding).contains(mouse_.pointer());
        return over_panel && (!clicks || change->down); // the game may be waiting for a release
    }

    void refresh() {
        const Vec2i game_size = run_->game().context().size();
        size_ = {std::max(1, screen_height * game_size.x / game_size.y), screen_height};
        const std::array names{paused_ ? "Play" : "Pause", "Step", slow_ ? "Full speed" : "Slow", "Rewind",
                               colliders_ ? "Hide colliders" : "Show colliders"};
        for (const auto& [command, name] : std::views::zip(commands_, names))
            command.button->text = Text::verbatim(gr::format("{} {}", name_of(command.key), name));
        table_->read(*run_);
    }

    Run* run_;
    bool open_ = false;
    bool paused_ = false;
    bool slow_ = false;
    bool colliders_ = true;

    ui::Theme theme_{.panel = rgb(0x1d2433).faded(0.92F),
                     .text_size = 11,
                     .corner_radius = 3,
                     .gap = 4,
                     .padding = 8,
                     .control_size = {60, 20}};
    Typesetter typesetter_;
    Strings strings_;
    Vec2i size_;
    ui::Form form_{theme_, typesetter_, strings_, size_};
    Devices mouse_;
    std::vector<Command> commands_;
    FramePlot* plot_;
    StateTable* table_;
    Frame beneath_;
};

} // namespace

std::unique_ptr<Inspector> inspect(Run& run) { return std::make_unique<Panel>(run); }

} // namespace gr::playtest
