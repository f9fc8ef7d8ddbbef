//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Computes again, next to an access, the handle or pointer for one place.
///
//===----------------------------------------------------------------------===//

#include "Rebuild.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::isem;

static bool isInvariant(const Value &V) { return !isa<Instruction>(V); }

Value *isem::createArrayOffset(IRBuilderBase &B, Value *Pointer, Type *Unit,
                               Value *Count) {
  return B.CreateGEP(ArrayType::get(Unit, 1), Pointer,
                     {ConstantInt::get(Count->getType(), 0), Count}, "field");
}

/// The result of a source depends on its operands alone, so it does not matter
/// which lanes repeat it together. What it promises of its operands and its
/// result may not hold for all the calls that it stands for.
CallInst *Rebuilder::repeat(const CallBase &Source,
                            ArrayRef<Value *> Arguments) {
  Function *Callee = Source.getCalledFunction();
  bool HasToken = Source.getConvergenceControlToken();
  SmallVector<OperandBundleDef, 1> Bundles;
  if (HasToken && Callee->isConvergent())
    Bundles.emplace_back(
        "convergencectrl",
        B.CreateIntrinsic(Intrinsic::experimental_convergence_anchor, {}));

  CallInst *Call = B.CreateCall(Callee, Arguments, Bundles, Source.getName());
  Call->setAttributes(AttributeList::get(
      B.getContext(), Source.getAttributes().getFnAttrs(), {}, {}));
  Call->removeFnAttr(Attribute::Convergent);
  return Call;
}

Value *Rebuilder::buildHandle(Value &V, const Place &P) {
  if (P.Handle)
    return P.Handle;
  auto &Source = *cast<CallBase>(Places.getResource(P).Root);
  SmallVector<Value *> Arguments(Source.args());
  for (auto [Number, Argument] : enumerate(Arguments))
    if (!isInvariant(*Argument))
      Argument = Parts.carry(
          {Part::RootOperand, Argument->getType(), unsigned(Number)}, V);

  // A carried index hides its mark. It may also differ between lanes that had
  // none, if they left a loop on different trips.
  unsigned IID = Rules.getIntrinsic(Source);
  std::optional<unsigned> Index = Rules.GetArrayIndexOperand(IID);
  if (Index && !isInvariant(*Source.getArgOperand(*Index))) {
    if (std::optional<unsigned> Flag = Rules.GetNonUniformOperand(IID))
      Arguments[*Flag] = B.getTrue();
    else
      Arguments[*Index] =
          B.CreateIntrinsic(Rules.GetNonUniformMark(IID), {Arguments[*Index]});
  }
  return repeat(Source, Arguments);
}

Value *Rebuilder::buildPointer(Value &V, const Place &P) {
  CallBase *Indexer =
      P.OnlyIndexer ? P.OnlyIndexer : Places.getResource(P).Indexer;
  if (!Indexer)
    return buildHandle(V, P);
  if (P.Pointer)
    return P.Pointer;
  SmallVector<Value *> Arguments;
  for (const Use &U : Indexer->args())
    if (&U == Rules.getIndexedHandle(*Indexer))
      Arguments.push_back(buildHandle(V, P));
    else if (isInvariant(*U) && (P.OnlyIndexer || Rules.mustBeConstant(U)))
      Arguments.push_back(U);
    else
      Arguments.push_back(Parts.carry(
          {Part::IndexerOperand, U->getType(), U.getOperandNo()}, V));
  return repeat(*Indexer, Arguments);
}

Value *Rebuilder::addOffset(Value *Pointer, Value &V, const Place &P) {
  IntegerType *Ty = Places.getOffsetType();
  Value *Field = P.Field ? ConstantInt::getSigned(Ty, *P.Field)
                         : Parts.carry({Part::Field, Ty}, V);
  if (!P.Field || P.Stride) {
    Value *Index = Parts.carry({Part::Index, Ty}, V);
    unsigned RowSize = Rules.GetRowSize(*Places.getResource(P).Root->getType());
    if (!RowSize || !P.Field || P.Stride % RowSize)
      return createArrayOffset(B, Pointer, B.getInt8Ty(),
                               B.CreateAdd(Index, Field));
    Pointer = B.CreateGEP(ArrayType::get(B.getInt8Ty(), RowSize), Pointer,
                          B.CreateAShr(Index, Log2_32(RowSize)), "row");
  }
  return P.Field == 0 ? Pointer : B.CreatePtrAdd(Pointer, Field, "field");
}

void Rebuilder::rebuild(Use &U, const Place &P) {
  B.SetInsertPoint(cast<Instruction>(U.getUser()));
  if (!Places.getResource(P).Root)
    return U.set(Parts.carry({Part::Plain}, *U));
  Value *Rebuilt = addOffset(buildPointer(*U, P), *U, P);
  U.set(U->getType()->isPointerTy()
            ? B.CreatePointerBitCastOrAddrSpaceCast(Rebuilt, U->getType())
            : B.CreateBitCast(Rebuilt, U->getType()));
}
