#pragma once
// Describes the matrix-vector kernels.

#include <algorithm>
#include <bit>

#include "../stream.hpp"
#include "sources.hpp"

namespace gpublas {
namespace detail {

struct matvec_family {
  using params = stream_params<matvec_family>;
  static constexpr std::string_view name = "matvec";

  static constexpr int local_bytes(const params& p, precision type) {
    const int in_tiles = std::max(p.runs, p.run / parts(type)) * 3 / 2, in_band = std::min(p.items, 8) | 1;
    return p.items * std::max({in_tiles, in_band, 2}) * parts(type) * real_bytes(type);
  }

  enum option : int {
    row_sums = matvec_sources::sums_cl.constant("ROW_SUMS"),
    column_sums = matvec_sources::sums_cl.constant("COLUMN_SUMS"),
    conjugate_in_rows = matvec_sources::sums_cl.constant("CONJUGATE_IN_ROWS"),
    conjugate_in_columns = matvec_sources::sums_cl.constant("CONJUGATE_IN_COLUMNS"),
    conjugate_x = matvec_sources::sums_cl.constant("CONJUGATE_X"),
    real_diagonal = matvec_sources::sums_cl.constant("REAL_DIAGONAL"),
    adds_x = matvec_sources::sums_cl.constant("ADDS_X"),
    skips_zeros = matvec_sources::sums_cl.constant("SKIPS_ZEROS"),
  };

  static kernel_spec tiles_kernel(int options, const params& p, precision type, const device_facts& device) {
    kernel_spec spec = stream_kernel("matvec_tiles", matvec_sources::tiles, p, type, device);
    spec.define("SUMS", options & (row_sums | column_sums));
    return spec;
  }
  static kernel_spec finish_kernel(const params& p, precision type, const device_facts& device) {
    return stream_kernel("matvec_finish", matvec_sources::finish, p, type, device);
  }

  /// The work-items that share an output in band.cl: as many as fill the device and have a few elements each.
  static std::size_t band_share(std::size_t outputs, std::size_t diagonals, const params& p,
                                const device_facts& device) {
    const std::size_t wanted = std::min(device.compute_units * 1024 / outputs, diagonals / 2);
    return std::bit_floor(std::clamp<std::size_t>(wanted, 1, std::min(p.items, 32)));
  }

  /// The most diagonals that a band may have for window.cl; 0 if that kernel cannot run.
  static int window_diagonals(const params& p, precision type, const device_facts& device) {
    const bool fits =
        exceeded_limit(p.items, (4 * p.repeats + 2 * p.run) * parts(type) * real_bytes(type), device).empty();
    return p.items == 1 && fits ? p.repeats : 0;
  }
  static kernel_spec band_kernel(std::int64_t diagonals, const params& p, precision type, const device_facts& device) {
    if (diagonals <= window_diagonals(p, type, device))
      return stream_kernel("matvec_window", matvec_sources::window, p, type, device);
    return stream_kernel("matvec_band", matvec_sources::band, p, type, device);
  }
};

}  // namespace detail

using matvec_params = stream_params<detail::matvec_family>;

}  // namespace gpublas
