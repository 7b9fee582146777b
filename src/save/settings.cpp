#include "json.hpp"
#include "store.hpp"

#include <greenroom/core/text.hpp>
#include <greenroom/save/detail/parse_json.hpp>
#include <greenroom/save/settings.hpp>

#include <cmath>
#include <set>
#include <utility>

namespace gr {
namespace {

using detail::DataStore;
using save::settings_file;

constexpr std::string_view format_key = "greenroom_settings";
constexpr int file_format = 1;

/// A key and its new value, which is null for a reset.
using Change = std::pair<std::string, Json>;

/// What follows "GROUP." in a key that starts so.
std::optional<std::string_view> key_within(std::string_view group, std::string_view key) {
    if (key.size() <= group.size() || key[group.size()] != '.' || !same_name(group, key.substr(0, group.size())))
        return std::nullopt;
    return key.substr(group.size() + 1);
}

bool is_or_holds(std::string_view group, std::string_view key) {
    return same_name(group, key) || key_within(group, key);
}

/// A key's value, whether the file nests its groups or spells them with dots. `misfit` is told of a value that stands
/// where one of the key's groups should, and of the rest of the key.
const Json* find(const Json& group, std::string_view key, FunctionRef<void(const Json&, std::string_view)> misfit) {
    for (const auto& [name, value] : group.get_ref<const Json::object_t&>()) {
        if (value.is_null()) continue;
        if (same_name(name, key)) return &value;
        const auto rest = key_within(name, key);
        if (!rest) continue;
        if (!value.is_object())
            misfit(value, *rest);
        else if (const Json* const found = find(value, *rest, misfit))
            return found;
    }
    return nullptr;
}

const Json* find(const Json& group, std::string_view key) {
    return find(group, key, [](const Json&, std::string_view) {});
}

/// Removes a value or a group in every spelling.
void erase(Json& group, std::string_view key) {
    auto& members = group.get_ref<Json::object_t&>();
    std::erase_if(members, [&](const auto& member) { return is_or_holds(key, member.first); });
    for (auto& [name, value] : members)
        if (const auto rest = key_within(name, key); rest && value.is_object()) erase(value, *rest);
}

void insert(Json& group, std::string_view key, const Json& value) {
    const std::string_view first = key.substr(0, key.find('.'));
    auto& members = group.get_ref<Json::object_t&>();
    const auto found =
        std::ranges::find_if(members, [&](const auto& member) { return same_name(member.first, first); });
    Json& member = found != members.end() ? found->second : group[first];
    if (first == key) {
        member = value;
    } else {
        if (!member.is_object()) member = Json::object();
        insert(member, key.substr(first.size() + 1), value);
    }
}

void make_change(Json& values, const Change& change) {
    erase(values, change.first);
    if (!change.second.is_null()) insert(values, change.first, change.second);
}

struct Document {
    Json values = Json::object();
    std::optional<Error> problem;
    /// The file's text, if it has comments, which `values` does not keep.
    std::optional<std::string> commented;
};

Document read_document(const DataStore& store) {
    if (!store.files->exists(settings_file)) return {};
    const auto text = store.files->read(settings_file, store.limits.settings_bytes);
    if (!text) return {.problem = text.error()};
    if (trimmed(without_bom(*text)).empty()) return {};

    auto values = detail::parse_json<Json>(*text, {.comments = true, .most_nesting = store.limits.nesting});
    if (values && !values->is_object()) values = fail("it should hold named values between {{ and }}");
    if (!values) {
        const std::string path = store.files->path_of(settings_file);
        return {.problem = Error{format("{}: {}", path, values.error().message)}};
    }
    const bool has_comments = !detail::check_json(*text, {.most_nesting = store.limits.nesting});
    return {.values = std::move(*values), .commented = has_comments ? std::optional(*text) : std::nullopt};
}

/// Changes the file as it is now, so that an edit made while the game runs is not undone.
Result<> write_changes(DataStore& store, const std::vector<Change>& changes) {
    Document document = read_document(store);
    for (const Change& change : changes) make_change(document.values, change);
    if (find(document.values, format_key) == nullptr) document.values[format_key] = file_format;
    Result<> kept;
    if (document.problem) kept = store.files->put_aside(settings_file);
    if (document.commented) kept = store.files->keep_copy(settings_file, *document.commented);
    return kept ? store.files->replace(settings_file, save::to_text(document.values, 2) + '\n') : kept;
}

/// As a person would type it: 2 and 0.8, not 2.0 and the 0.800000011920929 that a float widens to.
Json as_typed(std::floating_point auto number) {
    require(std::isfinite(number), "a setting must be a finite number");
    return Json::parse(format("{}", number));
}

std::string join(const std::vector<std::string>& choices) {
    return listed(choices, [](const std::string& choice) { return save::to_text(choice); });
}

} // namespace

class Settings::State {
public:
    explicit State(DataStore& store) : store_(&store) {
        Document document = read_document(store);
        values_ = std::move(document.values);
        if (document.problem) problems.push_back(*document.problem);
        if (const Json* const found = find(values_, format_key); found != nullptr && *found != file_format)
            complain(format_key, *found, "a format that this game knows; it reads the values that it can");
    }

