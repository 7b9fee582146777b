// The explorer's eyes and hands, in the process that runs the game.
#include "playtest/widget_names.hpp"
#include "protocol.hpp"

#include <greenroom/core/overloaded.hpp>
#include <greenroom/draw/image_file.hpp>
#include <greenroom/game/scene.hpp>
#include <greenroom/playtest/explorer.hpp>
#include <greenroom/playtest/player.hpp>
#include <greenroom/ui/fields.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <istream>
#include <ostream>

namespace gr::playtest {
namespace {

using Time = std::chrono::steady_clock;

constexpr std::chrono::milliseconds heartbeat{100};
constexpr std::size_t most_widgets = 500;

template <class T>
void add_once(std::vector<T>& items, const auto& item) {
    if (!std::ranges::contains(items, item)) items.emplace_back(item);
}

class Server {
public:
    Server(const Config& config, const std::function<Launch()>& launch, const Start& start, std::ostream& answers)
        : config_(&config), launch_(&launch), start_(&start), answers_(&answers) {}

    Sighting obey(const Order& order) {
        seen_ = {};
        if (order.begins) begin(order);
        Game& game = run_->game();
        note_stack(game);
        for (const std::string& line : order.lines) {
            seen_.line_failed |= !play(game, line);
            note_stack(game);
        }
        look(game);
        if (!seen_.start_error.empty()) add_once(seen_.faults, Fault{Fault::Kind::failed_load, seen_.start_error});
        if (!order.picture.empty()) take_picture(game, to_path(order.picture));
        if (!order.replay.empty()) std::ignore = run_->finish();
        return seen_;
    }

private:
    void begin(const Order& order) {
        run_.reset();
        widget_faults_.clear();
        Plan plan{.launch = [this] { return launch(); }, .start = *start_, .isolated = true};
        plan.start.seed = order.seed;
        plan.start.language = order.language;
        plan.start.note = order.note;
        if (!order.replay.empty()) plan.record = to_path(order.replay);
        Result<Run> begun = Run::begin(*config_, std::move(plan));
        if (!begun) throw std::runtime_error(begun.error().message);
        Game& game = run_.emplace(std::move(*begun)).game();
        if (game.start_error()) seen_.start_error = game.start_error()->message;

        seen_.width = game.context().size().x;
        seen_.height = game.context().size().y;
        for (const Strings::Language& language : game.context().strings().languages())
            seen_.languages.push_back(language.code);
        std::vector<Action> actions = config_->actions;
        actions.append_range(menu::all);
        for (const Action& action : actions) {
            const std::span<const Control> controls = game.context().bindings().controls(action);
            const auto on_pad = [](Control control) { return control.device == Device::pad; };
            if (const auto key = std::ranges::find_if_not(controls, on_pad); key != controls.end())
                add_once(seen_.keys, name_of(*key));
            if (const auto button = std::ranges::find_if(controls, on_pad); button != controls.end())
                add_once(seen_.buttons, name_of(*button));
        }
    }

    Launch launch() {
        Launch made = (*launch_)();
        made.capture = nullptr; // thumbnails take time, and change nothing
        made.trace = [this](std::string_view line) {
            if (const std::optional<Fault> fault = fault_in_trace(line)) add_once(seen_.faults, *fault);
        };
        // The other errors that a game logs are also of things that it could not read or run.
        made.log = [this](Severity severity, std::string_view message) {
            if (severity == Severity::error && !std::ranges::contains(seen_.faults, message, &Fault::detail))
                seen_.faults.emplace_back(Fault::Kind::failed_load, std::string(message));
        };
        made.on_tick = [this](const Game& game) { note_stack(game); };
        return made;
    }

    void note_stack(const Game& game) {
        const auto scenes = game.stack().scenes();
        const auto name = [](const auto& scene) { return scene->name(); };
        if (seen_.stacks.empty() || !std::ranges::equal(seen_.stacks.back(), scenes, {}, {}, name))
            seen_.stacks.push_back(scenes | std::views::transform(name) | std::ranges::to<Names>());
        bool has_arrival = false;
        game.for_each_scene([&](const Scene& scene) {
            add_once(seen_.scenes, scene.name());
            has_arrival |= scene.active_form() == nullptr && scene.now() == Seconds::zero();
        });
        if (has_arrival) locate_anew(game);

        if (Time::now() - last_beat_ < heartbeat) return;
        last_beat_ = Time::now();
        *answers_ << answer_mark << '\n' << std::flush;
    }

