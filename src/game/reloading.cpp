// Shows what is saved in an editor while the game runs.
#include "services.hpp"

#include <greenroom/game/scene.hpp>

#include <algorithm>

namespace gr {

bool Game::reload_changed_files() {
    if (stack_->loading()) return false;
    detail::Services& services = *services_;
    Assets::Changes changes = services.assets.reload_changed();
    const bool retranslated = services.string_files.take_change();
    if (retranslated) {
        services.watch_strings();
        services.strings_reloaded = services.strings.reload();
        if (!services.strings_reloaded) changes.errors.push_back(services.strings_reloaded.error());
        services.preferences.language = services.strings.language();
    }
    for (const Error& error : changes.errors) services.log.error("{}", error.message);
    std::vector<Error> broken = services.assets.broken();
    if (!services.strings_reloaded) broken.push_back(services.strings_reloaded.error());
    services.notices.keep_showing(broken);

    const auto is_new = [&](const AnyAsset& asset) { return std::ranges::contains(changes.reloaded, asset); };
    if (is_new(services.theme_file)) services.theme.restyle(*services.theme_file);
    const auto tell = [&](this const auto& self, flow::Stack& stack) -> void {
        stack.broadcast([&](flow::Scene& scene) {
            if (std::ranges::any_of(Scene::of(scene).assets_, is_new)) Scene::of(scene).reloaded();
            for (const auto& inner : scene.nested()) self(*inner);
        });
    };
    if (!retranslated && changes.reloaded.empty()) return false;
    if (services.on_stimulus) services.on_stimulus(stimulus::FilesReloaded());
    tell(*stack_);
    follow_up();
    return true;
}

void detail::Services::watch_strings() {
    string_files.add(strings.folder());
    std::error_code none;
    for (const Path& file : std::filesystem::directory_iterator(strings.folder(), none)) string_files.add(file);
}

} // namespace gr
