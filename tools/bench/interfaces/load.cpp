#include "load.hpp"

#include <dlfcn.h>

#include <stdexcept>

namespace bench {

void* load_symbol(const std::string& library, const char* name) {
  std::string failures;
  // In the build folder, or installed.
  for (const char* folder : {"$ORIGIN/../../bindings/", INSTALLED_BINDINGS "/"}) {
    void* handle = dlopen((folder + library).c_str(), RTLD_NOW | RTLD_LOCAL);
    if (void* symbol = handle != nullptr ? dlsym(handle, name) : nullptr) return symbol;
    failures += std::string{"; "} + dlerror();
  }
  throw std::invalid_argument{"cannot load " + library + failures};
}

}  // namespace bench
