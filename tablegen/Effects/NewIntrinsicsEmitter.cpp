//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// -gen-new-intrinsics: lets the other outputs work with an LLVM that lacks the
/// intrinsics that the records define.
///
//===----------------------------------------------------------------------===//

#include "Effects/Effects.h"
#include "Target/PrintTarget.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

/// The result or parameter at \p Position, counting the results first.
static std::string emitTypeAt(size_t Position) {
  return formatv("Types[{}]", Position);
}

/// The positions at which the overloaded types are chosen.
static std::vector<size_t> getOverloadPositions(const Signature &Sig) {
  std::vector<size_t> Positions;
  for (auto [Position, Spec] :
       enumerate(concat<const TypeSpec>(Sig.Results, Sig.Params)))
    if (Spec.IsOverloaded)
      Positions.push_back(Position);
  return Positions;
}

static void addTypeTests(const Signature &Sig, const TypeSpec &Spec,
                         const std::string &Type, Phrases &Tests) {
  if (Spec.IsOpaque)
    return;
  if (Spec.IsOverloaded) {
    TypeFacts Facts = Sig.getFacts(Spec);
    if (Facts.Classes != TypeFacts::Any)
      Tests.emplace_back(
          Type + (Facts.Classes == TypeFacts::Int  ? "->isIntOrIntVectorTy()"
                  : Facts.Classes == TypeFacts::FP ? "->isFPOrFPVectorTy()"
                                                   : "->isPointerTy()"));
    if (Facts.MustBeVector)
      Tests.emplace_back(Type + "->isVectorTy()");
    return;
  }

  std::vector<size_t> Chosen = getOverloadPositions(Sig);
  std::string Expected;
  if (Spec.ElementFrom) {
    Expected = emitTypeAt(Chosen[*Spec.ElementFrom]);
    if (Spec.ElementFrom != Spec.ShapeFrom)
      Expected += "->getScalarType()";
  } else if (!Spec.Facts.Element.empty()) {
    Expected = emitFixedType(Spec.Facts, "F.getContext()");
  } else {
    return;
  }
  if (Spec.ShapeFrom && Spec.ShapeFrom != Spec.ElementFrom)
    Expected = formatv("{}->getWithNewType({})",
                       emitTypeAt(Chosen[*Spec.ShapeFrom]), Expected);
  Tests.emplace_back(Type + " == " + Expected);
}

static Phrase getRecognizer(const IntrinsicInfo &I) {
  const Signature &Sig = I.Sig;
  Phrases Tests;
  Tests.emplace_back(formatv(Sig.Overloads.empty() ? "F.getName() == {}"
                                                   : "isOverloadOf(F, {})",
                             quote(I.Name)));
  Tests.emplace_back(formatv("getTypes(F, {}, {}, Types)", Sig.Results.size(),
                             Sig.Params.size()));
  Tests.emplace_back(Sig.IsVarArg ? "F.isVarArg()" : "!F.isVarArg()");
  // The others are compared with the overloaded ones, so those come first.
  for (bool Overloaded : {true, false})
    for (auto [Position, Spec] :
         enumerate(concat<const TypeSpec>(Sig.Results, Sig.Params)))
      if (Spec.IsOverloaded == Overloaded)
        addTypeTests(Sig, Spec, emitTypeAt(Position), Tests);
  return list(Tests, " && ");
}

void isem::emitNewIntrinsics(const TargetInfo &M, raw_ostream &OS) {
  emitBanner(M, "new intrinsics",
             "For a plugin only: it gives IDs to the intrinsics that the "
             "installed LLVM lacks, and recognizes them by name and type. "
             "Include GET_NEW_INTRINSICS before any other generated file.",
             OS);

  // Where one name starts another, the longer is meant, so it comes first.
  std::vector<const IntrinsicInfo *> New = M.getNewIntrinsics();
  sort(New, [](const IntrinsicInfo *A, const IntrinsicInfo *B) {
    return A->Name > B->Name;
  });

  std::string Resolve, Body;
  StringRef Header = "llvm/IR/Function.h";
  if (!New.empty()) {
    OS << "#ifdef GET_NEW_INTRINSICS\n#define ISEM_NEW_INTRINSICS_BY_NAME\n\n"
          "#include \"llvm/IR/Intrinsics.h\"\n\nnamespace llvm::Intrinsic {\n";
    for (auto [Index, I] : enumerate(New))
      OS << formatv("constexpr ID {} = num_intrinsics + {};\n", I->Enumerator,
                    Index);
    OS << "} // namespace llvm::Intrinsic\n\n#endif // GET_NEW_INTRINSICS\n\n";

    Header = "Runtime/NewIntrinsics.h";
    Resolve = "  if (F.getIntrinsicID() || !F.isIntrinsic())\n"
              "    return F.getIntrinsicID();\n"
              "  SmallVector<Type *> Types;\n";
    Switch Declarations;
    for (const IntrinsicInfo *I : New) {
      Resolve += guarded(2, getRecognizer(*I), "return " + emitIntrinsicID(*I));
      std::vector<size_t> Positions = getOverloadPositions(I->Sig);
      if (I->Sig.at(0))
        Declarations.addReturn(
            emitIntrinsicID(*I), "",
            call("declareByName",
                 {"M", quote(I->Name), "FT",
                  formatv("{{{}}", iterator_range(Positions))}));
    }
    Body =
        doc("Null for an intrinsic that no rule can build.") +
        defineFunction("inline FunctionCallee declareNewIntrinsic",
                       {"Module &M", "Intrinsic::ID IID", "FunctionType *FT"},
                       Declarations.finish("IID", "nullptr"));
  }
  Body += defineFunction("inline Intrinsic::ID resolveIntrinsic",
                         {"const Function &F"},
                         Resolve + "  return F.getIntrinsicID();\n");
  emitSection(M, "GET_NEW_INTRINSICS", Header, Body, OS);
}
