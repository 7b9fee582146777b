#include "services.hpp"

namespace gr {

Stack& Context::stack() const { return *services_->root; }

Clock& Context::clock() const { return stack().clock(); }

Assets& Context::assets() const { return services_->assets; }

Log& Context::log() const { return services_->log; }

Bindings& Context::bindings() const { return services_->devices.bindings; }

ui::Theme& Context::theme() const { return services_->theme; }

Typesetter& Context::typesetter() const { return services_->typesetter; }

const Vec2i& Context::size() const { return services_->size; }

void Context::set_size(Vec2i size) const {
    require(size.x > 0 && size.y > 0, "the screen must be at least one pixel wide and high");
    services_->size = size;
}

void Context::quit(std::optional<Transition> transition) const { stack().clear(std::move(transition)); }

} // namespace gr
