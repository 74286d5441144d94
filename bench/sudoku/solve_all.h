#pragma once

// The loop that is timed, the same natively and in WebAssembly. Solves `count` puzzles of 81
// characters and a line end each, from their text, and returns how many it proved unique.
extern "C" int solve_all(const char* lines, int count);
