// Writes variants of every kernel into a folder as NAME.TARGET.cl, for assemble.sh and for linting.
// The target is "any" for plain OpenCL C, and else the oldest NVIDIA architecture that the variant is for.

#include <fstream>
#include <gpublas/gpublas.hpp>
#include <iostream>
#include <regex>

namespace gb = gpublas;

namespace {

void write(const std::string& folder, const gb::detail::kernel_spec& spec, int sm) {
  static int count = 0;
  const std::string target = sm == 0 ? "any" : gb::detail::text("sm_", sm, spec.needs_sm_90a ? "a" : "");
  std::ofstream file{gb::detail::text(folder, "/", spec.name, "_", ++count, ".", target, ".cl")};
  file.exceptions(std::ios::failbit);
  file << std::regex_replace(spec.options, std::regex{" -D(\\w+)=(\\w+)"}, "#define $1 $2\n")
       << gb::detail::program_text(spec);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw std::invalid_argument{"usage: write-kernels FOLDER"};
  // The rows take the four transpositions, and the two types of result, in turn.
  unsigned turn = 0;
  for (const auto& row : gb::db::table<gb::gemm_params>::rows) {
    if (row.params.engine != gb::engine::warp && row.params.engine != gb::engine::hopper) continue;
    const int sm = row.key == "sm_90" ? 90 : 80;
    const gb::precision result = is_16_bit(row.precision) && ++turn % 3 == 0 ? gb::precision::f32 : row.precision;
    for (const bool a_k_major : {false, true})
      write(argv[1],
            gb::detail::gemm_kernel(row.params, {row.precision, result, a_k_major, a_k_major == (turn % 2 == 0)}, sm),
            sm);
  }
  for (const gb::precision type : gb::all_precisions) {
    for (const gb::engine which : {gb::engine::portable, gb::engine::cpu})
      write(argv[1], gb::detail::gemm_kernel(gb::detail::describe(which).defaults(type), {type, type, false, true}, 0),
            0);
  }
  for (const gb::precision type : {gb::precision::f16, gb::precision::bf16, gb::precision::f64})
    write(argv[1], gb::detail::gemm_pack::kernel(type, 1), 80);
  for (const gb::precision type : {gb::precision::f32, gb::precision::cf32})
    write(argv[1], gb::detail::gemm_pack::kernel(type, 3), 90);
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
