//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The operators of the term language.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TERM_OPERATOR_H
#define ISEM_TABLEGEN_TERM_OPERATOR_H

#include "Host/Signature.h"

namespace llvm::isem {

struct TermOperator {
  /// As IR spells it, if it is an instruction.
  std::string Opcode;
  /// Follows `Create` in IRBuilder. Empty if it is no instruction.
  std::string Builder;
  /// Takes a matcher for each operand, as in "m_Add({0}, {1})". Empty if it
  /// cannot stand in a pattern.
  std::string Matcher;
  Signature Sig;
  /// The builder takes the result's type after the operand.
  bool IsCast = false;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TERM_OPERATOR_H
