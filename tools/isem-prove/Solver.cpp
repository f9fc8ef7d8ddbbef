//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs Z3 and reads its answer.
///
//===----------------------------------------------------------------------===//

#include "Solver.h"
#include "Term/Circuit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace llvm::isem;

static Expected<std::string> run(const Solver &S, StringRef Question) {
  SmallString<128> In, Out;
  std::error_code EC = sys::fs::createTemporaryFile("isem-prove", "smt2", In);
  FileRemover RemoveIn(In);
  if (!EC)
    EC = sys::fs::createTemporaryFile("isem-prove", "txt", Out);
  FileRemover RemoveOut(Out);
  if (!EC)
    EC = sys::writeFileWithEncoding(In, Question);
  if (EC)
    return createStringError("cannot write a temporary file: " + EC.message());

  std::string Limit = "-T:" + std::to_string(S.Seconds);
  // Its exit code is 1 after `unsat`, because there are then no values to get.
  sys::ExecuteAndWait(S.Program, {S.Program, Limit, In}, std::nullopt,
                      {std::nullopt, Out.str(), Out.str()});
  ErrorOr<std::unique_ptr<MemoryBuffer>> Answer = MemoryBuffer::getFile(Out);
  if (!Answer)
    return errorCodeToError(Answer.getError());
  return (*Answer)->getBuffer().str();
}

/// Values that pass between unknown functions are best reasoned about whole.
/// Floats, products and counts are best broken into bits.
static StringRef chooseTactic(const Circuit &C, const Node &Goal) {
  BitVector IsUsed = C.findUsed(&Goal);
  bool HasArithmetic = any_of(C.getNodes(), [&](const Node &N) {
    return IsUsed[N.Id] && N.Op &&
           any_of(
               ArrayRef<StringRef>{"fp", "bvmul", "OfA"},
               [&](StringRef Word) { return N.Op->SolverForm.contains(Word); });
  });
  bool HasFunctions = any_of(C.getUnknowns(), [&](const Circuit::Unknown &U) {
    return IsUsed[U.Result->Id] && !U.Operands.empty();
  });
  if (HasFunctions && !HasArithmetic)
    return "(then simplify smt)";
  return "(then simplify propagate-values solve-eqs simplify fpa2bv simplify "
         "qfbv)";
}

Expected<std::optional<Assignment>> Solver::solve(const Circuit &C,
                                                  const Node &Goal) const {
  if (Goal.Constant && Goal.Constant->isZero())
    return std::nullopt;

  std::string Question;
  raw_string_ostream OS(Question);
  // The bits of a NaN are never asked for, so they need not be left open.
  OS << "(set-option :rewriter.hi_fp_unspecified true)\n";
  std::vector<const Node *> Variables = printAssertion(C, Goal, OS);
  OS << "(check-sat-using " << chooseTactic(C, Goal) << ")\n";
  for (const Node *Variable : Variables)
    OS << "(get-value (n" << Variable->Id << "))\n";
  Expected<std::string> Answer = run(*this, Question);
  if (!Answer)
    return Answer.takeError();

  auto [Verdict, Rest] = StringRef(*Answer).split('\n');
  if (Verdict == "unsat")
    return std::nullopt;
  if (Verdict == "timeout")
    return createStringError("the solver gave up after " + Twine(Seconds) +
                             " s");
  if (Verdict != "sat")
    return createStringError("the solver answered '" + Verdict + "'");

  DenseMap<const Node *, APInt> Chosen;
  for (const Node *Variable : Variables) {
    Rest = Rest.split('#').second;
    APInt Bits;
    if (!Rest.substr(1).split(')').first.getAsInteger(
            Rest.starts_with("x") ? 16 : 2, Bits))
      Chosen[Variable] = Bits.zextOrTrunc(Variable->Type.Width);
  }
  Assignment Values = C.evaluate([&](const Node &Variable) {
    return Chosen.lookup_or(&Variable, APInt::getZero(Variable.Type.Width));
  });
  if (Values[Goal.Id].isZero())
    return createStringError("the solver's values do not check out");
  return Values;
}
