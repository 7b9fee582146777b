#pragma once

#include <greenroom/save/data_folder.hpp>
#include <greenroom/save/saved.hpp>

#include <string>

namespace gr::test {

struct Note {
    std::string text;

    GREENROOM_SAVED(text)
};

/// The messages of the writes that failed.
inline std::string failures(const std::vector<WriteOutcome>& outcomes) {
    std::string messages;
    for (const WriteOutcome& outcome : outcomes)
        if (!outcome.result) messages += outcome.result.error().message + '\n';
    return messages;
}

/// Writes a note and waits. Returns the message if that failed.
inline std::string write_note(DataFolder& folder, std::string_view slot, std::string text) {
    folder.saves().write(slot, Note{std::move(text)});
    return failures(folder.flush());
}

/// A slot's note, or the message in its place.
inline std::string read_note(DataFolder& folder, std::string_view slot) {
    const auto loaded = folder.saves().read<Note>(slot);
    if (!loaded) return loaded.error().message;
    return loaded->recovered ? "recovered " + loaded->data.text : loaded->data.text;
}

} // namespace gr::test
