#pragma once

#include "services.hpp"

namespace gr::detail {

/// Reads the preferences and the bindings from the settings, and applies them. Fails if the launch asks for a language
/// that the game lacks.
[[nodiscard]] Result<> load_preferences(Services& services, const Launch& launch);

/// Applies the preferences, and stores them and the bindings in the settings.
void store_preferences(Services& services);

} // namespace gr::detail
