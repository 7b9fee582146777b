greenroom_add_module(ui USES input draw save
    SOURCES box.cpp dialogue_box.cpp fields.cpp form.cpp look.cpp navigation.cpp scroll.cpp text_field.cpp theme.cpp
            widgets.cpp)

greenroom_find(ICU COMPONENTS i18n uc)
target_sources(greenroom_ui PRIVATE markup.cpp message.cpp string_table.cpp strings.cpp)
target_link_libraries(greenroom_ui PRIVATE ICU::i18n ICU::uc)
greenroom_embed(greenroom_ui strings_zh_cn ${CMAKE_CURRENT_SOURCE_DIR}/strings/zh-CN.json)
