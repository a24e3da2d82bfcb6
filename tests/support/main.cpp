#define CATCH_CONFIG_RUNNER
#include <iostream>

#include "support.hpp"

int main(int argc, char** argv) try {
  const int status = Catch::Session{}.run(argc, argv);
  return status == 0 ? tests::finish_run() : status;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
