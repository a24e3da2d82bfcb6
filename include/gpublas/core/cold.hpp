#pragma once

/// Marks a function that runs once, or only for messages. Inlining it would cost the user compile time and gain
/// nothing.
#ifdef __GNUC__
#define GPUBLAS_COLD [[gnu::cold, gnu::noinline]]
#else
#define GPUBLAS_COLD
#endif
