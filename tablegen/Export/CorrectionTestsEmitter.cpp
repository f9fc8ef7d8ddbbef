//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Generates a test of the attributes of a tree's corrected intrinsics.
///
//===----------------------------------------------------------------------===//

#include "Export/Export.h"
#include "Export/TestIR.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <set>

using namespace llvm;
using namespace llvm::isem;

void isem::testCorrections(const Model &M, raw_ostream &Runs,
                           raw_ostream &Parts) {
  TestModule Module(M, M.DefaultCodeObjectVersion);
  // The parser declares the intrinsics, in this order.
  std::map<StringRef, std::string> Calls;
  for (const IntrinsicInfo &I : M.Intrinsics) {
    if (!TestCall::isPossible(I) || none_of(I.Facts, [&](const Fact &F) {
          return F.Index == Fact::FunctionIndex && I.isCorrection(F);
        }))
      continue;
    std::set<StringRef> Names;
    for (const PropertyNames *Attribute : I.Resolved.getFunctionAttributes())
      Names.insert(Attribute->InIR);
    std::string Attributes = join(Names, " ");
    if (MemoryEffects Memory = I.Resolved.getMemory();
        Memory != MemoryEffects::unknown())
      Attributes += " memory(" + spellMemory(Memory) + ")";
    Calls[I.Name] = formatv("\n; CHECK: Function Attrs: {}{{{{$}}\n"
                            "; CHECK-NEXT: declare {{{{.*}}@{}{{{{[.(]}}\n{}",
                            Attributes, I.Name,
                            TestCall(I).print(Module, "%" + I.Enumerator));
  }
  if (Calls.empty())
    return;
  Module.Text = "\ndefine void @calls() {" +
                join(make_second_range(Calls), "") + "  ret void\n}\n";
  Module.print("corrections", "opt -S -disable-verify {0}", Runs, Parts);
}
