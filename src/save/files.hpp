#pragma once

#include <greenroom/save/data_folder.hpp>

#include <memory>
#include <string>
#include <vector>

namespace gr::save {

inline constexpr const char* settings_file = "settings.json";
inline constexpr const char* saves_folder = "saves";

/// The files of a data folder, named as in DataFiles. An error starts with the file's path.
class Files {
public:
    virtual ~Files() = default;

    /// For messages.
    [[nodiscard]] virtual std::string path_of(const std::string& name) const = 0;
    /// True too if there is no telling.
    [[nodiscard]] virtual bool exists(const std::string& name) const = 0;
    /// Those in `saves/`.
    [[nodiscard]] virtual std::vector<std::string> save_names() const = 0;
    [[nodiscard]] virtual Result<std::string> read(const std::string& name, std::size_t most_bytes) const = 0;

    /// Whenever it fails or the power does, the file has its old bytes or all the new ones.
    [[nodiscard]] virtual Result<> replace(const std::string& name, std::string_view bytes) = 0;
    [[nodiscard]] virtual Result<> remove(const std::string& name) = 0;
    /// Renames a file to NAME.kept-1, or to the first such name that is free. Nothing touches it after that.
    [[nodiscard]] Result<> put_aside(const std::string& name);
    /// The same, but the file stays.
    [[nodiscard]] Result<> keep_copy(const std::string& name, std::string_view bytes);

private:
    [[nodiscard]] Result<std::string> free_kept_name(const std::string& name) const;
    [[nodiscard]] virtual Result<> rename(const std::string& from, const std::string& to) = 0;
};

/// Whether a file is one that was kept, or what an unfinished `replace` left.
[[nodiscard]] bool is_left_over(std::string_view name);

/// Creates and locks the folder.
[[nodiscard]] Result<std::unique_ptr<Files>> files_on_disk(const Path& folder);
[[nodiscard]] std::unique_ptr<Files> files_in_memory(DataFiles files);

} // namespace gr::save
