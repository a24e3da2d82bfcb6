#pragma once
// Our two libraries are loaded at run time and kept to themselves, since the peers export the same names.

#include <string>

namespace bench {

/// `library` is a path such as "netlib/libblas.so.3". Throws if it is not built or installed.
void* load_symbol(const std::string& library, const char* name);

}  // namespace bench
