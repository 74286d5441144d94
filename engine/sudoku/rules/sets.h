#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <ranges>
#include <utility>

namespace quadrille::sudoku {

// Words rather than a wide integer, which the standard's bit functions do not take.
template <std::size_t Count>
struct Words {
  std::array<std::uint64_t, Count> words{};

  [[gnu::always_inline]] friend constexpr bool operator==(Words a, Words b) {
    std::uint64_t difference = 0;
    for (std::size_t i = 0; i < Count; ++i) difference |= a.words[i] ^ b.words[i];
    return difference == 0;
  }
  [[gnu::always_inline]] friend constexpr Words operator&(Words a, Words b) {
    return a.with(b, std::bit_and{});
  }
  [[gnu::always_inline]] friend constexpr Words operator|(Words a, Words b) {
    return a.with(b, std::bit_or{});
  }
  [[gnu::always_inline]] friend constexpr Words operator^(Words a, Words b) {
    return a.with(b, std::bit_xor{});
  }
  [[gnu::always_inline]] friend constexpr Words operator~(Words a) {
    for (std::uint64_t& word : a.words) word = ~word;
    return a;
  }

  [[gnu::always_inline]] constexpr Words with(Words other, auto operation) {
    for (std::size_t i = 0; i < Count; ++i) words[i] = operation(words[i], other.words[i]);
    return *this;
  }
};

// A set of the enumerators from `First` on, one bit each. Iterates in ascending order.
template <typename Element, typename Word, int First = 0>
class Set {
  static constexpr unsigned kWordCount = (sizeof(Word) + 7) / 8;

 public:
  class Iterator {
   public:
    using value_type = Element;
    using difference_type = std::ptrdiff_t;

    constexpr Iterator() = default;
    constexpr explicit Iterator(Word all) : all_(all), rest_(word_at(all, 0)) {
      pass_empty_words();
    }

    constexpr Element operator*() const {
      return static_cast<Element>(First + (64 * word_) + std::countr_zero(rest_));
    }
    constexpr Iterator& operator++() {
      rest_ &= rest_ - 1;
      pass_empty_words();
      return *this;
    }
    constexpr Iterator operator++(int) { return std::exchange(*this, ++Iterator(*this)); }
    friend constexpr bool operator==(const Iterator& a, const Iterator& b) {
      return a.rest_ == b.rest_ && (a.rest_ == 0 || a.word_ == b.word_);
    }

   private:
    constexpr void pass_empty_words() {
      while (rest_ == 0 && word_ + 1 < kWordCount) rest_ = word_at(all_, ++word_);
    }

    Word all_{};
    std::uint64_t rest_ = 0;
    unsigned word_ = 0;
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
    Set set;
    set.insert(element);
    return set;
  }
  [[nodiscard]] static constexpr Set from(const std::ranges::range auto& elements) {
    Set set;
    for (const Element element : elements) set.insert(element);
    return set;
  }

  [[nodiscard]] constexpr const Word& bits() const { return bits_; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == Word{}; }
  [[nodiscard]] constexpr int size() const {
    int count = 0;
    for (unsigned i = 0; i < kWordCount; ++i) count += std::popcount(word_at(bits_, i));
    return count;
  }
  [[nodiscard]] constexpr bool contains(Element element) const {
    return ((word_at(bits_, place_of(element) / 64) >> (place_of(element) % 64)) & 1U) != 0;
  }
  [[nodiscard, gnu::always_inline]] constexpr bool includes(Set other) const {
    return (other - *this).empty();
  }
  [[nodiscard, gnu::always_inline]] constexpr bool intersects(Set other) const {
    return !(*this & other).empty();
  }
  // The lowest element of a set that is not empty.
  [[nodiscard]] constexpr Element front() const { return *begin(); }

  constexpr void insert(Element element) { word_of(element) |= bit_of(element); }
  constexpr void erase(Element element) { word_of(element) &= ~bit_of(element); }

  [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
  [[nodiscard]] constexpr Iterator end() const { return Iterator(); }

  friend constexpr bool operator==(Set, Set) = default;
  [[gnu::always_inline]] friend constexpr Set operator&(Set a, Set b) {
    return narrowed(a.bits_ & b.bits_);
  }
  [[gnu::always_inline]] friend constexpr Set operator|(Set a, Set b) {
    return narrowed(a.bits_ | b.bits_);
  }
  [[gnu::always_inline]] friend constexpr Set operator^(Set a, Set b) {
    return narrowed(a.bits_ ^ b.bits_);
  }
  [[gnu::always_inline]] friend constexpr Set operator-(Set a, Set b) {
    return narrowed(a.bits_ & ~b.bits_);
  }
  [[gnu::always_inline]] friend constexpr Set operator-(Set a, Element b) { return a - of(b); }
  [[gnu::always_inline]] friend constexpr Set operator|(Set a, Element b) { return a | of(b); }
  [[gnu::always_inline]] constexpr Set& operator&=(Set other) { return *this = *this & other; }
  [[gnu::always_inline]] constexpr Set& operator|=(Set other) { return *this = *this | other; }
  [[gnu::always_inline]] constexpr Set& operator^=(Set other) { return *this = *this ^ other; }
  [[gnu::always_inline]] constexpr Set& operator-=(Set other) { return *this = *this - other; }

 private:
  static constexpr Set narrowed(auto promoted) { return from_bits(static_cast<Word>(promoted)); }
  static constexpr unsigned place_of(Element element) {
    return std::to_underlying(element) - First;
  }
  static constexpr std::uint64_t bit_of(Element element) {
    return std::uint64_t{1} << (place_of(element) % 64);
  }
  constexpr auto& word_of(Element element) {
    if constexpr (kWordCount == 1) {
      return bits_;
    } else {
      return bits_.words[place_of(element) / 64];
    }
  }
  static constexpr std::uint64_t word_at(const Word& all, unsigned index) {
    if constexpr (kWordCount == 1) {
      return all;
    } else {
      return all.words[index];
    }
  }

  Word bits_{};
};

template <typename Element, typename Word, int First>
[[nodiscard]] constexpr bool is_single(Set<Element, Word, First> set) {
  if constexpr (std::integral<Word>) {
    return set.bits() != 0 && (set.bits() & (set.bits() - 1)) == 0;
  } else {
    return set.size() == 1;
  }
}

}  // namespace quadrille::sudoku
