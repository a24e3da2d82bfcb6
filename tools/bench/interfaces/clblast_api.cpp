// Our libclblast.so.1, called exactly as the real one is.

#include "../trial.hpp"
#include "loaded_clblast.hpp"

#define clblast_trial our_clblast_trial
#include "../peers/clblast.cpp"  // NOLINT(bugprone-suspicious-include): the same calls, on other functions
#undef clblast_trial

namespace bench {

std::optional<trial> clblast_api_trial(const gb::queue& q, const harness::job& work) {
  std::optional<trial> ready = our_clblast_trial(q, work);
  if (ready) ready->library = "gpublas-clblast";
  return ready;
}

}  // namespace bench
