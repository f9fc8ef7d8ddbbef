//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Prints calls with constant operands and what the meanings make of them, for
/// Inputs/compare.py. A line has the intrinsic, its suffix for the overload,
/// the result's type, the arguments, and the bits of each element of the
/// result.
///
//===----------------------------------------------------------------------===//

#include "Driver/Run.h"
#include "EdgeValues.h"
#include "Term/Interpreter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/xxhash.h"
#include <random>

using namespace llvm;
using namespace llvm::isem;

static cl::list<std::string>
    Only("only", cl::OneOrMore,
         cl::desc("A glob for intrinsics, without the leading 'llvm.'"));
static cl::opt<unsigned> Count("samples", cl::init(100),
                               cl::desc("Tries for each overload"));
static cl::list<std::string> Set("set", cl::desc("A setting that is true"));
static cl::list<std::string> Clear("clear",
                                   cl::desc("A setting that is false"));

/// Stands for every NaN.
constexpr uint64_t AnyNaN = ~uint64_t(0);

namespace {

class Sampler {
public:
  Sampler(const Meanings &Known, const IntrinsicInfo &Callee)
      : Known(Known), Callee(Callee), Random(xxh3_64bits(Callee.Name)) {}

  /// Returns how many lines it printed.
  unsigned print(raw_ostream &OS);

private:
  APInt pick(ScalarType Type);
  std::optional<std::string> readResult(const Circuit &C, const Values &Result);
  std::optional<std::string> sample(const Meaning &M, const Overload &Types,
                                    unsigned Try);

  const Meanings &Known;
  const IntrinsicInfo &Callee;
  std::mt19937_64 Random;
};

} // namespace

static std::string spell(const TypeFacts &Type, const Node &Number) {
  std::string Bits = formatv("i{} {}", Number.Type.Width,
                             Number.Constant.value_or(APInt()).getZExtValue());
  if (Type.Classes == TypeFacts::Int)
    return Bits;
  return formatv("{0} {1} ({2} to {0})", Type.Element,
                 Number.Type.Semantics ? "bitcast" : "inttoptr", Bits);
}

static std::string spell(const Values &Operand) {
  std::string Text =
      join(map_range(Operand.Scalars,
                     [&](Scalar S) { return spell(Operand.Type, *S.Bits); }),
           ", ");
  return Operand.Type.NumElements > 0U
             ? Operand.Type.spell() + " <" + Text + ">"
             : Text;
}

static std::string mangle(const Signature &Sig, const Overload &Types) {
  std::string Suffix;
  for (auto [Spec, Type] :
       zip_equal(concat<const TypeSpec>(Sig.Results, Sig.Params), Types)) {
    if (!Spec.IsOverloaded)
      continue;
    ScalarType Of = ScalarType::of(Type).value_or(ScalarType());
    Suffix += Type.NumElements > 0U
                  ? ".v" + utostr(Type.NumElements.value_or(0))
                  : ".";
    Suffix += Type.Element == "bfloat" ? "bf" : Of.Semantics ? "f" : "i";
    Suffix += utostr(Of.Width);
  }
  return Suffix;
}

APInt Sampler::pick(ScalarType Type) {
  std::vector<APInt> Edges = getEdgeValues(Type);
  uint64_t Bits = Random();
  switch (Random() % 5) {
  case 0:
  case 1:
    return Edges[Bits % Edges.size()];
  case 2:
    // Numbers of like size, or bytes that are small.
    return Type.Semantics
               ? makeFloat(*Type.Semantics, double(Bits % 4096) / 500 - 4)
                     .bitcastToAPInt()
               : APInt(64, Bits & 0x0f0f0f0f0f0f0f0f).trunc(Type.Width);
  default:
    return APInt(64, Bits).trunc(Type.Width);
  }
}

