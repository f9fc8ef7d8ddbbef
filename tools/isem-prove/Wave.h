//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The lanes that a proof is about.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_PROVE_WAVE_H
#define ISEM_TOOLS_ISEM_PROVE_WAVE_H

#include "Term/Interpreter.h"

namespace llvm::isem {

/// How many lanes of the wave may be active.
enum class Lanes { One, Few, All };

/// Gives \p I such a wave, and returns what must hold for it to be possible.
const Node *makeWave(Interpreter &I, const Meanings &Known, Lanes Active);

} // namespace llvm::isem

#endif // ISEM_TOOLS_ISEM_PROVE_WAVE_H
