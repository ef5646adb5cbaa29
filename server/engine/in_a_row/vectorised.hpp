#pragma once

// Marks a function whose loops the compiler turns into vector code. On x86-64 it makes copies for
// AVX2 and AVX-512 too, and the loader picks one. That happens before a sanitizer is ready, so
// builds with one turn it off.
#if defined(__x86_64__) && !defined(TICTACTOE_NO_VECTOR_CLONES)
#define VECTORISED [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#else
#define VECTORISED
#endif
