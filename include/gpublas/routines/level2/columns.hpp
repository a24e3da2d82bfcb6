#pragma once
// Maps each column of a matrix: what rank updates and sums of matrices are made of.

#include "../../kernels/common/stored_matrix.hpp"
#include "../level1/map.hpp"

namespace gpublas::detail {

/// A vector for each column of the output. Those of two neighbouring columns start `ld` elements apart.
struct column_source {
  strided first;
  cl_long ld = 0;
};

template <scalar T>
cl::Event map_columns(const queue& q, std::string_view routine, const stored_matrix& z, compute_t<T> alpha,
                      column_source x, compute_t<T> beta, column_source y, int options) {
  const auto rows = static_cast<std::size_t>(z.rows), columns = static_cast<std::size_t>(z.columns);
  return dispatch<map_params, T>(
      q, routine, matrix_sizes(rows, columns),
      [&](const map_params& params, sequence& steps) {
        const auto grid = map_family::grid_for(params, precision_of<T>, rows, columns, q.facts());
        steps.launch(kernel_for(q, map_family::kernel(map_family::form::columns, params, precision_of<T>, q.facts())),
                     grid.groups, z.arguments(), x.first.arguments(), y.first.arguments(), packed<cl_long2>(x.ld, y.ld),
                     alpha, beta, options, grid.arguments());
        return accepted;
      },
      db::shape::matrix);
}

}  // namespace gpublas::detail
