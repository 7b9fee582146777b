#include "files.hpp"

#include "system.hpp"

#include <ranges>
#include <utility>

namespace gr::save {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporary_suffix = ".tmp";
constexpr std::string_view kept_suffix = ".kept-";

/// Windows gives its own messages in the system's code page, which is not UTF-8.
std::string describe(std::error_code error) { return error.default_error_condition().message(); }

/// Creates a folder and those above it, so that they last.
std::error_code create_folders(const Path& folder) {
    std::error_code error;
    if (fs::is_directory(folder, error) || !folder.has_relative_path()) return error;
    if (error = create_folders(folder.parent_path()); error) return error;
    return fs::create_directory(folder, error) ? system::sync_folder(folder.parent_path()) : error;
}

class Disk final : public Files {
public:
    Disk(Path folder, system::Lock lock) : folder_(std::move(folder)), lock_(std::move(lock)) {}

    std::string path_of(const std::string& name) const override { return to_utf8(path(name)); }

    bool exists(const std::string& name) const override {
        std::error_code ignored;
        return fs::symlink_status(path(name), ignored).type() != fs::file_type::not_found;
    }

    std::vector<std::string> save_names() const override {
        std::vector<std::string> names;
        std::error_code error;
        for (fs::directory_iterator it(path(saves_folder), error); it != fs::directory_iterator(); it.increment(error))
            names.push_back(format("{}/{}", saves_folder, to_utf8(it->path().filename())));
        return names;
    }

    Result<std::string> read(const std::string& name, std::size_t most_bytes) const override {
        return read_file(path(name), most_bytes);
    }

    Result<> replace(const std::string& name, std::string_view bytes) override {
        const Path file = path(name);
        const Path temporary = Path(file) += temporary_suffix;
        std::error_code error = create_folders(file.parent_path());
        if (!error) error = system::write_and_sync(temporary, bytes);
        if (!error) error = system::rename_and_sync(temporary, file);
        if (std::error_code ignored; error) fs::remove(temporary, ignored);
        return outcome(name, "write", error);
    }

    Result<> remove(const std::string& name) override {
        std::error_code error;
        if (fs::remove(path(name), error)) error = system::sync_folder(path(name).parent_path());
        return outcome(name, "remove", error);
    }

private:
    Result<> rename(const std::string& from, const std::string& to) override {
        return outcome(from, "rename", system::rename_and_sync(path(from), path(to)));
    }

    Path path(const std::string& name) const { return (folder_ / to_path(name)).make_preferred(); }

    Result<> outcome(const std::string& name, std::string_view action, std::error_code error) const {
        if (error) return fail("{}: cannot {} it: {}", path_of(name), action, describe(error));
        return {};
    }

    Path folder_;
    system::Lock lock_;
};

class Memory final : public Files {
public:
    explicit Memory(DataFiles files) : files_(std::move(files)) {}

    std::string path_of(const std::string& name) const override { return name; }
    bool exists(const std::string& name) const override { return files_.contains(name); }

    std::vector<std::string> save_names() const override {
        std::vector<std::string> names;
        for (const std::string& name : std::views::keys(files_))
            if (name.starts_with(saves_folder)) names.push_back(name);
        return names;
    }

    Result<std::string> read(const std::string& name, std::size_t most_bytes) const override {
        const auto found = files_.find(name);
        if (found == files_.end()) return fail("{}: there is no such file", name);
        if (found->second.size() > most_bytes) return fail("{}: it is over the limit of {} bytes", name, most_bytes);
        return found->second;
    }

    Result<> replace(const std::string& name, std::string_view bytes) override {
        files_[name] = bytes;
        return {};
    }

    Result<> remove(const std::string& name) override {
        files_.erase(name);
        return {};
    }

private:
    Result<> rename(const std::string& from, const std::string& to) override {
        files_[to] = std::move(files_.at(from));
        return remove(from);
    }

    DataFiles files_;
};

} // namespace

Result<> Files::put_aside(const std::string& name) {
    return free_kept_name(name).and_then([&](const std::string& kept) { return rename(name, kept); });
}

Result<> Files::keep_copy(const std::string& name, std::string_view bytes) {
    return free_kept_name(name).and_then([&](const std::string& kept) { return replace(kept, bytes); });
}

Result<std::string> Files::free_kept_name(const std::string& name) const {
    // `exists` is true of every name in a folder that cannot be searched.
    constexpr int most_kept = 9999;
    for (int number = 1; number <= most_kept; ++number)
        if (std::string kept = format("{}{}{}", name, kept_suffix, number); !exists(kept)) return kept;
    return fail("{}: cannot keep it under another name", path_of(name));
}

bool is_left_over(std::string_view name) { return name.ends_with(temporary_suffix) || name.contains(kept_suffix); }

Result<std::unique_ptr<Files>> files_on_disk(const Path& folder) {
    std::error_code error;
    Path absolute = fs::absolute(folder, error);
    if (!error) error = create_folders(absolute);
    if (error) return fail("{}: cannot make this the data folder: {}", to_utf8(folder), describe(error));

    auto lock = system::lock(absolute);
    if (!lock) return fail("{}: another copy of the game is running and uses this data folder", to_utf8(folder));
    return std::make_unique<Disk>(std::move(absolute), std::move(*lock));
}

std::unique_ptr<Files> files_in_memory(DataFiles files) { return std::make_unique<Memory>(std::move(files)); }

} // namespace gr::save
