#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <utility>

namespace quadrille::sudoku {

// Two words rather than __int128, which the standard's bit functions do not take.
struct Bits128 {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  friend constexpr bool operator==(Bits128, Bits128) = default;
  friend constexpr Bits128 operator&(Bits128 a, Bits128 b) {
    return {.low = a.low & b.low, .high = a.high & b.high};
  }
  friend constexpr Bits128 operator|(Bits128 a, Bits128 b) {
    return {.low = a.low | b.low, .high = a.high | b.high};
  }
  friend constexpr Bits128 operator^(Bits128 a, Bits128 b) {
    return {.low = a.low ^ b.low, .high = a.high ^ b.high};
  }
};

namespace bits {

template <typename Word>
constexpr Word only(int position) {
  if constexpr (std::same_as<Word, Bits128>) {
    const std::uint64_t bit = std::uint64_t{1} << (position % 64);
    return {.low = position < 64 ? bit : 0, .high = position < 64 ? 0 : bit};
  } else {
    return static_cast<Word>(1U << position);
  }
}

constexpr int count(std::uint32_t word) { return std::popcount(word); }
constexpr int count(Bits128 word) { return std::popcount(word.low) + std::popcount(word.high); }

constexpr int lowest(std::uint32_t word) { return std::countr_zero(word); }
constexpr int lowest(Bits128 word) {
  return word.low != 0 ? std::countr_zero(word.low) : 64 + std::countr_zero(word.high);
}

constexpr std::uint32_t without_lowest(std::uint32_t word) { return word & (word - 1); }
constexpr Bits128 without_lowest(Bits128 word) {
  if (word.low != 0) return {.low = word.low & (word.low - 1), .high = word.high};
  return {.low = 0, .high = word.high & (word.high - 1)};
}

}  // namespace bits

// A set of the `Count` enumerators that start at `First`, one bit each. Iterates in ascending
// order.
template <typename Element, typename Word, int Count, int First = 0>
class Set {
 public:
  class Iterator {
   public:
    using value_type = Element;
    using difference_type = std::ptrdiff_t;

    constexpr Iterator() = default;
    constexpr explicit Iterator(Word rest) : rest_(rest) {}

    constexpr Element operator*() const { return from_bits(rest_).front(); }
    constexpr Iterator& operator++() {
      rest_ = static_cast<Word>(bits::without_lowest(rest_));
      return *this;
    }
    constexpr Iterator operator++(int) { return std::exchange(*this, ++Iterator(rest_)); }
    friend constexpr bool operator==(Iterator, Iterator) = default;

   private:
    Word rest_{};
  };

  constexpr Set() = default;
  constexpr Set(std::initializer_list<Element> elements) {
    for (const Element element : elements) insert(element);
  }

  [[nodiscard]] static constexpr Set from_bits(Word word) {
    Set set;
    set.bits_ = word;
    return set;
  }
  [[nodiscard]] static constexpr Set of(Element element) {
    return from_bits(bits::only<Word>(std::to_underlying(element) - First));
  }
  [[nodiscard]] static consteval Set all() {
    Set set;
    for (int i = 0; i < Count; ++i) set.insert(static_cast<Element>(First + i));
    return set;
  }

  [[nodiscard]] constexpr Word bits() const { return bits_; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == Word{}; }
  [[nodiscard]] constexpr int size() const { return bits::count(bits_); }
  [[nodiscard]] constexpr bool contains(Element element) const { return intersects(of(element)); }
  [[nodiscard]] constexpr bool includes(Set other) const { return (other - *this).empty(); }
  [[nodiscard]] constexpr bool intersects(Set other) const { return !(*this & other).empty(); }
  // The lowest element of a set that is not empty.
  [[nodiscard]] constexpr Element front() const {
    return static_cast<Element>(First + bits::lowest(bits_));
  }

  constexpr void insert(Element element) { *this |= of(element); }
  constexpr void erase(Element element) { *this -= of(element); }

  [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
  [[nodiscard]] constexpr Iterator end() const { return Iterator(); }

  friend constexpr bool operator==(Set, Set) = default;
  friend constexpr Set operator&(Set a, Set b) { return narrowed(a.bits_ & b.bits_); }
  friend constexpr Set operator|(Set a, Set b) { return narrowed(a.bits_ | b.bits_); }
  friend constexpr Set operator^(Set a, Set b) { return narrowed(a.bits_ ^ b.bits_); }
  friend constexpr Set operator-(Set a, Set b) { return a ^ (a & b); }
  friend constexpr Set operator-(Set a, Element b) { return a - of(b); }
  friend constexpr Set operator|(Set a, Element b) { return a | of(b); }
  constexpr Set& operator&=(Set other) { return *this = *this & other; }
  constexpr Set& operator|=(Set other) { return *this = *this | other; }
  constexpr Set& operator^=(Set other) { return *this = *this ^ other; }
  constexpr Set& operator-=(Set other) { return *this = *this - other; }

 private:
  static constexpr Set narrowed(auto promoted) { return from_bits(static_cast<Word>(promoted)); }

  Word bits_{};
};

}  // namespace quadrille::sudoku
