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

#include "Driver/Actions.h"
#include "Output/Common.h"

using namespace llvm;
using namespace llvm::isem;

static void emitAttributes(const Model &M, raw_ostream &OS) {
  std::string Macro = StringRef(M.TargetName).upper() + "_ATTRIBUTE";
  emitBanner(M, "implicit inputs",
             "Each attribute promises that a function does not use the input. "
             "Define " +
                 Macro + "(Name, Str) before each inclusion.",
             OS);
  for (const ImplicitInput &Input : M.Inputs)
    OS << comment(0, Input.Where.getFile() + ": " + Input.Name)
       << line(0, call(Macro, {Input.Enumerator, quote(Input.Attribute)}));
  OS << "\n#undef " << Macro << '\n';
}

static const Action Attributes("gen-attributes", emitAttributes,
                               "The list of implicit inputs", "Attributes.def");
