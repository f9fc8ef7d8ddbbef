//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Works out where each handle and pointer of a web may point.
///
//===----------------------------------------------------------------------===//

#include "Places.h"
#include "llvm/IR/Operator.h"
#include <numeric>

using namespace llvm;
using namespace llvm::isem;

OffsetTerms::OffsetTerms(const GetElementPtrInst &GEP) {
  const DataLayout &DL = GEP.getDataLayout();
  Constant = APInt::getZero(DL.getIndexTypeSizeInBits(GEP.getType()));
  // It fails only for vectors, through which no access can be split.
  GEP.collectOffset(DL, Constant.getBitWidth(), Scales, Constant);
}

/// Leaves one entry for each place, or none if more than \p Limit remain.
static void normalize(Origins &O, size_t Limit) {
  auto GetKey = [](const Place &P) { return std::pair(P.ResourceID, P.Field); };
  sort(O.Places,
       [&](const Place &A, const Place &B) { return GetKey(A) < GetKey(B); });
  SmallVector<Place, 1> Distinct;
  for (const Place &P : O.Places) {
    if (O.Vague.test(P.ResourceID))
      continue;
    if (Distinct.empty() || GetKey(Distinct.back()) != GetKey(P))
      Distinct.push_back(P);
    Place &Same = Distinct.back();
    Same.Stride = std::gcd(Same.Stride, P.Stride);
    if (Same.Handle != P.Handle)
      Same.Handle = nullptr;
    if (Same.Pointer != P.Pointer)
      Same.Pointer = nullptr;
    if (Same.OnlyIndexer != P.OnlyIndexer)
      Same.OnlyIndexer = nullptr;
  }
  if (Distinct.size() > Limit) {
    for (const Place &P : Distinct)
      O.Vague.set(P.ResourceID);
    Distinct = SmallVector<Place, 1>();
  }
  O.Places = std::move(Distinct);
}

static void addDemands(Origins &O, const Type &Kind,
                       const ResourceRules &Rules) {
  O.NeedsOneOffset = Rules.NeedsOneOffset(Kind);
  O.NeedsConstantField = Rules.NeedsConstantField(Kind);
  O.RowSize = Rules.GetRowSize(Kind);
}

/// Values with equal keys share a tag. No tag is zero.
unsigned PlaceAnalysis::assignTag(Value &V, const Key &K) {
  return TagOf[&V] = Tags.try_emplace(K, Tags.size() + 1).first->second;
}

unsigned PlaceAnalysis::intern(const Resource &R) {
  auto [Entry, IsNew] =
      ResourceIDs.try_emplace({R.RootTag, R.IndexerTag}, Resources.size());
  if (IsNew)
    Resources.push_back(R);
  return Entry->second;
}

Origins PlaceAnalysis::visitRoot(Value &V) {
  Origins O;
  if (isa<UndefValue>(V))
    return O;
  Place &P = O.Places.emplace_back();
  if (Web.isPlain(V)) {
    P.ResourceID = intern({nullptr, nullptr, assignTag(V, {}), 0});
    return O;
  }

  Value *Root = P.Handle = &V;
  if (CallBase *Binding = Web.getStored().getBinding(V)) {
    Root = Binding;
  } else if (Rules.isGlobalResource(V)) {
    APInt Offset = APInt::getZero(DL.getIndexTypeSizeInBits(V.getType()));
    Root = P.Handle = V.stripAndAccumulateConstantOffsets(
        DL, Offset, /*AllowNonInbounds=*/true);
    P.Field = Offset.getSExtValue();
    O.Offsets = Root != &V;
  }
  Key K = {Root};
  if (Rules.isSource(*Root)) {
    K = Key(cast<CallBase>(Root)->args());
    K.push_back(cast<CallBase>(Root)->getCalledOperand());
  }
  P.ResourceID = intern({Root, nullptr, assignTag(V, K), 0});
  addDemands(O, *Root->getType(), Rules);
  return O;
}

