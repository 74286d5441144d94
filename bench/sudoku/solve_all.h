#pragma once

// The loop that is timed, the same natively and in WebAssembly. Solves `count` puzzles of 81
// characters and a line end each, from their text, and returns how many it proved unique.
extern "C" int solve_all(const char* lines, int count);

// Reads a puzzle from its f-puzzles JSON, and says whether it proved `solution` to be the only one.
extern "C" bool solves_to(const char* fpuzzles, const char* solution);
