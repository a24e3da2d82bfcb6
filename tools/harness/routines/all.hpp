#pragma once
// The routines by family, and what their descriptions share.

#include <stdexcept>
#include <vector>

#include "../convert.hpp"
#include "../reference.hpp"

namespace harness {

std::vector<routine> gemm_routines();
std::vector<routine> map_routines();
std::vector<routine> reduce_routines();
std::vector<routine> rotation_routines();
std::vector<routine> matvec_routines();
std::vector<routine> update_routines();
std::vector<routine> level3_routines();
std::vector<routine> convolution_routines();

/// A job's operands and scalars as the library takes them.
template <gb::scalar Element>
struct typed_job {
  using type = Element;

  const gb::queue& q;
  const job& work;
  buffers on_device;

  [[nodiscard]] auto alpha() const { return convert<gb::compute_t<type>>(work.asked.alpha); }
  [[nodiscard]] auto beta() const { return convert<gb::compute_t<type>>(work.asked.beta); }
  [[nodiscard]] auto vector(std::size_t i) const { return work.operands[i].vector<type>(on_device[i].get()); }

  template <gb::scalar As = type>
  [[nodiscard]] auto matrix(std::size_t i) const {
    return work.operands[i].matrix<As>(on_device[i].get());
  }

  template <class As = type>
  [[nodiscard]] auto element(std::size_t i) const {
    return gb::element<As>(on_device[i], work.operands[i].offset);
  }

  [[nodiscard]] gb::band_view<type> band(std::size_t i) const {
    return {{matrix(i), work.operands[i].below, work.operands[i].above}};
  }

  template <gb::storage Storage = gb::storage::dense>
  [[nodiscard]] auto triangle(std::size_t i) const {
    const auto half_of = [&](const auto& whole) {
      const auto half = work.operands[i].below == 0 ? upper(whole) : lower(whole);
      return work.operands[i].structure == structure::unit_triangular ? unit(half) : half;
    };
    if constexpr (Storage == gb::storage::dense) return half_of(matrix(i));
    if constexpr (Storage == gb::storage::band) return half_of(band(i));
    if constexpr (Storage == gb::storage::packed) return half_of(gb::packed_view<type>{matrix(i)});
  }
};

/// Makes a routine's `call` from a lambda that takes a typed_job. It is compiled only for the precisions in `Types`.
template <precisions Types = precisions::all, class Call>
constexpr typed_call calling(Call /*unused*/) {
  return {Types, [](const gb::queue& q, const job& work, buffers on_device) {
            return gb::with_scalar_type(work.asked.type, [&]<class T>(T /*unused*/) -> cl::Event {
              if constexpr (includes(Types, gb::precision_of<T>)) return Call{}(typed_job<T>{q, work, on_device});
              throw std::logic_error{"the job was made for a precision that its routine does not have"};
            });
          }};
}

/// The request's `which`-th vector. It is random if it is read, and else NaN.
operand vector_for(const request& asked, std::size_t which, std::size_t size, bool is_read, random_source& random);

inline operand as_output(operand x) {
  x.is_output = true;
  return x;
}

/// The stored triangle, for BLAS's letters: `uplo` is of the column-major array, which `form` may transpose.
operand triangle_for(const request& asked, gb::storage storage, structure kind, char uplo, char form);

/// A random triangle for BLAS's three letters uplo, trans and diag, whose solutions stay of the size of the input.
operand well_conditioned_triangle(const request& asked, gb::storage storage, std::string_view letters,
                                  random_source& random);

}  // namespace harness
