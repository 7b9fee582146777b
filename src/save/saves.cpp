#include "save_file.hpp"
#include "store.hpp"

#include <greenroom/save/saves.hpp>

#include <algorithm>
#include <charconv>
#include <ranges>
#include <set>

namespace gr {
namespace {

using detail::DataStore;
using detail::SaveCodec;

constexpr std::string_view extension = ".json";
constexpr const char* backup_suffix = ".bak";

bool is_lower_case(char c) { return c >= 'a' && c <= 'z'; }

std::string file_prefix(std::string_view group) { return format("{}/{}-", save::saves_folder, group); }

/// Escapes all that some file system would refuse, fold to one case or normalise.
std::string file_of(std::string_view group, std::string_view slot) {
    std::string file = file_prefix(group);
    for (const char c : slot) {
        if (is_lower_case(c) || (c >= '0' && c <= '9') || c == ' ' || c == '-' || c == '_')
            file += c;
        else
            file += format("%{:02X}", static_cast<unsigned char>(c));
    }
    return file += extension;
}

/// The group's slot that a file is the save or the backup of, if any.
std::optional<std::string> slot_of(std::string_view group, std::string_view file) {
    if (file.ends_with(backup_suffix)) file = file.substr(0, file.rfind('.'));
    std::string slot;
    for (std::size_t i = file_prefix(group).size(); i + extension.size() < file.size(); ++i) {
        auto byte = static_cast<unsigned char>(file[i]);
        if (byte == '%') {
            std::from_chars(&file[i + 1], &file[i + 3], byte, 16);
            i += 2;
        }
        slot += static_cast<char>(byte);
    }
    return file_of(group, slot) == file ? std::optional(slot) : std::nullopt;
}

/// How far to read a save: with no codec, only as far as its checksum and header.
struct Reader {
    int version = 1;
    const SaveCodec* codec = nullptr;
    void* data = nullptr;

