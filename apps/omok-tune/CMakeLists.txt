# A developer's tool, so it is not installed.
add_executable(quadrille-omok-tune fit.cpp main.cpp puzzle_maker.cpp self_play.cpp)
target_link_libraries(quadrille-omok-tune PRIVATE cli omok)