/// The union of the inputs of \p Members, other than the members themselves.
Origins PlaceAnalysis::join(ArrayRef<Value *> Members) {
  Origins O;
  size_t Limit = MaxChoices;
  for (Value *Member : Members) {
    ValueInputs Inputs = Web.getInputs(*Member);
    Limit = std::max(Limit, Inputs.size());
    for (Value *Input : Inputs) {
      auto Found = Known.find(Input);
      if (Found == Known.end())
        continue;
      // A chain of merges passes one set of resources along, and copies none.
      Origins Part = isa<Instruction>(Input) && Input->hasOneUse()
                         ? std::exchange(Found->second, {})
                         : Found->second;
      if (Members.size() == 1 && Inputs.size() == 1)
        return Part;
      append_range(O.Places, Part.Places);
      if (O.Vague.empty())
        std::swap(O.Vague, Part.Vague);
      O.Vague |= Part.Vague;
      O.IsMerged |= Part.IsMerged;
      O.IsFrozen |= Part.IsFrozen;
      O.ChoosesField |= Part.ChoosesField;
      O.Offsets = std::max(O.Offsets, Part.Offsets);
      O.NeedsOneOffset |= Part.NeedsOneOffset;
      O.NeedsConstantField |= Part.NeedsConstantField;
      O.RowSize = std::max(O.RowSize, Part.RowSize);
    }
  }
  normalize(O, Limit);
  return O;
}

void PlaceAnalysis::applyIndexer(CallBase &Indexer, Origins &O) {
  // One call can stand for all that differ only in operands which may vary.
  Key K = {Indexer.getCalledOperand()};
  for (Use &U : Indexer.args())
    if (Rules.mustBeConstant(U))
      K.push_back(U);
  unsigned Tag = assignTag(Indexer, K);
  auto Index = [&](unsigned ID) {
    return intern({Resources[ID].Root, &Indexer, Resources[ID].RootTag, Tag});
  };

  for (Place &P : O.Places) {
    P.ResourceID = Index(P.ResourceID);
    P.Pointer = O.IsMerged || O.IsFrozen ? nullptr : &Indexer;
    P.OnlyIndexer = &Indexer;
  }
  SparseBitVector<> Vague;
  for (unsigned ID : O.Vague)
    Vague.set(Index(ID));
  O.Vague = std::move(Vague);
}

/// The offsets that \p GEP chooses between. Empty if it indexes an array.
SmallVector<APInt> PlaceAnalysis::findFields(const GetElementPtrInst &GEP,
                                             const Origins &O) {
  OffsetTerms Terms(GEP);
  SmallVector<APInt> Fields = {Terms.Constant};
  for (const auto &[Variable, Scale] : Terms.Scales) {
    // The optimizer counts in bytes when it merges two fields.
    Choices::Constants Values;
    if (GEP.getSourceElementType()->isIntegerTy(8) ||
        (O.RowSize && Scale.urem(O.RowSize)))
      Values = Constants.findOrMask(*Variable);
    else if (GEP.getNumIndices() == 1)
      Values = Constants.find(*Variable);
    if (!all_of(Values, IsaPred<ConstantInt>) ||
        Fields.size() * Values.size() > std::max(MaxChoices, Values.size()))
      return {};

    for (const APInt &Field : std::exchange(Fields, {}))
      for (const Constant *C : Values)
        Fields.push_back(Field + Scale * C->getUniqueInteger().sextOrTrunc(
                                             Scale.getBitWidth()));
  }
  return Fields;
}