    static Reader of(const SaveCodec& codec, void* data = nullptr) { return {save::version_of(codec), &codec, data}; }
};

/// What a file or a slot turned out to hold.
struct Found {
    SlotState state = SlotState::fine;
    std::string problem;
    save::Header header;
    std::string text;
};

Found examine_text(const DataStore& store, const std::string& file, std::string text, const Reader& reader) {
    const auto problem = [&](std::string_view what) { return format("{}: {}", store.files->path_of(file), what); };
    auto header = save::decode_header(text, store.limits);
    if (!header) return {SlotState::damaged, problem(header.error().message)};
    if (header->newer_format || header->version > reader.version)
        return {SlotState::newer, problem("it was saved by a newer version of the game"), std::move(*header)};
    if (reader.codec != nullptr) {
        const auto decoded = save::decode_data(text, header->version, *reader.codec, reader.data, store.limits);
        if (!decoded) return {SlotState::damaged, problem(decoded.error().message)};
    }
    return {SlotState::fine, {}, std::move(*header), std::move(text)};
}

std::optional<Found> examine_file(const DataStore& store, const std::string& file, const Reader& reader) {
    if (!store.files->exists(file)) return std::nullopt;
    auto text = store.files->read(file, store.limits.save_bytes);
    if (!text) return Found{SlotState::damaged, text.error().message};
    return examine_text(store, file, std::move(*text), reader);
}

std::optional<Found> examine_slot(const DataStore& store, const std::string& file, const Reader& reader) {
    auto current = examine_file(store, file, reader);
    if (current && current->state != SlotState::damaged) return current;
    auto backup = examine_file(store, file + backup_suffix, reader);
    if (!backup || (current && backup->state == SlotState::damaged)) return current;
    if (backup->state == SlotState::fine) {
        backup->state = SlotState::recovered;
        backup->problem = current ? current->problem : format("{}: it is missing", store.files->path_of(file));
    }
    return backup;
}

/// The last write to a slot that is not yet reported. Until it is, it stands in for the slot's files.
const save::Write* waiting_write(const DataStore& store, const std::string& file) {
    const auto latest_first = std::views::reverse(store.writes());
    const auto found = std::ranges::find(latest_first, file, &save::Write::file);
    return found == latest_first.end() ? nullptr : &*found;
}

std::uint64_t next_order(DataStore& store) {
    if (!store.last_order) {
        std::uint64_t last = 0;
        for (const std::string& file : store.files->save_names()) {
            if (save::is_left_over(file)) continue;
            if (const auto found = examine_file(store, file, {})) last = std::max(last, found->header.order);
        }
        store.last_order = last;
    }
    return ++*store.last_order;
}

/// The text of a draft, once it is known to read back: JSON has no NaN, for one.
Result<std::string> to_checked_text(const DataStore& store, const std::string& file, const save::Draft& draft,
                                    std::uint64_t order, const Reader& reader) {
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    auto text = save::encode(draft, order, store.on_disk ? std::optional(now) : std::nullopt);
    if (text && text->size() > store.limits.save_bytes)
        text = fail("it is over the limit of {} bytes", store.limits.save_bytes);
    if (!text) return fail("{}: {}", store.files->path_of(file), text.error().message);
    Found found = examine_text(store, file, std::move(*text), reader);
    if (found.state != SlotState::fine) return fail(Error{found.problem});
    return std::move(found.text);
}

/// A slot that has a good save has one at every step.
Result<> write_slot(DataStore& store, const std::string& file, const save::Draft& draft) {
    const Reader reader = Reader::of(*draft.codec);
    const auto text = to_checked_text(store, file, draft, next_order(store), reader);
    if (!text) return fail(text.error());

    const std::string backup_file = file + backup_suffix;
    const auto current = examine_file(store, file, reader);
    const auto backup = examine_file(store, backup_file, reader);
    const auto is = [](const std::optional<Found>& found, SlotState state) { return found && found->state == state; };
    if (is(current, SlotState::newer)) return fail(Error{current->problem});

    Result<> result;
    if (is(current, SlotState::fine)) {
        if (backup && backup->state != SlotState::fine) result = store.files->put_aside(backup_file);
        if (result) result = store.files->replace(backup_file, current->text);
    } else if (is(backup, SlotState::newer)) {
        return fail(Error{backup->problem});
    } else if (current) {
        result = store.files->put_aside(file);
    }
    return result ? store.files->replace(file, *text) : result;
}

Result<> remove_slot(DataStore& store, const std::string& file, int version) {
    // The backup goes first, or a crash between the two would bring it back as the save.
    for (const std::string& name : {file + backup_suffix, file}) {
        const auto found = examine_file(store, name, {version});
        if (!found) continue;
        auto result = found->state == SlotState::fine ? store.files->remove(name) : store.files->put_aside(name);
        if (!result) return result;
    }
    return {};
}

} // namespace

WriteId Saves::write(std::string_view slot, const SaveCodec& codec, std::shared_ptr<const void> data, SaveLabel label) {
    save::Write write{.outcome = {.slot = std::string(slot)}};
    if (slot.empty() || slot.size() > most_slot_name_bytes) {
        write.work = [size = slot.size()] {
            return fail("the name of a save takes 1 to {} bytes, not {}", most_slot_name_bytes, size);
        };
    } else {
        write.file = file_of(group_, slot);
        write.draft = std::make_shared<const save::Draft>(&codec, std::move(data), std::move(label));
        write.work = [&store = *store_, file = write.file, draft = write.draft] {
            return write_slot(store, file, *draft);
        };
    }
    return store_->enqueue(std::move(write));
}

WriteId Saves::remove(std::string_view slot, int save_version) {
    const std::string file = file_of(group_, slot);
    return store_->enqueue({.outcome = {.kind = WriteOutcome::Kind::removal, .slot = std::string(slot)},
                            .file = file,
                            .work = [=, &store = *store_] { return remove_slot(store, file, save_version); }});
}

Result<std::optional<Error>> Saves::read(std::string_view slot, const SaveCodec& codec, void* data) const {
    const std::string file = file_of(group_, slot);
    const Reader reader = Reader::of(codec, data);
    if (!contains(slot)) return fail("{}: there is no such save", store_->files->path_of(file));
    if (const save::Write* const write = waiting_write(*store_, file)) {
        // Through its text, so that the result is what the file will give.
        const auto text = to_checked_text(*store_, file, *write->draft, 0, reader);
        if (!text) return fail(text.error());
        return std::nullopt;
    }
    const auto found = examine_slot(*store_, file, reader);
    if (!found) return fail("{}: it is missing", store_->files->path_of(file));
    if (found->state == SlotState::fine) return std::nullopt;
    if (found->state == SlotState::recovered) return std::optional(Error{found->problem});
    return fail(Error{found->problem});
}

bool Saves::contains(std::string_view slot) const {
    if (slot.size() > most_slot_name_bytes) return false;
    const std::string file = file_of(group_, slot);
    if (const save::Write* const write = waiting_write(*store_, file)) return write->draft != nullptr;
    return store_->files->exists(file) || store_->files->exists(file + backup_suffix);
}

std::vector<Slot> Saves::list(int save_version) const {
    std::vector<Slot> slots;
    std::set<std::string> seen;
    for (const save::Write& write : std::views::reverse(store_->writes())) {
        const auto slot = slot_of(group_, write.file);
        if (!slot || !seen.insert(*slot).second || !write.draft) continue;
        slots.push_back(
            {.name = *slot, .summary = write.draft->label.summary, .thumbnail = write.draft->label.thumbnail});
    }

    std::vector<std::pair<std::uint64_t, Slot>> written;
    for (const std::string& file : store_->files->save_names()) {
        const auto slot = slot_of(group_, file);
        if (!slot || !seen.insert(*slot).second) continue;
        auto found = examine_slot(*store_, file_of(group_, *slot), {save_version});
        if (!found) continue;
        SaveLabel& label = found->header.label;
        written.emplace_back(found->header.order, Slot{*slot, found->state, found->problem, std::move(label.summary),
                                                       std::move(label.thumbnail), found->header.time});
    }
    std::ranges::sort(written, [](const auto& a, const auto& b) {
        return a.first != b.first ? a.first > b.first : a.second.name < b.second.name;
    });
    for (Slot& slot : std::views::values(written)) slots.push_back(std::move(slot));
    return slots;
}

Saves Saves::group(std::string_view name) const {
    require(!name.empty() && name.size() <= 16 && std::ranges::all_of(name, is_lower_case),
            "the name of a group of saves is 1 to 16 of the letters a to z");
    Saves saves(*store_);
    saves.group_ = name;
    return saves;
}

} // namespace gr
