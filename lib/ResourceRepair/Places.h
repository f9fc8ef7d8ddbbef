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

#ifndef ISEM_LIB_RESOURCEREPAIR_PLACES_H
#define ISEM_LIB_RESOURCEREPAIR_PLACES_H

#include "Choices.h"
#include "ResourceWeb.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SparseBitVector.h"
#include "llvm/IR/Dominators.h"
#include <map>

namespace llvm::isem {

/// The offset of a getelementptr in bytes: a constant, and a sum of multiples.
struct OffsetTerms {
  explicit OffsetTerms(const GetElementPtrInst &GEP);

  APInt Constant;
  SmallMapVector<Value *, APInt, 4> Scales;
};

/// What one arm of a split access can name. A tag tells which at run time.
struct Resource {
  /// One of the values that give its handle or address. Null for plain memory.
  Value *Root = nullptr;
  /// One of the calls that make a pointer from that handle. May be null.
  CallBase *Indexer = nullptr;
  unsigned RootTag = 0;
  unsigned IndexerTag = 0;
};

struct Place {
  unsigned ResourceID = 0;
  /// The constant part of the offset. Empty if it is not known.
  std::optional<int64_t> Field = 0;
  /// What the rest of the offset is a multiple of. Zero if there is no rest.
  uint64_t Stride = 0;
  /// The root and the indexer, where these are still at hand: there is only one
  /// of each, and a loop cannot have given it a newer value.
  Value *Handle = nullptr;
  Value *Pointer = nullptr;
  /// The indexer, if there is only one, whether at hand or not.
  CallBase *OnlyIndexer = nullptr;
};

/// Where a value may point, and what lies on the way.
struct Origins {
  SmallVector<Place, 1> Places;
  /// The resources whose places are too many to list.
  SparseBitVector<> Vague;
  bool IsMerged = false;
  bool IsFrozen = false;
  bool ChoosesField = false;
  /// The getelementptrs on the longest way, counted up to two.
  unsigned Offsets = 0;

  // What any of the resources demands.
  bool NeedsOneOffset = false;
  bool NeedsConstantField = false;
  unsigned RowSize = 0;
};

/// Takes time linear in the web, apart from unions of sparse sets.
class PlaceAnalysis {
public:
  PlaceAnalysis(Function &F, const ResourceWeb &Web,
                const ResourceRules &Rules);

  /// \p V is a constant, or is used outside the web.
  const Origins &getOrigins(Value &V) const { return Known.at(&V); }
  /// Where \p U may point, ordered by root, indexer and field. The function
  /// must not have changed.
  SmallVector<Place, 1> getPlaces(const Use &U) const;
  const Resource &getResource(const Place &P) const {
    return Resources[P.ResourceID];
  }

  /// The tag of a root or an indexer.
  unsigned getTag(Value &V) const { return TagOf.at(&V); }
  /// Whether all of the offset counts as the field, since it has few values.
  bool choosesField(const Value &GEP) const { return Choosers.contains(&GEP); }
  /// The type that offsets are counted in.
  IntegerType *getOffsetType() const { return OffsetType; }

private:
  using Key = SmallVector<Value *>;

  unsigned assignTag(Value &V, const Key &K);
  unsigned intern(const Resource &R);
  Origins visitRoot(Value &V);
  Origins join(ArrayRef<Value *> Members);
  void applyIndexer(CallBase &Indexer, Origins &O);
  SmallVector<APInt> findFields(const GetElementPtrInst &GEP, const Origins &O);
  void applyOffset(GetElementPtrInst &GEP, Origins &O);
  bool survives(const Value *V, const Instruction &Node) const;
  Origins visit(ArrayRef<Value *> Members, bool IsCycle);

  const ResourceWeb &Web;
  const ResourceRules &Rules;
  const DataLayout &DL;
  IntegerType *OffsetType;
  DominatorTree DT;
  Choices Constants;

  std::map<Key, unsigned> Tags;
  DenseMap<Value *, unsigned> TagOf;
  std::vector<Resource> Resources;
  DenseMap<std::pair<unsigned, unsigned>, unsigned> ResourceIDs;
  SmallPtrSet<const Value *, 4> Choosers;
  DenseMap<Value *, Origins> Known;
};

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_PLACES_H
