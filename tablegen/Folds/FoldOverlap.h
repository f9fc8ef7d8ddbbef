//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Which calls two fold rules have in common.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_FOLDS_FOLDOVERLAP_H
#define ISEM_TABLEGEN_FOLDS_FOLDOVERLAP_H

namespace llvm::isem {

struct ConstantSpec;
struct Fold;
struct TypeFacts;
struct Universe;

/// Whether every constant of \p Type that matches \p Narrow matches \p Wide.
bool subsumes(const ConstantSpec &Wide, const ConstantSpec &Narrow,
              const TypeFacts &Type);

/// Whether any call matches the pattern of \p Rule.
bool canMatch(const Fold &Rule);

/// Whether some call may match both rules and get different results. A helper
/// is taken to accept whatever it is not seen to turn down.
bool conflict(const Fold &A, const Fold &B, const Universe &Worlds);

/// Whether \p Earlier is certain to take every call that \p Later matches.
bool shadows(const Fold &Earlier, const Fold &Later, const Universe &Worlds);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_FOLDS_FOLDOVERLAP_H
