#!/usr/bin/env bash
# Builds and runs examples/product.cpp outside the checkout, in each way that a user can get the library.
# usage: consume.sh WAY BUILD_DIR
build=$(realpath "$2")
# shellcheck source=tests/packaging/common.sh
source "$(dirname "$0")/common.sh"
cp "$root/examples/product.cpp" .

# Installs elsewhere than at the configured prefix, which is what moving an installation comes to.
install_from() {
  meson install -C "$1" --no-rebuild --quiet --destdir "$work/moved"
  PKG_CONFIG_PATH=$(dirname "$(find "$work/moved" -name gpublas.pc)")
  prefix=$work/moved$(pkg-config --variable=prefix "$PKG_CONFIG_PATH/gpublas.pc")
  export PKG_CONFIG_PATH
}

# with_pkg_config PACKAGE COMPILER...
with_pkg_config() {
  local flags
  read -ra flags < <(pkg-config --define-variable=prefix="$prefix" --cflags --libs "$1")
  "${@:2}" "${flags[@]}" -o product
}

# A repository of the working tree, so that what is not yet committed is tested too.
make_repository() {
  mkdir "$1"
  git -C "$root" ls-files -z --cached --others --exclude-standard | tar -C "$root" --null --ignore-failed-read -T - -c | tar -C "$1" -x
  git -C "$1" init --quiet
  git -C "$1" add .
  git -C "$1" -c user.name=test -c user.email=test@example.invalid commit --quiet --message test
}

case $1 in
  include)
    c++ -std=c++20 -I"$root/include" product.cpp -lOpenCL -o product
    ;;
  pkg-config)
    install_from "$build"
    with_pkg_config gpublas c++ -std=c++20 product.cpp
    ;;
  cmake)
    install_from "$build"
    cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 4.4)
project(product CXX)
find_package(gpublas 0.1 REQUIRED)
add_executable(product product.cpp)
target_link_libraries(product PRIVATE gpublas::gpublas)
END
    cmake -G Ninja -DCMAKE_PREFIX_PATH="$prefix" .
    cmake --build .
    ;;
  subproject)
    make_repository repository
    mkdir subprojects
    printf '[wrap-git]\nurl = file://%s\nrevision = head\n[provide]\ndependency_names = gpublas\n' "$work/repository" \
      >subprojects/gpublas.wrap
    cat >meson.build <<'END'
project('product', 'cpp', default_options: ['cpp_std=c++20', 'buildtype=plain'])
executable('product', 'product.cpp', dependencies: dependency('gpublas'))
END
    meson setup --wrap-mode=forcefallback build
    meson compile -C build
    cp build/product .
    ;;
  archive)
    make_repository repository
    headers_only=(-Dbindings=false -Dtools=false -Dtests=disabled)
    meson setup repository/build repository
    meson dist -C repository/build --no-tests
    mkdir unpacked
    tar -C unpacked --strip-components=1 -xf repository/build/meson-dist/gpublas-*.tar.xz
    meson setup unpacked/build unpacked "${headers_only[@]}"
    install_from unpacked/build
    with_pkg_config gpublas c++ -std=c++20 product.cpp
    ;;
  clblast | netlib)
    install_from "$build"
    # These headers stand in for others, so old programs include them too.
    for standard in c99 c23; do
      with_pkg_config "gpublas-$1" cc -std=$standard -Wall -Wextra -Wpedantic -Werror "$root/tests/packaging/$1_product.c"
    done
    grep -F "$prefix" < <(ldd product)
    # Nothing is where the system would find it unasked.
    if find "$work/moved" \( -name 'lib*.so*' -o -name '*blas*.h' \) | grep -v /gpublas/; then exit 1; fi
    ;;
esac
# The programs in C check their own result.
result=$(./product)
[[ $1 == clblast || $1 == netlib || $result == "14 32 32 77" ]]