    void locate_anew(const Game& game) {
        origins_.clear();
        locate(game);
        Hasher texts;
        game.read_state([&](std::string_view, const Reading& reading) {
            if (std::holds_alternative<std::string_view>(reading)) add(texts, reading);
        });
        stage_ = texts.value();
    }

    void look(const Game& game) {
        seen_.ticks = game.stack().ticks();
        seen_.settled = game.stack().settled();
        locate(game);
        seen_.live_scenes = live_scenes(game);
        seen_.live_assets = live_assets(game);
        // A sound that is missing fails no scene.
        for (const AnyAsset& asset : game.context().assets().held())
            if (const Result<> loaded = asset.wait(); !loaded)
                add_once(seen_.faults, Fault{Fault::Kind::failed_load, loaded.error().message});
        // Drawing can crash too, at any moment.
        const std::vector<Fault> in_text = text_faults(game);
        if (!seen_.settled) return;
        seen_.faults.append_range(in_text);
        if (const ui::Form* const form = game.form()) {
            for (const auto& [name, widget] : named_widgets(*form) | std::views::take(most_widgets)) {
                seen_.widgets.push_back(name);
                if (dynamic_cast<const ui::Slider*>(widget) != nullptr) seen_.sliders.push_back(name);
            }
            const auto [known, is_new] = widget_faults_.try_emplace({seen_.stacks.back().back(), seen_.widgets});
            if (is_new) known->second = widget_faults(game);
            seen_.faults.append_range(known->second);
        }
    }

    /// Whole numbers are left out, since so many of them are counters.
    void locate(const Game& game) {
        Hasher place;
        seen_.distance = 0;
        game.read_state([&](std::string_view name, const Reading& reading) {
            std::visit(Overloaded{[&](std::string_view text) { place.add(text); },
                                  [&](std::floating_point auto number) {
                                      if (!std::isfinite(number)) return;
                                      place.add(std::round(number / 48) + 0.0);
                                      const double origin = origins_.emplace(name, number).first->second;
                                      seen_.distance = std::min(std::hypot(seen_.distance, number - origin), 1e30);
                                  },
                                  [](auto) {}},
                       reading);
        });
        seen_.place = place.value();
        seen_.stage = stage_;
    }

    void take_picture(const Game& game, const Path& file) {
        const auto capture = (*launch_)().capture;
        if (!capture) return;
        Frame frame;
        game.draw(frame, 1);
        // A finding is worth having without its picture.
        std::ignore = capture(frame).and_then([&](const Bitmap& pixels) { return write_png(file, pixels); });
    }

    const Config* config_;
    const std::function<Launch()>* launch_;
    const Start* start_;
    std::ostream* answers_;
    Time::time_point last_beat_;
    Sighting seen_;
    /// The exposed fractions as they were when play last began.
    std::map<std::string, double> origins_;
    std::uint64_t stage_ = 0;
    /// By scene and labels, since routes take long to find.
    std::map<std::pair<std::string, std::vector<std::string>>, std::vector<Fault>> widget_faults_;
    std::optional<Run> run_;
};

} // namespace

void serve_explorer(const Config& config, const std::function<Launch()>& launch, const Start& start,
                    std::istream& orders, std::ostream& answers) {
    Server server(config, launch, start, answers);
    for (std::string line; std::getline(orders, line);) {
        try {
            const Sighting seen = server.obey(parse_order(line));
            answers << to_line(seen) << std::flush;
        } catch (const std::exception& exception) {
            answers << to_line(Sighting{.faults = {{Fault::Kind::assertion, exception.what()}}, .dead = true})
                    << std::flush;
            return;
        }
    }
}

} // namespace gr::playtest
