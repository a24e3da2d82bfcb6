#pragma once

namespace gpublas::detail {

/// Refers to a callable that outlives it. A function that takes one is compiled once, and not once for each lambda.
template <class Signature>
class function_ref;

template <class Result, class... Arguments>
class function_ref<Result(Arguments...)> {
 public:
  template <class Callable>
  function_ref(const Callable& callable)
      : callable_{&callable}, call_{[](const void* target, Arguments... arguments) -> Result {
          return (*static_cast<const Callable*>(target))(arguments...);
        }} {}

  Result operator()(Arguments... arguments) const { return call_(callable_, arguments...); }

 private:
  const void* callable_;
  Result (*call_)(const void*, Arguments...);
};

}  // namespace gpublas::detail
