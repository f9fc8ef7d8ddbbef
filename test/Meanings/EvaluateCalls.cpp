//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Copies a list of calls, with what the meanings give for each. A line has the
/// AMDGPU intrinsic, its first operand's type, what the denormal mode flushes,
/// and the operands' bits in hexadecimal. After " = " come the elements of the
/// result, where "nan" is any quiet NaN and "open" is not one value.
///
//===----------------------------------------------------------------------===//

#include "Driver/Run.h"
#include "Runtime/Arithmetic.h"
#include "Term/Interpreter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace llvm::isem;

static cl::opt<std::string> CallsPath("calls", cl::Required,
                                      cl::desc("The list of calls"));
static cl::list<std::string> Set("set", cl::desc("A setting that is true"));
static cl::list<std::string> Clear("clear",
                                   cl::desc("A setting that is false"));

static std::string spell(const Node &Element, const APInt &Bits) {
  if (const fltSemantics *Of = Element.Type.Semantics)
    if (APFloat Number(*Of, Bits); Number.isNaN() && !Number.isSignaling())
      return "nan";
  return utohexstr(Bits.getZExtValue(), /*LowerCase=*/true);
}

static std::string evaluate(const Meaning &M, const Overload &Types,
                            StringRef Flushed, ArrayRef<uint64_t> Bits) {
  Circuit C;
  Interpreter I(C);
  I.Choose = [&](ScalarType Type, unsigned, unsigned) {
    return C.makeVariable(Type);
  };
  SmallVector<Values> Operands;
  for (auto [Type, Number] : zip_equal(drop_begin(Types), Bits)) {
    ScalarType Of = ScalarType::of(Type).value_or(ScalarType());
    const Node *Operand = C.getConstant(Of, APInt(64, Number).trunc(Of.Width));
    Operands.push_back(I.forEach(
        Type, [&](unsigned, unsigned) { return I.defined(Operand); }));
  }
  Values Result = I.call(M, Operands, Types.front());

  DenseMap<const Node *, bool> Settings;
  for (const Circuit::Unknown &U : C.getUnknowns())
    if (StringRef(U.Name).ends_with("are flushed"))
      Settings[U.Result] =
          Flushed == "both" || StringRef(U.Name).contains(Flushed);
    else if (is_contained(Set, U.Name) || is_contained(Clear, U.Name))
      Settings[U.Result] = is_contained(Set, U.Name);
  // All that is left open is tried as zeros, as ones and as a plain number.
  auto Try = [&](int64_t Open) {
    std::vector<APInt> Numbers = C.evaluate([&](const Node &Variable) {
      auto Setting = Settings.find(&Variable);
      return makeInt(Variable.Type.Width,
                     Setting == Settings.end() ? Open : Setting->second);
    });
    auto Spell = [&](Scalar S) { return spell(*S.Bits, Numbers[S.Bits->Id]); };
    return join(map_range(Result.Scalars, Spell), " ");
  };
  std::string Answer = Try(0);
  return Answer == Try(-1) && Answer == Try(0x3535353535353535) ? Answer
                                                                : "open";
}

static Expected<std::string> evaluate(const Model &Records, StringRef Call) {
  SmallVector<StringRef> Words;
  SplitString(Call, Words);
  SmallVector<uint64_t> Bits;
  if (Words.size() < 4 ||
      !is_contained({"none", "operands", "results", "both"}, Words[2]) ||
      any_of(drop_begin(Words, 3), [&](StringRef Word) {
        return Word.getAsInteger(16, Bits.emplace_back());
      }))
    return createStringError("not a call");
  for (const IntrinsicInfo &Callee : Records.Intrinsics)
    if (Callee.Name == "llvm.amdgcn." + Words[0].str())
      for (const Meaning &M : Records.Computes.of(Callee))
        for (const Overload &Types : reverse(M.Overloads))
          if (Types.size() == Bits.size() + 1 && Types[1].Element == Words[1])
            return evaluate(M, Types, Words[2], Bits);
  return createStringError("no meaning takes these operands");
}

static bool printResults(const Model &M, raw_ostream &OS) {
  ExitOnError Check("error: ");
  auto Calls = Check(errorOrToExpected(MemoryBuffer::getFile(CallsPath)));
  for (line_iterator Line(*Calls, /*SkipBlanks=*/false); !Line.is_at_end();
       ++Line) {
    if (Line->empty() || Line->starts_with("#")) {
      OS << *Line << '\n';
      continue;
    }
    StringRef Call = Line->split(" = ").first;
    Expected<std::string> Result = evaluate(M, Call);
    if (!Result)
      Check(createFileError(CallsPath, Line.line_number(), Result.takeError()));
    OS << Call << " = " << *Result << '\n';
  }
  return false;
}

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  cl::ParseCommandLineOptions(Argc, Argv);
  return runOnModel(Argv[0], printResults);
}
