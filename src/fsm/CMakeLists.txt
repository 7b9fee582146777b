greenroom_add_module(fsm USES core SOURCES mermaid.cpp saved.cpp step.cpp)
