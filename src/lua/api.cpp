#include "call.hpp"

#include <ranges>

namespace gr::lua {
namespace detail {
namespace {

void call_game(Call& call) {
    const Binding& binding = *call.function.binding;
    const std::vector<Data> arguments = call.data_from(1);
    if (binding.start) {
        call.wait_for(binding.start(call.machine.host, arguments));
    } else {
        call.give(binding.call(call.machine.host, arguments));
    }
}

} // namespace

std::vector<Function> functions_of(const Api& api) {
    std::vector<Function> all;
    for (const auto part : {flow_functions(), dialog_functions(), scene_functions(), media_functions()})
        all.append_range(part);
    for (const auto& [name, signature, help, binding] : api.functions()) {
        using enum Function::When;
        const Function::When when = binding.start ? waiting : binding.changes_nothing ? always : playing;
        all.emplace_back(name, signature, help, call_game, when, 10 * quick_cost, &binding);
    }
    return all;
}

} // namespace detail

void Api::add(std::string_view declaration, std::string help, detail::Binding binding) {
    const std::string wrong =
        format("\"{}\" must be a name and one for each parameter, as in heal(hearts)", declaration);
    const std::size_t open = declaration.find('(');
    require(open != std::string_view::npos && open > 0 && declaration.ends_with(')'), wrong);
    std::string name = format("game.{}", declaration.substr(0, open));
    require(!std::ranges::contains(functions_, name, &detail::GameFunction::name), name + " is registered twice");

    std::string names(declaration.substr(open + 1, declaration.size() - open - 2));
    std::erase(names, ' ');
    auto each_name = std::views::split(names, ',');
    require(std::ranges::distance(each_name) == std::ssize(binding.parameter_types), wrong);
    std::string parameters;
    for (std::size_t i = 0; const auto parameter : each_name) {
        parameters += format("{}{}: {}", i > 0 ? ", " : "", std::string_view(parameter), binding.parameter_types[i]);
        ++i;
    }
    std::string signature =
        format("({}){}{}", parameters, binding.result_type.empty() ? "" : ": ", binding.result_type);
    functions_.emplace_back(std::move(name), std::move(signature), std::move(help), std::move(binding));
}

} // namespace gr::lua
