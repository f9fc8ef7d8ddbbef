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

#include "Output/Common.h"
#include "Output/Emitters.h"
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
                         const std::string &Type,
                         SmallVectorImpl<std::string> &Tests) {
  if (Spec.IsOpaque)
    return;
  if (Spec.IsOverloaded) {
    TypeFacts Facts = Sig.getFacts(Spec);
    if (Facts.Classes != TypeFacts::Any)
      Tests.push_back(
          Type + (Facts.Classes == TypeFacts::Int  ? "->isIntOrIntVectorTy()"
                  : Facts.Classes == TypeFacts::FP ? "->isFPOrFPVectorTy()"
                                                   : "->isPointerTy()"));
    if (Facts.MustBeVector)
      Tests.push_back(Type + "->isVectorTy()");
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
  Tests.push_back(Type + " == " + Expected);
}

static std::string getRecognizer(const IntrinsicInfo &I) {
  const Signature &Sig = I.Sig;
  SmallVector<std::string> Tests;
  Tests.push_back(formatv(Sig.Overloads.empty() ? "F.getName() == {}"
                                                : "isOverloadOf(F, {})",
                          quote(I.Name)));
  Tests.push_back(formatv("getTypes(F, {}, {}, Types)", Sig.Results.size(),
                          Sig.Params.size()));
  Tests.push_back(Sig.IsVarArg ? "F.isVarArg()" : "!F.isVarArg()");
  // The others are compared with the overloaded ones, so those come first.
  for (bool Overloaded : {true, false})
    for (auto [Position, Spec] :
         enumerate(concat<const TypeSpec>(Sig.Results, Sig.Params)))
      if (Spec.IsOverloaded == Overloaded)
        addTypeTests(Sig, Spec, emitTypeAt(Position), Tests);
  return join(Tests, " && ");
}

static Code getSupport() {
  return Code().verbatim(R"(
inline bool isOverloadOf(const Function &F, StringRef Name) {
  StringRef Suffix = F.getName();
  return Suffix.consume_front(Name) && (Suffix.empty() || Suffix[0] == '.');
}

/// Lists the results and then the parameters, if F has that many of each.
inline bool getTypes(const Function &F, unsigned Results, unsigned Params,
                     SmallVectorImpl<Type *> &Types) {
  Types.clear();
  if (Results > 1 && F.getReturnType()->isStructTy())
    append_range(Types, F.getReturnType()->subtypes());
  else if (!F.getReturnType()->isVoidTy())
    Types.push_back(F.getReturnType());
  bool HasResults = Types.size() == Results;
  append_range(Types, F.getFunctionType()->params());
  return HasResults && F.arg_size() == Params;
}

/// Overloads lists positions among the result and the parameters.
inline FunctionCallee declareByName(Module &M, StringRef Name, FunctionType *FT,
                                    ArrayRef<unsigned> Overloads) {
  SmallVector<Type *> Types;
  for (unsigned Position : Overloads)
    Types.push_back(FT->getContainedType(Position));
  // LLVM mangles the names of known intrinsics only, so borrow one.
  std::string Suffix = Intrinsic::getName(Intrinsic::fabs, Types, &M, FT)
                           .substr(Intrinsic::getBaseName(Intrinsic::fabs).size());
  return M.getOrInsertFunction(Name.str() + Suffix, FT);
})");
}

void isem::emitNewIntrinsics(const Model &M, raw_ostream &OS) {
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

  Code Resolve;
  Code Out;
  if (!New.empty()) {
    OS << "#ifdef GET_NEW_INTRINSICS\n#define ISEM_NEW_INTRINSICS_BY_NAME\n\n"
          "#include \"llvm/IR/Intrinsics.h\"\n\nnamespace llvm::Intrinsic {\n";
    for (auto [Index, I] : enumerate(New))
      OS << formatv("constexpr ID {} = num_intrinsics + {};\n", I->Enumerator,
                    Index);
    OS << "} // namespace llvm::Intrinsic\n\n#endif // GET_NEW_INTRINSICS\n\n";

    Resolve
        .guarded("F.getIntrinsicID() || !F.isIntrinsic()",
                 "return F.getIntrinsicID();")
        .line("SmallVector<Type *> Types;");
    Switch Declarations;
    for (const IntrinsicInfo *I : New) {
      Resolve.guarded(getRecognizer(*I), "return " + emitIntrinsicID(*I) + ";");
      std::vector<size_t> Positions = getOverloadPositions(I->Sig);
      if (I->Sig.at(0))
        Declarations.add(
            emitIntrinsicID(*I), {},
            Code().format("return declareByName(M, {}, FT, {{{}});",
                          quote(I->Name), iterator_range(Positions)));
    }
    Out.append(getSupport()).blank();
    Out.append(defineFunction(
        "inline FunctionCallee declareNewIntrinsic",
        {"Module &M", "Intrinsic::ID IID", "FunctionType *FT"},
        Declarations.finish("IID", "llvm_unreachable(\"no rule builds this "
                                   "intrinsic\");")));
  }
  Out.append(defineFunction("inline Intrinsic::ID resolveIntrinsic",
                            {"const Function &F"},
                            Resolve.line("return F.getIntrinsicID();")));
  emitSection(M, "GET_NEW_INTRINSICS",
              {"llvm/IR/Function.h", "llvm/IR/Module.h"}, Out, OS);
}
