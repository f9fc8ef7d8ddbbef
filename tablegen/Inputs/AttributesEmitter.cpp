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

#include "Output/Common.h"
#include "Output/Emitters.h"

using namespace llvm;
using namespace llvm::isem;

void isem::emitAttributes(const Model &M, raw_ostream &OS) {
  std::string Macro = StringRef(M.TargetName).upper() + "_ATTRIBUTE";
  emitBanner(M, "implicit inputs",
             "Each attribute promises that a function does not use the input. "
             "Define " +
                 Macro + "(Name, Str) before each inclusion.",
             OS);
  Code Out;
  for (const ImplicitInput &Input : M.Inputs)
    Out.comment(Input.Where.getFile() + ": " + Input.Name)
        .format("{}({}, {})", Macro, Input.Enumerator, quote(Input.Attribute));
  Out.blank().line("#undef " + Macro).print(OS);
}
