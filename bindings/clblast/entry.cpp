#include "entry.hpp"

#include <utility>

#include "../routines/routine.hpp"
#include "cache.hpp"
#include "status.hpp"

namespace bindings::clblast_api {
namespace {

CLBlastStatusCode check(const call& asked, const cl_command_queue* commands) {
  if (commands == nullptr || *commands == nullptr) return CLBlastInvalidCommandQueue;
  return asked.has_valid_options() ? CLBlastSuccess : CLBlastInvalidValue;
}

}  // namespace

CLBlastStatusCode enqueue(const call& asked, cl_command_queue* commands, cl_event* event) noexcept try {
  if (const CLBlastStatusCode status = check(asked, commands); status != CLBlastSuccess) return status;
  const shapes shape_of = asked.kind.shapes_of(asked);
  const gb::queue q = the_cache().queue_for(*commands);
  cl::Event done = event != nullptr ? asked.kind.enqueue(q, asked, shape_of)
                                    : asked.kind.enqueue(q.without_events(), asked, shape_of);
  if (event != nullptr) *event = std::exchange(done(), nullptr);
  return CLBlastSuccess;
} catch (...) {
  return status_of_current_exception();
}

CLBlastStatusCode temp_size(const call& asked, cl_command_queue* commands, std::size_t* bytes) noexcept {
  if (bytes == nullptr) return CLBlastInvalidValue;
  // Each queue has a workspace of its own.
  *bytes = 0;
  return check(asked, commands);
}

}  // namespace bindings::clblast_api
