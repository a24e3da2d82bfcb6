// Writes variants of every kernel into a folder as NAME.TARGET.cl, for assemble.sh and for linting.
// The target is "any" for plain OpenCL C, and else the oldest NVIDIA architecture that the variant is for.

#include <fstream>
#include <gpublas/gpublas.hpp>
#include <iostream>
#include <regex>
#include <set>

namespace gb = gpublas;
using namespace gb::detail;

namespace {

std::string folder;

gb::device_facts device_of(const char* type, int nvidia_sm) {
  return {.name = "",
          .vendor = "",
          .architecture = "",
          .type = type,
          .max_group_items = 256,
          .local_bytes = 32768,
          .nvidia_sm = nvidia_sm};
}

void write(const kernel_spec& spec, int sm) {
  static int count = 0;
  const std::string target = sm == 0 ? "any" : text("sm_", sm, spec.needs_sm_90a ? "a" : "");
  std::ofstream file{text(folder, "/", spec.name, "_", ++count, ".", target, ".cl")};
  file.exceptions(std::ios::failbit);
  file << std::regex_replace(spec.options(), std::regex{" -D(\\w+)=(\\w+)"}, "#define $1 $2\n") << program_text(spec);
}

void write_gemm() {
  // The rows take the four transpositions, and the two types of result, in turn. Each is also built with all extras.
  unsigned turn = 0;
  std::set<std::tuple<gb::engine, gb::precision, int>> written;
  std::vector<gb::db::row<gb::gemm_params>> rows{std::begin(gb::db::table<gb::gemm_params>::rows),
                                                 std::end(gb::db::table<gb::gemm_params>::rows)};
  rows.insert(rows.begin(), gb::db::measured<gb::gemm_params>.rbegin(), gb::db::measured<gb::gemm_params>.rend());
  for (const auto& row : rows) {
    if (row.params.engine != gb::engine::warp && row.params.engine != gb::engine::hopper) continue;
    const int sm = row.key == "sm_90" ? 90 : 80;
    if (!written.emplace(row.params.engine, row.precision, sm).second) continue;
    const gb::precision result = is_16_bit(row.precision) && turn % 3 == 0 ? gb::precision::f32 : row.precision;
    ++turn;
    for (const bool a_k_major : {false, true})
      write(gemm_kernel(row.params,
                        {row.precision, result, a_k_major, a_k_major == (turn % 2 == 0), a_k_major, a_k_major,
                         a_k_major && !is_complex(row.precision) ? 3 : 0, a_k_major, a_k_major},
                        sm),
            sm);
  }
  for (const gb::precision type : gb::all_precisions) {
    for (const gb::engine which : {gb::engine::portable, gb::engine::cpu})
      write(gemm_kernel(describe(which).defaults(type), {type, type, false, true, true, true, is_complex(type) ? 0 : 3},
                        0),
            0);
    write(gemm_kernel(portable_engine::defaults(type),
                      {.input = type,
                       .result = type,
                       .joins = true,
                       .gathers_patches = type == gb::precision::f32,
                       .gathers_structure = type == gb::precision::cf32},
                      80),
          80);
    write(gemm_pack::kernel(type, is_16_bit(type) || is_double(type) ? 1 : 3), 80);
  }
}

/// The first row for this kind of device.
template <class Params>
Params params_for(gb::precision type, gb::device_facts device) {
  device.vendor = device.nvidia_sm != 0 ? "nvidia" : "";
  for (const auto& row : gb::db::table<Params>::rows)
    if (row.precision == type && applies(row, device, row.shape)) return row.params;
  throw std::logic_error{"no row applies"};
}

void write_other_families(gb::precision type, const gb::device_facts& device) {
  const auto each = [&](const kernel_spec& spec) { write(spec, device.nvidia_sm); };
  using map = map_family::form;
  for (const map form : {map::vectors, map::pairs, map::batch, map::columns})
    each(map_family::kernel(form, params_for<gb::map_params>(type, device), type, device));
  using reduce = reduce_family::form;
  for (const reduce form :
       {type == gb::precision::f32 ? reduce::dot_in_double : reduce::dot, reduce::sum, reduce::norm, reduce::search})
    each(reduce_family::kernel(form, params_for<gb::reduce_params>(type, device), type, device));
  const auto matvec = params_for<gb::matvec_params>(type, device);
  for (const int sums : {1, 2, 3}) each(matvec_family::tiles_kernel(sums, matvec, type, device));
  each(matvec_family::finish_kernel(matvec, type, device));
  each(matvec_family::band_kernel(3, matvec, type, device));
  each(family<gb::solve_params>::kernel(params_for<gb::solve_params>(type, device), type, device));
  each(family<gb::transpose_params>::kernel(params_for<gb::transpose_params>(type, device), type, device));
  each(family<gb::trsm_params>::kernel(params_for<gb::trsm_params>(type, device), type, device));
  each(gemm_passes::stage_kernel(type, device));
  each(gemm_passes::join_kernel({type, type}, device));
  each(gemm_passes::mend_kernel(type, device));
  each(convolution_family::im2col_kernel(type, device));
  each(convolution_family::col2im_kernel(type, device));
  each(rotation_kernel("rotg", type, device));
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw std::invalid_argument{"usage: write-kernels FOLDER"};
  folder = argv[1];
  write_gemm();
  write_other_families(gb::precision::f16, device_of("gpu", 80));
  write_other_families(gb::precision::f32, device_of("gpu", 0));
  write_other_families(gb::precision::cf64, device_of("cpu", 0));
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
