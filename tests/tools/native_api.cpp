// The engine's JSON calls as a native program, a request and a reply a line, so that tests can hold
// the WebAssembly to the same answers.

#include <iostream>
#include <string>

#include "api/context.h"
#include "api/games.h"

int main() {
  quadrille::api::Context context;
  quadrille::api::add_all_games(context);
  for (std::string request; std::getline(std::cin, request);) {
    std::cout << context.answer(request) << '\n' << std::flush;
  }
}
