greenroom_add_module(ui USES input draw SOURCES box.cpp form.cpp widgets.cpp)
