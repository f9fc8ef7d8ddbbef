//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The state that the stages of building a model share. Each stage has a file.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_MODEL_MODELBUILDER_H
#define ISEM_TABLEGEN_MODEL_MODELBUILDER_H

#include "Model/Model.h"
#include "Model/RecordReader.h"
#include "Term/TermParser.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"

namespace llvm::isem {

class ModelBuilder {
public:
  ModelBuilder(const RecordKeeper &Records, Model &M);

  /// The records of a schema class that are in force, in the order written.
  std::vector<const Record *> getAll(StringRef ClassName) const;
  /// The same for a class that may have one record at most. May be null.
  const Record *getOnly(StringRef ClassName) const;

  // The stages, in order.
  void readTarget(const Record &Def);
  void readInputs();
  void readIntrinsics();
  void readTables();
  void readFacts();
  void assumeMissingAnswers();
  void readNeeds();
  void readFamilies();
  void readVocabulary();
  void readMeanings();
  void readFolds();
  void readAuditPlan();

  /// Reads the `When` field of \p Reader.
  Condition readCondition(RecordReader &Reader);
  Condition readCondition(const Init *Value, RecordReader &Reader,
                          DagBudget &Budget, unsigned Depth);
  /// Reports the tests in \p When that cannot be asked of \p Callee, which is
  /// null where there is no call.
  void checkTests(const Condition &When, const IntrinsicInfo *Callee,
                  RecordReader &Reader) const;
  const Atom &getFunctionHas(StringRef Attribute);
  const Atom &getInEntryFunction();
  /// Holds where reading the input of \p Reads is undefined.
  Condition getPromisedUnused(const Fact &Reads);

  /// Empty if the input's own record was bad.
  std::optional<unsigned> findInput(const Record *Def) const;
  /// The field `Inputs`, with the inputs that they imply.
  InputMask readInputList(RecordReader &Reader) const;
  /// Reports an intrinsic of another target, and then returns null.
  IntrinsicInfo *findIntrinsic(const Record &Def, RecordReader &User) const;

  const RecordKeeper &Records;
  Model &M;
  SignatureReader Signatures;
  Vocabulary Terms;

  /// A meaning that folds constants, and how many of its intrinsic's came
  /// first.
  struct CheckedMeaning {
    const Record *Def;
    const IntrinsicInfo *Callee;
    size_t Earlier;
  };
  std::vector<CheckedMeaning> CheckedMeanings;

private:
  Atom readAtom(RecordReader &Reader);
  const Atom &intern(Atom Test);

  void readRegisterBudget();
  void readImplications();
  void readLowering();
  void readHiddenArguments();
  void readHostAttributes();
  void readFamilyCorrections();
  static int readIndex(RecordReader &Reader);
  /// Adds the fact's arguments, as a record would write them, to \p Arguments.
  /// Returns false if its table is bad, withdrawn or replaced.
  bool readTableFact(Fact &F, RecordReader &Reader,
                     SmallVectorImpl<std::string> &Arguments);
  std::optional<Fact> readFact(const Record &Def, RecordReader &Owner);
  std::vector<Fact> readFactList(RecordReader &Owner);
  /// The intrinsics that a Semantics record is about.
  std::vector<IntrinsicInfo *> readSubjects(RecordReader &Reader);
  std::vector<Fact> readNeedList(RecordReader &Owner, bool OfFunction);

  /// The records written after LLVM's own.
  std::vector<const Record *> OwnDefs;
  DenseSet<const Record *> Withdrawn;
  StringMap<const Atom *> AtomsByKey;
  /// The Attribute::AttrKind of each IR name.
  StringMap<StringRef> AttributeKinds;
  DenseMap<const Record *, unsigned> InputIndices;
  DenseMap<const Record *, const FactTable *> TablesByDef;
  DenseMap<const Record *, IntrinsicInfo *> IntrinsicsByDef;
  /// Intrinsics named by a bad record, which may have held a decision.
  DenseSet<const IntrinsicInfo *> NamedByBadRecord;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_MODEL_MODELBUILDER_H
