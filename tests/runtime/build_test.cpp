#include <gpublas/kernels/common/sources.hpp>
#include <gpublas/runtime/build.hpp>

#include "../support/support.hpp"

TEST_CASE("an embedded source has lost its frame", "[build]") {
  const std::string_view code = gb::detail::precision_cl.code;
  CHECK(code.starts_with("// The precisions."));
  CHECK(code.find("CL\"") == std::string_view::npos);
  CHECK(code.find("__cplusplus") == std::string_view::npos);
}

TEST_CASE("PTX for sm_90 becomes PTX for sm_90a", "[build]") {
  CHECK(gb::detail::with_sm_90a(
            ".version 9.0\n.target sm_90, texmode_independent\n//@sm_90a one;\n// two\n//@sm_90a three;") ==
        ".version 9.0\n.target sm_90a, texmode_independent\n          one;\n// two\n          three;");
  CHECK(gb::detail::with_sm_90a(".version 9.0\n.target sm_90\n/*@sm_90*/exit;").ends_with("\n//@sm_90*/exit;"));
  CHECK(gb::detail::with_sm_90a(".version 10.1\n.target sm_90a\n") == ".version 10.1\n.target sm_90a\n");
}

TEST_CASE("a binary that is not recent PTX is refused", "[build]") {
  tests::check_error(gb::errc::no_kernel, {"not PTX"}, [] { gb::detail::with_sm_90a("\177ELF"); });
  tests::check_error(gb::errc::no_kernel, {"8.2", "8.5"},
                     [] { gb::detail::with_sm_90a(".version 8.2\n.target sm_90\n"); });
}