/// Empty if the result varies with what the meaning leaves open.
std::optional<std::string> Sampler::readResult(const Circuit &C,
                                               const Values &Result) {
  DenseMap<const Node *, bool> Settings;
  for (const Circuit::Unknown &U : C.getUnknowns())
    if (is_contained(Set, U.Name) || is_contained(Clear, U.Name))
      Settings[U.Result] = is_contained(Set, U.Name);
  bool IsConstant = all_of(Result.Scalars, [](Scalar S) {
    return S.Bits->Constant && S.Poison->Constant;
  });

  SmallVector<std::string> Answers;
  for (int Trial = 0; Trial != (IsConstant ? 1 : 6); ++Trial) {
    std::vector<APInt> Numbers = C.evaluate([&](const Node &Variable) {
      if (auto Setting = Settings.find(&Variable); Setting != Settings.end())
        return APInt(1, Setting->second);
      // A setting that flushes would hide what else is open.
      if (Trial == 2)
        return makeInt(Variable.Type.Width, Variable.Type.Width == 1 ? 0 : -1);
      return makeInt(Variable.Type.Width, Trial < 2 ? -Trial : Random());
    });
    SmallVector<std::string> Elements;
    for (Scalar S : Result.Scalars) {
      if (Numbers[S.Poison->Id].isOne())
        return std::nullopt;
      const APInt &Bits = Numbers[S.Bits->Id];
      const fltSemantics *Of = S.Bits->Type.Semantics;
      Elements.push_back(utostr(
          Of && APFloat(*Of, Bits).isNaN() ? AnyNaN : Bits.getZExtValue()));
    }
    Answers.push_back(join(Elements, " "));
    if (Answers.back() != Answers.front())
      return std::nullopt;
  }
  return Answers.front();
}

std::optional<std::string>
Sampler::sample(const Meaning &M, const Overload &Types, unsigned Try) {
  Circuit C;
  Interpreter I(C);
  // A function with no attributes keeps its denormals.
  I.IsCompileTime = true;
  I.Choose = [&](ScalarType Type, unsigned, unsigned) {
    return C.makeVariable(Type);
  };
  if (Known.WaveSize)
    if (std::optional<Values> Stated = I.instantiate(
            *Known.WaveSize, {}, {TypeFacts::Int, "i32", 0, false})) {
      const Node *Size = Stated->at(0, 0).Bits;
      const Node *Last = C.apply("sub", {Size, C.getInt(32, 1)}, {32});
      I.Wave = {{C.apply("and", {C.makeVariable({32}), Last}, {32}),
                 C.getBool(true), C.makeVariable({}), Size}};
    }

  // The first tries take the first operand through its edges.
  SmallVector<Values> Operands;
  for (const TypeFacts &Type : drop_begin(Types)) {
    ScalarType Of = ScalarType::of(Type).value_or(ScalarType());
    std::vector<APInt> Edges = getEdgeValues(Of);
    Operands.push_back(I.forEach(Type, [&](unsigned, unsigned Element) {
      bool InTurn = Operands.empty() && !Element && Try < Edges.size();
      return I.defined(C.getConstant(Of, InTurn ? Edges[Try] : pick(Of)));
    }));
  }
  std::optional<std::string> Result =
      readResult(C, I.call(M, Operands, Types.front()));
  if (!Result)
    return std::nullopt;
  auto Spell = [](const Values &Operand) { return spell(Operand); };
  return join_items('\t', Callee.Name, mangle(Callee.Sig, Types),
                    Types.front().spell(),
                    join(map_range(Operands, Spell), "; "), *Result);
}

unsigned Sampler::print(raw_ostream &OS) {
  unsigned Lines = 0;
  for (const Meaning &M : Known.of(Callee))
    for (const Overload &Types : M.Overloads) {
      if (Known.find(Callee, Types) != &M || Types.front().Element.empty() ||
          Types.front().Classes == TypeFacts::Pointer)
        continue;
      for (unsigned Try = 0; Try != Count; ++Try)
        if (std::optional<std::string> Line = sample(M, Types, Try)) {
          OS << *Line << '\n';
          ++Lines;
        }
    }
  return Lines;
}

static bool printSamples(const Model &M, raw_ostream &OS) {
  ExitOnError Check("error: ");
  for (StringRef Glob : Only) {
    GlobPattern Wanted = Check(GlobPattern::create(Glob));
    unsigned Matches = 0;
    for (const IntrinsicInfo &Callee : M.Intrinsics) {
      if (!Wanted.match(StringRef(Callee.Name).split('.').second))
        continue;
      ++Matches;
      if (!Sampler(M.Computes, Callee).print(OS))
        Check(createStringError(Callee.Name + " has no known result"));
    }
    if (!Matches)
      Check(createStringError("no intrinsic matches " + Glob));
  }
  return false;
}

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  cl::ParseCommandLineOptions(Argc, Argv);
  return runOnModel(Argv[0], printSamples);
}
