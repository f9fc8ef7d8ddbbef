//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Describes the call that showed a fault, so that llc can show it again.
///
//===----------------------------------------------------------------------===//

#include "Remark.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::audit;

std::string isem::audit::describeSetting(const Records &R, StringRef CPU,
                                         const Outcome::Selected &Call) {
  StringRef CC = getCallingConv(R, Call.How, Call.In);
  return formatv("{}, code object {}, {}, {}", CPU, Call.In.CodeObjectVersion,
                 CC.empty() ? "callable function" : CC,
                 Call.In.GlobalISel ? "GlobalISel" : "SelectionDAG");
}

Remark isem::audit::makeError(const Records &R, const Subject &I, StringRef CPU,
                              const Outcome::Selected &Call, const Twine &What,
                              const Origin &Where) {
  StringRef LastPass = Call.In.K == Setting::Quads && R.Audit.Quads
                           ? StringRef(R.Audit.Quads->Pass)
                           : "finalize-isel";
  std::string Reproducer =
      formatv("; llc -mcpu={} -global-isel={} -stop-after={}\n", CPU,
              int(Call.In.GlobalISel), LastPass);
  LLVMContext Context;
  raw_string_ostream(Reproducer)
      << *cantFail(buildProbe(Context, R, I, Call.How, Call.In)).M;
  return {
      I.Name,
      formatv("{} {} ({})", I.Name, What.str(), describeSetting(R, CPU, Call)),
      Where, Reproducer};
}
