#pragma once
// Routines that reduce vectors to one value, which stays on the device. An empty vector gives 0.

#include <concepts>
#include <cstdint>
#include <limits>

#include "../../db/tables/reduce.hpp"
#include "../../kernels/common/vector.hpp"
#include "../checks.hpp"
#include "../dispatch.hpp"

namespace gpublas {

/// A result is stored as T, or as float when T is 16-bit.
template <class Result, class T>
concept result_of = std::same_as<Result, T> || std::same_as<Result, compute_t<T>>;

template <class Index>
concept index_type = std::unsigned_integral<Index> && (sizeof(Index) == 4 || sizeof(Index) == 8);

namespace detail {

struct reduction {
  reduce_family::form form;
  int term = 0, options = 0;
  double start = 0;
};

template <scalar T>
cl::Event enqueue_reduction(const queue& q, std::string_view routine, const reduction& what, std::size_t size,
                            strided x, strided y, cl_mem result, std::size_t result_at) {
  return dispatch<reduce_params, T>(
      q, routine, vector_sizes(size), [&](const reduce_params& params, sequence& steps) -> std::string_view {
        const auto grid = reduce_family::grid_for(params, precision_of<T>, size, scratch_limit(q));
        if (!grid.fits) return "the workspace is too small for a vector this long";
        const kernel_ref kernel = kernel_for(q, reduce_family::kernel(what.form, params, precision_of<T>, q.facts()));
        const std::size_t totals = grid.groups > 1 ? grid.groups : 0;
        cl_mem scratch = totals != 0 ? steps.scratch(scratch_start + totals * reduce_family::total_bytes) : nullptr;
        const auto arguments =
            argument_list(static_cast<cl_long>(size), x.arguments(), y.arguments(), what.term, what.options,
                          static_cast<cl_int>(grid.rounds), static_cast<real_t<T>>(what.start), result,
                          static_cast<cl_long>(result_at), scratch);
        if (totals == 0 || uses_ptx(q.facts())) {
          steps.launch(kernel, grid.groups, arguments, cl_uint{0});
        } else {
          steps.prepare(kernel, grid.groups, arguments, cl_uint{0});
          steps.launch(kernel, 1, arguments, static_cast<cl_uint>(totals));
        }
        return accepted;
      });
}

/// `y` is null unless the terms are products.
template <scalar T, class Result>
cl::Event reduce(const queue& q, std::string_view routine, reduction what, const vector_view<T>& x,
                 const vector_view<T>* y, element_view<Result> result) {
  const checker check{q, routine, what.form == reduce_family::form::dot_in_double ? precision::f64 : precision_of<T>};
  check.input("x", x);
  if (y != nullptr) {
    check.size("y", y->size, x.size, "the size of x");
    check.input("y", *y);
  }
  check.element("result", result);
  if constexpr (index_type<Result>) {
    if (x.size != 0 && x.size - 1 > std::numeric_limits<Result>::max())
      check.reject(errc::too_large, "x has ", x.size, " elements, so the result must be a 64-bit index");
  }
  // x conj(y) is the conjugate of conj(x) y.
  const bool conjugate_y = y != nullptr && y->conjugate,
             sign_matters = y != nullptr || what.term == reduce_family::plain;
  what.options =
      bit_if(sign_matters && x.conjugate != conjugate_y, reduce_family::conjugate_x) |
      bit_if(conjugate_y, reduce_family::conjugate_result) |
      bit_if(index_type<Result> ? sizeof(Result) == 8 : sizeof(Result) > sizeof(T), reduce_family::wide_result);
  // The order of a sum is free, and forwards is faster.
  const auto walk = [&](strided each) { return x.increment < 0 && !index_type<Result> ? each.reversed(x.size) : each; };
  return enqueue_reduction<T>(q, routine, what, x.size, walk(x), y != nullptr ? walk(*y) : strided{}, result.buffer,
                              result.offset);
}

inline constexpr reduction sum_of_products{reduce_family::form::dot};

template <scalar T, class Result>
cl::Event reduce_one(const queue& q, std::string_view routine, reduce_family::form form, int term,
                     const vector_view<T>& x, element_view<Result> result) {
  return reduce<T>(q, routine, {form, term}, x, nullptr, result);
}

}  // namespace detail

/// The sum of x * y. For complex vectors, choose dotu or dotc.
template <real_scalar T, result_of<T> Result>
cl::Event dot(const queue& q, const vector_view<T>& x, const vector_view<T>& y, element_view<Result> result) {
  return detail::reduce(q, "dot", detail::sum_of_products, x, &y, result);
}

/// The sum of x * y.
template <scalar T, result_of<T> Result>
cl::Event dotu(const queue& q, const vector_view<T>& x, const vector_view<T>& y, element_view<Result> result) {
  return detail::reduce(q, "dotu", detail::sum_of_products, x, &y, result);
}

/// The sum of conj(x) * y.
template <scalar T, result_of<T> Result>
cl::Event dotc(const queue& q, const vector_view<T>& x, const vector_view<T>& y, element_view<Result> result) {
  return detail::reduce(q, "dotc", detail::sum_of_products, conjugated(x), &y, result);
}

/// The sum of x * y, in double.
template <std::same_as<float> T>
cl::Event dsdot(const queue& q, const vector_view<T>& x, const vector_view<T>& y, element_view<double> result) {
  return detail::reduce(q, "dsdot", {detail::reduce_family::form::dot_in_double}, x, &y, result);
}

/// `start` plus the sum of x * y, computed in double and rounded once.
template <std::same_as<float> T>
cl::Event sdsdot(const queue& q, float start, const vector_view<T>& x, const vector_view<T>& y,
                 element_view<float> result) {
  return detail::reduce(q, "sdsdot", {detail::reduce_family::form::dot_in_double, 0, 0, start}, x, &y, result);
}

/// The sum of x.
template <scalar T, result_of<T> Result>
cl::Event sum(const queue& q, const vector_view<T>& x, element_view<Result> result) {
  return detail::reduce_one(q, "sum", detail::reduce_family::form::sum, detail::reduce_family::plain, x, result);
}

/// The sum of |re(x)| + |im(x)|.
template <scalar T, result_of<stored_real_t<T>> Result>
cl::Event asum(const queue& q, const vector_view<T>& x, element_view<Result> result) {
  return detail::reduce_one(q, "asum", detail::reduce_family::form::sum, detail::reduce_family::magnitude, x, result);
}

/// The Euclidean norm. It overflows or underflows only if the norm itself does.
template <scalar T, result_of<stored_real_t<T>> Result>
cl::Event nrm2(const queue& q, const vector_view<T>& x, element_view<Result> result) {
  return detail::reduce_one(q, "nrm2", detail::reduce_family::form::norm, 0, x, result);
}

/// The index, from 0, of the first element with the largest |re| + |im|. A NaN is found only if it is element 0.
template <scalar T, index_type Index>
cl::Event iamax(const queue& q, const vector_view<T>& x, element_view<Index> result) {
  return detail::reduce_one(q, "iamax", detail::reduce_family::form::search, detail::reduce_family::magnitude, x,
                            result);
}

/// The same for the smallest |re| + |im|.
template <scalar T, index_type Index>
cl::Event iamin(const queue& q, const vector_view<T>& x, element_view<Index> result) {
  return detail::reduce_one(q, "iamin", detail::reduce_family::form::search,
                            detail::reduce_family::magnitude | detail::reduce_family::smallest, x, result);
}

/// The same for the largest value.
template <real_scalar T, index_type Index>
cl::Event imax(const queue& q, const vector_view<T>& x, element_view<Index> result) {
  return detail::reduce_one(q, "imax", detail::reduce_family::form::search, detail::reduce_family::plain, x, result);
}

/// The same for the smallest value.
template <real_scalar T, index_type Index>
cl::Event imin(const queue& q, const vector_view<T>& x, element_view<Index> result) {
  return detail::reduce_one(q, "imin", detail::reduce_family::form::search, detail::reduce_family::smallest, x, result);
}

}  // namespace gpublas
