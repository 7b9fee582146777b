#pragma once

#include "message.hpp"

#include <greenroom/ui/strings.hpp>

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace gr::detail {

/// One file of translations.
struct StringTable {
    struct Entry {
        /// With its tags coded.
        std::string text;
        /// Parsed when it is first used with arguments.
        std::optional<Result<Message>> message;
        bool reported = false;
    };

    /// Adds the entries that are sound, and reports the rest.
    void read(std::string_view json, const Strings::ErrorSink& report);
    /// A tag with a mistake in it is reported, and stays as text.
    void add(std::string_view key, std::string_view text, const Strings::ErrorSink& report);
    [[nodiscard]] Error error(std::string_view key, std::string_view cause) const;

    std::string file;
    std::string tag;
    std::map<std::string, Entry, std::less<>> entries;
};

} // namespace gr::detail