void PlaceAnalysis::applyOffset(GetElementPtrInst &GEP, Origins &O) {
  OffsetTerms Terms(GEP);
  SmallVector<APInt> Fields;
  if (O.NeedsConstantField && !Terms.Scales.empty() &&
      !GEP.getType()->isVectorTy())
    Fields = findFields(GEP, O);
  uint64_t Stride = 0;
  if (Fields.empty()) {
    Fields = {Terms.Constant};
    for (const APInt &Scale : make_second_range(Terms.Scales))
      Stride = std::gcd(Stride, Scale.abs().getZExtValue());
  } else {
    Choosers.insert(&GEP);
    O.ChoosesField = true;
  }

  size_t Limit = std::max({MaxChoices, O.Places.size(), Fields.size()});
  for (const Place &Base : std::exchange(O.Places, {})) {
    // Plain pointers keep their own offsets.
    if (!getResource(Base).Root) {
      O.Places.push_back(Base);
      continue;
    }
    for (const APInt &Field : Fields) {
      Place &P = O.Places.emplace_back(Base);
      P.Field = SignExtend64((Field + Base.Field.value_or(0)).getZExtValue(),
                             OffsetType->getBitWidth());
      P.Stride = std::gcd(P.Stride, Stride);
    }
  }
  normalize(O, Limit);
}

/// Whether \p V can be used after \p Node, and still has there the value that
/// it had on the way in.
bool PlaceAnalysis::survives(const Value *V, const Instruction &Node) const {
  const auto *I = dyn_cast_if_present<Instruction>(V);
  if (!I || !isa<PHINode, LoadInst>(Node))
    return true;
  // A variable can hold what an earlier trip around a loop stored.
  return DT.dominates(I, &Node) &&
         (isa<PHINode>(Node) || I->getParent()->isEntryBlock());
}

Origins PlaceAnalysis::visit(ArrayRef<Value *> Members, bool IsCycle) {
  if (Web.getInputs(*Members.front()).empty())
    return visitRoot(*Members.front());

  Origins O = join(Members);
  for (Value *Member : Members) {
    auto &Node = *cast<Instruction>(Member);
    O.IsMerged |= Web.isMerge(Node);
    O.IsFrozen |= isa<FreezeInst>(Node);
    for (Place &P : O.Places)
      for (Value **AtHand : {&P.Handle, &P.Pointer})
        if (!survives(*AtHand, Node))
          *AtHand = nullptr;

    if (auto *GEP = dyn_cast<GetElementPtrInst>(&Node)) {
      O.Offsets = std::min(O.Offsets + 1, 2u);
      if (IsCycle)
        normalize(O, /*Limit=*/0);
      else
        applyOffset(*GEP, O);
    } else if (auto *Indexer = dyn_cast<CallBase>(&Node)) {
      applyIndexer(*Indexer, O);
    }
  }
  return O;
}

PlaceAnalysis::PlaceAnalysis(Function &F, const ResourceWeb &Web,
                             const ResourceRules &Rules)
    : Web(Web), Rules(Rules), DL(F.getDataLayout()),
      OffsetType(DL.getIndexType(F.getContext(), /*AddressSpace=*/0)), DT(F),
      Constants(DL) {
  forEachComponent(
      Web.getNodes(), [&](Value &V) { return Web.getInputs(V); },
      [&](ArrayRef<Value *> Members, bool IsCycle) {
        Origins O = visit(Members, IsCycle);
        for (Value *Member : Members.drop_front())
          Known[Member] = O;
        Known[Members.front()] = std::move(O);
      });
}

SmallVector<Place, 1> PlaceAnalysis::getPlaces(const Use &U) const {
  const Origins &O = getOrigins(*U);
  SmallVector<Place, 1> Places = O.Places;
  for (unsigned ID : O.Vague) {
    Place &P = Places.emplace_back();
    P.ResourceID = ID;
    if (O.Offsets)
      P.Field.reset();
  }

  // What the entry block computes never changes.
  const BasicBlock &Entry = *DT.getRoot();
  for (Place &P : Places) {
    Value *Root = getResource(P).Root;
    auto *I = dyn_cast_if_present<Instruction>(Root);
    if (!P.Handle && (!I || (I->getParent() == &Entry && DT.dominates(I, U))))
      P.Handle = Root;
  }

  auto GetKey = [&](const Place &P) {
    return std::tuple(getResource(P).RootTag, getResource(P).IndexerTag,
                      P.Field);
  };
  sort(Places,
       [&](const Place &A, const Place &B) { return GetKey(A) < GetKey(B); });
  return Places;
}
