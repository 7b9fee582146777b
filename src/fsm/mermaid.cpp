#include <greenroom/core/mermaid.hpp>
#include <greenroom/fsm/outline.hpp>

#include <algorithm>

namespace gr::fsm {
namespace {

std::string label_of(const RuleOutline& rule) {
    std::string label = mermaid_text(rule.event);
    if (rule.timed) label += rule.delay ? gr::format("after {:g} s", rule.delay->count()) : "after a time";
    if (rule.guard) label += gr::format(" [{}]", rule.guard->empty() ? "guard" : mermaid_text(*rule.guard));
    if (rule.history != History::none) label += rule.history == History::deep ? " (deep history)" : " (history)";
    if (!rule.target) label += " (stays)";
    return label.starts_with(' ') ? label.substr(1) : label;
}

void write_children(std::string& text, const Outline& outline, StateId parent, const std::string& indent) {
    text += gr::format("{}[*] --> s{}\n", indent, parent + 1);
    for (StateId id = 1; id < outline.size(); ++id) {
        if (outline.parent(id) != parent) continue;
        text += gr::format("{}state \"{}\" as s{}", indent, mermaid_text(outline.states[id].name), id);
        if (!outline.is_leaf(id)) {
            text += " {\n";
            write_children(text, outline, id, indent + "    ");
            text += indent + '}';
        }
        text += '\n';
    }
}

} // namespace

std::string to_mermaid(const Outline& outline) {
    std::string text = "stateDiagram-v2\n";
    write_children(text, outline, top, "    ");
    if (std::ranges::contains(outline.rules, top, &RuleOutline::source)) text += "    state \"any state\" as s0\n";
    for (const RuleOutline& rule : outline.rules) {
        const std::string label = label_of(rule);
        text += gr::format("    s{} --> s{}{}{}\n", rule.source, rule.target.value_or(rule.source),
                           label.empty() ? "" : ": ", label);
    }
    return text;
}

} // namespace gr::fsm
