// Writes the table of functions in the form that the Lua language server reads.
#include "functions.hpp"

#include <algorithm>
#include <ranges>

namespace gr::lua {
namespace {

using detail::Function;

/// "(file: string, ...: any): boolean", taken apart.
struct Signature {
    explicit Signature(std::string_view text) {
        std::size_t end = 0;
        for (int depth = 0; (depth += text[end] == '(' ? 1 : text[end] == ')' ? -1 : 0) > 0;) ++end;
        for (const auto parameter : std::views::split(text.substr(1, end - 1), std::string_view(", ")))
            parameters.emplace_back(parameter);
        result = text.substr(end + 1);
    }

    /// Each as "file: string".
    std::vector<std::string_view> parameters;
    /// Empty, or ": boolean".
    std::string_view result;
};

void add_to_list(std::string& list, std::string_view item) { list.append(list.empty() ? "" : ", ").append(item); }

std::string annotate_function(const Function& function) {
    const Signature signature(function.signature);
    std::string text = "\n";
    for (const auto line : std::views::split(function.help, '\n')) text += format("---{}\n", std::string_view(line));
    if (function.when == Function::When::waiting) text += "---@async\n";
    if (signature.result == ": T") text += "---@generic T: table\n";

    const bool takes_transition = function.signature.starts_with("(transition: ");
    std::string names;
    for (const std::string_view parameter : signature.parameters | std::views::drop(takes_transition ? 1 : 0)) {
        const std::size_t colon = parameter.find(':');
        text += format("---@param {}{}\n", parameter.substr(0, colon), parameter.substr(colon + 1));
        add_to_list(names, parameter.substr(0, parameter.find_first_of("?:")));
    }
    if (!signature.result.empty()) text += format("---@return {}\n", signature.result.substr(2));
    if (takes_transition) text += format("---@overload fun{}\n", function.signature);
    return text + format("function {}({}) end\n", function.name, names);
}

std::string annotate_owner(std::string_view owner, std::span<const Function> all) {
    std::string fields;
    std::string functions;
    for (const Function& function : all) {
        if (detail::owner_of(function) != owner) continue;
        if (function.run != nullptr) {
            functions += annotate_function(function);
        } else {
            fields += format("---@field {} {}{}{}\n", detail::member_of(function), function.signature,
                             function.help.empty() ? "" : " # ", function.help);
        }
    }
    const std::string table = format("{}{} = {{}}\n", detail::is_class(owner) ? "local " : "", owner);
    return format("\n---@class gr.{}\n{}{}{}", owner, fields, functions.empty() ? "" : table, functions);
}

} // namespace

std::string Api::annotations() const {
    std::string text = "---@meta\n-- Written by gr::lua::Api::annotations.\n\n"
                       "---A .lua file among the assets, or a scene that the game registered.\n"
                       "---@alias gr.SceneName string";
    for (const detail::GameScene& scene : scenes_) text += format("|\"{}\"", scene.name);
    text += "\n\n---@class gr.Transition\n";

    const std::vector<Function> all = detail::functions_of(*this);
    std::vector<std::string_view> done;
    for (const std::string_view owner : std::views::transform(all, detail::owner_of)) {
        if (std::ranges::contains(done, owner)) continue;
        done.push_back(owner);
        text += annotate_owner(owner, all);
    }
    return text;
}

} // namespace gr::lua
