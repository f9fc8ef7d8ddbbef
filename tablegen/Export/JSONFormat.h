//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The model's JSON, as docs/json.md describes it, for writing and for reading.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_EXPORT_JSONFORMAT_H
#define ISEM_TABLEGEN_EXPORT_JSONFORMAT_H

#include "Export/JSONMapper.h"
#include "Model/Model.h"

namespace llvm::isem {

class ModelMapper : public JSONMapper {
public:
  /// A writer changes nothing, so it may be given what is const.
  ModelMapper(const Model &M, json::OStream &Out)
      : JSONMapper(Out), M(const_cast<Model &>(M)) {}
  ModelMapper(Model &M, const json::Value &In, const json::Path &Where)
      : JSONMapper(In, Where), M(M) {}

  /// The whole model, as one object.
  void mapModel();
  /// Writes the fields of a part of the model into an object that is open.
  template <typename T> void write(const T &Part) {
    map(const_cast<T &>(Part));
  }

private:
  /// Maps the fields of whatever it is given.
  auto parts() {
    return [this](auto &Part) { this->map(Part); };
  }
  template <typename List>
  auto findNamed(const List &Items, StringRef Name, StringRef Key);

  void mapFlag(StringRef Key, bool &Flag) { field(Key, Flag, onlyIf(Flag)); }
  void mapInput(unsigned &Input);
  void mapInputs(StringRef Key, InputMask &Mask, Presence P = Required);
  void mapGlobs(StringRef Key, std::vector<NameGlob> &Globs);
  void mapAnswer(StringRef Key, const FactTable &T, unsigned &Answer);
  void mapCallee(const IntrinsicInfo *&Callee);
  void mapFacts(StringRef Key, std::map<unsigned, std::vector<Fact>> &BySpace);
  void writeAnswers(const IntrinsicInfo &I);
  void mapStated(const IntrinsicInfo *&Callee, const Fact *&Stated);
  template <typename Enum>
  void mapChoice(StringRef Key, Enum &Value, ArrayRef<StringRef> Names);
  void mapTarget();
  void mapInputs();

  void map(Origin &Where);
  void map(Atom &A);
  void map(Condition &C);
  void map(Fact &F);
  void map(Property &P);
  void map(Properties &P);
  void map(Signature &Sig);
  void map(IntrinsicInfo &I);
  void map(HiddenArgument &A);
  void map(InstructionRule &R);
  void map(FactTable &T);
  void map(Access &A);
  void map(OperandCheck &Check);
  void map(Meaning &Each);
  void map(Fold &Rule);
  void map(AuditPlan &Plan);

  Model &M;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_EXPORT_JSONFORMAT_H
