// The usual SFML loop at 60 frames a second, around a menu of three plain buttons. It loads no file.
#include <SFML/Graphics.hpp>

#include <iostream>

int main() {
    sf::RenderWindow window({1280, 720}, "runtime_sfml");
    sf::RectangleShape button({240, 48});
    for (bool first = true; window.isOpen(); first = false) {
        for (sf::Event event{}; window.pollEvent(event);) {
            if (event.type == sf::Event::Closed) window.close();
        }
        window.clear({42, 31, 61});
        for (const float y : {270.0F, 336.0F, 402.0F}) {
            button.setPosition(520, y);
            window.draw(button);
        }
        window.display();
        if (!first) continue;
        std::cerr << "drawing with SFML\n";
        window.setFramerateLimit(60); // only now, so that the first frame is not timed with a wait in it
    }
}