    /// The key's value if it is there and fits. `wanted` describes one that does.
    const Json* get(std::string_view key, FunctionRef<bool(const Json&)> fits, FunctionRef<std::string()> wanted) {
        const Json* const value = find(values_, key, [&](const Json& misfit, std::string_view rest) {
            complain(key.substr(0, key.size() - rest.size() - 1), misfit, "a group of values");
        });
        if (value == nullptr || fits(*value)) return value;
        complain(key, *value, wanted());
        return nullptr;
    }

    void complain(std::string_view key, const Json& value, std::string_view wanted) {
        const std::string message =
            format("{}: {}: {} is not {}", store_->files->path_of(settings_file), key, save::describe(value), wanted);
        if (named_.insert(message).second) problems.push_back({message});
    }

    void set(std::string_view key, Json value) {
        require(!key.empty() && !is_or_holds(format_key, key), "a setting needs a name of its own");
        const Json* const old = find(values_, key);
        if (old != nullptr && *old == value) return;
        std::erase_if(changes_, [&](const Change& change) { return is_or_holds(key, change.first); });
        make_change(values_, changes_.emplace_back(key, std::move(value)));
        changed_ = true;
        write_if_due();
    }

    std::vector<Error> problems;

private:
    void write_if_due() {
        if (!changed_ || writing_) return;
        changed_ = false;
        writing_ = true;
        store_->enqueue({.outcome = {.kind = WriteOutcome::Kind::settings},
                         .file = settings_file,
                         .work = [&store = *store_, changes = changes_] { return write_changes(store, changes); },
                         .then =
                             [this] {
                                 writing_ = false;
                                 write_if_due();
                             }});
    }

    DataStore* store_;
    Json values_;
    std::vector<Change> changes_; // all of this run's, so that one write makes up for another that failed
    bool changed_ = false;
    bool writing_ = false;
    std::set<std::string> named_;
};

Settings::Settings(DataStore& store) : state_(std::make_unique<State>(store)) {}
Settings::~Settings() = default;

bool Settings::flag(std::string_view key, bool fallback) const {
    const Json* const value =
        state_->get(key, [](const Json& json) { return json.is_boolean(); }, [] { return "true or false"; });
    return value != nullptr ? value->get<bool>() : fallback;
}

double Settings::number(std::string_view key, double fallback, double least, double most) const {
    const auto fits = [&](const Json& json) { return json.is_number() && json >= least && json <= most; };
    const Json* const value = state_->get(key, fits, [&] { return format("a number from {} to {}", least, most); });
    return value != nullptr ? value->get<double>() : fallback;
}

int Settings::integer(std::string_view key, int fallback, int least, int most) const {
    const auto fits = [&](const Json& json) {
        const double number = json.is_number() ? json.get<double>() : NAN;
        return number == std::floor(number) && number >= least && number <= most;
    };
    const Json* const value =
        state_->get(key, fits, [&] { return format("a whole number from {} to {}", least, most); });
    return value != nullptr ? value->get<int>() : fallback;
}

std::string Settings::text(std::string_view key, std::string_view fallback) const {
    const Json* const value =
        state_->get(key, [](const Json& json) { return json.is_string(); }, [] { return "text in quotes"; });
    return value != nullptr ? value->get<std::string>() : std::string(fallback);
}

std::string Settings::choice(std::string_view key, std::string_view fallback,
                             const std::vector<std::string>& choices) const {
    const auto match = [&](const Json& json) {
        return std::ranges::find_if(choices, [&](const std::string& choice) {
            return json.is_string() && same_name(choice, json.get_ref<const std::string&>());
        });
    };
    const Json* const value = state_->get(
        key, [&](const Json& json) { return match(json) != choices.end(); }, [&] { return "one of " + join(choices); });
    return value != nullptr ? *match(*value) : std::string(fallback);
}

std::vector<std::string> Settings::list(std::string_view key, std::vector<std::string> fallback) const {
    return list(key, std::move(fallback), [](std::string_view) { return true; });
}

std::vector<std::string> Settings::list(std::string_view key, std::vector<std::string> fallback,
                                        FunctionRef<bool(std::string_view)> known) const {
    const Json* const value = state_->get(
        key, [](const Json& json) { return json.is_array() || json.is_string(); }, [] { return "a list of names"; });
    if (value == nullptr) return fallback;
    std::vector<std::string> items;
    for (const Json& item : *value) { // a lone name is a list of one
        if (item.is_string() && known(item.get_ref<const std::string&>()))
            items.push_back(item.get<std::string>());
        else
            state_->complain(key, item, "a name that this game knows");
    }
    return items.empty() && !value->empty() ? fallback : items;
}

void Settings::set_flag(std::string_view key, bool value) { state_->set(key, value); }
void Settings::set(std::string_view key, std::string_view value) { state_->set(key, value); }
void Settings::set(std::string_view key, const std::vector<std::string>& value) { state_->set(key, value); }
void Settings::reset(std::string_view key) { state_->set(key, nullptr); }
void Settings::set(std::string_view key, double value) { state_->set(key, as_typed(value)); }
void Settings::set_float(std::string_view key, float value) { state_->set(key, as_typed(value)); }

std::vector<Error> Settings::take_problems() { return std::exchange(state_->problems, {}); }

} // namespace gr
