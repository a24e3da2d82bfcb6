#pragma once
// A routine takes a call to the headers. Both libraries share these, so each precision is compiled once.

#include <gpublas/runtime/queue.hpp>
#include <span>
#include <stdexcept>
#include <vector>

#include "shape.hpp"

namespace bindings {

struct routine {
  shapes (*shapes_of)(const call&);
  cl::Event (*enqueue)(const gb::queue&, const call&, const shapes&);
  /// The value of a_transpose that reference BLAS refuses for complex types. CLBlast takes it for the other.
  option refused_transpose = option::invalid;
};

/// A call's scalars and operands as the headers take them.
template <gb::scalar T>
struct typed_call {
  using type = T;
  using scalar = gb::compute_t<T>;

  const gb::queue& q;
  const call& asked;
  const shapes& shape_of;

  static scalar narrowed(number value) {
    if constexpr (is_complex(gb::precision_of<T>)) {
      return scalar{value};
    } else {
      return static_cast<scalar>(value.real());
    }
  }
  [[nodiscard]] scalar alpha() const { return narrowed(asked.alpha); }
  [[nodiscard]] scalar beta() const { return narrowed(asked.beta); }
  [[nodiscard]] gb::real_t<T> real_alpha() const { return std::real(alpha()); }
  [[nodiscard]] gb::real_t<T> real_beta() const { return std::real(beta()); }
  [[nodiscard]] bool is_left() const { return asked.side == option::left; }

  template <class As = T>
  [[nodiscard]] auto element(std::size_t i) const {
    return gb::element<As>(asked.operands[i].buffer, asked.operands[i].offset);
  }

  /// The first part of an element: CLBlast counts the offset of a real result in elements of the input's type.
  [[nodiscard]] auto real_element(std::size_t i) const {
    return gb::element<gb::stored_real_t<T>>(asked.operands[i].buffer, in_parts(asked.operands[i].offset));
  }

  [[nodiscard]] auto vector(std::size_t i) const {
    const operand& x = asked.operands[i];
    return gb::vector<T>(x.buffer, shape_of[i].rows, x.signed_stride(), x.offset);
  }

  [[nodiscard]] auto real_parts(std::size_t i) const {
    const auto x = vector(i);
    const std::ptrdiff_t step = gb::detail::as_increment(in_parts(gb::detail::magnitude(x.increment)));
    return gb::vector<gb::stored_real_t<T>>(x.buffer, x.size, x.increment < 0 ? -step : step, in_parts(x.offset));
  }

  [[nodiscard]] auto matrix(std::size_t i) const { return seen(i, whole(i)); }
  [[nodiscard]] auto band(std::size_t i) const { return seen(i, whole_band(i)); }

  template <form Stored = form::dense>
  [[nodiscard]] auto triangle(std::size_t i) const {
    const auto half_of = [&](const auto& a) {
      const auto half = asked.triangle == option::upper ? upper(a) : lower(a);
      return seen(i, shape_of[i].unit_diagonal ? unit(half) : half);
    };
    if constexpr (Stored == form::dense) return half_of(whole(i));
    if constexpr (Stored == form::band) return half_of(whole_band(i));
    if constexpr (Stored == form::packed) return half_of(gb::packed_view<T>{whole(i)});
  }

  [[nodiscard]] std::span<const std::size_t> offsets(std::size_t i) const {
    return batch_list(asked.operands[i].offsets);
  }

  /// The batch's alphas or betas. Halves are widened in a copy, and all others stay where they are.
  [[nodiscard]] auto scalars(const void* list) const {
    const std::span<const T> given = batch_list(static_cast<const T*>(list));
    if constexpr (std::same_as<T, scalar>) {
      return given;
    } else {
      return std::vector<scalar>(given.begin(), given.end());
    }
  }

 private:
  static std::size_t in_parts(std::size_t count) {
    return gb::detail::saturated_offset(0, count, gb::detail::parts(gb::precision_of<T>));
  }

  template <class Value>
  [[nodiscard]] std::span<const Value> batch_list(const Value* first) const {
    if (first == nullptr && asked.batch_count != 0) throw std::invalid_argument{"a list of the batch is null"};
    return {first, asked.batch_count};
  }

  [[nodiscard]] gb::matrix_view<T> whole(std::size_t i) const {
    const operand& a = asked.operands[i];
    const gb::layout order = asked.layout == option::row_major ? gb::layout::row_major : gb::layout::col_major;
    return {a.buffer, shape_of[i].rows, shape_of[i].columns, a.stride, a.offset, order};
  }

  [[nodiscard]] gb::band_view<T> whole_band(std::size_t i) const {
    return {{whole(i), shape_of[i].below, shape_of[i].above}};
  }

  template <class View>
  [[nodiscard]] View seen(std::size_t i, const View& a) const {
    if (shape_of[i].seen == option::as_it_is) return a;
    return shape_of[i].seen == option::transposed ? transposed(a) : adjoint(a);
  }
};

enum class types { all, real, complex, only_float };

/// Makes a routine from a lambda that takes a typed_call. It is compiled only for `Types`; neither API has bfloat16.
template <types Types = types::all, class Enqueue>
constexpr routine define(shapes (*shapes_of)(const call&), Enqueue /*unused*/, option refused = option::invalid) {
  const auto enqueue = [](const gb::queue& q, const call& asked, const shapes& shape_of) {
    return gb::with_scalar_type(asked.type, [&]<class T>(T /*unused*/) -> cl::Event {
      constexpr bool is_wanted = Types == types::only_float
                                     ? std::same_as<T, float>
                                     : Types == types::all || gb::real_scalar<T> == (Types == types::real);
      if constexpr (is_wanted && !std::same_as<T, gb::bfloat16>) return Enqueue{}(typed_call<T>{q, asked, shape_of});
      throw std::logic_error{"routines.txt gives a routine a precision that it does not have"};
    });
  };
  return {shapes_of, enqueue, refused};
}

}  // namespace bindings
