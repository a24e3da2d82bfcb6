#include <gpublas/fill_cache.hpp>

#include "setup.hpp"

namespace bindings {

void build_all_kernels(const gpublas::queue& q) {
  gpublas::fill_cache<float, gpublas::half, std::complex<float>>(q);
  if (q.facts().has_double) gpublas::fill_cache<double, std::complex<double>>(q);
}

}  // namespace bindings
