#include "machine.hpp"
#include "trouble.hpp"

#include <greenroom/core/overloaded.hpp>

namespace gr::lua {
namespace {

using detail::Machine;

/// A table stands for a hash of all that is in it.
Value to_value(const Data& data) {
    return std::visit(Overloaded{[](std::monostate) { return Value(); },
                                 [](const Data::Table& fields) {
                                     Hasher hasher;
                                     for (const auto& [key, value] : fields) {
                                         add(hasher, to_value(key).reading());
                                         add(hasher, to_value(value).reading());
                                     }
                                     return Value(format("{:016x}", hasher.value()));
                                 },
                                 [](const auto& plain) { return Value(plain); }},
                      data.value);
}

Result<SceneOptions> options_of(Machine& machine, bool is_menu) {
    const auto field = [&](const char* name) { return machine.data_in(machine.field(name)).value_or(Data()); };
    using enum Phase;
    const std::optional<Phase> phase =
        field("phase").nil()
            ? none
            : find_named<Phase>(field("phase").as<std::string>().value_or(""),
                                {{"title", title}, {"playing", playing}, {"paused", paused}, {"game_over", game_over}});
    if (!phase) return fail("scene.phase must be one of title, playing, paused, game_over");
    return SceneOptions{.draw_below = field("draw_below").as<bool>().value_or(is_menu),
                        .run_below = field("run_below").as<bool>().value_or(false),
                        .phase = *phase};
}

} // namespace

Scene::Scene(Context& game, Path file, std::vector<Data> arguments)
    : MenuScene(game), file_(std::move(file)), arguments_(std::move(arguments)) {
    held_.push_back(load<detail::Source>(file_));
}

Scene::~Scene() { checking_looks_.cancel(); }

const ui::Form* Scene::active_form() const { return is_menu_ ? &form() : nullptr; }

Result<> Scene::prepare() {
    if (const Result<> begun = begin(); !begun) return begun;
    const Result<SceneOptions> chosen = options_of(*machine_, is_menu_);
    if (!chosen) return fail("{}: {}", to_utf8(file_), chosen.error().message);
    set_options(*chosen);
    return {};
}

Result<> Scene::begin() {
    auto fresh = Machine::make(*this, this, file_);
    return fresh->load(arguments_).transform([&] {
        machine_ = std::move(fresh);
        machine_->on_error = [this](const Error& error) { stop(error); };
        clear_menu();
        catch_up();
    });
}

void Scene::enter() {
    if (!std::exchange(entered_, true)) checking_looks_ = game().clock().every({}, [this] { check_looks(); });
    tell("enter");
}

void Scene::reloaded() {
    take_kept();
    begin_again();
}

void Scene::begin_again() {
    if (trouble_ && trouble_->dialog != nullptr) trouble_->dialog->close();
    trouble_.reset();
    const bool stopped = !machine_;
    if (stopped) detail::uncover(*this);
    if (const Result<> begun = begin(); begun) {
        if (!stopped) detail::close_dialogs_of(*this);
        enter();
    } else {
        game().log().error("{}", begun.error().message);
        report(begun.error());
    }
}

void Scene::take_kept() {
    if (machine_ && machine_->declared.kept) kept_ = machine_->kept_data();
}

void Scene::check_looks() {
    if (!machine_) return;
    const Error error{game().ask_outside([this] { return machine_->look_error.value_or(Error()).message; })};
    if (!error.message.empty()) stop(error);
}

void Scene::stop(const Error& error) {
    if (!machine_->look_error || machine_->look_error->message != error.message)
        game().log().error("{}", error.message);
    take_kept();
    machine_.reset();
    clear_menu();
    report(error);
}

void Scene::report(const Error& error) {
    trouble_ = std::make_shared<detail::Trouble>(*this);
    detail::show_error(game(), error, trouble_);
}

void Scene::catch_up() {
    for (auto& add_to : std::exchange(machine_->declared.widgets, {})) {
        add_to(form().panel());
        is_menu_ = true;
    }
    if (ui::Widget* const widget = lost_focus_.empty() ? nullptr : form().find(lost_focus_)) {
        form().focus(*widget);
        lost_focus_.clear();
    }
    for (const auto& [name, function] : machine_->declared.exposed) {
        if (!exposed_names_.insert(name).second) continue;
        expose(name, [this, name] { return machine_ ? to_value(machine_->exposed(name)) : Value(); });
    }
}

void Scene::clear_menu() {
    if (is_menu_ && form().focused() != nullptr) lost_focus_ = form().focused()->label();
    form().panel().clear();
    is_menu_ = false;
}

bool Scene::tell(const char* callback, std::span<const Data> arguments) {
    const detail::Ref function = machine_ ? machine_->callback(callback) : detail::Ref();
    if (!function) return false;
    machine_->call(function, arguments);
    return true;
}

bool Scene::handle(const InputEvent& event) {
    const auto pressed = [&](const std::optional<Action>& action) { return action && event.pressed(*action); };
    if (machine_ && pressed(machine_->declared.pause_action) && event.pressed(menu::back)) return interrupted();
    // A script that has stopped can be left even if its dialog had no room on the stack.
    if ((is_menu_ || !machine_) && MenuScene::handle(event)) return true;
    if (!machine_) return false;
    if (pressed(machine_->declared.close_action)) {
        back();
        return true;
    }
    return pressed(machine_->declared.pause_action) && interrupted();
}

void Scene::back() {
    if (!tell("back")) MenuScene::back();
}

bool Scene::interrupted() {
    if (!machine_ || !machine_->declared.open_pause) return is_menu_ || !machine_;
    machine_->declared.open_pause();
    return true;
}

void Scene::update(const Tick& tick) {
    tick_input_ = &tick.input;
    tell("update", std::array{Data(tick.elapsed.count())});
}

void Scene::draw(Canvas& canvas) const {
    const detail::Ref function = machine_ ? machine_->callback("draw") : detail::Ref();
    if (!function) {
        if (is_menu_) MenuScene::draw(canvas);
        return;
    }
    machine_->draw(function, canvas);
    canvas.set_camera(std::nullopt);
    if (is_menu_) form().draw(canvas);
}

TaskOf<Data> run(gr::Scene& scene, Path file, std::vector<Data> arguments) {
    const auto machine = Machine::make(scene, nullptr, std::move(file));
    machine->on_error = [&scene](const Error& error) {
        scene.game().log().error("{}", error.message);
        detail::show_error(scene.game(), error);
    };
    co_return co_await machine->run(std::move(arguments));
}

} // namespace gr::lua
