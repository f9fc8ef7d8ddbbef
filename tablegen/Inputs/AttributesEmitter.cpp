//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// -gen-attributes: a replacement for AMDGPUAttributes.def.
///
//===----------------------------------------------------------------------===//

#include "Inputs/Inputs.h"
#include "Target/PrintTarget.h"

using namespace llvm;
using namespace llvm::isem;

void isem::emitAttributes(const InputModel &M, raw_ostream &OS) {
  std::string Macro = StringRef(M.Target.TargetName).upper() + "_ATTRIBUTE";
  emitBanner(M.Target, "implicit inputs",
             "Each attribute promises that a function does not use the input. "
             "Define " +
                 Macro + "(Name, Str) before each inclusion.",
             OS);
  for (const ImplicitInput &Input : M.Inputs)
    OS << comment(0, Input.Where.getFile() + ": " + Input.Name)
       << line(0, call(Macro, {Input.Enumerator, quote(Input.Attribute)}));
  OS << "\n#undef " << Macro << '\n';
}
