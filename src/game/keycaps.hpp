#pragma once

#include <greenroom/draw/keycap.hpp>
#include <greenroom/input/devices.hpp>
#include <greenroom/ui/strings.hpp>

#include <map>
#include <span>
#include <string>
#include <tuple>

namespace gr::detail {

/// What `[button=ACTION]` shows: the action's control on the device in hand.
class Keycaps {
public:
    /// All three must outlive it. The actions of menus are known as well.
    Keycaps(const Devices& devices, const Strings& strings, std::span<const Action> actions)
        : devices_(&devices), strings_(&strings), actions_(actions) {}

    /// Valid until the language changes.
    const Keycap& operator()(std::string_view action);

private:
    const Devices* devices_;
    const Strings* strings_;
    std::span<const Action> actions_;
    std::string language_;
    std::map<std::tuple<Device, int, PadStyle>, Keycap> made_;
    Keycap unknown_;
    Keycap unbound_{.label = "–"};
};

} // namespace gr::detail
